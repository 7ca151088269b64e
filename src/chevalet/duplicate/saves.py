"""A Duplicate game as JSON. A save holds what was done; loading does it all again."""

from typing import TypeVar

from attrs import field, frozen

from chevalet.core import storage
from chevalet.core.bag import KEY_SIZE
from chevalet.core.checks import STORED_IF_SET, check_number
from chevalet.duplicate.draws import Draw
from chevalet.duplicate.entries import Entry
from chevalet.duplicate.formula import Formula
from chevalet.duplicate.position import DuplicatePosition
from chevalet.duplicate.results import Round
from chevalet.duplicate.rulings import Impose, Overrule, Warn
from chevalet.duplicate.seating import table_numbers
from chevalet.duplicate.slips import Slip
from chevalet.duplicate.state import DuplicateState
from chevalet.lexicon import Lexicon
from chevalet.lexicon.saved import SavedLexicon, check_lexicon
from chevalet.turns.actions import MOST_PLAYERS, Penalty, SeatRuling
from chevalet.turns.order import seat_players

T = TypeVar("T")

_FAMILIES = ((SeatRuling, (Overrule, Warn, Penalty)),)


@frozen
class SavedMove:
    draw: str
    slips: tuple[Slip, ...]
    top: str
    score: int
    rulings: tuple[SeatRuling, ...] = field(default=(), metadata=STORED_IF_SET)
    is_imposed: bool = field(default=False, metadata=STORED_IF_SET)

    @staticmethod
    def of(move: Round) -> "SavedMove":
        slips = tuple([mark.slip for mark in move.marks if mark.slip])
        rulings = tuple([ruling for mark in move.marks for ruling in mark.rulings])
        return SavedMove(str(move.draw), slips, str(move.top), move.score, rulings, move.is_imposed)


@frozen
class SavedGame:
    """`draw`, `slips`, `rulings` and `is_imposed` are those of the move in play."""

    formula: Formula
    lexicon: SavedLexicon
    players: tuple[str, ...]
    key: bytes
    moves: tuple[SavedMove, ...]
    draw: str | None
    slips: tuple[Slip, ...]
    scores: tuple[int, ...]
    rulings: tuple[SeatRuling, ...] = field(default=(), metadata=STORED_IF_SET)
    is_imposed: bool = field(default=False, metadata=STORED_IF_SET)
    tables: tuple[int, ...] = field(default=(), metadata=STORED_IF_SET)

    @staticmethod
    def of(state: DuplicateState) -> "SavedGame":
        position, usual_tables = state.position, table_numbers(None, len(state.players))
        return SavedGame(
            position.stock.formula,
            SavedLexicon(position.lexicon.name, position.lexicon.fingerprint),
            state.players,
            position.bag._key,
            tuple(map(SavedMove.of, state.history)),
            str(position.draw) if position.draw else None,
            tuple(filter(None, state.entries.slips)),
            state.scores(),
            state.entries.rulings,
            position.is_imposed,
            () if state.tables == usual_tables else state.tables,
        )

    def replay(self, lexicon: Lexicon) -> DuplicateState:
        check_lexicon(self.lexicon, lexicon, self.formula.rules.tile_set.alphabet)
        with storage.replaying():
            if self.key:
                check_number("len(key)", len(self.key), KEY_SIZE, KEY_SIZE)
            players = seat_players(self.players, MOST_PLAYERS, fewest=1)
            tables = table_numbers(self.tables or None, len(players))
            state = DuplicateState.new(
                players, tables, DuplicatePosition.first(self.formula, lexicon, self.key)
            )
            for move in self.moves:
                state = _before_top(state, move).apply(
                    Impose(move.top) if move.is_imposed else move.top
                )
                storage.expect("score", move.score, state.history[-1].score)
            state = _before_top(state, self)
            storage.expect("scores", self.scores, state.scores())
        return state


@frozen
class SavedTournament:
    games: tuple[SavedGame, ...]


def _before_top(state: DuplicateState, move: SavedMove | SavedGame) -> DuplicateState:
    if move.draw and not state.position.draw:
        draw = Draw.parse(move.draw, tile_set=state.position.board.tile_set)
        state = state.apply(Impose(draw) if move.is_imposed else draw)
    storage.expect("draw", move.draw, state.position.draw and str(state.position.draw))
    entries: tuple[Entry, ...] = (*move.slips, *move.rulings)
    return state.with_entries(entries) if entries else state


def write(kind: str, saved: SavedGame | SavedTournament) -> str:
    return storage.dump(kind, storage.codec(families=_FAMILIES, is_save=True).write(saved))


def read(kind: str, text: str | bytes, shape: type[T]) -> T:
    return storage.codec(families=_FAMILIES, is_save=True).read(storage.load(kind, text), shape)
