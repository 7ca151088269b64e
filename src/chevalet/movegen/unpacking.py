"""Turns a packed move into the value that callers see."""

from chevalet.core.board import Board
from chevalet.core.moves import Exchange, Play, ScoredPlay
from chevalet.core.rack import Rack
from chevalet.core.rules import Rules
from chevalet.core.spelling import Spelling
from chevalet.core.squares import Square
from chevalet.lexicon import bits
from chevalet.movegen.units import EXCHANGE

# The constructors would take longer to check a play than the search took to find it.
_new = object.__new__
_new_tuple = tuple.__new__
_set = object.__setattr__


class Unpacker:
    """Builds the moves found for one board and rack. `Lines` says how places are numbered."""

    def __init__(self, board: Board, rack: Rack, rules: Rules | None) -> None:
        self._found_for = (board, rules)
        self._cells = board._cells
        self._height = board.layout.height
        self._width = board.layout.width
        self._alphabet = board.tile_set.alphabet
        self._rack = rack._codes

    def __reduce__(self) -> tuple[object, tuple[Board, Rack, Rules | None]]:
        board, rules = self._found_for
        return Unpacker, (board, Rack(self._rack, self._alphabet), rules)

    def move(self, place: int, codes: bytes, score: int) -> ScoredPlay | Exchange:
        if place == EXCHANGE:
            return Exchange(Rack(codes, self._alphabet))
        return self.play(place, codes, score)

    def play(self, place: int, codes: bytes, score: int) -> ScoredPlay:
        place -= 1
        row_places = self._height * (self._width + 1)
        if place < row_places:
            move = self._lay(place // (self._width + 1), place % (self._width + 1), True, codes)
        else:
            place -= row_places
            move = self._lay(place % (self._height + 1), place // (self._height + 1), False, codes)
        leave = _new(Rack)
        _set(leave, "_codes", bytes(self._leave(codes)))
        _set(leave, "alphabet", self._alphabet)
        play = _new(ScoredPlay)
        _set(play, "move", move)
        _set(play, "score", score)
        _set(play, "leave", leave)
        _set(play, "_found_for", self._found_for)
        return play

    def _lay(self, row: int, col: int, across: bool, codes: bytes) -> Play:
        """The play that puts these tiles on the empty squares of a word, from its first square."""
        start = _new_tuple(Square, (row, col))
        word = bytearray()
        squares: list[Square] = []
        while row < self._height and col < self._width:
            code = self._cells[row * self._width + col]
            if not code:
                if len(squares) == len(codes):
                    break
                code = codes[len(squares)]
                squares.append(_new_tuple(Square, (row, col)))
            word.append(code)
            row += not across
            col += across
        move = _new(Play)
        _set(move, "squares", tuple(squares))
        _set(move, "_codes", codes)
        _set(move, "alphabet", self._alphabet)
        _set(move, "_spelling", _new_tuple(Spelling, (start, across, bytes(word))))
        return move

    def _leave(self, codes: bytes) -> bytearray:
        played = 0
        for code in codes:
            tile = 0
            while played >> tile & 1 or self._rack[tile] != (code if code < 64 else 0):
                tile += 1
            played |= bits.bit(tile)
        leave = bytearray()
        for tile in range(len(self._rack)):
            if not played >> tile & 1:
                leave.append(self._rack[tile])
        return leave
