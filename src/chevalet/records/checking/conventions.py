"""Which rules a record is checked by: the caller's, its own, or those that it seems to follow."""

import heapq
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from attrs import evolve

from chevalet import presets
from chevalet.classic.scoresheet import new_sheet
from chevalet.classic.sheet import Sheet
from chevalet.core.board import Board
from chevalet.core.errors import ScrabbleError
from chevalet.core.faults import UNKNOWN_LETTER
from chevalet.core.rack import as_rack
from chevalet.core.rules import ClockRule, Rules
from chevalet.core.tile_sets import ENGLISH, FRENCH, SPANISH, TILE_SETS
from chevalet.core.tiles import TileSet
from chevalet.lexicon import Lexicon
from chevalet.records import extensions, faults, names
from chevalet.records.checking.laying import Laid, fits, lay_and_mend, lay_as_written
from chevalet.records.checking.script import Script
from chevalet.records.report import Finding, Severity

_CANDIDATES = tuple(dict.fromkeys([ENGLISH, *TILE_SETS.values()]))
# One misplaced word can make every set miscount, but not lack a letter.
_FOREIGN_LETTER = 3


class Setting(NamedTuple):
    """What a record is played under, and how its plays lie there.

    Attributes:
        sheet: The game before its first line.
        plays: What came of each play.
        is_inferred: Whether the rules are only those that the record seems to follow.
        is_declared: Whether the record states its own.
    """

    sheet: Sheet
    plays: list[Laid]
    is_inferred: bool
    is_declared: bool


def set_up(
    script: Script, rules: Rules | None, lexicon: Lexicon | None, tile_set: TileSet | None
) -> Setting:
    """Settle the rules and lay the plays. What there is to say of that goes to the script."""
    declared, has_tiles = _declared_rules(script)
    stated = rules or declared
    if tile_set is None and stated is not None and (rules or has_tiles):
        tile_set = stated.tile_set
    stranger = _unknown_equipment(script, tile_set is not None, stated is not None)
    tile_set = tile_set or _tile_set_of_pragmas(script)
    plays = None
    if tile_set is None:
        tile_set, plays = _likeliest(script, stated, lexicon)
        _remark(script, 1, faults.TILE_SET_GUESSED(name=tile_set.name), "note")
    sheet = _start(script, _rules(script, stated, tile_set))
    tasks = script.tasks
    if plays is None or script.opening:
        plays = list(lay_as_written(tasks, sheet.board, sheet.tally.rules))
    if not all(map(fits, tasks, plays)):
        if stranger:
            tasks = [task._replace(gap=stranger) for task in tasks]
        plays = lay_and_mend(tasks, sheet.board, sheet.tally.rules)
    if lexicon is not None and _suits(script, lexicon, tile_set):
        sheet = sheet._replace(lexicon=lexicon)
    return Setting(sheet, plays, stated is None, declared is not None)


def _remark(script: Script, line: int, problem: ScrabbleError, severity: Severity) -> None:
    script.findings.append(Finding(line, "syntax", problem, severity))


def _value(script: Script, name: str) -> str:
    pragma = script.pragmas.get(name)
    return "" if pragma is None else pragma.text.partition("\n")[0]


def _declared_rules(script: Script) -> tuple[Rules | None, bool]:
    if (pragma := script.pragmas.get(extensions.RULES)) is not None:
        try:
            return extensions.read_rules(pragma.text)
        except ScrabbleError as error:
            _remark(script, pragma.line, faults.BAD_PRAGMA(name=pragma.name, detail=error), "error")
    return None, False


def _tile_set_of_pragmas(script: Script) -> TileSet | None:
    if name := _value(script, "tile-distribution"):
        return names.tile_set_named(name)
    return names.tile_set_of_lexicon(_value(script, "lexicon"))


def _unknown_equipment(script: Script, has_tiles: bool, has_rules: bool) -> int | None:
    """Warn of tiles, a board or a variant that the library lacks, and return the line of one."""
    tiles = _value(script, "tile-distribution")
    known = {
        "tile-distribution": has_tiles or not tiles or names.tile_set_named(tiles) is not None,
        "board-layout": has_rules or names.is_standard_board(_value(script, "board-layout")),
        "game-type": has_rules or names.is_classic_variant(_value(script, "game-type")),
    }
    line = None
    for name in (name for name, is_known in known.items() if not is_known):
        line = script.pragmas[name].line
        problem = faults.UNKNOWN_EQUIPMENT(name=name, value=_value(script, name))
        _remark(script, line, problem, "warning")
    return line


