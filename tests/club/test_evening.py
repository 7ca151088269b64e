import pickle

import pytest

from chevalet import Lexicon, Penalty, records
from chevalet.club import Evening, Slips, Training, game_of, mark
from chevalet.duplicate import AcceptWord, Overrule
from tests.support import refused

WORDS = Lexicon.from_words(["JOUER", "JOKER", "JOKERS", "JOUERAS", "AS", "SA", "NE", "WU"])


@pytest.fixture
def evening():
    return Evening.new("normal", WORDS, players=["Nord", "Sud"], tables=[4, 7]).draw("EJORUKW")


def test_every_entry_is_undone_in_turn_even_after_a_save(evening):
    entries = [
        lambda x: x.hand_in(7, "H4 JOUER 40"),
        lambda x: x.place(),
        lambda x: x.rule(Penalty(x.seat(4), 5), AcceptWord("ROUE")),
        lambda x: x.add_player("Est"),
        lambda x: x.change_table(4, 7),
        lambda x: x.next_game("joker"),
        lambda x: x.rename(7, "Ouest"),
        lambda x: x.remove_player(8),
        lambda x: x.back(),
        lambda x: x.with_lexicon(WORDS),
    ]
    earlier = []
    for entry in entries:
        earlier.append(evening)
        evening = entry(evening)
    assert (evening.game().players, evening.game().scores) == (("Ouest", "Sud", "Est"), (-5, 40, 0))
    evening = Evening.from_json(evening.to_json(), WORDS)
    for before in reversed(earlier):
        evening = evening.undo()
        assert evening == before
    with refused("nothing-to-undo"):
        evening.undo().undo()


def test_it_is_a_value(evening):
    assert pickle.loads(pickle.dumps(evening)) == evening != evening.hand_in(4, "H4 JOUER 40")
    assert len({evening, evening.place().undo()}) == 1
    assert evening.place().noted("le top").last_entry == ("le top", 1)


def test_a_slip_does_not_replace_that_of_a_finished_move_unless_the_move_is_named(evening):
    evening = evening.hand_in(4, "H4 JOUER 40").place()
    with refused("slip-after-top"):
        evening.hand_in(4, "H4 JOKER 58")
    assert evening.hand_in(4, "H4 JOKER 58", move=1).game().scores == (58, 0)
    assert evening.rule(Overrule(0, "zero")).marks()[0].verdict == "zero"


def test_a_draw_follows_the_leftover_and_replaces_none_by_accident(evening):
    with refused("already-drawn"):
        evening.draw("EJORUSA")
    assert str(evening.draw("EJORUSA", move=1).game().draw) == "AEJORSU"
    assert str(evening.place().draw("+AEINS").game().draw) == "UW+AEINS"


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        (lambda x: x.hand_in(5, "H4 JOUER 40"), "no-such-table"),
        (lambda x: x.hand_in(4, "H4 JOUER 40", move=2), "no-such-move"),
        (lambda x: x.place(game=0), "no-such-game"),
        (lambda x: x.place().place(), "draw-awaited"),
        (lambda x: x.add_player("NORD"), "same-name"),
        (lambda x: x.remove_player(4).remove_player(7), "last-player"),
        (lambda x: Evening.from_json(x.to_json(), None).hand_in(4, "JOUER"), "only-to-look-at"),
    ],
)
def test_a_faulty_entry_is_refused(evening, entry, code):
    with refused(code):
        entry(evening)


SHEET = "1 EJORUKW JOKER H4 58\n2 UW+AEINS JOKERS H4 22\n"


def test_a_sheet_in_doubt_is_refused_or_stops_early():
    sheet = records.read(SHEET + "3 AEINUW+T WU A1 11\n")
    with refused("faulty-sheet"):
        game_of(sheet, WORDS)
    assert game_of(sheet, WORDS, may_stop_early=True).top_total == 58 + 22


def test_marking_ranks_and_says_who_has_no_slip():
    game = game_of(records.read(SHEET), WORDS)
    marking = mark(Slips.parse("1;Nord;JOUER;H4;40\n1;Sud;JOKER;H4;58\n2;Nord;JOKERS;H4;22", game))
    assert [(x.name, x.total) for x in marking.tournament.standings()] == [
        ("Nord", 62),
        ("Sud", 58),
    ]
    assert [x.code for x in marking.findings[0]] == ["slips-missing"]


def test_training_follows_the_tops_to_the_end():
    training = Training.new(game_of(records.read(SHEET), WORDS))
    assert training.last_answer() is None
    training = training.answer("H4 JOUER 40").answer(None)
    assert (training.is_over, training.game.scores, training.last_answer().rank) == (
        True,
        (40,),
        None,
    )
    with refused("duplicate-over"):
        training.answer(None)
