"""The board and the tiles of a Duplicate game, whoever plays it: draws and tops."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from operator import attrgetter

from attrs import evolve, field, frozen

from chevalet._base.checks import check_type
from chevalet.core import BLANK, Board, Move, Play, Rack, ScoredPlay, TileBag
from chevalet.core.alphabet import check_same_letters
from chevalet.core.bag import holding, key_of
from chevalet.core.board import overwrite
from chevalet.core.faults import TILES_NOT_IN_SET
from chevalet.duplicate import faults, fitting
from chevalet.duplicate.draws import Draw, Ending, PlayFinder, Stock, next_draw
from chevalet.duplicate.formula import Formula
from chevalet.duplicate.marking import Arbiter
from chevalet.engine.plays import Plays
from chevalet.lexicon import Lexicon
from chevalet.turns.plays import check_play

_IMPOSSIBLE_DRAWS = (TILES_NOT_IN_SET.code, faults.LONG_DRAW.code)
#: More random numbers than the rejections of one move can use.
_DRAWS_A_MOVE = 100_000


@frozen
class DuplicatePosition:
    """One move, before or after its draw.

    Attributes:
        bag: With an empty key, draws are entered by hand.
        ending: Why there can be no further move, if so.
        accepted: The words of imposed tops that the lexicon lacks.
        is_imposed: Whether the draw breaks the rules.
    """

    lexicon: Lexicon
    board: Board
    stock: Stock
    bag: TileBag
    draw: Draw | None = None
    ending: Ending | None = None
    accepted: frozenset[str] = frozenset()
    is_imposed: bool = False
    tops: tuple[ScoredPlay, ...] = field(default=(), eq=False)

    @staticmethod
    def first(formula: Formula, lexicon: Lexicon, key: bytes) -> "DuplicatePosition":
        rules, stock = formula.rules, Stock.full(formula)
        check_same_letters(
            rules.tile_set.alphabet, check_type("lexicon", lexicon, Lexicon).alphabet
        )
        board = Board(layout=rules.layout, tile_set=rules.tile_set)
        return DuplicatePosition(lexicon, board, stock, TileBag(stock.tiles, key))._begun()

    @property
    def leftover(self) -> Rack:
        assert self.stock.leftover is not None
        return self.stock.leftover

    @property
    def rack(self) -> Rack:
        return self.draw.tiles if self.draw else self.leftover

    def legal_plays(self) -> Plays:
        return self._finder().plays(self.draw.tiles if self.draw else "")

    def by_score(self) -> Iterator[list[ScoredPlay]]:
        """Yield the plays of each score, best first."""
        return by_score(self.legal_plays(), self.stock)

    def sub_tops(self) -> tuple[ScoredPlay, ...]:
        plays = next(islice(self.by_score(), 1, None), [])
        return in_preference(plays, self.stock, self.rack)

    def rank_of(self, score: int) -> int:
        rank = 1
        for equals in self.by_score():
            if equals[0].score <= score:
                break
            rank += len(equals)
        return rank

    def arbiter(self) -> Arbiter:
        if self.draw is None:
            awaited = faults.DRAW_AWAITED(number=self.stock.number)
            raise faults.DUPLICATE_OVER() if self.ending else awaited
        return Arbiter(self.stock.formula, self.lexicon, self.board, self.rack, self.accepted)

    def random_draw(self, key: bytes) -> Draw:
        bag = TileBag(self.stock.tiles, key, self.stock.number * _DRAWS_A_MOVE)
        if self.ending or not (dealt := next_draw(self.stock, bag, self._finder())):
            raise faults.DUPLICATE_OVER()
        return dealt[0]

    def with_draw(self, draw: Draw, *, may_impose: bool = False) -> "DuplicatePosition":
        if self.draw:
            raise faults.ALREADY_DRAWN(number=self.stock.number)
        tiles = draw.tiles
        problems = [faults.DUPLICATE_OVER()] if self.ending else []
        problems += self.stock.problems(draw)
        for problem in problems:
            if not may_impose or problem.code in _IMPOSSIBLE_DRAWS or key_of(self.bag):
                raise problem
        if not (plays := self._finder().tops(tiles)) and not may_impose:
            raise faults.UNPLAYABLE_DRAW(draw=draw)
        after_rejection = draw.after_rejection or bool(tiles.lacks(self.leftover))
        kept = Rack(b"", tiles.alphabet) if after_rejection else self.leftover
        draw = Draw(kept, tiles - kept, after_rejection=after_rejection)
        # Marking the rejection, or moving the plus sign, may be all that the draw needed.
        is_imposed = bool(self.ending or not plays or (problems and self.stock.problems(draw)))
        drawn = self._drawn(draw, holding(self.stock.tiles - tiles, self.bag), plays)
        return evolve(drawn, ending=None, is_imposed=is_imposed) if is_imposed else drawn

    def without_draw(self) -> "DuplicatePosition":
        """Return the position before a draw that was entered by hand. A dealt one stays."""
        if key_of(self.bag) or not self.draw:
            return self
        bag = holding(self.stock.tiles - self.leftover, self.bag)
        return evolve(self, bag=bag, draw=None, is_imposed=False, tops=())._begun()

    def chosen_top(self, move: Move) -> ScoredPlay:
        for top in self.tops:
            if top.move == move:
                return top
        if isinstance(move, Play):
            self.arbiter().score(move)
        if not self.tops:
            raise faults.UNPLAYABLE_DRAW(draw=self.draw)
        raise faults.NOT_A_TOP(move=move, top=self.tops[0], score=self.tops[0].score)

    def accepting(self, play: Play) -> "DuplicatePosition":
        """Return the position in which every word that a play forms is valid."""
        problems = check_play(
            self.board, play, self.stock.formula.rules, lexicon=self.lexicon
        ).problems
        words = set(filter(None, map(fitting.refused_word, problems)))
        return evolve(self, accepted=self.accepted | words)

    def after(self, top: Play) -> "DuplicatePosition":
        codes, stock = self.stock.after(self.rack, top)
        board = overwrite(self.board, top.squares, codes)
        bag = holding(stock.tiles - top.tiles.lacks(self.rack), self.bag)
        return DuplicatePosition(self.lexicon, board, stock, bag, accepted=self.accepted)._begun()

    def _finder(self) -> PlayFinder:
        return PlayFinder(self.board, self.lexicon, self.stock.formula.rules)

    def _begun(self) -> "DuplicatePosition":
        """Deal, or end the game. With no seed, the deal only shows that some draw can be played."""
        ending = self.stock.ending()
        dealt = None if ending else next_draw(self.stock, self.bag, self._finder())
        if dealt is None:
            return evolve(self, ending=ending or "no-play")
        return self._drawn(*dealt) if key_of(self.bag) else self

    def _drawn(self, draw: Draw, bag: TileBag, plays: Sequence[ScoredPlay]) -> "DuplicatePosition":
        tops = in_preference(next(by_score(plays, self.stock), []), self.stock, draw.tiles)
        return evolve(self, draw=draw, bag=bag, tops=tops)


def by_score(plays: Sequence[ScoredPlay], stock: Stock) -> Iterator[list[ScoredPlay]]:
    """Yield the plays of each score, best first. An opening down gives way to one across."""
    for _, group in groupby(plays, key=attrgetter("score")):
        equals = list(group)
        if stock.number == 1:
            equals = [play for play in equals if _is_across(play)] or equals
        yield equals


def in_preference(plays: list[ScoredPlay], stock: Stock, rack: Rack) -> tuple[ScoredPlay, ...]:
    """Order equal plays: those that keep a blank, then those that end the game, then the rest."""

    def drawbacks(play: ScoredPlay) -> tuple[int, bool]:
        codes, left = stock.after(rack, play.move)
        return sum(code > BLANK for code in codes), left.ending() is None

    return tuple(sorted(plays, key=drawbacks) if len(plays) > 1 else plays)


def _is_across(play: ScoredPlay) -> bool:
    return play.move.squares[0].row == play.move.squares[-1].row
