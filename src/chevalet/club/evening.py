"""A Duplicate evening: its games, the arbiter's entries, and their undoing."""

import json
from collections.abc import Callable, Iterable
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple, Self

from attrs import evolve, field, frozen

from chevalet._base.checks import check_int, check_items, check_type
from chevalet._base.errors import bad_setting, name_faults
from chevalet._base.faults import SAVE_MISMATCH, SAVE_WRONG_SHAPE
from chevalet._base.names import name_key
from chevalet._base.storage import Json, edited, edits_between
from chevalet.core import Rules, ScoredPlay
from chevalet.duplicate.draws import Draw
from chevalet.duplicate.faults import ALREADY_DRAWN, DRAW_AWAITED, DUPLICATE_OVER, SAME_NAME
from chevalet.duplicate.formula import Formula
from chevalet.duplicate.game import DuplicateGame, before_top, duplicate_state
from chevalet.duplicate.rulings import Impose, WordRuling
from chevalet.duplicate.saves import EVENING_KEY
from chevalet.duplicate.slips import Mark, Slip
from chevalet.duplicate.tournament import Tournament, is_same_player
from chevalet.lexicon import Lexicon
from chevalet.records.saves import tournament_of
from chevalet.turns.actions import Ruling
from chevalet.turns.faults import NOTHING_TO_UNDO
from chevalet.turns.tally import replace_at

ONLY_TO_LOOK_AT = bad_setting(
    "This evening was marked with the word list “{name}”. It can be shown and printed as it is, "
    "but to go on with it, name that list or another (--lexicon)."
)
NO_SUCH_TABLE = bad_setting("Nobody is at table {table}.")
NO_SUCH_MOVE = bad_setting("There is no move {number} yet: the game is at move {last}.")
NO_SUCH_GAME = bad_setting("There is no game {number}: the last is game {last}.")
LAST_PLAYER = bad_setting("A game needs a player. Rename this one, or add another first.")
SLIP_AFTER_TOP = bad_setting(
    "Table {table} already has a slip for move {number}, whose top is placed. Enter the "
    "next draw first or, to correct that slip, name its move: move {number}"
)
name_faults(globals())

_MOST_UNDONE = 100


class _Entry(NamedTuple):
    """What a change is called, the index of its game, and the edits of the save that undo it."""

    line: str
    game: int
    edits: list[list[Any]]


