"""The lists of plays and of moves that a game returns."""

from collections.abc import Sequence
from itertools import combinations
from typing import overload

from attrs import frozen

from chevalet.core import Exchange, Move, Play, Rack, ScoredPlay


class PlayList(tuple[ScoredPlay, ...]):
    """Legal plays, best first: a tuple that also offers what `Plays` does."""

    __slots__ = ()

    @property
    def scores(self) -> tuple[int, ...]:
        """The score of each play, in order."""
        return tuple(play.score for play in self)

    def __contains__(self, play: object) -> bool:
        if type(play) is Play:
            # A card play with no premium card is the same tiles on the same squares.
            tiles = (play.squares, play._codes, play.count)
            return any((x.move.squares, x.move._codes, x.move.count) == tiles for x in self)
        return any(play in (listed, listed.move) for listed in self)


@frozen
class LegalMoves(Sequence[ScoredPlay | Move]):
    """The plays, then the other moves. A play becomes an object only when it is read."""

    plays: Sequence[ScoredPlay]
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


def exchanges(rack: Rack, count: int) -> list[Exchange]:
    """Return each distinct exchange of this many tiles, in the order of the rack."""
    choices = dict.fromkeys(combinations(rack._codes, count))
    return [Exchange(Rack(bytes(codes), rack.alphabet)) for codes in choices]
