"""The board and the tiles of a record: those that it names, else those that fit it best."""

import heapq
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from chevalet.classic.surface import BoardSurface
from chevalet.core import Layout, Rules, ScrabbleError, TileSet, names
from chevalet.core.faults import UNKNOWN_LETTER
from chevalet.core.layout import STANDARD_LAYOUT, SUPER_LAYOUT
from chevalet.core.rack import as_rack
from chevalet.core.tiles import COMMON_SETS, ENGLISH, RARE_SETS, SUPER_ENGLISH
from chevalet.lexicon import Lexicon
from chevalet.records import faults
from chevalet.records.checking.conventions import rules_for
from chevalet.records.checking.lines import Line, Outline
from chevalet.records.checking.plays import as_written
from chevalet.records.record import Pragma
from chevalet.records.report import Finding

_CANDIDATES = tuple(dict.fromkeys([ENGLISH, *COMMON_SETS, *RARE_SETS]))
# One misplaced word can make every set miscount, but not lack a letter, so this weighs more.
_FOREIGN_LETTER = 3
#: With fewer plays, wrong scores say little of the tiles.
_FEWEST_PLAYS = 6
# WordSmog differs only in which words are valid.
_VARIANTS = ("", "classic", "classic_super", "wordsmog", "wordsmog_super")

Pragmas = Mapping[str | None, Pragma]


class Equipment(NamedTuple):
    """What a record is played with. If `is_known` is false, these only stand in for it."""

    layout: Layout
    tile_set: TileSet
    is_known: bool
    findings: list[Finding]


def pragma_value(pragmas: Pragmas, name: str) -> str:
    return pragmas[name].text.partition("\n")[0] if name in pragmas else ""


def suits(lexicon: Lexicon, tile_set: TileSet) -> bool:
    return lexicon.alphabet.letters == tile_set.alphabet.letters


def find_equipment(
    outline: Outline,
    pragmas: Pragmas,
    rules: Rules | None,
    layout: Layout | None,
    tile_set: TileSet | None,
    lexicon: Lexicon | None,
) -> Equipment:
    """Return the layout and the tile set given, or else the record's own."""
    variant, unknown = pragma_value(pragmas, "game-type").lower(), []
    if rules is None and variant not in _VARIANTS:
        unknown.append("game-type")
    if layout is None and (board := pragma_value(pragmas, "board-layout")):
        layout = names.layout_named(board)
        unknown += ["board-layout"] * (layout is None)
    layout = layout or (SUPER_LAYOUT if variant.endswith("_super") else STANDARD_LAYOUT)
    if tile_set is None and (tiles := pragma_value(pragmas, "tile-distribution")):
        tile_set = names.tile_set_named(tiles)
        unknown += ["tile-distribution"] * (tile_set is None)
    findings = [_unknown(pragmas, name) for name in unknown]
    is_named, notes = tile_set is not None, []
    tile_set = tile_set or names.tile_set_of_lexicon(pragma_value(pragmas, "lexicon"))
    if tile_set is None:
        tile_set, has_misfits = _likeliest_tile_set(outline, rules, layout, lexicon)
        notes = [Finding(1, "syntax", faults.TILE_SET_GUESSED(name=tile_set.name), "note")]
        if has_misfits and _needs_other_tiles(outline, rules, layout, tile_set):
            findings = findings or [_unknown_tiles(pragmas)]
    if layout is SUPER_LAYOUT and not is_named:
        # Each language has a larger set for that board, and only the English one is shipped.
        findings = findings or [_unknown_tiles(pragmas)] * (tile_set is not ENGLISH)
        tile_set = SUPER_ENGLISH if tile_set is ENGLISH else tile_set
    return Equipment(layout, tile_set, not findings, findings or notes)


def _unknown(pragmas: Pragmas, name: str) -> Finding:
    problem = faults.UNKNOWN_EQUIPMENT(name=name, value=pragma_value(pragmas, name))
    return Finding(pragmas[name].line, "syntax", problem, "warning")


def _unknown_tiles(pragmas: Pragmas) -> Finding:
    if pragma_value(pragmas, "lexicon"):
        return _unknown(pragmas, "lexicon")
    return Finding(1, "syntax", faults.UNKNOWN_TILES(), "warning")


def _likeliest_tile_set(
    outline: Outline, rules: Rules | None, layout: Layout, lexicon: Lexicon | None
) -> tuple[TileSet, bool]:
    """Return the tile set with the fewest faults, and whether it has any.

    Only the set that leads is ever taken further, so a clean English game is read once.
    """
    candidates = list(_CANDIDATES)
    if lexicon is not None:
        language = lexicon._language
        candidates.sort(key=lambda x: (not suits(lexicon, x), x.name != language))
    trials = [_misfits(outline, rules, layout, tile_set) for tile_set in candidates]
    standings = [(0, rank) for rank in range(len(candidates))]
    while True:
        count, rank = standings[0]
        if (weight := next(trials[rank], None)) is None:
            return candidates[rank], count > 0
        heapq.heapreplace(standings, (count + weight, rank))


def _misfits(
    outline: Outline, stated: Rules | None, layout: Layout, tile_set: TileSet
) -> Iterator[int]:
    """Yield a weight for each line that a tile set does not suit."""
    if tile_set in RARE_SETS and not _rack_letters(outline).intersection(tile_set.alphabet.letters):
        # Among many sets, one would explain a single wrong score by chance.
        yield 1
    rules = rules_for(outline, stated, layout, tile_set)
    for line, written in as_written(outline.lines, BoardSurface.new(rules).board, rules):
        if not written.fits(line):
            is_foreign = written.problem is not None and written.problem.code == UNKNOWN_LETTER.code
            yield _FOREIGN_LETTER if is_foreign else 1
    for entry in (line.entry for line in outline.lines if isinstance(line, Line)):
        try:
            if entry.kind == "count":
                value = as_rack(entry.tiles, tile_set.alphabet).points(tile_set)
                if entry.score not in (value, 2 * value, -value):
                    yield 1
            elif "[" in entry.rack or not entry.rack.isascii():
                as_rack(entry.rack, tile_set.alphabet)
        except ScrabbleError:
            yield _FOREIGN_LETTER


def _rack_letters(outline: Outline) -> set[str]:
    """Return the letters on the racks other than A to Z. A rack has no accent but a tile's own."""
    racks = "".join(line.entry.rack for line in outline.lines if isinstance(line, Line))
    return {letter for letter in racks.upper() if letter.isalpha() and not letter.isascii()}


def _needs_other_tiles(
    outline: Outline, stated: Rules | None, layout: Layout, tile_set: TileSet
) -> bool:
    """Whether even the best set lacks a letter of the racks, or miscounts most legal plays."""
    if _rack_letters(outline).difference(*tile_set.alphabet.letters):
        return True
    rules = rules_for(outline, stated, layout, tile_set)
    plays = as_written(outline.lines, BoardSurface.new(rules).board, rules)
    fits = [written.fits(line) for line, written in plays if written.problem is None]
    return len(fits) >= _FEWEST_PLAYS and 2 * sum(fits) < len(fits)
