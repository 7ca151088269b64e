"""A Duplicate game, as its arbiter sees it."""

from collections.abc import Iterable
from typing import Self

from attrs import field, frozen

from chevalet._base.checks import check_number, check_type, of_type
from chevalet.core import Action, Board, Move, Notation, Play, Rack, Rules, Scene, ScoredPlay
from chevalet.core.alphabet import check_same_letters
from chevalet.core.bag import Seed, TileBag, bag_key
from chevalet.core.draw import notebook_picture, scene_of
from chevalet.duplicate import corrections, results, saves
from chevalet.duplicate.draws import Draw
from chevalet.duplicate.formula import Formula, as_formula
from chevalet.duplicate.position import DuplicatePosition
from chevalet.duplicate.results import DuplicateOutcome, Round, Standing
from chevalet.duplicate.rulings import AcceptWord, RefuseWord, WordRuling
from chevalet.duplicate.slips import Mark, Slip
from chevalet.duplicate.state import DuplicateState, Entries, table_numbers
from chevalet.duplicate.words import GameWords
from chevalet.engine.plays import Plays
from chevalet.lexicon import Lexicon
from chevalet.turns.actions import MOST_PLAYERS, SeatRuling
from chevalet.turns.faults import NOTHING_TO_UNDO
from chevalet.turns.order import check_seat, seat_players


