"""`chevalet play`: a game in the terminal.

A seat is a bot's if it is named after a level, so a save needs nothing but the game.
"""

import re
import secrets
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from itertools import chain, count, islice
from pathlib import Path
from typing import Any, cast

from attrs import evolve

from chevalet import records
from chevalet._base import storage
from chevalet._base.squares import write_reference
from chevalet._base.text import printable
from chevalet._base.translation import Phrase
from chevalet.bots.faults import TOO_HIGH_A_LEVEL
from chevalet.bots.levels import HIGHEST_LEVEL, SKILLS, level
from chevalet.bots.players import chance_for, idle_moves
from chevalet.cards import CardGame
from chevalet.classic.game import GameState, View
from chevalet.cli import console, faults, language, options
from chevalet.cli.console import in_words, say, tell
from chevalet.cli.language import _
from chevalet.cli.options import adder
from chevalet.cli.outputs import SaveFile, check_new_save, output_format
from chevalet.cli.players import LEVELS, Game, add_game, new_game
from chevalet.cli.shell import Shell, command, typed_path
from chevalet.cli.sources import read_source
from chevalet.core import Action, Pass, ScoredPlay, ScrabbleError, Square
from chevalet.core.bag import bag_key, key_of
from chevalet.core.draw import scene_of
from chevalet.core.layout import as_square
from chevalet.core.saves import is_duplicate_save
from chevalet.junior import JuniorGame
from chevalet.records.faults import NO_RECORD_FORMAT
from chevalet.records.writing import FORMATS
from chevalet.render import Description, describe
from chevalet.render.pictures import as_text
from chevalet.turns.actions import Challenge, Quit, Stop, SwapBlank
from chevalet.turns.faults import NO_CHALLENGES
from chevalet.turns.game import PublicState, load_without_words, state_of, tally_of, with_lexicon

_USUAL_OPPONENT = "level-3"


HELP_ON_MOVES = {
    "classic": Phrase(
        "  {across} JOUER    a word across; {down} runs down; in JOUeR the e is a blank\n"
        "  -KW         exchange these tiles"
    ),
    "cards": Phrase(
        "  {across} JOUER    a word across; {down} runs down; in JOUeR the e is a blank\n"
        "  {across} JOUER x2 the same with a premium card, ² or ³\n"
        "  -KW         exchange these cards"
    ),
    "junior": Phrase(
        "  A1 A2       cover these squares, each the next letter of a word\n"
        "  -KW         exchange two tiles, if none can be laid"
    ),
}
HELP_ON_SWAPS = Phrase("  swap H8     take a blank back in exchange for its tile")

_HINTS = 3
_CLEAR_SCREEN = "\x1b[H\x1b[2J\x1b[3J"


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _("The game is saved after every move. Type help for what can be typed.")
    add = adder(parser)
    add_game(parser)
    parser.add_argument(
        "--against",
        type=_level,
        nargs="+",
        action="extend",
        metavar=_("LEVEL"),
        help=_(
            "level-1 to level-{highest} (default: {usual}, for a person alone); to level-{fewer} "
            "for cards and Junior",
            fewer=len(SKILLS),
            highest=len(LEVELS),
            usual=_USUAL_OPPONENT,
        ),
    )
    add("--players", "NAME", "the people's names, or their number", nargs="+")
    add("--seed", "N", "decides every draw (default: any)", type=int)
    add("--save", "FILE", "default: a new file in this folder", type=Path)
    add("--resume", "FILE", "go on with a saved game, its rules and players", type=Path)
    options.add_lexicon(parser)
    options.add_rules(parser, usual="open-dictionary")
    options.add_tiles(parser)
    options.add_notation(parser)


def run(args: Namespace) -> int:
    path, held = _save_path(args), read_source(str(args.resume)) if args.resume else b""
    game = _resumed(held, args) if args.resume else _new(args)
    if all(name in LEVELS for name in game.players):
        raise faults.NOBODY_TO_PLAY()
    file = SaveFile(path, "chevalet play --resume", args, held)
    if path != args.resume:
        file.write(game.to_json())
    Players(game, file, args).play()
    return 0


def _save_path(args: Namespace) -> Path:
    if args.resume and (not args.save or args.save.resolve() == args.resume.resolve()):
        return Path(args.resume)
    names = (Path(_("game-{number}.json", number=number)) for number in count(1))
    return check_new_save(args.save) if args.save else next(x for x in names if not x.exists())


def _level(text: str) -> str:
    name = "level-" + options.as_name(text).removeprefix("level").lstrip("-")
    if name not in LEVELS:
        raise ArgumentTypeError(
            _("{text!r} is not one of {levels}", text=text, levels=", ".join(LEVELS))
        )
    return name


