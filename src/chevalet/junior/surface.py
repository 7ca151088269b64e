"""The settings of Junior, and the rules of a turn on the printed grid."""

import re
from collections.abc import Container, Iterator
from typing import ClassVar, Self

from attrs import Factory, field, frozen

from chevalet._base.checks import check_type, number, of_type
from chevalet._base.errors import ScrabbleError, illegal_action, name_faults
from chevalet.core import ActionLike, Exchange, Move, Notation, Pass, Play, Rack, Rules, ScoredPlay
from chevalet.core.alphabet import AS_LETTERS, check_same_letters, codes_of
from chevalet.core.board import Board, overwrite
from chevalet.core.codes import without
from chevalet.core.draw import Scene, scene_of
from chevalet.core.faults import OFF_BOARD, SQUARE_TAKEN, TILES_NOT_HELD
from chevalet.core.layout import as_square, cells_of
from chevalet.core.moves import Choice, check_move_text
from chevalet.core.rack import LARGEST_RACK
from chevalet.core.scoring import Score, WordScore
from chevalet.junior.grid import Grid, printed_on, spans_of
from chevalet.lexicon import Lexicon
from chevalet.turns.actions import FinalRacks, Quit, Stop
from chevalet.turns.events import Ended, Event, Played
from chevalet.turns.faults import BAG_TOO_SHORT
from chevalet.turns.plays import Supply, tile_problems
from chevalet.turns.surface import OpenAction, PlayList, Surface, Verdict
from chevalet.turns.tally import Tally

NOT_PRINTED = illegal_action(
    "{tiles} is not the letter printed on {squares}. Lay each tile on its own letter."
)
NOT_NEXT_LETTER = illegal_action(
    "{squares} is not the first uncovered letter of a word. Cover the letters in order."
)
MUST_LAY = illegal_action(
    "A player lays as many tiles as they can, up to two. This hand can play {move}."
)
MUST_EXCHANGE_TWO = illegal_action(
    "With no tile to lay, a player exchanges two. They pass only once the bag is empty."
)
name_faults(globals())

#: A turn lays this many tiles, or exchanges as many.
TILES_A_TURN = 2

_TILE = re.compile(r"([A-Za-z]{1,2}[0-9]{1,2}|[0-9]{1,2}[A-Za-z]{1,2})(?:=(\S+))?")


