import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from chevalet import Notation, Rack, ScrabbleError
from chevalet.duplicate import Draw, DuplicateGame, Formula, Slip
from tests.duplicate.support import entered
from tests.support import refused

#: JOUER lies from H4 to H8.
SECOND_MOVE = entered("EJORUKW", "H4 JOUER", "-AELSTV?")


def ruling(game, text):
    mark = game.mark(text)
    return mark.verdict, mark.reason and mark.reason.code, mark.points


@pytest.mark.parametrize(
    ("text", "slip"),
    [
        ("H4 JOUER 40", Slip("JOUER", "H4", 40)),
        ("JOU(E)R  h 4 +38", Slip("JOU(E)R", "H4", 38)),
        ("10 H JOUER", Slip("JOUER", "10H")),
        ("JOUER 40", Slip("JOUER", None, 40)),
        ("JOUER", Slip("JOUER")),
    ],
)
def test_a_slip_is_read_in_either_order(text, slip):
    assert Slip.parse(text) == slip == Slip.parse(str(slip))


def test_a_slip_may_be_written_in_gcg_notation():
    assert Slip.parse("8D JOUER", notation=Notation.GCG).reference == "H4"


@pytest.mark.parametrize("text", ["", "40", "H4", "H4 JOUER 40 41", "A" * 300])
def test_other_text_is_not_a_slip(text):
    with refused("bad-slip"):
        Slip.parse(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("H4 JOUERA 13", ("correct", None, 13)),
        ("h4 jouera 13", ("correct", None, 13)),
        ("H4 Jouera 13", ("correct", None, 13)),
        ("H4 JOUERAs 13", ("correct", None, 13)),
        ("H4 JOUERA(S) 13", ("correct", None, 13)),
        ("H4 JOUERA 14", ("warning", "miscounted-slip", 13)),
        ("H4 JOUERA", ("warning", "miscounted-slip", 13)),
        ("4H JOUERA 13", ("warning", "reversed-reference", 13)),
        ("4H JEU 9", ("warning", "unmarked-blank", 9)),
        ("4H JeU 9", ("warning", "unmarked-blank", 9)),
        ("H5 JOUERA 13", ("penalty", "wrong-place", 8)),
        ("JOUERA 13", ("penalty", "wrong-place", 8)),
        ("1A RAS 3", ("penalty", "wrong-place", 0)),
        ("5H JOUERA 13", ("zero", "square-taken", 0)),
        ("H5 JOUERA 14", ("zero", "square-taken", 0)),
        ("JOUERA", ("zero", "no-place", 0)),
        ("H4 JOUERAT 14", ("zero", "invalid-word", 0)),
        ("A1 SALE 99", ("zero", "not-connected", 0)),
        ("I4 SALE 99", ("zero", "invalid-word", 0)),
        ("7E MINE 99", ("zero", "not-in-draw", 0)),
        ("H9 SE 99", ("zero", "partial-word", 0)),
        ("H4 JOUER? 12", ("zero", "unknown-letter", 0)),
    ],
)
def test_each_kind_of_slip_gets_its_mark(text, expected):
    assert ruling(SECOND_MOVE, text) == expected


def test_an_unmarked_blank_is_where_the_score_puts_it_or_else_where_it_scores_least():
    game = entered("EJORUKW", "H4 JOUER", "-EIIVVT?")
    scores = {x.score for x in game.legal_plays() if str(x).upper() == "7E TETE"}
    assert scores == {3, 4}
    assert [game.mark(f"7E TETE {claim}").score for claim in (4, 3, 9)] == [4, 3, 3]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("H8 JOUER 26", ("correct", None, 40)),
        ("JOUER 40", ("correct", None, 40)),
        ("A1 JOUER 40", ("correct", None, 40)),
        ("JOUER 41", ("warning", "miscounted-slip", 40)),
        ("H4 JOUEK 58", ("zero", "invalid-word", 0)),
        ("H8 LA 4", ("zero", "not-in-draw", 0)),
        ("A" * 16, ("zero", "off-board", 0)),
    ],
)
def test_the_first_word_gets_the_best_score_that_it_can_make(text, expected):
    assert ruling(entered("EJORUKW"), text) == expected


