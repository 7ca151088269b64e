"""Reading a table of slips, row by row. A row is used, or else named in a finding."""

import re
from collections import Counter, defaultdict
from contextlib import suppress
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from chevalet._base.checks import check_type
from chevalet._base.names import name_key
from chevalet._base.squares import read_reference
from chevalet._base.tables import DEEPEST_HEADER, Header, Headings, Options, Row, Table, read_tables
from chevalet.core import Alphabet, Notation, ScrabbleError
from chevalet.duplicate import Slip
from chevalet.duplicate.fitting import read_solution
from chevalet.records.duplicate import faults
from chevalet.records.duplicate.faults import SLIP_COLUMN_IGNORED
from chevalet.records.duplicate.move import remark
from chevalet.records.report import Finding

LARGEST_FILE, _MOST_ROWS = 20_000_000, 300_000

_NO, _POINTS = r"(no?|num\w*)", "(scores?|points?|pts)"
#: The columns that say who a player is.
WHO = {
    "player": r"joueur|player > (nom du )?joueu\w*|noms?|(last ?|sur)?name > (nom|joueu|player).*",
    "first_name": "prenoms?|first ?name > (prenom|first ?name).*",
    "table": rf"table > {_NO} (de )?table|table {_NO} > .*\btable\b.*",
}
_OWN = r"( (joue|annoncee?s?|reclames?|played|claimed|du joueur))?"
_NEAR = r"\b(?!.*\b(top|cum\w*|tot\w*|retenus?|corriges?|arbitre)\b).*"
_HEADINGS = Headings(
    3,
    move=rf"coup|move > ({_NO} (d[eu] )?)?(coups?|move|tour|turn)( no?)? > {_NO} > (coup|move) .*",
    word=f"mot|word > (mots?|word){_OWN} > (mots?|word|solution){_NEAR}",
    reference=rf"ref > (r.? ?f|ref\w*){_OWN} > (ref|pos|coord|(em)?place|case)\w*{_NEAR}",
    score=f"score > ((nb|nombre) (de )?)?{_POINTS}{_OWN} > {_POINTS}{_NEAR}",
    game=f"({_NO} (de )?)?(partie|manche|game)( no?)?",
    **WHO,
)
_NEEDED = {"move": "Coup", "player": "Joueur", "word": "Mot", "reference": "Réf.", "score": "Score"}

_LONGEST_WORD = 100
_NUMBER = re.compile(r"(?:coup |move |n° ?|#)?([0-9]{1,3})(?:[.,]0*)?", re.IGNORECASE)
_TABLE = re.compile(r"(?:table |t|n° ?|#)?0*([1-9][0-9]{0,4})(?:[.,]0*)?", re.IGNORECASE)
_SCORE = re.compile(r"\+?([0-9]{1,5})(?:[.,]0+)?(?: ?(?:pts?|points?))?", re.IGNORECASE)
_REFERENCE = re.compile(r"([A-Z])[ -]?0?([1-9][0-9]?)|0?([1-9][0-9]?)[ -]?([A-Z])", re.I)
_TOTAL = re.compile(r"(?:sous.)?tota(?:l|ux)\b.*", re.IGNORECASE)
_NOTHING = re.compile(r"[-–—/?]*")
_NO_WORD = re.compile(r"[-–—/0]*|passe?", re.IGNORECASE)
_DITTO = re.compile(r"-?[\"'“”«»″’〃]+-?|,,|id\.?|idem|dit?to", re.IGNORECASE)
_name_key = lru_cache(maxsize=16_384)(name_key)

Parts = dict[str, str]


