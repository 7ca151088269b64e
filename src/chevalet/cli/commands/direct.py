"""`chevalet direct`: run a classic tournament, one typed line at a time."""

import json
import re
from argparse import ArgumentParser, Namespace
from datetime import date
from pathlib import Path
from typing import Any, ClassVar, Literal, TypeVar

from attrs import evolve

from chevalet import records
from chevalet._base import storage
from chevalet._base.checks import check_number
from chevalet._base.decoding import WINDOWS
from chevalet._base.faults import CLASHING_SETTINGS, SAVE_MISMATCH
from chevalet._base.names import name_key
from chevalet._base.text import aligned
from chevalet._base.translation import Phrase
from chevalet.cli import faults, language
from chevalet.cli.console import say, tell
from chevalet.cli.language import _
from chevalet.cli.options import adder, positive
from chevalet.cli.outputs import SaveFile, check_new_save, is_used, output_format
from chevalet.cli.shell import Shell, command, typed_path
from chevalet.cli.sources import faults_in, read_source
from chevalet.club import ClassicTournament, Pairing, Roster, printout, screen
from chevalet.club.classic import faults as event_faults
from chevalet.club.classic.pairing import Method
from chevalet.club.classic.printouts import result_text
from chevalet.club.classic.rounds import SYSTEMS
from chevalet.club.classic.tournament import KIND, LARGEST_FILE, UNDO_KEY
from chevalet.turns.faults import NOTHING_TO_UNDO

T = TypeVar("T")

_NUMBER, _SCORE = "([0-9]{1,4})", "(-?[0-9]{1,4})"
_ROUND = re.compile(rf"(?:(?:ronde|round) ?{_NUMBER}(?:[,:]? |$))?(.*)", re.IGNORECASE)
_BY_TABLE = re.compile(rf"(?:table )?{_NUMBER}:? {_SCORE}(?: ?[-–/] ?| ){_SCORE}", re.IGNORECASE)
_BY_NAMES = re.compile(rf"(.+?) {_SCORE},? (.+) {_SCORE}")
_METHODS: dict[str, Method] = {
    "": "swiss",
    **dict.fromkeys(("swiss", "suisse"), "swiss"),
    **dict.fromkeys(("roundrobin", "toutesrondes"), "round-robin"),
    **dict.fromkeys(("king", "kingofthehill", "roi", "roidelacolline"), "king-of-the-hill"),
}
_PRINTOUTS: dict[str, Literal["pairings", "standings", "slips"]] = {
    **dict.fromkeys(("pairings", "appariements"), "pairings"),
    **dict.fromkeys(("standings", "classement"), "standings"),
    **dict.fromkeys(("slips", "feuilles"), "slips"),
}
_MOST_UNDONE = 100
#: A higher score is a key struck twice.
_HIGHEST_TYPED = 1999


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _("Every entry is saved at once. Type help for what can be typed.")
    add = adder(parser)
    add("save", "SAVE", "the tournament's JSON file, which is resumed if it exists", type=Path)
    add("--players", "FILE", "a table of the entries, with their names and ratings")
    add("--from", "FILE", "start from a tsh or TOU file", dest="source")
    add("--division", "NAME", "the one to read, if that file has several")
    add(
        "--rounds", "N", "default: 5 for up to 32 players, 6 for up to 64, and so on", type=positive
    )
    add(
        "--system",
        "",
        "default: the first, or the second with --from",
        type=str.lower,
        choices=list(SYSTEMS),
    )
    add("--title", "NAME", "the tournament's name")


def run(args: Namespace) -> int:
    held = read_source(str(args.save)) if is_used(args.save) else b""
    shell = Director(args, _resumed(held, args) if held else _new(args), held)
    if not held:
        # A name that cannot be written is refused now, while nothing has been typed.
        shell.file.write(shell.saved())
    shell.print_status()
    say("Type help for what can be typed.")
    try:
        shell.cmdloop()
    finally:
        shell.file.close()
    return 0


