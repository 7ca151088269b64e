"""Who meets whom in the next round, and who starts."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, groupby
from typing import Literal

from chevalet.club.classic.rounds import Pairing, Round
from chevalet.club.classic.standings import ClassicStanding

Method = Literal["swiss", "round-robin", "king-of-the-hill"]
#: Two players, or one and None for a bye.
Pair = tuple[str, str | None]


class Field:
    """The players who are still to be paired, and what they have done so far.

    Args:
        standings: Theirs, best first.
        seeds: The names of all the entrants, by seed.
        rounds: Those that have been paired.
    """

    def __init__(
        self, standings: Sequence[ClassicStanding], seeds: Sequence[str], rounds: Sequence[Round]
    ) -> None:
        self._ranked, self._points = (
            [x.name for x in standings],
            {x.name: x.points for x in standings},
        )
        self._seeds = {name: at for at, name in enumerate(seeds)}
        self._opening = rounds[0].pairings if rounds else ()
        self._meetings, self._starts = Counter[Pair](), Counter[str]()
        self._has_replied: dict[str, bool] = {}
        for pairing in (pairing for round_ in rounds for pairing in round_.pairings):
            self._meetings[pairing.first, pairing.second] += 1
            if pairing.second is not None:
                self._meetings[pairing.second, pairing.first] += 1
            if pairing.second is not None and pairing.has_starter:
                self._starts[pairing.first] += 1
                self._has_replied |= {pairing.first: False, pairing.second: True}

    def pairs(self, method: Method, swiss: str) -> list[Pair]:
        if not self._ranked:
            return []
        if method == "round-robin" and (pairs := self._round_robin()):
            return pairs
        # With an odd number, the bye goes to the lowest of those who have had fewest.
        lowest = min(self._ranked[::-1], key=lambda name: self._meetings[name, None])
        byes: list[Pair] = [(lowest, None)] * (len(self._ranked) % 2)
        playing = [name for name in self._ranked if (name, None) not in byes]
        if method == "king-of-the-hill":
            return [*zip(playing[::2], playing[1::2], strict=True), *byes]
        order = sorted(self._ranked, key=lambda name: (-self._points[name], self._seeds[name]))
        ideal = [*self._in_groups([x for x in order if (x, None) not in byes], swiss), *byes]
        return self._matching(order, ideal) if any(map(self._meetings.get, ideal)) else ideal

    def seated(self, pairs: Sequence[Pair], places: dict[str, int]) -> tuple[Pairing, ...]:
        """Give each game its starter and its table. The best placed players have the first."""
        games = [(first, second) for first, second in pairs if second is not None]
        games.sort(key=lambda game: min(places[name] for name in game))
        ordered = (sorted(game, key=self._claim_to_start) for game in games)
        byes = (Pairing(0, name, None) for name, other in pairs if other is None)
        return (*(Pairing(at, a, b) for at, (a, b) in enumerate(ordered, start=1)), *byes)

    def _claim_to_start(self, name: str) -> tuple[int, bool, int]:
        return self._starts[name], not self._has_replied.get(name), self._seeds[name]

    def _in_groups(self, order: list[str], swiss: str) -> Iterator[Pair]:
        """Pair each group of equal points as if nobody had met. An odd one goes down a group."""
        group: list[str] = []
        for _, names in groupby(order, self._points.get):
            group += names
            half = len(group) // 2
            lower = group[half : 2 * half]
            yield from zip(group, lower[::-1] if swiss == "fold" else lower, strict=False)
            group = group[2 * half :]

    def _round_robin(self) -> list[Pair]:
        """Return a round of the circle method that repeats nothing too soon, if there is one."""
        names = self._circle()
        fewest = min(self._meetings[_pair(*pair)] for pair in combinations(names, 2))
        for turn in range(len(names) - 1):
            circle = [names[0], *names[1 + turn :], *names[1 : 1 + turn]]
            pairs = [_pair(circle[at], circle[~at]) for at in range(len(names) // 2)]
            if all(self._meetings[pair] == fewest for pair in pairs):
                return pairs
        return []

    def _circle(self) -> list[str | None]:
        """Seat the players as in the first round, since a new rating or name changes the seeds."""
        opening = sorted(self._opening, key=lambda pairing: pairing.table)
        names = [*(x.first for x in opening), *(x.second for x in reversed(opening))]
        bye = [None] * (len(self._ranked) % 2)
        if Counter(names) == Counter([*self._ranked, *bye]):
            return names
        return [*sorted(self._ranked, key=self._seeds.__getitem__), *bye]

    def _matching(self, order: list[str], ideal: list[Pair]) -> list[Pair]:
        """Return the pairs with the fewest repeats; then the lowest bye; then the closest points;
        then those nearest to the ideal ones. Each aim outweighs all of those after it."""
        count, points = len(order), [round(2 * self._points[name]) for name in order]
        at = {name: place for place, name in enumerate(order)}
        wanted = list(range(count))
        for first, second in ((at[a], at[b]) for a, b in ideal if b is not None):
            wanted[first], wanted[second] = second, first
        a_point = 2 * count**3
        a_place = a_point * (count * (max(points) - min(points)) ** 2 + 1)
        a_repeat = a_place * (count + 1)
        above_last = {name: place for place, name in enumerate(reversed(self._ranked))}

        def cost(one: int, other: int) -> int:
            if other == count:
                return (
                    self._meetings[order[one], None] * a_repeat + above_last[order[one]] * a_place
                )
            repeats = self._meetings.get((order[one], order[other]), 0)
            astray = (wanted[one] - other) ** 2 + (wanted[other] - one) ** 2
            return repeats * a_repeat + (points[one] - points[other]) ** 2 * a_point + astray

        names = [*order, None]
        return [_pair(names[a], names[b]) for a, b in _cheapest_matching(count + count % 2, cost)]


def _pair(one: str | None, other: str | None) -> Pair:
    return (str(other), None) if one is None else (one, other)


def _cheapest_matching(count: int, cost: Callable[[int, int], int]) -> list[tuple[int, int]]:
    import rustworkx  # Slow to import, and most programs pair nothing.

    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    edges = [(one, other, cost(one, other)) for one, other in combinations(range(count), 2)]
    highest = max(edge[2] for edge in edges) + 1
    graph.extend_from_weighted_edge_list(edges)
    matching = rustworkx.max_weight_matching(graph, True, lambda cost: highest - cost)
    return sorted((min(pair), max(pair)) for pair in matching)
