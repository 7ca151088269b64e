"""A classic game with all its secrets."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Self

from attrs import evolve, frozen

from chevalet.classic import referee
from chevalet.classic.plays import Draft, Preview, preview
from chevalet.classic.position import Position, by_seat, position_of
from chevalet.classic.scoresheet import Scoresheet, name_players, new_sheet, read_action
from chevalet.classic.state import ClassicState
from chevalet.classic.view import View
from chevalet.core.bag import Seed, TileBag
from chevalet.core.board import tiles_off
from chevalet.core.checks import NO_TIME, check_items, check_type
from chevalet.core.faults import CLASHING_SETTINGS
from chevalet.core.moves import Action, ScoredPlay
from chevalet.core.rack import Rack
from chevalet.core.rules import Rules
from chevalet.core.squares import Notation
from chevalet.lexicon import Lexicon
from chevalet.movegen import Plays, best_play, legal_plays
from chevalet.turns.actions import BlockedBoard, FinalRacks
from chevalet.turns.dealer import deal, fill_racks, hand_in_view
from chevalet.turns.faults import NOT_BLOCKED
from chevalet.turns.hand import Hand
from chevalet.turns.opening import draw_for_first
from chevalet.turns.order import playable
from chevalet.turns.tally import Phase


@frozen(repr=False)
class GameState(ClassicState):
    """A classic game: a scoresheet, the lexicon, the bag and every rack. Build one with `new`.

    It holds every secret, so keep it on the server and send each player their `view`.

    Attributes:
        bag: The tiles left to draw.
    """

    _hands: tuple[Hand, ...]
    bag: TileBag

    @classmethod
    def new(
        cls,
        rules: Rules,
        lexicon: Lexicon,
        *,
        players: int | Iterable[str] | None = None,
        seed: Seed,
        first: int | None = None,
        racks: Iterable[Rack | str] | None = None,
        position: Position | None = None,
    ) -> Self:
        """Draw for first player, and deal.

        Args:
            rules: The rules.
            lexicon: The valid words.
            players: From 2 to 4 names, or their number; by default 2, or one for each rack given.
            seed: Decides every draw. A small one can be guessed from a rack, so give a server
                128 random bits.
            first: The seat that moves first, in place of the draw; 0 with a position.
            racks: Tiles to deal to each seat. A short rack is filled at random.
            position: Where to start from, in place of an empty board. A partial rack is filled
                at random.

        Raises:
            ScrabbleError: The players, lexicon, racks or position do not fit the rules.
        """
        racks = None if racks is None else check_items("racks", racks)
        names = name_players(len(racks) if racks and players is None else players, position)
        tile_set = check_type("rules", rules, Rules).tile_set
        bag = TileBag.new(tile_set, seed=seed)
        if first is None:
            first, bag = (0, bag) if position else draw_for_first(bag, len(names), rules)
        sheet = new_sheet(rules, names, check_type("lexicon", lexicon, Lexicon), first, position)
        if position is not None:
            if racks is not None:
                raise CLASHING_SETTINGS(names=("racks", "position"))
            racks, bag = by_seat(position.racks, first), evolve(bag, tiles=tiles_off(sheet.board))
        return cls(sheet, *fill_racks(racks, bag, sheet.tally))

    @property
    def lexicon(self) -> Lexicon:
        """The valid words."""
        assert self._sheet.lexicon is not None
        return self._sheet.lexicon

    @property
    def racks(self) -> tuple[Rack, ...]:
        """Each seat's tiles."""
        return tuple(hand.rack for hand in self._hands)

    @property
    def scoresheet(self) -> Scoresheet:
        """The public part of the game."""
        return Scoresheet(self._sheet)

    @property
    def position(self) -> Position:
        """The present position, with every rack."""
        return position_of(self.board, self._tally, self.racks)

    def apply(
        self,
        action: Action | ScoredPlay | str,
        *,
        by: int | None = None,
        elapsed: timedelta = NO_TIME,
        draw: Rack | str | None = None,
        notation: Notation = Notation.FRENCH,
    ) -> "GameState":
        """Return the game after an action.

        Args:
            action: A move or its text, a challenge, a blank swap or a ruling.
            by: The seat that asks for it, to be refused if it has no right to. None is the
                arbiter, so a server should always give it.
            elapsed: The time since the last action. A move that comes too late is a pass.
            draw: The tiles that the player draws, in place of random ones.
            notation: How to read a move's text.

        Raises:
            ScrabbleError: The action is not legal now.
        """
        before = self._sheet
        action = read_action(action, before.board, notation)
        rack = self._hands[before.tally.turn].rack
        sheet = referee.apply(before, action, by=by, elapsed=elapsed, rack=rack)
        if isinstance(action, BlockedBoard) and any(map(self._can_play, self.racks)):
            raise NOT_BLOCKED()
        since = len(before.tally.history)
        hands, bag = deal(self._hands, self.bag, sheet.tally, since, action, draw)
        if sheet.tally.ending is not None and sheet.tally.phase is Phase.COUNTING:
            sheet = referee.apply(sheet, FinalRacks(hand.rack for hand in hands))
        return GameState(sheet, hands, bag)

    def legal_plays(self) -> Plays:
        """Return every play of the player to move, best first; none if nobody may play now."""
        return legal_plays(self.board, self._playable(), self.lexicon, rules=self.rules)

    def best_play(self) -> ScoredPlay | None:
        """Return the first of `legal_plays`, faster, or None."""
        return best_play(self.board, self._playable(), self.lexicon, rules=self.rules)

    def preview(self, tiles: Draft, *, notation: Notation = Notation.FRENCH) -> Preview:
        """Like `Scoresheet.preview`, with the rack of the player to move."""
        rack = self._hands[self.turn].rack
        return preview(tiles, self.board, self._tally, self.turn, rack, self.lexicon, notation)

    def view(self, seat: int | None = None) -> View:
        """Return what a seat may know, or with None a spectator.

        Raises:
            ScrabbleError: There is no such seat.
        """
        return View(self._sheet, seat, hand_in_view(self._hands, seat, self._tally))

    def to_json(self) -> str:
        """Return the game as versioned JSON. It holds every secret, the bag's included."""
        from chevalet.classic import saves

        return saves.write_game(self._sheet, self._hands, self.bag)

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon) -> Self:
        """Read what `to_json` wrote.

        Raises:
            ScrabbleError: The save is damaged, impossible, too new or for another lexicon.
        """
        from chevalet.classic import saves

        return cls(*saves.read_game(text, check_type("lexicon", lexicon, Lexicon)))

    def _playable(self) -> Rack:
        tally = self._sheet.tally
        return playable(tally, tally.turn, self._hands[tally.turn].rack)

    def _can_play(self, rack: Rack) -> bool:
        return best_play(self.board, rack, self.lexicon, rules=self.rules) is not None


def hands_of(game: GameState) -> tuple[Hand, ...]:
    """Give the library's upper layers each seat's rack and log."""
    return game._hands
