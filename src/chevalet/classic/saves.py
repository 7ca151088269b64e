"""The JSON of scoresheets, games and views. Loading replays the history through the rules."""

from typing import TypeVar

from attrs import frozen

from chevalet.classic.replay import replay
from chevalet.classic.saved_start import SavedStart
from chevalet.classic.scoresheet import name_players
from chevalet.classic.sheet import Sheet
from chevalet.core import storage
from chevalet.core.bag import TileBag
from chevalet.core.board import tiles_off
from chevalet.core.rules import Rules
from chevalet.core.storage import expect
from chevalet.lexicon import Lexicon
from chevalet.turns.entries import entries
from chevalet.turns.events import Event
from chevalet.turns.hand import Hand
from chevalet.turns.saves import FAMILIES, SavedLexicon, check_lexicon, check_secrets, check_view


@frozen
class _SavedSheet:
    """`board`, `scores` and `turn` follow from the rest: they serve clients, and catch edits."""

    rules: Rules
    lexicon: SavedLexicon | None
    players: tuple[str, ...]
    start: SavedStart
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
    tally = sheet.tally
    saved = shape(
        tally.rules,
        SavedLexicon(*absent)
        if (absent := sheet.absent_lexicon)
        else SavedLexicon.of(sheet.lexicon),
        sheet.players,
        SavedStart.of(sheet.start),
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
        players = name_players(saved.players, None)
        sheet = saved.start.sheet(rules, players, lexicon if saved.lexicon else None)
        sheet = replay(sheet, entries(saved.history))
        expect("history", saved.history, sheet.tally.history)
        expect("board", saved.board, sheet.board.text())
        expect("scores", saved.scores, sheet.tally.scores)
        expect("turn", saved.turn, sheet.tally.turn)
    if saved.lexicon and lexicon is None:
        return saved, sheet._replace(absent_lexicon=(saved.lexicon.name, saved.lexicon.fingerprint))
    return saved, sheet._replace(lexicon=lexicon)
