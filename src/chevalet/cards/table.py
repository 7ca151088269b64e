"""The table: cards with no board under them, and the plays that are laid on it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Self

from attrs import evolve, field, frozen

from chevalet._base.checks import check_number, check_type, number, of_type, unchecked
from chevalet._base.errors import ScrabbleError, illegal_action, name_faults, raise_first
from chevalet.cards.rules import HAND_SIZE, CardRules, deck_alphabet, premium_card, shared_rules
from chevalet.core import FRENCH, Board, Exchange, Move, Notation, Play, ScoredPlay, Square, TileSet
from chevalet.core.alphabet import codes_of, plain_word
from chevalet.core.draw import Scene, notebook_picture
from chevalet.core.draw.text import draw_board
from chevalet.core.faults import TOO_MANY_TILES
from chevalet.core.layout import LONGEST_LINE, Layout, SquareLike, as_square, cells_of
from chevalet.core.moves import check_move_text, respelled, spelling_of
from chevalet.core.placement import Placement, word_spans
from chevalet.core.rack import Rack, as_rack
from chevalet.core.scoring import Score, WordScore, itemise
from chevalet.lexicon import Lexicon
from chevalet.turns.plays import ANY_TILES, Supply, check_play

PREMIUM_ON_FIRST_WORD = illegal_action(
    "The first word is already doubled, and takes no premium card. Play it without."
)
PREMIUM_OFF_WORD = illegal_action(
    "The premium card on {squares} is on no word formed this turn. Move it onto one."
)
name_faults(globals())

_PREMIUM = re.compile(r"(.*\S)\s+[x×*]([23])(?:\s+(\S+))?\s*")
_STANDARD_RULES = CardRules()

# A double-word square at the centre is what doubles the first word.
_EDGE = ["." * (2 * HAND_SIZE + 1)] * HAND_SIZE
_EMPTY_LAYOUT = Layout([*_EDGE, "D".center(2 * HAND_SIZE + 1, "."), *_EDGE])
_plain_layout = lru_cache(maxsize=256)(Layout.plain)


def _as_spot(square: SquareLike | None) -> Square | None:
    return None if square is None else as_square(square)


@frozen(repr=False)
class CardPlay(Play):
    """Letter cards laid on the table. Build one with `Table.parse_move` or `from_play`.

    Attributes:
        premium: 2 or 3 with a premium card, else 1.
        premium_on: The card that the premium card is put on.
    """

    premium: int = field(default=1, validator=number(1, 3), kw_only=True)
    premium_on: Square | None = field(default=None, converter=_as_spot, kw_only=True)

    @classmethod
    def from_play(cls, play: Play, *, premium: int = 1, on: SquareLike | None = None) -> Self:
        """Add a premium card to a play, on a given card or by default where it scores most."""
        check_type("play", play, Play)
        return unchecked(
            cls,
            squares=play.squares,
            _codes=codes_of(play),
            alphabet=play.alphabet,
            _spelling=spelling_of(play),
            premium=check_number("premium", premium, 1, 3),
            premium_on=None if premium == 1 else _as_spot(on),
        )

    @property
    def tiles(self) -> Rack:
        """The cards that leave the hand, the premium card included."""
        return Rack(self._rack_codes(), deck_alphabet(self.alphabet))

    @property
    def count(self) -> int:
        """The number of cards that leave the hand."""
        return len(self._codes) + (self.premium > 1)

    def text(self, *, notation: Notation = Notation.FRENCH) -> str:
        """Return the reference, the word and any premium card, as in `12H SOL x3 H12`."""
        parts = [super().text(notation=notation)]
        if self.premium > 1:
            parts.append(f"x{self.premium}")
        if self.premium_on is not None:
            parts.append(self.premium_on.name(notation=notation))
        return " ".join(parts)

    def _rack_codes(self) -> bytes:
        return super()._rack_codes() + premium_card(self.premium, self.alphabet)


@frozen(repr=False)
class Table:
    """The cards in play. Start one with `new`; `print` draws it.

    The table has no edge, so its labels follow the cards: after each play, the top row of cards
    is row H and the leftmost column is column 8.

    Attributes:
        board: The cards, with room for a whole hand on every side.
        last_squares: Where the cards of the last play now lie.
    """

    board: Board = field(validator=of_type(Board))
    last_squares: tuple[Square, ...] = field(default=(), eq=False)

    @classmethod
    def new(cls, tile_set: TileSet = FRENCH) -> Self:
        """Return the empty table."""
        return cls(Board(layout=_EMPTY_LAYOUT, tile_set=check_type("tile_set", tile_set, TileSet)))

    def words(self) -> tuple[str, ...]:
        """Return the words across, then the words down, with blanks in lower case."""
        cells, alphabet = cells_of(self.board), self.board.tile_set.alphabet
        filled = [index for index, code in enumerate(cells) if code]
        spans = word_spans(cells, self.board.layout.width, filled, across=True)
        return tuple(plain_word([cells[index] for index in span], alphabet) for span in spans)

    def parse_move(self, text: str, *, notation: Notation = Notation.FRENCH) -> Move:
        """Read a move as `Move.parse` does. A play may end with a premium card: `x2` or `x3`,
        then the square that it is put on, if not where it scores most.

        Raises:
            IllegalActionError: Its word does not fit the board.
        """
        text = check_move_text(text, notation)
        if text.startswith("-") and text != "-":
            return Exchange(as_rack(text[1:], deck_alphabet(self.board.tile_set.alphabet)))
        premium = _PREMIUM.fullmatch(text)
        move = Move.parse(premium[1] if premium else text, self.board, notation=notation)
        if premium is None and not isinstance(move, Play):
            return move
        factor, on = (int(premium[2]), premium[3]) if premium else (1, None)
        square = as_square(on, notation) if on else None
        return CardPlay.from_play(check_type("move", move, Play), premium=factor, on=square)

    def score(
        self,
        move: Play | ScoredPlay | str,
        *,
        rules: CardRules = _STANDARD_RULES,
        notation: Notation = Notation.FRENCH,
    ) -> Score:
        """Return what a play would score, word by word. Words are not looked up.

        Raises:
            IllegalActionError: The cards cannot go there.
        """
        return score_cards(*self._lay(move, notation), check_type("rules", rules, CardRules))

    def place(
        self, move: Play | ScoredPlay | str, *, notation: Notation = Notation.FRENCH
    ) -> "Table":
        """Return the table after a play and the removal of earlier words.

        Raises:
            IllegalActionError: The cards cannot go there.
        """
        return after_removal(self._lay(move, notation)[1])

    def draw(self, *, notation: Notation = Notation.FRENCH) -> str:
        """Draw the cards as plain text, labelled in either notation."""
        return draw_board(self._scene(), notation)

    def _lay(self, move: Play | ScoredPlay | str, notation: Notation) -> tuple[CardPlay, Placement]:
        read = self.parse_move(move, notation=notation) if isinstance(move, str) else move
        play = read.move if isinstance(read, ScoredPlay) else check_type("move", read, Play)
        laid, placement, problems = check_cards(self, play, _STANDARD_RULES)
        raise_first([problem for problem in problems if problem.code != TOO_MANY_TILES.code])
        return laid, placement

    _repr_svg_ = notebook_picture

    def _scene(self) -> Scene:
        """Show the cards, and two squares around them."""
        board, layout = self.board, self.board.layout
        rows, cols = zip(*board.tiles() or [layout.start], strict=True)
        shown_rows = range(max(0, min(rows) - 2), min(layout.height, max(rows) + 3))
        shown_cols = range(max(0, min(cols) - 2), min(layout.width, max(cols) + 3))
        star = layout.start if board.is_empty() else None
        return Scene(board, shown_rows, shown_cols, star, board.tile_set, self.last_squares)

    def __str__(self) -> str:
        return self.draw()

    def __repr__(self) -> str:
        return f"<Table {' '.join(self.words()) or 'empty'}>"


def check_cards(
    table: Table,
    play: Play,
    rules: CardRules,
    supply: Supply = ANY_TILES,
    lexicon: Lexicon | None = None,
) -> tuple[CardPlay, Placement, list[ScrabbleError]]:
    """Return a play in its one standard form, where it lies, and why it is not legal."""
    board, squares = table.board, play.squares
    factor, on = (play.premium, play.premium_on) if isinstance(play, CardPlay) else (1, None)
    if board.is_empty():
        # An empty table is the same everywhere, so the first word is moved to the centre.
        (top, left), (row, col) = squares[0], board.layout.start
        squares = tuple(Square(r - top + row, c - left + col) for r, c in squares)
    letters = respelled(Play(squares, codes_of(play), play.alphabet), board)
    play = CardPlay.from_play(letters, premium=factor, on=on)
    placement, _, problems = check_play(board, play, shared_rules(rules), supply, lexicon)
    if factor > 1 and board.is_empty():
        problems.insert(0, PREMIUM_ON_FIRST_WORD())
    elif factor > 1 and on is None and (spots := premium_spots(placement)):
        words = itemise(placement, shared_rules(rules)).words
        on = max(spots, key=lambda spot: sum(x.points for x in words if spot in x.squares))
    elif factor > 1 and on and not any(on in placement.squares(x) for x in placement.spans):
        problems.insert(len(placement.problems), PREMIUM_OFF_WORD(squares=(on,)))
    return CardPlay.from_play(play, premium=factor, on=on), placement, problems


def premium_spots(placement: Placement) -> list[Square]:
    """Return one card for each different set of words that a premium card can multiply."""
    spots: dict[tuple[bool, ...], int] = {}
    for index in sorted(set().union(*placement.spans)):
        spots.setdefault(tuple(index in span for span in placement.spans), index)
    return [placement.board.layout.square(index) for index in spots.values()]


def score_cards(play: CardPlay, placement: Placement, rules: CardRules) -> Score:
    return with_premium(itemise(placement, shared_rules(rules)), play)


def with_premium(score: Score, play: CardPlay) -> Score:
    """Multiply each word through the premium card. The bonus is added after."""

    def multiplied(word: WordScore) -> WordScore:
        if play.premium_on not in word.squares:
            return word
        factors = tuple(play.premium if at == play.premium_on else 1 for at in word.squares)
        return evolve(word, word_premiums=factors, points=word.points * play.premium)

    return Score(tuple(map(multiplied, score.words)), score.bonus)


def after_removal(placement: Placement) -> Table:
    square = placement.board.layout.square
    cards = {square(index): placement.cells[index] for index in kept_cards(placement)}
    return _centred(cards, [square(index) for index in placement.filled], placement.board.tile_set)


def _centred(cards: Mapping[Square, int], last: list[Square], tile_set: TileSet) -> Table:
    rows, cols = zip(*cards, strict=True)
    (height, down), (width, right) = _side(min(rows), max(rows)), _side(min(cols), max(cols))
    cells = bytearray(height * width)
    for (row, col), code in cards.items():
        cells[(row + down) * width + col + right] = code
    board = Board(layout=_plain_layout(height, width), tile_set=tile_set, cells=bytes(cells))
    return Table(board, tuple(Square(row + down, col + right) for row, col in last))


def _side(first: int, last: int) -> tuple[int, int]:
    """Return the length of one side of the window, and how far the cards move along it.

    Only a run of over 50 cards, which is no word, gets less than a hand's room at its ends.
    """
    extent = last - first + 1
    length = min(extent + 2 * HAND_SIZE, LONGEST_LINE)
    return length, (length - extent) // 2 - first


def kept_cards(placement: Placement) -> set[int]:
    """Return the cells that stay: the words just formed, and the earlier words that they need."""
    before = placement.board
    filled = [index for index, code in enumerate(cells_of(before)) if code]
    earlier = word_spans(cells_of(before), before.layout.width, filled, across=True)
    formed = {index for span in placement.spans for index in span}
    kept = formed.union(*(word for word in earlier if len(formed.intersection(word)) >= 2))
    # Two cards side by side would read as a word, so the word that they are part of stays whole.
    while broken := [word for word in earlier if _is_broken(word, kept)]:
        kept = kept.union(*broken)
    return kept


def _is_broken(word: range, kept: set[int]) -> bool:
    return not kept.issuperset(word) and any(kept.issuperset(pair) for pair in pairwise(word))
