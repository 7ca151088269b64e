"""Plays as columns of numbers, for code that looks at all of them and wants no objects."""

from typing import Any

from attrs import frozen

from chevalet.lexicon import bits
from chevalet.movegen.unpacking import FoundMoves


@frozen
class PlayArrays:
    """Read-only buffers with a row for each play, which `numpy.asarray` takes without a copy.

    Get one from `Plays.arrays`. Letters are numbered from 1 in the order of the alphabet, and
    squares from 0.

    Attributes:
        rows: The row of the word's first letter, as `uint8`.
        cols: Its column.
        across: Whether the word reads across, as `bool`.
        scores: The score, as `int64`.
        tiles: A column for each tile of a full rack: the letters placed in order, then zeros.
            A blank is its letter plus 64.
        squares: In the same shape, as `int16`: `row * width + col` for each of them, then -1.
        leaves: How many of each tile are kept, the blank first and then each letter.
    """

    rows: memoryview
    cols: memoryview
    across: memoryview
    scores: memoryview
    tiles: memoryview
    squares: memoryview
    leaves: memoryview


def play_arrays(found: FoundMoves) -> PlayArrays:
    count, columns, kinds = found.count, found.rules.rack_size, len(found.board.tile_set.counts)
    # A memoryview cannot be cast to a shape with no rows, but it can be sliced to one.
    size = max(count, 1)
    rows, cols, across, scores = (bytearray(size * item) for item in (1, 1, 1, 8))
    tiles, squares = bytearray(size * columns), bytearray(b"\xff") * (2 * size * columns)
    leaves = bytearray(size * kinds)
    _fill_words(found, bits.uint8s(rows), bits.uint8s(cols), bits.uint8s(across), scores)
    _fill_tiles(found, bits.uint8s(tiles), bits.int16s(squares), columns)
    _fill_leaves(found, bits.uint8s(leaves), kinds)
    return PlayArrays(
        _view(rows, "B", count, (size,)),
        _view(cols, "B", count, (size,)),
        _view(across, "?", count, (size,)),
        _view(scores, "q", count, (size,)),
        _view(tiles, "B", count, (size, columns)),
        _view(squares, "h", count, (size, columns)),
        _view(leaves, "B", count, (size, kinds)),
    )


def _fill_words(
    found: FoundMoves, rows: memoryview, cols: memoryview, across: memoryview, buffer: bytearray
) -> None:
    moves, height, scores = found.packed.in_order(), found.board.layout.height, bits.int64s(buffer)
    for index in range(found.count):
        move = moves[index]
        across[index] = move.line < height
        rows[index] = move.line if across[index] else move.start
        cols[index] = move.start if across[index] else move.line - height
        scores[index] = move.score


def _fill_tiles(found: FoundMoves, tiles: memoryview, squares: memoryview, columns: int) -> None:
    moves, cells = found.packed.in_order(), found.board._cells
    height, width = found.board.layout.height, found.board.layout.width
    for index in range(found.count):
        move = moves[index]
        if move.line < height:
            cell, step = move.line * width + move.start, 1
        else:
            cell, step = move.start * width + move.line - height, width
        for tile in range(move.size):
            while cells[cell]:
                cell += step
            tiles[index * columns + tile] = move.tiles >> 7 * (move.size - 1 - tile) & 127
            squares[index * columns + tile] = cell
            cell += step


def _fill_leaves(found: FoundMoves, leaves: memoryview, kinds: int) -> None:
    moves, codes = found.packed.in_order(), found.rack._codes[::-1]
    for index in range(found.count):
        for tile in range(len(codes)):
            leaves[index * kinds + codes[tile]] += ~moves[index].used >> tile & 1


def _view(buffer: bytearray, kind: Any, count: int, shape: tuple[int, ...]) -> memoryview:
    view: memoryview = memoryview(buffer).toreadonly().cast(kind, shape)
    return view[:count]
