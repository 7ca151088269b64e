"""Step 1: the players, the tiles and the rules that a record is checked by.

They are the caller's, else those that the record states, else those that it seems to follow.
"""

import heapq
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from attrs import evolve

from chevalet import presets
from chevalet._base.checks import check_number
from chevalet.classic.surface import BoardState, BoardSurface
from chevalet.core import FRENCH, Layout, Rules, ScrabbleError, TileSet, names
from chevalet.core.faults import UNKNOWN_LETTER
from chevalet.core.layout import STANDARD_LAYOUT, SUPER_LAYOUT
from chevalet.core.rack import as_rack
from chevalet.core.rules import BlockageRule, ClockRule
from chevalet.core.tiles import COMMON_SETS, ENGLISH, RARE_SETS, SPANISH, SUPER_ENGLISH
from chevalet.lexicon import Lexicon
from chevalet.lexicon.languages import language_of_list
from chevalet.records import faults
from chevalet.records.check.lines import Line, Outline
from chevalet.records.check.plays import Lines, as_written
from chevalet.records.gcg import Entry, Pragma, Record
from chevalet.records.gcg.pragmas import EVENT_PRAGMA, RULES_PRAGMA, read_rules
from chevalet.records.report import Finding
from chevalet.turns.state import new_state, new_tally

_CANDIDATES = tuple(dict.fromkeys([ENGLISH, *COMMON_SETS, *RARE_SETS]))
# One misplaced word can make every set miscount, but not lack a letter, so this weighs more.
_FOREIGN_LETTER = 3
#: With fewer plays, wrong scores say little of the tiles.
_FEWEST_PLAYS = 6
# WordSmog differs only in which words are valid.
_VARIANTS = ("", "classic", "classic_super", "wordsmog", "wordsmog_super")

Pragmas = Mapping[str | None, Pragma]


class Setup(NamedTuple):
    """What a record is checked by.

    Attributes:
        state: The game before its first line.
        lines: The record's lines, each given to a seat.
        pragmas: The last pragma of each name.
        last_line: The line of the last entry.
        is_inferred: Whether the rules are only those that the record seems to follow.
        is_declared: Whether the record states its own.
        unknown_at: The line that names tiles, a board or a variant that the library lacks, if any.
    """

    state: BoardState
    lines: Lines
    pragmas: Pragmas
    last_line: int
    is_inferred: bool
    is_declared: bool
    unknown_at: int | None
    findings: tuple[Finding, ...]


def infer(
    record: Record,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
    tile_set: TileSet | None = None,
) -> Setup:
    outline, pragmas = Outline(record), {pragma.name: pragma for pragma in record.pragmas}
    findings = outline.findings
    if not (record.entries or any(f"player{n}" in pragmas for n in (1, 2))):
        findings.append(Finding(1, "syntax", faults.NOTHING_RECORDED()))
    declared, settings = None, frozenset[str]()
    if pragma := pragmas.get(RULES_PRAGMA):
        try:
            declared, settings = read_rules(pragma.text)
        except ScrabbleError as error:
            findings.append(_bad_pragma(pragma.line, RULES_PRAGMA, error))
    stated = rules or declared
    if tile_set is None and stated is not None and (rules or "tile_set" in settings):
        tile_set = stated.tile_set
    layout = stated.layout if stated is not None and (rules or "layout" in settings) else None
    layout, tile_set, is_known, remarks = find_equipment(
        outline, pragmas, stated, layout, tile_set, lexicon
    )
    findings += remarks
    if not is_known or pragma_value(pragmas, "game-type").lower().startswith("wordsmog"):
        lexicon = None
    if lexicon is not None:
        lexicon, remarks_on_words = _suited(lexicon, pragmas, tile_set)
        findings += remarks_on_words
    surface = BoardSurface.new(rules_for(outline, stated, layout, tile_set))
    seats = len(outline.names)
    state = None
    if outline.start is not None:
        try:
            check_number("len(players)", len(outline.start.players), seats, seats)
            state = outline.start.state(surface.rules, outline.start.players, lexicon)
        except ScrabbleError as error:
            findings.append(_bad_pragma(outline.start_line, EVENT_PRAGMA, error))
    if state is None:
        state = new_state(surface, new_tally(surface, outline.names, outline.first), lexicon)
    unknown_at = None if is_known else remarks[-1].line
    return Setup(
        state,
        outline.lines,
        pragmas,
        outline.last_line,
        stated is None,
        declared is not None,
        unknown_at,
        tuple(findings),
    )


