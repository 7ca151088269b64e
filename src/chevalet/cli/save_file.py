"""The file in which `chevalet play` keeps its game."""

import shlex
from argparse import Namespace
from itertools import count
from os.path import expanduser
from pathlib import Path

from chevalet.cli.console import describe
from chevalet.cli.faults import SAVE_EXISTS
from chevalet.cli.games import Game
from chevalet.cli.options import BUNDLED
from chevalet.cli.play_phrases import print_phrase, say
from chevalet.core.files import write_whole

#: The options that a save does not hold, with their defaults.
_UNSAVED_OPTIONS = {"lexicon": BUNDLED, "tiles": None, "lang": "en", "notation": "french"}


class SaveFile:
    """It never writes over anything but the game that it holds."""

    def __init__(self, args: Namespace) -> None:
        self._args = args
        names = (Path(f"{say('file', args.lang)}-{number}.json") for number in count(1))
        chosen = self._checked(args.save, args.resume) if args.save else args.resume
        self._path: Path = chosen or next(x for x in names if not x.exists())

    def write(self, game: Game) -> None:
        write_whole(self._path, game.to_json().encode())

    def try_to_write(self, game: Game) -> None:
        """Write the game, or say why not, so that the player can name another file."""
        try:
            self.write(game)
        except OSError as error:
            print_phrase("not-saved", self._args.lang, cause=describe(error, self._args.lang))

    def write_as(self, game: Game, name: str) -> None:
        path = self._checked(Path(expanduser(name)), self._path) if name else self._path
        write_whole(path, game.to_json().encode())
        self._path = path
        print_phrase("saved", self._args.lang, path=path)

    def close(self, game: Game) -> None:
        """Write the game a last time, and say how to resume it."""
        self.write(game)
        print()
        print_phrase("saved", self._args.lang, path=self._path)
        if game.outcome is None:
            words = ["chevalet", "play", "--resume", str(self._path)]
            for option, default in _UNSAVED_OPTIONS.items():
                if (given := getattr(self._args, option)) != default:
                    words += [f"--{option}", str(given)]
            print_phrase("to-resume", self._args.lang, command=shlex.join(words))

    def _checked(self, path: Path, own: Path | None) -> Path:
        is_own = own is not None and path.resolve() == own.resolve()
        if path.is_file() and path.stat().st_size and not is_own:
            raise SAVE_EXISTS(name=path)
        return path
