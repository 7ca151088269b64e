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
from chevalet.cli.play_phrases import say
from chevalet.core.files import write_whole
from chevalet.core.text import printable

#: The options that a save does not hold, with their defaults.
_UNSAVED_OPTIONS = {"lexicon": BUNDLED, "tiles": None, "lang": "en", "notation": "french"}


class SaveFile:
    """It never writes over anything but the game that it holds."""

    def __init__(self, args: Namespace) -> None:
        self._args = args
        names = (Path(f"{say('file', args.lang)}-{number}.json") for number in count(1))
        self._path: Path = args.resume or args.save or next(x for x in names if not x.exists())
        if args.save:
            self._path = self._checked(args.save, args.resume)

    def write(self, game: Game) -> None:
        write_whole(self._path, game.to_json().encode())

    def try_to_write(self, game: Game) -> None:
        """Write the game, or say why not, so that the player can name another file."""
        try:
            self.write(game)
        except OSError as error:
            self._say("not-saved", cause=describe(error, self._args.lang))

    def write_as(self, game: Game, name: str) -> None:
        path = self._checked(Path(expanduser(name)), self._path) if name else self._path
        write_whole(path, game.to_json().encode())
        self._path = path
        self._say("saved", path=path)

    def close(self, game: Game) -> None:
        """Write the game a last time, and say how to resume it."""
        self.write(game)
        print()
        self._say("saved", path=self._path)
        if game.outcome is None:
            words = ["chevalet", "play", "--resume", str(self._path)]
            for option, default in _UNSAVED_OPTIONS.items():
                if (given := getattr(self._args, option)) != default:
                    words += [f"--{option}", str(given)]
            self._say("to-resume", command=shlex.join(words))

    def _checked(self, path: Path, own: Path | None) -> Path:
        is_own = own is not None and path.resolve() == own.resolve()
        if path.is_file() and path.stat().st_size and not is_own:
            raise SAVE_EXISTS(name=path)
        return path

    def _say(self, phrase: str, **fields: object) -> None:
        print(printable(say(phrase, self._args.lang, **fields)))
