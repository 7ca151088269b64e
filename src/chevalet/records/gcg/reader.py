"""Reading GCG: from lines of text to a record, right or wrong."""

import codecs
import re
from contextlib import suppress

from attrs import evolve

from chevalet._base.decoding import WINDOWS, decode, decode_as
from chevalet._base.errors import Fault
from chevalet._base.text import printable, split_lines
from chevalet.records import faults
from chevalet.records.gcg import Entry, Kind, Pragma, Record
from chevalet.records.gcg.pragmas import TAG, extract
from chevalet.records.report import Finding, Severity

LONGEST_LINE = 100_000
MOST_LINES = 20_000
MOST_ENTRIES = 1_000

ENCODING_PRAGMA = "character-encoding"
_DECLARED = re.compile(rb"#(?<![^\r\n]#)character-encoding[ \t]+([\w-]{1,40})")
_OWN_ENCODING = re.compile(rb"#player\d|#character-enc|(?m:^>)[^:<\n]{1,99}:|\A\W{0,9}\{")
_ONE_BYTE_ENCODINGS = ("iso8859-", "cp125", "mac-", "koi8-")
CONTROL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_GCG_LINE = re.compile(r"#player[0-9]|#character-encoding|>[^:]+:")
_PRAGMA = re.compile(r"#([^\s;,]*)([\s;,]?)\s*(.*)")
_NICKNAME = re.compile(r"(\S+(?=:\s)|[^:]+):[\s;,]*+(.*)")
_EVENT = re.compile(
    r"""
    (?: ([^\s;,]{1,99}+) [\s;,]++ )??                       # rack
    (?: ([0-9]{1,2}[A-Za-z]{1,2} | [A-Za-z]{1,2}[0-9]{1,2})  # reference
        [\s;,]++ ([^\s;,+-]{1,99}+)                         # word
      | ( -(?![0-9]{2})[^\s;,+]{0,99}+ | (?i:passe?)        # exchange, pass or withdrawal
        | \([^()]{0,99}+\) )                                # bonus, penalty or count
    )
    (?: [\s;,]++ ([+-]{0,2}[0-9]{1,9})                      # score
        (?: [\s;,]++ ([+-]?[0-9]{1,9}) )?                   # total
        (?: [\s;,]++ (.+) )?                                # comment
    )? [;,]*
    """,
    re.VERBOSE,
)
_FIGURES = re.compile(r"\s([+-][0-9]{1,9})\s+(-?[0-9]{1,9})$")
_MARKS: dict[str, Kind] = {
    "-": "pass",
    "-0": "pass",
    "pass": "pass",
    "passe": "pass",
    "--": "withdrawal",
    "(challenge)": "challenge",
    "(time)": "time",
}


def read_gcg(text: str) -> Record | None:
    """Return the record, or None if the text is not GCG. Only a text past the limits raises."""
    text = CONTROL.sub(lambda code: printable(code[0]), text)
    source = split_lines(text)
    if not any(_GCG_LINE.match(line.lstrip()) for line in source):
        return None
    if len(source) > MOST_LINES:
        raise faults.RECORD_TOO_LONG(most=MOST_LINES)
    reader = _Reader()
    for number, line in enumerate(source, start=1):
        if len(line) > LONGEST_LINE:
            raise faults.RECORD_LINE_TOO_LONG(line=number, most=LONGEST_LINE)
        reader.read(number, line.strip())
    record = reader.finish(tuple(source))
    return evolve(record, items=extract(record.items)) if TAG in text else record


def as_text(data: bytes, encoding: str | None) -> str | None:
    """Read GCG or JSON by GCG's rule: as UTF-8, else as declared, else as Latin-1. Or give None."""
    if b"\0" in data or not _OWN_ENCODING.search(data):
        return None
    with suppress(UnicodeDecodeError):
        return decode(data.decode())
    declared = _DECLARED.search(data)
    name = _codec(declared[1].decode()) if declared else ""
    # Files that say Latin-1 hold Windows' quotes and œ as often as not.
    stated = name if name.startswith(_ONE_BYTE_ENCODINGS) and name != "iso8859-1" else WINDOWS
    return decode_as(data, encoding or stated, is_guess=not (encoding or name))


def _codec(name: str) -> str:
    try:
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        return ""


