"""A classic game with all its secrets, and what each player may see of it."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Self

from attrs import evolve, frozen

from chevalet._base.checks import NO_TIME, check_type
from chevalet._base.faults import CLASHING_SETTINGS
from chevalet.classic.position import Position, by_seat, players_of, position_of, state_at
from chevalet.classic.scoresheet import Scoresheet
from chevalet.classic.state import ClassicState
from chevalet.classic.surface import BoardSurface
from chevalet.core import Action, Notation, Rack, Rules, ScoredPlay, Seed, TileBag
from chevalet.core.moves import Choice
from chevalet.engine.plays import Plays
from chevalet.lexicon import Lexicon
from chevalet.turns.dealer import deal_racks
from chevalet.turns.game import BaseGame
from chevalet.turns.sampling import sample_hands
from chevalet.turns.surface import given_lexicon
from chevalet.turns.view import BaseView


@frozen(repr=False)
class View(BaseView[BoardSurface, Plays], ClassicState):
    """A scoresheet and one seat's hand. Get one from `GameState.view`.

    It never held the other secrets.

    Attributes:
        seat: The viewer's seat, or None for a spectator.
    """

    @property
    def scoresheet(self) -> Scoresheet:
        """The public part of the game."""
        return Scoresheet(self._state)

    @property
    def position(self) -> Position:
        """The present position, with the viewer's rack and the tiles revealed on the others."""
        racks = [self.rack if seat == self.seat else x for seat, x in enumerate(self.revealed)]
        return position_of(self._state, racks)

    def sample(self, seed: Seed) -> "GameState":
        """Return a whole game that fits all that the viewer knows, the rest drawn from `seed`.

        That includes what became of the tiles that they exchanged, and of those that a withdrawn
        play showed.

        Raises:
            ScrabbleError: The view was loaded without its lexicon, or contradicts itself.
        """
        given_lexicon(self._state.lexicon)
        hands, bag = sample_hands(self._state, self.unseen, self._hands, seed)
        return GameState._of(self._state, hands, bag)


@frozen(repr=False)
class GameState(BaseGame[BoardSurface, Plays, View], ClassicState):
    """A classic game: a scoresheet, the lexicon, the bag and every rack. Build one with `new`.

    It holds every secret, so keep it on the server and send each player their `view`.

    Attributes:
        bag: The tiles left to draw.
    """

    _view_class = View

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
        if position is None:
            return cls._new(BoardSurface.new(rules), lexicon, players, seed, first, racks)
        if racks is not None:
            raise CLASHING_SETTINGS(names=("racks", "position"))
        names, lexicon = players_of(position, players), check_type("lexicon", lexicon, Lexicon)
        state = state_at(position, rules, names, lexicon, 0 if first is None else first)
        bag = evolve(TileBag.new(rules.tile_set, seed=seed), tiles=state.surface.unplayed())
        racks = by_seat(position.racks, state.tally.turn)
        return cls._of(state, *deal_racks(racks, bag, state.tally))

    @property
    def scoresheet(self) -> Scoresheet:
        """The public part of the game."""
        return Scoresheet(self._state)

    @property
    def position(self) -> Position:
        """The present position, with every rack."""
        return position_of(self._state, self.racks)

    def apply(
        self,
        action: Action | ScoredPlay | Choice | str,
        *,
        by: int | None = None,
        elapsed: timedelta = NO_TIME,
        draw: Rack | str | None = None,
        notation: Notation = Notation.FRENCH,
    ) -> Self:
        """Return the game after an action.

        Args:
            action: A move or its text, a challenge, a blank swap, `Quit` or a ruling.
            by: The seat that asks for it, to be refused if it has no right to. None is the
                arbiter, so a server should always give it.
            elapsed: The time since the last action. A move that comes too late is a pass.
            draw: The tiles that the player draws, in place of random ones.
            notation: How to read a move's text.

        Raises:
            ScrabbleError: The action is not legal now.
        """
        return self._apply(action, by, elapsed, draw, notation)
