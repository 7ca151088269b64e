"""A classic game as a scorekeeper sees it."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Self

from attrs import frozen

from chevalet.classic import faults, referee
from chevalet.classic.plays import Draft, Preview, preview
from chevalet.classic.position import Position, fresh_start, position_of, start_from
from chevalet.classic.replay import carry_on, checked_entries, enter, replay
from chevalet.classic.sheet import Sheet
from chevalet.classic.state import ClassicState
from chevalet.core.board import Board, tiles_off
from chevalet.core.checks import NO_TIME, check_type
from chevalet.core.moves import Action, Move, ScoredPlay
from chevalet.core.rack import Rack
from chevalet.core.rules import STANDARD_RULES, Rules
from chevalet.core.squares import Notation
from chevalet.lexicon import Lexicon
from chevalet.turns.opening import seat_players

MOST_PLAYERS = 4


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
        return cls(new_sheet(rules, name_players(players, position), lexicon, first, position))

    @property
    def lexicon(self) -> Lexicon | None:
        """The lexicon, if there is one."""
        return self._sheet.lexicon

    @property
    def unseen(self) -> Rack:
        """The tiles that are not on the board."""
        return tiles_off(self.board)

    @property
    def position(self) -> Position:
        """The present position, with only the tiles revealed on each rack."""
        return position_of(self.board, self._tally, self.revealed)

    def apply(
        self,
        action: Action | ScoredPlay | str,
        *,
        by: int | None = None,
        elapsed: timedelta = NO_TIME,
        announced: int | None = None,
        notation: Notation = Notation.FRENCH,
    ) -> "Scoresheet":
        """Return the scoresheet after an action.

        Args:
            action: A move or its text, a challenge, a blank swap, a ruling or the final racks.
            by: The seat that asks for it, to be refused if it has no right to. None is the arbiter.
            elapsed: The time since the last action. A move that comes too late is a pass.
            announced: The score that the player gave, kept in the history beside the true one.
            notation: How to read a move's text.

        Raises:
            ScrabbleError: The action is not legal now.
        """
        action = read_action(action, self.board, notation)
        return Scoresheet(
            referee.apply(self._sheet, action, by=by, elapsed=elapsed, announced=announced)
        )

    def preview(self, tiles: Draft, *, notation: Notation = Notation.FRENCH) -> Preview:
        """Return the words, the score and the problems of a play, without playing it.

        `tiles` is a move, its text, or a letter for each square as in `Play.from_squares`.
        Words are looked up only if the dictionary is open. Bad input is a problem, not an error.
        """
        return preview(tiles, self.board, self._tally, self.turn, None, self.lexicon, notation)

    def undo(self) -> "Scoresheet":
        """Return the scoresheet without the last action and what followed from it.

        Raises:
            ScrabbleError: There is no action to undo, or the scoresheet comes from a faulty record.
        """
        steps = checked_entries(self._sheet)
        if not steps:
            raise faults.NOTHING_TO_UNDO()
        return Scoresheet(replay(self._sheet, steps[:-1]))

    def amend(
        self,
        index: int,
        action: Action | ScoredPlay | str,
        *,
        announced: int | None = None,
        notation: Notation = Notation.FRENCH,
    ) -> "Scoresheet":
        """Return the scoresheet with the action behind `history[index]` replaced.

        Every later action is entered and scored again. A challenge of the amended play applies to
        its corrected words.

        Raises:
            ScrabbleError: That event was not entered but followed from another, the new action
                is not legal there, or a later one no longer is.
        """
        steps = checked_entries(self._sheet)
        indices = [entry.at for entry in steps]
        at = index + len(self.history) if check_type("index", index, int) < 0 else index
        if at not in indices:
            raise faults.NOT_AN_ENTRY(index=index, choices=tuple(indices))
        rank = indices.index(at)
        sheet = replay(self._sheet, steps[:rank])
        action = read_action(action, sheet.board, notation)
        action = action.move if isinstance(action, ScoredPlay) else action
        amended = enter(sheet, steps[rank]._replace(action=action, announced=announced))
        return Scoresheet(carry_on(amended, enter(sheet, steps[rank]), steps[rank + 1 :]))

    def to_json(self) -> str:
        """Return the scoresheet as versioned JSON.

        Raises:
            ScrabbleError: It comes from a record that departs from its rules, so would not load.
        """
        from chevalet.classic import saves

        checked_entries(self._sheet)
        return saves.write_scoresheet(self._sheet)

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon | None = None) -> Self:
        """Read what `to_json` wrote.

        Raises:
            ScrabbleError: The save is damaged, impossible, too new or for another lexicon.
        """
        from chevalet.classic import saves

        return cls(saves.read_scoresheet(text, lexicon))


def read_action(
    action: Action | ScoredPlay | str, board: Board, notation: Notation
) -> Action | ScoredPlay:
    return Move.parse(action, board, notation=notation) if isinstance(action, str) else action


def name_players(players: int | Iterable[str] | None, position: Position | None) -> tuple[str, ...]:
    if players is None:
        players = 2 if position is None else len(check_type("position", position, Position).racks)
    return seat_players(players, MOST_PLAYERS)


def new_sheet(
    rules: Rules,
    players: tuple[str, ...],
    lexicon: Lexicon | None,
    first: int,
    position: Position | None,
) -> Sheet:
    check_type("rules", rules, Rules)
    if lexicon is not None:
        rules.tile_set.alphabet._require(check_type("lexicon", lexicon, Lexicon).alphabet)
    if position is None:
        start = fresh_start(rules, len(players), first)
    else:
        start = start_from(check_type("position", position, Position), rules, len(players), first)
    return Sheet(start.board, start.tally(rules), players, start, lexicon)
