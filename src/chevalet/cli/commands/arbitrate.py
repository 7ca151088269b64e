"""`chevalet arbitrate`: run a Duplicate evening, one typed line at a time."""

import re
import secrets
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, get_args

from attrs import evolve

from chevalet import records
from chevalet._base.checks import check_choice, check_number
from chevalet._base.faults import BAD_CHOICE
from chevalet._base.names import name_key
from chevalet._base.text import without_accents
from chevalet._base.translation import Phrase
from chevalet.cli import duplicate_text as show
from chevalet.cli import faults, language, options
from chevalet.cli.console import describe, say, tell
from chevalet.cli.language import _
from chevalet.cli.options import OdsHint, adder
from chevalet.cli.outputs import Outputs, SaveFile, is_used, output_format
from chevalet.cli.shell import Shell, command, typed_path
from chevalet.cli.sources import faults_in, read_source
from chevalet.club import Evening, Roster, screen
from chevalet.club.evening import NO_SUCH_TABLE, ONLY_TO_LOOK_AT, roster_of
from chevalet.core import ScrabbleError
from chevalet.core.faults import INVALID_WORD
from chevalet.duplicate import (
    FORMULAS,
    AcceptWord,
    DuplicateGame,
    Impose,
    Overrule,
    RefuseWord,
    RemoveSlip,
    Revoke,
    Tournament,
    Warn,
)
from chevalet.duplicate.faults import LATER_MOVE_CLASH
from chevalet.duplicate.game import before_top, duplicate_state
from chevalet.duplicate.rulings import Verdict
from chevalet.duplicate.saves import read_games
from chevalet.duplicate.slips import Mark
from chevalet.lexicon import Lexicon
from chevalet.records.duplicate.results import account
from chevalet.records.duplicate.slips import LARGEST_FILE
from chevalet.records.writing import RESULT_FORMATS
from chevalet.turns.actions import MOST_PLAYERS, Penalty, Ruling
from chevalet.turns.faults import NOTHING_TO_UNDO

_NUMBER, _TABLES, _TEXT = "([0-9]{1,5})", "([0-9]+(?:[,-] ?[0-9]+)*)", "(?: (.*))?"
_PLACE = re.compile(
    rf"(?:(?:partie|game) ?{_NUMBER}(?:,? |$))?(?:(?:coup|move) ?{_NUMBER}(?: |$))?(.*)", re.I
)
#: The commands that change no game, and need no word list.
_ONLY_LOOK = "players slips account ranking board sheet print screen move game help quit"
_ROSTER_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".html", ".htm")
_VERDICTS: dict[str, Verdict] = {
    "juste": "correct",
    "avertissement": "warning",
    "penalite": "penalty",
}
_VERDICTS |= {verdict: verdict for verdict in get_args(Verdict)}


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _("Every entry is saved at once. Type help for what can be typed.")
    add = adder(parser)
    add("save", "SAVE", "the evening's JSON file, which is resumed if it exists", type=Path)
    add(
        "--players",
        "NAME",
        "for a new evening, the names from table 1 on, their number or their file",
        nargs="+",
        default=[],
    )
    options.add_formula(parser, "normal")
    add("--seed", "N", "decides the draws that are dealt (default: any)", type=int)
    options.add_lexicon(parser, has_default=False)
    options.add_tiles(parser)


def run(args: Namespace) -> int:
    shell = _resumed(args) if is_used(args.save) else _new(args)
    if shell.begun:
        shell.print_status()
    else:
        say("Type player and a name for each table, then draw.")
    say("Type help for what can be typed.")
    try:
        shell.cmdloop()
    finally:
        if shell.begun:
            shell.file.close()
    return 0


def _new(args: Namespace) -> "Arbiter":
    Outputs(args.lexicon).claim(args.save)
    shell = Arbiter(args, options.named_lexicon(args))
    shell.hint.give()
    if (roster := _roster(args)).names:
        shell.begin(roster)
        # A name that cannot be written is refused now, while nothing has been typed.
        shell.file.write(shell.evening.to_json())
    return shell


