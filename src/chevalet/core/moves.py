"""What a player does with a turn: a play, an exchange or a pass."""

from __future__ import annotations

import re
from collections.abc import Mapping
from operator import attrgetter
from typing import TYPE_CHECKING

from attrs import field, frozen

from chevalet.core.alphabet import AS_RACK_TILES, BLANK, Alphabet
from chevalet.core.checks import check_choice, check_number, check_type
from chevalet.core.faults import BAD_MOVE, LOWER_CASE, NO_TILES, SQUARE_TAKEN, UNKNOWN_LETTER
from chevalet.core.layout import as_square
from chevalet.core.rack import Rack, as_rack
from chevalet.core.rules import LARGEST_RACK
from chevalet.core.spelling import Spelling, fit, read_word, spell
from chevalet.core.squares import Notation, Square, read_reference, write_reference

if TYPE_CHECKING:
    from chevalet.core.board import Board
    from chevalet.core.rules import Rules

_PASS_WORDS = ("pass", "passe", "-")
_COUNT = re.compile(r"-\s*([0-9]{1,3})")


@frozen
class Action:
    """Anything that `apply` takes: a move, a challenge or a ruling."""


@frozen
class Move(Action):
    """A turn: a `Play`, an `Exchange` or a `Pass`. `str` writes it in French notation."""

    @staticmethod
    def parse(text: str, board: Board, *, notation: Notation = Notation.FRENCH) -> Move:
        """Read `H4 JOUeR`, `-KW`, `-3` or `pass`.

        Lower case is a blank. Tiles played through may be written as they are, as dots or in
        parentheses, and may be left out at either end of the word.

        Raises:
            ScrabbleError: The text is not a move, or its word does not fit the board.
        """
        check_choice("notation", notation, tuple(Notation))
        text = check_type("move", text, str).strip()
        alphabet = board.tile_set.alphabet
        if text.lower() in _PASS_WORDS:
            return Pass()
        if count := _COUNT.fullmatch(text):
            return Exchange(int(count[1]))
        if text.startswith("-"):
            return Exchange(as_rack(text[1:], alphabet))
        *place, word = text.split() or [""]
        written = " ".join(place)
        reference = read_reference(written, notation)
        if reference is None:
            raise BAD_MOVE(text=text)
        play = lay_word(board, Spelling(*reference, read_word(word, alphabet)))
        blanks = sum(code > BLANK for code in play._codes)
        if blanks > board.tile_set.counts[0] or (blanks and written.islower() and word.islower()):
            raise LOWER_CASE(text=text, hint=text.upper())
        return play

    def text(self, *, notation: Notation = Notation.FRENCH) -> str:
        """Write the move as `parse` reads it."""
        raise NotImplementedError

    def __str__(self) -> str:
        return self.text()


@frozen
class Pass(Move):
    """A turn given up. It also accepts a last play."""

    def text(self, *, notation: Notation = Notation.FRENCH) -> str:
        """Return `pass`."""
        return "pass"


@frozen
class Exchange(Move):
    """Tiles swapped with the bag.

    Attributes:
        tiles: The tiles given up, or only their number where no rack is known.

    Raises:
        ScrabbleError: There is no tile to exchange.
    """

    tiles: Rack | int

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.tiles, Rack):
            check_number("tiles", self.tiles, 1, LARGEST_RACK)
        elif not self.tiles:
            raise NO_TILES()

    @property
    def count(self) -> int:
        """The number of tiles exchanged."""
        return self.tiles if isinstance(self.tiles, int) else len(self.tiles)

    def text(self, *, notation: Notation = Notation.FRENCH) -> str:
        """Return `-KW`, or `-2` for a count."""
        return f"-{self.tiles}"


