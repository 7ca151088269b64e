"""The variants of Duplicate, as data."""

from collections.abc import Mapping
from types import MappingProxyType

from attrs import evolve, field, frozen

from chevalet._base.checks import check_choice, check_type, number, of_type
from chevalet.core import MOST_POINTS, STANDARD_RULES, Rules

_COUNT = number(0, MOST_POINTS)


@frozen
class Formula:
    """The settings of a Duplicate game. `Formula()` is the normal one; `FORMULAS` has the others.

    Attributes:
        rules: The tiles, the board, the size of a draw, the most tiles playable and the bonus.
            Their other settings belong to the classic game, and are ignored.
        joker: Whether every draw holds a blank, which its real tile replaces once played.
        free_warnings: How many warnings a player gets before each costs a penalty.
        penalty: What a wrong place, or one warning too many, costs.
        solo_bonus: The reward for scoring more than every other player.
        solo_players: The fewest players with which that reward is given.
    """

    rules: Rules = field(default=STANDARD_RULES, validator=of_type(Rules))
    joker: bool = field(default=False, validator=of_type(bool), kw_only=True)
    free_warnings: int = field(default=3, validator=_COUNT, kw_only=True)
    penalty: int = field(default=5, validator=_COUNT, kw_only=True)
    solo_bonus: int = field(default=10, validator=_COUNT, kw_only=True)
    solo_players: int = field(default=16, validator=_COUNT, kw_only=True)


_SPECIAL = Formula(free_warnings=5)
_LONG_DRAWS = {
    "7-sur-8": Rules(rack_size=8, play_limit=7),
    "7-et-8": Rules(rack_size=8, bingo_bonus={7: 50, 8: 75}),
    "7-8-9": Rules(rack_size=9, bingo_bonus={7: 50, 8: 75, 9: 100}),
}

FORMULAS: Mapping[str, Formula] = MappingProxyType(
    {"normal": Formula(), "joker": evolve(_SPECIAL, joker=True)}
    | {
        name + suffix: evolve(_SPECIAL, rules=rules, joker=bool(suffix))
        for name, rules in _LONG_DRAWS.items()
        for suffix in ("", "-joker")
    }
)
"""The official formulas by name: `normal`, `joker`, `7-sur-8`, `7-et-8` and `7-8-9`, and the last
three followed by `-joker`."""


def as_formula(formula: Formula | Rules | str) -> Formula:
    """Accept a formula as itself, by its name or as the rules that it is played by."""
    if isinstance(formula, str):
        check_choice("formula", formula, tuple(FORMULAS))
        return FORMULAS[formula]
    if isinstance(formula, Rules):
        return Formula(formula)
    return check_type("formula", formula, Formula)