def _resumed(args: Namespace) -> "Arbiter":
    data = read_source(str(args.save))
    saved = read_games(data).games[-1]
    lexicon = options.lexicon_of_save(args, saved.lexicon, saved.formula.rules.tile_set)
    evening = Evening.from_json(data, lexicon)
    _check_options(evening, args)
    if lexicon is None:
        tell(describe(ONLY_TO_LOOK_AT(name=saved.lexicon.name)))
        return Arbiter(args, None, evening, data)
    if lexicon.fingerprint != saved.lexicon.fingerprint:
        say("The game began with another word list, and goes on with {name}.", name=lexicon.name)
    if changes := list(show.changed_marks(evening, evening.with_lexicon(lexicon))):
        say(
            "The marks are those that were saved. Type lexicon to make these changes, which "
            "the word list {name} calls for:",
            name=lexicon.name,
        )
        tell(*changes)
    return Arbiter(args, lexicon, evening, data)


def _roster(args: Namespace) -> Roster:
    """Return the players of `--players`, which may be their names, their number or their file."""
    name, *others = args.players or [""]
    if not others and name.lower().endswith(_ROSTER_ENDINGS):
        with faults_in(name):
            return Roster.parse(read_source(name, LARGEST_FILE), encoding=args.encoding)
    if others or not name.isdecimal():
        return Roster(tuple(args.players))
    count = check_number("--players", int(name[:9]), 1, MOST_PLAYERS)
    return Roster(tuple(f"Table {table}" for table in range(1, count + 1)))


def _check_options(evening: Evening, args: Namespace) -> None:
    """Refuse an option that says neither how the evening began nor how it stands."""
    games, tiles = (evening.game(1), evening.game()), evening.game().board.tile_set
    is_as_begun = tuple(args.players) == roster_of(evening)
    named = [] if is_as_begun else list(map(name_key, _roster(args).names))
    formula = options.formula_named(args.formula or "normal", tiles)
    fits = {
        "players": is_as_begun or any(named == list(map(name_key, game.players)) for game in games),
        "formula": any(formula == game.formula for game in games),
        "tiles": options.chosen_tiles(args) == tiles,
    }
    for option, is_as_saved in fits.items():
        if getattr(args, option) and not is_as_saved:
            raise faults.OPTION_NOT_AS_SAVED(name=args.save, option=f"--{option}")


