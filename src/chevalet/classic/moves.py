"""Every move open to a player, listed lazily."""

from collections.abc import Sequence
from itertools import combinations
from typing import overload

from attrs import frozen

from chevalet.core.moves import Exchange, Move, ScoredPlay
from chevalet.core.rack import Rack
from chevalet.movegen import Plays
from chevalet.turns.order import exchange_problems
from chevalet.turns.tally import Tally


@frozen
class LegalMoves(Sequence[ScoredPlay | Move]):
    """The plays, then the other moves. A play becomes an object only when it is read."""

    plays: Plays
    others: tuple[Move, ...]

    def __len__(self) -> int:
        return len(self.plays) + len(self.others)

    @overload
    def __getitem__(self, index: int) -> ScoredPlay | Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[ScoredPlay | Move]: ...
    def __getitem__(self, index: int | slice) -> ScoredPlay | Move | list[ScoredPlay | Move]:
        if isinstance(index, slice):
            return [self[at] for at in range(len(self))[index]]
        at = range(len(self))[index]
        return self.plays[at] if at < len(self.plays) else self.others[at - len(self.plays)]


def exchanges(tally: Tally, rack: Rack) -> list[Exchange]:
    """Return each distinct legal exchange: fewest tiles first, then in the order of the rack."""
    return [
        Exchange(Rack(bytes(codes), rack.alphabet))
        for count in range(1, len(rack) + 1)
        if not exchange_problems(tally, tally.turn, count)
        for codes in dict.fromkeys(combinations(rack._codes, count))
    ]
