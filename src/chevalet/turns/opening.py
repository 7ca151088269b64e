"""Seating the players, and the draw for who starts."""

from collections.abc import Iterable

from chevalet.core.alphabet import BLANK
from chevalet.core.bag import TileBag
from chevalet.core.checks import check_number, check_type
from chevalet.core.rules import Rules

# Only a tile set of nearly identical tiles could tie for this long.
_MOST_DRAWS = 100
_BLANK_RANKS = {"wins": 0, "as-a": 1, "redraw": None}


def seat_players(players: int | Iterable[str], most: int, fewest: int = 2) -> tuple[str, ...]:
    """Return a name for each seat, given the names or their number."""
    if isinstance(players, str) or not isinstance(players, Iterable):
        return tuple(
            f"Player {n + 1}" for n in range(check_number("players", players, fewest, most))
        )
    names = tuple(check_type("players", name, str) for name in players)
    check_number("len(players)", len(names), fewest, most)
    return names


def draw_for_first(bag: TileBag, seats: int, rules: Rules) -> tuple[int, TileBag]:
    """Return the seat that draws nearest to A, and the bag with the tiles put back.

    Players who tie draw again, as does one who draws something that is not a letter.
    """
    ranks = {code: code for code in range(len(rules.tile_set.counts))}
    ranking = {**ranks, 0: _BLANK_RANKS[rules.blank_in_draw]}
    contenders = list(range(seats))
    everything = bag.tiles
    for _ in range(_MOST_DRAWS):
        drawn = []
        for _ in contenders:
            rank = None
            while rank is None and len(bag):
                tile, bag = bag.draw(1)
                rank = ranking.get(tile._codes[0])
            drawn.append(BLANK if rank is None else rank)
        bag = TileBag(everything, bag._key, bag._counter)
        contenders = [seat for seat, x in zip(contenders, drawn, strict=True) if x == min(drawn)]
        if len(contenders) == 1:
            break
    return contenders[0], bag
