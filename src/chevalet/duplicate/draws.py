"""What may be drawn, what a play leaves, and drawing at random until a draw can be played."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from attrs import field, frozen

from chevalet._base.checks import check_type, of_type
from chevalet.core import FRENCH, Action, Board, Play, Rack, Rules, ScrabbleError, TileBag, TileSet
from chevalet.core.alphabet import AS_LETTERS, BLANK, Alphabet, codes_of
from chevalet.core.bag import holding
from chevalet.core.codes import in_order, without
from chevalet.core.faults import TILES_NOT_IN_SET
from chevalet.core.rack import rack_of
from chevalet.duplicate import faults
from chevalet.duplicate.formula import Formula
from chevalet.engine.plays import Plays, legal_plays, top_plays
from chevalet.lexicon import Lexicon

Ending = Literal["no-tiles", "one-tile", "only-vowels", "only-consonants", "no-play"]

_LAST_MOVE_OF_TWO = 15

# After this many, a search takes over from random draws. It also tells when no draw would do.
_MOST_REJECTIONS, _MOST_UNPLAYABLE = 1000, 6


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
            return Rack(b"\0" + codes_of(letters), letters.alphabet)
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
            problems.append(faults.JOKER_DRAW(draw=draw, count=codes_of(tiles).count(0)))
        minimum = self.minimum(lenient=True)
        if shortfall(tiles, minimum) and self.ending() is None:
            problems.append(faults.UNBALANCED_DRAW(draw=draw, number=self.number, minimum=minimum))
        return problems + self._leftover_problems(draw)

    def after(self, rack: Rack, play: Play) -> tuple[bytes, "Stock"]:
        """Return the tiles that stay on the squares of a top, and what is left for the next move.

        In a joker game a blank gives way to its real tile, if the bag has one.
        """
        codes = bytearray(codes_of(play))
        bag = bytearray(without(codes_of(self.tiles), codes_of(rack)))
        for at, code in enumerate(codes_of(play)):
            if self.formula.joker and code > BLANK and code - BLANK in bag:
                codes[at] = code - BLANK
                bag.remove(code - BLANK)
                bag.append(0)
        leftover = play.tiles.lacks(rack)
        tiles = rack_of(in_order(bytes(bag) + codes_of(leftover)), rack.alphabet)
        return bytes(codes), Stock(self.formula, self.number + 1, tiles, leftover)

    def _has_its_blank(self, tiles: Rack) -> bool:
        if not self.formula.joker or 0 not in codes_of(self.tiles):
            return True
        # Some arbiters fill the last draws with the second blank.
        blanks = codes_of(tiles).count(0)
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
    return rack_of(codes_of(tiles).lstrip(b"\0"), tiles.alphabet)


def shortfall(tiles: Rack, minimum: int) -> int:
    """Return how many vowels and consonants a draw lacks, Y and blanks counting as either."""
    vowels, consonants, either = _count_kinds(tiles)
    return max(0, max(0, minimum - vowels) + max(0, minimum - consonants) - either)


def _count_kinds(tiles: Rack) -> tuple[int, int, int]:
    kinds = codes_of(tiles).translate(_kinds(tiles.alphabet))
    return kinds.count(b"v"), kinds.count(b"c"), kinds.count(b"e")


@lru_cache(maxsize=16)
def _kinds(alphabet: Alphabet) -> bytes:
    """Return a translation of rack codes to (v)owel, (c)onsonant or (e)ither."""
    kinds = (
        "e" if letter in alphabet.semivowels else "v" if letter in alphabet.vowels else "c"
        for letter in alphabet.letters
    )
    return "".join(["e", *kinds]).ljust(256).encode()


class PlayFinder(NamedTuple):
    """Finds the plays of any rack on one board."""

    board: Board
    lexicon: Lexicon
    rules: Rules

    def plays(self, rack: Rack | str) -> Plays:
        return legal_plays(self.board, rack, self.lexicon, rules=self.rules)

    def tops(self, rack: Rack) -> Plays:
        return top_plays(self.board, rack, self.lexicon, rules=self.rules)


def next_draw(stock: Stock, bag: TileBag, finder: PlayFinder) -> tuple[Draw, TileBag, Plays] | None:
    """Return the next draw with the bag left and its tops, or None if no draw can be played.

    The tiles come from `stock`; `bag` gives only the state of the random numbers.
    """
    minimum, nothing = stock.minimum(), rack_of(b"", stock.tiles.alphabet)
    has_other_draws = len(stock.drawable()) > stock.draw_size()
    searched = _playable_starts(stock, finder)
    held: Rack | None = stock.leftover or nothing
    rejections = unplayable = 0
    while held is not None:
        drawn, bag = _fill(stock, held, bag)
        tiles = held + drawn
        if not shortfall(tiles, minimum):
            if tops := finder.tops(tiles):
                kept = nothing if rejections else held
                draw = Draw(kept, tiles - kept, after_rejection=rejections > 0)
                return draw, holding(stock.tiles - tiles, bag), tops
            unplayable += 1
        if not has_other_draws:
            break
        rejections += 1
        is_unlucky = rejections >= _MOST_REJECTIONS or unplayable >= _MOST_UNPLAYABLE
        held = next(searched, None) if is_unlucky else nothing
    return None


def _fill(stock: Stock, held: Rack, bag: TileBag) -> tuple[Rack, TileBag]:
    """Draw what makes `held` a whole draw."""
    rest = held.lacks(stock.drawable())
    at_random = letters_of(rest) if stock.formula.joker else rest
    blank = rest - at_random
    count = max(0, stock.draw_size() - len(held) - len(blank))
    drawn, bag = holding(at_random, bag).draw(count)
    return blank + drawn, bag


def _playable_starts(stock: Stock, finder: PlayFinder) -> Iterator[Rack]:
    """Yield the tiles of each play that the stock allows, made up to the minimum of each kind."""
    drawable = stock.drawable()
    alphabet, blanks = drawable.alphabet, codes_of(drawable).count(0)
    seen = set()
    for count in range(1, stock.formula.rules.most_playable + 1):
        # A rack of blanks finds every play of that length, whatever its letters.
        for play in finder.plays(Rack(bytes(count), alphabet)):
            letters = Rack(codes_of(play.move).translate(AS_LETTERS), alphabet)
            missing = drawable.lacks(letters)
            if len(missing) <= blanks and letters not in seen:
                seen.add(letters)
                needed = blanks if stock.formula.joker else len(missing)
                held = _with_minimum(letters - missing + Rack(bytes(needed), alphabet), stock)
                if len(held) <= stock.draw_size():
                    yield held


def _with_minimum(held: Rack, stock: Stock) -> Rack:
    minimum = stock.minimum()
    for code in codes_of(held.lacks(stock.drawable()))[::-1]:
        more = held + Rack(bytes([code]), held.alphabet)
        if shortfall(more, minimum) < shortfall(held, minimum):
            held = more
    return held
