import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from chevalet import records
from chevalet.duplicate import Tournament
from tests.duplicate.support import WORDS, room
from tests.duplicate.test_saves import VERSION_1, VERSION_1_WORDS

START = "player North; player South; draw EJORUKW"
TWO_MOVES = f"{START}; 1 H4 JOUER 40; 2 H8 JEU 20; top; draw +AEINS; 1,2 9H AS 16; top 9H AS"


def saved():
    return Tournament.from_json(Path("save.json").read_bytes(), WORDS).games


def test_the_entries_make_the_game_and_the_evening_resumes(arbitrate):
    out = arbitrate(f"{START}; 1 H4 JOUER 40; 2 H4 JOKER 58")
    assert "2 South, H4 JOKER 58 – Zero. Not in the lexicon: JOKER." in out
    assert "To go on: chevalet arbitrate save.json\n" in out
    assert "Move 1: EJKORUW" in arbitrate("top")
    assert saved() == (room(["H4 JOUER 40", "H4 JOKER 58"]).relabel(players=["North", "South"]),)


@pytest.mark.parametrize(
    ("lines", "scores"),
    [
        ("move 1 2 H4 JOUER 40", (56, 56)),
        ("COUP 1; 2 h4 jouer 40; coup; effacer 1", (40, 56)),
        ("1-2 passe", (40, 20)),
        ("verdict 1 zéro", (40, 36)),
        ("verdict 1 penalty; verdict 2 juste 12 agreed", (51, 32)),
        ("penalty 1; pénalité 2 -3 late", (51, 33)),
        ("penalty 1 +2", (58, 36)),
        ("warn 1; warn 1; warn 1; avertir 1 noise", (51, 36)),
        ("penalty 1 9; revoke 1", (56, 36)),
        ("erase 1; erase 2; undo", (40, 36)),
        ("penalty 1,2 1; effacer 1-2", (39, 19)),
        ("1 I3 LE 12", (56, 36)),
        ("erase 1; 1 JOUERAS 14", (49, 36)),
        ("back", (40, 20)),
        ("player 7 East; move 1 7 H8 OU 4", (56, 36, 4)),
        ("table 1 2; erase 1", (56, 20)),
        ("remove 1", (36,)),
        ("new; game 1 move 1 erase 1", (16, 36)),
        ("new; partie 1; erase 1; partie; back", (40, 36)),
        ("move 2 draw KW+AEILS; # a remark; ; quit; erase 1", (56, 36)),
    ],
)
def test_anything_can_be_corrected(arbitrate, lines, scores):
    arbitrate(f"{TWO_MOVES}; {lines}")
    assert saved()[0].scores == scores


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("3 H4 JOUER 40", "Nobody is at table 3"),
        ("1,3 H4 JOUER 40", "Nobody is at table 3"),
        ("1-999999999999 H4 JEU 1", "Nobody is at table 3"),
        ("H4 JOUER 40", "A slip starts with its table"),
        ("1 no \x1b[31m idea", "is not a solution"),
        ("draw AEINRST", "already has its draw"),
        ("top H8 JEU", "H4 JOUER"),
        ("top 99", "no choice 99"),
        ("move 4 erase 1", "no move 4"),
        ("game 2", "no game 2"),
        ("verdict 1 maybe", "correct, warning, penalty, zero"),
        ("verdict", "Write: verdict TABLE"),
        ("player north", "North"),
        ("player 2 East", "2"),
        ("new blitz", "7-sur-8"),
        ("print results.pdf", ".pdf"),
        ("print save.json", "would be lost"),
        ("print none/results.html", "No such file"),
        ("x" * 5000, "1000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_explained_and_changes_nothing(arbitrate, line, cause):
    arbitrate(START)
    before = saved()
    out = arbitrate(line)
    assert (cause in out.split("> ", 1)[1].split("\n", 1)[1], "\x1b" in out) == (True, False)
    assert saved() == before


def test_nothing_is_saved_before_the_first_player(arbitrate):
    assert arbitrate("draw; ranking; undo").count("There is no player yet") == 2
    assert not Path("save.json").exists()


def test_tops_and_sub_tops_are_listed_and_chosen_by_number(arbitrate):
    out = arbitrate(f"{START}; top; draw +AEINS; tops; top 4")
    assert "Tops, 16 points:\n   1. 9G SA" in out
    assert "Sub-tops, 14 points:\n   4. H4 JOUERAS" in out
    assert "At move 2, 9G SA would make more: 16." in out
    assert saved()[0].top_total == 40 + 14


def test_a_draw_and_a_word_can_be_imposed(arbitrate):
    arbitrate("player North; impose draw JKOWXZB; 1 H8 OK 22; impose H8 OK")
    assert saved()[0].scores == (22,)


def test_a_corrected_draw_tells_what_else_it_changes(arbitrate):
    out = arbitrate(f"{START}; top; draw +AEINT; 2 H4 JOUERAS 14; top 9H AN; move 2 draw +AEINS")
    assert "Tables whose total changes: 2 (+14)." in out


def test_a_draw_without_the_leftover_is_said_to_be_a_rejection(arbitrate):
    assert "leftover, KW, and so counts as a rejection" in arbitrate(f"{START}; top; draw KVAEINS")


def test_the_blank_of_a_joker_game_goes_without_saying(arbitrate):
    arbitrate("draw JOUERK", "--players", 1, "--formula", "joker")
    assert str(saved()[0].draw) == "EJKORU?"


def test_a_save_says_which_command_opens_it(arbitrate, run):
    arbitrate(START)
    assert "chevalet arbitrate" in run("play", "--resume", "save.json")[2]


def test_a_past_draw_is_corrected_with_the_top_that_used_its_wrong_letter(arbitrate):
    out = arbitrate(f"{START}; top; draw +AEINT; 1 9H AS 16; impose 7G TE; move 2 draw +AEINS")
    assert "To correct the top too: move 2 draw +AEINS top H4 WORD" in out
    arbitrate("move 2 draw +AEINS top 9H AS")
    assert (saved()[0].scores, saved()[0].top_total) == ((16, 0), 56)


def test_slips_that_wait_for_their_top_are_pointed_out(arbitrate):
    out = arbitrate(f"{START}; 1 H4 JOUER 40; new; ranking; print; game 1 top; ranking")
    assert (out.count("count only once its top is placed"), saved()[0].scores) == (3, (40, 0))


def test_a_past_move_must_be_named_to_change_its_top(arbitrate):
    assert "start the line with: move 1" in arbitrate(f"{TWO_MOVES}; move 1; top")


def test_a_seed_deals_the_same_evening_to_its_end(arbitrate):
    lines = "; ".join(["draw; top"] * 50)
    out = arbitrate(lines, "--players", 3, "--seed", 5, "--formula", "7 et 8")
    (first,) = saved()
    os.remove("save.json")
    arbitrate(lines, "--players", 3, "--seed", 5, "--formula", "7 et 8")
    assert (saved(), "The game is over" in out, len(first.players)) == ((first,), True, 3)


def test_a_name_is_one_player_in_every_game(arbitrate):
    arbitrate(f"{TWO_MOVES}; new joker; remove 2; player SOUTH; rename 1 Nord")
    assert [game.players for game in saved()] == [("Nord", "South")] * 2
    assert saved()[1].formula.joker


def test_the_reports_and_the_files(arbitrate):
    out = arbitrate(
        f"{TWO_MOVES}; players; slips; 2; account 2; ranking 1; board; sheet; help; "
        "sheet game.csv; print; print all; print all.csv; save other.json"
    )
    assert "   1  North      56    0  100.0%" in out
    assert "Total 36 of 56 (-20, 64.3 %); tops found: 1 of 2." in out
    assert records.validate(records.read(Path("game.csv").read_bytes())).status == "valid"
    assert Path("save.html").read_text() == Path("all.html").read_text()
    assert "1;North;56;0;100,00;2;1;0;56;40;16" in Path("all.csv").read_text()
    assert Path("other.json").read_text() == Path("save.json").read_text()


def test_a_version_1_save_is_resumed(arbitrate):
    VERSION_1_WORDS.save("old.lexicon")
    Path("save.json").write_text(VERSION_1)
    arbitrate("top", "--lexicon", "old.lexicon")
    (game,) = Tournament.from_json(Path("save.json").read_bytes(), VERSION_1_WORDS).games
    assert (len(game.history), game.history[2].marks[0].slip.word) == (3, "LA")


def test_a_file_that_is_no_save_is_left_as_it_is(club, typing):
    Path("save.json").write_text("my notes")
    assert typing(START, "arbitrate", "save.json")[0] == 2
    assert Path("save.json").read_text() == "my notes"


def test_another_programs_entries_are_not_written_over(arbitrate, run, monkeypatch):
    def typed():
        yield "warn 1"
        Path("save.json").write_text("theirs")
        yield from ["warn 2", "save mine.json", "quit"]

    arbitrate(START)
    lines = typed()
    monkeypatch.setattr("builtins.input", lambda prompt: next(lines))
    assert "changed by another program" in run("arbitrate", "save.json")[1]
    mine = Tournament.from_json(Path("mine.json").read_bytes(), WORDS)
    assert Path("save.json").read_text() == "theirs"
    assert [x.warnings for x in mine.standings()] == [1, 1]


@pytest.mark.bulk
def test_a_kill_loses_at_most_the_entry_being_typed(arbitrate):
    arbitrate(START)
    command, moments = [sys.executable, "-u", "-m", "chevalet", "arbitrate", "save.json"], []
    for delay in random.Random(0).sample(range(30), 6):
        before = saved()[0].scores[0]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            process.stdin.write(b"penalty 1 +1\n" * 2000)
            process.stdin.flush()
            next(line for line in process.stdout if b"1 North" in line)
            time.sleep(delay / 1000)
            process.kill()
            answered = 1 + process.stdout.read().count(b"1 North")
        moments.append(answered)
        assert saved()[0].scores[0] - before in (answered, answered + 1)
    assert max(moments) < 2000
