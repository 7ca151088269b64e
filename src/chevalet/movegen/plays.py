"""The generator's result: plays that stay packed until they are read."""

from collections.abc import Iterator, Sequence
from typing import SupportsIndex, overload

from attrs import frozen

from chevalet.core import STANDARD_RULES, Board, Play, Rack, ScoredPlay
from chevalet.movegen.move_list import MoveList
from chevalet.movegen.play_arrays import PlayArrays, play_arrays
from chevalet.movegen.sorted_moves import copy_of
from chevalet.movegen.unpacking import FoundMoves

_NO_MOVES = FoundMoves(copy_of(MoveList()), Board(), Rack(), STANDARD_RULES)


@frozen(eq=False, repr=False)
class Plays(Sequence[ScoredPlay]):
    """Legal plays, best first. Get one from `legal_plays`; `Plays()` is no play at all.

    The order is by falling score. Among equal scores, plays across come first, by row and then by
    the column where the word starts; then plays down, by column and then by row. From one square,
    fewer tiles come first, then the tiles in alphabetical order, blanks after real letters. One
    tile that makes a word each way counts once, as a play across.

    Every play is already found and scored, but becomes an object only when it is read. A slice is a
    tuple. `in` takes a `Play` as well as a `ScoredPlay`.
    """

    _found: FoundMoves = _NO_MOVES

    @property
    def scores(self) -> tuple[int, ...]:
        """The score of each play, in order."""
        return self._found.packed.scores()

    def arrays(self) -> PlayArrays:
        """Return every play's squares, tiles, score and leave as buffers, making no objects."""
        return play_arrays(self._found)

    def __len__(self) -> int:
        return self._found.count

    @overload
    def __getitem__(self, index: SupportsIndex) -> ScoredPlay: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[ScoredPlay, ...]: ...

    def __getitem__(self, index: SupportsIndex | slice) -> ScoredPlay | tuple[ScoredPlay, ...]:
        chosen = range(self._found.count)[index]
        play = self._found.play
        return tuple(map(play, chosen)) if isinstance(chosen, range) else play(chosen)

    def __iter__(self) -> Iterator[ScoredPlay]:
        return map(self._found.play, range(self._found.count))

    def __contains__(self, play: object) -> bool:
        if isinstance(play, Play):
            return any(listed.move == play for listed in self)
        return any(listed == play for listed in self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Plays):
            return NotImplemented
        return len(self) == len(other) and self[:] == other[:]

    def __hash__(self) -> int:
        return hash(self.scores)

    def __repr__(self) -> str:
        return f"<Plays: {len(self)}, best {self[0]} for {self[0].score}>" if self else "Plays()"
