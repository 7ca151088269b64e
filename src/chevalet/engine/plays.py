"""The calls that ask for plays, and their result, which stays packed until it is read."""

from collections.abc import Iterator, Sequence
from typing import SupportsIndex, overload

from attrs import frozen

from chevalet._base.checks import check_number
from chevalet.core import STANDARD_RULES, Board, Play, Rack, Rules, ScoredPlay
from chevalet.core.board import board_for
from chevalet.engine.generator import find_moves
from chevalet.engine.move_list import MoveList, copy_of
from chevalet.engine.packing import FoundMoves, PlayArrays, play_arrays
from chevalet.lexicon import Lexicon

_NO_MOVES = FoundMoves(copy_of(MoveList()), Board(), Rack(), STANDARD_RULES)

MOST_CHOICES = 10_000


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


def legal_plays(
    board: Board, rack: Rack | str, lexicon: Lexicon, *, rules: Rules | None = None
) -> Plays:
    """Return every legal play, best first, in the order that `Plays` describes.

    Args:
        board: The position. With no `rules`, its layout and tile set give the scores.
        rack: The tiles to play from.
        lexicon: The words allowed. Words already on the board are not checked.
        rules: What to score by, as in `Board.score`, with the size of a rack and the most tiles in
            a play.

    Raises:
        BadSettingError: The rack or the board does not fit the rules, or the alphabets differ.

    Examples:
        >>> legal_plays(Board(), "EJORUKW", Lexicon.french())[0]
        <ScoredPlay H4 JOKER for 58>
    """
    return Plays(find_moves(board_for(board, rules), rack, lexicon, rules, 0))


def best_play(
    board: Board, rack: Rack | str, lexicon: Lexicon, *, rules: Rules | None = None
) -> ScoredPlay | None:
    """Return the first of `legal_plays`, or None if there is none, without listing the others.

    Raises:
        BadSettingError: The rack or the board does not fit the rules, or the alphabets differ.
    """
    found = find_moves(board_for(board, rules), rack, lexicon, rules, 1)
    return found.play(0) if found.count else None


def top_plays(
    board: Board, rack: Rack | str, lexicon: Lexicon, *, rules: Rules | None = None, count: int = 1
) -> Plays:
    """Return the first `count` of `legal_plays`, and every play that ties with the last of them."""
    check_number("count", count, 1, MOST_CHOICES)
    return Plays(find_moves(board, rack, lexicon, rules, count))
