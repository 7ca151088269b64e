"""A GCG record as it was written, right or wrong. It belongs to no tile set yet."""

from typing import Literal

from attrs import field, frozen

from chevalet.records.report import Finding

Kind = Literal["play", "pass", "exchange", "withdrawal", "challenge", "time", "count", "unreadable"]

#: The kinds of entry that use up a turn.
TURNS = ("play", "pass", "exchange")


@frozen
class Entry:
    """An event line, such as `>north: EJORSTU 8D JOUER +40 40`. Its place is not compared.

    Attributes:
        nickname: Whose line it is.
        kind: What happened. A `count` is a rack added or deducted at the end.
        rack: The tiles known to be held; empty if none is.
        reference: Where a play starts, in GCG notation.
        tiles: The word played, the tiles exchanged or their number, or the rack counted.
        score: The points announced, if any.
        total: The running total announced, if any.
        comment: Any text after the figures; all the text, if the entry is `unreadable`.
        line: Its line in the file, from 1.
    """

    nickname: str
    kind: Kind
    rack: str = ""
    reference: str = ""
    tiles: str = ""
    score: int | None = None
    total: int | None = None
    comment: str = ""
    line: int = field(default=0, eq=False)


@frozen
class Pragma:
    """A line such as `#note well played`, with the bare lines that it runs on over.

    Attributes:
        name: The word after `#`, or None for text that follows no pragma.
        text: The rest.
        line: Its first line in the file, from 1. It is not compared.
    """

    name: str | None
    text: str = ""
    line: int = field(default=0, eq=False)


@frozen(repr=False)
class Record:
    """A classic game as a GCG file tells it. Get one from `read`, and check it with `validate`.

    Two records are equal when they say the same things in the same order, whatever their
    spacing and encoding.

    Attributes:
        items: The entries and the pragmas, in order.
        findings: The faults of syntax met while reading.
        source: The text of each line, to quote beside a finding.
        is_readable: Whether the data was a record at all. If not, `findings` says why.
    """

    items: tuple[Entry | Pragma, ...] = ()
    findings: tuple[Finding, ...] = field(default=(), eq=False, kw_only=True)
    source: tuple[str, ...] = field(default=(), eq=False, kw_only=True)
    is_readable: bool = field(default=True, kw_only=True)

    @property
    def entries(self) -> tuple[Entry, ...]:
        """The event lines."""
        return tuple([item for item in self.items if isinstance(item, Entry)])

    @property
    def pragmas(self) -> tuple[Pragma, ...]:
        """The other lines: players, notes, and pragmas known or not."""
        return tuple([item for item in self.items if isinstance(item, Pragma)])

    def __repr__(self) -> str:
        return f"<Record of {len(self.entries)} entries>"
