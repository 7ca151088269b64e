"""What a placement scores, as a total or word by word."""

from math import prod

from attrs import frozen

from chevalet._base.squares import Square
from chevalet._base.translation import Lang, Translatable, translated
from chevalet.core.alphabet import BLANK, plain_word
from chevalet.core.layout import cells_of, factors_of
from chevalet.core.placement import Placement
from chevalet.core.rules import Rules
from chevalet.core.tiles import tile_of


@frozen
class WordScore:
    """One word of a play. `str` shows its arithmetic.

    Attributes:
        word: The word, with blanks in lower case.
        squares: Where it lies.
        values: The face value of each tile.
        letter_premiums: What each tile's square multiplies it by; 1 if the premium was used before.
        word_premiums: What each tile's square multiplies the word by, likewise.
        points: What the word scores.
    """

    word: str
    squares: tuple[Square, ...]
    values: tuple[int, ...]
    letter_premiums: tuple[int, ...]
    word_premiums: tuple[int, ...]
    points: int

    def __str__(self) -> str:
        tiles = zip(self.values, self.letter_premiums, strict=True)
        letters = "+".join(f"{value}×{by}" if by > 1 else str(value) for value, by in tiles)
        factor = prod(self.word_premiums)
        arithmetic = f"({letters})×{factor}" if factor > 1 else letters
        return f"{self.word} {arithmetic} = {self.points}"


@frozen
class Score(Translatable):
    """A play's score, itemised. `str` shows its arithmetic.

    Attributes:
        words: Each word formed, the main word first.
        bonus: The bonus for the number of tiles played.
    """

    words: tuple[WordScore, ...] = ()
    bonus: int = 0

    @property
    def total(self) -> int:
        """All the words and the bonus."""
        return sum(word.points for word in self.words) + self.bonus

    def __str__(self) -> str:
        return self._translated("en")

    def _translated(self, lang: Lang) -> str:
        parts = [str(word) for word in self.words]
        if self.bonus:
            parts.append(translated(lang, "bonus {points}", points=self.bonus))
        total = [f"total {self.total}"] * (len(parts) != 1)
        return translated(lang, "; ").join([*parts, *total])


def word_points(placement: Placement, span: range) -> int:
    """Score one word. A premium counts only under a tile just laid, and a blank is worth 0."""
    board, cells = placement.board, placement.cells
    before, values = cells_of(board), board.tile_set.values
    letter_factors, word_factors = factors_of(board.layout)
    points, factor = 0, 1
    for index in span:
        code = cells[index]
        value = values[code] if code < BLANK else 0
        if before[index]:
            points += value
        else:
            points += value * letter_factors[index]
            factor *= word_factors[index]
    return points * factor


def total_points(placement: Placement, rules: Rules) -> int:
    """Score a placement without itemising it."""
    words = sum([word_points(placement, span) for span in placement.spans])
    return words + rules.bonus(len(placement.filled))


def itemise(placement: Placement, rules: Rules) -> Score:
    """Score a placement word by word."""
    words = tuple(_word_score(placement, span) for span in placement.spans)
    return Score(words, rules.bonus(len(placement.filled)))


def _word_score(placement: Placement, span: range) -> WordScore:
    layout, tile_set = placement.board.layout, placement.board.tile_set
    codes = [placement.cells[index] for index in span]

    letter_factors, word_factors = factors_of(layout)

    def counted(factors: bytes) -> tuple[int, ...]:
        return tuple(factors[index] if index in placement.filled else 1 for index in span)

    return WordScore(
        word=plain_word(codes, tile_set.alphabet),
        squares=placement.squares(span),
        values=tuple(tile_of(code, tile_set).points for code in codes),
        letter_premiums=counted(letter_factors),
        word_premiums=counted(word_factors),
        points=word_points(placement, span),
    )
