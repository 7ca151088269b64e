"""Finding the table of slips in a file, and what each of its rows says."""

from itertools import islice

from chevalet.core import ScrabbleError
from chevalet.core.headings import Header, Headings
from chevalet.core.tables import DEEPEST_HEADER, Row, Table, read_tables
from chevalet.records.sheets.rows import HEADINGS as SHEET_HEADINGS
from chevalet.records.slips import faults

LARGEST_FILE = 20_000_000
MOST_ROWS = 300_000

#: The columns that say who a player is.
WHO = {
    "player": (
        "joueur|joueuse|player",
        r"(nom d[eu] )?joueu\w*|noms?|(last ?|sur)?name",
        r"(nom|joueu|player|name).*",
    ),
    "first_name": ("prenoms?|first ?name",),
    "table": ("table", r"(no?|num\w*) (de )?table|table (no?|num\w*)", r".*\btable\b.*"),
}
_OWN = r"( (joue|annoncee?s?|reclames?|played|claimed|du joueur))?"
_NEAR = r"\b(?!.*\b(top|cum\w*|tot\w*|retenus?|corriges?|arbitre)\b).*"
_HEADINGS = Headings(
    3,
    move=(
        "coup|move",
        r"((no?|num\w*) (d[eu] )?)?(coups?|move|tour|turn)( no?)?",
        r"no?|num\w*",
        "(coup|move) .*",
    ),
    word=("mot|word", f"(mots?|word|solution){_OWN}", f"(mots?|word|solution){_NEAR}"),
    # Old Mac and DOS files garble the accent of Réf.
    reference=(
        "ref|reference",
        rf"(r.? ?f|ref\w*|pos\w*|(em)?place\w*|case|coord\w*){_OWN}",
        rf"(ref|pos)\w*{_NEAR}",
    ),
    score=(
        "score",
        f"((nb|nombre) (de )?)?(scores?|points?|pts){_OWN}",
        f"(scores?|points?|pts){_NEAR}",
    ),
    game=(r"((no?|num\w*) (de )?)?(partie|manche|game)( no?)?",),
    **WHO,
)
_NEEDED = {"move": "Coup", "player": "Joueur", "word": "Mot", "reference": "Réf.", "score": "Score"}


def tables_in(data: bytes, headings: Headings, encoding: str | None) -> list[Table]:
    too_large = faults.SLIPS_TOO_LARGE(most=MOST_ROWS, megabytes=LARGEST_FILE // 1_000_000)
    if len(data) > LARGEST_FILE:
        raise too_large
    tables = read_tables(
        data, headings.count, most_rows=MOST_ROWS, most_bytes=5 * LARGEST_FILE, encoding=encoding
    )
    if any(len(table.lines) > MOST_ROWS for table in tables):
        raise too_large
    return tables


def find_slips(data: bytes, encoding: str | None) -> Header:
    tables = tables_in(data, _HEADINGS, encoding)
    headers = list(filter(None, map(_HEADINGS.find, tables)))
    whole = [header for header in headers if not _missing(header)]
    if len(filled := [x for x in whole if len(list(islice(x.table.rows(), 2))) > 1]) > 1:
        raise faults.SLIPS_OF_SEVERAL_GAMES(games=[x.table.name for x in filled])
    if whole:
        return (filled or whole)[0]
    for header in headers:
        raise faults.SLIP_COLUMN_MISSING(line=header.row.line, columns=_missing(header))
    if len(plain := list(filter(None, map(_in_usual_order, tables)))) > 1:
        raise faults.SLIPS_OF_SEVERAL_GAMES(games=[x.table.name for x in plain])
    if not plain:
        raise faults.NO_SLIPS()
    return plain[0]


def has_slip_headings(data: bytes, encoding: str | None) -> bool:
    """Whether a file has the headings of slips and none for a draw, which a sheet has."""
    try:
        header = find_slips(data, encoding)
        as_sheet = SHEET_HEADINGS.find(header.table)
    except ScrabbleError:
        return False
    return header.row.line > 0 and not (as_sheet and "draw" in as_sheet.columns)


def _missing(header: Header) -> list[str]:
    named = {*header.columns, *("player" for part in WHO if part in header.columns)}
    return [heading for part, heading in _NEEDED.items() if part not in named]


def _in_usual_order(table: Table) -> Header | None:
    """Take the columns from the first number that starts a row."""
    for _, cells in islice(table.rows(), DEEPEST_HEADER):
        first = next(at for at, cell in enumerate(cells) if cell)
        if cells[first].isdecimal() and len(cells) >= first + len(_NEEDED):
            return Header(table, Row(0, []), {part: first + at for at, part in enumerate(_NEEDED)})
    return None
