"""`chevalet duplicate`: print a topped game, or train on one."""

import re
import secrets
import time
from argparse import ArgumentError, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from functools import partial
from threading import Timer

from attrs import evolve

from chevalet import records
from chevalet._base.faults import CLASHING_SETTINGS
from chevalet._base.translation import Phrase
from chevalet.cli import language, options
from chevalet.cli.console import say, tell
from chevalet.cli.duplicate_text import listed, print_board, print_draw, print_top, read_game
from chevalet.cli.language import _
from chevalet.cli.options import OdsHint, adder
from chevalet.cli.outputs import Outputs, output_format, write_output
from chevalet.cli.shell import Shell, command
from chevalet.club import Training
from chevalet.core import ScoredPlay
from chevalet.duplicate import DuplicateGame
from chevalet.duplicate.slips import Slip
from chevalet.records.duplicate.results import account, as_sheet, summary, verdict_of
from chevalet.records.writing import RESULT_FORMATS

# Short enough to pass on to a friend who wants the same game.
_SEEDS = 1_000_000
#: When an arbiter calls the time left.
_LAST_SECONDS = 30
_MOST_LISTED = 5
_HINTS = {
    "score": Phrase("The top scores {hint}."),
    "length": Phrase("Its word has {hint} letters."),
    "place": Phrase("It is at {hint}."),
    "first_letter": Phrase("It starts with {hint}."),
}


def configure(parser: ArgumentParser) -> None:
    add = adder(parser)
    add("sheet", "SHEET", "with --train, the sheet of a game to replay", nargs="?")
    add("--seed", "N", "decides every draw (default: any)", type=int)
    options.add_formula(parser, "normal")
    add("--train", "", "show each draw, and mark your answer")
    add("--time", "TIME", "with --train, the time for a move: 180 or 3:00", type=_seconds)
    add("--format", "", "default: that of the output's suffix, or text", choices=RESULT_FORMATS)
    add("--output -o", "FILE", "write the sheet to this file")
    options.add_lexicon(parser)
    options.add_tiles(parser)


def run(args: Namespace) -> int:
    if (args.sheet or args.time) and not args.train:
        raise ArgumentError(None, _("a sheet and --time go with --train"))
    if args.sheet and args.seed is not None:
        raise CLASHING_SETTINGS(names=(args.sheet, "--seed"))
    Outputs(args.lexicon, args.sheet).claim(args.output)
    format = args.format or output_format(args.output, RESULT_FORMATS)
    if args.sheet:
        game, name = read_game(args.sheet, None, args, may_stop_early=True), args.sheet
        title = as_sheet(game).title
    else:
        tiles = options.tiles_to_play(args)
        lexicon = options.load_lexicon(args.lexicon, args.encoding, tiles)
        name = secrets.randbelow(_SEEDS) if args.seed is None else args.seed
        formula = args.formula or "normal"
        rules = options.formula_named(formula, tiles)
        game = DuplicateGame.new(rules, lexicon, seed=name)
        title = f"Duplicate {name}, {formula}, {lexicon.name}"
        while top := game.best_play():
            game = game.apply(top)
    if args.train:
        say(
            "Game {name}. Answer with a reference, a word and a score: H4 JOUeR 38.", name=str(name)
        )
        game = Trainee(game, args).train()
    if args.output or not args.train:
        sheet, lang = evolve(as_sheet(game), title=title), language.current()
        write_output(
            records.write(sheet, format=format, lang=lang, rules=game.formula), args.output
        )
    return 0


def _seconds(text: str) -> int:
    match = re.fullmatch(r"(?:([0-9]{1,3}) ?(?::|mi?n?|'))? ?([0-9]{0,5}) ?s?", text.lower())
    if not match or not (seconds := 60 * int(match[1] or 0) + int(match[2] or 0)):
        raise ArgumentTypeError(_("{text!r} is not a time such as 180 or 3:00", text=text))
    return seconds


