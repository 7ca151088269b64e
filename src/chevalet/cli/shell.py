"""The one prompt, which `play`, `arbitrate` and training share."""

import cmd
import re
import sys
from collections.abc import Callable
from io import TextIOWrapper
from os.path import expanduser
from pathlib import Path
from typing import ClassVar, NamedTuple, TypeVar

from chevalet._base.checks import check_length
from chevalet._base.text import aligned, printable, without_accents
from chevalet._base.translation import Phrase
from chevalet.cli import faults
from chevalet.cli.console import describe, say, tell
from chevalet.cli.language import _
from chevalet.cli.outputs import Name, Outputs, is_used, output_format, write_output
from chevalet.core import Notation, ScrabbleError
from chevalet.records.listing import SCREEN_MARK

_LONGEST_LINE = 1000
_YES, _NO = ("y", "yes", "o", "oui"), ("", "n", "no", "non")


def typed_path(name: str) -> Path:
    return Path(expanduser(name.strip('"')))


Method = TypeVar("Method", bound=Callable[..., bool | None])


class Command(NamedTuple):
    """The words that call a command, the pattern of what follows them, and its line of help."""

    words: list[str]
    form: str
    usage: str
    summary: str


def command(
    words: str, form: str, usage: str = "", summary: str = ""
) -> Callable[[Method], Method]:
    """Make a `do_` method a command in English and French. It is given each group of `form`."""

    def decorate(method: Method) -> Method:
        vars(method)["command"] = Command(words.split(), form, usage, summary)
        return method

    return decorate


class Shell(cmd.Cmd):
    """Obeys lines until one says to quit. A faulty one is explained, and changes nothing.

    Args:
        inputs: The files that nothing typed may replace.
    """

    #: Whether a line that comes from a file is shown, as if it had been typed.
    echoes = True
    notation = Notation.FRENCH
    #: What to add to the message of a fault, by its code.
    hints: ClassVar[dict[str, str]] = {}

    def __init__(self, *inputs: Name | None) -> None:
        super().__init__("tab" if sys.stdin.isatty() else "")
        methods = vars(type(self)).items()
        self.commands = {name[3:]: x.command for name, x in methods if hasattr(x, "command")}
        self._names = {word: name for name, x in self.commands.items() for word in x.words}
        self._inputs, self._is_typed_ahead = inputs, False
        self._written: dict[Path, bytes] = {}
        self._screen: Path | None = None
        # A byte that is no character is a typing mistake, and must not end a game.
        if isinstance(sys.stdin, TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")

    def next_prompt(self) -> str:
        return "> "

    def preloop(self) -> None:
        self.prompt = self.next_prompt()

    def postcmd(self, stop: bool, line: str) -> bool:
        self.prompt = self.next_prompt()
        return stop

    def precmd(self, line: str) -> str:
        if self.echoes and line != "EOF" and not (sys.stdin.isatty() or self._is_typed_ahead):
            tell(line.strip())
        self._is_typed_ahead = False
        return line

    def onecmd(self, line: str) -> bool:
        try:
            check_length(line, _LONGEST_LINE)
            self.lastcmd = " ".join(line.split())
            return line == "EOF" or self.obey(self.lastcmd)
        except (ScrabbleError, OSError) as error:
            print(describe(error, self.notation))
            if isinstance(error, ScrabbleError) and error.code in self.hints:
                say(self.hints[error.code])
        return False

    def parseline(self, line: str) -> tuple[str, str, str]:
        word, _space, rest = line.partition(" ")
        return self._names.get(without_accents(word).lower(), ""), rest, line

    def obey(self, line: str) -> bool:
        """Carry out a line, and return whether to stop."""
        name, rest, _line = self.parseline(line)
        if name and (match := re.fullmatch(self.commands[name].form, rest, re.IGNORECASE)):
            return bool(getattr(self, f"do_{name}")(*match.groups("")))
        if name and self.commands[name].usage:
            raise faults.BAD_ENTRY(usage=Phrase(self.commands[name].usage))
        self.default(line)
        return False

    def completenames(self, text: str, *ignored: object) -> list[str]:
        return [word for word in self._names if word.startswith(text)]

    def print_help(self) -> None:
        rows = [(_(x.usage), _(x.summary)) for x in self.commands.values() if x.usage]
        print(*(f"  {line}" for line in aligned(rows, "<<")), sep="\n")

    def export(self, text: str | bytes, path: Path, save: Path) -> bool:
        """Write a file. One that holds anything but what was last written there needs a yes."""
        Outputs(save, *self._inputs).claim(path)
        if self._is_foreign(path) and not self._agrees(path):
            say("{path} is left as it was.", path=path)
            return False
        write_output(text, path)
        self._written[path.resolve()] = path.read_bytes() if path.is_file() else b""
        say("Written in {path}.", path=path)
        return True

    def screen_page(self) -> str:
        raise NotImplementedError

    def start_screen(self, name: str, save: Path) -> None:
        path = typed_path(name) if name else save.with_name(_("{name}-screen.html", name=save.stem))
        path = path if output_format(path, ["html"]) else Path(f"{path}.html")
        if self.export(self.screen_page(), path, save):
            self._screen = path
            say("Open it in a browser: it follows every entry, until you quit.")

    def refresh_screen(self) -> None:
        """Write the room's page again, unless something else has taken its place."""
        if self._screen is None:
            return
        try:
            if not self._is_foreign(self._screen):
                write_output(self.screen_page(), self._screen)
                return
            cause = _("{path} is left as it was.", path=self._screen)
        except (OSError, ScrabbleError) as error:
            cause = describe(error)
        say("The screen is not up to date. {cause}", cause=cause)

    def _is_foreign(self, path: Path) -> bool:
        if not is_used(path):
            return False
        held = path.read_bytes()
        return held != self._written.get(path.resolve()) and SCREEN_MARK.encode() not in held

    def _agrees(self, path: Path) -> bool:
        try:
            answer = input(printable(_("{path} already exists. Replace it? (y/n) ", path=path)))
        except EOFError:
            answer = "EOF"
        if (word := self.precmd(answer).strip().lower()) not in _YES + _NO:
            # Whoever did not see the question has typed their next entry.
            self.cmdqueue, self._is_typed_ahead = [answer], True
        return word in _YES
