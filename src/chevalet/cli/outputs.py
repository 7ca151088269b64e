"""The files that a command writes: results, which replace nothing precious, and saves."""

import os
import re
import shlex
import stat
import sys
from argparse import Namespace
from collections.abc import Hashable, Sequence
from itertools import count
from pathlib import Path
from typing import TypeVar

from chevalet._base.files import is_protected, write_whole
from chevalet._base.storage import LARGEST_SAVE, is_save
from chevalet._base.translation import Phrase
from chevalet.cli import faults
from chevalet.cli.console import describe, say
from chevalet.cli.options import is_from_environment
from chevalet.core import ScrabbleError

F = TypeVar("F", bound=str)
Name = str | Path

_STANDARD_INPUT = 0
_WORKBOOKS = (".xlsx", ".xls", ".ods")
_NEVER_WRITTEN = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".png", ".jpg", ".jpeg", ".gif", ".zip")
_SUFFIXES = {
    ".gcg": "gcg",
    ".cgp": "cgp",
    ".txt": "text",
    ".csv": "csv",
    ".tsv": "tsv",
    ".html": "html",
    ".htm": "html",
    ".json": "json",
    ".svg": "svg",
    ".xml": "xml",
}


class Outputs:
    """Keeps a run's outputs from replacing its inputs, each other, a save or a protected file."""

    def __init__(self, *inputs: Name | None) -> None:
        self._inputs = {_file(name) for name in (*filter(None, inputs), _STANDARD_INPUT)} - {None}
        self._claimed: set[Hashable] = set()

    def claim(self, *names: Name | None) -> None:
        """Refuse, before any work, a name that must not be written."""
        for name in filter(None, names):
            suffix, file = Path(name).suffix.lower(), _file(name)
            if suffix in _WORKBOOKS:
                raise faults.NO_WORKBOOK_OUTPUT(name=name)
            if suffix in _NEVER_WRITTEN:
                raise faults.NO_DOCUMENT_OUTPUT(name=name, suffix=suffix)
            if file in self._inputs:
                raise faults.OUTPUT_IS_INPUT(name=name)
            own = {_place(name), file} - {None}
            if own & self._claimed:
                raise faults.SAME_OUTPUT(name=name)
            _check_replaceable(name)
            self._claimed |= own


def write_output(text: str | bytes, name: Name | None) -> None:
    """Write a file's text to a name, or else to standard output, as UTF-8 with its line ends."""
    data = text if isinstance(text, bytes) else text.encode(errors="backslashreplace")
    if name:
        # Again, since the work may have taken long enough for a save to appear there.
        _check_replaceable(name)
        write_whole(name, data)
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(data)


def output_format(output: Name | None, formats: Sequence[F]) -> F | None:
    """Return the format that a file's suffix names, if it names any. It must be one of these."""
    named = _SUFFIXES.get(Path(output or "").suffix.lower())
    if named is None:
        return None
    if named not in formats:
        suffixes = tuple(suffix for suffix, format in _SUFFIXES.items() if format in formats)
        raise faults.OTHER_OUTPUT_FORMAT(name=output, suffixes=suffixes)
    return formats[formats.index(named)]


def _check_replaceable(name: Name) -> None:
    if is_protected(name):
        raise faults.OUTPUT_IS_PROTECTED(name=name)
    if os.path.isfile(name):
        with open(name, "rb") as file:
            if is_save(file.read(LARGEST_SAVE)):
                raise faults.OUTPUT_IS_SAVE(name=name)


def _file(name: Name | int) -> Hashable:
    """Return what every name of an existing file has in common. A device is no such file."""
    try:
        found = os.stat(name)
    except (OSError, ValueError):
        return None
    return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) else None


def _place(name: Name) -> str:
    path = os.path.realpath(name)
    return path.casefold() if sys.platform in ("win32", "darwin") else path


class SaveFile:
    """It is written only when the game changes, and never over anything but that game.

    Args:
        command: The words that resume the game, up to the file's name.
        held: What the file holds, if the game was read from it.
    """

    saved_in = Phrase("Saved in {path}.")

    def __init__(self, path: Path, command: str, args: Namespace, held: bytes = b"") -> None:
        self.path, self._command, self._args, self._held = path, command, args, held
        self._unsaved: str | None = None

    def write(self, text: str) -> None:
        """Write the game, in a file of its own if another program has taken or locked this one."""
        self._unsaved, taken = text, self.path
        if is_protected(taken) or (is_used(taken) and taken.read_bytes() != self._held):
            names = (taken.with_stem(f"{taken.stem}-{number}") for number in count(2))
            self._write(text, next(name for name in names if not os.path.lexists(name)))
            say(
                "{taken} is protected, or was changed by another program, and is left as it "
                "is. From now on this game is saved in {path}.",
                taken=taken,
                path=self.path,
            )
        else:
            self._write(text, self.path)

    def try_to_write(self, text: str) -> None:
        """Write the game, or say why not, so that the player can name another file."""
        try:
            self.write(text)
        except (OSError, ScrabbleError) as error:
            cause = describe(error).rstrip(".")
            say("The game is not saved. {cause}. Type save and another file name.", cause=cause)

    def write_as(self, text: str, path: Path | None) -> None:
        if path is not None and path.resolve() != self.path.resolve():
            self._write(text, check_new_save(path))
        elif self._unsaved is not None or not is_used(self.path):
            self.write(text)
        say(self.saved_in, path=self.path)

    def close(self, *, is_over: bool = False) -> None:
        """Try once more to write what could not be, and say how to resume the game."""
        if self._unsaved is not None:
            self.write(self._unsaved)
        print()
        say(self.saved_in, path=self.path)
        if not is_over:
            say("To go on: {command}", command=" ".join(map(_quoted, self._resume_command())))

    def _write(self, text: str, path: Path) -> None:
        write_whole(path, data := text.encode())
        self.path, self._held, self._unsaved = path, data, None

    def _resume_command(self) -> list[str]:
        name = str(self.path)
        words = [*self._command.split(), os.path.join(".", name) if name[0] == "-" else name]
        defaults = {"lexicon": None, "encoding": None, "lang": None, "notation": "french"}
        for option, default in defaults.items():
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