class _Reader:
    """Takes a file's lines in order."""

    def __init__(self) -> None:
        self._items: list[Entry | Pragma] = []
        self._findings: list[Finding] = []
        self._nicknames: set[str] = set()
        self._running: Pragma | None = None
        self._run_on: list[str] = []

    def read(self, number: int, line: str) -> None:
        if line.startswith("#"):
            self._end_run()
            self._read_pragma(number, line)
        elif (entry := self._as_entry(number, line)) is not None:
            self._end_run()
            self._items.append(entry)
            self._nicknames.add(entry.nickname)
        elif self._running is not None:
            self._run_on.append(line)
        elif line.strip(";,"):
            self._running = Pragma(None, line, number)

    def finish(self, source: tuple[str, ...]) -> Record:
        self._end_run()
        entries = [item for item in self._items if isinstance(item, Entry)]
        if len(entries) > MOST_ENTRIES:
            raise faults.TOO_MANY_EVENTS(most=MOST_ENTRIES)
        has_totals = any(entry.total is not None for entry in entries)
        for item in self._items:
            if isinstance(item, Pragma):
                # A title above the game harms nothing, and a remark below it little.
                if item.name is None and entries and entries[0].line < item.line:
                    severity: Severity = "error" if item.line < entries[-1].line else "warning"
                    self._report(item.line, faults.STRAY_TEXT, item.text, severity)
            elif item.kind == "unreadable":
                self._report(item.line, faults.BAD_EVENT, item.comment)
            elif has_totals and item.comment and item.total is None:
                self._report(item.line, faults.BAD_TOTAL, item.comment)
        return Record(tuple(self._items), findings=tuple(self._findings), source=source)

    def _report(self, number: int, fault: Fault, text: str, severity: Severity = "error") -> None:
        self._findings.append(Finding(number, "syntax", fault(text=text), severity))

    def _read_pragma(self, number: int, line: str) -> None:
        match = _PRAGMA.fullmatch(line)
        assert match is not None
        name, separator, text = match.groups()
        if separator in (";", ","):
            text = text.replace(separator, " ").strip()
        if name != ENCODING_PRAGMA:
            self._running = Pragma(name, text, number)
            if name.startswith("player"):
                self._nicknames.update(text.split()[:1])
        elif not _codec(text):
            self._report(number, faults.UNKNOWN_ENCODING, text, "warning")

    def _end_run(self) -> None:
        if (pragma := self._running) is not None:
            if any(self._run_on):
                pragma = evolve(pragma, text="\n".join([pragma.text, *self._run_on]).rstrip())
            self._items.append(pragma)
            self._running, self._run_on = None, []

    def _as_entry(self, number: int, line: str) -> Entry | None:
        """Return the event on a line, even a damaged one, or None if the line is part of a note."""
        is_marked = line.startswith(">")
        named = _NICKNAME.fullmatch(line, is_marked)
        nickname, text = (named[1].strip(), named[2]) if named else ("", line[1:].strip())
        entry = read_entry(nickname, text, number) if named else None
        if is_marked and entry is not None:
            return entry
        if is_marked:
            first_word, rest = (*line[1:].split(maxsplit=1), "", "")[:2]
            if nickname not in self._nicknames and first_word.rstrip(";,.") in self._nicknames:
                # Only the colon is missing, so the line is still that player's.
                nickname, text = first_word.rstrip(";,."), rest
            if self._running is not None and nickname not in self._nicknames:
                return None
            return _unreadable(nickname, text, number)
        if entry is None or entry.total is None or nickname not in self._nicknames:
            return None
        self._report(number, faults.UNMARKED_EVENT, line)
        return entry


def read_entry(nickname: str, text: str, number: int) -> Entry | None:
    match = _EVENT.fullmatch(text)
    if match is None:
        return None
    rack, reference, tiles, mark, points, running, comment = match.groups("")
    score = _signed(points) if points else None
    total = int(running) if running else None
    kind: Kind = "play"
    if mark.lower() in _MARKS:
        kind = _MARKS[mark.lower()]
    elif mark:
        kind, tiles = ("exchange", mark[1:]) if mark[0] == "-" else ("count", mark[1:-1].strip())
    if kind in ("pass", "exchange", "withdrawal"):
        if score and total is None and points.isdigit():
            score, total = None, score
    elif score is None:
        return None
    return Entry(nickname, kind, rack, reference.upper(), tiles, score, total, comment, number)


def _signed(points: str) -> int:
    """Read a score. Some programs write a deduction as `+-8`."""
    size = int(points.lstrip("+-"))
    return -size if "-" in points else size


def _unreadable(nickname: str, text: str, number: int) -> Entry:
    """Keep the figures of a damaged line, if it has them, so that later totals can be checked."""
    figures = _FIGURES.search(" ".join(text.split()))
    score, total = map(int, figures.groups()) if figures else (None, None)
    return Entry(nickname, "unreadable", score=score, total=total, comment=text, line=number)