def _new(args: Namespace) -> Game:
    people = args.players or ["1"]
    if len(people) == 1 and people[0].isdecimal() and len(people[0]) == 1:
        people = [options.player_name(seat) for seat in range(int(people[0]))]
    levels = args.against or [_USUAL_OPPONENT] * (len(people) == 1)
    if args.game in ("cards", "junior") and any(LEVELS[x] > len(SKILLS) for x in levels):
        raise TOO_HIGH_A_LEVEL(most=len(SKILLS))
    rules = options.rules_to_play(args)
    rules = rules if args.rules else evolve(rules, open_dictionary=True)
    seed = secrets.token_bytes(16) if args.seed is None else args.seed
    return new_game(args, rules, [*people, *levels], seed)


def _resumed(text: bytes, args: Namespace) -> Game:
    """Open a save, which may go on with another word list."""
    if is_duplicate_save(text):
        raise faults.SAVE_OF_AN_EVENING(name=args.resume)
    kinds: dict[str, type[Game]] = {"card-game": CardGame, "junior-game": JuniorGame}
    game = load_without_words(kinds.get(storage.kind_of(text), GameState), text)
    _check_options(game, args)
    if (saved := state_of(cast(PublicState[Any], game)).absent_lexicon) is None:
        return game
    lexicon = options.lexicon_of_save(args, saved, tally_of(game).rules.tile_set)
    if lexicon is None:
        raise faults.OTHER_WORD_LIST(name=saved.name, detail=Phrase("No word list is named."))
    game = with_lexicon(game, lexicon)
    if lexicon.fingerprint != saved.fingerprint:
        # An open dictionary checks every word again at each loading.
        try:
            type(game).from_json(game.to_json(), lexicon)
        except ScrabbleError as problem:
            raise faults.OTHER_WORD_LIST(name=saved.name, detail=problem.data["detail"]) from None
        say("The game began with another word list, and goes on with {name}.", name=lexicon.name)
    return game


def _check_options(game: Game, args: Namespace) -> None:
    """Refuse an option that would start another game than the one saved."""
    people, levels = ([x for x in game.players if (x in LEVELS) == y] for y in (False, True))
    kind = {"CardGame": "cards", "JuniorGame": "junior"}.get(type(game).__name__, "classic")
    tiles = tally_of(game).rules.tile_set
    fits = {
        "players": args.players in (people, [str(len(people))]),
        "against": args.against == levels,
        "game": args.game == kind,
        "rules": game.rules in (options.chosen_rules(args), options.rules_to_play(args)),
        "tiles": options.chosen_tiles(args) == tiles or isinstance(game, JuniorGame),
        "seed": args.seed is not None and bag_key(args.seed) == key_of(game.bag),
        "grid": False,
    }
    for option, is_as_saved in fits.items():
        if getattr(args, option) is not None and not is_as_saved:
            raise faults.OPTION_NOT_AS_SAVED(name=args.resume, option=f"--{option}")


