"""What a player does with a turn: a play, an exchange or a pass."""

from __future__ import annotations

import re
import sys
from collections.abc import Mapping
from operator import attrgetter, lt

from attrs import field, frozen

from chevalet._base.checks import (
    check_choice,
    check_items,
    check_length,
    check_number,
    check_type,
    number,
    of_type,
    unchecked,
)
from chevalet._base.faults import BAD_TYPE
from chevalet._base.squares import Notation, Square, read_reference, write_reference
from chevalet.core import faults
from chevalet.core.alphabet import (
    AS_RACK_TILES,
    BLANK,
    Alphabet,
    plain_word,
    read_tiles,
    write_tiles,
)
from chevalet.core.codes import in_order
from chevalet.core.layout import LONGEST_LINE, BaseBoard, as_square, cells_of
from chevalet.core.rack import LARGEST_RACK, Rack, as_rack, rack_of
from chevalet.core.spelling import Spelling, fit, read_word, spell

_LONGEST_MOVE = 1000
_NO_LEAVE = Rack()
_PASS_WORDS = ("pass", "passe", "-")
_COUNT = re.compile(r"-\s*([0-9]{1,3})")


@frozen
class Action:
    """Anything that `apply` takes: a move, a challenge or a ruling."""


@frozen
class Move(Action):
    """A turn: a `Play`, an `Exchange` or a `Pass`. `str` writes it in French notation."""

    @staticmethod
    def parse(text: str, board: BaseBoard, *, notation: Notation = Notation.FRENCH) -> Move:
        """Read `H4 JOUeR`, `-KW`, `-3` or `pass`.

        Lower case is a blank. Tiles played through may be written as they are, as dots or in
        parentheses, and may be left out at either end of the word.

        Raises:
            IllegalActionError: Its word does not fit the board.

        Examples:
            >>> Move.parse("H4 JOUeR", Board()).tiles
            Rack.parse('JORU?')
        """
        text = check_move_text(text, notation)
        alphabet = _alphabet_of(board)
        if text.lower() in _PASS_WORDS:
            return Pass()
        if count := _COUNT.fullmatch(text):
            return Exchange(int(count[1]))
        if text.startswith("-"):
            return Exchange(as_rack(text[1:], alphabet))
        play = lay_word(board, read_spelling(text, alphabet, notation))
        blanks = sum(code > BLANK for code in play._codes)
        if blanks > board.tile_set.counts[0] or (blanks and text.islower()):
            raise faults.LOWER_CASE(text=text, hint=text.upper())
        return play

    def text(self, *, notation: Notation = Notation.FRENCH) -> str:
        """Write the move as `parse` reads it."""
        return repr(self)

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
        IllegalActionError: There is no tile to exchange.
    """

    tiles: Rack | int

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.tiles, Rack):
            object.__setattr__(self, "tiles", check_number("tiles", self.tiles, 1, LARGEST_RACK))
        elif not self.tiles:
            raise faults.NO_TILES()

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
    _codes: bytes = field(validator=of_type(bytes))
    alphabet: Alphabet = field(validator=of_type(Alphabet), eq=attrgetter("letters"))
    _spelling: Spelling | None = field(default=None, eq=False)

    def __attrs_post_init__(self) -> None:
        squares = tuple(map(as_square, check_items("squares", self.squares)))
        codes, letters = self._codes, len(self.alphabet.letters)
        are_tiles = all(0 < code < 2 * BLANK and code % BLANK <= letters for code in codes)
        is_in_order = all(map(lt, squares, squares[1:]))
        if not (are_tiles and is_in_order and 0 < len(codes) == len(squares)):
            raise faults.BAD_PLAY()
        object.__setattr__(self, "squares", squares)
        # `evolve` passes on the spelling of the play that it changes.
        if (spelling := self._spelling) is not None:
            word = dict(zip(spelling.squares(), spelling.word, strict=True))
            if list(map(word.get, squares)) != list(codes):
                object.__setattr__(self, "_spelling", None)

    @staticmethod
    def from_squares(
        tiles: Mapping[tuple[int, int], str] | Mapping[Square, str] | Mapping[str, str],
        board: BaseBoard,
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
            IllegalActionError: There is no tile, or a square is given twice.
        """
        alphabet = _alphabet_of(board)
        if not isinstance(tiles, Mapping):
            raise BAD_TYPE(name="tiles", expected="dict", found=type(tiles).__name__)
        if len(tiles) > LONGEST_LINE:
            raise faults.TOO_MANY_TILES(count=len(tiles), most=LONGEST_LINE)
        placed: dict[Square, int] = {}
        for place, letter in tiles.items():
            square = as_square(place, notation)
            if square in placed:
                raise faults.SQUARE_TAKEN(squares=(square,))
            placed[square] = read_tile(letter, alphabet)
        if not placed:
            raise faults.NO_TILES()
        squares = tuple(sorted(placed))
        codes = bytes([placed[square] for square in squares])
        return Play(squares, codes, alphabet, spell(board, squares, codes))

    @property
    def tiles(self) -> Rack:
        """The tiles that leave the rack."""
        return rack_of(in_order(self._rack_codes()), self.alphabet)

    @property
    def count(self) -> int:
        """The number of tiles that leave the rack."""
        return len(self._codes)

    @property
    def letters(self) -> tuple[str, ...]:
        """The letter put on each of `squares`, in lower case for a blank."""
        return tuple(plain_word([code], self.alphabet) for code in self._codes)

    def text(self, *, notation: Notation = Notation.FRENCH) -> str:
        """Return the reference and the whole word, or each tile if they are not in one line."""
        if self._spelling is None:
            tiles = zip(self.squares, self.letters, strict=True)
            return " ".join(f"{square.name(notation=notation)}={x}" for square, x in tiles)
        start, across, word = self._spelling
        reference = write_reference(start, across, notation)
        return f"{reference} {write_tiles(word, self.alphabet, as_word=True)}"

    def _rack_codes(self) -> bytes:
        return self._codes.translate(AS_RACK_TILES)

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

    move: Play = field(validator=of_type(Play))
    score: int = field(validator=number(-sys.maxsize, sys.maxsize))
    leave: Rack = field(validator=of_type(Rack))
    # The board and the rules that the play was checked against, so that a game need not check it
    # again. It is no argument, so a play built or altered by hand is checked in full.
    _found_for: tuple[BaseBoard, object] | None = field(default=None, init=False, eq=False)

    def text(self, *, notation: Notation = Notation.FRENCH) -> str:
        """Write the move as `Move.parse` reads it."""
        return self.move.text(notation=notation)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<ScoredPlay {self} for {self.score}>"