@frozen(repr=False)
class DuplicateGame:
    """A game in which every player has the same draw and board. Start one with `new`.

    A move is a draw, the players' slips, then the top, each given to `apply`. `print` draws it.

    Examples:
        >>> game = DuplicateGame.new("normal", Lexicon.french()).apply(Draw.parse("EJORUKW"))
        >>> game.apply(Slip.parse("H4 JOUER 40")).apply(game.best_play()).standings()[0].gap
        -18
    """

    _state: DuplicateState = field(validator=of_type(DuplicateState))

    @classmethod
    def new(
        cls,
        formula: Formula | Rules | str,
        lexicon: Lexicon,
        *,
        players: int | Iterable[str] = 1,
        seed: Seed | None = None,
        tables: Iterable[int] | None = None,
    ) -> Self:
        """Start a game.

        Args:
            formula: A `Formula`, a name from `FORMULAS`, or the `Rules` of a formula.
            lexicon: The valid words.
            players: Their number or their names.
            seed: What decides the draws. With none, each is entered by hand as a `Draw`.
            tables: Each player's table number. By default they run from 1.
        """
        key = b"" if seed is None else bag_key(seed)
        names = seat_players(players, MOST_PLAYERS, fewest=1)
        position = DuplicatePosition.first(as_formula(formula), lexicon, key)
        numbers = table_numbers(tables, len(names))
        return cls(DuplicateState.new(names, numbers, GameWords(lexicon), position))

    @property
    def formula(self) -> Formula:
        """The settings."""
        return self._state.position.stock.formula

    @property
    def lexicon(self) -> Lexicon:
        """The word list."""
        return self._state.words.listed

    @property
    def word_rulings(self) -> tuple[AcceptWord | RefuseWord, ...]:
        """The arbiter's last ruling on each word that has had one, in alphabetical order."""
        return self._state.words.rulings()

    @property
    def players(self) -> tuple[str, ...]:
        """The name of each seat."""
        return self._state.players

    @property
    def tables(self) -> tuple[int, ...]:
        """The table number of each seat."""
        return self._state.tables

    @property
    def number(self) -> int:
        """The number of the move being played, from 1."""
        return self._state.position.stock.number

    @property
    def board(self) -> Board:
        """The tops placed so far."""
        return self._state.position.board

    @property
    def bag(self) -> TileBag:
        """The tiles neither on the board nor on the rack."""
        return self._state.position.bag

    @property
    def draw(self) -> Draw | None:
        """This move's draw; None when the game is over, or a draw must be entered."""
        return self._state.position.draw

    @property
    def rack(self) -> Rack:
        """The tiles of the draw, or the leftover while there is no draw."""
        return self._state.position.rack

    @property
    def slips(self) -> tuple[Slip | None, ...]:
        """Each seat's slip for this move, or None."""
        return self._state.entries.slips

    @property
    def history(self) -> tuple[Round, ...]:
        """The finished moves."""
        return self._state.history

    @property
    def outcome(self) -> DuplicateOutcome | None:
        """How the game ended, or None while it goes on."""
        if (ending := self._state.position.ending) is None:
            return None
        best = max(scores := self.scores)
        return DuplicateOutcome(ending, tuple(seat for seat, x in enumerate(scores) if x == best))

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's total over the finished moves, less any sanction given since."""
        return self._state.scores()

    @property
    def top_total(self) -> int:
        """The sum of the tops placed."""
        return sum(move.score for move in self.history)

    def standings(self) -> tuple[Standing, ...]:
        """Return every player's results, best first."""
        seats = enumerate(zip(self.players, self._state.pending(), strict=True))
        found = [results.standing(seat, name, self.history, mark) for seat, (name, mark) in seats]
        return results.ranked(found, [(standing.total,) for standing in found])

    def legal_plays(self) -> Plays:
        """Return every play of the draw, best first; none while there is no draw."""
        return self._state.position.legal_plays()

    def best_play(self) -> ScoredPlay | None:
        """Return the first of `tops`, or None while there is no draw."""
        return next(iter(self.tops()), None)

    def tops(self) -> tuple[ScoredPlay, ...]:
        """Return the equal tops: first those that keep a blank, then those that end the game."""
        return self._state.position.tops

    def sub_tops(self) -> tuple[ScoredPlay, ...]:
        """Return the plays with the best score below the top's, in the same order of preference."""
        return self._state.position.sub_tops()

    def rank(self, move: Move | ScoredPlay | str, *, notation: Notation = Notation.FRENCH) -> int:
        """Return a solution's place among all: one more than the plays that score higher.

        Raises:
            IllegalActionError: It is not a legal play of this draw.
        """
        arbiter = self._state.position.arbiter()
        play = check_type("move", arbiter.read(move, notation), Play)
        return self._state.position.rank_of(arbiter.score(play))

    def mark(self, slip: Slip | str, *, notation: Notation = Notation.FRENCH) -> Mark:
        """Return the mark that a slip would get now, solo aside. Text is a slip from seat 0.

        Raises:
            IllegalActionError: There is no draw.
        """
        slip = Slip.parse(slip, notation=notation) if isinstance(slip, str) else slip
        state = self._state.with_entries([check_type("slip", slip, Slip)])
        return state.marks(state.position.arbiter(), [slip.seat])[0]

    def random_draw(self, seed: Seed) -> Draw:
        """Return a valid draw for this move, to enter where there is no real bag.

        One seed can serve for a whole game.

        Raises:
            IllegalActionError: The game is over.
        """
        return self._state.position.random_draw(bag_key(seed))

    def apply(
        self, action: Action | ScoredPlay | str, *, notation: Notation = Notation.FRENCH
    ) -> Self:
        """Return the game after a draw, a slip, a ruling or a top.

        Placing a top, given as a play or its text, marks the slips and begins the next move. A
        ruling on a player is about the move in play or, while it has no draw, the one before.

        Raises:
            IllegalActionError: The draw breaks the rules, the play is not a top, or it is not the
                time for this action.
        """
        if isinstance(action, SeatRuling | WordRuling):
            return self.amend(self.number if self.draw else max(1, len(self.history)), action)
        return type(self)(self._state.apply(action, notation))

    def amend(
        self, number: int, *actions: Action | ScoredPlay | str, notation: Notation = Notation.FRENCH
    ) -> Self:
        """Return the game with actions applied to a move, finished or in play.

        A draw, a slip or a top replaces the one that was there. The later moves keep their tops,
        and are marked again. It is also the quick way to hand in a whole room's slips.

        Raises:
            IllegalActionError: An action is refused as by `apply`, or a later move would no longer
                stand. The error then names that move.
        """
        number = check_number("number", number, 1, self.number)
        return type(self)(corrections.amend(self._state, number, actions, notation))

    def undo(self) -> Self:
        """Return the game without the draw just entered and its slips, or else the last top.

        Raises:
            IllegalActionError: There is neither.
        """
        state = self._state
        if (position := state.position.without_draw()) is not state.position:
            return type(self)(
                state._replace(position=position, entries=Entries.none(len(self.players)))
            )
        if not self.history:
            raise NOTHING_TO_UNDO()
        return type(self)(state.at(len(self.history)))

    def add_player(self, name: str, *, table: int | None = None) -> Self:
        """Return the game with one more seat, which has no slip for the finished moves.

        By default its table follows the highest.
        """
        names = seat_players((*self.players, name), MOST_PLAYERS)
        tables = (*self.tables, max(self.tables) + 1 if table is None else table)
        seats = {seat: seat for seat in range(len(self.players))}
        return self._reseated(names, tables, seats)

    def remove_player(self, seat: int) -> Self:
        """Return the game as if a player had never been there. Later seats move down by one."""
        seat = check_seat(seat, len(self.players))
        staying = [other for other in range(len(self.players)) if other != seat]
        names = seat_players([self.players[x] for x in staying], MOST_PLAYERS, fewest=1)
        seats = {old: new for new, old in enumerate(staying)}
        return self._reseated(names, [self.tables[x] for x in staying], seats)

    def relabel(
        self, *, players: Iterable[str] | None = None, tables: Iterable[int] | None = None
    ) -> Self:
        """Return the game with other names or table numbers, one for each seat."""
        count = len(self.players)
        names = self.players if players is None else seat_players(players, count, fewest=count)
        numbers = self.tables if tables is None else table_numbers(tables, count)
        return type(self)(self._state._replace(players=names, tables=numbers))

    def with_lexicon(self, lexicon: Lexicon) -> Self:
        """Return the game with every slip marked again by a word list. Tops and rulings stay.

        Raises:
            IllegalActionError: The seed would have dealt other draws with it.
        """
        words = GameWords(check_type("lexicon", lexicon, Lexicon), self._state.words.ruled)
        check_same_letters(self.lexicon.alphabet, lexicon.alphabet)
        return type(self)(corrections.with_words(self._state, words))

    def to_json(self) -> str:
        """Return the game as versioned JSON. It tells the draws to come, so keep it secret."""
        return saves.write("duplicate", saves.SavedGame.of(self._state))

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon, *, any_lexicon: bool = False) -> Self:
        """Read what `to_json` wrote, and replay it to check it.

        With `any_lexicon`, the game may have been played with another. Its marks stay as they
        were, as does the verdict on each word that they depend on, until `with_lexicon`.

        Raises:
            BadFileError: The save is damaged, impossible or of a newer version, or the game was
                played with another lexicon.
        """
        return cls(saves.read_game(text).replay(lexicon, any_lexicon=any_lexicon))

    def _reseated(
        self, names: tuple[str, ...], tables: Iterable[int], seats: dict[int, int]
    ) -> Self:
        return type(self)(
            corrections.reseat(self._state, names, table_numbers(tables, len(names)), seats)
        )

    _repr_svg_ = notebook_picture

    def _scene(self) -> Scene:
        last = self.history[-1].top.squares if self.history else ()
        return scene_of(self.board)._replace(last=last, rack=self.rack)

    def __str__(self) -> str:
        status = f"Move {self.number}: {self.draw or f'{self.rack}+…'}"
        return f"{self.board}\n\n{'Game over' if self.outcome else status}; top {self.top_total}"

    def __repr__(self) -> str:
        stage = "over" if self.outcome else f"at move {self.number}"
        return f"<DuplicateGame of {len(self.players)}, {stage}>"


def duplicate_state(game: DuplicateGame) -> DuplicateState:
    return game._state


def before_top(game: DuplicateGame, number: int) -> DuplicateGame:
    """Return the game as it was just before a move's top was placed."""
    return DuplicateGame(game._state.at(number))