def _new(args: Namespace) -> ClassicTournament:
    check_new_save(args.save)
    if args.players and args.source:
        raise CLASHING_SETTINGS(names=("--players", "--from"))
    event = ClassicTournament(system=args.system or "fisf", division=args.division or "")
    if name := args.players or args.source:
        with faults_in(name):
            data, options = read_source(name, LARGEST_FILE), {"encoding": args.encoding}
            if args.players:
                entrants = ClassicTournament.new(Roster.parse(data, rated=True, **options)).entrants
                event = evolve(event, entrants=entrants)
            else:
                options |= {"division": args.division, "system": args.system or "wins"}
                event = ClassicTournament.parse(data, **options)
    title, day = args.title or event.title, event.day or date.today()
    return evolve(event, rounds=args.rounds or event.rounds, title=title, day=day)


def _resumed(held: bytes, args: Namespace) -> ClassicTournament:
    """Read a save, and refuse an option that it would ignore."""
    event = ClassicTournament.from_json(held)
    fits = {
        "rounds": args.rounds == event.rounds,
        "system": SYSTEMS.get(args.system) == event.system,
        "title": args.title == event.title,
        "division": (args.division or "").lower() == event.division.lower(),
        "players": args.players and _has_entered(event, args),
        "source": False,
    }
    for option in (name for name, fit in fits.items() if getattr(args, name) and not fit):
        flag = "--from" if option == "source" else f"--{option}"
        raise faults.OPTION_NOT_AS_SAVED(name=args.save, option=flag)
    return event


def _has_entered(event: ClassicTournament, args: Namespace) -> bool:
    with faults_in(args.players):
        roster = Roster.parse(read_source(args.players), rated=True, encoding=args.encoding)
    return set(map(name_key, roster.names)) <= {name_key(x.name) for x in event.entrants}


