"""Playing a Duplicate game alone, against its tops."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer

from chevalet.cli import language
from chevalet.cli.console import ask, describe, take_any_input, tell
from chevalet.cli.duplicate_text import listed, print_board, print_draw, print_top
from chevalet.cli.language import _
from chevalet.cli.ods_hint import OdsHint
from chevalet.core import ScrabbleError
from chevalet.duplicate import DuplicateGame, Impose, Slip
from chevalet.duplicate.game import duplicate_state
from chevalet.records.duplicate.results import account, summary, verdict_of

#: When an arbiter calls the time left.
_LAST_SECONDS = 30
#: Typed alone and in lower case, these are not taken for solutions.
_CALLS_FOR_HELP = ("?", "help", "hint", "undo", "aide", "conseil", "indice", "annuler")


def train(topped: DuplicateGame, seconds: int | None, hint: OdsHint) -> DuplicateGame:
    """Ask for each move of a finished game, and return the game as far as it was played."""
    take_any_input()
    print(_("Lower case is a blank. An empty line or pass gives up the move, and q stops."))
    if seconds:
        print(_("Time for each move: {time}.", time=f"{seconds // 60}:{seconds % 60:02}"))
    game = DuplicateGame.new(topped.formula, topped.lexicon)
    for move in topped.history:
        drawn = game.apply(Impose(move.draw))
        print_board(drawn)
        print_draw(drawn)
        try:
            slip = _answer_in_time(seconds)
        except EOFError:
            break
        game = (drawn.apply(slip) if slip else drawn).apply(Impose(move.top))
        _tell_result(drawn, game)
        hint.give_after_marks(game.history[-1].marks)
    print_board(game)
    listing = account(game, 1, game.standings()[0], language.current())
    print(
        listing._replace(
            title="", headings=listing.headings[:-1], rows=[x[:-1] for x in listing.rows]
        ).as_text(),
        end="",
    )
    return game


def _answer_in_time(seconds: int | None) -> Slip | None:
    if seconds is None:
        return _answer()
    start = time.monotonic()
    with _calls(seconds):
        slip = _answer()
    if time.monotonic() - start <= seconds:
        return slip
    print(_("The answer came too late."))
    return None


@contextmanager
def _calls(seconds: int) -> Iterator[None]:
    """Call the time while the player types."""
    calls = {
        seconds - _LAST_SECONDS: _("{seconds} seconds left.", seconds=_LAST_SECONDS),
        seconds: _("Time is up. Press Enter."),
    }
    timers = [
        Timer(at, print, [f"\n{text}"], {"flush": True}) for at, text in calls.items() if at > 0
    ]
    for timer in timers:
        timer.start()
    try:
        yield
    finally:
        for timer in timers:
            timer.cancel()


def _answer() -> Slip | None:
    """Ask until the answer is a slip, or gives up. Raise `EOFError` when the player stops."""
    while (answer := ask("> ")).lower() not in ("", "-", "pass", "passe", "passer"):
        if answer.lower() in ("q", "quit", "quitter"):
            raise EOFError
        if answer in _CALLS_FOR_HELP:
            print(
                _("Give a reference, a word and a score: H4 JOUeR 38. Or type pass, or q to stop.")
            )
            continue
        try:
            return Slip.parse(answer)
        except ScrabbleError as error:
            print(describe(error))
    return None


def _tell_result(drawn: DuplicateGame, game: DuplicateGame) -> None:
    move, lang = game.history[-1], language.current()
    (mark,) = move.marks
    rank = _("Rank: {rank}.", rank=duplicate_state(drawn).position.rank_of(mark.score))
    tell(f"{verdict_of(mark, lang)} {rank}" if mark.play else verdict_of(mark, lang))
    print_top(move)
    below = (
        plays for plays in duplicate_state(drawn).position.by_score() if plays[0].score < move.score
    )
    if (best := drawn.best_play()) and best.score > move.score:
        print(_("This word list has better: {plays}.", plays=listed(drawn.tops())))
    if sub_tops := next(below, None):
        print(_("Sub-tops: {plays}.", plays=listed(sub_tops)))
    print(summary(game.standings()[0], game, lang))
