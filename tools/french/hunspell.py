"""Read as much of a Hunspell dictionary as it takes to list the forms of its entries."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import attrs

NEEDS_AFFIX = "()"


@attrs.frozen
class Entry:
    """A line of the `.dic` file: `stem/flags tags`."""

    stem: str
    flags: frozenset[str]
    tags: frozenset[str]


@attrs.frozen
class Suffix:
    """An `SFX` line of the `.aff` file."""

    strip: str
    add: str
    condition: re.Pattern[str]
    tags: frozenset[str]


def read_entries(path: Path) -> Iterator[Entry]:
    """List the entries of a `.dic` file whose flags are two characters each."""
    _count, *lines = path.read_text(encoding="utf-8").splitlines()
    for line in lines:
        head, *tags = line.split()
        stem, _, flags = head.partition("/")
        yield Entry(stem, frozenset(re.findall("..", flags)), frozenset(tags))


def read_suffixes(path: Path) -> dict[str, list[Suffix]]:
    """Group the suffix rules of an `.aff` file by their flag."""
    suffixes = defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines():
        match line.split():
            case ["SFX", flag, strip, add, condition, *tags]:
                add = add.partition("/")[0]
                suffixes[flag].append(
                    Suffix(
                        strip="" if strip == "0" else strip,
                        add="" if add == "0" else add,
                        condition=re.compile(f"{condition}$"),
                        tags=frozenset(tags),
                    )
                )
    return dict(suffixes)


def inflect(entry: Entry, suffixes: dict[str, list[Suffix]]) -> Iterator[str]:
    """List the stem, if it stands alone, and what each suffix rule makes of it."""
    if NEEDS_AFFIX not in entry.flags:
        yield entry.stem
    for flag in entry.flags:
        for suffix in suffixes.get(flag, ()):
            if entry.stem.endswith(suffix.strip) and suffix.condition.search(entry.stem):
                yield entry.stem.removesuffix(suffix.strip) + suffix.add
