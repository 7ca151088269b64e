import pytest

from chevalet import Board, GameState, Lexicon, Rack, ScrabbleError, presets, records

from .samples import MISCOUNTED, SOUND, edited, game

WORDS = Lexicon.from_words(["JOUER", "JOUERA", "JOUE"])


def test_there_is_a_step_before_each_turn_and_one_at_the_end():
    steps = records.replay(records.read(MISCOUNTED))
    assert [step.line for step in steps] == [0, *range(5, 28)]
    assert (steps[0].scoresheet.board, steps[1].scoresheet.board) == (
        Board(),
        Board().place("H5 NEWS"),
    )
    assert steps[-1].scoresheet.outcome.scores == (378, 375)


def test_play_goes_on_from_any_step():
    step = records.replay(records.read(SOUND))[1]
    assert step.scoresheet.apply("H5 NEWSS").scores == (26, 14)
    assert step.position.racks == (Rack.parse("EEMMTU?"), Rack.parse("BEENORU"))
    state = GameState.new(step.scoresheet.rules, WORDS, seed=1, first=1, position=step.position)
    assert (state.racks[1], state.scores) == (Rack.parse("EEMMTU?"), (26, 0))


def test_a_challenge_belongs_to_the_turn_challenged():
    steps = records.replay(records.read(game(">a: 8D JOUEK +58 58", ">a: -- -58 0", ">b: - +0 0")))
    assert (len(steps), steps[1].scoresheet.board) == (3, Board())
    assert steps[1].position.racks == (Rack(), Rack.parse("EJKOU"))


def test_an_impossible_or_unknown_rack_is_left_empty():
    steps = records.replay(records.read(game(">a: 8D JOUER +40 40", ">b: J - +0 0", "#rack1 KW")))
    assert steps[1].position.racks == (Rack(), Rack.parse("KW"))


def test_analysis_gives_the_best_play_of_each_whole_rack():
    text = game(
        ">a: EJKORUW 8H JOUE +22 22",
        ">b: A - +0 0",
        ">a: AAIKRTW 8H ....K +31 53",
        ">a: AAIKRTW -- -31 22",
        ">b: BCDFGHL -B +0 0",
    )
    reviews = records.analyse(records.read(text), WORDS)
    assert [(x.turn, x.player, x.entry.line, x.score, x.missed) for x in reviews] == [
        (1, "North", 4, 22, 18),
        (3, "North", 6, 0, 14),
        (4, "South", 8, 0, 0),
    ]
    assert [x.best and x.best.score for x in reviews] == [40, 14, None]


def test_no_turn_is_analysed_on_a_board_in_doubt():
    reviews = records.analyse(records.read(edited(SOUND, "4A BOUR.EE", "15O XYZ")), WORDS)
    assert max(review.entry.line for review in reviews) <= 7


def test_analysis_needs_a_lexicon_of_the_same_letters():
    with pytest.raises(ScrabbleError, match="same letters"):
        records.analyse(records.read(SOUND), Lexicon.from_words(["ŻE"], tile_set=presets.POLISH))


def test_a_duplicate_sheet_is_told_apart():
    sheet = records.read("Tirage;Mot;Réf.;Score\nEJORUKW;JOUER;H4;40\n")
    assert records.validate(sheet).computed_scores == (40,)
    assert records.read(records.write(sheet, format="csv")) == sheet
    with pytest.raises(ScrabbleError, match="Duplicate sheet"):
        records.replay(sheet)
