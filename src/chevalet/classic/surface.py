"""The board of the classic game, as the referee sees it."""

from typing import ClassVar, Self

from attrs import frozen

from chevalet._base.checks import check_type
from chevalet._base.faults import BAD_TYPE
from chevalet.classic import faults
from chevalet.core import BLANK, Board, Rack, Rules, Score, cells_of, codes_of
from chevalet.core.alphabet import read_letters
from chevalet.core.board import overwrite
from chevalet.core.faults import OFF_BOARD
from chevalet.core.moves import Action, Play, ScoredPlay, respelled, was_checked_on
from chevalet.core.placement import try_play, words_of_last_play
from chevalet.core.scoring import itemise
from chevalet.engine.plays import Plays, best_play, legal_plays
from chevalet.lexicon import Lexicon
from chevalet.turns.actions import SwapBlank
from chevalet.turns.events import BlankSwapped, Event, Played, Withdrawn
from chevalet.turns.plays import Supply, check_play, tile_problems
from chevalet.turns.state import State
from chevalet.turns.surface import OpenAction, Surface, Verdict, given_lexicon


@frozen
class BoardSurface(Surface):
    actions: ClassVar[tuple[type, ...]] = (ScoredPlay, Action)

    rules: Rules
    board: Board

    @classmethod
    def new(cls, rules: Rules) -> Self:
        check_type("rules", rules, Rules)
        return cls(rules, Board(layout=rules.layout, tile_set=rules.tile_set))

    @property
    def turn_rules(self) -> Rules:
        return self.rules

    def check_play(
        self, play: Play | ScoredPlay, seat: int, supply: Supply, lexicon: Lexicon | None
    ) -> Verdict:
        # The play may have been found with another lexicon, so its words are never taken on trust.
        if (
            isinstance(play, ScoredPlay)
            and lexicon is None
            and was_checked_on(play, self.board, self.rules)
        ):
            problems = tile_problems(play.move, supply, self.rules.most_playable)
            return Verdict([Played(seat, play.move, points=play.score)], problems)
        move = play.move if isinstance(play, ScoredPlay) else play
        if type(move) is not Play:
            raise BAD_TYPE(name="action", expected="Play", found=type(move).__name__)
        _, points, problems = check_play(self.board, move, self.rules, supply, lexicon)
        return Verdict([Played(seat, respelled(move, self.board), points=points)], problems)

    def check_swap(self, swap: SwapBlank, seat: int, supply: Supply) -> Verdict:
        problems = [] if self.rules.recoverable_blank else [faults.NO_BLANK_SWAPS()]
        if swap.square not in self.board.layout:
            return Verdict([], [*problems, OFF_BOARD(squares=(swap.square,))])
        code = cells_of(self.board)[self.board.layout.index(swap.square)] - BLANK
        if code < 0:
            return Verdict([], [*problems, faults.NOT_A_BLANK(squares=(swap.square,))])
        real_tile = Play((swap.square,), bytes([code]), self.tile_set.alphabet)
        problems += tile_problems(real_tile, supply, 1)
        return Verdict([BlankSwapped(seat, swap.square, real_tile.letters[0])], problems)

    def score(self, play: Play) -> Score:
        return itemise(try_play(self.board, play), self.rules)

    def after(self, event: Event) -> Self:
        if isinstance(event, Played):
            board = overwrite(self.board, event.move.squares, codes_of(event.move))
        elif isinstance(event, Withdrawn):
            board = self._without(event.move)
        elif isinstance(event, BlankSwapped):
            code = read_letters(f"[{event.letter}]", self.tile_set.alphabet)
            board = overwrite(self.board, (event.square,), code)
        else:
            return self
        return type(self)(self.rules, board)

    def legal_plays(self, rack: Rack, lexicon: Lexicon | None) -> Plays:
        return legal_plays(self.board, rack, given_lexicon(lexicon), rules=self.rules)

    def best_play(self, rack: Rack, lexicon: Lexicon | None) -> ScoredPlay | None:
        return best_play(self.board, rack, given_lexicon(lexicon), rules=self.rules)

    def open_moves(self, rack: Rack) -> tuple[OpenAction, ...]:
        return ("play", "swap-blank") if self.blank_swaps(rack) else ("play",)

    def blank_swaps(self, rack: Rack) -> list[SwapBlank]:
        """Return every way for a rack to recover a blank."""
        if not self.rules.recoverable_blank:
            return []
        square, cells = self.board.layout.square, enumerate(cells_of(self.board))
        return [
            SwapBlank(square(at)) for at, x in cells if x > BLANK and x - BLANK in codes_of(rack)
        ]

    def words_formed(self, last_play: Play) -> list[bytes]:
        return words_of_last_play(self.board, last_play)

    def _without(self, play: Play) -> Board:
        return overwrite(self.board, play.squares, bytes(len(play.squares)))


BoardState = State[BoardSurface]
