from pathlib import Path

import pytest

from chevalet import Lexicon
from chevalet.duplicate import Overrule, Slip, Tournament
from tests.duplicate.support import WORDS, reloaded, room
from tests.duplicate.test_saves import VERSION_1, VERSION_1_WORDS
from tests.support import edited, refused

TOURNAMENT_1 = Path(__file__).with_name("tournament1.json").read_text()
TOP, JEU = "H4 JOUER 40", "H8 JEU 20"


def ranking(*games):
    return [(x.rank, x.name[-1], x.total) for x in Tournament(games).standings()]


def test_totals_add_up_and_a_game_missed_counts_zero():
    first = room([TOP, JEU], ["9H AS 1", "9H AS 16"]).relabel(players=["A", "B"])
    second = room([TOP, JEU]).relabel(players=["C", "A"])
    evening = Tournament([first, second])
    assert ranking(first, second) == [(1, "A", 76), (2, "C", 40), (3, "B", 36)]
    best = evening.standings()[0]
    assert (best.game_totals, best.gap, best.tops, best.warnings) == ((56, 20), -20, 2, 1)
    assert (evening.top_total, best.percentage) == (96, pytest.approx(100 * 76 / 96))


def test_a_tie_goes_to_the_last_game():
    assert ranking(room([TOP, JEU]), room([JEU, TOP])) == [(1, "2", 60), (2, "1", 60)]


def test_then_to_its_last_move_and_so_on_backwards():
    def game(*points):
        return room(*([Overrule(0, "correct", a), Overrule(1, "correct", b)] for a, b in points))

    level = game((5, 5))
    assert ranking(game((9, 1), (1, 9))) == [(1, "2", 10), (2, "1", 10)]
    assert ranking(game((1, 9), (9, 1), (4, 4)))[0][1] == "1"
    assert ranking(game((9, 1), (1, 9)), level)[0][1] == "2"
    assert ranking(game((9, 1), (1, 9)), game((1, 2), (2, 1)))[0][1] == "1"
    assert ranking(level, level) == [(1, "1", 10), (1, "2", 10)]


def test_games_and_names_are_checked():
    with refused("same-name", "A"):
        Tournament([room().relabel(players=["A", "A"])])
    with refused("bad-number"):
        Tournament([])
    with refused("bad-type"):
        Tournament(["game"])


def test_a_tournament_round_trips():
    evening = Tournament([room([TOP, JEU], []), room().add_player("Late", table=9)])
    assert reloaded(evening) == evening


def test_a_version_1_tournament_still_opens_with_its_rulings():
    evening = Tournament.from_json(TOURNAMENT_1, WORDS)
    first, second = evening.games
    assert (first.players, first.tables) == (("North", "South"), (4, 9))
    assert first.scores == (58 + 14, 40 - 10)
    assert (first.history[0].is_imposed, first.standings()[0].warnings) == (True, 1)
    assert (str(second.draw), second.slips[1]) == ("BEJKWXZ", Slip("JE", "H7", 18, seat=1))
    assert second.scores == (-2, 0)


def test_a_version_1_game_opens_as_a_tournament():
    assert Tournament.from_json(VERSION_1, VERSION_1_WORDS).players == ("North", "South")


@pytest.mark.parametrize(
    ("path", "value", "code"),
    [
        (["games"], [], "save-impossible"),
        (["games", 0, "tables"], [4, 4], "save-impossible"),
        (["games", 0, "moves", 0, "is_imposed"], ..., "save-impossible"),
        (["games", 0, "moves", 0, "rulings"], ..., "save-impossible"),
        (["games", 0, "moves", 0, "rulings", 0, "type"], "forfeit", "save-wrong-shape"),
        (["version"], 3, "save-too-new"),
    ],
)
def test_an_edited_tournament_is_refused(path, value, code):
    with refused(code):
        Tournament.from_json(edited(TOURNAMENT_1, path, value), WORDS)


def test_a_tournament_needs_its_lexicon():
    with refused("save-other-lexicon"):
        Tournament.from_json(TOURNAMENT_1, Lexicon.from_words(["JEU"]))
