"""The rules of a turn on the printed grid."""

import re
from collections.abc import Container, Iterator
from typing import ClassVar, Self

from attrs import frozen

from chevalet._base.checks import check_type
from chevalet.core import (
    ActionLike,
    Board,
    Exchange,
    Move,
    Notation,
    Pass,
    Play,
    Rack,
    Scene,
    Score,
    ScoredPlay,
    ScrabbleError,
)
from chevalet.core.alphabet import AS_LETTERS
from chevalet.core.board import overwrite
from chevalet.core.codes import without
from chevalet.core.faults import OFF_BOARD, SQUARE_TAKEN, TILES_NOT_HELD
from chevalet.core.layout import as_square
from chevalet.core.moves import Choice, check_move_text
from chevalet.core.scoring import WordScore
from chevalet.junior import faults
from chevalet.junior.rules import TILES_A_TURN, JuniorRules
from chevalet.lexicon import Lexicon
from chevalet.turns.actions import FinalRacks, Quit, Stop
from chevalet.turns.events import Ended, Event, Played
from chevalet.turns.faults import BAG_TOO_SHORT
from chevalet.turns.move_lists import PlayList
from chevalet.turns.plays import Supply, tile_problems
from chevalet.turns.surface import OpenAction, Surface, Verdict
from chevalet.turns.tally import Tally

_TILE = re.compile(r"([A-Za-z]{1,2}[0-9]{1,2}|[0-9]{1,2}[A-Za-z]{1,2})(?:=(\S+))?")


