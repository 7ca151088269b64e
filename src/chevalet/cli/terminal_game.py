"""A game at a terminal: showing it, and asking for moves.

A seat is a bot's if it is named after a level, so a save needs nothing but the game.
"""

import re
import sys
from itertools import chain, islice

from chevalet import records
from chevalet._base.squares import write_reference
from chevalet._base.text import printable, without_accents
from chevalet.bots.levels import HIGHEST_LEVEL, level
from chevalet.bots.players import chance_for, idle_moves
from chevalet.classic.game import GameState, View
from chevalet.cli import console, language
from chevalet.cli.bots import LEVELS
from chevalet.cli.console import tell
from chevalet.cli.exports import Exports, typed_path
from chevalet.cli.games import Game
from chevalet.cli.language import _
from chevalet.cli.move_text import in_words
from chevalet.cli.outputs import output_format
from chevalet.cli.play_commands import COMMANDS, HELP_ON_COMMANDS, HELP_ON_MOVES, HELP_ON_SWAPS
from chevalet.cli.save_file import SaveFile
from chevalet.core import Action, Notation, Pass, ScoredPlay, ScrabbleError, Square
from chevalet.core.bag import key_of
from chevalet.core.draw import scene_of
from chevalet.core.layout import as_square
from chevalet.junior import JuniorGame
from chevalet.records.faults import NO_RECORD_FORMAT
from chevalet.records.writing import FORMATS
from chevalet.render import Description, describe
from chevalet.render.pictures import as_text
from chevalet.turns.actions import Challenge, Quit, Stop, SwapBlank
from chevalet.turns.faults import NO_CHALLENGES
from chevalet.turns.game import tally_of

_HINTS = 3
_CLEAR_SCREEN = "\x1b[H\x1b[2J\x1b[3J"


