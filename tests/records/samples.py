"""Small records of our own, and short ways to check them."""

from pathlib import Path

from chevalet import records

HEADER = "#player1 a North\n#player2 b South\n#tile-distribution french\n"

#: A whole French game in which MUSLI, on line 21, is counted 20 for 24.
MISCOUNTED = (Path(__file__).parents[2] / "docs" / "examples" / "club-game.gcg").read_text("utf-8")

SOUND = (
    MISCOUNTED.replace("+20 305", "+24 309")
    .replace("+24 329", "+24 333")
    .replace("+28 357", "+28 361")
    .replace("+13 370", "+13 374")
    .replace("+4 374", "+4 378")
)

#: The same game up to the last play, on line 27. North has gone out on 374; South, on 379, holds H.
PLAYED_OUT = "".join(SOUND.splitlines(keepends=True)[:-2])


def check(text, **options):
    return records.validate(records.read(text), **options)


def faults(text, **options):
    """The line, category and code of each error."""
    return [(x.line, x.category, x.code) for x in check(text, **options).errors]


def remarks(text, **options):
    """The line, severity and code of each finding, but for the note that a short game gets."""
    return [(x.line, x.severity, x.code) for x in findings(text, **options)]


def findings(text, **options):
    return [x for x in check(text, **options).findings if x.code != "game-unfinished"]


def game(*lines):
    """A French record whose first event is on line 4."""
    return HEADER + "".join(f"{line}\n" for line in lines)


def edited(text, old, new):
    assert text.count(old) == 1
    return text.replace(old, new)
