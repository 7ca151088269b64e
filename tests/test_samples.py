"""Every format as release 0.2.0 stores it, with the results that it gave.

The samples are never rewritten.
"""

from datetime import timedelta
from pathlib import Path

import pytest

from chevalet import (
    Board,
    GameState,
    Lexicon,
    LostTiles,
    Quit,
    Rules,
    Scoresheet,
    Stop,
    View,
    action_from_json,
    presets,
    records,
)
from chevalet.bots import Leaves
from chevalet.cards import CardGame, CardView
from chevalet.duplicate import DuplicateGame, Tournament
from chevalet.junior import JuniorGame, JuniorView
from tests.duplicate.support import WORDS as CLUB_WORDS
from tests.support import WORDS

SAMPLES = Path(__file__).parent / "samples/0.2.0"


def sample(name):
    return (SAMPLES / name).read_text("utf-8")


def opened(kind, name, lexicon=WORDS):
    """Return a save as it is once it has been opened, saved again and opened again."""
    return kind.from_json(kind.from_json(sample(name), lexicon).to_json(), lexicon)


@pytest.mark.parametrize(
    ("name", "scores", "winners"),
    [
        ("resignation", (40, 13, 0), (0,)),
        ("stopped", (40, 13 - 20, 0), (0,)),
        ("late-quit", (25, 30, 38), (2,)),
        ("finisher-quit", (13, 0, 14), None),
        ("early-stop", (-32, -8), (1,)),
    ],
)
def test_a_game_opens_from_json_and_from_gcg(name, scores, winners):
    game = opened(GameState, f"{name}.json")
    record = records.read(sample(f"{name}.gcg"))
    assert (game.scores, game.outcome and game.outcome.winners) == (scores, winners)
    assert records.validate(record).status == "valid"
    assert records.replay(record, lexicon=WORDS)[-1].scoresheet == game.scoresheet


def test_the_increment_and_the_triple_challenge_are_kept():
    game = GameState.from_json(sample("stopped.json"), WORDS)
    assert game.clocks[0] == timedelta(minutes=10, seconds=-20 + 5 - 1 + 5)
    assert game.rules.challenge.loses_game


def test_a_lost_tile_stays_lost():
    assert Scoresheet.from_json(sample("lost-tile.json")).bag_size == 102 - 14 - 5 - 1


def test_a_card_game_that_a_player_left_opens():
    game = CardGame.from_json(sample("cards.json"), WORDS)
    assert (game.scores, game.rack_sizes, game.turn) == ((18, 0, 0), (7, 0, 7), 2)


def test_a_view_of_junior_opens():
    view = JuniorView.from_json(sample("junior-view.json"))
    assert (view.scores, view.rules.rack_size, view.seat) == ((0, 1), 3, 0)


def test_the_new_actions_open():
    actions = [action_from_json(x, Board(), True) for x in sample("actions.jsonl").splitlines()]
    assert actions == [Quit(by=2), Stop(count_racks=False), LostTiles(2)]


def test_a_rack_that_went_back_after_the_last_play_stays_in_the_bag():
    assert opened(GameState, "late-quit-open.json").apply("pass").scores == (25, 30, 38)
    assert opened(View, "late-quit-view.json").scores == (25, 30, 38)
    assert opened(Scoresheet, "late-quit-scoresheet.json").undo().bag_size == 2
    assert opened(CardGame, "cards-late-quit.json").scores == (73, 0, -7)


def test_racks_counted_before_any_move_stay_counted():
    assert opened(CardGame, "cards-early-stop.json").outcome.winners == (1,)
    assert opened(CardView, "cards-view.json").scores == (-32, -8)


def test_the_view_of_a_player_who_has_left_opens():
    assert opened(View, "quitter-view.json").rack_sizes == (0, 7, 7)


def test_a_game_of_junior_opens():
    assert list(map(str, opened(JuniorGame, "junior.json").racks)) == ["AAILOPU", "AAABDNS"]


def test_rules_a_lexicon_and_leaves_open():
    rules = Rules.from_json(sample("rules.json"))
    assert (rules.challenge, rules.clock.increment.seconds) == (presets.WESPA.challenge, 5)
    assert Lexicon.load(SAMPLES / "club.lexicon").definitions("QIN") == ["Cithare."]
    assert Leaves.load(SAMPLES / "leaves.csv").value("SS?") == 35


def test_duplicate_marks_stay_as_they_were_given(lexicon):
    game = opened(DuplicateGame, "duplicate.json", lexicon)
    assert [[(x.verdict, x.points) for x in move.marks] for move in game.history] == [
        [("correct", 70), ("warning", 70), ("correct", 580)],
        [("warning", 32), ("correct", 32), ("zero", -5)],
    ]
    assert (game.tables, str(game.slips[1])) == ((2, 1, 7), "QIN 10")
    assert game.add_player("Ouest").scores == (102, 102, 575, 0)


def test_a_letter_that_was_marked_as_two_blanks_keeps_its_mark():
    words = Lexicon.from_words(["MASS"], tile_set=presets.GERMAN)
    assert opened(DuplicateGame, "duplicate-german.json", words).scores == (8,)


def test_a_seeded_game_of_duplicate_deals_as_it_did():
    game = opened(DuplicateGame, "duplicate-seeded.json", CLUB_WORDS)
    assert (game.scores, str(game.draw)) == ((6, 0), "ADI+ESU?")


def test_names_that_were_ranked_apart_stay_apart():
    standings = opened(Tournament, "tournament.json", CLUB_WORDS).standings()
    totals = [("Zoé", 40), ("zoe ", 20), ("ZOÉ", 20), ("Sud", 0)]
    assert [(x.name, x.total) for x in standings] == totals


def test_a_warning_for_a_lower_case_accent_stays(lexicon):
    game = DuplicateGame.from_json(sample("duplicate-accent.json"), lexicon)
    assert [mark.verdict for mark in game.history[0].marks] == ["warning"]