#: Whatever `apply` takes, once its text has been read.
ActionLike = Action | ScoredPlay


def check_move_text(text: str, notation: Notation) -> str:
    """Return a move's text without its padding, once it is known to be short text."""
    check_choice("notation", notation, tuple(Notation))
    check_length(check_type("move", text, str), _LONGEST_MOVE)
    return text.strip()


def read_spelling(text: str, alphabet: Alphabet, notation: Notation) -> Spelling:
    """Read a reference and a word, such as `H4 JOUeR`."""
    *place, word = text.split() or [""]
    reference = read_reference(" ".join(place), notation)
    if reference is None:
        raise faults.BAD_MOVE(text=text)
    return Spelling(*reference, read_word(word, alphabet))


def lay_word(board: BaseBoard, written: Spelling) -> Play:
    """Return the play that puts a written word on the board."""
    squares, codes, spelling = fit(board, written)
    alphabet = board.tile_set.alphabet
    return unchecked(Play, squares=squares, _codes=codes, alphabet=alphabet, _spelling=spelling)


def letters_on_empty_squares(board: BaseBoard, written: Spelling) -> Play | None:
    """Return those letters of a word that fall on empty squares, or None if none does."""
    tiles = {
        square: code
        for square, code in zip(written.squares(), written.word, strict=True)
        if code % BLANK and code < 2 * BLANK and square in board.layout and board[square] is None
    }
    if not tiles:
        return None
    return respelled(Play(tuple(tiles), bytes(tiles.values()), board.tile_set.alphabet), board)


def checked_play(play: Play, score: int, board: BaseBoard, rules: object) -> ScoredPlay:
    """Return a play that was found legal on a board, which a game then need not check again."""
    return unchecked(ScoredPlay, move=play, score=score, leave=_NO_LEAVE, _found_for=(board, rules))


def respelled(play: Play, board: BaseBoard) -> Play:
    """Return a play with its word as this board makes it, so that equal plays read the same."""
    squares, codes, alphabet = play.squares, play._codes, play.alphabet
    spelling = spell(board, squares, codes)
    return unchecked(Play, squares=squares, _codes=codes, alphabet=alphabet, _spelling=spelling)


def read_tile(letter: str, alphabet: Alphabet) -> int:
    """Return the board code of exactly one tile."""
    codes = read_tiles(check_type("letter", letter, str), alphabet, as_word=True)
    if len(codes) != 1 or not codes[0]:
        raise faults.UNKNOWN_LETTER(letter=letter, text=letter)
    return codes[0]


def as_move(move: Move | ScoredPlay | str, board: BaseBoard, notation: Notation) -> Move:
    """Accept a move as itself, as the generator gave it or as its text."""
    if isinstance(move, ScoredPlay):
        return move.move
    if isinstance(move, str):
        return Move.parse(move, board, notation=notation)
    return check_type("move", move, Move)


def _alphabet_of(board: BaseBoard) -> Alphabet:
    if not isinstance(board, BaseBoard):
        raise BAD_TYPE(name="board", expected="Board", found=type(board).__name__)
    return board.tile_set.alphabet


@frozen(repr=False)
class Choice:
    """A move with its figures, which `apply` takes as that move. Get one from a bot's `rank`.

    Attributes:
        move: The move, or a challenge or blank swap that comes before one.
        equity: Its value in points: for the equity player its score plus the value of the tiles
            kept, and for a search the spread that it gains.
        win_chance: The player's chance of winning after it, to the thousandth. A tie counts half.
        is_proven: Whether the figures are exact, and no move that is ranked lower does better. If
            a move leaves tiles in the bag, that supposes that both players then know their order.
        margin: In points, how far `equity` may be from what an endless search would find. It is
            within that about 19 times in 20. The margin is 0 if the choice is proven.
    """

    move: Action | ScoredPlay
    equity: float
    win_chance: float
    is_proven: bool = False
    margin: float = 0.0

    def __repr__(self) -> str:
        return f"<Choice {self.move}: equity {self.equity:.1f}, win chance {self.win_chance:.1%}>"


def spelling_of(play: Play) -> Spelling | None:
    """Return the whole word of a play, if it is known."""
    return play._spelling


def is_across(play: Play) -> bool:
    return play._spelling is None or play._spelling.across


def rack_codes(play: Play) -> bytes:
    """Return the codes of the tiles that a play takes from the rack, in no order."""
    return play._rack_codes()


def was_checked_on(play: ScoredPlay, board: BaseBoard, rules: object) -> bool:
    """Whether a play has already been checked and scored on this board, by these rules."""
    if play._found_for is None:
        return False
    other, own_rules = play._found_for
    has_same_tiles = cells_of(other) == cells_of(board) and other.tile_set is board.tile_set
    return own_rules is rules and has_same_tiles and other.layout is board.layout