@frozen(repr=False)
class Play(Move):
    """The tiles that a turn puts on the board. Build one with `Move.parse` or `from_squares`.

    Two plays are equal when they put the same tiles on the same squares, however they were written.

    Attributes:
        squares: The squares filled, in reading order.
    """

    squares: tuple[Square, ...]
    _codes: bytes
    alphabet: Alphabet = field(eq=attrgetter("letters"))
    _spelling: Spelling | None = field(default=None, eq=False)

    @staticmethod
    def from_squares(
        tiles: Mapping[tuple[int, int], str] | Mapping[Square, str] | Mapping[str, str],
        board: Board,
        *,
        notation: Notation = Notation.FRENCH,
    ) -> Play:
        """Build a play from tiles in any order, as drag and drop gives them. It may be illegal.

        Args:
            tiles: A letter for each square. Lower case is a blank, and `?` a blank that has not
                been given its letter yet.
            board: The board that they are put on.
            notation: How to read squares that are given by name.

        Raises:
            ScrabbleError: There is no tile, or a square or a letter cannot be read.
        """
        alphabet = board.tile_set.alphabet
        placed: dict[Square, int] = {}
        for place, letter in tiles.items():
            square = as_square(place, notation)
            if square in placed:
                raise SQUARE_TAKEN(squares=(square,))
            placed[square] = read_tile(letter, alphabet)
        if not placed:
            raise NO_TILES()
        squares = tuple(sorted(placed))
        codes = bytes([placed[square] for square in squares])
        return Play(squares, codes, alphabet, spell(board, squares, codes))

    @property
    def tiles(self) -> Rack:
        """The tiles that leave the rack."""
        return Rack(self._codes.translate(AS_RACK_TILES), self.alphabet)

    @property
    def count(self) -> int:
        """The number of tiles that leave the rack."""
        return len(self._codes)

    @property
    def letters(self) -> tuple[str, ...]:
        """The letter put on each of `squares`, in lower case for a blank."""
        return tuple(self.alphabet._decode([code]) for code in self._codes)

    def text(self, *, notation: Notation = Notation.FRENCH) -> str:
        """Return the reference and the whole word, or each tile if they are not in one line."""
        if self._spelling is None:
            tiles = zip(self.squares, self.letters, strict=True)
            return " ".join(f"{square.name(notation=notation)}={x}" for square, x in tiles)
        start, across, word = self._spelling
        reference = write_reference(start, across, notation)
        return f"{reference} {self.alphabet._write_tiles(word, as_word=True)}"

    def __repr__(self) -> str:
        return f"<Play {self}>"


@frozen(repr=False)
class ScoredPlay:
    """A legal play that the generator found. It serves wherever a move does.

    Attributes:
        move: The tiles placed.
        score: What they score on the board that they were found for.
        leave: The tiles kept.
    """

    move: Play
    score: int
    leave: Rack
    # Lets a game skip checks that the generator has made. Only the generator sets it, so a play
    # built or altered by hand is checked in full.
    _found_for: tuple[Board, Rules | None] | None = field(default=None, init=False, eq=False)

    def text(self, *, notation: Notation = Notation.FRENCH) -> str:
        """Write the move as `Move.parse` reads it."""
        return self.move.text(notation=notation)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<ScoredPlay {self} for {self.score}>"


def lay_word(board: Board, written: Spelling) -> Play:
    """Return the play that puts a written word on the board."""
    squares, codes, spelling = fit(board, written)
    return Play(squares, codes, board.tile_set.alphabet, spelling)


def respelled(play: Play, board: Board) -> Play:
    """Return a play with its word as this board makes it, so that equal plays read the same."""
    return Play(play.squares, play._codes, play.alphabet, spell(board, play.squares, play._codes))


def read_tile(letter: str, alphabet: Alphabet) -> int:
    """Return the board code of exactly one tile."""
    codes = alphabet._read_tiles(check_type("letter", letter, str), as_word=True)
    if len(codes) != 1 or not codes[0]:
        raise UNKNOWN_LETTER(letter=letter, text=letter)
    return codes[0]


def as_move(move: Move | ScoredPlay | str, board: Board, notation: Notation) -> Move:
    """Accept a move as itself, as the generator gave it or as its text."""
    if isinstance(move, ScoredPlay):
        return move.move
    if isinstance(move, str):
        return Move.parse(move, board, notation=notation)
    return check_type("move", move, Move)