@frozen
class GridSurface(Surface):
    actions: ClassVar[tuple[type, ...]] = (ScoredPlay, Move, Quit, Stop, FinalRacks)
    has_lexicon: ClassVar[bool] = False
    has_open_hands: ClassVar[bool] = True
    can_go_out: ClassVar[bool] = False

    rules: JuniorRules
    board: Board

    @classmethod
    def new(cls, rules: JuniorRules) -> Self:
        printed = check_type("rules", rules, JuniorRules).grid._printed
        return cls(rules, Board(layout=printed.layout, tile_set=printed.tile_set))

    def read_action(self, action: ActionLike | Choice | str, notation: Notation) -> ActionLike:
        """Read `A1=C A2=H`, or `A1 A2` since the letters are printed, or a classic move."""
        if isinstance(action, str):
            action = self._read_text(check_move_text(action, notation), notation)
        action = super().read_action(action, notation)
        # Two tiles in one line need not be in one word, so a play is written by its squares.
        if isinstance(action, Play):
            return Play(action.squares, action._codes, action.alphabet)
        return action

    def _read_text(self, text: str, notation: Notation) -> Move:
        parts = text.replace(",", " ").split()
        tiles = [match for part in parts if (match := _TILE.fullmatch(part))]
        if not tiles or len(tiles) < len(parts):
            return Move.parse(text.upper(), self.board, notation=notation)
        letters = {}
        for name, letter in (tile.groups() for tile in tiles):
            square = as_square(name, notation)
            if square in letters:
                raise SQUARE_TAKEN(squares=(square,))
            printed = self.rules.grid._printed[square]
            if not (letter or printed):
                raise faults.NOT_NEXT_LETTER(squares=(square,))
            letters[square] = letter or (printed.letter if printed else "")
        return Play.from_squares(letters, self.board)

    def check_play(
        self, play: Play | ScoredPlay, seat: int, supply: Supply, lexicon: Lexicon | None
    ) -> Verdict:
        given = play.move if isinstance(play, ScoredPlay) else play
        self.tile_set.alphabet._require(given.alphabet)
        move = Play(given.squares, given._codes.translate(AS_LETTERS), given.alphabet)
        problems = self._square_problems(move) + tile_problems(move, supply, TILES_A_TURN)
        hand = supply.tiles if supply.fault is TILES_NOT_HELD else None
        if not problems and move.count < TILES_A_TURN and hand is not None:
            best = self.best_play(hand, None)
            if best is not None and best.move.count > move.count:
                problems.append(faults.MUST_LAY(move=best))
        return Verdict([Played(seat, move, points=self.score(move).total)], problems)

    def score(self, play: Play) -> Score:
        """Give one token for each word whose last open letter is covered."""
        grid, layout = self.rules.grid, self.board.layout
        laid = [layout.index(square) for square in play.squares if square in layout]
        words = []
        for span, word in zip(grid._spans, grid.words(), strict=True):
            left = [index for index in span if not self.board._cells[index]]
            if left and all(index in laid for index in left):
                squares, plain = tuple(map(layout.square, span)), (1,) * len(span)
                values = tuple(int(index == left[-1]) for index in span)
                words.append(WordScore(word, squares, values, plain, plain, points=1))
        return Score(tuple(words))

    def after(self, event: Event) -> Self:
        if not isinstance(event, Played):
            return self
        return type(self)(self.rules, overwrite(self.board, event.move.squares, event.move._codes))

    def legal_plays(self, rack: Rack, lexicon: Lexicon | None) -> PlayList:
        turns = {tuple(sorted(turn)) for turn in self._turns((), rack._codes)}
        most = max(map(len, turns), default=0)
        plays = [self._play_on(turn) for turn in sorted(turns) if len(turn) == most]
        scored = [ScoredPlay(play, self.score(play).total, rack - play.tiles) for play in plays]
        return PlayList(sorted(scored, key=lambda play: -play.score))

    def open_moves(self, rack: Rack) -> tuple[OpenAction, ...]:
        return ("play",) if any(self._turns((), rack._codes)) else ()

    def idle_problems(
        self, move: Exchange | Pass, tally: Tally, rack: Rack | None
    ) -> list[ScrabbleError]:
        if rack is not None and (best := self.best_play(rack, None)):
            return [faults.MUST_LAY(move=best)]
        count = move.count if isinstance(move, Exchange) else 0
        if not tally.bag_size:
            return [BAG_TOO_SHORT(count=0, needed=1)] if count else []
        return [] if count == TILES_A_TURN else [faults.MUST_EXCHANGE_TWO()]

    def ending(self, tally: Tally) -> Ended | None:
        return None if any(tally.rack_sizes) else Ended(tally.turn, "covered")

    def _next_letters(self, laid: Container[int]) -> set[int]:
        """Return the first uncovered cell of each word, once some more cells are covered."""
        cells = self.board._cells
        words = (
            [x for x in span if not cells[x] and x not in laid] for span in self.rules.grid._spans
        )
        return {left[0] for left in words if left}

    def _turns(self, laid: tuple[int, ...], tiles: bytes) -> Iterator[tuple[int, ...]]:
        """Yield the cells that a hand can cover, one after the other, after those `laid`."""
        printed = self.rules.grid._printed._cells
        for index in self._next_letters(laid) if len(laid) < TILES_A_TURN else ():
            if printed[index] in tiles:
                yield (*laid, index)
                yield from self._turns((*laid, index), without(tiles, printed[index : index + 1]))

    def _play_on(self, cells: tuple[int, ...]) -> Play:
        codes = bytes(self.rules.grid._printed._cells[index] for index in cells)
        return Play(tuple(map(self.board.layout.square, cells)), codes, self.tile_set.alphabet)

    def _square_problems(self, play: Play) -> list[ScrabbleError]:
        layout, printed = self.board.layout, self.rules.grid._printed._cells
        if outside := tuple(square for square in play.squares if square not in layout):
            return [OFF_BOARD(squares=outside)]
        if taken := tuple(square for square in play.squares if self.board[square]):
            return [SQUARE_TAKEN(squares=taken)]
        waiting = dict(zip(map(layout.index, play.squares), play._codes, strict=True))
        for index, code in waiting.items():
            if printed[index] != code:
                tile = Rack(bytes([code]), play.alphabet)
                return [faults.NOT_PRINTED(tiles=tile, squares=(layout.square(index),))]
        laid: set[int] = set()
        while ready := self._next_letters(laid).intersection(waiting):
            laid |= ready
        early = tuple(layout.square(index) for index in waiting if index not in laid)
        return [faults.NOT_NEXT_LETTER(squares=early)] if early else []

    def _scene(self) -> Scene:
        return self.rules.grid._scene()._replace(board=self.board)
