"""The JSON of card games and their views. Loading plays the actions again through the rules."""

from typing import TypeVar

from attrs import frozen

from chevalet.cards import referee
from chevalet.cards.referee import CardSheet
from chevalet.cards.rules import CardRules
from chevalet.core import storage
from chevalet.core.bag import TileBag
from chevalet.core.moves import Action, Exchange, Pass, Play
from chevalet.core.rack import Rack
from chevalet.core.storage import Family, expect
from chevalet.lexicon import Lexicon
from chevalet.turns.actions import MOST_SEATS, Challenge, FinalRacks
from chevalet.turns.dealer import check_count
from chevalet.turns.entries import entries
from chevalet.turns.events import Counted
from chevalet.turns.hand import Hand
from chevalet.turns.opening import seat_players
from chevalet.turns.saves import SavedLexicon, check_lexicon, check_secrets, check_view


@frozen
class _WrittenPlay(Action):
    move: str


_ACTIONS = (
    ("play", _WrittenPlay),
    ("exchange", Exchange),
    ("pass", Pass),
    ("challenge", Challenge),
)
_FAMILIES: tuple[Family, ...] = ((Action, _ACTIONS),)


@frozen
class _SavedSheet:
    """`table`, `scores` and `turn` follow from the rest: they serve clients, and catch edits."""

    rules: CardRules
    lexicon: SavedLexicon | None
    players: tuple[str, ...]
    first: int
    actions: tuple[Action, ...]
    final_racks: tuple[Rack, ...]
    table: str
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


def write_game(sheet: CardSheet, hands: tuple[Hand, ...], bag: TileBag) -> str:
    return _write("card-game", _SavedGame, sheet, hands, bag)


def write_view(sheet: CardSheet, seat: int | None, hand: Hand | None) -> str:
    return _write("card-view", _SavedView, sheet, seat, hand)


def read_game(text: str | bytes, lexicon: Lexicon) -> tuple[CardSheet, tuple[Hand, ...], TileBag]:
    saved, sheet = _read("card-game", _SavedGame, text, lexicon)
    with storage.replaying():
        expect("lexicon", saved.lexicon is None, False)
        check_secrets(saved.hands, saved.bag, sheet.tally, sheet.off_table())
    return sheet, saved.hands, saved.bag


def read_view(
    text: str | bytes, lexicon: Lexicon | None
) -> tuple[CardSheet, int | None, Hand | None]:
    saved, sheet = _read("card-view", _SavedView, text, lexicon)
    with storage.replaying():
        check_view(saved.seat, saved.hand, sheet.tally, sheet.off_table())
    return sheet, saved.seat, saved.hand


def _write(kind: str, shape: type[_SavedSheet], sheet: CardSheet, *secrets: object) -> str:
    history = sheet.tally.history
    actions = (entry.action for entry in entries(history))
    saved = shape(
        sheet.rules,
        SavedLexicon.of(sheet.lexicon),
        sheet.players,
        sheet.first,
        tuple(
            _WrittenPlay(str(action)) if isinstance(action, Play) else action
            for action in actions
            if not isinstance(action, FinalRacks)
        ),
        tuple(event.rack for event in history if isinstance(event, Counted)),
        sheet.now.table.board.text(),
        sheet.tally.scores,
        sheet.tally.turn,
        *secrets,
    )
    return storage.dump(
        kind, storage.codec(sheet.rules.deck.alphabet, _FAMILIES, is_save=True).write(saved)
    )


def _read(
    kind: str, shape: type[Saved], text: str | bytes, lexicon: Lexicon | None
) -> tuple[Saved, CardSheet]:
    body = storage.load(kind, text)
    rules = storage.read_rules(body, CardRules)
    saved = storage.codec(rules.deck.alphabet, _FAMILIES, is_save=True).read(body, shape)
    check_lexicon(saved.lexicon, lexicon, rules.tile_set.alphabet)
    with storage.replaying():
        sheet = referee.new_sheet(
            rules, seat_players(saved.players, MOST_SEATS), saved.first, lexicon
        )
        for action in saved.actions:
            if isinstance(action, _WrittenPlay):
                action = sheet.now.table.parse_move(action.move)
            sheet = referee.apply(sheet, action, None, None)
        sizes = sheet.tally.rack_sizes if sheet.tally.ending else ()
        expect("final_racks", len(saved.final_racks), len(sizes))
        if sizes:
            sheet = referee.count(sheet, list(map(check_count, saved.final_racks, sizes)))
        expect("table", saved.table, sheet.now.table.board.text())
        expect("scores", saved.scores, sheet.tally.scores)
        expect("turn", saved.turn, sheet.tally.turn)
    return saved, sheet
