"""What the arbiter can type, in English or in French."""

from collections.abc import Callable
from typing import NamedTuple

from chevalet._base.text import aligned
from chevalet._base.translation import Phrase
from chevalet.cli.arbitrate import files, moves, players, reports, slips, words
from chevalet.cli.arbitrate.evening import Evening
from chevalet.cli.console import tell
from chevalet.cli.language import _

_NUMBER = r"([0-9]{1,5})"
_TABLES = r"([0-9]+(?:[,-] ?[0-9]+)*)"
_TEXT = r"(?: (.*))?"


class _Command(NamedTuple):
    """`obey` is given each group of `form`, which what follows the first word must match."""

    words: str
    form: str
    obey: Callable[..., None]
    usage: str
    summary: str

    @property
    def only_looks(self) -> bool:
        """Whether it changes no game, and needs no word list."""
        return self.obey in _LOOKING


def _undo(evening: Evening) -> None:
    tell(_("Taken back: {line}", line=evening.undo()))


def _help(evening: Evening) -> None:
    rows = [(_(command.usage), _(command.summary)) for command in _COMMANDS]
    print(*(f"  {line}" for line in aligned(rows, "<<")), sep="\n")


def _latest_move(evening: Evening) -> None:
    evening.chosen_move = None


def _latest_game(evening: Evening) -> None:
    evening.at, evening.chosen_move = max(0, len(evening.games) - 1), None


def _quit(evening: Evening) -> None:
    raise EOFError


_LOOKING = (
    *(reports.tables, reports.slips, reports.account, reports.ranking, reports.board),
    *(files.sheet, files.write_results, _latest_move, _latest_game, _help, _quit),
)

SLIP = _Command(
    "",
    _TABLES + _TEXT,
    slips.enter,
    Phrase("12 H4 JOUeR 38"),
    Phrase("table 12's slip (e is a blank); also 1,4,7-9"),
)
_COMMANDS = (
    _Command(
        "player joueur joueuse",
        rf"(?:{_NUMBER} )?(.*[^\d\s].*)",
        players.add,
        Phrase("player [TABLE] NAME"),
        Phrase("add a player, even late"),
    ),
    _Command(
        "draw tirage t",
        "(.*?)(?: top (.+))?",
        moves.draw,
        Phrase("draw [LETTERS]"),
        Phrase("EJORUKW; +AEINS after the leftover; alone, at random"),
    ),
    _Command(
        "tops",
        "",
        reports.tops,
        Phrase("tops"),
        Phrase("list the tops and the sub-tops"),
    ),
    _Command(
        "top",
        "(.*)",
        moves.top,
        Phrase("top [N or H4 WORD]"),
        Phrase("place the first top, or another"),
    ),
    SLIP,
    _Command(
        "erase effacer",
        _TABLES,
        slips.remove,
        Phrase("erase TABLE"),
        Phrase("take a slip away"),
    ),
    _Command(
        "verdict",
        rf"{_TABLES} (\w+)(?: {_NUMBER})?{_TEXT}",
        slips.overrule,
        Phrase("verdict TABLE correct [SCORE]"),
        Phrase("overrule: correct, warning, penalty or zero"),
    ),
    _Command(
        "warn warning avertir avertissement",
        _TABLES + _TEXT,
        slips.warn,
        Phrase("warn TABLE [REASON]"),
        Phrase("give a warning"),
    ),
    _Command(
        "penalty penalite",
        rf"{_TABLES}(?: ([-+]?[0-9]{{1,5}}))?{_TEXT}",
        slips.penalise,
        Phrase("penalty TABLE [POINTS] [REASON]"),
        Phrase("take points off; +5 gives some"),
    ),
    _Command(
        "revoke lever",
        _TABLES,
        slips.revoke,
        Phrase("revoke TABLE"),
        Phrase("take back those three for this move"),
    ),
    _Command(
        "accept accepter",
        "(.+)",
        words.accept,
        Phrase("accept WORD"),
        Phrase("make a word valid, for the whole evening"),
    ),
    _Command(
        "refuse refuser",
        "(.+)",
        words.refuse,
        Phrase("refuse WORD"),
        Phrase("make a word invalid, likewise"),
    ),
    _Command(
        "lexicon lexique",
        "",
        words.move_to_list,
        Phrase("lexicon"),
        Phrase("mark every slip again, by the list now named"),
    ),
    _Command(
        "impose imposer",
        r"(?:(draw|tirage) |top )?(.+)",
        moves.impose,
        Phrase("impose H4 WORD, or draw LETTERS"),
        Phrase("go past the word list or the rules"),
    ),
    _Command(
        "move coup",
        "",
        _latest_move,
        Phrase("move [N] [ENTRY]"),
        Phrase("go to a move, or correct it: move 3 12 H4 JEU 20"),
    ),
    _Command(
        "game partie",
        "",
        _latest_game,
        Phrase("game [N] [ENTRY]"),
        Phrase("the same for a game"),
    ),
    _Command(
        "new nouvelle",
        r"(?:game|partie)? ?(.*)",
        moves.new_game,
        Phrase("new [FORMULA]"),
        Phrase("start the next game, with the same players"),
    ),
    _Command(
        "undo annuler",
        "",
        _undo,
        Phrase("undo"),
        Phrase("take back the last entry"),
    ),
    _Command(
        "back retour",
        "",
        moves.back,
        Phrase("back"),
        Phrase("take away the last draw, or else the last top"),
    ),
    _Command(
        "players joueurs tables",
        "",
        reports.tables,
        Phrase("players"),
        Phrase("list the tables"),
    ),
    _Command(
        "rename renommer",
        _NUMBER + " (.+)",
        players.rename,
        Phrase("rename TABLE NAME"),
        Phrase("correct a name, in every game"),
    ),
    _Command(
        "table",
        f"{_NUMBER} {_NUMBER}",
        players.move,
        Phrase("table OLD NEW"),
        Phrase("move a player, or swap two"),
    ),
    _Command(
        "remove retirer",
        _NUMBER,
        players.remove,
        Phrase("remove TABLE"),
        Phrase("take a player out of this game"),
    ),
    _Command(
        "slips bulletins",
        "",
        reports.slips,
        Phrase("slips"),
        Phrase("show this move's slips"),
    ),
    _Command(
        "account compte",
        _NUMBER,
        reports.account,
        Phrase("account TABLE"),
        Phrase("show a player's game"),
    ),
    _Command(
        "ranking standings classement",
        "([0-9]{0,5})",
        reports.ranking,
        Phrase("ranking [GAME]"),
        Phrase("over all the games, or one"),
    ),
    _Command(
        "board grille",
        "",
        reports.board,
        Phrase("board"),
        Phrase("show the board and the tiles left"),
    ),
    _Command(
        "sheet feuille",
        "(.*)",
        files.sheet,
        Phrase("sheet [FILE]"),
        Phrase("show this game's sheet, or write it"),
    ),
    _Command(
        "print imprimer",
        "(.*)",
        files.write_results,
        Phrase("print [FILE]"),
        Phrase("write the results: .html, .csv or .txt"),
    ),
    _Command(
        "save enregistrer",
        "(.*)",
        files.save_as,
        Phrase("save FILE"),
        Phrase("save under this name from now on"),
    ),
    _Command(
        "help aide ?",
        "",
        _help,
        Phrase("help"),
        Phrase("show this list"),
    ),
    _Command(
        "quit quitter q exit",
        "",
        _quit,
        Phrase("quit"),
        Phrase("leave; the evening can be resumed"),
    ),
)
BY_WORD = {word: command for command in _COMMANDS for word in command.words.split()}
