import io
from types import SimpleNamespace

import pytest

from chevalet import Lexicon, records
from chevalet.duplicate import DuplicateGame

WORDS = "JEU JE EX XI WU KA"


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text(WORDS.replace(" ", "\n"))
    return path


def test_a_topped_game_is_printed_as_a_sheet_that_validates(run, words):
    status, out, err = run("duplicate", "--seed", 7, "--formula", "7 et 8", "--lexicon", words)
    assert (status, err, out.splitlines()[0]) == (0, "", "Duplicate 7, 7-et-8, words")
    report = records.validate(records.read(out), lexicon=Lexicon.load(words))
    assert [x for x in report.findings if x.severity != "note"] == []
    assert run("duplicate", "--seed", 7, "--formula", "7-et-8", "--lexicon", words)[1] == out


def test_with_no_seed_the_title_gives_the_one_chosen(run, words):
    out = run("duplicate", "--lexicon", words, "--tiles", "english")[1]
    seed = out.split()[1].rstrip(",")
    assert run("duplicate", "--lexicon", words, "--tiles", "english", "--seed", seed)[1] == out


def test_a_csv_output_is_csv(run, words, tmp_path):
    path = tmp_path / "game.CSV"
    assert run("duplicate", "--seed", 1, "--lexicon", words, "-o", path) == (0, "", "")
    assert "N°;Tirage;Mot;Réf.;Score;Cumul\r\n".encode() in path.read_bytes()
    out = run("duplicate", "--seed", 1, "--lexicon", words, "--format", "csv")[1]
    assert out.encode() == path.read_bytes()


def test_an_output_that_cannot_be_written_is_an_error(run, words, tmp_path):
    status, _, err = run("duplicate", "--lexicon", words, "-o", tmp_path / "none" / "game.txt")
    assert (status, "game.txt" in err) == (2, True)


def test_an_unknown_formula_lists_the_known_ones(run):
    status, _, err = run("duplicate", "--formula", "blitz")
    assert (status, "7-8-9-joker" in err) == (2, True)


@pytest.mark.parametrize("ending", ["q\n", ""])
def test_training_marks_each_answer(run, words, monkeypatch, ending):
    game = DuplicateGame.new("normal", Lexicon.load(words), seed=7)
    top = game.best_play()
    answers = f"no \x1b[31m idea\n{top} {top.score}\n\nH1 KW 20\n{ending}"
    monkeypatch.setattr("sys.stdin", io.StringIO(answers))
    status, out, _ = run("duplicate", "--seed", 7, "--lexicon", words, "--train")
    assert (status, "\x1b" in out, "is not a solution" in out) == (0, False, True)
    assert f"Move 1: {game.draw}" in out
    assert f"Correct: {top.score} points. Rank: 1." in out
    assert "Zero. No slip was handed in." in out
    assert "Zero. Not in the lexicon: KW." in out
    assert out.endswith("tops found: 1 of 3.\n")


