"""What the arbiter is shown."""

from collections.abc import Iterator, Sequence

from chevalet import records
from chevalet.cli import language
from chevalet.cli.arbitrate.evening import Evening
from chevalet.cli.console import tell
from chevalet.cli.duplicate_text import print_board, print_draw
from chevalet.cli.language import _
from chevalet.core import ScoredPlay
from chevalet.duplicate import DuplicateGame, Mark, Round, Tournament
from chevalet.duplicate.faults import DRAW_AWAITED
from chevalet.duplicate.game import before_top, duplicate_state
from chevalet.records.duplicate import results
from chevalet.records.duplicate.results import verdict_of

_MOST_SUB_TOPS = 10
_MOST_LISTED = 30


def welcome(evening: Evening) -> None:
    if evening.games:
        status(evening)
    else:
        print(_("Type player and a name for each table, then draw."))
    print(_("Type help for what can be typed."))


def status(evening: Evening) -> None:
    game = evening.game
    print(
        _(
            "Game {number}: {players:players}, {moves:moves} played.",
            number=evening.at + 1,
            players=len(game.players),
            moves=len(game.history),
        )
    )
    _next_step(game)


def after_top(evening: Evening, before: DuplicateGame) -> None:
    game = evening.game
    move = game.history[-1]
    _tell_if_better(before.best_play(), move, before.number)
    absent = [table for table, mark in zip(game.tables, move.marks, strict=True) if not mark.slip]
    if 0 < len(absent) < len(game.tables):
        print(_("Tables with no slip: {tables}.", tables=_listed(sorted(absent))))
    marks(evening, [seat for seat, mark in enumerate(move.marks) if mark.bonus], len(game.history))
    _next_step(game)


def changes(before: DuplicateGame, after: DuplicateGame, corrected: int) -> None:
    """Say what else a corrected draw or top has changed."""
    for number in range(1, after.number + 1):
        old, new = before_top(before, number), before_top(after, number)
        if number != corrected and old.draw != new.draw and new.draw:
            print_draw(new)
    better_tops(before, after)
    totals = zip(after.tables, before.scores, after.scores, strict=True)
    if changed := [f"{table} ({new - old:+})" for table, old, new in totals if old != new]:
        print(_("Tables whose total changes: {tables}.", tables=_listed(changed)))


def better_tops(before: DuplicateGame, after: DuplicateGame) -> None:
    """Say where a change has brought a better play than the top that was placed."""
    for number, move in enumerate(after.history, start=1):
        if (best := before_top(after, number).best_play()) != before_top(
            before, number
        ).best_play():
            _tell_if_better(best, move, number)


def changed_marks(before: Sequence[DuplicateGame], after: Sequence[DuplicateGame]) -> Iterator[str]:
    """Yield a line for each mark that differs between two markings of the same games."""
    for at, (old, new) in enumerate(zip(before, after, strict=True), start=1):
        seats = _by_table(new)
        for number in range(1, new.number + bool(new.draw)) if old != new else ():
            pairs = zip(seats, _marks(old, seats, number), _marks(new, seats, number), strict=True)
            for seat, was, mark in pairs:
                if (was.verdict, was.points) != (mark.verdict, mark.points):
                    yield _(
                        "  Game {game}, move {move}, from {old} to {new}: {mark}",
                        game=at,
                        move=number,
                        old=was.points,
                        new=mark.points,
                        mark=_mark_line(new, seat, mark),
                    )


def unplaced(evening: Evening, games: int | None = None) -> None:
    """Say which of the games, or of the first few, have slips that do not count yet."""
    for at, game in enumerate(evening.games[:games], start=1):
        if any(game.slips):
            print(
                _(
                    "The slips of game {game}, move {move} count only once its top is placed: "
                    "game {game} top",
                    game=at,
                    move=game.number,
                )
            )


def choices(game: DuplicateGame) -> tuple[ScoredPlay, ...]:
    return game.tops() + game.sub_tops()[:_MOST_SUB_TOPS]


def tops(evening: Evening) -> None:
    game = before_top(evening.game, evening.move)
    if not game.draw:
        raise DRAW_AWAITED(number=game.number)
    plays = choices(game)
    for number, play in enumerate(plays, start=1):
        if number == 1 or play.score < plays[number - 2].score:
            print(
                _("Tops, {score:points}:", score=play.score)
                if number == 1
                else _("Sub-tops, {score:points}:", score=play.score)
            )
        leftover = _("leaves {tiles}", tiles=play.leave) if play.leave else ""
        print(f"{number:>4}. {play!s:<20} {leftover}".rstrip())


def marks(evening: Evening, seats: Sequence[int], number: int | None = None) -> None:
    found = _marks(evening.game, seats, number or evening.move)
    for seat, mark in zip(seats, found, strict=True):
        tell(f"  {_mark_line(evening.game, seat, mark)}")
    evening.hint.give_after_marks(found)


def _marks(game: DuplicateGame, seats: Sequence[int], number: int) -> list[Mark]:
    if number < game.number:
        return [game.history[number - 1].marks[seat] for seat in seats]
    return duplicate_state(game).marks(duplicate_state(game).position.arbiter(), seats)


def _mark_line(game: DuplicateGame, seat: int, mark: Mark) -> str:
    slip = f", {mark.slip}" if mark.slip else ""
    return (
        f"{game.tables[seat]} {game.players[seat]}{slip} – {verdict_of(mark, language.current())}"
    )


def slips(evening: Evening) -> None:
    marks(evening, _by_table(evening.game))


def tables(evening: Evening) -> None:
    for seat in _by_table(game := evening.game):
        tell(f"{game.tables[seat]:>5}  {game.players[seat]}")


def account(evening: Evening, table: str) -> None:
    seat = evening.seat(int(table))
    standing = next(x for x in evening.game.standings() if x.seat == seat)
    print(
        results.account(evening.game, evening.at + 1, standing, language.current()).as_text(),
        end="",
    )


def ranking(evening: Evening, game: str) -> None:
    games = [evening.games[evening.game_index(int(game))]] if game else evening.tournament.games
    print(records.write(Tournament(games), lang=language.current()), end="")
    unplaced(evening)


def board(evening: Evening) -> None:
    print_board(game := evening.game)
    print(_("In the bag: {tiles}", tiles=game.bag.tiles or "-"))
    _next_step(game)


def _next_step(game: DuplicateGame) -> None:
    if game.outcome:
        print(
            _(
                "The game is over, with a top of {total}. Type ranking, print or new.",
                total=game.top_total,
            )
        )
    elif game.draw:
        print_draw(game)
    elif game.rack:
        print(_("Leftover for move {number}: {tiles}.", number=game.number, tiles=game.rack))
    else:
        print(_("Move {number} waits for its draw.", number=game.number))


def _by_table(game: DuplicateGame) -> list[int]:
    return sorted(range(len(game.tables)), key=game.tables.__getitem__)


def _listed(items: Sequence[object]) -> str:
    return ", ".join([*map(str, items[:_MOST_LISTED]), *["…"] * (len(items) > _MOST_LISTED)])


def _tell_if_better(best: ScoredPlay | None, move: Round, number: int) -> None:
    if best and best.score > move.score:
        print(
            _(
                "At move {number}, {play} would make more: {score}.",
                number=number,
                play=best,
                score=best.score,
            )
        )
