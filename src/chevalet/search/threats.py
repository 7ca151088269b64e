"""The plays with which the opponent would go out, and which of them a move leaves open."""

from chevalet.lexicon import bits
from chevalet.movegen import structs
from chevalet.movegen.board import SearchBoard

_MOST_THREATS = 16


class Threats:
    """The best few out-plays, each in a different slot, and the squares that would disturb them."""

    def __init__(self, board: SearchBoard) -> None:
        self._board = board
        self._threat_buffer = structs.move_buffer(_MOST_THREATS + 1)
        self._threats = structs.moves(self._threat_buffer)
        # A cell for each square, with a margin all round.
        self._row_size = self._board.width + 2
        self._cell_count = self._row_size * (self._board.height + 2)
        self._cell_buffer = bytearray(4 * self._cell_count)
        self._disturbed = bits.uint32s(self._cell_buffer)
        self._count = 0

    def load(self, moves: list[structs.Move], first: int, stop: int, rack_size: int) -> None:
        """Take the out-plays of a list."""
        for cell in range(self._cell_count if self._count else 0):
            self._disturbed[cell] = 0
        self._count = 0
        for index in range(first, stop):
            if moves[index].size == rack_size:
                self._add(moves[index])
        for rank in range(self._count):
            self._mark(self._threats[rank], bits.bit(rank))

    def best_score_after(self, move: structs.Move) -> int:
        """Return the score of the best out-play that a move is sure to leave as it is, or -1."""
        if not self._count:
            return -1
        still_open = bits.below(self._count)
        cell, step = self._cell(move.line, move.start), self._step(move.line)
        squares = bits.below(move.length) & ~(self._board.filled[move.line] >> move.start)
        while squares:
            still_open &= ~self._disturbed[cell + bits.lowest(squares) * step]
            squares &= squares - 1
        if not still_open:
            return -1
        return self._threats[bits.lowest(still_open)].score

    def _add(self, move: structs.Move) -> None:
        """Insert a play by its score, in place of a worse one in the same slot."""
        rank = 0
        while rank < self._count and not _share_slot(self._threats[rank], move):
            rank += 1
        if rank < self._count and self._threats[rank].score >= move.score:
            return
        self._count = min(max(self._count, rank + 1), _MOST_THREATS)
        while rank and self._threats[rank - 1].score < move.score:
            self._threats[rank] = self._threats[rank - 1]
            rank -= 1
        self._threats[rank] = move

    def _mark(self, threat: structs.Move, mark: int) -> None:
        """Mark a play's squares, and those at both ends of each word that it makes."""
        line, cell = threat.line, self._cell(threat.line, threat.start)
        step, side = self._step(line), self._step(self._board.line_across(line, 0))
        for offset in range(-1, threat.length + 1):
            self._disturbed[cell + offset * step] |= mark
        for offset in range(threat.length):
            at = threat.start + offset
            if not self._board.filled[line] >> at & 1:
                twin = self._board.place(
                    self._board.line_across(line, at), self._board.index_of(line)
                )
                before, after = self._board.before[twin].length, self._board.after[twin].length
                self._disturbed[cell + offset * step - (before + 1) * side] |= mark
                self._disturbed[cell + offset * step + (after + 1) * side] |= mark

    def _cell(self, line: int, at: int) -> int:
        if line < self._board.height:
            return (line + 1) * self._row_size + at + 1
        return (at + 1) * self._row_size + line - self._board.height + 1

    def _step(self, line: int) -> int:
        return 1 if line < self._board.height else self._row_size


def _share_slot(move: structs.Move, other: structs.Move) -> bool:
    return move.line == other.line and move.start == other.start