def test_training_in_french_runs_to_the_end_and_saves_the_sheet(run, words, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.stdin", io.StringIO("\n" * 102))
    path = tmp_path / "game.txt"
    out = run("duplicate", "--seed", 7, "--lexicon", words, "--train", "--lang", "fr", "-o", path)[
        1
    ]
    assert out.endswith(f"tops trouvés : 0 sur {len(records.read(path.read_bytes()).moves)}.\n")


@pytest.fixture
def train(club, typing):
    (club / "game.txt").write_text("1 EJORUKW JOUER H4 40\n2 KW+AEINS JOUERAS H4 14\n")
    return lambda lines, *options: typing(lines, "duplicate", "game.txt", "--train", *options)[1]


def test_training_replays_a_sheet_with_its_own_tops(train):
    out = train("H8 JEU 20; passe")
    assert "Correct: 20 points." in out
    assert "Top: H4 JOUER, 40 points.\nSub-tops: H8 JOUER (26)." in out
    assert "Zero. No slip was handed in.\nTop: H4 JOUERAS, 14 points." in out
    assert "This word list has better: 9G SA, 9H AN, 9H AS (16)." in out
    assert out.endswith("Total 20 of 54 (-34, 37.0 %); tops found: 0 of 2.\n")


def test_training_names_the_tops_that_equal_the_one_placed(train, club):
    (club / "game.txt").write_text("1 EJORUKW JOUER H4 40\n2 KW+AEINS AN 9H 16\n")
    assert "Top: 9H AN, 16 points.\nEqual tops: 9G SA, 9H AS (16)." in train("passe; passe")


@pytest.mark.parametrize("limit", ["90", "1:30", "1 min 30"])
def test_a_late_answer_scores_nothing(train, monkeypatch, limit):
    clock = SimpleNamespace(monotonic=iter([0, 90, 100, 191]).__next__)
    monkeypatch.setattr("chevalet.cli.commands.duplicate.time", clock)
    out = train("H4 JOUER 40; H4 JOUERAS 14", "--time", limit)
    assert (out.count("too late"), "Total 40 of 54" in out) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("game.txt", "--train"),
        ("--train --time soon", "3:00"),
        ("game.txt --train --seed 1", "--seed"),
        ("-o partie.pdf", "would not be a real .pdf file"),
        ("-o partie.gcg", ".html"),
    ],
)
def test_options_that_cannot_be_obeyed_are_refused(club, run, arguments, cause):
    status, out, err = run("duplicate", *arguments.split())
    assert (status, out, cause in err, list(club.glob("partie*"))) == (2, "", True, [])


def test_asking_for_help_does_not_cost_the_move(train):
    assert "Total 40 of 40" in train("aide; H4 JOUER 40; q")


def test_training_stops_before_a_move_that_cannot_be_played(train, club):
    (club / "game.txt").write_text("1 EJORUKW JOUER H4 40\n2 KW+AJINS AS 9H 16\n")
    assert train("H4 JOUER 40; 9H AS 16").endswith("tops found: 1 of 1.\n")


@pytest.mark.bulk
def test_every_real_sheet_can_be_trained_on_with_the_bundled_list(shared_data, typing):
    for line in (shared_data / "duplicate/expected.tsv").read_text().splitlines()[1:]:
        name, moves, _, fault = line.split("\t")
        out = typing("passe; " * 40, "duplicate", shared_data / "duplicate" / name, "--train")[1]
        assert out.endswith(f"0 of {int(moves) - (fault != '-')}.\n"), name


def test_hints_come_one_at_a_time_and_the_summary_counts_them(train, monkeypatch):
    clock = SimpleNamespace(monotonic=iter([0, 75, 80, 89]).__next__)
    monkeypatch.setattr("chevalet.cli.commands.duplicate.time", clock)
    out = train("hint; H4 JOUER 40; indice; hint; hint; hint; hint; pass")
    first, second = out.split("Move 2")
    assert "The top scores 40." in first and "letters" not in first
    told = ["The top scores 14.", "Its word has 7 letters.", "It is at H4.", "It starts with J."]
    assert [line for line in second.splitlines() if line in told] == told + told
    rows = [line.split()[-2:] for line in out.splitlines()[-5:-2]]
    assert rows == [["Hints", "Time"], ["1", "1:15"], ["4", "0:09"]]


@pytest.mark.bulk
def test_an_english_sheet_is_trained_on_in_english(run, typing, tmp_path):
    run("duplicate", "--seed", 7, "--lexicon", "English", "-o", path := tmp_path / "game.txt")
    first = records.read(path.read_bytes()).moves[0]
    _, out, err = typing(
        f"{first.reference} {first.word} {first.score}; q", "duplicate", path, "--train"
    )
    assert (err, f"Correct: {first.score} points. Rank: 1." in out) == ("", True)
