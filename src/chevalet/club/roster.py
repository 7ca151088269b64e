"""The list of an evening's players."""

from typing import Self

from attrs import frozen

from chevalet._base.faults import TWO_TABLES
from chevalet._base.tables import Header, Headings, Row
from chevalet.records.duplicate import faults
from chevalet.records.duplicate.slips import WHO, name_of, parts_of, tables_in

_ROSTER_HEADINGS = Headings(1, **WHO)


@frozen
class Roster:
    """Who plays. Build one with `parse`.

    Attributes:
        names: The players.
        tables: Their tables, if the list gives any.
    """

    names: tuple[str, ...]
    tables: tuple[int, ...] | None = None

    @classmethod
    def parse(cls, data: bytes | str, *, encoding: str | None = None) -> Self:
        """Read a table with a column of names. With no headings, each line is a name.

        Raises:
            BadFileError: A row has no name or a faulty table, or two tables fit.
        """
        tables = [
            table for table in tables_in(data, _ROSTER_HEADINGS, encoding) if any(table.rows())
        ]
        headers = list(filter(None, map(_ROSTER_HEADINGS.find, tables)))
        if len(headers) > 1:
            raise TWO_TABLES(first=headers[0].table.name, second=headers[1].table.name)
        if not (headers or len(tables) == 1):
            raise faults.BAD_ROSTER(line=1)
        header = headers[0] if headers else Header(tables[0], Row(0, []), {"player": 0})
        if not header.table.delimiter and len(header.row.cells) < 2:
            header = header._replace(table=header.table._replace(delimiter="\t"))
        names, numbers = [], []
        for row in (row for row in header.table.rows() if row.line > header.row.line):
            own = parts_of(header, row)
            is_plain = header.row.line or not any(row.cells[1:])
            if not (is_plain and name_of(own) and own.get("table", "1").isdecimal()):
                raise faults.BAD_ROSTER(line=row.line)
            names.append(name_of(own))
            numbers += [int(own["table"][:9])] if "table" in own else []
        return cls(tuple(names), tuple(numbers) or None)