@frozen(repr=False)
class Evening:
    """The games of a Duplicate evening, as its arbiter enters them. Start one with `new`.

    Players go by their tables. An entry is about the last game and its latest move, unless it is
    given a `game` or a `move`, both counted from 1. Each raises `BadSettingError` for a table, a
    game or a move that is not there, and otherwise what `DuplicateGame.amend` does.

    Attributes:
        tournament: The games, with their ranking.

    Examples:
        >>> evening = Evening.new("normal", Lexicon.french(), players=["Nord", "Sud"])
        >>> evening = evening.draw("EJORUKW").hand_in(2, "H4 JOKER 58").place()
        >>> evening.tournament.standings()[0].name, len(evening.undo().game().history)
        ('Sud', 0)
    """

    tournament: Tournament
    _roster: tuple[str, ...]
    # The edits apply to the games as they were stored, which may be in an older version.
    _stored: Json = field(eq=False)
    _entries: tuple[_Entry, ...] = field(default=(), eq=False)
    _has_words: bool = True

    @classmethod
    def new(
        cls,
        formula: Formula | Rules | str,
        lexicon: Lexicon,
        *,
        players: int | Iterable[str],
        tables: Iterable[int] | None = None,
    ) -> Self:
        """Start the first game. The arguments are those of `DuplicateGame.new`."""
        games = Tournament([DuplicateGame.new(formula, lexicon, players=players, tables=tables)])
        return cls(games, games.players, json.loads(games.to_json()))

    @property
    def games(self) -> tuple[DuplicateGame, ...]:
        """The games, in order."""
        return self.tournament.games

    @property
    def last_entry(self) -> tuple[str, int] | None:
        """What `undo` would take back, in words, and the number of its game."""
        return (self._entries[-1].line, self._entries[-1].game + 1) if self._entries else None

    def game(self, number: int | None = None) -> DuplicateGame:
        """Return a game by its number, or else the last."""
        return self.games[self._index(number)]

    def seat(self, table: int, *, game: int | None = None) -> int:
        """Return the seat of the player at a table, which is what a ruling names."""
        if table not in (tables := self.game(game).tables):
            raise NO_SUCH_TABLE(table=table)
        return tables.index(table)

    def move(self, number: int | None = None, *, game: int | None = None) -> int:
        """Return the move that slips and rulings go to: this one, or the last with a draw."""
        own = self.game(game)
        if number is None:
            return max(1, own.number - (own.draw is None))
        if not 1 <= check_int("move", number) <= (last := own.number - bool(own.outcome)):
            raise NO_SUCH_MOVE(number=number, last=last)
        return number

    def marks(self, *, game: int | None = None, move: int | None = None) -> tuple[Mark, ...]:
        """Return each seat's mark on a move. Until its top is placed, none has a solo."""
        own, number = self.game(game), self.move(move, game=game)
        if number < own.number:
            return own.history[number - 1].marks
        state = duplicate_state(own)
        return tuple(state.marks(state.position.arbiter(), range(len(own.players))))

    def draw(
        self,
        draw: Draw | str,
        *,
        impose: bool = False,
        top: str | None = None,
        game: int | None = None,
        move: int | None = None,
    ) -> Self:
        """Enter the next draw, or correct that of a `move`.

        Args:
            draw: As `Draw.parse` reads it. `+AEINS` follows the leftover, and the blank of a joker
                game may go without saying.
            impose: Whether to take a draw that the rules would send back.
            top: Another top for a past move, if its own needs a letter that is corrected.
            game: The game.
            move: The move to correct.
        """
        own = self.game(game)
        number = own.number if move is None else self.move(move, game=game)
        if isinstance(draw, str):
            draw = _completed(draw, before_top(own, number))
        if own.draw and move is None:
            raise ALREADY_DRAWN(number=number)
        actions = [Impose(draw) if impose else draw, *([Impose(top)] if top else [])]
        return self._with_game(f"draw {draw}", game, own.amend(number, *actions))

    def hand_in(
        self,
        tables: int | Iterable[int],
        slip: Slip | str,
        *,
        game: int | None = None,
        move: int | None = None,
    ) -> Self:
        """Enter one slip for a table, or for several.

        Raises:
            BadSettingError: It would replace a slip whose top is placed, and no `move` is named:
                the next draw may have been forgotten.
        """
        own, number = self.game(game), self.move(move, game=game)
        slip = Slip.parse(slip) if isinstance(slip, str) else check_type("slip", slip, Slip)
        tables = check_items("tables", tables) if isinstance(tables, Iterable) else [tables]
        slips = [evolve(slip, seat=self.seat(table, game=game)) for table in tables]
        for each in slips if move is None and number < own.number else ():
            if own.history[number - 1].marks[each.seat].slip not in (None, each):
                raise SLIP_AFTER_TOP(table=own.tables[each.seat], number=number)
        return self._with_game(f"slip {slip}", game, own.amend(number, *slips))

    def rule(self, *rulings: Ruling, game: int | None = None, move: int | None = None) -> Self:
        """Give rulings. One on a word holds for every game, and the others for one move."""
        on_words = [x for x in rulings if isinstance(check_type("ruling", x, Ruling), WordRuling)]
        games = [each.amend(1, *on_words) if on_words else each for each in self.games]
        if others := [ruling for ruling in rulings if ruling not in on_words]:
            at = self._index(game)
            games[at] = games[at].amend(self.move(move, game=game), *others)
        return self._with_games(", ".join(map(repr, rulings)), game, games)

    def place(
        self,
        top: Impose | ScoredPlay | str | None = None,
        *,
        game: int | None = None,
        move: int | None = None,
    ) -> Self:
        """Place a top, by default the first, which marks the slips. Or correct that of a `move`."""
        own = self.game(game)
        number = own.number if move is None else self.move(move, game=game)
        if (top := top or before_top(own, number).best_play()) is None:
            raise DUPLICATE_OVER() if own.outcome else DRAW_AWAITED(number=number)
        own = own.amend(number, top)
        return self._with_game(f"top {own.history[number - 1].top}", game, own)

    def back(self, *, game: int | None = None) -> Self:
        """Take away the last draw with its slips, or else the last top, or else an empty game."""
        own, at = self.game(game), self._index(game)
        if len(self.games) > 1 and not own.history and not own.draw:
            return self._with_games("back", game, self.games[:at] + self.games[at + 1 :])
        return self._with_game("back", game, own.undo())

    def next_game(self, formula: Formula | Rules | str | None = None) -> Self:
        """Start a game with the same players and words, in place of one that has not begun."""
        last = self.game()
        formula, players = formula or last.formula, last.players
        game = DuplicateGame.new(formula, last.lexicon, players=players, tables=last.tables)
        earlier = self.games if last.history or last.draw else self.games[:-1]
        return self._with_games("new", None, [*earlier, game.amend(1, *last.word_rulings)])

    def add_player(self, name: str, *, table: int | None = None, game: int | None = None) -> Self:
        """Seat a player, even late. A name from another game is spelled as it is there."""
        own = self.game(game)
        added = own.add_player(self._spelling(name, own), table=table)
        return self._with_game(f"player {name}", game, added)

    def rename(self, table: int, name: str, *, game: int | None = None) -> Self:
        """Correct the name of the player at a table, in every game."""
        old = self.game(game).players[self.seat(table, game=game)]
        if name_key(check_type("name", name, str)) != name_key(old):
            name = self._spelling(name, self.game(game))
        is_old = partial(is_same_player, self.tournament, old)
        games = [
            x.relabel(players=[name if is_old(y) else y for y in x.players]) for x in self.games
        ]
        return self._with_games(f"rename {table} {name}", game, games)

    def change_table(self, old: int, new: int, *, game: int | None = None) -> Self:
        """Move a player to another table. Whoever is there takes their place."""
        self.seat(old, game=game)
        own, swaps = self.game(game), {old: new, new: old}
        moved = own.relabel(tables=[swaps.get(table, table) for table in own.tables])
        return self._with_game(f"table {old} {new}", game, moved)

    def remove_player(self, table: int, *, game: int | None = None) -> Self:
        """Take a player out of one game, slips and all. The last one must stay."""
        own, seat = self.game(game), self.seat(table, game=game)
        if len(own.players) == 1:
            raise LAST_PLAYER()
        return self._with_game(f"remove {table}", game, own.remove_player(seat))

    def with_lexicon(self, lexicon: Lexicon) -> Self:
        """Mark every slip again by a word list."""
        return self._with_games("lexicon", None, [x.with_lexicon(lexicon) for x in self.games])

    def noted(self, text: str) -> Self:
        """Return the evening with its last entry called otherwise, such as what was typed."""
        last = [entry._replace(line=check_type("text", text, str)) for entry in self._entries[-1:]]
        return evolve(self, entries=(*self._entries[:-1], *last))

    def undo(self) -> Self:
        """Take back the last entry. A save keeps the last 100.

        Raises:
            IllegalActionError: There is none.
        """
        self._check_words()
        if not self._entries:
            raise NOTHING_TO_UNDO()
        try:
            stored = edited(self._stored, self._entries[-1].edits)
        except (LookupError, TypeError, ValueError):
            raise SAVE_MISMATCH(field=EVENING_KEY) from None
        games = Tournament.from_json(json.dumps(stored), self.game().lexicon, any_lexicon=True)
        return evolve(self, tournament=games, stored=stored, entries=self._entries[:-1])

    def to_json(self) -> str:
        """Return the evening as versioned JSON, which `Tournament.from_json` reads too."""
        own = {"players": self._roster, "undo": [entry._asdict() for entry in self._entries]}
        return json.dumps(self._stored | {EVENING_KEY: own}, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon | None) -> Self:
        """Read an evening, a tournament or a game. The marks stay, whatever the lexicon.

        With none, it can be looked at but takes no entry.

        Raises:
            BadFileError: The save is damaged, impossible or of a newer version.
        """
        if lexicon is None:
            games = tournament_of(text)
        else:
            games = Tournament.from_json(text, lexicon, any_lexicon=True)
        stored = json.loads(text)
        if (own := stored.pop(EVENING_KEY, None)) is None:
            return cls(games, (), json.loads(games.to_json()), (), lexicon is not None)
        try:
            entries = tuple(_Entry(str(x["line"]), int(x["game"]), x["edits"]) for x in own["undo"])
            return cls(games, tuple(map(str, own["players"])), stored, entries, lexicon is not None)
        except (KeyError, TypeError, ValueError, OverflowError):
            raise SAVE_WRONG_SHAPE(path="$", detail=SAVE_MISMATCH(field=EVENING_KEY)) from None

    def _index(self, game: int | None) -> int:
        if game is not None and not 1 <= check_int("game", game) <= len(self.games):
            raise NO_SUCH_GAME(number=game, last=len(self.games))
        return (game or len(self.games)) - 1

    def _check_words(self) -> None:
        if not self._has_words:
            raise ONLY_TO_LOOK_AT(name=self.game().lexicon.name)

    def _spelling(self, name: str, game: DuplicateGame) -> str:
        known = {name_key(player): player for player in self.tournament.players}
        if (name := known.get(name_key(check_type("name", name, str)), name)) in game.players:
            raise SAME_NAME(name=name)
        return name

    def _with_game(self, line: str, number: int | None, game: DuplicateGame) -> Self:
        return self._with_games(line, number, replace_at(self.games, self._index(number), game))

    def _with_games(self, line: str, number: int | None, games: Iterable[DuplicateGame]) -> Self:
        self._check_words()
        tournament = evolve(self.tournament, games=games)
        stored = json.loads(tournament.to_json())
        entry = _Entry(line, self._index(number), list(edits_between(stored, self._stored, [])))
        entries = (*self._entries, entry)[-_MOST_UNDONE:]
        return evolve(self, tournament=tournament, stored=stored, entries=entries)

    def __repr__(self) -> str:
        return f"<Evening, games: {len(self.games)}, players: {len(self.tournament.players)}>"


#: The players as they were first given, by which a command knows its own options again.
roster_of: Callable[[Evening], tuple[str, ...]] = attrgetter("_roster")


def _completed(letters: str, game: DuplicateGame) -> Draw:
    draw = Draw.parse(letters, tile_set=game.board.tile_set)
    position = duplicate_state(game).position
    if letters.startswith("+") and not draw.after_rejection:
        draw = Draw(position.leftover, draw.tiles)
    is_short = len(draw.tiles) < game.formula.rules.rack_size
    if game.formula.joker and is_short and "?" in position.stock.tiles and "?" not in draw.tiles:
        return evolve(draw, drawn=draw.drawn + "?")
    return draw
