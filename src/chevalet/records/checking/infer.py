"""Step 1: the players, the tiles and the rules that a record is checked by.

They are the caller's, else those that the record states, else those that it seems to follow.
"""

import heapq
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from attrs import evolve

from chevalet import presets
from chevalet.classic.surface import BoardState, BoardSurface
from chevalet.core import ScrabbleError, TileSet
from chevalet.core.checks import check_number
from chevalet.core.faults import UNKNOWN_LETTER
from chevalet.core.rack import as_rack
from chevalet.core.rules import BlockageRule, ClockRule, Rules
from chevalet.core.tile_sets import ENGLISH, FRENCH, SPANISH, TILE_SETS
from chevalet.lexicon import Lexicon
from chevalet.records import extensions, faults, names
from chevalet.records.checking.lines import Line, Outline
from chevalet.records.checking.plays import Lines, as_written
from chevalet.records.record import Entry, Pragma, Record
from chevalet.records.report import Finding
from chevalet.turns.state import new_state, new_tally

_CANDIDATES = tuple(dict.fromkeys([ENGLISH, *TILE_SETS.values()]))
# One misplaced word can make every set miscount, but not lack a letter, so this weighs more.
_FOREIGN_LETTER = 3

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
    declared, has_tiles = None, False
    if pragma := pragmas.get(extensions.RULES):
        try:
            declared, has_tiles = extensions.read_rules(pragma.text)
        except ScrabbleError as error:
            findings.append(_bad_pragma(pragma.line, extensions.RULES, error))
    stated = rules or declared
    if tile_set is None and stated is not None and (rules or has_tiles):
        tile_set = stated.tile_set
    unknown = list(_unknown_equipment(pragmas, tile_set is not None, stated is not None))
    findings += unknown
    if (tile_set := tile_set or _named_tile_set(pragmas)) is None:
        tile_set = _likeliest_tile_set(outline, stated, lexicon)
        findings.append(Finding(1, "syntax", faults.TILE_SET_GUESSED(name=tile_set.name), "note"))
    if lexicon is not None:
        findings += _lexicon_findings(pragmas, lexicon, tile_set)
        lexicon = lexicon if _suits(lexicon, tile_set) else None
    surface, seats = BoardSurface.new(_rules(outline, stated, tile_set)), len(outline.names)
    state = None
    if outline.start is not None:
        try:
            check_number("len(players)", len(outline.start.players), seats, seats)
            state = outline.start.state(surface.rules, outline.start.players, lexicon)
        except ScrabbleError as error:
            findings.append(_bad_pragma(outline.start_line, extensions.EVENT, error))
    if state is None:
        state = new_state(surface, new_tally(surface, seats, outline.first), outline.names, lexicon)
    unknown_at = unknown[-1].line if unknown else None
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


def _value(pragmas: Pragmas, name: str) -> str:
    return pragmas[name].text.partition("\n")[0] if name in pragmas else ""


def _named_tile_set(pragmas: Pragmas) -> TileSet | None:
    if name := _value(pragmas, "tile-distribution"):
        return names.tile_set_named(name)
    return names.tile_set_of_lexicon(_value(pragmas, "lexicon"))


def _unknown_equipment(pragmas: Pragmas, has_tiles: bool, has_rules: bool) -> Iterator[Finding]:
    tiles = _value(pragmas, "tile-distribution")
    known = {
        "tile-distribution": has_tiles or not tiles or names.tile_set_named(tiles) is not None,
        "board-layout": has_rules or names.is_standard_board(_value(pragmas, "board-layout")),
        "game-type": has_rules or names.is_classic_variant(_value(pragmas, "game-type")),
    }
    for name in (name for name, is_known in known.items() if not is_known):
        problem = faults.UNKNOWN_EQUIPMENT(name=name, value=_value(pragmas, name))
        yield Finding(pragmas[name].line, "syntax", problem, "warning")


def _entries(lines: Lines, kind: str) -> list[Entry]:
    return [line.entry for line in lines if isinstance(line, Line) and line.entry.kind == kind]


def _rules(outline: Outline, stated: Rules | None, tile_set: TileSet) -> Rules:
    if stated is not None:
        return stated if stated.tile_set is tile_set else evolve(stated, tile_set=tile_set)
    counts = _entries(outline.lines, "count")
    deducts = any((entry.score or 0) < 0 or (entry.rack and not entry.score) for entry in counts)
    credits = any((entry.score or 0) > 0 or not (entry.rack or entry.score) for entry in counts)
    is_double = not deducts if credits else tile_set != FRENCH
    has_bonus = any((entry.score or 0) > 0 for entry in _entries(outline.lines, "challenge"))
    rules = _usual_rules(tile_set, is_double, has_bonus)
    is_blocked = bool(counts) and ((counts[0].score or 0) < 0 or not credits)
    return _with_blockage(rules, outline.lines, len(outline.names)) if is_blocked else rules


@lru_cache(maxsize=32)
def _usual_rules(tile_set: TileSet, is_double: bool, has_bonus: bool) -> Rules:
    """French games follow the FISF, and others the English rules, unless their lines differ."""
    rules = presets.FISF if tile_set == FRENCH else presets.NASPA
    return evolve(
        rules,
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


def _likeliest_tile_set(outline: Outline, stated: Rules | None, lexicon: Lexicon | None) -> TileSet:
    """Return the tile set with the fewest faults.

    Only the set that leads is ever taken further, so a clean English game is read once.
    """
    candidates = sorted(_CANDIDATES, key=lambda x: lexicon is not None and not _suits(lexicon, x))
    trials = [_misfits(outline, stated, tile_set) for tile_set in candidates]
    standings = [(0, rank) for rank in range(len(candidates))]
    while True:
        count, rank = standings[0]
        if (weight := next(trials[rank], None)) is None:
            return candidates[rank]
        heapq.heapreplace(standings, (count + weight, rank))


def _misfits(outline: Outline, stated: Rules | None, tile_set: TileSet) -> Iterator[int]:
    """Yield a weight for each line that a tile set does not suit."""
    rules = _rules(outline, stated, tile_set)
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


def _suits(lexicon: Lexicon, tile_set: TileSet) -> bool:
    return lexicon.alphabet.letters == tile_set.alphabet.letters


def _lexicon_findings(pragmas: Pragmas, lexicon: Lexicon, tile_set: TileSet) -> Iterator[Finding]:
    """Warn if the caller's lexicon cannot judge the words, or if the record names another."""
    named = _value(pragmas, "lexicon")
    line = pragmas["lexicon"].line if named else 1
    if not _suits(lexicon, tile_set):
        problem = faults.LEXICON_UNSUITED(lexicon=lexicon.name, tiles=tile_set.name)
        yield Finding(line, "word", problem, "warning")
    elif named and named.casefold() != lexicon.name.casefold():
        yield Finding(line, "word", faults.OTHER_LEXICON(named=named, used=lexicon.name), "warning")
