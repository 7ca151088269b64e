from datetime import timedelta

import pytest

from chevalet import (
    AddTime,
    BlockedBoard,
    Challenge,
    ClockRule,
    Exchange,
    Exchanged,
    FinalRacks,
    Forfeit,
    GameState,
    Loss,
    Overdraw,
    Pass,
    Penalty,
    Rack,
    Resignation,
    Rules,
    Scoresheet,
    ScrabbleError,
    SwapBlank,
    UndeclaredBlank,
    View,
)
from tests.support import WORDS, dealt, endgame, play, refused

MINUTE = timedelta(minutes=1)
HOUSE = Rules(recoverable_blank=True, clock=ClockRule(total=20 * MINUTE))

# Each step is an action, and the tiles that it draws in each of two worlds.
SCRIPT = [
    ("H4 JOUeR", "EAAAA", "EAAAA"),
    ("H9 K", "I", "T"),
    (Challenge(),),
    (SwapBlank("H7"),),
    ("H9 W", "I", "O"),
    (AddTime(1, MINUTE),),
    (Challenge(),),
    ("pass",),
    ("H9 A", "I", "I"),
    (Challenge(),),
    ("-E", "T", "N"),
    ("-AA", "SS", "SS"),
    (Overdraw(1, 1, seen=True), "Z", "X"),
    (UndeclaredBlank(1),),
    (Penalty(0, 3),),
    ("pass",),
]
ENDINGS = [Forfeit(1), Loss(0), Resignation(0, agreed_by=[1])]
PROBES = ["H4 JOUERAZ", "8G ER", "-ZX", "-A", "-2", "pass", "A1 LA", Challenge(), BlockedBoard(),
          SwapBlank("H7"), FinalRacks(["", ""]), Overdraw(1, 1, returned="L")]  # fmt: skip


def seen_by(game, seat):
    view = game.view(seat)
    seen = [view.to_json(), repr(view), str(view), repr(game), str(game), repr(game.bag), view]
    seen += [repr(game.history), view._repr_svg_(), game._repr_svg_(), game.scoresheet.to_json()]
    for probe in PROBES if seat is not None else ():
        try:
            seen.append(game.apply(probe, by=seat).history)
        except ScrabbleError as error:
            seen += [repr(error), error.message(lang="fr"), error.data]
    return seen


@pytest.mark.parametrize("seat", [0, None])
def test_what_a_seat_may_not_know_changes_nothing_that_it_sees(seat):
    worlds = [
        dealt("JOU?RAW", "KELLLLL", rules=HOUSE, seed=1),
        dealt("JOU?RAW", "KEMMMVV", rules=HOUSE, seed=2),
    ]
    for action, *draws in SCRIPT:
        worlds = [
            world.apply(action, elapsed=MINUTE / 2, draw=draw)
            for world, draw in zip(worlds, draws or [None] * 2, strict=True)
        ]
        assert worlds[0].racks != worlds[1].racks
        assert seen_by(worlds[0], seat) == seen_by(worlds[1], seat)
    for ending in ENDINGS:
        assert seen_by(worlds[0].apply(ending), seat) == seen_by(worlds[1].apply(ending), seat)


def test_a_draw_is_hidden_until_the_play_is_accepted():
    game = dealt("JOUERKW", "").apply("H4 JOUER", draw="AAAAA")
    assert (str(game.view(0).rack), len(game.view(0).unseen)) == ("KW", 95)
    assert str(game.apply("pass").view(0).rack) == "AAAAAKW"


def test_a_setting_shows_the_draw_at_once():
    game = dealt("JOUERKW", "", rules=Rules(instant_draw=True)).apply("H4 JOUEK", draw="AAAAA")
    assert str(game.view(0).rack) == "AAAAARW"
    view = game.apply(Challenge()).view(0)
    assert (str(view.rack), str(view.draws[-1].returned)) == ("EJKORUW", "AAAAA")


def test_only_its_author_sees_what_an_exchange_was():
    game = GameState.from_json(dealt("JOUERKW", "").apply("-KW").to_json(), WORDS)
    assert game.view(0).draws[-1].returned == Rack.parse("KW")
    assert (game.view(1).history, len(game.view(1).draws)) == ((Exchanged(0, 2),), 1)


@pytest.mark.parametrize("seat", [-1, 2, True, "0"])
def test_an_unknown_viewer_is_an_error(seat):
    with refused("no-such-seat"):
        dealt("", "").view(seat)


def test_unseen_tiles_are_not_the_bag():
    game = endgame("AAAAAAA", "EEEEEEE", bag="K")
    player, spectator = game.view(0), game.view()
    assert (player.bag_size, len(player.unseen), len(spectator.unseen)) == (1, 8, 15)
    assert (spectator.open_actions, list(spectator.legal_moves()), spectator.draws) == ((), [], ())
    assert spectator.scoresheet == game.scoresheet


def test_a_withdrawn_play_shows_its_tiles_until_they_leave():
    game = play(dealt("JOUEKRW", ""), "H4 JOUEK", Challenge())
    assert str(game.view(1).position.racks[1]) == "EJKOU"
    for seed in range(20):
        assert not game.view(1).sample(seed).racks[0].lacks(Rack.parse("JOUEK"))
    assert str(play(game, "pass", "H4 JOUER").revealed[0]) == "K"
    assert str(play(game, "pass", "-W").revealed[0]) == ""


def test_samples_differ_by_seed_alone():
    view = dealt("JOUERKW", "").apply("H4 JOUER").view(1)
    assert view.sample(1) == view.sample(1)
    assert len({view.sample(seed).racks[0] for seed in range(10)}) == 10


def test_a_view_lists_the_actions_open_now():
    game = dealt("JOU?RKW", "EAAAAAA", rules=HOUSE)
    assert (game.view(0).open_actions, game.view(1).open_actions) == (
        ("play", "exchange", "pass"),
        (),
    )
    view = game.apply("H4 JOUeR").view(1)
    assert view.open_actions == ("play", "exchange", "pass", "challenge", "swap-blank")


def test_legal_moves_are_the_plays_then_distinct_exchanges_then_the_pass():
    game = dealt("AAAALLL", "")
    moves = game.view(0).legal_moves()
    # LA lies on the star in two ways across and two down; 5 × 4 - 1 sets of tiles can go back.
    assert len(moves) == len(set(moves)) == 4 + 19 + 1
    assert moves[:4] == list(game.legal_plays())
    assert (moves[0], moves[4], moves[-1]) == (
        game.view(0).best_play(),
        Exchange(Rack.parse("A")),
        Pass(),
    )
    assert list(game.view(1).legal_moves()) == []


def test_a_client_needs_no_lexicon_to_show_a_view():
    view = View.from_json(dealt("JOUERKW", "").view(0).to_json())
    assert view.preview("H4 JOUER").score.total == 40
    for call in view.legal_plays, lambda: view.sample(1):
        with refused("lexicon-needed"):
            call()


def test_a_view_s_position_keeps_the_size_of_each_rack():
    game = endgame("KKKKKKK", "AE").apply("pass")
    for position in game.view(0).position, game.view().position, game.position:
        assert Scoresheet.new(game.rules, position=position, first=1).rack_sizes == (7, 2)
