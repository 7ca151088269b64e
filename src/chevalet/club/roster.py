"""The list of the players of an evening or a tournament."""

import re
from typing import Self

from attrs import frozen

from chevalet._base.faults import TWO_TABLES
from chevalet._base.tables import Header, Headings, Row
from chevalet.records.duplicate import faults
from chevalet.records.duplicate.slips import WHO, name_of, parts_of, tables_in

_ROSTER_HEADINGS = Headings(1, **WHO)
_RATED_HEADINGS = Headings(
    1,
    player=WHO["player"],
    first_name=WHO["first_name"],
    rating=r"cote|rating|elo > .*\b(cote|rating|elo)\b.*",
)
#: A total under the list, or a rule across it.
_NOBODY = re.compile(r"(?:total|totaux|moyenne|average)[\W\d]*|[-=_`*~]{3,}", re.IGNORECASE)
_RATING = re.compile(r"([0-9]{1,9})(?:[.,]0{1,2})?|([1-9])[ .,']([0-9]{3})")
_UNRATED = re.compile(r"[-–—/?]*|n\.? ?[/.]? ?[ca]\.?|non class\w+|unrated|none", re.IGNORECASE)


@frozen
class Roster:
    """Who plays. Build one with `parse`.

    Attributes:
        names: The players.
        tables: Their tables, if the list gives any.
        ratings: Their ratings, with None for the unrated, if they were asked for.
    """

    names: tuple[str, ...]
    tables: tuple[int, ...] | None = None
    ratings: tuple[int | None, ...] | None = None

    @classmethod
    def parse(cls, data: bytes | str, *, rated: bool = False, encoding: str | None = None) -> Self:
        """Read a table with a column of names. With no headings, each line is a name.

        With `rated`, it reads a column of ratings in place of one of tables.

        Raises:
            BadFileError: A row has no name or a faulty table or rating, or two tables fit.
        """
        headings = _RATED_HEADINGS if rated else _ROSTER_HEADINGS
        tables = [table for table in tables_in(data, headings, encoding) if any(table.rows())]
        headers = list(filter(None, map(headings.find, tables)))
        for header in (x for x in headers if x.columns.keys() == {"rating"}):
            raise faults.BAD_ROSTER(line=header.row.line)
        if len(headers) > 1:
            raise TWO_TABLES(first=headers[0].table.name, second=headers[1].table.name)
        if not (headers or len(tables) == 1):
            raise faults.BAD_ROSTER(line=1)
        header = headers[0] if headers else Header(tables[0], Row(0, []), {"player": 0})
        if not header.table.delimiter and len(header.row.cells) < 2:
            header = header._replace(table=header.table._replace(delimiter="\t"))
        names, numbers, ratings = [], [], []
        for row in (row for row in header.table.rows() if row.line > header.row.line):
            own = parts_of(header, row)
            if _NOBODY.fullmatch(own.get("player") or next(filter(None, row.cells), "")):
                continue
            is_plain = header.row.line or not any(row.cells[1:])
            if not (is_plain and name_of(own) and own.get("table", "1").isdecimal()):
                raise faults.BAD_ROSTER(line=row.line)
            names.append(name_of(own))
            numbers += [int(own["table"][:9])] if "table" in own else []
            ratings += [_rating(own.get("rating", ""), row.line)] if rated else []
        return cls(tuple(names), tuple(numbers) or None, tuple(ratings) or None)


def _rating(text: str, line: int) -> int | None:
    if match := _RATING.fullmatch(text):
        return int("".join(match.groups(""))) or None
    if _UNRATED.fullmatch(text):
        return None
    raise faults.BAD_RATING(line=line, text=text)
