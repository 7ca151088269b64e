"""A classic game as the table knows it, as one player does, and with every secret."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Self

from attrs import evolve, frozen

from chevalet._base.checks import NO_TIME, as_int, check_type
from chevalet._base.faults import CLASHING_SETTINGS
from chevalet.classic.corrections import Correction, checked_actions, entered_again, with_lost_tiles
from chevalet.classic.locate import locate
from chevalet.classic.position import Position, by_seat, players_of, position_of, state_at
from chevalet.classic.saves import SavedHistory
from chevalet.classic.surface import BoardSurface
from chevalet.core import STANDARD_RULES, Board, Notation, Rack, Rules, Seed, TileBag
from chevalet.core.board import unplayed_tiles
from chevalet.core.moves import Action, Choice, ScoredPlay
from chevalet.engine.plays import Plays
from chevalet.lexicon import Lexicon
from chevalet.turns import faults, referee
from chevalet.turns.actions import LostTiles
from chevalet.turns.dealer import deal_racks, revealed
from chevalet.turns.game import BaseGame, BaseView, PublicState
from chevalet.turns.order import seat_players
from chevalet.turns.referee import Draft, Preview, preview
from chevalet.turns.sampling import sample_hands
from chevalet.turns.saves import NoSecrets, SaveFormat, read_save, write_save
from chevalet.turns.state import new_state, new_tally
from chevalet.turns.surface import PlayList, given_lexicon


class ClassicState(PublicState[BoardSurface]):
    """The public side of a classic game."""

    __slots__ = ()

    _save_format = SaveFormat("", Rules, BoardSurface, SavedHistory)

    @property
    def open_words(self) -> tuple[str, ...]:
        """The words that can be challenged now: those formed by the last play."""
        return self._state.open_words()

    @property
    def lexicon(self) -> Lexicon:
        """The valid words.

        Raises:
            BadSettingError: This is a view that was loaded without its lexicon.
        """
        return given_lexicon(self._state.lexicon)

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._state.surface.rules

    @property
    def board(self) -> Board:
        """The board."""
        return self._state.surface.board

    @property
    def revealed(self) -> tuple[Rack, ...]:
        """The tiles that all know each seat to hold, from a withdrawn play or a blank swap."""
        racks, unseen = [], unplayed_tiles(self.board)
        for seat, size in enumerate(self.rack_sizes):
            known = revealed(self.history, seat, unseen.alphabet)
            # Later entries on a scoresheet may contradict what was seen, and they prevail.
            if len(known) > size or unseen.lacks(known):
                known = Rack(b"", unseen.alphabet)
            racks.append(known)
            unseen -= known
        return tuple(racks)


@frozen(repr=False)
class Scoresheet(ClassicState):
    """A classic game with no racks and no bag: what anyone at the table knows.

    It keeps score at a physical board, so it takes any tile that is not yet on the board, whoever
    was seen to hold it. Build one with `new`.

    Examples:
        >>> Scoresheet.new().apply("H4 JOUER").apply("H4 JOUERAS").scores
        (40, 14)
    """

    @classmethod
    def new(
        cls,
        rules: Rules = STANDARD_RULES,
        *,
        players: int | Iterable[str] | None = None,
        lexicon: Lexicon | None = None,
        first: int = 0,
        position: Position | None = None,
    ) -> Self:
        """Start a scoresheet.

        Args:
            rules: The rules.
            players: From 2 to 4 names, or their number; by default 2, or those of `position`.
            lexicon: Judges challenges. Without one, each challenge carries a person's verdict.
            first: The seat that moves first.
            position: Where to start from, in place of an empty board. Its racks give only sizes.

        Raises:
            BadSettingError: The players, the lexicon or the position do not fit the rules.
        """
        if position is not None:
            return cls(state_at(position, rules, players_of(position, players), lexicon, first))
        surface = BoardSurface.new(rules)
        names = seat_players(2 if players is None else players, surface.most_players)
        return cls(new_state(surface, new_tally(surface, names, first), lexicon))

    @property
    def lexicon(self) -> Lexicon | None:  # type: ignore[override]
        """The lexicon, if there is one."""
        return self._state.lexicon

    @property
    def unseen(self) -> Rack:
        """The tiles that are not on the board."""
        return unplayed_tiles(self.board)

    @property
    def position(self) -> Position:
        """The present position, with only the tiles revealed on each rack."""
        return position_of(self._state, self.revealed)

    def apply(
        self,
        action: Action | ScoredPlay | Choice | str,
        *,
        by: int | None = None,
        elapsed: timedelta = NO_TIME,
        announced: int | None = None,
        notation: Notation = Notation.FRENCH,
    ) -> "Scoresheet":
        """Return the scoresheet after an action.

        Args:
            action: A move or its text, or any other action, such as a challenge or the final racks.
            by: The seat that asks for it, to be refused if it has no right to. None is the arbiter.
            elapsed: The time since the last action. A move that comes too late is a pass.
            announced: The score that the player gave, kept in the history beside the true one.
            notation: How to read a move's text.

        Raises:
            IllegalActionError: The action is not legal now.
        """
        action = self._state.surface.read_action(action, notation)
        if isinstance(action, LostTiles) and by is None and action.count > self.bag_size:
            return Scoresheet(with_lost_tiles(self._state, action))
        state = referee.apply(self._state, action, by=by, elapsed=elapsed, announced=announced)
        return Scoresheet(state)

    def preview(self, tiles: Draft, *, notation: Notation = Notation.FRENCH) -> Preview:
        """Return the words, the score and the problems of a play, without playing it.

        `tiles` is a move, its text, or a letter for each square as in `Play.from_squares`.
        Words are looked up only if the dictionary is open. Bad input is a problem, not an error.
        """
        return preview(self._state, tiles, self.turn, referee.NO_RACKS, notation)

    def locate(self, word: str, score: int | None = None) -> PlayList:
        """Return the plays that make a word and, if it is given, a score. Apply the one meant.

        Blanks are tried only if nothing fits without them, and as few as will do. To name one,
        write it in lower case among capitals: `JOUeR`. Plays with no word that the lexicon lacks
        come first, then the best scores.
        """
        return locate(self._state, word, score)

    def undo(self) -> "Scoresheet":
        """Return the scoresheet without the last action and what followed from it.

        Raises:
            IllegalActionError: There is no action to undo, or the scoresheet comes from a faulty
                record.
        """
        steps = checked_actions(self._state)
        if not steps:
            raise faults.NOTHING_TO_UNDO()
        return Scoresheet(entered_again(self._state, steps[:-1]))

    def amend(
        self,
        index: int,
        action: Action | ScoredPlay | Choice | str,
        *,
        announced: int | None = None,
        notation: Notation = Notation.FRENCH,
    ) -> "Scoresheet":
        """Return the scoresheet with the action behind `history[index]` replaced.

        Every later action is entered and scored again. A challenge of the amended play applies to
        its corrected words.

        Raises:
            IllegalActionError: That event was not entered but followed from another, the new action
                is not legal there, or a later one no longer is. The error then names its turn.
        """
        return Scoresheet(Correction(self._state, index).amend(action, announced, notation))

    def insert(
        self,
        index: int,
        action: Action | ScoredPlay | Choice | str,
        *,
        announced: int | None = None,
        notation: Notation = Notation.FRENCH,
    ) -> "Scoresheet":
        """Return the scoresheet with a forgotten action put before the one behind `history[index]`.

        Players take turns, so a move put in gives each later move to the next player.

        Raises:
            IllegalActionError: As for `amend`.
        """
        if as_int(index) == len(self.history):
            return self.apply(action, announced=announced, notation=notation)
        return Scoresheet(Correction(self._state, index).insert(action, announced, notation))

    def delete(self, index: int) -> "Scoresheet":
        """Return the scoresheet without the action behind `history[index]`, or any challenge of it.

        Players take turns, so a move taken out gives each later move to the player before.

        Raises:
            IllegalActionError: As for `amend`.
        """
        return Scoresheet(Correction(self._state, index).delete())

    def to_json(self) -> str:
        """Return the scoresheet as versioned JSON.

        Raises:
            IllegalActionError: It comes from a record that departs from its rules, so would not
                load.
        """
        checked_actions(self._state)
        return write_save(self._save_format, "scoresheet", self._state, NoSecrets())

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon | None = None) -> Self:
        """Read what `to_json` wrote.

        Raises:
            BadFileError: The save is damaged, impossible, too new or for another lexicon.
        """
        return cls(read_save(cls._save_format, "scoresheet", text, lexicon, NoSecrets)[0])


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
            BadSettingError: The view was loaded without its lexicon, or contradicts itself.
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

    Examples:
        >>> game = GameState.new(Rules(), Lexicon.french(), seed=1, first=0, racks=["JOUER", ""])
        >>> game.apply("H4 JOUER").scores
        (40, 0)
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
            BadSettingError: The players, lexicon, racks or position do not fit the rules.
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
            IllegalActionError: The action is not legal now.
        """
        return self._apply(action, by, elapsed, draw, notation)
