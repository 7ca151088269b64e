"""The file in which a command keeps the game that is being played."""

import shlex
from argparse import Namespace
from os.path import expanduser
from pathlib import Path
from typing import Protocol

from chevalet.cli import faults
from chevalet.cli.console import describe, tell
from chevalet.cli.language import _
from chevalet.cli.options import BUNDLED, own_lexicon
from chevalet.core import ScrabbleError
from chevalet.core.files import write_whole


class Savable(Protocol):
    def to_json(self) -> str: ...


class SaveFile:
    """It never writes over anything but the game that it holds.

    Args:
        command: The words that resume the game, up to the file's name.
    """

    def __init__(self, path: Path, command: str, args: Namespace) -> None:
        self.path, self._command, self._args = path, command, args
        self._stamp = _stamp(path)

    def write(self, game: Savable) -> None:
        if _stamp(self.path) not in (self._stamp, None):
            raise faults.SAVE_CHANGED(name=self.path)
        self._write(game, self.path)

    def try_to_write(self, game: Savable) -> None:
        """Write the game, or say why not, so that the player can name another file."""
        try:
            self.write(game)
        except (OSError, ScrabbleError) as error:
            cause = describe(error).rstrip(".")
            tell(_("The game is not saved. {cause}. Type save and another file name.", cause=cause))

    def write_as(self, game: Savable, name: str) -> None:
        path = Path(expanduser(name)) if name else self.path
        if path.resolve() == self.path.resolve():
            self.write(game)
        else:
            self._write(game, check_unused(path))
        tell(_("Saved in {path}.", path=path))

    def close(self, game: Savable, *, is_over: bool = False) -> None:
        """Write the game a last time, and say how to resume it."""
        self.write(game)
        print()
        tell(_("Saved in {path}.", path=self.path))
        if not is_over:
            tell(_("To go on: {command}", command=shlex.join(self._resume_command())))

    def _write(self, game: Savable, path: Path) -> None:
        write_whole(path, game.to_json().encode())
        self.path, self._stamp = path, _stamp(path)

    def _resume_command(self) -> list[str]:
        words = [*self._command.split(), str(self.path)]
        unsaved = {
            "lexicon": own_lexicon() or BUNDLED,
            "tiles": None,
            "lang": None,
            "notation": "french",
        }
        for option, default in unsaved.items():
            if (given := getattr(self._args, option, default)) != default:
                words += [f"--{option}", str(given)]
        return words


def is_used(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def check_unused(path: Path) -> Path:
    if is_used(path):
        raise faults.SAVE_EXISTS(name=path)
    return path


def _stamp(path: Path) -> tuple[int, int] | None:
    """Return what changes when another program writes the file."""
    return (path.stat().st_mtime_ns, path.stat().st_size) if is_used(path) else None
