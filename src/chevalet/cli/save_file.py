"""The file in which a command keeps the game that is being played."""

import os
import re
import shlex
import sys
from argparse import Namespace
from itertools import count
from pathlib import Path

from chevalet._base.files import is_protected, write_whole
from chevalet.cli import faults
from chevalet.cli.console import describe, tell
from chevalet.cli.language import _
from chevalet.cli.options import is_from_environment
from chevalet.cli.outputs import Outputs, output_format
from chevalet.core import ScrabbleError


class SaveFile:
    """It is written only when the game changes, and never over anything but that game.

    Args:
        command: The words that resume the game, up to the file's name.
        held: What the file holds, if the game was read from it.
    """

    def __init__(self, path: Path, command: str, args: Namespace, held: bytes = b"") -> None:
        self.path, self._command, self._args, self._held = path, command, args, held
        self._unsaved: str | None = None

    def write(self, text: str) -> None:
        """Write the game, in a file of its own if another program has taken or locked this one."""
        self._unsaved, taken = text, self.path
        if is_protected(taken) or (is_used(taken) and taken.read_bytes() != self._held):
            names = (taken.with_stem(f"{taken.stem}-{number}") for number in count(2))
            self._write(text, next(name for name in names if not os.path.lexists(name)))
            tell(
                _(
                    "{taken} is protected, or was changed by another program, and is left as it "
                    "is. From now on this game is saved in {path}.",
                    taken=taken,
                    path=self.path,
                )
            )
        else:
            self._write(text, self.path)

    def try_to_write(self, text: str) -> None:
        """Write the game, or say why not, so that the player can name another file."""
        try:
            self.write(text)
        except (OSError, ScrabbleError) as error:
            cause = describe(error).rstrip(".")
            tell(_("The game is not saved. {cause}. Type save and another file name.", cause=cause))

    def write_as(self, text: str, path: Path | None) -> None:
        if path is not None and path.resolve() != self.path.resolve():
            self._write(text, check_new_save(path))
        elif self._unsaved is not None or not is_used(self.path):
            self.write(text)
        tell(_("Saved in {path}.", path=self.path))

    def close(self, *, is_over: bool = False) -> None:
        """Try once more to write what could not be, and say how to resume the game."""
        if self._unsaved is not None:
            self.write(self._unsaved)
        print()
        tell(_("Saved in {path}.", path=self.path))
        if not is_over:
            tell(_("To go on: {command}", command=" ".join(map(_quoted, self._resume_command()))))

    def _write(self, text: str, path: Path) -> None:
        write_whole(path, data := text.encode())
        self.path, self._held, self._unsaved = path, data, None

    def _resume_command(self) -> list[str]:
        name = str(self.path)
        words = [*self._command.split(), os.path.join(".", name) if name[0] == "-" else name]
        for option, default in {
            "lexicon": None,
            "encoding": None,
            "lang": None,
            "notation": "french",
        }.items():
            given = getattr(self._args, option, default)
            if given != default and not is_from_environment(given):
                words += [f"--{option}", str(given)]
        return words


def is_used(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def check_new_save(path: Path) -> Path:
    """Refuse a name under which a save would replace something, or pass for something else."""
    if is_used(path):
        raise faults.SAVE_EXISTS(name=path)
    Outputs().claim(path)
    output_format(path, ["json"])
    return path


def _quoted(word: str) -> str:
    """Quote a word for the shell. cmd.exe knows only double quotes, and sh expands within them."""
    if re.fullmatch(r"[\w@+:./-]+", word):
        return word
    is_plain = sys.platform == "win32" or not re.search(r'[$`"\\!]', word)
    return f'"{word}"' if is_plain else shlex.quote(word)