class Arbiter(Shell):
    """The arbiter's prompt. Every change is saved before anything is said.

    Attributes:
        begun: The evening, once it has a player.
        at: The number of the game that entries go to.
        chosen: The move that slips and rulings go to, if the arbiter has gone to one.
        named: The move named on the line being obeyed, which a past draw or top needs.
    """

    hints: ClassVar[dict[str, str]] = {
        INVALID_WORD.code: Phrase("If the list is wrong, type accept and the word."),
        NO_SUCH_TABLE.code: Phrase("Type players to see the tables."),
    }

    def __init__(
        self,
        args: Namespace,
        lexicon: Lexicon | None,
        begun: Evening | None = None,
        held: bytes = b"",
    ) -> None:
        super().__init__(*args.players[:1], args.lexicon)
        self.args, self.lexicon, self.begun = args, lexicon, begun
        self.file = SaveFile(args.save, "chevalet arbitrate", args, held)
        self.hint = OdsHint(args.lexicon if lexicon else "")
        self.seed = secrets.token_hex(16) if args.seed is None else str(args.seed)
        self.at = len(begun.games) if begun else 1
        self.chosen: int | None = None
        self.named: int | None = None

    @property
    def evening(self) -> Evening:
        if self.begun is None:
            raise faults.NO_PLAYER_YET()
        return self.begun

    @property
    def game(self) -> DuplicateGame:
        return self.evening.game(self.at)

    @property
    def place(self) -> dict[str, Any]:
        """The game and the move that slips and rulings go to."""
        move, last = self.named or self.chosen, self.game.number - bool(self.game.outcome)
        return {"game": self.at, "move": move and min(move, max(1, last))}

    @property
    def move(self) -> int:
        return self.evening.move(self.place["move"], game=self.at)

    def begin(self, roster: Roster) -> None:
        assert self.lexicon is not None
        formula = options.formula_named(
            self.args.formula or "normal", options.tiles_to_play(self.args)
        )
        evening = Evening.new(formula, self.lexicon, players=roster.names, tables=roster.tables)
        self.keep(evolve(evening, roster=tuple(self.args.players)))

    def change(self, evening: Evening) -> None:
        self.keep(evening.noted(self.lastcmd))

    def keep(self, evening: Evening) -> None:
        self.begun, self.at = evening, min(self.at, len(evening.games))
        self.file.try_to_write(evening.to_json())
        self.refresh_screen()

    def screen_page(self) -> str:
        return screen(self.evening, lang=language.current())

    def next_prompt(self) -> str:
        return _("game {game}, move {move}> ", game=self.at, move=self.move) if self.begun else "> "

    def obey(self, line: str) -> bool:
        """A game or a move that comes before an entry holds for that entry alone."""
        game, move, entry = _PLACE.findall(line)[0]
        before = self.at, self.chosen
        try:
            if game:
                self.evening.game(int(game))
                self.at, self.chosen = int(game), None
            self.named = self.evening.move(int(move), game=self.at) if move else None
            if not entry:
                before = self.at, self.named or self.chosen
            if not entry or entry.startswith("#"):
                return False
            if self.lexicon is None and self.parseline(entry)[0] not in _ONLY_LOOK.split():
                raise ONLY_TO_LOOK_AT(name=self.game.lexicon.name)
            return super().obey(entry)
        finally:
            if (game or move) and self.begun:
                self.at, self.chosen = min(before[0], len(self.begun.games)), before[1]
            self.named = None

    def default(self, line: str) -> None:
        if not (match := re.fullmatch(_TABLES + _TEXT, line)):
            raise faults.UNKNOWN_ENTRY(text=line)
        self.do_slip(*match.groups(""))

    @command(
        "player joueur joueuse",
        rf"(?:{_NUMBER} )?(.*[^\d\s].*)",
        "player [TABLE] NAME",
        "add a player, even late",
    )
    def do_player(self, table: str, name: str) -> None:
        number = int(table) if table else None
        if self.begun:
            self.change(self.begun.add_player(name, table=number, game=self.at))
        else:
            self.begin(Roster((name,), None if number is None else (number,)))
        self._print_tables(self.game.tables[-1])

    @command(
        "draw tirage t",
        "(.*?)(?: top (.+))?",
        "draw [LETTERS]",
        "EJORUKW; +AEINS after the leftover; alone, at random",
    )
    def do_draw(self, letters: str, top: str = "", *, impose: bool = False) -> None:
        before, number = self.game, self._move_to_play()
        if before.draw and not self.named:
            raise faults.DRAW_NOT_PLAYED(number=number)
        draw = letters or before_top(before, number).random_draw(
            f"{self.seed} {self.at - 1}".encode()
        )
        try:
            self.change(
                self.evening.draw(draw, impose=impose, top=top, game=self.at, move=self.named)
            )
        except ScrabbleError as error:
            if error.code == LATER_MOVE_CLASH.code and error.data["number"] == number and not top:
                raise faults.TOP_NEEDED(detail=error, number=number, draw=letters) from None
            raise
        self.chosen = None
        show.print_draw(entered := before_top(self.game, number))
        if letters and "-" not in letters and entered.draw and entered.draw.after_rejection:
            kept = duplicate_state(entered).position.leftover
            say("It lacks some of the leftover, {tiles}, and so counts as a rejection.", tiles=kept)
        if number < before.number:
            show.print_changes(before, self.game, number)

    @command("tops", "", "tops", "list the tops and the sub-tops")
    def do_tops(self) -> None:
        show.print_choices(before_top(self.game, self.move))

    @command("top", "(.*)", "top [N or H4 WORD]", "place the first top, or another")
    def do_top(self, choice: str) -> None:
        if choice and not choice.isdecimal():
            return self._place(choice)
        plays = show.choices(before_top(self.game, self._move_to_play()))
        if not 1 <= (number := int(choice[:9] or 1)) <= len(plays):
            raise faults.NO_SUCH_TOP(number=number)
        return self._place(Impose(plays[number - 1]))

    @command("", "", "12 H4 JOUeR 38", "table 12's slip (e is a blank); also 1,4,7-9")
    def do_slip(self, tables: str, text: str) -> None:
        seats = self._seats(tables)
        if not text:
            self._print_marks(seats)
        elif text.lower() in ("-", "pass", "passe"):
            self.do_erase(tables)
        else:
            numbers = [self.game.tables[seat] for seat in seats]
            self._enter(self.evening.hand_in(numbers, text, **self.place), seats)

    @command("erase effacer", _TABLES, "erase TABLE", "take a slip away")
    def do_erase(self, tables: str) -> None:
        self._rule(tables, RemoveSlip)

    @command(
        "verdict",
        rf"{_TABLES} (\w+)(?: {_NUMBER})?{_TEXT}",
        "verdict TABLE correct [SCORE]",
        "overrule: correct, warning, penalty or zero",
    )
    def do_verdict(self, tables: str, word: str, score: str, reason: str) -> None:
        if (verdict := _VERDICTS.get(without_accents(word).lower())) is None:
            choices = _("correct, warning, penalty, zero")
            raise BAD_CHOICE(name=_("The verdict"), value=word, choices=choices)
        points = int(score) if score else None
        self._rule(tables, lambda seat: Overrule(seat, verdict, points, reason=reason))

    @command(
        "warn warning avertir avertissement",
        _TABLES + _TEXT,
        "warn TABLE [REASON]",
        "give a warning",
    )
    def do_warn(self, tables: str, reason: str) -> None:
        self._rule(tables, partial(Warn, reason=reason))

    @command(
        "penalty penalite",
        rf"{_TABLES}(?: ([-+]?[0-9]{{1,5}}))?{_TEXT}",
        "penalty TABLE [POINTS] [REASON]",
        "take points off; +5 gives some",
    )
    def do_penalty(self, tables: str, points: str, reason: str) -> None:
        lost = abs(int(points)) if points else self.game.formula.penalty
        self._rule(tables, partial(Penalty, points=-lost if "+" in points else lost, reason=reason))

    @command("revoke lever", _TABLES, "revoke TABLE", "take back those three for this move")
    def do_revoke(self, tables: str) -> None:
        seats = self._seats(tables)
        self.change(self.evening.rule(*map(Revoke, seats), **self.place))
        self._print_marks(seats)

    @command("accept accepter", "(.+)", "accept WORD", "make a word valid, for the whole evening")
    def do_accept(self, words: str, ruling: type[AcceptWord | RefuseWord] = AcceptWord) -> None:
        before = self.evening
        self.change(before.rule(*map(ruling, words.replace(",", " ").split()), game=self.at))
        for kind, label in ((AcceptWord, _("Accepted")), (RefuseWord, _("Refused"))):
            if ruled := [x.word for x in self.game.word_rulings if isinstance(x, kind)]:
                say("{name}: {text}", name=label, text=", ".join(ruled))
        self._print_new_marks(before)

    @command("refuse refuser", "(.+)", "refuse WORD", "make a word invalid, likewise")
    def do_refuse(self, words: str) -> None:
        self.do_accept(words, RefuseWord)

    @command("lexicon lexique", "", "lexicon", "mark every slip again, by the list now named")
    def do_lexicon(self) -> None:
        before = self.evening
        self.change(before.with_lexicon(self.game.lexicon))
        say("Every slip is now marked by the word list {name}.", name=self.game.lexicon.name)
        self._print_new_marks(before)

    @command(
        "impose imposer",
        "(?:(draw|tirage) |top )?(.+)",
        "impose H4 WORD, or draw LETTERS",
        "go past the word list or the rules",
    )
    def do_impose(self, is_draw: str, text: str) -> None:
        return self.do_draw(text, impose=True) if is_draw else self._place(Impose(text))

    @command(
        "move coup", "", "move [N] [ENTRY]", "go to a move, or correct it: move 3 12 H4 JEU 20"
    )
    def do_move(self) -> None:
        self.chosen = None

    @command("game partie", "", "game [N] [ENTRY]", "the same for a game")
    def do_game(self) -> None:
        self.at, self.chosen = len(self.begun.games) if self.begun else 1, None

    @command(
        "new nouvelle",
        "(?:game|partie)? ?(.*)",
        "new [FORMULA]",
        "start the next game, with the same players",
    )
    def do_new(self, name: str) -> None:
        last = self.evening.game()
        if name := options.as_name(name).replace("normale", "normal"):
            check_choice(_("The formula"), name, tuple(FORMULAS))
        formula = options.formula_named(name, last.board.tile_set) if name else None
        self.change(self.evening.next_game(formula))
        self.do_game()
        if (last.history or last.draw) and not last.outcome:
            say("The last game is not finished. It counts {count:moves}.", count=len(last.history))
        show.print_unplaced(self.evening.games[:-1])
        self.print_status()

    @command("undo annuler", "", "undo", "take back the last entry")
    def do_undo(self) -> None:
        if self.begun is None or self.begun.last_entry is None:
            raise NOTHING_TO_UNDO()
        (line, game), earlier = self.begun.last_entry, self.begun.undo()
        if len(earlier.games) != len(self.begun.games):
            self.at, self.chosen = max(1, game), None
        self.keep(earlier)
        say("Taken back: {line}", line=line)

    @command("back retour", "", "back", "take away the last draw, or else the last top")
    def do_back(self) -> None:
        lost = sum(map(bool, self.game.slips))
        self.change(self.evening.back(game=self.at))
        if lost:
            say("That takes away {count:slips} too. Type undo if that is a mistake.", count=lost)
        self.chosen = None
        self.print_status()

    @command("players joueurs tables", "", "players", "list the tables")
    def do_players(self) -> None:
        game = self.game
        tell(*(f"{game.tables[seat]:>5}  {game.players[seat]}" for seat in show.by_table(game)))

    @command(
        "rename renommer", _NUMBER + " (.+)", "rename TABLE NAME", "correct a name, in every game"
    )
    def do_rename(self, table: str, name: str) -> None:
        self.change(self.evening.rename(int(table), name, game=self.at))
        self._print_tables(int(table))

    @command("table", f"{_NUMBER} {_NUMBER}", "table OLD NEW", "move a player, or swap two")
    def do_table(self, old: str, new: str) -> None:
        self.change(self.evening.change_table(int(old), int(new), game=self.at))
        self._print_tables(int(old), int(new))

    @command("remove retirer", _NUMBER, "remove TABLE", "take a player out of this game")
    def do_remove(self, table: str) -> None:
        name = self.game.players[self._seats(table)[0]]
        self.change(self.evening.remove_player(int(table), game=self.at))
        say(
            "{player} is out of this game, slips and all. Type undo if that is a mistake.",
            player=name,
        )

    @command("slips bulletins", "", "slips", "show this move's slips")
    def do_slips(self) -> None:
        self._print_marks(show.by_table(self.game))

    @command("account compte", _NUMBER, "account TABLE", "show a player's game")
    def do_account(self, table: str) -> None:
        (seat,) = self._seats(table)
        standing = next(x for x in self.game.standings() if x.seat == seat)
        print(account(self.game, self.at, standing, language.current()).as_text(), end="")

    @command(
        "ranking standings classement",
        "([0-9]{0,5})",
        "ranking [GAME]",
        "over all the games, or one",
    )
    def do_ranking(self, game: str) -> None:
        games = Tournament([self.evening.game(int(game))]) if game else self.evening.tournament
        print(records.write(games, lang=language.current()), end="")
        show.print_unplaced(self.evening.games)

    @command("board grille", "", "board", "show the board and the tiles left")
    def do_board(self) -> None:
        show.print_board(self.game)
        say("In the bag: {tiles}", tiles=self.game.bag.tiles or "-")
        show.print_next_step(self.game)

    @command("sheet feuille", "(.*)", "sheet [FILE]", "show this game's sheet, or write it")
    def do_sheet(self, name: str) -> None:
        return self._write(self.game, name) if name else print(records.write(self.game), end="")

    @command("print imprimer", "(.*)", "print [FILE]", "write the results: .html, .csv or .txt")
    def do_print(self, name: str) -> None:
        self._write(self.evening.tournament, name or str(self.file.path.with_suffix(".html")))
        show.print_unplaced(self.evening.games)

    @command("screen ecran", "(.*)", "screen [FILE]", "keep a web page for the room up to date")
    def do_screen(self, name: str) -> None:
        self.start_screen(name, self.file.path)

    @command("save enregistrer", "(.*)", "save FILE", "save under this name from now on")
    def do_save(self, name: str) -> None:
        self.file.write_as(self.evening.to_json(), typed_path(name) if name else None)

    @command("help aide ?", "", "help", "show this list")
    def do_help(self, arg: str = "") -> None:
        self.print_help()

    @command("quit quitter q exit", "", "quit", "leave; the evening can be resumed")
    def do_quit(self) -> bool:
        return True

    def print_status(self) -> None:
        counts = {"players": len(self.game.players), "moves": len(self.game.history)}
        say("Game {number}: {players:players}, {moves:moves} played.", number=self.at, **counts)
        show.print_next_step(self.game)

    def _seats(self, tables: str) -> list[int]:
        """Return the seats at some tables, written as `1,4,7-9`."""
        spans = (sorted(int(end[:6]) for end in part.split("-")) for part in tables.split(","))
        numbers = (table for ends in spans for table in range(ends[0], ends[-1] + 1))
        return list(dict.fromkeys(self.evening.seat(table, game=self.at) for table in numbers))

    def _move_to_play(self) -> int:
        """Return the move that a draw or a top goes to. A past one must be named on its line."""
        if not self.named and self.move < self.evening.move(game=self.at):
            raise faults.AT_PAST_MOVE(number=self.move)
        return self.named or self.game.number

    def _place(self, top: Impose | str) -> None:
        before, number = self.game, self._move_to_play()
        self.change(self.evening.place(top, game=self.at, move=self.named))
        self.chosen = None
        show.print_top(move := (game := self.game).history[number - 1])
        if number < before.number:
            return show.print_changes(before, game, number)
        show.print_if_better(before.best_play(), move, number)
        absent = [game.tables[x] for x in show.by_table(game) if not move.marks[x].slip]
        if 0 < len(absent) < len(game.tables):
            say("Tables with no slip: {tables}.", tables=show.listed(absent))
        self._print_marks([seat for seat, mark in enumerate(move.marks) if mark.bonus])
        return show.print_next_step(game)

    def _rule(self, tables: str, ruling: Callable[[int], Ruling]) -> None:
        seats = self._seats(tables)
        self._enter(self.evening.rule(*map(ruling, seats), **self.place), seats)

    def _enter(self, evening: Evening, seats: Sequence[int]) -> None:
        """Keep slips or rulings, and say what they replace."""
        before, after = (x.marks(**self.place) for x in (self.evening, evening))
        self.change(evening)
        for seat in seats:
            old, new, table = before[seat], after[seat], self.game.tables[seat]
            if old.slip not in (None, new.slip):
                say("Table {table} had {slip}.", table=table, slip=old.slip)
            if Overrule in map(type, old.rulings) and Overrule not in map(type, new.rulings):
                say("The arbiter's verdict on table {table} goes with that slip.", table=table)
        self._print_marks(seats, after)

    def _print_marks(self, seats: Sequence[int], marks: Sequence[Mark] = ()) -> None:
        marks = marks or self.evening.marks(**self.place)
        tell(*(f"  {show.mark_line(self.game, seat, marks[seat])}" for seat in seats))
        self.hint.give_after_marks(marks[seat] for seat in seats)

    def _print_new_marks(self, before: Evening) -> None:
        tell(*list(show.changed_marks(before, self.evening)) or [_("No mark changes.")])
        for old, new in zip(before.games, self.evening.games, strict=True):
            show.print_better_tops(old, new)

    def _print_tables(self, *tables: int) -> None:
        for table, name in zip(self.game.tables, self.game.players, strict=True):
            if table in tables:
                say("Table {table}: {player}", table=table, player=name)

    def _write(self, subject: DuplicateGame | Tournament, name: str) -> None:
        Outputs(self.file.path, self.args.lexicon).claim(path := typed_path(name))
        if not (format := output_format(path, RESULT_FORMATS)):
            path, format = Path(f"{path}.html"), "html"
        self.export(
            records.write(subject, format=format, lang=language.current()), path, self.file.path
        )
