"""What may be drawn, and what a play leaves. The game and the sheet checker both go by these."""

from functools import lru_cache
from typing import Literal, Self

from attrs import field, frozen

from chevalet._base.checks import check_type, of_type
from chevalet.core import BLANK, FRENCH, Action, Alphabet, Play, Rack, ScrabbleError, TileSet
from chevalet.core.codes import without
from chevalet.core.faults import TILES_NOT_IN_SET
from chevalet.duplicate import faults
from chevalet.duplicate.formula import Formula

Ending = Literal["no-tiles", "one-tile", "only-vowels", "only-consonants", "no-play"]

_LAST_MOVE_OF_TWO = 15


@frozen(repr=False)
class Draw(Action):
    """The tiles that everyone plays a move with. `str` writes it as sheets do.

    Attributes:
        kept: The leftover of the last move.
        drawn: The tiles added to it.
        after_rejection: Whether an earlier draw for this move went back, leftover included.
    """

    kept: Rack = field(validator=of_type(Rack))
    drawn: Rack = field(validator=of_type(Rack))
    after_rejection: bool = field(default=False, validator=of_type(bool), kw_only=True)

    @classmethod
    def parse(cls, text: str, *, tile_set: TileSet = FRENCH) -> Self:
        """Read `AEINRST`, `EU+AINRS` (leftover and new tiles) or `-AEINRST` (after a rejection)."""
        tiles = check_type("draw", text, str).strip()
        # A joker game's blank outlasts a rejection, so the sign may follow it: `?+-AEINRS`.
        after_rejection = "-" in tiles.lstrip("?+ ")[:1]
        kept, _, drawn = tiles.replace("-", "", after_rejection).rpartition("+")
        if "+" in kept or "-" in kept + drawn or not (kept + drawn).strip():
            raise faults.BAD_DRAW(text=text)
        if after_rejection:
            kept, drawn = "", kept + drawn
        racks = (Rack.parse(part, tile_set=tile_set) for part in (kept, drawn))
        return cls(*racks, after_rejection=after_rejection)

    @property
    def tiles(self) -> Rack:
        """The whole draw."""
        return self.kept + self.drawn

    def __str__(self) -> str:
        return "-" * self.after_rejection + "+".join(str(x) for x in (self.kept, self.drawn) if x)

    def __repr__(self) -> str:
        return f"<Draw {self}>"


