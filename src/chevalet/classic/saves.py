"""The JSON of scoresheets, games and views. Loading replays the history through the rules."""

from datetime import timedelta
from typing import TypeVar

from attrs import evolve, frozen

from chevalet.classic.position import Position, by_seat
from chevalet.classic.replay import replay
from chevalet.classic.scoresheet import name_players, new_sheet
from chevalet.classic.sheet import Sheet
from chevalet.core import storage
from chevalet.core.bag import TileBag
from chevalet.core.board import Board, tiles_off
from chevalet.core.checks import check_number
from chevalet.core.rules import Rules
from chevalet.core.storage import expect
from chevalet.lexicon import Lexicon
from chevalet.turns.entries import entries
from chevalet.turns.events import Event
from chevalet.turns.hand import Hand
from chevalet.turns.order import check_seat
from chevalet.turns.saves import FAMILIES, SavedLexicon, check_lexicon, check_secrets, check_view


@frozen
class _SavedStart:
    board: str
    scores: tuple[int, ...]
    turn: int
    rack_sizes: tuple[int, ...]
    idle_turns: int
    clocks: tuple[timedelta, ...]


@frozen
class _SavedSheet:
    """`board`, `scores` and `turn` follow from the rest: they serve clients, and catch edits."""

    rules: Rules
    lexicon: SavedLexicon | None
    players: tuple[str, ...]
    start: _SavedStart
    history: tuple[Event, ...]
    board: str
    scores: tuple[int, ...]
    turn: int


@frozen
class _SavedGame(_SavedSheet):
    hands: tuple[Hand, ...]
    bag: TileBag


@frozen
class _SavedView(_SavedSheet):
    seat: int | None
    hand: Hand | None


Saved = TypeVar("Saved", bound=_SavedSheet)


def write_scoresheet(sheet: Sheet) -> str:
    return _write("scoresheet", _SavedSheet, sheet)


def write_game(sheet: Sheet, hands: tuple[Hand, ...], bag: TileBag) -> str:
    return _write("game", _SavedGame, sheet, hands, bag)


def write_view(sheet: Sheet, seat: int | None, hand: Hand | None) -> str:
    return _write("view", _SavedView, sheet, seat, hand)


def read_scoresheet(text: str | bytes, lexicon: Lexicon | None) -> Sheet:
    return _read("scoresheet", _SavedSheet, text, lexicon)[1]


def read_game(text: str | bytes, lexicon: Lexicon) -> tuple[Sheet, tuple[Hand, ...], TileBag]:
    saved, sheet = _read("game", _SavedGame, text, lexicon)
    with storage.replaying():
        expect("lexicon", saved.lexicon is None, False)
        expect("history", sheet.tally.phase == "counting", False)
        check_secrets(saved.hands, saved.bag, sheet.tally, tiles_off(sheet.board))
    return sheet, saved.hands, saved.bag


def read_view(text: str | bytes, lexicon: Lexicon | None) -> tuple[Sheet, int | None, Hand | None]:
    saved, sheet = _read("view", _SavedView, text, lexicon)
    with storage.replaying():
        check_view(saved.seat, saved.hand, sheet.tally, tiles_off(sheet.board))
    return sheet, saved.seat, saved.hand


def _write(kind: str, shape: type[_SavedSheet], sheet: Sheet, *secrets: object) -> str:
    start, tally = sheet.start, sheet.tally
    saved = shape(
        tally.rules,
        SavedLexicon.of(sheet.lexicon),
        sheet.players,
        _SavedStart(
            start.board.text(),
            start.scores,
            start.turn,
            start.rack_sizes,
            start.idle_turns,
            start.clocks,
        ),
        tally.history,
        sheet.board.text(),
        tally.scores,
        tally.turn,
        *secrets,
    )
    return storage.dump(
        kind, storage.codec(sheet.board.tile_set.alphabet, FAMILIES, is_save=True).write(saved)
    )


def _read(
    kind: str, shape: type[Saved], text: str | bytes, lexicon: Lexicon | None
) -> tuple[Saved, Sheet]:
    body = storage.load(kind, text)
    rules = storage.read_rules(body, Rules)
    saved = storage.codec(rules.tile_set.alphabet, FAMILIES, is_save=True).read(body, shape)
    check_lexicon(saved.lexicon, lexicon, rules.tile_set.alphabet)
    with storage.replaying():
        sheet = _started(saved, lexicon if saved.lexicon else None)
        sheet = replay(sheet, entries(saved.history))
        expect("history", saved.history, sheet.tally.history)
        expect("board", saved.board, sheet.board.text())
        expect("scores", saved.scores, sheet.tally.scores)
        expect("turn", saved.turn, sheet.tally.turn)
    return saved, sheet._replace(lexicon=lexicon)


def _started(saved: _SavedSheet, lexicon: Lexicon | None) -> Sheet:
    """Put the saved start through the checks that a new game's position gets."""
    rules, start, players = saved.rules, saved.start, name_players(saved.players, None)
    back = -check_seat(start.turn, len(players)) % len(players)
    position = Position(
        Board.parse(start.board, layout=rules.layout, tile_set=rules.tile_set),
        [""] * len(players),
        scores=by_seat(start.scores, back),
        idle_turns=start.idle_turns,
        clocks=by_seat(start.clocks, back),
    )
    sheet = new_sheet(rules, players, lexicon, start.turn, position)
    expect("start", (start.scores, start.clocks), (sheet.start.scores, sheet.start.clocks))
    expect("rack_sizes", len(start.rack_sizes), len(players))
    expect("rack_sizes", sum(start.rack_sizes), sum(sheet.start.rack_sizes))
    for size in start.rack_sizes:
        check_number("rack_sizes", size, 1, rules.rack_size)
    return sheet._replace(start=evolve(sheet.start, rack_sizes=start.rack_sizes))
