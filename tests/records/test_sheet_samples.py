"""Sheets of our own in each layout, for the other sheet tests, and the real club sheets."""

import csv
import random

import pytest
from attrs import evolve

from chevalet import ScrabbleError, records

#: A whole game: draw, word, reference, score.
MOVES = [
    (draw, word, reference, int(score))
    for draw, word, reference, score in map(
        str.split,
        """AAENRSS NASSERA H2 66
        AEKLOOT RELOOKAT 7H 78
        AEEGIRR EGRISERA 5D 86
        EFHLNUV FLUTE O4 36
        HNV+AENO VANNA N6 33
        EHO+DMNY NÉODYME D4 56
        H+EEFGIT FIGÉE M10 23
        HT+IMRUU HUMEUR 14J 36
        IT+EINQV INVITE 15G 41
        Q+EIPSTX SEXY 8A 66
        -ABBHIUZ AHURI O11 36
        BBZ+CMOU ZOMBI 11I 34
        BCU+AEOS ÉCOBUAS 14A 78
        DINRTUW WON J10 32
        DIRTU+AI INDURAIT 2G 72
        CDJLOT? JODLE(R) A10 45
        CT+AELS? SLiCATES A1 86
        EEIPPRT PIPETERA F7 64
        ELQST QATS L1 38
        EL FLUTEE O4 11""".splitlines(),
    )
]
TOTAL = 1017

CHAMPIONSHIP = [
    ("?ILTUFMO", "MOUFLaIT", "H1", 165),
    ("?LEVRLAK", "wALKOVER", "2D", 73),
    ("L+?ROMOUA", "WOOLMARk", "D2", 86),
    ("U+?EONGRA", "sONGERA", "L2", 95),
]


def table(moves=MOVES, *, staggered=False, numbered=False, cumul=False, header=False, total=False):
    """Return the rows of a sheet, each a list of cells."""
    draws = [move[0] for move in moves]
    plays, running = [], 0
    for _, word, reference, score in moves:
        running += score
        plays.append([word, reference, score] + [running] * cumul)
    if staggered:
        draws, plays = [*draws, ""], [[""] * (3 + cumul), *plays]
    rows = [
        [f"{number}." if draw else ""] * numbered + [draw, *play]
        for number, (draw, play) in enumerate(zip(draws, plays, strict=True), start=1)
    ]
    if header:
        rows.insert(0, ["N°"] * numbered + ["Tirage", "Mot", "Réf.", "Points"] + ["Cumul"] * cumul)
    return rows + [[""] * numbered + ["", "", "Total", running]] * total


def joined(rows, separator="\t"):
    """Return rows as text. With no separator, the columns are aligned with spaces."""
    if separator is None:
        return "\n".join("".join(f"{cell!s:<11}" for cell in row) for row in rows)
    return "\n".join(separator.join(map(str, row)) for row in rows)


def edited(rows, line, column, value):
    rows = [list(row) for row in rows]
    rows[line - 1][column] = value
    return rows


def check(data, **options):
    return records.validate(
        records.read(joined(data) if isinstance(data, list) else data), **options
    )


def found(report, severity="error"):
    return [(x.line, x.category, x.code) for x in report.findings if x.severity == severity]


def with_move(sheet, at, **changes):
    moves = list(sheet.moves)
    moves[at] = evolve(moves[at], **changes)
    return evolve(sheet, moves=tuple(moves))


@pytest.fixture(scope="module")
def club_sheets(shared_data):
    folder = shared_data / "duplicate"
    with (folder / "expected.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) == 13
    return [(row, records.read((folder / row["file"]).read_bytes())) for row in rows]


def test_real_sheets_give_their_totals_and_only_the_known_fault(club_sheets):
    for expected, sheet in club_sheets:
        report = records.validate(sheet)
        assert len(sheet.moves) == int(expected["moves"])
        assert report.computed_scores == report.recorded_scores == (int(expected["total"]),)
        fault = (
            [(sheet.moves[19].draw_line, "rack", "tiles-not-in-set")]
            if expected["fault"] != "-"
            else []
        )
        assert [(x.line, x.category, x.code) for x in report.findings] == fault


def test_real_sheets_read_back_from_text_and_csv(club_sheets):
    for _, sheet in club_sheets:
        for format in ("text", "csv"):
            assert records.read(records.write(sheet, format=format)) == sheet


@pytest.mark.bulk
def test_any_one_score_or_reference_changed_on_a_real_sheet_is_one_error(club_sheets):
    chance = random.Random(1)
    for _, sheet in club_sheets:
        known, steps = found(records.validate(sheet)), sheet.replay()
        for at, move in enumerate(sheet.moves):
            wrong = with_move(sheet, at, score=move.score + chance.choice([-2, -1, 1, 10]))
            fault = (move.line, "score", "wrong-score")
            assert sorted(found(records.validate(wrong))) == sorted([*known, fault])
            wrong = with_move(
                sheet, at, reference=misfit(steps[at].board, steps[at + 1].play, chance)
            )
            fault = (move.line, "placement", "wrong-reference")
            assert sorted(found(records.validate(wrong))) == sorted([*known, fault])


def misfit(board, play, chance):
    """Return a reference at which the word of a play cannot be placed."""
    while True:
        reference = "".join(
            chance.sample([chance.choice("ABCDEFGHIJKLMNO"), str(chance.randint(1, 15))], 2)
        )
        try:
            board.place(f"{reference} {str(play).split()[1].upper()}")
        except ScrabbleError:
            return reference