class TerminalGame:
    def __init__(self, game: Game, file: SaveFile, exports: Exports, notation: Notation) -> None:
        self._game, self._file, self._exports, self._notation = game, file, exports, notation
        self._told = max(0, len(game.history) - len(game.players))
        self._last_person: int | None = None

    def run(self) -> None:
        """Play until the game ends or the input does. The save is always up to date."""
        is_junior = self._describe()["game"] == "junior"
        example = "A1 A2" if is_junior else f"{self._example(True)} JOUER"
        tell(_("Type a move, such as {example}, or hint, or help.", example=example))
        try:
            while self._game.outcome is None:
                self._tell()
                is_bot = self._game.players[self._game.turn] in LEVELS
                self._game = self._game.apply(self._bot_move()) if is_bot else self._ask()
                self._file.try_to_write(self._game.to_json())
            self._tell()
            self._show(None)
        except EOFError:
            pass
        finally:
            self._file.close(is_over=self._game.outcome is not None)

    def _bot_move(self) -> Action | ScoredPlay:
        game = self._game
        view, number = game.view(game.turn), LEVELS[game.players[game.turn]]
        return level(number, seed=key_of(game.bag))(view)

    def _ask(self) -> Game:
        """Ask until a line changes the game. Raise `EOFError` when the player leaves."""
        self._hand_over()
        self._show(self._game.turn)
        while True:
            line = self._exports.next_line(f"{printable(self._game.players[self._game.turn])}> ")
            try:
                if line and (game := self._obey(line)) is not None:
                    return game
            except (ScrabbleError, OSError) as error:
                print(console.describe(error, self._notation))

    def _obey(self, line: str) -> Game | None:
        """Return the game after a move or a command, or None if it only printed something."""
        game, (word, *rest) = self._game, line.split(maxsplit=1)
        argument = "".join(rest)
        match COMMANDS.get(without_accents(word).lower()):
            case "help":
                self._help()
            case "hint":
                self._print_hints()
            case "unseen":
                print(*(f"{x['letter']}×{x['count']}" for x in self._describe(game.turn)["unseen"]))
            case "board":
                self._show(game.turn)
            case "save":
                self._save(argument)
            case "undo":
                return self._undone()
            case "quit":
                raise EOFError
            case None if line.isdecimal() and len(line) == 1:
                return self._after_hint(int(line))
            case command:
                action = self._action(command, line, argument)
                return game.apply(action, notation=self._notation)
        return None

    def _save(self, name: str) -> None:
        """Save under another name, or write the record that its suffix names."""
        path = typed_path(name) if name else None
        if (
            path is None
            or path.suffix.lower() == ".json"
            or not (format := output_format(path, FORMATS))
        ):
            self._file.write_as(self._game.to_json(), path)
            return
        if not isinstance(view := self._game.view(self._game.turn), View):
            raise NO_RECORD_FORMAT()
        text = records.write(view, format=format, lang=language.current(), notation=self._notation)
        self._exports.write(text, path, self._file.path)

    def _action(self, command: str | None, line: str, argument: str) -> Action | str:
        match command:
            case "pass" if not argument:
                return Pass()
            case "resign" if not argument:
                return Quit()
            case "stop" if not argument:
                return Stop()
            case "challenge" if not isinstance(self._game, GameState):
                raise NO_CHALLENGES()
            case "challenge":
                return Challenge(words=argument)
            case "swap" if isinstance(self._game, GameState):
                return SwapBlank(as_square(argument, self._notation))
        # People seldom hold the shift key, so lower case is a blank only beside capitals.
        is_lower_case = line.split(maxsplit=1)[-1].islower()
        return re.sub(r"(?<=\s)X(?=[23]\b)", "x", line.upper()) if is_lower_case else line

    def _hints(self) -> list[Action | ScoredPlay]:
        view = self._game.view(self._game.turn)
        if isinstance(view, View):
            return [choice.move for choice in level(HIGHEST_LEVEL - 1).rank(view, count=_HINTS)]
        return list(
            islice(chain(view.legal_plays(), idle_moves(view, chance_for(view, 0))), _HINTS)
        )

    def _print_hints(self) -> None:
        for number, move in enumerate(self._hints(), start=1):
            if isinstance(move, ScoredPlay):
                text = f"{move.text(notation=self._notation)} ({move.score})"
            elif isinstance(move, SwapBlank):
                text = _("swap {square}", square=move.square.name(notation=self._notation))
            elif isinstance(move, Challenge):
                text = _("challenge {words}", words=" ".join(move.words))
            else:
                text = in_words("pass") if move == Pass() else str(move)
            print(f"{number}. {text}")

    def _after_hint(self, number: int) -> Game | None:
        hints = self._hints()
        if 1 <= number <= len(hints):
            return self._game.apply(hints[number - 1])
        tell(_("There is no hint {number}.", number=number))
        return None

    def _undone(self) -> Game:
        """Take back the last action of a person, with the bots' replies."""
        game = self._game.undo()
        while game.players[game.turn] in LEVELS:
            game = game.undo()
        self._told = len(game.history)
        tell(_("The move is taken back."))
        return game

    def _hand_over(self) -> None:
        """Keep each rack from the other people who share the screen."""
        game, before, self._last_person = self._game, self._last_person, self._game.turn
        people = sum(name not in LEVELS for name in game.players)
        is_secret = people > 1 and not isinstance(game, JuniorGame)
        if is_secret and before != game.turn and sys.stdin.isatty() and sys.stdout.isatty():
            print(_CLEAR_SCREEN * (before is not None), end="")
            self._told = max(0, len(game.history) - len(game.players))
            self._tell()
            self._show(None)
            input(
                _(
                    "Press Enter when only {player} can see the screen.",
                    player=printable(game.players[game.turn]),
                )
            )

    def _describe(self, seat: int | None = None) -> Description:
        return describe(self._game.view(seat), lang=language.current(), notation=self._notation)

    def _tell(self) -> None:
        """Print the events that have not been told yet."""
        for event in self._describe()["history"][self._told :]:
            print(printable(event["text"]))
        self._told = len(self._game.history)

    def _show(self, seat: int | None) -> None:
        scene = scene_of(self._game.view(seat))
        print(f"\n{as_text(scene, self._notation, in_colour=console.wants_colour())}")
        status = printable(self._describe(seat)["status"])
        if self._game.outcome is None:
            status = _("To draw: {count}. {status}", count=self._game.bag_size, status=status)
        print(status)

    def _help(self) -> None:
        across, down = self._example(True), self._example(False)
        print(_(HELP_ON_MOVES[self._describe()["game"]], across=across, down=down))
        print(_(HELP_ON_COMMANDS))
        if tally_of(self._game).rules.recoverable_blank:
            print(_(HELP_ON_SWAPS))

    def _example(self, across: bool) -> str:
        return write_reference(Square(7, 3) if across else Square(3, 7), across, self._notation)
