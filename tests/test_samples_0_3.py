"""What release 0.3.0 is the first to store, with the results that it gave.

The samples are never rewritten.
"""

import io
import shutil
from pathlib import Path

from chevalet import GameState, Lexicon, presets, records
from chevalet.bots import Leaves
from chevalet.cards import CardGame
from chevalet.cli import main
from chevalet.club import ClassicTournament, Evening
from chevalet.duplicate import AcceptWord, DuplicateGame, RefuseWord, Tournament
from tests.duplicate.support import WORDS as CLUB_WORDS
from tests.support import WORDS

SAMPLES = Path(__file__).parent / "samples/0.3.0"


def sample(name):
    return (SAMPLES / name).read_bytes()


def totals(tournament):
    return [(x.name, x.total) for x in tournament.standings()]


def test_a_quitter_keeps_the_rack_that_was_counted():
    game = GameState.from_json(sample("late-quit.json"), WORDS)
    record = records.read(sample("late-quit.gcg"))
    assert game.scores == (10 + 13 + 22, 30 - 20, 40 - 2)
    assert records.validate(record).status == "valid"
    assert records.replay(record, lexicon=WORDS)[-1].scoresheet == game.scoresheet
    assert CardGame.from_json(sample("cards-late-quit.json"), WORDS).scores == (66 + 77, -70, -7)


def test_a_game_opens_with_the_first_english_list():
    game = GameState.from_json(sample("english.json"), Lexicon.english(edition=1))
    assert (game.rules, game.scores) == (presets.WESPA, (2 * (10 + 1 + 1 + 10), 0))


def test_duplicate_keeps_its_marks_and_its_rulings_on_words_with_any_list():
    for words in (CLUB_WORDS, Lexicon.from_words(["JEU"])):
        game = DuplicateGame.from_json(sample("duplicate.json"), words, any_lexicon=True)
        assert game.scores == (58, 0)
        assert set(game.word_rulings) == {AcceptWord("JOKER"), RefuseWord("JEU")}


def test_names_that_an_older_save_ranked_apart_stay_apart():
    tournament = Tournament.from_json(sample("exact-names.json"), CLUB_WORDS)
    assert totals(tournament) == [("Zoé", 40), ("zoe ", 20), ("ZOÉ", 20), ("Sud", 0)]


def test_an_evening_opens_with_all_that_can_be_undone():
    evening = Evening.from_json(sample("evening.json"), Lexicon.from_words(["JOKER", "JOUER"]))
    assert dict(totals(evening.tournament)) == {"Nord": 58 + 58 - 5, "Sud": 40, "Est": 40}
    assert evening.last_entry == ("penalty 1 5 retard", 2)
    for _ in range(8):
        evening = evening.undo()
    assert totals(evening.tournament) == [("Nord", 58), ("Sud", 0)]


def test_a_classic_tournament_opens_with_its_byes_forfeits_and_rulings():
    event = ClassicTournament.from_json(sample("classic-tournament.json"))
    assert [(x.name, x.points, x.spread) for x in event.standings()] == [
        ("Est", 3 + 3, 100 + 100),
        ("Sud", 1 + 3, -100 + 1),
        ("Centre", 3 + 1, 50 - 1),
        ("Nord", 3 + 0, 24 - 100),
        ("Ouest", 1 + 2, -24 + 0),
        ("Nord-Est", 0 + 2, -100 + 0),
    ]
    assert (event.title, event.rounds, event.fixed) == ("Open du club", 3, (("Nord", "Sud"),))
    assert event.entrant("Ouest").has_withdrawn


def test_its_director_can_still_undo(tmp_path, monkeypatch):
    path = shutil.copy(SAMPLES / "classic-tournament.json", tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO("undo\n" * 4))
    assert main(["direct", path]) == 0
    event = ClassicTournament.from_json(Path(path).read_bytes())
    assert [(x.scores, x.loser) for x in event.pairings(2)[1:]] == [
        ((400, 380), None),
        (None, None),
    ]


def test_saved_leaves_open():
    leaves = Leaves.load(SAMPLES / "leaves.csv")
    assert (leaves.value("SS?"), leaves.value("ABCS")) == (25 + 10, 8 - 2)
