"""The card table, as the referee sees it."""

from collections.abc import Iterator
from typing import ClassVar, Self

from attrs import frozen

from chevalet._base.checks import check_type
from chevalet.cards.rules import CardRules, shared_rules, split_hand
from chevalet.cards.table import (
    CardPlay,
    Table,
    after_removal,
    check_cards,
    premium_spots,
    score_cards,
    with_premium,
)
from chevalet.core import Board, Notation, Rack, Rules, Scene, Score, TileSet, codes_of
from chevalet.core.board import tiles_on
from chevalet.core.draw import scene_of
from chevalet.core.moves import ActionLike, Choice, Exchange, Move, Play, ScoredPlay
from chevalet.core.placement import try_play
from chevalet.core.rack import as_rack
from chevalet.core.scoring import itemise
from chevalet.engine.generator import find_moves
from chevalet.engine.plays import Plays
from chevalet.lexicon import Lexicon
from chevalet.turns.actions import MOST_SEATS, Challenge, FinalRacks, Quit, Stop
from chevalet.turns.endings import due_ending
from chevalet.turns.events import Ended, Event, Played, Withdrawn
from chevalet.turns.plays import Supply
from chevalet.turns.surface import PlayList, Surface, Verdict, given_lexicon
from chevalet.turns.tally import Tally


@frozen
class TableSurface(Surface):
    """The cards that have left the hands. `before` is how they lay before the last play."""

    actions: ClassVar[tuple[type, ...]] = (ScoredPlay, Move, Challenge, Quit, Stop, FinalRacks)
    most_players: ClassVar[int] = MOST_SEATS

    rules: CardRules
    board: Board
    table: Table
    discards: Rack
    before: tuple[Table, Rack]

    @classmethod
    def new(cls, rules: CardRules) -> Self:
        table = Table.new(check_type("rules", rules, CardRules).tile_set)
        discards = Rack(b"", rules.deck.alphabet)
        return cls(rules, table.board, table, discards, (table, discards))

    @property
    def turn_rules(self) -> Rules:
        return shared_rules(self.rules)

    @property
    def tile_set(self) -> TileSet:
        return self.rules.deck

    def unplayed(self) -> Rack:
        return Rack.full_set(self.rules.deck) - self.discards - self._cards_on(self.table)

    def read_action(self, action: ActionLike | Choice | str, notation: Notation) -> ActionLike:
        if isinstance(action, Exchange) and isinstance(action.tiles, Rack):
            # A rack of letters alone has an alphabet with no premium cards.
            return Exchange(as_rack(str(action.tiles), self.rules.deck.alphabet))
        if isinstance(action, str):
            return self.table.parse_move(action, notation=notation)
        return super().read_action(action, notation)

    def check_play(
        self, play: Play | ScoredPlay, seat: int, supply: Supply, lexicon: Lexicon | None
    ) -> Verdict:
        move = play.move if isinstance(play, ScoredPlay) else play
        laid, placement, problems = check_cards(self.table, move, self.rules, supply, lexicon)
        points = score_cards(laid, placement, self.rules).total
        return Verdict([Played(seat, laid, points=points)], problems)

    def score(self, play: Play) -> Score:
        laid, placement, _ = check_cards(self.table, play, self.rules)
        return score_cards(laid, placement, self.rules)

    def after(self, event: Event) -> Self:
        if isinstance(event, Withdrawn):
            return type(self)(self.rules, self.before[0].board, *self.before, self.before)
        if not isinstance(event, Played):
            return self
        table = after_removal(try_play(self.board, event.move))
        removed = self._cards_on(self.table) + event.move.tiles - self._cards_on(table)
        before = self.table, self.discards
        return type(self)(self.rules, table.board, table, self.discards + removed, before)

    def legal_plays(self, rack: Rack, lexicon: Lexicon | None) -> PlayList:
        return card_plays(self.table, rack, given_lexicon(lexicon), self.rules)

    def best_play(self, rack: Rack, lexicon: Lexicon | None) -> ScoredPlay | None:
        plays = card_plays(self.table, rack, given_lexicon(lexicon), self.rules, best_only=True)
        return plays[0] if plays else None

    def words_formed(self, last_play: Play) -> list[bytes]:
        return try_play(self.before[0].board, last_play).words()

    def ending(self, tally: Tally) -> Ended | None:
        return due_ending(tally, one_round_if_empty=True)

    def scene(self) -> Scene:
        return scene_of(self.table)._replace(rack_tiles=self.rules.deck)

    def _cards_on(self, table: Table) -> Rack:
        return Rack(codes_of(tiles_on(table.board)), self.rules.deck.alphabet)


def card_plays(
    table: Table, hand: Rack, lexicon: Lexicon, rules: CardRules, *, best_only: bool = False
) -> PlayList:
    """Return the plays best first, ties in the generator's order.

    A premium card is listed once for each set of words that it can multiply. With `best_only`,
    only the first is sure to be in its place.
    """
    board = table.board
    letters, factors = split_hand(hand, board.tile_set.alphabet)
    is_first_word = board.is_empty()
    if is_first_word:
        factors = []
    found: list[ScoredPlay] = []
    best = -1
    for plain in Plays(find_moves(board, letters, lexicon, shared_rules(rules), 0)):
        if best_only and plain.score * max(factors, default=1) <= best:
            break
        if is_first_word and plain.move.squares[0] != board.layout.start:
            continue
        for play, score in _with_each_premium(plain, table, factors, rules):
            found.append(ScoredPlay(play, score, hand - play.tiles))
            best = max(best, score)
    return PlayList(sorted(found, key=lambda play: -play.score))


def _with_each_premium(
    plain: ScoredPlay, table: Table, factors: list[int], rules: CardRules
) -> Iterator[tuple[CardPlay, int]]:
    yield CardPlay.from_play(plain.move), plain.score
    if factors:
        placement = try_play(table.board, plain.move)
        score, spots = itemise(placement, shared_rules(rules)), premium_spots(placement)
        for factor in factors:
            for spot in spots:
                play = CardPlay.from_play(plain.move, premium=factor, on=spot)
                yield play, with_premium(score, play).total