@frozen(kw_only=True)
class JuniorRules:
    """The settings of the printed-words game.

    Attributes:
        grid: The printed words; by default, the bundled French ones.
        rack_size: The number of tiles on a full rack.
    """

    grid: Grid = field(default=Factory(Grid.french), validator=of_type(Grid))
    rack_size: int = field(
        default=7, validator=number(TILES_A_TURN, LARGEST_RACK), metadata={"stored_as": "hand_size"}
    )
    _turn_rules: Rules = field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        turn_rules = Rules(
            tile_set=printed_on(self.grid).tile_set,
            layout=printed_on(self.grid).layout,
            rack_size=self.rack_size,
            play_limit=TILES_A_TURN,
            bingo_bonus=0,
            # Tiles go back before the draw, so that two can be exchanged with one in the bag.
            exchange_minimum=1,
            exchange_order="return-first",
            # No word is ever challenged.
            open_dictionary=True,
        )
        object.__setattr__(self, "_turn_rules", turn_rules)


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
        printed = printed_on(check_type("rules", rules, JuniorRules).grid)
        return cls(rules, Board(layout=printed.layout, tile_set=printed.tile_set))

    @property
    def turn_rules(self) -> Rules:
        return self.rules._turn_rules

    def read_action(self, action: ActionLike | Choice | str, notation: Notation) -> ActionLike:
        """Read `A1=C A2=H`, or `A1 A2` since the letters are printed, or a classic move."""
        if isinstance(action, str):
            action = self._read_text(check_move_text(action, notation), notation)
        action = super().read_action(action, notation)
        # Two tiles in one line need not be in one word, so a play is written by its squares.
        if isinstance(action, Play):
            return Play(action.squares, codes_of(action), action.alphabet)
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
            printed = printed_on(self.rules.grid)[square]
            if not (letter or printed):
                raise NOT_NEXT_LETTER(squares=(square,))
            letters[square] = letter or (printed.letter if printed else "")
        return Play.from_squares(letters, self.board)

    def check_play(
        self, play: Play | ScoredPlay, seat: int, supply: Supply, lexicon: Lexicon | None
    ) -> Verdict:
        given = play.move if isinstance(play, ScoredPlay) else play
        check_same_letters(self.tile_set.alphabet, given.alphabet)
        move = Play(given.squares, codes_of(given).translate(AS_LETTERS), given.alphabet)
        problems = self._square_problems(move) + tile_problems(move, supply, TILES_A_TURN)
        hand = supply.tiles if supply.fault is TILES_NOT_HELD else None
        if not problems and move.count < TILES_A_TURN and hand is not None:
            best = self.best_play(hand, None)
            if best is not None and best.move.count > move.count:
                problems.append(MUST_LAY(move=best))
        return Verdict([Played(seat, move, points=self.score(move).total)], problems)

    def score(self, play: Play) -> Score:
        """Give one token for each word whose last open letter is covered."""
        grid, layout = self.rules.grid, self.board.layout
        laid = [layout.index(square) for square in play.squares if square in layout]
        words = []
        for span, word in zip(spans_of(grid), grid.words(), strict=True):
            left = [index for index in span if not cells_of(self.board)[index]]
            if left and all(index in laid for index in left):
                squares, plain = tuple(map(layout.square, span)), (1,) * len(span)
                values = tuple(int(index == left[-1]) for index in span)
                words.append(WordScore(word, squares, values, plain, plain, points=1))
        return Score(tuple(words))

    def after(self, event: Event) -> Self:
        if not isinstance(event, Played):
            return self
        return type(self)(
            self.rules, overwrite(self.board, event.move.squares, codes_of(event.move))
        )

    def legal_plays(self, rack: Rack, lexicon: Lexicon | None) -> PlayList:
        turns = {tuple(sorted(turn)) for turn in self._turns((), codes_of(rack))}
        most = max(map(len, turns), default=0)
        plays = [self._play_on(turn) for turn in sorted(turns) if len(turn) == most]
        scored = [ScoredPlay(play, self.score(play).total, rack - play.tiles) for play in plays]
        return PlayList(sorted(scored, key=lambda play: -play.score))

    def open_moves(self, rack: Rack) -> tuple[OpenAction, ...]:
        return ("play",) if any(self._turns((), codes_of(rack))) else ()

    def idle_problems(
        self, move: Exchange | Pass, tally: Tally, rack: Rack | None
    ) -> list[ScrabbleError]:
        if rack is not None and (best := self.best_play(rack, None)):
            return [MUST_LAY(move=best)]
        count = move.count if isinstance(move, Exchange) else 0
        if not tally.bag_size:
            return [BAG_TOO_SHORT(count=0, needed=1)] if count else []
        return [] if count == TILES_A_TURN else [MUST_EXCHANGE_TWO()]

    def ending(self, tally: Tally) -> Ended | None:
        return None if any(tally.rack_sizes) else Ended(tally.turn, "covered")

    def _next_letters(self, laid: Container[int]) -> set[int]:
        """Return the first uncovered cell of each word, once some more cells are covered."""
        cells = cells_of(self.board)
        words = (
            [x for x in span if not cells[x] and x not in laid]
            for span in spans_of(self.rules.grid)
        )
        return {left[0] for left in words if left}

    def _turns(self, laid: tuple[int, ...], tiles: bytes) -> Iterator[tuple[int, ...]]:
        """Yield the cells that a hand can cover, one after the other, after those `laid`."""
        printed = cells_of(printed_on(self.rules.grid))
        for index in self._next_letters(laid) if len(laid) < TILES_A_TURN else ():
            if printed[index] in tiles:
                yield (*laid, index)
                yield from self._turns((*laid, index), without(tiles, printed[index : index + 1]))

    def _play_on(self, cells: tuple[int, ...]) -> Play:
        codes = bytes(cells_of(printed_on(self.rules.grid))[index] for index in cells)
        return Play(tuple(map(self.board.layout.square, cells)), codes, self.tile_set.alphabet)

    def _square_problems(self, play: Play) -> list[ScrabbleError]:
        layout, printed = self.board.layout, cells_of(printed_on(self.rules.grid))
        if outside := tuple(square for square in play.squares if square not in layout):
            return [OFF_BOARD(squares=outside)]
        if taken := tuple(square for square in play.squares if self.board[square]):
            return [SQUARE_TAKEN(squares=taken)]
        waiting = dict(zip(map(layout.index, play.squares), codes_of(play), strict=True))
        for index, code in waiting.items():
            if printed[index] != code:
                tile = Rack(bytes([code]), play.alphabet)
                return [NOT_PRINTED(tiles=tile, squares=(layout.square(index),))]
        laid: set[int] = set()
        while ready := self._next_letters(laid).intersection(waiting):
            laid |= ready
        early = tuple(layout.square(index) for index in waiting if index not in laid)
        return [NOT_NEXT_LETTER(squares=early)] if early else []

    def scene(self) -> Scene:
        return scene_of(self.rules.grid)._replace(board=self.board)