def tables_in(data: bytes | str, headings: Headings, encoding: str | None) -> list[Table]:
    if len(data if isinstance(data, str) else check_type("data", data, bytes)) <= LARGEST_FILE:
        tables = read_tables(data, headings.count, (_MOST_ROWS, 100_000_000), Options(encoding))
        if all(len(table.lines) <= _MOST_ROWS for table in tables):
            return tables
    raise faults.SLIPS_TOO_LARGE(most=_MOST_ROWS, megabytes=LARGEST_FILE // 1_000_000)


def find_slips(data: bytes | str, encoding: str | None) -> Header:
    tables = tables_in(data, _HEADINGS, encoding)
    headers = list(filter(None, map(_HEADINGS.find, tables)))
    if headers and all(map(_missing, headers)):
        raise faults.SLIP_COLUMN_MISSING(line=headers[0].row.line, columns=_missing(headers[0]))
    headless = (table for table in tables if all(table is not x.table for x in headers))
    headers += [x for table in headless if (x := _in_usual_order(table, not headers))]
    filled = [x for x in headers if not _missing(x) and any(y != x.row for y in x.table.rows())]
    if len(filled) > 1:
        raise faults.SLIPS_OF_SEVERAL_GAMES(
            games=[x.table.name or n for n, x in enumerate(filled, 1)]
        )
    if not filled:
        raise faults.NO_SLIPS()
    return filled[0]


def has_slip_headings(data: bytes, encoding: str | None) -> bool:
    """Whether a file has the headings of slips and none for a draw, which a sheet has."""
    try:
        headings = [cell.lower() for cell in find_slips(data, encoding).row.cells]
    except ScrabbleError:
        return False
    return bool(headings) and not any(x.startswith(("tirage", "draw", "rack")) for x in headings)


def _missing(header: Header) -> list[str]:
    named = {*header.columns, *("player" for part in WHO if part in header.columns)}
    return [heading for part, heading in _NEEDED.items() if part not in named]


def _in_usual_order(table: Table, is_alone: bool) -> Header | None:
    """Take the columns from a number that starts a row. Among tables, it needs a reference."""
    for _, cells in islice(table.rows(), DEEPEST_HEADER):
        first = next(at for at, cell in enumerate(cells) if cell)
        is_whole = cells[first].isdecimal() and len(cells) >= first + len(_NEEDED)
        if is_whole and (is_alone or read_reference(cells[first + 3], Notation.FRENCH)):
            return Header(table, Row(0, []), {part: first + at for at, part in enumerate(_NEEDED)})
    return None


class SlipRow(NamedTuple):
    """One player's move. It has no solution if the row says that none was handed in."""

    line: int
    number: int
    name: str
    solution: Slip | None
    table: str = ""


def read_slips(
    data: bytes | str, moves: int, alphabet: Alphabet, encoding: str | None = None
) -> tuple[list[SlipRow], list[Finding]]:
    """Return the slips for a game of so many moves, and what is wrong with the other rows."""
    header = find_slips(data, encoding)
    (top, headings), used = header.row, header.columns.values()
    unused = [x for at, x in enumerate(headings) if x and at not in used and any(header.column(at))]
    findings = [remark(top, "syntax", SLIP_COLUMN_IGNORED(heading=x), "note") for x in unused]
    parts: dict[int, Parts] = {}
    for row in (row for row in header.table.rows() if row.cells != headings):
        own = parts_of(header, row)
        # A title may start with a figure too, but it is short, or has no word where slips do.
        is_slip = _NUMBER.fullmatch(own["move"]) and own["word"] and len(row.cells) > 3
        if not is_slip and (row.line < top or not (top or parts or own["reference"])):
            continue
        if not _is_aside(row, own):
            parts[row.line] = own
        elif parts:
            problem = faults.NOT_A_SLIP(text=" ".join(filter(None, row.cells)))
            findings.append(remark(row.line, "syntax", problem, "warning"))
    if len(games := dict.fromkeys(own["game"] for own in parts.values() if own.get("game"))) > 1:
        raise faults.SLIPS_OF_SEVERAL_GAMES(games=tuple(games))
    _fill_in(list(parts.values()))
    slips = []
    for line, own in parts.items():
        try:
            # A name or a move may have a row to itself, above its slips.
            if _has_solution(own) or (own["move"] and name_of(own)):
                slips.append(_row(line, own, moves, alphabet))
        except ScrabbleError as problem:
            findings.append(remark(line, "syntax", problem.with_traceback(None)))
    if not (slips or any(finding.severity == "error" for finding in findings)):
        raise faults.NO_SLIPS()
    return slips, findings


def parts_of(header: Header, row: Row) -> Parts:
    # A leading apostrophe is how a spreadsheet is told that a cell is no formula.
    own = {x: " ".join(y.split()).removeprefix("'") for x, y in header.parts(row).items()}
    for part, pattern in (("move", _NUMBER), ("table", _TABLE)):
        if number := pattern.fullmatch(own.get(part, "")):
            own[part] = str(int(number[1]))
    return own


def name_of(own: Parts) -> str:
    """Return a row's player. Their table stands in where no column has names."""
    names = [own[part] for part in ("player", "first_name") if part in own]
    return " ".join(names or [own["table"]]).strip()


def _is_aside(row: Row, own: Parts) -> bool:
    """Whether a row is a comment or a total. One with a move or a reference is never either."""
    filled, is_named = list(filter(None, row.cells)), any(own.get(part) for part in WHO)
    labels = [cell for cell in filled if _TOTAL.fullmatch(cell)]
    is_total = bool(labels) and not (labels == [own["word"]] and is_named)
    is_comment = len(filled) == 1 and not (own["word"] or is_named)
    is_placed = own["move"][:1].isdigit() or _REFERENCE.fullmatch(own["reference"])
    return filled[0].startswith("# ") or ((is_total or is_comment) and not is_placed)


def _row(line: int, own: Parts, moves: int, alphabet: Alphabet) -> SlipRow:
    if not _NUMBER.fullmatch(own["move"]) or not 1 <= int(own["move"]) <= moves:
        raise faults.BAD_SLIP_MOVE(text=own["move"], moves=moves)
    if not re.match(r"[^#\w]*\w", name := name_of(own)):
        raise faults.NO_SLIP_PLAYER()
    return SlipRow(line, int(own["move"]), name, _solution(own, alphabet), own.get("table", ""))


def _solution(own: Parts, alphabet: Alphabet) -> Slip | None:
    word, place, points = own["word"], own["reference"], own["score"]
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
    plain, at = word.rstrip("* "), "".join(reference.groups("")) if reference else None
    with suppress(ScrabbleError):
        if len(plain) <= _LONGEST_WORD and " " not in plain and read_solution(plain, alphabet):
            return Slip(plain, at, int(score[1]) if score else None)
    raise faults.BAD_SLIP_WORD(text=word)


def _fill_in(rows: list[Parts]) -> None:
    """Complete the rows. One that would then be a player's second slip for a move stays short."""
    for above, own in pairwise(rows):
        same = {part: above[part] for part, text in own.items() if _DITTO.fullmatch(text)}
        # IDEM is also a word, with a score of its own.
        if own["word"].isalpha() and (own | same)["score"] != above["score"]:
            same.pop("word", None)
        own |= same
    written = [dict(own) for own in rows]
    _fill_down(rows, ["move"])
    _fill_down(rows, who := [part for part in WHO if rows and part in rows[0]])
    _complete_names(rows, who)
    _fill_down([own for own in rows if own.get("first_name") and "player" in own], ["player"])
    slips = Counter(_key(own, ["move", *who]) for own in rows if _has_solution(own))
    for own, before in zip(rows, written, strict=True):
        if own != before and slips[_key(own, ["move", *who])] > 1:
            own |= {"move": ""} if not before["move"] else dict.fromkeys(who, "")


def _has_solution(own: Parts) -> bool:
    return bool(own["word"] or own["reference"] or own["score"])


def _key(own: Parts, parts: list[str]) -> frozenset[tuple[str, str]]:
    return frozenset((part, _name_key(own[part])) for part in parts if own[part])


def _fill_down(rows: list[Parts], parts: list[str]) -> None:
    """Repeat cells that stand once above their rows. Among repeated ones, a gap is a mistake."""
    if 2 * sum(any(own[part] for part in parts) for own in rows) <= len(rows):
        for above, own in pairwise(rows):
            own |= {} if any(own[part] for part in parts) else {x: above[x] for x in parts}


def _complete_names(rows: list[Parts], who: list[str]) -> None:
    """Give a row that has part of a name and table the one whole that fits, or else that above."""
    keys = [_key(own, who) for own in rows]
    firsts = dict(zip(reversed(keys), reversed(rows), strict=True))
    having = defaultdict(set)
    for key in firsts:
        for cell in key:
            having[cell].add(key)
    fuller = {key: set.intersection(*(having[x] for x in key)) - {key} for key in firsts if key}
    wholes = {key: [x for x in fuller[key] if not fuller[x]] for key in fuller}
    above = frozenset[tuple[str, str]]()
    for own, key in zip(rows, keys, strict=True):
        fits = wholes.get(key, [])
        above = fits[0] if len(fits) == 1 else above if above in fits else key
        if fits:
            own |= {part: firsts[above][part] if above != key else "" for part in who}
