"""Which formulas a sheet may have been played by."""

import re
from collections import Counter
from collections.abc import Sequence

from attrs import evolve

from chevalet._base.checks import check_optional
from chevalet.core import STANDARD_RULES, Rules, ScrabbleError, TileSet
from chevalet.duplicate.draws import Draw
from chevalet.duplicate.formula import FORMULAS, Formula
from chevalet.records.sheets.move import SheetMove


def likely_formulas(
    moves: Sequence[SheetMove], title: str, rules: Formula | Rules | None, tile_set: TileSet | None
) -> dict[Formula, str | None]:
    """Return the formulas to try, likeliest first, each with its name unless the caller gave it."""
    named: dict[Formula, str | None]
    check_optional("tile_set", tile_set, TileSet)
    if isinstance(rules, Formula):
        named = {rules: None}
    elif rules is not None:
        named = {Formula(rules): None, Formula(rules, joker=True): "joker"}
    else:
        size = _usual_draw_size(moves, tile_set or STANDARD_RULES.tile_set)
        names = [name for name, formula in FORMULAS.items() if formula.rules.rack_size == size]
        # 7 et 8 with no play of eight tiles looks like 7 sur 8, and only the title can tell.
        title = re.sub(r"\W+", "-", title.lower())
        names.sort(key=lambda name: name.removesuffix("-joker") not in f"{title}-joker-normal")
        named = {FORMULAS[name]: name for name in names or ("normal", "joker")}
    if tile_set is None:
        return named
    return {evolve(x, rules=evolve(x.rules, tile_set=tile_set)): name for x, name in named.items()}


def _usual_draw_size(moves: Sequence[SheetMove], tile_set: TileSet) -> int:
    sizes: Counter[int] = Counter()
    for move in moves:
        try:
            sizes[len(Draw.parse(move.draw, tile_set=tile_set).tiles)] += 1
        except ScrabbleError:
            continue
    return max(sorted(sizes), key=sizes.__getitem__, default=0)