@frozen
class Stock:
    """The tiles off the board as a move begins.

    Attributes:
        number: The move's number, from 1.
        tiles: The bag and the leftover together.
        leftover: What the last move left, or None where a faulty sheet has lost track of it.
    """

    formula: Formula
    number: int
    tiles: Rack
    leftover: Rack | None

    @classmethod
    def full(cls, formula: Formula) -> Self:
        tiles = Rack.full_set(formula.rules.tile_set)
        return cls(formula, 1, tiles, Rack(b"", tiles.alphabet))

    def drawable(self) -> Rack:
        """Return the tiles that a draw can hold: a joker game keeps its second blank aside."""
        letters = letters_of(self.tiles)
        if self.formula.joker and 0 < len(letters) < len(self.tiles):
            return Rack(b"\0" + letters._codes, letters.alphabet)
        return self.tiles

    def draw_size(self) -> int:
        return min(self.formula.rules.rack_size, len(self.drawable()))

    def minimum(self, *, lenient: bool = False) -> int:
        """Return the fewest vowels, and consonants, of a draw.

        An arbiter need not count on Y and blanks to keep the higher minimum; `lenient` allows that.
        """
        vowels, consonants, either = _count_kinds(self.drawable())
        supplies_two = max(0, 2 - vowels) + max(0, 2 - consonants) <= (0 if lenient else either)
        is_early = self.number <= _LAST_MOVE_OF_TWO
        return 2 if is_early and supplies_two and self.formula.rules.rack_size >= 4 else 1

    def ending(self) -> Ending | None:
        """Return why these tiles end the game, whatever the board, or None if they do not."""
        if len(self.tiles) < 2:
            return "one-tile" if self.tiles else "no-tiles"
        vowels, consonants, either = _count_kinds(self.tiles)
        if either or (vowels and consonants):
            return None
        return "only-vowels" if vowels else "only-consonants"

    def problems(self, draw: Draw) -> list[ScrabbleError]:
        """Return every reason why an arbiter cannot have made this draw, the gravest first."""
        tiles, problems = draw.tiles, []
        if missing := self.tiles.lacks(tiles):
            problems.append(TILES_NOT_IN_SET(tiles=missing))
        if len(tiles) > (size := self.formula.rules.rack_size):
            problems.append(faults.LONG_DRAW(draw=draw, count=len(tiles), size=size))
        if len(tiles) < (size := self.draw_size()):
            problems.append(faults.SHORT_DRAW(draw=draw, count=len(tiles), size=size))
        if not self._has_its_blank(tiles):
            problems.append(faults.JOKER_DRAW(draw=draw, count=tiles._codes.count(0)))
        minimum = self.minimum(lenient=True)
        if shortfall(tiles, minimum) and self.ending() is None:
            problems.append(faults.UNBALANCED_DRAW(draw=draw, number=self.number, minimum=minimum))
        return problems + self._leftover_problems(draw)

    def after(self, rack: Rack, play: Play) -> tuple[bytes, "Stock"]:
        """Return the tiles that stay on the squares of a top, and what is left for the next move.

        In a joker game a blank gives way to its real tile, if the bag has one.
        """
        codes = bytearray(play._codes)
        bag = bytearray(without(self.tiles._codes, rack._codes))
        for at, code in enumerate(play._codes):
            if self.formula.joker and code > BLANK and code - BLANK in bag:
                codes[at] = code - BLANK
                bag.remove(code - BLANK)
                bag.append(0)
        leftover = play.tiles.lacks(rack)
        tiles = Rack(bag + leftover._codes, rack.alphabet)
        return bytes(codes), Stock(self.formula, self.number + 1, tiles, leftover)

    def _has_its_blank(self, tiles: Rack) -> bool:
        if not self.formula.joker or 0 not in self.tiles._codes:
            return True
        # Some arbiters fill the last draws with the second blank.
        blanks = tiles._codes.count(0)
        return blanks == 1 or (blanks > 1 and len(self.drawable()) < self.formula.rules.rack_size)

    def _leftover_problems(self, draw: Draw) -> list[ScrabbleError]:
        leftover, kept = self.leftover, draw.kept
        if leftover is None or draw.after_rejection:
            return []
        if self.formula.joker:
            # The blank is written on either side of the plus sign.
            leftover, kept = letters_of(leftover), letters_of(kept)
        if kept and kept != leftover:
            return [faults.WRONG_LEFTOVER(leftover=leftover, kept=kept)]
        # A bare draw without the leftover is an unmarked rejection, if there could have been one.
        if draw.tiles.lacks(leftover) and min(_count_kinds(leftover)[:2]) >= self.minimum():
            return [faults.LOST_LEFTOVER(draw=draw, leftover=leftover)]
        return []


def letters_of(tiles: Rack) -> Rack:
    """Return the tiles that are not blanks."""
    return Rack(tiles._codes.lstrip(b"\0"), tiles.alphabet)


def shortfall(tiles: Rack, minimum: int) -> int:
    """Return how many vowels and consonants a draw lacks, Y and blanks counting as either."""
    vowels, consonants, either = _count_kinds(tiles)
    return max(0, max(0, minimum - vowels) + max(0, minimum - consonants) - either)


def _count_kinds(tiles: Rack) -> tuple[int, int, int]:
    kinds = tiles._codes.translate(_kinds(tiles.alphabet))
    return kinds.count(b"v"), kinds.count(b"c"), kinds.count(b"e")


@lru_cache(maxsize=16)
def _kinds(alphabet: Alphabet) -> bytes:
    """Return a translation of rack codes to (v)owel, (c)onsonant or (e)ither."""
    kinds = (
        "e" if letter in alphabet.semivowels else "v" if letter in alphabet.vowels else "c"
        for letter in alphabet.letters
    )
    return "".join(["e", *kinds]).ljust(256).encode()
