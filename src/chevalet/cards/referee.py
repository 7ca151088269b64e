"""The public side of a card game, and what each action does to it."""

from collections.abc import Sequence
from typing import NamedTuple

from chevalet.cards.rules import HAND_SIZE, CardRules
from chevalet.cards.table import Table, after_removal, lay, score_cards
from chevalet.core.board import tiles_on
from chevalet.core.checks import check_type
from chevalet.core.faults import BAD_TYPE, TILES_NOT_HELD
from chevalet.core.moves import Action, Exchange, Move, Pass, Play
from chevalet.core.placement import try_play
from chevalet.core.rack import Rack
from chevalet.lexicon import Lexicon
from chevalet.turns import endings, order
from chevalet.turns.actions import Challenge
from chevalet.turns.challenges import judge, word_problems
from chevalet.turns.events import Ended, Exchanged, Played, Withdrawn
from chevalet.turns.faults import TOO_FEW_TILES
from chevalet.turns.order import refuse
from chevalet.turns.tally import Tally


class Layer(NamedTuple):
    """The cards that have left the hands: those on the table, and those out of the game."""

    table: Table
    discards: Rack


class CardSheet(NamedTuple):
    """What everyone knows. `before` is how things stood before the last play, for a challenge."""

    rules: CardRules
    players: tuple[str, ...]
    first: int
    lexicon: Lexicon | None
    tally: Tally
    now: Layer
    before: Layer

    def off_table(self) -> Rack:
        """Return the cards in the hands and the stock."""
        return Rack.full_set(self.rules.deck) - self.now.discards - self.cards_on(self.now.table)

    def cards_on(self, table: Table) -> Rack:
        return Rack(tiles_on(table.board)._codes, self.rules.deck.alphabet)

    def open_words(self) -> list[bytes]:
        open_play = self.tally.open_play
        return try_play(self.before.table.board, open_play.event.move).words() if open_play else []


def new_sheet(
    rules: CardRules, players: tuple[str, ...], first: int, lexicon: Lexicon | None
) -> CardSheet:
    seats = len(players)
    stock = len(rules.deck) - seats * HAND_SIZE
    if stock < 0:
        raise TOO_FEW_TILES(count=len(rules.deck), seats=seats)
    turn = order.check_seat(first, seats)
    tally = Tally(rules._shared, (0,) * seats, turn, (HAND_SIZE,) * seats, stock, 0, ())
    empty = Layer(Table.new(rules.tile_set), Rack(b"", rules.deck.alphabet))
    return CardSheet(rules, players, first, lexicon, tally, empty, empty)


def apply(sheet: CardSheet, action: Action, by: int | None, hand: Rack | None) -> CardSheet:
    """Return the sheet after an action. `hand` is that of the player to move, if it is known."""
    tally = sheet.tally
    seat = tally.turn if by is None else order.check_seat(by, len(sheet.players))
    if isinstance(check_type("action", action, Action), Move):
        refuse(order.turn_problems(tally, seat, passing=isinstance(action, Pass)))
    match action:
        case Play():
            sheet = _play(sheet, action, hand)
            tally = sheet.tally
        case Pass():
            tally = tally.commit(order.pass_event(tally))
        case Exchange():
            refuse(order.exchange_problems(tally, seat, action.count))
            tally = tally.commit(Exchanged(seat, action.count))
        case Challenge():
            for event in judge(tally, action, by, sheet.open_words(), sheet.lexicon):
                tally = tally.commit(event)
                if isinstance(event, Withdrawn):
                    sheet = sheet._replace(now=sheet.before)
        case _:
            raise BAD_TYPE(name="action", expected="Move, Challenge", found=type(action).__name__)
    tally = endings.settle(tally)
    if tally.ending is None and not tally.bag_size and tally.idle_turns >= len(sheet.players):
        tally = endings.end(tally, Ended(tally.turn, "blockage"))
    return sheet._replace(tally=tally)


def count(sheet: CardSheet, hands: Sequence[Rack]) -> CardSheet:
    """Make the final count, in which a premium card has a value too."""
    deck = sheet.rules.deck
    return sheet._replace(tally=endings.count(sheet.tally, hands, lambda hand: hand.points(deck)))


def _play(sheet: CardSheet, move: Play, hand: Rack | None) -> CardSheet:
    tally, (table, discards) = sheet.tally, sheet.now
    play, placement = lay(table, move)
    if missing := (sheet.off_table() if hand is None else hand).lacks(play.tiles):
        raise TILES_NOT_HELD(tiles=missing)
    refuse(order.size_problems(tally, tally.turn, play.count))
    if sheet.rules.open_dictionary:
        refuse(word_problems(placement, sheet.lexicon))
    points = score_cards(play, placement, sheet.rules).total
    after = after_removal(placement)
    discards += sheet.cards_on(table) + play.tiles - sheet.cards_on(after)
    tally = tally.commit(Played(tally.turn, play, points=points))
    return sheet._replace(tally=tally, now=Layer(after, discards), before=sheet.now)
