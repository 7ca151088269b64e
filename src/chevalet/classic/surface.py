"""The board of the classic game, as the referee sees it."""

from typing import ClassVar, Self

from attrs import frozen

from chevalet._base.checks import check_type
from chevalet._base.faults import BAD_TYPE
from chevalet.classic import faults
from chevalet.core import BLANK, Action, Board, Play, Rack, Rules, Score, ScoredPlay
from chevalet.core.board import overwrite
from chevalet.core.faults import OFF_BOARD
from chevalet.core.moves import respelled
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
        if isinstance(play, ScoredPlay) and lexicon is None and self._was_found_here(play):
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
        code = self.board._cells[self.board.layout.index(swap.square)] - BLANK
        if code < 0:
            return Verdict([], [*problems, faults.NOT_A_BLANK(squares=(swap.square,))])
        real_tile = Play((swap.square,), bytes([code]), self.tile_set.alphabet)
        problems += tile_problems(real_tile, supply, 1)
        return Verdict([BlankSwapped(seat, swap.square, real_tile.letters[0])], problems)

    def score(self, play: Play) -> Score:
        return itemise(try_play(self.board, play), self.rules)

    def after(self, event: Event) -> Self:
        if isinstance(event, Played):
            board = overwrite(self.board, event.move.squares, event.move._codes)
        elif isinstance(event, Withdrawn):
            board = self._without(event.move)
        elif isinstance(event, BlankSwapped):
            code = self.tile_set.alphabet._encode(f"[{event.letter}]")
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
        square, cells = self.board.layout.square, enumerate(self.board._cells)
        return [SwapBlank(square(at)) for at, x in cells if x > BLANK and x - BLANK in rack._codes]

    def words_formed(self, last_play: Play) -> list[bytes]:
        return words_of_last_play(self.board, last_play)

    def _without(self, play: Play) -> Board:
        return overwrite(self.board, play.squares, bytes(len(play.squares)))

    def _was_found_here(self, play: ScoredPlay) -> bool:
        """Whether a play has already been checked and scored on this board, by these rules."""
        if play._found_for is None:
            return False
        (other, rules), board = play._found_for, self.board
        has_same_tiles = other._cells == board._cells and other.tile_set is board.tile_set
        return rules is self.rules and has_same_tiles and other.layout is board.layout


BoardState = State[BoardSurface]
