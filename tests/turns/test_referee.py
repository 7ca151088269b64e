"""One referee: what `apply` raises, a preview shows and a record's checker reports."""

import pytest

from chevalet import Exchange, Move, Notation, Pass, Play, Played, Rack, ScrabbleError, records
from chevalet.cards import CardGame, CardRules
from chevalet.duplicate import Draw, DuplicateGame
from chevalet.turns import referee
from tests.support import WORDS, dealt

GAME = dealt("JOUERKW", "AEIMNSE")


def codes(problems):
    return [problem.code for problem in problems]


def test_a_legal_play_has_its_event_and_no_problem():
    move = Move.parse("H4 JOUER", GAME.board)
    assert referee.check(GAME._state, move, {0: GAME.racks[0]}) == (
        [Played(0, move, points=40)],
        [],
    )


def test_every_problem_is_given_and_the_event_too():
    move = Play.from_squares({"A1": "J", "A3": "Z"}, GAME.board)
    events, problems = referee.check(GAME._state, move, {1: GAME.racks[1]}, by=1)
    assert codes(problems) == ["out-of-turn", "gap", "off-start", "tiles-not-held"]
    assert [event.move for event in events] == [move]


def test_an_unknown_rack_may_hold_any_tile_left_in_the_set():
    state = GAME._state
    assert referee.check(state, Move.parse("H7 ZUT", GAME.board)).problems == []
    assert codes(referee.check(state, Move.parse("H7 ZZ", GAME.board)).problems) == [
        "tiles-not-in-set"
    ]


def test_a_gap_is_refused_alike_in_every_game():
    cards = CardGame.new(CardRules(), WORDS, seed=1, first=0, racks=["JOUERKW", ""])
    duplicate = DuplicateGame.new("normal", WORDS).apply(Draw.parse("JOUERKW"))
    move = Play.from_squares({"H8": "O", "H10": "U"}, GAME.board)
    for game in (GAME, GAME.scoresheet, cards, duplicate):
        with pytest.raises(ScrabbleError) as caught:
            game.apply(move)
        assert caught.value.code == "gap"
    for game in (GAME, GAME.view(0), GAME.scoresheet, cards, cards.view(0)):
        assert codes(game.preview(move).problems) == ["gap"]


@pytest.mark.parametrize("play", ["1A JOUER", "8H J", "8L JOUER"])
def test_a_record_gets_the_problem_that_the_game_raises(play):
    with pytest.raises(ScrabbleError) as caught:
        GAME.apply(play, notation=Notation.GCG)
    record = records.read(f"#tile-distribution french\n>a: JOUERKW {play} +40 40\n")
    assert records.validate(record).errors[0].problem == caught.value


def test_a_game_answers_for_the_player_to_move_as_their_view_does():
    game = GAME.apply("H4 JOUER")
    view = game.view(1)
    assert game.open_actions == view.open_actions == ("play", "exchange", "pass", "challenge")
    assert list(game.legal_moves()) == list(view.legal_moves())
    assert game.legal_moves()[-2:] == [Exchange(Rack.parse("AEIMNSE")), Pass()]


def test_the_card_game_offers_what_the_classic_game_does():
    game = CardGame.new(CardRules(), WORDS, seed=1, first=0, racks=["CHATEEI", "SOL2KWZ"])
    game = game.apply("H8 CHAT")
    plays = game.legal_plays()
    assert plays.scores[0] == 26
    assert game.table.parse_move("12H SOL") in plays
    assert Move.parse("12H SOL", game.table.board) in plays
    assert Move.parse("12H SOK", game.table.board) not in plays
    assert game.preview("12H SOL x2").score.total == 26
    assert game.open_actions == game.view(1).open_actions
    assert game.legal_moves()[-1] == Pass()
