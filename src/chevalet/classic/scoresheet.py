"""A classic game as a scorekeeper sees it."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Self

from attrs import frozen

from chevalet._base.checks import NO_TIME, as_int
from chevalet.classic.corrections import Correction, with_lost_tiles
from chevalet.classic.locate import locate
from chevalet.classic.position import Position, players_of, position_of, state_at
from chevalet.classic.replay import checked_actions, replay
from chevalet.classic.state import ClassicState
from chevalet.classic.surface import BoardSurface
from chevalet.core import STANDARD_RULES, Action, Notation, Rack, Rules, ScoredPlay
from chevalet.core.board import unplayed_tiles
from chevalet.core.moves import Choice
from chevalet.lexicon import Lexicon
from chevalet.turns import faults, referee
from chevalet.turns.actions import LostTiles
from chevalet.turns.move_lists import PlayList
from chevalet.turns.order import seat_players
from chevalet.turns.preview import Draft, Preview, preview
from chevalet.turns.saves import NoSecrets, read_save, write_save
from chevalet.turns.state import new_state, new_tally


@frozen(repr=False)
class Scoresheet(ClassicState):
    """A classic game with no racks and no bag: what anyone at the table knows.

    It keeps score at a physical board, so it takes any tile that is not yet on the board, whoever
    was seen to hold it. Build one with `new`.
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
            ScrabbleError: The players, the lexicon or the position do not fit the rules.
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
            ScrabbleError: The action is not legal now.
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

        Raises:
            ScrabbleError: The word holds something that is not a letter.
        """
        return locate(self._state, word, score)

    def undo(self) -> "Scoresheet":
        """Return the scoresheet without the last action and what followed from it.

        Raises:
            ScrabbleError: There is no action to undo, or the scoresheet comes from a faulty record.
        """
        steps = checked_actions(self._state)
        if not steps:
            raise faults.NOTHING_TO_UNDO()
        return Scoresheet(replay(self._state, steps[:-1]))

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
            ScrabbleError: That event was not entered but followed from another, the new action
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
            ScrabbleError: As for `amend`.
        """
        if as_int(index) == len(self.history):
            return self.apply(action, announced=announced, notation=notation)
        return Scoresheet(Correction(self._state, index).insert(action, announced, notation))

    def delete(self, index: int) -> "Scoresheet":
        """Return the scoresheet without the action behind `history[index]`, or any challenge of it.

        Players take turns, so a move taken out gives each later move to the player before.

        Raises:
            ScrabbleError: As for `amend`.
        """
        return Scoresheet(Correction(self._state, index).delete())

    def to_json(self) -> str:
        """Return the scoresheet as versioned JSON.

        Raises:
            ScrabbleError: It comes from a record that departs from its rules, so would not load.
        """
        checked_actions(self._state)
        return write_save(self._save_format, "scoresheet", self._state, NoSecrets())

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon | None = None) -> Self:
        """Read what `to_json` wrote.

        Raises:
            ScrabbleError: The save is damaged, impossible, too new or for another lexicon.
        """
        return cls(read_save(cls._save_format, "scoresheet", text, lexicon, NoSecrets)[0])
