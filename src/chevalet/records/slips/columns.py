"""Finding the table of slips in a file, and which of its columns is which."""

from itertools import islice

from chevalet._base.squares import read_reference
from chevalet._base.tables import DEEPEST_HEADER, Header, Headings, Options, Row, Table, read_tables
from chevalet.core import Notation, ScrabbleError
from chevalet.records.slips import faults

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


def tables_in(data: bytes, headings: Headings, encoding: str | None) -> list[Table]:
    if len(data) <= LARGEST_FILE:
        tables = read_tables(data, headings.count, (_MOST_ROWS, 100_000_000), Options(encoding))
        if all(len(table.lines) <= _MOST_ROWS for table in tables):
            return tables
    raise faults.SLIPS_TOO_LARGE(most=_MOST_ROWS, megabytes=LARGEST_FILE // 1_000_000)


def find_slips(data: bytes, encoding: str | None) -> Header:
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