class Trainee(Shell):
    """The prompt of a player who answers each draw of a game, perhaps against the clock."""

    def __init__(self, topped: DuplicateGame, args: Namespace) -> None:
        super().__init__()
        self._training, self._seconds = Training.new(topped), args.time
        self._hint, self._started = OdsHint(args.lexicon), 0.0
        self._calls: list[Timer] = []

    def train(self) -> DuplicateGame:
        """Ask for each move, and return the game as far as it was played."""
        say("Lower case is a blank. An empty line or pass gives up the move, and q stops.")
        say("Type hint to learn a little more about the top.")
        if self._seconds:
            say("Time for each move: {time}.", time=_minutes(self._seconds))
        try:
            if not self._training.is_over:
                self._ask()
                self.cmdloop()
        finally:
            self._stop_calls()
        game = self._training.game if self._training.is_over else self._training.game.undo()
        if not game.history:
            return game
        print_board(game)
        listing = account(game, 1, game.standings()[0], language.current())
        # The hints and the time take the place of the remarks, which were told move by move.
        headings = [*listing.headings[:-1], _("Hints"), _("Time")]
        rows = [
            [*row[:-1], answer.hints, _minutes(answer.seconds or 0)]
            for row, answer in zip(listing.rows, self._training.answers(), strict=True)
        ]
        sides = listing.sides[:-1] + ">>"
        tell(
            *listing._replace(title="", headings=headings, sides=sides, rows=rows)
            .as_text()
            .splitlines()
        )
        return game

    def postcmd(self, stop: bool, line: str) -> bool:
        return stop or self._training.is_over

    def default(self, line: str) -> None:
        self._answer(Slip.parse(line) if line else None)

    @command("pass passe passer -", "")
    def do_pass(self) -> None:
        self._answer(None)

    @command("hint indice conseil", "")
    def do_hint(self) -> None:
        # In capitals, these are solutions.
        if self.lastcmd != self.lastcmd.lower():
            return self.default(self.lastcmd)
        told, self._training = self._training.hints, self._training.hint()
        hints = self._training.hints
        for name in [x for x in hints if x not in told] or hints:
            say(_HINTS[name], hint=str(hints[name]))
        return None

    @command("help undo aide annuler ?", "")
    def do_help(self, arg: str = "") -> None:
        # In capitals, most of these are solutions.
        if self.lastcmd != self.lastcmd.lower():
            return self.default(self.lastcmd)
        return say("Give a reference, a word and a score: H4 JOUeR 38. Or type hint, pass or q.")

    @command("quit quitter q", "")
    def do_quit(self) -> bool:
        return True

    def _ask(self) -> None:
        print_board(self._training.game)
        print_draw(self._training.game)
        self._started = time.monotonic()
        if seconds := self._seconds:
            calls = {
                seconds - _LAST_SECONDS: _("{seconds} seconds left.", seconds=_LAST_SECONDS),
                seconds: _("Time is up. Press Enter."),
            }
            shout = partial(print, flush=True)
            self._calls = [Timer(at, shout, [f"\n{x}"]) for at, x in calls.items() if at > 0]
            for call in self._calls:
                call.start()

    def _stop_calls(self) -> None:
        for call in self._calls:
            call.cancel()

    def _answer(self, slip: Slip | None) -> None:
        self._stop_calls()
        seconds = time.monotonic() - self._started
        if self._seconds and seconds > self._seconds:
            say("The answer came too late.")
            slip = None
        self._training = self._training.answer(slip, seconds=seconds)
        game, answer, lang = self._training.game, self._training.last_answer(), language.current()
        assert answer is not None
        verdict = verdict_of(answer.mark, lang)
        tell(f"{verdict} {_('Rank: {rank}.', rank=answer.rank)}" if answer.rank else verdict)
        print_top(game.history[-1])
        if (tops := answer.other_tops) and tops[0].score > game.history[-1].score:
            say("This word list has better: {plays}.", plays=_of_one_score(tops))
        elif tops:
            say("Equal tops: {plays}.", plays=_of_one_score(tops))
        if answer.sub_tops:
            say("Sub-tops: {plays}.", plays=_of_one_score(answer.sub_tops))
        print(summary(game.standings()[0], game, lang))
        self._hint.give_after_marks([answer.mark])
        if not self._training.is_over:
            self._ask()


def _minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def _of_one_score(plays: Sequence[ScoredPlay]) -> str:
    return f"{listed(plays, _MOST_LISTED)} ({plays[0].score})"
