from itertools import combinations
from math import comb

import pytest
from attrs import evolve

from chevalet import Challenge, Rack
from chevalet.bots import Leaves, infer_rack
from tests.bots.helpers import SMALL, TILES, WORDS, dealt
from tests.support import refused

NO_VALUES = Leaves.parse("S,0", tile_set=TILES)


def by_text(chances):
    return {str(leave): chance for leave, chance in chances.items()}


def test_a_leave_that_had_a_far_better_play_is_unlikely():
    view = dealt(WORDS, "KAT", "EEE", rules=SMALL).apply("C3 KA").view(1)
    chances = by_text(infer_rack(view, leaves=NO_VALUES))
    # An S would have made KAS. Three of each are unseen.
    assert chances["L"] == chances["T"] > 30 * chances["S"] > 0
    assert sum(chances.values()) == pytest.approx(1) and set(chances) == set("AELST?")


def test_only_the_view_counts():
    one, other = (dealt(WORDS, x, "EEE", rules=SMALL).apply("C3 KA") for x in ("KAT", "KAS"))
    assert infer_rack(one.view(1)) == infer_rack(other.view(1))
    assert by_text(infer_rack(other.view(0))) == {"S": 1}


def test_a_pass_leaves_the_count_of_unseen_tiles():
    view = dealt(WORDS, "KAT", "EEE", rules=SMALL).apply("pass").view(1)
    racks = [Rack.parse("".join(x), tile_set=TILES) for x in combinations(view.unseen, 3)]
    assert infer_rack(view) == {x: racks.count(x) / comb(len(view.unseen), 3) for x in racks}


def test_tiles_that_a_withdrawn_play_showed_are_in_every_leave():
    rules = evolve(SMALL, open_dictionary=False)
    game = dealt(WORDS, "KLT", "EEE", rules=rules).apply("C3 KL").apply(Challenge())
    chances = by_text(infer_rack(game.view(1)))
    assert len(chances) > 3 and all({"K", "L"} <= set(leave) for leave in chances)


def test_an_exchange_keeps_good_tiles():
    view = dealt(WORDS, "KLT", "EEE", rules=SMALL).apply("-KL").view(1)
    chances = by_text(infer_rack(view, leaves=Leaves.parse("S,9\nL,-9", tile_set=TILES)))
    assert chances["S"] > 5 * chances["L"]


def test_nothing_is_kept_before_the_first_move_and_a_game_is_no_view():
    game = dealt(WORDS, "KAT", "", rules=SMALL)
    assert by_text(infer_rack(game.view())) == {"": 1}
    with refused("bad-type"):
        infer_rack(game)


@pytest.mark.bulk
def test_with_too_many_leaves_to_try_each_still_has_its_chance(lexicon):
    chances = infer_rack(dealt(lexicon, "WUAEINS", "BCDFGHJ").apply("H7 WU").view(1))
    assert len(chances) == len(set(chances)) > 50_000
    assert sum(chances.values()) == pytest.approx(1)
    assert chances[Rack.parse("KQVVZ")] > 0 and Rack.parse("AEIJO") not in chances