@pytest.mark.parametrize("order", [1, -1])
def test_each_slip_is_checked_against_the_whole_draw(order):
    slips = [Slip("MINEES", "H4", 18), Slip("SEMAINE", "H2", 70, seat=1)][::order]
    game = entered("AEEIMNS", *slips, "H2 SEMAINE", players=2)
    assert [mark.verdict for mark in game.history[0].marks] == ["correct", "correct"]
    assert game.scores[1] == 70


def test_the_game_goes_on_when_no_player_has_a_valid_move():
    game = entered("EJORUKW", Slip("JOUEK"), "H4 JOUER", players=2)
    assert (game.scores, game.top_total, game.number, game.outcome) == ((0, 0), 40, 2, None)
    assert [mark.reason.code for mark in game.history[0].marks] == ["invalid-word", "no-slip"]


def test_a_later_slip_replaces_an_earlier_one():
    assert entered("EJORUKW", Slip("JOUEK"), Slip("JOUER"), "H4 JOUER").scores == (40,)
    with refused("bad-number"):
        entered("EJORUKW", Slip("JOUER", seat=1))


@pytest.mark.parametrize(("free", "penalties"), [(0, [5, 5]), (1, [0, 5]), (2, [0, 0])])
def test_warnings_cost_five_once_the_free_ones_are_used(free, penalties):
    game = entered("EJORUKW", Slip("JOUER"), "H4 JOUER", formula=Formula(free_warnings=free))
    game = game.apply(Draw.parse("-AEIIVVT")).apply(Slip("JOUERA", "H4"))
    game = game.apply(game.best_play())
    assert [move.marks[0].penalty for move in game.history] == penalties
    assert game.standings()[0].warnings == 2


@pytest.mark.parametrize(("players", "bonus"), [(15, 0), (16, 10)])
def test_a_solo_earns_ten_points_from_sixteen_players(players, bonus):
    slips = Slip("JOUE", score=22), Slip("JOUER", score=40, seat=3)
    game = entered("EJORUKW", *slips, "H4 JOUER", players=players)
    assert [mark.is_solo for mark in game.history[0].marks[:4]] == [False, False, False, True]
    assert game.scores[:4] == (22, 0, 0, 40 + bonus)


def test_a_solo_is_judged_before_penalties_and_needs_no_top():
    formula = Formula(free_warnings=0, solo_players=2)
    slips = Slip("JOUE"), Slip("JEU", score=20, seat=1)
    game = entered("EJORUKW", *slips, "H4 JOUER", formula=formula, players=2)
    assert game.scores == (22 - 5 + 10, 20)
    alone = entered("EJORUKW", slips[0], "H4 JOUER", formula=evolve(formula, solo_players=1))
    assert not alone.history[0].marks[0].is_solo


def test_standings_give_total_gap_percentage_and_tops():
    slips = [Slip(word, seat=seat) for seat, word in enumerate(["JEU", "JOUER", "JOUER"])]
    game = entered("EJORUKW", *slips, "H4 JOUER", players=["North", "South", "West"])
    assert [(x.rank, x.name, x.total, x.gap, x.percentage, x.tops) for x in game.standings()] == [
        (1, "South", 40, 0, 100, 1),
        (1, "West", 40, 0, 100, 1),
        (3, "North", 20, -20, 50, 0),
    ]
    assert [x.solos for x in game.standings()] == [0, 0, 0]
    assert entered().standings()[0].percentage == 100


@given(st.text("JOUERASse()[]?.é H4 8 13"))
def test_any_text_is_marked_or_refused(text):
    try:
        mark = SECOND_MOVE.mark(text)
    except ScrabbleError as error:
        assert error.code == "bad-slip"
    else:
        assert 0 <= mark.points <= SECOND_MOVE.best_play().score


def test_an_accent_typed_under_caps_lock_is_a_blank_only_if_the_draw_has_one():
    assert entered("EETTRSU").mark("H8 TêTE 8").verdict == "correct"
    assert entered("E?TTRSU").mark("H8 TêTE 6").play.tiles == Rack.parse("T?TE")


@pytest.mark.parametrize("word", ["joué", "Joué", "JOUé", "JOUÉ", "joue"])
def test_an_accent_marks_no_blank_in_a_draw_that_has_none(lexicon, word):
    game = DuplicateGame.new("normal", lexicon).apply(Draw.parse("EJKORUW"))
    assert game.mark(f"H5 {word} 22").verdict == "correct"
