"""Correcting past moves, and changing who plays."""

from hypothesis import given
from hypothesis import strategies as st

from chevalet import Penalty
from chevalet.duplicate import Draw, DuplicateGame, Impose, Slip, Warn
from tests.duplicate.support import MOVES, WORDS, entered, reloaded, room
from tests.support import refused

SLIPS = (
    [None, "H4 JOUER 40", "H4 JOUER 9", "H8 JEU 20", "H4 JOKER 58"],
    [None, "9H AS 16", "9H AS 1", "JOUERAS 14"],
    [None, "I3 LE 12", "4H JEU 10", "H4 JEU 10"],
)
ROOMS = st.tuples(*(st.lists(st.sampled_from(x), min_size=3, max_size=3) for x in SLIPS))


@given(ROOMS, st.integers(0, 2), st.integers(0, 2), st.data())
def test_a_corrected_slip_gives_the_game_in_which_it_was_right_at_once(moves, at, seat, data):
    game = room(*moves, players=3)
    moves[at][seat] = text = data.draw(st.sampled_from(SLIPS[at][1:]))
    assert game.amend(at + 1, Slip.parse(text, seat=seat)) == room(*moves, players=3)


def test_a_corrected_draw_is_carried_into_the_leftovers_and_marks_the_slips_again():
    game = entered("EJORUVW", "H4 JOUER", "VW+AEINS", Slip("JOUERAS", "H4", 14), "9H AS")
    game = game.amend(1, Draw.parse("EJORUKW"))
    assert [str(move.draw) for move in game.history] == ["EJKORUW", "KW+AEINS"]
    assert game.scores == (14,)
    game = entered("EJORUKW", "H4 JOUER", "KW+AEINT", Slip("JOUERAS", "H4", 14))
    assert game.amend(2, Draw.parse("KW+AEINS")).apply("9H AS").scores == (14,)
    assert game.apply("9H AN").scores == (0,)


def test_a_top_that_is_on_the_boards_stays_when_a_better_one_appears():
    game = entered("EJUBCKW", "H6 JEU").amend(1, Draw.parse("EJUORKW"))
    assert (str(game.history[0].top), game.history[0].is_imposed) == ("H6 JEU", True)
    assert reloaded(game) == game


def test_a_correction_that_a_later_move_cannot_follow_names_that_move():
    game = room([], [], [])
    with refused("later-move-clash", "ove 1"):
        game.amend(1, Draw.parse("AEIMNSE"))
    with refused("later-move-clash", "ove 2"):
        game.amend(1, Impose("H8 JOUER"))
    with refused("bad-number"):
        game.amend(5, Warn(0))


def test_an_equal_top_can_replace_the_one_placed():
    game = room([], ["9H AS 16"]).amend(2, "9H AN")
    assert (str(game.history[1].top), str(game.rack), game.scores) == ("9H AN", "EIKSW", (16, 0))


def test_undo_takes_back_a_top_then_its_draw():
    drawn = entered("EJORUKW", Slip("JEU"))
    assert drawn.apply("H4 JOUER").undo() == drawn
    assert drawn.undo() == entered()
    with refused("nothing-to-undo"):
        entered().undo()


def test_undo_in_a_dealt_game_goes_back_to_the_last_move():
    game = DuplicateGame.new("normal", WORDS, seed=1)
    assert game.apply(game.best_play()).undo() == game


def test_a_late_player_has_zero_for_the_past_and_counts_for_the_solo():
    game = room(["H4 JOUER 40"], players=15)
    late = game.add_player("Late")
    assert (game.scores[0], late.scores[0], late.scores[15], late.tables[15]) == (40, 50, 0, 16)
    assert late.remove_player(15) == game


def test_removing_a_player_keeps_the_others_slips_rulings_and_tables():
    game = room(["H8 JEU 20", "H4 JOUER 40", "H8 OU 4", Penalty(2, 1)], players=3)
    game = game.apply(Draw.parse(MOVES[1][0])).apply(Slip("AS", "9H", 16, seat=2))
    game = reloaded(game.remove_player(1)).apply("9H AS")
    assert (game.players, game.tables, game.scores) == (("Player 1", "Player 3"), (1, 3), (20, 19))


def test_tables_and_names_can_be_changed_and_are_saved():
    game = DuplicateGame.new("normal", WORDS, players=2, tables=[7, 3]).add_player("C")
    assert reloaded(game).tables == (7, 3, 8)
    assert game.relabel(players=["A", "B", "C"], tables=[1, 2, 3]).players[0] == "A"
    with refused("table-taken", "7"):
        game.add_player("D", table=7)
    with refused("bad-number"):
        game.relabel(tables=[1])


def test_a_random_draw_follows_the_leftover_and_its_seed():
    game = room([], [])
    draws = [game.random_draw(seed) for seed in range(20)]
    assert all(game.apply(draw).draw == draw for draw in draws)
    assert (game.random_draw(0), len(set(draws)) > 10) == (draws[0], True)