class Director(Shell):
    """The director's prompt. Every change is saved before anything is said.

    Attributes:
        named: The round named on the line being obeyed.
        entries: For each change that can be undone, its line and the edits that undo it.
    """

    hints: ClassVar[dict[str, str]] = {
        event_faults.UNKNOWN_ENTRANT.code: Phrase("Type players to see the names."),
        event_faults.DID_NOT_MEET.code: Phrase(
            "For another round, start with round and its number."
        ),
        event_faults.NO_ROUND_LEFT.code: Phrase("Type rounds and the new number."),
    }

    def __init__(self, args: Namespace, event: ClassicTournament, held: bytes) -> None:
        super().__init__(args.players, args.source)
        self.args, self.event = args, event
        self.file = SaveFile(args.save, "chevalet direct", args, held)
        self.file.saved_in = Phrase("The tournament is saved in {path}.")
        entries = storage.load(KIND, held).get(UNDO_KEY) if held else None
        self.entries: list[Any] = entries if isinstance(entries, list) else []
        self.named: int | None = None

    @property
    def round(self) -> int:
        """The round that results go to: the one named, or else the first that awaits any."""
        rounds = range(1, self.event.round + 1)
        awaited = (at for at in rounds if not all(x.is_settled for x in self.event.pairings(at)))
        return next(awaited, self.event.round) if self.named is None else self.named

    def saved(self) -> str:
        return json.dumps(json.loads(self.event.to_json()) | {UNDO_KEY: self.entries})

    def change(self, event: ClassicTournament) -> None:
        new, old = (json.loads(each.to_json()) for each in (event, self.event))
        if edits := list(storage.edits_between(new, old, [])):
            self.entries = [*self.entries, [self.lastcmd, edits]][-_MOST_UNDONE:]
        self.keep(event)

    def keep(self, event: ClassicTournament) -> None:
        self.event = event
        self.file.try_to_write(self.saved())
        self.refresh_screen()

    def screen_page(self) -> str:
        return screen(self.event, lang=language.current())

    def next_prompt(self) -> str:
        return _("round {number}> ", number=self.round) if self.event.round else "> "

    def obey(self, line: str) -> bool:
        """A round that comes before an entry holds for that entry alone."""
        number, entry = _ROUND.findall(line)[0]
        if not line or line.startswith("#"):
            return False
        try:
            self.named = int(number) if number else None
            if self.named is not None:
                self.event.pairings(self.named)
            return super().obey(entry or "pairings")
        finally:
            self.named = None

    def default(self, line: str) -> None:
        if match := _BY_TABLE.fullmatch(line):
            if line.endswith(f"{match[2]} -{match[3]}") and match[3].isdecimal():
                raise faults.DASH_OR_MINUS(first=match[2], second=match[3])
            self.do_by_table(*match.groups())
        elif match := _BY_NAMES.fullmatch(line):
            self.do_by_names(*match.groups())
        else:
            raise faults.UNKNOWN_DIRECTION(text=line)

    @command(
        "player joueur joueuse",
        r"(.+?)(?: ([1-9] [0-9]{3}|[0-9]\S{2,}|0))?( sans forfaits?| no forfeits?)?",
        "player NAME [RATING] [no forfeit]",
        "add a player; if late, missed rounds are forfeits",
    )
    def do_player(self, name: str, rating: str, is_excused: str) -> None:
        if not re.fullmatch("[0-9]{0,9}", rating := rating.replace(" ", "")):
            raise faults.NOT_A_RATING(text=rating)
        rated = int(rating or 0) or None
        self.change(self.event.add(name, rated, missed="nothing" if is_excused else "forfeit"))
        self._print_entrants(self.event.entrant(name).name)
        if self.event.round and not is_excused:
            say("Forfeits for the rounds missed: {count}.", count=self.event.round)

    @command(
        "pair apparier",
        "(.*)",
        "pair [round-robin or king]",
        "pair the next round: a Swiss, all play all, or first against second",
    )
    def do_pair(self, method: str) -> None:
        self.change(self.event.pair(_chosen(method, _METHODS, _("swiss, round-robin, king"))))
        self._show("pairings", self.event.round)

    @command("", "", "3 412 388", "table 3's scores, the starter's first")
    def do_by_table(self, table: str, *scores: str) -> None:
        result = dict(zip(self._table(table).players, map(_score, scores), strict=True))
        self._enter(self.event.enter(self.round, result))

    @command("", "", "NAME 412 NAME 388", "the same by names, or by the start of each")
    def do_by_names(self, name: str, score: str, other: str, other_score: str) -> None:
        if (name := self._name(name)) == (other := self._name(other)):
            raise event_faults.DOUBLED_ENTRANT(name=name)
        self._enter(self.event.enter(self.round, {name: _score(score), other: _score(other_score)}))

    @command("round ronde", "", "round N [ENTRY]", "show a round, or correct it: round 2 3 412 388")
    def do_round(self) -> None:
        self.do_pairings()

    @command("gcg", "(.+)", "gcg FILE", "take a result from a game's record")
    def do_gcg(self, name: str) -> None:
        record: Any = records.read(read_source(str(typed_path(name))), encoding=self.args.encoding)
        self._enter(self.event.enter(self.round, record))

    @command(
        "forfeit forfait", "(.+)", "forfeit NAME [/ NAME]", "one player is absent, or both are"
    )
    def do_forfeit(self, names: str) -> None:
        self._enter(self.event.forfeit(self.round, *self._names_in(names)))

    @command("loser perdant", "(.+)", "loser NAME", "rule a game lost, whatever its scores")
    def do_loser(self, text: str) -> None:
        name = self._name(text)
        game = next((x for x in self.event.pairings(self.round) if name in x.players), None)
        if game is None or game.scores is None:
            raise event_faults.NO_SCORES_YET(name=name)
        scores = dict(zip(game.players, game.scores, strict=True))
        self._enter(self.event.enter(self.round, scores, loser=name))

    @command("erase effacer", _NUMBER, "erase TABLE", "take a result away")
    def do_erase(self, table: str) -> None:
        self._enter(self.event.erase(self.round, self._table(table).first))

    @command("fix fixer", "(.+)", "fix NAME [/ NAME]", "fix a pair of the next round, or its bye")
    def do_fix(self, text: str) -> None:
        name, *other = self._names_in(text)
        self.change(self.event.fix(name, other[0] if other else None))
        for first, second in self.event.fixed:
            say("Fixed: {first} – {second}", first=first, second=second or _("(bye)"))

    @command(
        "unpair desapparier", "", "unpair", "take back the fixed pairs, or else the last round"
    )
    def do_unpair(self) -> None:
        before = self.event
        self.change(before.unpair())
        if before.fixed:
            say("The fixed pairs are taken back.")
        else:
            say("Round {number} is unpaired.", number=before.round)
        self.print_status()

    @command("withdraw retirer abandon", "(.+)", "withdraw NAME", "pair a player no more")
    def do_withdraw(self, text: str) -> None:
        self.change(self.event.withdraw(name := self._name(text)))
        say("{name} has withdrawn.", name=name)
        games = self.event.pairings(self.round) if self.round else ()
        if any(name in game.players and not game.is_settled for game in games):
            say("Their game still needs a result: type its scores, or forfeit and their name.")

    @command("rejoin reprendre", "(.+)", "rejoin NAME", "pair them again")
    def do_rejoin(self, text: str) -> None:
        self.change(self.event.rejoin(name := self._name(text)))
        self._print_entrants(name)

    @command("rename renommer", "(.+?) ?/ ?(.+)", "rename NAME / NAME", "correct a name")
    def do_rename(self, old: str, new: str) -> None:
        self.change(self.event.rename(self._name(old), new))
        self._print_entrants(self.event.entrant(new).name)

    @command("rating cote", "(.+) ([0-9]{1,9})", "rating NAME RATING", "correct a rating")
    def do_rating(self, text: str, rating: str) -> None:
        self.change(self.event.rate(name := self._name(text), int(rating) or None))
        self._print_entrants(name)

    @command("rounds rondes", _NUMBER, "rounds N", "change the number of rounds")
    def do_rounds(self, count: str) -> None:
        self.change(evolve(self.event, rounds=int(count)))
        self.print_status()

    @command("undo annuler", "", "undo", "take back the last entry")
    def do_undo(self) -> None:
        if not self.entries:
            raise NOTHING_TO_UNDO()
        try:
            line, edits = self.entries[-1]
            earlier = json.dumps(storage.edited(json.loads(self.event.to_json()), edits))
        except (LookupError, TypeError, ValueError):
            raise SAVE_MISMATCH(field=UNDO_KEY) from None
        event, self.entries = ClassicTournament.from_json(earlier), self.entries[:-1]
        self.keep(event)
        say("Taken back: {line}", line=line)

    @command("players joueurs", "", "players", "list the players")
    def do_players(self) -> None:
        self._print_entrants(*(entrant.name for entrant in self.event.entrants))

    @command("pairings appariements", "", "pairings", "show the round")
    def do_pairings(self) -> None:
        self._show("pairings", self.round)

    @command("standings ranking classement", "", "standings", "show the standings")
    def do_standings(self) -> None:
        self._show("standings", self.named)

    @command(
        "print imprimer",
        r"(\S+) ?(.*)",
        "print pairings, standings or slips [FILE]",
        "write a page to print; a .csv or a .txt if so named",
    )
    def do_print(self, word: str, name: str) -> None:
        what = _chosen(word, _PRINTOUTS, _("pairings, standings, slips"))
        number = self.named if what == "standings" else self.round
        usual = f"{self.file.path.stem}-{name_key(word)}-{number or self.event.round}.html"
        path = typed_path(name) if name else self.file.path.with_name(usual)
        formats: list[Literal["html", "csv", "text"]] = ["html", "csv", "text"]
        if not (format := output_format(path, formats[: 1 if what == "slips" else 3])):
            path, format = Path(f"{path}.html"), "html"
        text = printout(self.event, what, round=number, format=format, lang=language.current())
        self.export(text, path, self.file.path)

    @command("export exporter", "(.+)", "export FILE", "write the results for rating: .t or .tou")
    def do_export(self, name: str) -> None:
        suffix = (path := typed_path(name)).suffix.lower()
        if suffix not in (".t", ".tou"):
            raise faults.OTHER_OUTPUT_FORMAT(name=path, suffixes=(".t", ".tou"))
        data = self.event.to_tsh() if suffix == ".t" else self.event.to_tou().encode(WINDOWS)
        if self.export(data, path, self.file.path):
            rounds = range(1, self.event.round + 1)
            games = [game for number in rounds for game in self.event.pairings(number)]
            if awaited := sum(not game.is_settled for game in games):
                say("Results still awaited: {count}.", count=awaited)
            if suffix == ".t" and any(game.loser for game in games):
                say("tsh has no ruled loss: such a loser is given the winner's score less 1.")

    @command("screen ecran", "(.*)", "screen [FILE]", "keep a web page for the room up to date")
    def do_screen(self, name: str) -> None:
        self.start_screen(name, self.file.path)

    @command("save enregistrer", "(.*)", "save FILE", "save under this name from now on")
    def do_save(self, name: str) -> None:
        self.file.write_as(self.saved(), typed_path(name) if name else None)

    @command("help aide ?", ".*", "help", "show this list")
    def do_help(self, arg: str = "") -> None:
        self.print_help()

    @command("quit quitter q exit", "", "quit", "leave; the tournament can be resumed")
    def do_quit(self) -> bool:
        return True

    def print_status(self) -> None:
        counts = {"players": len(self.event.entrants), "paired": self.event.round}
        say(
            "{players:players}; rounds paired: {paired} of {rounds}.",
            rounds=self.event.rounds or "?",
            **counts,
        )
        if len(self.event.entrants) < 2:
            say("Type player, a name and a rating for each, then pair.")
        else:
            self._print_next_step(self.round)

    def _print_next_step(self, number: int) -> None:
        games = self.event.pairings(number) if number else ()
        if tables := [str(game.table) for game in games if not game.is_settled]:
            say("Results awaited at tables: {tables}.", tables=", ".join(tables))
        elif self.event.round == self.event.rounds:
            say("The tournament is over. Type standings.")
        else:
            say("Type pair for round {number}.", number=self.event.round + 1)

    def _enter(self, event: ClassicTournament) -> None:
        """Keep a result, and say what it is and what it replaces."""
        number, lang = self.round, language.current()
        changes = list(zip(self.event.pairings(number), event.pairings(number), strict=True))
        if event == self.event:
            say("That changes nothing.")
        self.change(event)
        for old, new in ((old, new) for old, new in changes if old != new):
            game = {"number": number, "table": new.table, "first": new.first, "second": new.second}
            result = result_text(new, lang) or _("no result")
            say(
                "Round {number}, table {table}: {first} – {second}, {result}", result=result, **game
            )
            if old.is_settled:
                say("That replaces {result}.", result=result_text(old, lang))
        self.named = None
        if all(game.is_settled for game in event.pairings(self.round)):
            self._print_next_step(self.round)

    def _show(self, what: Literal["pairings", "standings"], number: int | None) -> None:
        print(printout(self.event, what, round=number, format="text", lang=language.current()))

    def _table(self, table: str) -> Pairing:
        for game in self.event.pairings(self.round):
            if game.table and game.table == int(table):
                return game
        raise event_faults.NO_TABLE_IN_ROUND(number=self.round, table=int(table))

    def _names_in(self, text: str) -> list[str]:
        return [self._name(part) for part in text.split("/", 1)]

    def _name(self, text: str) -> str:
        """Return the player with this name, or else the only one with a word that starts so."""
        key, names = name_key(text.strip()), [entrant.name for entrant in self.event.entrants]
        found = [name for name in names if name_key(name) == key]
        found = found or [x for x in names if any(y.startswith(key) for y in _word_starts(x))]
        if len(found) > 1:
            raise event_faults.SEVERAL_ENTRANTS(name=text.strip(), names=found)
        return found[0] if found and key else self.event.entrant(text.strip()).name

    def _print_entrants(self, *names: str) -> None:
        own = (self.event.entrant(name) for name in names)
        rows = [
            [x.name, str(x.rating or "-"), _("withdrawn") if x.has_withdrawn else ""] for x in own
        ]
        tell(*(f"  {line}" for line in aligned(rows, "<><")))


def _score(text: str) -> int:
    return check_number(_("The score"), int(text), -_HIGHEST_TYPED, _HIGHEST_TYPED)


def _word_starts(name: str) -> list[str]:
    return [name_key(name[word.start() :]) for word in re.finditer(r"\w+", name)]


def _chosen(word: str, meanings: dict[str, T], choices: str) -> T:
    if (key := name_key(word)) not in meanings:
        raise faults.UNKNOWN_WORD(text=word, choices=choices)
    return meanings[key]
