"""Following known tiles through draws that were not seen, so that all that was seen still holds.

A draw has room for so many tiles, and a set holds so many of a letter. Each tile takes a random
route through the room that the others leave. Where that overfills something, its tiles are routed
again, and overfilling it is worse each time: negotiated congestion, as used to route circuits.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import pow
from random import Random
from typing import NamedTuple

from chevalet.turns.faults import NO_GAME_FITS

_GONE = -9
#: Most games need one round. Only the history of a faulty record uses them all.
_MOST_TRIES, _ROUNDS_A_TRY = 3, 3000
#: What the odds of a way are multiplied by for each tile too many that it would hold.
_SQUEEZE = 1e-4
#: The power by which they fall with each quarrel. At 8, crowded games take five times longer.
_GRUDGE = 16


class Seen(NamedTuple):
    """Tiles were seen to come out of a place."""

    place: int
    tiles: bytes


class Put(NamedTuple):
    """Tiles were seen to go into a place."""

    place: int
    tiles: bytes


class Moved(NamedTuple):
    """Tiles went unseen from one place to another. With no `number`, all did."""

    source: int
    target: int
    number: int | None = None


Step = Seen | Put | Moved


class _Room:
    """A limit on the known tiles: those that a step moves or leaves, or those of one letter.

    Attributes:
        among: How many tiles could have been in it, so that its share gives the odds.
        quarrels: The rounds that ended with too many in it.
    """

    __slots__ = ("among", "free", "quarrels", "size")

    def __init__(self, size: int, among: int) -> None:
        self.size = self.free = max(0, size)
        self.among, self.quarrels = max(1, among), 0

    def odds(self) -> float:
        if self.free > 0 or not self.size:
            return self.free / self.among
        return pow(_SQUEEZE, 1 - self.free) / pow(1 + self.quarrels, _GRUDGE) / self.among


class _Fork(NamedTuple):
    """A step, as the ways that it offers a tile.

    Attributes:
        leaving: The room among the tiles that leave `place` for `target`, by letter if seen.
        staying: The room among those that do not.
        unseen: For each letter seen, the room among those of it that are still out of sight.
    """

    place: int
    target: int
    leaving: Mapping[int | None, _Room]
    staying: _Room
    unseen: Mapping[int, _Room]

    def ways(self, place: int, code: int) -> list[tuple[int, list[_Room]]]:
        """Return each place that a tile may be in afterwards, and the room that it takes."""
        unseen = [self.unseen[code]] if code in self.unseen and place != _GONE else []
        if place != self.place:
            return [(place, unseen)]
        leaving = self.leaving.get(code) or self.leaving.get(None)
        return [(place, [self.staying, *unseen]), *([(self.target, [leaving])] if leaving else [])]


class _Tile:
    """A known tile, and the route that it has for now."""

    def __init__(self, code: int, start: int, forks: Sequence[_Fork]) -> None:
        self.code, self._start, self._forks = code, start, forks
        self.place = start
        self.rooms: list[_Room] = []

    def route(self, chance: Random) -> None:
        for room in self.rooms:
            room.free += 1
        self.place, self.rooms = self._random_route(chance)
        for room in self.rooms:
            room.free -= 1

    def _random_route(self, chance: Random) -> tuple[int, list[_Room]]:
        """Keep one route to each place, drawn by its odds, with the odds of all that lead there."""
        routes: dict[int, tuple[float, list[_Room]]] = {self._start: (1.0, [])}
        for fork in self._forks:
            if fork.place not in routes and self.code not in fork.unseen:
                continue
            total = sum(odds for odds, _ in routes.values())
            before, routes = routes, {}
            for place, (odds, taken) in before.items():
                for target, rooms in fork.ways(place, self.code):
                    own = odds / total
                    for room in rooms:
                        own *= room.odds()
                    if own:
                        others, kept = routes.get(target, (0.0, taken))
                        is_kept = chance.random() * (others + own) < others
                        routes[target] = others + own, kept if is_kept else taken + rooms
        if not routes:
            raise NO_GAME_FITS()
        (place,) = chance.choices(list(routes), [odds for odds, _ in routes.values()])
        return place, routes[place][1]


def final_places(
    steps: Sequence[Step], sizes: Mapping[int, int], hidden: bytes, chance: Random
) -> Iterator[tuple[int, int]]:
    """Yield the place and the code of each tile that was put out of sight, and is still there.

    `sizes` is the number of tiles in each place before the first step, and `hidden` all of them.
    """
    for _ in range(_MOST_TRIES):
        tiles = _known_tiles(steps, Counter(sizes), Counter(hidden))
        if _settle(tiles, chance):
            return ((tile.place, tile.code) for tile in tiles if tile.place != _GONE)
    raise NO_GAME_FITS()


def _settle(tiles: list[_Tile], chance: Random) -> bool:
    """Route the tiles until none is in another's way, and return whether that came about."""
    astray = tiles
    for _ in range(_ROUNDS_A_TRY):
        for tile in chance.sample(astray, len(astray)):
            tile.route(chance)
        overfilled = {room for tile in tiles for room in tile.rooms if room.free < 0}
        if not overfilled:
            return True
        for room in overfilled:
            room.quarrels += 1
        astray = [tile for tile in tiles if not overfilled.isdisjoint(tile.rooms)]
    return False


def _known_tiles(steps: Sequence[Step], sizes: Counter[int], hidden: Counter[int]) -> list[_Tile]:
    forks: list[_Fork] = []
    puts: list[tuple[Put, int]] = []
    for step in steps:
        size = sizes[step[0]]
        if isinstance(step, Put):
            puts.append((step, len(forks)))
            hidden.update(step.tiles)
            sizes[step.place] += len(step.tiles)
        elif isinstance(step, Moved):
            count = size if step.number is None else step.number
            leaving, staying = _Room(count, size), _Room(size - count, size)
            forks += [_Fork(step.source, step.target, {None: leaving}, staying, {})] * (count > 0)
            sizes[step.source] -= count
            sizes[step.target] += count
        else:
            seen = Counter(step.tiles)
            hidden.subtract(seen)
            sizes[step.place] -= len(step.tiles)
            letters: dict[int | None, _Room] = {code: _Room(seen[code], size) for code in seen}
            unseen = {code: _Room(hidden[code], hidden.total()) for code in seen}
            forks.append(_Fork(step.place, _GONE, letters, _Room(sizes[step.place], size), unseen))
    return [_Tile(code, put.place, forks[at:]) for put, at in puts for code in put.tiles]
