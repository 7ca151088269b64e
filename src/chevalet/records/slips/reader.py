"""Reading a table of slips, row by row. A row is used, or else named in a finding."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from chevalet.core import Alphabet, ScrabbleError
from chevalet.duplicate.fitting import read_solution
from chevalet.records.report import Finding
from chevalet.records.sheets.move import remark
from chevalet.records.slips import faults
from chevalet.records.slips.columns import SlipTable, find_table

_LONGEST_WORD = 100
_NUMBER = re.compile(r"(?:coup |move |n° ?|#)?([0-9]{1,3})(?:[.,]0*)?", re.IGNORECASE)
_TABLE = re.compile(r"(?:table |t|n° ?|#)?0*([1-9][0-9]{0,4})(?:[.,]0*)?", re.IGNORECASE)
_SCORE = re.compile(r"\+?([0-9]{1,5})(?:[.,]0+)?(?: ?(?:pts?|points?))?", re.IGNORECASE)
_REFERENCE = re.compile(r"([A-Z])[ -]?0?([1-9][0-9]?)|0?([1-9][0-9]?)[ -]?([A-Z])")
_NOTHING = re.compile(r"[-–—/?]*")
_NO_WORD = re.compile(r"[-–—/0]*|passe?", re.IGNORECASE)


class Solution(NamedTuple):
    word: str
    reference: str | None
    score: int | None


class SlipRow(NamedTuple):
    """One player's move. It has no solution if the row says that none was handed in."""

    line: int
    number: int
    name: str
    solution: Solution | None
    table: str = ""


def read_slips(data: bytes, moves: int, alphabet: Alphabet) -> tuple[list[SlipRow], list[Finding]]:
    """Return the slips for a game of so many moves, and what is wrong with the other rows."""
    table = find_table(data)
    rows, findings = [], list(_ignored_columns(table))
    parts = []
    for line, cells in table.rows:
        own = {part: cells[at] if at < len(cells) else "" for part, at in table.columns.items()}
        if not _is_aside(cells, own):
            parts += [(line, own)] * (cells != table.header[1])
        elif table.header[0] < line and parts:
            findings.append(
                remark(
                    line, "syntax", faults.NOT_A_SLIP(text=" ".join(filter(None, cells))), "warning"
                )
            )
    parts = [
        (line, own)
        for line, own in parts
        if line > table.header[0] or _NUMBER.fullmatch(own["move"])
    ]
    if len(games := dict.fromkeys(own["game"] for _, own in parts if own.get("game"))) > 1:
        raise faults.SLIPS_OF_SEVERAL_GAMES(games=tuple(games))
    for part in ("move", "player", "table"):
        _fill_down([own for _, own in parts], part)
    for line, own in parts:
        try:
            rows.append(_row(line, own, moves, alphabet))
        except ScrabbleError as problem:
            findings.append(remark(line, "syntax", problem.with_traceback(None)))
    if not parts:
        raise faults.NO_SLIPS()
    return rows, findings


def _ignored_columns(table: SlipTable) -> Iterator[Finding]:
    line, headings = table.header
    for at, heading in enumerate(headings):
        is_unknown = heading and at not in table.columns.values()
        if is_unknown and any(
            any(cells[at : at + 1]) for below, cells in table.rows if below > line
        ):
            yield remark(line, "syntax", faults.SLIP_COLUMN_IGNORED(heading=heading), "note")


def _is_aside(cells: list[str], own: dict[str, str]) -> bool:
    """Whether a row is a title, a comment or a total. A mistyped slip starts with a figure."""
    filled = [cell for cell in cells if cell]
    if filled[0][0].isdigit():
        return False
    is_total = filled[0].lower().startswith("total") and not own["reference"]
    return (
        is_total
        or filled[0].startswith("# ")
        or (len(filled) == 1 and not own["word"] and not own["player"])
    )


def _fill_down(rows: list[dict[str, str]], part: str) -> None:
    """Repeat a cell that is merged over its rows. Where most are filled, a gap is a mistake."""
    if part in (rows[0] if rows else ()) and 2 * sum(not own[part] for own in rows) >= len(rows):
        for above, own in pairwise(rows):
            own[part] = own[part] or above[part]


def _row(line: int, own: dict[str, str], moves: int, alphabet: Alphabet) -> SlipRow:
    number = _NUMBER.fullmatch(own["move"])
    if not number or not 1 <= int(number[1]) <= moves:
        raise faults.BAD_SLIP_MOVE(text=own["move"], moves=moves)
    name = f"{own['player']} {own.get('first name', '')}".strip()
    if not name:
        raise faults.NO_SLIP_PLAYER()
    solution = _solution(own["word"], own["reference"], own["score"], alphabet)
    table = _TABLE.fullmatch(label := own.get("table", ""))
    return SlipRow(line, int(number[1]), name, solution, table[1] if table else label)


def _solution(word: str, place: str, points: str, alphabet: Alphabet) -> Solution | None:
    reference, score = _REFERENCE.fullmatch(place.upper()), _SCORE.fullmatch(points)
    if not reference and not _NOTHING.fullmatch(place):
        raise faults.BAD_SLIP_REFERENCE(text=place)
    if not score and not _NOTHING.fullmatch(points):
        raise faults.BAD_SLIP_SCORE(text=points)
    if _NO_WORD.fullmatch(word) and not reference and not (score and int(score[1])):
        return None
    if not word:
        raise faults.NO_SLIP_WORD()
    # Sheets put a star after a word that uses every tile.
    plain = word.rstrip("* ")
    if not _is_a_word(plain, alphabet):
        raise faults.BAD_SLIP_WORD(text=word)
    return Solution(
        plain,
        "".join(filter(None, reference.groups())) if reference else None,
        int(score[1]) if score else None,
    )


def _is_a_word(text: str, alphabet: Alphabet) -> bool:
    try:
        return (
            len(text) <= _LONGEST_WORD and " " not in text and bool(read_solution(text, alphabet))
        )
    except ScrabbleError:
        return False
