"""The rules that a record seems to follow, where it states none."""

from functools import lru_cache

from attrs import evolve

from chevalet import presets
from chevalet.core import FRENCH, Layout, Rules, TileSet
from chevalet.core.rules import BlockageRule, ClockRule
from chevalet.core.tiles import SPANISH
from chevalet.records.checking.lines import Line, Outline
from chevalet.records.checking.plays import Lines
from chevalet.records.record import Entry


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