def _rules(script: Script, stated: Rules | None, tile_set: TileSet) -> Rules:
    if stated is not None:
        return stated if stated.tile_set is tile_set else evolve(stated, tile_set=tile_set)
    counts = [entry for entry in script.entries if entry.kind == "count"]
    deducts = any((entry.score or 0) < 0 or (entry.rack and not entry.score) for entry in counts)
    credits = any((entry.score or 0) > 0 or not (entry.rack or entry.score) for entry in counts)
    is_double = not deducts if credits else tile_set != FRENCH
    has_bonus = any(x.kind == "challenge" and (x.score or 0) > 0 for x in script.entries)
    return _customary(tile_set, is_double, has_bonus)


@lru_cache(maxsize=32)
def _customary(tile_set: TileSet, is_double: bool, has_bonus: bool) -> Rules:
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


def _start(script: Script, rules: Rules) -> Sheet:
    if script.opening is not None:
        try:
            return extensions.opened(script.opening, rules, len(script.names))
        except ScrabbleError as error:
            problem = faults.BAD_PRAGMA(name=extensions.EVENT, detail=error)
            _remark(script, script.opening_line, problem, "error")
    return new_sheet(rules, script.names, None, script.first, None)


def _likeliest(
    script: Script, stated: Rules | None, lexicon: Lexicon | None
) -> tuple[TileSet, list[Laid]]:
    """Return the tile set with the fewest faults, and the plays as they lie with it.

    Only the set that leads is ever taken further, so a clean English game is laid once.
    """
    candidates = list(_CANDIDATES)
    if lexicon is not None:
        candidates.sort(key=lambda tiles: tiles.alphabet.letters != lexicon.alphabet.letters)
    plays: list[list[Laid]] = [[] for _ in candidates]
    trials = [_faults(script, stated, x, laid) for x, laid in zip(candidates, plays, strict=True)]
    standings = [(0, rank) for rank in range(len(candidates))]
    while True:
        count, rank = standings[0]
        if (weight := next(trials[rank], None)) is None:
            return candidates[rank], plays[rank]
        heapq.heapreplace(standings, (count + weight, rank))


def _faults(
    script: Script, stated: Rules | None, tile_set: TileSet, plays: list[Laid]
) -> Iterator[int]:
    """Yield a weight for each line that a tile set does not suit, adding to `plays` on the way."""
    rules = _rules(script, stated, tile_set)
    board = Board(layout=rules.layout, tile_set=tile_set)
    for task, laid in zip(script.tasks, lay_as_written(script.tasks, board, rules), strict=True):
        plays.append(laid)
        if not fits(task, laid):
            is_foreign = laid.problem is not None and laid.problem.code == UNKNOWN_LETTER.code
            yield _FOREIGN_LETTER if is_foreign else 1
    for entry in script.entries:
        try:
            if entry.kind == "count":
                value = as_rack(entry.tiles, tile_set.alphabet).points(tile_set)
                if entry.score not in (value, 2 * value, -value):
                    yield 1
            elif "[" in entry.rack or not entry.rack.isascii():
                as_rack(entry.rack, tile_set.alphabet)
        except ScrabbleError:
            yield _FOREIGN_LETTER


def _suits(script: Script, lexicon: Lexicon, tile_set: TileSet) -> bool:
    """Say whether the caller's lexicon can judge the words, and if the record names another."""
    named = _value(script, "lexicon")
    line = script.pragmas["lexicon"].line if named else 1
    if lexicon.alphabet.letters != tile_set.alphabet.letters:
        problem = faults.LEXICON_UNSUITED(lexicon=lexicon.name, tiles=tile_set.name)
        script.findings.append(Finding(line, "word", problem, "warning"))
        return False
    if named and named.casefold() != lexicon.name.casefold():
        problem = faults.OTHER_LEXICON(named=named, used=lexicon.name)
        script.findings.append(Finding(line, "word", problem, "warning"))
    return True
