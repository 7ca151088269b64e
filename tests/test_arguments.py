"""Whatever a caller passes or builds by hand is taken, or refused with a short, clear error."""

import inspect
from datetime import timedelta

import attrs
import pytest
from attrs import evolve

from chevalet import (
    BadFileError,
    BadNotationError,
    BadSettingError,
    BlockageRule,
    Board,
    GameState,
    IllegalActionError,
    Move,
    Play,
    Rack,
    Rules,
    ScrabbleError,
    Square,
    TileBag,
    action_from_json,
    presets,
    render,
)
from chevalet.cards import CardGame, CardRules, CardView
from tests.support import WORDS, dealt, refused
from tests.test_values import VALUES

GAME = dealt("JOUERKW", "AEIMNSE")
JOUER = Move.parse("H4 JOUER", Board())


@pytest.mark.parametrize(
    ("call", "kind"),
    [
        (lambda: GAME.apply("A1 JOUER"), IllegalActionError),
        (lambda: GAME.apply("pass", by=1), IllegalActionError),
        (lambda: GAME.apply("JOUER!"), BadNotationError),
        (lambda: Rack.parse("A1"), BadNotationError),
        (lambda: GameState.from_json("{", WORDS), BadFileError),
        (lambda: WORDS.parse(b""), BadFileError),
        (lambda: Rules(rack_size=0), BadSettingError),
    ],
)
def test_each_kind_of_mistake_has_its_class(call, kind):
    with pytest.raises(ScrabbleError) as caught:
        call()
    assert type(caught.value) is kind


@pytest.mark.parametrize(
    "squares",
    [
        [(7, 7), (7, 14), (7, 0), (7, 8), (7, 9)],
        [(7, 7), (7, 7), (7, 8), (7, 9), (7, 10)],
        [(7, 7)],
        [],
    ],
)
def test_a_play_built_by_hand_has_one_tile_for_each_square_in_order(squares):
    with refused("bad-play"):
        evolve(JOUER, squares=tuple(Square(*square) for square in squares))


def test_a_play_moved_by_hand_is_spelled_and_saved_where_it_lies():
    game = GAME.apply(evolve(JOUER, squares=tuple(Square(7, col) for col in range(7, 12))), by=0)
    assert str(game.history[0].move) == "H8 JOUER"
    assert GameState.from_json(game.to_json(), WORDS) == game


def test_a_score_changed_by_hand_is_not_believed():
    best = GAME.best_play()
    assert GAME.apply(evolve(best, score=999)).scores == (best.score, 0)


def test_a_game_cannot_be_given_another_bag():
    with pytest.raises(ScrabbleError):
        evolve(GAME, bag=TileBag.new(seed=1))
    with pytest.raises(ScrabbleError):
        evolve(GAME.view(0), seat=1)


def test_integers_of_other_libraries_are_taken():
    one = pytest.importorskip("numpy").int64(1)
    game = GameState.new(Rules(rack_size=7 * one), WORDS, players=2 * one, seed=one, first=one)
    assert game == GameState.new(Rules(), WORDS, seed=1, first=1)
    assert game.apply("pass", by=one).view(one).to_json() == game.apply("pass").view(1).to_json()
    assert Play.from_squares({(7 * one, 7 * one): "A"}, Board()).squares == (Square(7, 7),)
    assert WORDS.search("J*", length=5 * one, limit=one) == ["JOUER"]


def test_true_is_not_a_number():
    for call in (lambda: GAME.view(True), lambda: TileBag.new(seed=True), lambda: Board()[True, 0]):
        with pytest.raises(ScrabbleError):
            call()


@pytest.mark.parametrize(
    "call",
    [
        lambda: GAME.apply("H1 " + "A" * 10**6),
        lambda: Rack.parse("A" * 10**6),
        lambda: Board.parse("A" * 10**6),
        lambda: GAME.apply(Play.from_squares({(10**1500, 0): "A"}, Board())),
        lambda: action_from_json(
            '{"format":"chevalet/action","version":1,"type":"play","tiles":[[%s,0,"A"]]}'
            % ("9" * 1500),
            Board(),
        ),
        lambda: GAME.view(10**5000),
    ],
)
def test_unbounded_input_gets_a_short_refusal(call):
    with pytest.raises(ScrabbleError) as caught:
        call()
    assert len(caught.value.message(lang="fr")) < 500


def test_natural_calls_give_natural_results():
    assert Rack.parse("A") + "B" == Rack.parse("AB")
    board = Board().place("H8 AA")
    assert render.svg(board, last_play="H8 AA").count("#ffd75e") == 2
    assert str(Move()) == "Move()"
    with refused("bad-type", "Board"):
        Move.parse("H4 JOUER", GAME)


def test_a_blockage_rule_can_change_its_unit():
    by_turns = evolve(presets.FISF.blockage, turns=6)
    assert by_turns == BlockageRule(turns=6)
    assert evolve(by_turns, rounds=2) == BlockageRule(rounds=2)


def test_the_card_game_saves_as_the_classic_game_does():
    rules = CardRules(bingo_bonus={7: 50})
    game = CardGame.new(rules, WORDS, seed=1)
    assert CardGame.from_json(game.to_json(), WORDS).rules in {rules}
    text = game.view(0).to_json()
    assert CardView.from_json(text).to_json() == text


JUNK = [None, True, -1, 2**70, 1.5, "", "x", b"\xff", [], [None], {"a": 1}, timedelta(0), Board()]


def outcomes(call, names):
    """Yield each call that neither returns nor raises an error meant for callers."""
    for name in names:
        for junk in JUNK:
            try:
                repr(call(name, junk))
            except (ScrabbleError, TypeError):
                continue
            except Exception as error:
                yield f"{name}={junk!r}: {error!r}"


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_a_method_given_junk_raises_no_stray_exception(value):
    strays = []
    for name, method in inspect.getmembers(type(value), inspect.isfunction):
        if name[0] != "_" and name not in ("save", "load", "index", "count"):
            bound = getattr(value, name)
            parameters = inspect.signature(bound).parameters.values()
            needed = sum(x.default is x.empty for x in parameters)
            if needed and method.__module__.startswith("chevalet"):
                strays += outcomes(lambda _, x, f=bound, n=needed: f(*[x] * n), [name])
    assert strays == []


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_evolving_with_junk_raises_no_stray_exception(value):
    names = [x.name for x in attrs.fields(type(value)) if x.init and x.name[0] != "_"]
    assert list(outcomes(lambda name, junk: type(evolve(value, **{name: junk})), names)) == []