class Players(Shell):
    """The prompt of whoever is to move. The save is always up to date."""

    echoes = False

    def __init__(self, game: Game, file: SaveFile, args: Namespace) -> None:
        super().__init__(args.lexicon, args.grid)
        self._game, self._file, self.notation = game, file, args.notation
        self._told = max(0, len(game.history) - len(game.players))
        self._last_person: int | None = None

    def play(self) -> None:
        """Play until the game ends or the input does."""
        example = "A1 A2" if isinstance(self._game, JuniorGame) else f"{self._example(True)} JOUER"
        say("Type a move, such as {example}, or hint, or help.", example=example)
        try:
            with suppress(EOFError):
                self._go_on()
                if self._game.outcome is None:
                    self.cmdloop()
        finally:
            self._file.close(is_over=self._game.outcome is not None)

    def next_prompt(self) -> str:
        return f"{printable(self._game.players[self._game.turn])}> "

    def postcmd(self, stop: bool, line: str) -> bool:
        return super().postcmd(stop or self._game.outcome is not None, line)

    def default(self, line: str) -> None:
        if line.isdecimal() and len(line) == 1:
            hints = self._hints()
            if 1 <= int(line) <= len(hints):
                self._apply(hints[int(line) - 1])
            else:
                say("There is no hint {number}.", number=int(line))
        elif line:
            # People seldom hold the shift key, so lower case is a blank only beside capitals.
            is_lower_case = line.split(maxsplit=1)[-1].islower()
            self._apply(re.sub(r"(?<=\s)X(?=[23]\b)", "x", line.upper()) if is_lower_case else line)

    @command(
        "pass passe passer accept accepter", "", "pass", "give up the turn, or accept the last play"
    )
    def do_pass(self) -> None:
        self._apply(Pass())

    @command(
        "hint hints indice indices", ".*", "hint", "show three good moves; 1, 2 or 3 plays one"
    )
    def do_hint(self) -> None:
        for number, move in enumerate(self._hints(), start=1):
            if isinstance(move, ScoredPlay):
                text = f"{move.text(notation=self.notation)} ({move.score})"
            elif isinstance(move, SwapBlank):
                text = _("swap {square}", square=move.square.name(notation=self.notation))
            elif isinstance(move, Challenge):
                text = _("challenge {words}", words=" ".join(move.words))
            else:
                text = in_words(str(move))
            print(f"{number}. {text}")

    @command("undo annuler", ".*", "undo", "take back your last move")
    def do_undo(self) -> None:
        game = self._game.undo()
        while game.players[game.turn] in LEVELS:
            game = game.undo()
        self._told = len(game.history)
        say("The move is taken back.")
        self._keep(game)
        self._go_on()

    @command(
        "challenge contester",
        "(.*)",
        "challenge [WORDS]",
        "challenge the last play, or the words that you name",
    )
    def do_challenge(self, words: str) -> None:
        if not isinstance(self._game, GameState):
            raise NO_CHALLENGES()
        self._apply(Challenge(words=words))

    @command("swap reprendre", "(.*)")
    def do_swap(self, square: str) -> None:
        if not isinstance(self._game, GameState):
            return self.default(self.lastcmd)
        return self._apply(SwapBlank(as_square(square, self.notation)))

    @command("unseen reste", ".*", "unseen", "list the tiles that you cannot see")
    def do_unseen(self) -> None:
        print(*(f"{x['letter']}×{x['count']}" for x in self._describe(self._game.turn)["unseen"]))

    @command("board grille", ".*", "board", "draw the board again")
    def do_board(self) -> None:
        self._show(self._game.turn)

    @command(
        "save enregistrer", "(.*)", "save FILE", "save under this name from now on, or write a .gcg"
    )
    def do_save(self, name: str) -> None:
        path = typed_path(name) if name else None
        if not path or path.suffix.lower() == ".json" or not (kind := output_format(path, FORMATS)):
            return self._file.write_as(self._game.to_json(), path)
        if not isinstance(view := self._game.view(self._game.turn), View):
            raise NO_RECORD_FORMAT()
        text = records.write(view, format=kind, lang=language.current(), notation=self.notation)
        self.export(text, path, self._file.path)
        return None

    @command("resign abandon abandonner", "", "resign", "leave the game, and lose it")
    def do_resign(self) -> None:
        self._apply(Quit())

    @command("stop arreter", "", "stop", "end the game now, and count the racks")
    def do_stop(self) -> None:
        self._apply(Stop())

    @command("quit quitter q exit", ".*", "quit", "leave the program; the game can be resumed")
    def do_quit(self) -> bool:
        return True

    @command("help aide ?", ".*")
    def do_help(self, arg: str = "") -> None:
        across, down = self._example(True), self._example(False)
        print(_(HELP_ON_MOVES[self._describe()["game"]], across=across, down=down))
        self.print_help()
        if tally_of(self._game).rules.recoverable_blank:
            print(_(HELP_ON_SWAPS))

    def _apply(self, action: Action | ScoredPlay | str) -> None:
        self._keep(self._game.apply(action, notation=self.notation))
        self._go_on()

    def _keep(self, game: Game) -> None:
        self._game = game
        self._file.try_to_write(game.to_json())

    def _go_on(self) -> None:
        """Let the bots move, then show the game to the next person, or its end."""
        self._tell()
        while (game := self._game).outcome is None and game.players[game.turn] in LEVELS:
            bot = level(LEVELS[game.players[game.turn]], seed=key_of(game.bag))
            self._keep(game.apply(bot(game.view(game.turn))))
            self._tell()
        if game.outcome is None:
            self._hand_over()
        self._show(None if game.outcome else game.turn)

    def _hints(self) -> list[Action | ScoredPlay]:
        view = self._game.view(self._game.turn)
        if isinstance(view, View):
            return [choice.move for choice in level(HIGHEST_LEVEL - 1).rank(view, count=_HINTS)]
        return list(
            islice(chain(view.legal_plays(), idle_moves(view, chance_for(view, 0))), _HINTS)
        )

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
            name = printable(game.players[game.turn])
            input(_("Press Enter when only {player} can see the screen.", player=name))

    def _describe(self, seat: int | None = None) -> Description:
        return describe(self._game.view(seat), lang=language.current(), notation=self.notation)

    def _tell(self) -> None:
        """Print the events that have not been told yet."""
        tell(*(event["text"] for event in self._describe()["history"][self._told :]))
        self._told = len(self._game.history)

    def _show(self, seat: int | None) -> None:
        scene = scene_of(self._game.view(seat))
        print(f"\n{as_text(scene, self.notation, in_colour=console.wants_colour())}")
        status = printable(self._describe(seat)["status"])
        if self._game.outcome is None:
            status = _("To draw: {count}. {status}", count=self._game.bag_size, status=status)
        print(status)

    def _example(self, across: bool) -> str:
        return write_reference(Square(7, 3) if across else Square(3, 7), across, self.notation)
