"""Who plays a Duplicate game, and at which table."""

from collections import Counter
from collections.abc import Iterable

from chevalet._base.checks import check_items, check_number
from chevalet.duplicate import faults

HIGHEST_TABLE = 99_999


def table_numbers(tables: Iterable[int] | None, seats: int) -> tuple[int, ...]:
    """Return each seat's table: those given, which must differ, or else 1, 2, 3 and so on."""
    if tables is None:
        return tuple(range(1, seats + 1))
    numbers = tuple(
        check_number("table", x, 1, HIGHEST_TABLE) for x in check_items("tables", tables)
    )
    check_number("len(tables)", len(numbers), seats, seats)
    for table, count in Counter(numbers).most_common(1):
        if count > 1:
            raise faults.TABLE_TAKEN(table=table)
    return numbers