def _bad_pragma(line: int, name: str, error: ScrabbleError) -> Finding:
    return Finding(line, "syntax", faults.BAD_PRAGMA(name=name, detail=error))


def _suited(
    lexicon: Lexicon, pragmas: Pragmas, tile_set: TileSet
) -> tuple[Lexicon | None, list[Finding]]:
    """Return the caller's lexicon if it can judge the words, and any warning about it."""
    named = pragma_value(pragmas, "lexicon")
    line, language = pragmas["lexicon"].line if named else 1, names.language_of(tile_set, named)
    if not suits(lexicon, tile_set):
        problem = faults.LEXICON_UNSUITED(lexicon=lexicon.name, tiles=tile_set.name)
        return None, [Finding(line, "word", problem, "warning")]
    if language and language_of_list(lexicon) not in (None, language):
        problem = faults.RECORD_OTHER_LANGUAGE(language=language, lexicon=lexicon.name)
        return None, [Finding(line, "word", problem, "warning")]
    if named and named.casefold() != lexicon.name.casefold():
        problem = faults.RECORD_OTHER_LEXICON(named=named, used=lexicon.name)
        return lexicon, [Finding(line, "word", problem, "warning")]
    return lexicon, []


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
    return Finding(1, "syntax", faults.RECORD_UNKNOWN_TILES(), "warning")


def _likeliest_tile_set(
    outline: Outline, rules: Rules | None, layout: Layout, lexicon: Lexicon | None
) -> tuple[TileSet, bool]:
    """Return the tile set with the fewest faults, and whether it has any.

    Only the set that leads is ever taken further, so a clean English game is read once.
    """
    candidates = list(_CANDIDATES)
    if lexicon is not None:
        language = language_of_list(lexicon)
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


def _entries(lines: Lines, kind: str) -> list[Entry]:
    return [line.entry for line in lines if isinstance(line, Line) and line.entry.kind == kind]


def rules_for(outline: Outline, stated: Rules | None, layout: Layout, tile_set: TileSet) -> Rules:
    """Return the stated rules with this equipment, or else those that the lines show."""
    if stated is not None:
        is_equipped = stated.tile_set is tile_set and stated.layout is layout
        return stated if is_equipped else evolve(stated, layout=layout, tile_set=tile_set)
    counts = _entries(outline.lines, "count")
    deducts = any((entry.score or 0) < 0 or (entry.rack and not entry.score) for entry in counts)
    credits = any((entry.score or 0) > 0 or not (entry.rack or entry.score) for entry in counts)
    is_double = not deducts if credits else tile_set != FRENCH
    has_bonus = any((entry.score or 0) > 0 for entry in _entries(outline.lines, "challenge"))
    rules = _usual_rules(layout, tile_set, is_double, has_bonus)
    is_blocked = bool(counts) and ((counts[0].score or 0) < 0 or not credits)
    return _with_blockage(rules, outline.lines, len(outline.names)) if is_blocked else rules


@lru_cache(maxsize=32)
def _usual_rules(layout: Layout, tile_set: TileSet, is_double: bool, has_bonus: bool) -> Rules:
    """French games follow the FISF, and others the English rules, unless their lines differ."""
    rules = presets.FISF if tile_set == FRENCH else presets.NASPA
    return evolve(
        rules,
        layout=layout,
        tile_set=tile_set,
        going_out="double" if is_double else "transfer",
        challenge=presets.WESPA.challenge if has_bonus else rules.challenge,
        exchange_minimum=1 if tile_set == SPANISH else rules.exchange_minimum,
        clock=ClockRule(),
    )


def _with_blockage(rules: Rules, lines: Lines, seats: int) -> Rules:
    """Return rules under which the last turns with no play end the game, if they make a round."""
    run: list[str] = []
    for line in lines:
        if isinstance(line, Line) and line.is_turn:
            run = [] if line.entry.kind == "play" and line.stands else [*run, line.entry.kind]
    usual, limit = rules.blockage, rules.blockage.limit(seats)
    is_usual = len(run) >= limit and (usual.counts_exchanges or "exchange" not in run[-limit:])
    if is_usual or len(run) < seats:
        return rules
    return evolve(rules, blockage=BlockageRule(turns=len(run), counts_exchanges="exchange" in run))
