"""What the commands show of a Duplicate game, and of the faults of its sheet."""

from argparse import Namespace
from collections.abc import Iterator, Sequence

from chevalet import club, records
from chevalet.cli import faults, language, options, reports
from chevalet.cli.console import say, wants_colour, warn
from chevalet.cli.language import _
from chevalet.cli.sources import Source, each_game, faults_in, read_source
from chevalet.club import Evening
from chevalet.core import Notation, ScoredPlay
from chevalet.core.draw import scene_of
from chevalet.duplicate import FORMULAS, DuplicateGame, Mark, Round
from chevalet.duplicate.faults import DRAW_AWAITED, DUPLICATE_OVER
from chevalet.duplicate.game import before_top
from chevalet.lexicon import Lexicon
from chevalet.lexicon.languages import foreign_tiles
from chevalet.records.duplicate.results import verdict_of
from chevalet.records.reading import readable
from chevalet.render.pictures import as_text

_MOST_SUB_TOPS, _MOST_LISTED = 10, 30


def read_game(
    name: str, lexicon: Lexicon | None, args: Namespace, *, may_stop_early: bool = False
) -> DuplicateGame:
    """Tell a sheet's faults, and return its game unless they leave a move in doubt.

    With no lexicon, it takes that of the options, or else of the sheet's tiles.
    """
    rules, tiles = FORMULAS.get(args.formula), options.tiles_to_play(args)
    with faults_in(name):
        source = Source(name, read_source(name))
        # Training takes the last game of an evening. Slips might be those of any.
        data = (each_game(source)[-1] if may_stop_early else source).data
        if not isinstance(sheet := records.read(data, encoding=args.encoding), records.Sheet):
            readable(sheet)
            raise faults.NOT_A_SHEET()
        if lexicon is None:
            own = sheet.replay(rules=rules, tile_set=tiles)[0].board.tile_set
            lexicon = options.load_lexicon(args.lexicon, args.encoding, own)
        tiles = tiles or foreign_tiles(lexicon)
        findings = records.validate(sheet, rules=rules, tile_set=tiles).findings
        reports.warn_of(name, [x for x in findings if x.severity != "note"])
        game = club.game_of(
            sheet, lexicon, rules=rules, tile_set=tiles, may_stop_early=may_stop_early
        )
    if len(game.history) < len(sheet.moves):
        warn(_("The game stops after move {number}.", number=len(game.history)))
    return game


def print_board(game: DuplicateGame) -> None:
    scene = scene_of(game)._replace(rack=None)
    print(f"\n{as_text(scene, Notation.FRENCH, in_colour=wants_colour())}\n")


def print_draw(game: DuplicateGame) -> None:
    say("Move {number}: {draw}", number=game.number, draw=game.draw)


def print_top(move: Round) -> None:
    say("Top: {top}, {score:points}.", top=move.top, score=move.score)


def print_next_step(game: DuplicateGame) -> None:
    if game.outcome:
        total = game.top_total
        say("The game is over, with a top of {total}. Type ranking, print or new.", total=total)
    elif game.draw:
        print_draw(game)
    elif game.rack:
        say("Leftover for move {number}: {tiles}.", number=game.number, tiles=game.rack)
    else:
        say("Move {number} waits for its draw.", number=game.number)


def choices(game: DuplicateGame) -> tuple[ScoredPlay, ...]:
    """Return the plays that the arbiter may pick by their number."""
    if not game.draw:
        raise DUPLICATE_OVER() if game.outcome else DRAW_AWAITED(number=game.number)
    return game.tops() + game.sub_tops()[:_MOST_SUB_TOPS]


def print_choices(game: DuplicateGame) -> None:
    plays = choices(game)
    for number, play in enumerate(plays, start=1):
        if number == 1:
            say("Tops, {score:points}:", score=play.score)
        elif play.score < plays[number - 2].score:
            say("Sub-tops, {score:points}:", score=play.score)
        leftover = _("leaves {tiles}", tiles=play.leave) if play.leave else ""
        print(f"{number:>4}. {play!s:<20} {leftover}".rstrip())


def print_changes(before: DuplicateGame, after: DuplicateGame, corrected: int) -> None:
    """Say what else a corrected draw or top has changed."""
    for number in range(1, after.number + 1):
        old, new = before_top(before, number), before_top(after, number)
        if number != corrected and old.draw != new.draw and new.draw:
            print_draw(new)
    print_better_tops(before, after)
    totals = zip(after.tables, before.scores, after.scores, strict=True)
    if changed := [f"{table} ({new - old:+})" for table, old, new in totals if old != new]:
        say("Tables whose total changes: {tables}.", tables=listed(changed))


def print_better_tops(before: DuplicateGame, after: DuplicateGame) -> None:
    """Say where a change has brought a better play than the top that was placed."""
    for number, move in enumerate(after.history, start=1):
        best = before_top(after, number).best_play()
        if best != before_top(before, number).best_play():
            print_if_better(best, move, number)


def print_if_better(best: ScoredPlay | None, move: Round, number: int) -> None:
    if best and best.score > move.score:
        fields = {"number": number, "play": best, "score": best.score}
        say("At move {number}, {play} would make more: {score}.", **fields)


def print_unplaced(games: Sequence[DuplicateGame]) -> None:
    for at, game in enumerate(games, start=1):
        if any(game.slips):
            say(
                "The slips of game {game}, move {move} count only once its top is placed: "
                "game {game} top",
                game=at,
                move=game.number,
            )


def changed_marks(before: Evening, after: Evening) -> Iterator[str]:
    """Yield a line for each mark that differs between two markings of the same games."""
    for at, game in enumerate(after.games, start=1):
        for move in range(1, game.number + bool(game.draw)) if game != before.game(at) else ():
            olds, news = (evening.marks(game=at, move=move) for evening in (before, after))
            for seat in by_table(game):
                old, new = olds[seat], news[seat]
                if (old.verdict, old.points) != (new.verdict, new.points):
                    fields = {"game": at, "move": move, "old": old.points, "new": new.points}
                    head = _("  Game {game}, move {move}, from {old} to {new}:", **fields)
                    yield f"{head} {mark_line(game, seat, new)}"


def mark_line(game: DuplicateGame, seat: int, mark: Mark) -> str:
    slip, verdict = f", {mark.slip}" if mark.slip else "", verdict_of(mark, language.current())
    return f"{game.tables[seat]} {game.players[seat]}{slip} – {verdict}"


def by_table(game: DuplicateGame) -> list[int]:
    return sorted(range(len(game.tables)), key=game.tables.__getitem__)


def listed(items: Sequence[object], most: int = _MOST_LISTED) -> str:
    return ", ".join([*map(str, items[:most]), *(["…"] if len(items) > most else [])])
