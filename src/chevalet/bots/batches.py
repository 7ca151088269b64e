"""Moves and the positions after them as NumPy arrays, for a user's evaluator and for training."""

from collections.abc import Callable
from functools import lru_cache
from types import ModuleType
from typing import TYPE_CHECKING, TypeAlias

from chevalet.bots import faults
from chevalet.core import Rules
from chevalet.engine.evaluation import Function
from chevalet.engine.rows import columns_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


def numpy() -> ModuleType:
    import numpy  # Slow to import, and most programs need no array.

    return numpy


class Batch:
    """NumPy arrays with a row for each move. `len` gives their number.

    Letters are numbered from 1 in the order of the alphabet, and a blank that is laid is its letter
    plus 64. Counts of tiles have the blank first, then each letter. Tiles and counts are `int8`.
    """

    __slots__ = ("_rows",)

    def __init__(self, rows: "NDArray[np.void]") -> None:
        self._rows = rows

    def __len__(self) -> int:
        return len(self._rows)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self)} moves>"

    @property
    def equities(self) -> "NDArray[np.float64]":
        """What `EquityBot` would value each move at, with the same leaves."""
        return self._rows["equities"]

    @property
    def scores(self) -> "NDArray[np.int64]":
        """The points that each move scores."""
        return self._rows["scores"]

    @property
    def spreads(self) -> "NDArray[np.float64]":
        """The mover's lead after it, over the mean of the others."""
        return self._rows["spreads"]

    @property
    def bag_sizes(self) -> "NDArray[np.int64]":
        """The tiles left in the bag after its draw."""
        return self._rows["bag_sizes"]

    @property
    def leaves(self) -> "NDArray[np.int8]":
        """The counts of the tiles kept."""
        return self._rows["leaves"]

    @property
    def unseen(self) -> "NDArray[np.int8]":
        """The counts of the tiles that the mover could not see, up to 127 of each."""
        return self._rows["unseen"]

    @property
    def boards(self) -> "NDArray[np.int8]":
        """The board after the move, by row and column, with 0 for an empty square."""
        return self._rows["boards"]

    @property
    def tiles(self) -> "NDArray[np.int8]":
        """The tiles laid or exchanged, in order, then zeros. An exchanged blank is a 0 too."""
        return self._rows["tiles"]

    @property
    def squares(self) -> "NDArray[np.int16]":
        """`row * width + col` for each tile laid, then -1. An exchange or a pass has only -1."""
        return self._rows["squares"]

    @property
    def rows(self) -> "NDArray[np.int16]":
        """The row of the word's first letter, from 0."""
        return self._rows["rows"]

    @property
    def cols(self) -> "NDArray[np.int16]":
        """Its column."""
        return self._rows["cols"]

    @property
    def across(self) -> "NDArray[np.bool_]":
        """Whether the word reads across."""
        return self._rows["across"]


Evaluate: TypeAlias = Callable[[Batch], "ArrayLike"]


def rows_of(buffer: bytearray, count: int, rules: Rules) -> "NDArray[np.void]":
    sizes = rules.rack_size, len(rules.tile_set.counts), rules.layout.height, rules.layout.width
    rows: NDArray[np.void] = numpy().ndarray(count, _row_type(*sizes), buffer)
    return rows


@lru_cache(maxsize=16)
def _row_type(*sizes: int) -> object:
    return numpy().dtype(columns_of(*sizes), align=True)


def checked(evaluate: Evaluate, rules: Rules) -> Function:
    """Return a user's function as the engine calls it, with its answers checked."""
    np = numpy()

    def call(buffer: bytearray, count: int) -> bytearray:
        try:
            answer = evaluate(Batch(rows_of(buffer, count, rules)))
        except Exception as error:
            raise faults.EVALUATOR_RAISED(cause=faults.describe(error)) from error
        try:
            values = np.asarray(answer).astype(np.float64, casting="same_kind")
        except (TypeError, ValueError, RuntimeError):
            raise faults.EVALUATOR_GAVE_NO_NUMBERS(found=type(answer).__name__) from None
        if values.shape != (count,):
            raise faults.EVALUATOR_GAVE_WRONG_SHAPE(found=str(values.shape), count=count)
        if not np.isfinite(values).all():
            raise faults.EVALUATOR_GAVE_NAN(value=str(values[~np.isfinite(values)][0]))
        return bytearray(values.tobytes())

    return call
