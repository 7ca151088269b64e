"""A Duplicate game in tables and words: its sheet, the ranking, and each player's marks."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from chevalet._base.translation import Phrase, figure, translated, with_names
from chevalet.core import Lang, Notation
from chevalet.duplicate import FORMULAS, DuplicateGame, Mark, Overrule, Standing, Tournament, Warn
from chevalet.duplicate.game import duplicate_state
from chevalet.duplicate.rulings import MarkRuling
from chevalet.duplicate.tournament import results_by_game
from chevalet.records.duplicate.move import SheetMove
from chevalet.records.duplicate.sheet import Sheet
from chevalet.records.listing import Listing, as_html

_HEADINGS = ("N°", "Tirage", "Mot", "Réf.", "Score", "Cumul")

#: More columns than this would not fit on A4. The accounts and the CSV have every game.
_MOST_GAME_COLUMNS = 5

_VERDICTS = {
    "correct": Phrase("Correct: {points:points}."),
    "warning": Phrase("Warning: {points:points}."),
    "penalty": Phrase("Penalty: {points:points}."),
    "zero": Phrase("Zero."),
}


def as_sheet(game: DuplicateGame) -> Sheet:
    """Return the sheet of a game's finished moves, titled with its formula and lexicon."""
    totals = accumulate(move.score for move in game.history)
    moves = []
    for move, total in zip(game.history, totals, strict=True):
        reference, word = str(move.top).split()
        moves.append(SheetMove(str(move.draw), word, reference, move.score, total))
    names = [name for name, formula in FORMULAS.items() if formula == game.formula]
    title = ", ".join(["Duplicate", *names, game.lexicon.name])
    return Sheet(tuple(moves), title=title, total=game.top_total)


def listing_of(sheet: Sheet) -> Listing:
    """Return a sheet's table, with each draw beside its word."""
    rows: list[tuple[str, ...]] = [_HEADINGS]
    for number, move in enumerate(sheet.moves, start=1):
        score = "?" if move.score is None else str(move.score)
        total = "" if move.total is None else str(move.total)
        rows.append((str(number), move.draw, move.word, move.reference or "?", score, total))
    if sheet.last_draw:
        rows.append((str(len(rows)), sheet.last_draw, "", "", "", ""))
    if sheet.total is not None:
        rows.append(("", "", "", "Total", str(sheet.total), ""))
    has_totals = any(move.total is not None for move in sheet.moves)
    headings, *body = rows if has_totals else [row[:-1] for row in rows]
    return Listing(sheet.title, headings, "><<<>>", body)


def write_results(tournament: Tournament, format: str, lang: Lang) -> str:
    if format == "csv":
        return _spreadsheet(tournament).as_csv()
    if format == "text":
        return ranking(tournament, lang).as_text()
    games = list(enumerate(tournament.games, start=1))
    pages = [[ranking(tournament, lang)], *([sheet(game, number, lang)] for number, game in games)]
    results = results_by_game(tournament)
    for name in (standing.name for standing in tournament.standings()):
        played = zip(games, results[name], strict=True)
        pages.append([account(game, number, own, lang) for (number, game), own in played if own])
    return as_html(pages, lang, Notation.FRENCH)


def ranking(tournament: Tournament, lang: Lang) -> Listing:
    count = len(tournament.games)
    shown = count if 1 < count <= _MOST_GAME_COLUMNS else 0
    rows = [
        [*_summary(x, figure(x.percentage / 100, ".1%", lang), lang), *x.game_totals[:shown]]
        for x in tournament.standings()
    ]
    headings = _headings(shown, lang)
    footer = translated(lang, "Top: {total:points}.", total=tournament.top_total)
    sides = "><".ljust(len(headings), ">")
    return Listing(translated(lang, "Ranking"), headings, sides, rows, footer=footer)


def sheet(game: DuplicateGame, number: int, lang: Lang) -> Listing:
    listing = listing_of(as_sheet(game))
    title = f"{_game_name(number, lang)} – {listing.title}"
    return listing._replace(title=title, headings=sheet_headings(listing, lang), board=game.board)


def sheet_headings(listing: Listing, lang: Lang) -> list[str]:
    return translated(lang, "No.|Draw|Word|Ref.|Score|Total").split("|")[: len(listing.headings)]


def account(game: DuplicateGame, number: int, standing: Standing, lang: Lang) -> Listing:
    """Return a player's game, move by move."""
    headings = translated(lang, "No.|Top|Score|Slip|Points|Gap|Total|Remarks").split("|")
    return Listing(
        f"{with_names(standing.name, lang)} – {_game_name(number, lang)}",
        headings,
        ">=><>>><",
        list(_account_rows(game, standing.seat, lang)),
        footer=summary(standing, game, lang),
    )


def summary(standing: Standing, game: DuplicateGame, lang: Lang) -> str:
    return translated(
        lang,
        "Total {total} of {top_total} ({gap}, {percentage:.1f} %); tops found: {tops} of {moves}.",
        total=standing.total,
        top_total=game.top_total,
        gap=f"{standing.gap:+}" if standing.gap else 0,
        percentage=standing.percentage,
        tops=standing.tops,
        moves=len(game.history),
    )


def _account_rows(game: DuplicateGame, seat: int, lang: Lang) -> Iterator[list[str | int]]:
    total = 0
    for number, move in enumerate(game.history, start=1):
        mark = move.marks[seat]
        total += mark.points
        slip = str(mark.slip or "")
        figures = (mark.points, mark.points - move.score, total)
        yield [number, str(move.top), move.score, slip, *figures, remarks_on(mark, lang)]
    if pending := duplicate_state(game).entries.sanctions().get(seat):
        mark = duplicate_state(game).pending()[seat]
        figures = (mark.points, mark.points, total + mark.points)
        yield [game.number, "", "", "", *figures, remarks_on_rulings(pending, lang)]


def _spreadsheet(tournament: Tournament) -> Listing:
    """Return the ranking with each player's points on every move."""
    games = list(enumerate(tournament.games, start=1))
    headings = _headings(len(games), "fr")
    headings += [f"P{number} C{n + 1}" for number, game in games for n in range(len(game.history))]
    results, rows = results_by_game(tournament), []
    for x in tournament.standings():
        row = [*_summary(x, figure(x.percentage, ".2f", "fr"), "fr"), *x.game_totals]
        for game, own in zip(tournament.games, results[x.name], strict=True):
            row += [move.marks[own.seat].points if own else "" for move in game.history]
        rows.append(row)
    return Listing("", headings, "", rows)


def _headings(games: int, lang: Lang) -> list[str]:
    headings = translated(lang, "Rank|Player|Total|Gap|%|Tops|Solos|Warnings").split("|")
    return headings + [_game_name(number + 1, lang) for number in range(games)]


def _summary(x: Standing, percentage: str, lang: Lang) -> list[str | int]:
    name = with_names(x.name, lang)
    return [x.rank, name, x.total, x.gap, percentage, x.tops, x.solos, x.warnings]


def _game_name(number: int, lang: Lang) -> str:
    return translated(lang, "Game {number}", number=number)


def verdict_of(mark: Mark, lang: Lang) -> str:
    """Say everything about a mark, starting with its verdict."""
    verdict = translated(lang, _VERDICTS[mark.verdict], points=mark.score - mark.penalty)
    return " ".join([verdict, *_details(mark, lang)])


def remarks_on(mark: Mark, lang: Lang) -> str:
    """Like `verdict_of`, without what goes without saying beside the slip and its points."""
    is_plain = mark.verdict == "correct" or mark.slip is None
    return " ".join(_details(mark, lang)) if is_plain else verdict_of(mark, lang)


def remarks_on_rulings(rulings: Iterable[MarkRuling], lang: Lang) -> str:
    return " ".join(_ruling(ruling, lang) for ruling in rulings)


def _details(mark: Mark, lang: Lang) -> list[str]:
    is_overruled = any(isinstance(ruling, Overrule) for ruling in mark.rulings)
    details = [mark.reason.message(lang=lang)] if mark.reason and not is_overruled else []
    if mark.verdict == "warning" and mark.penalty:
        details.append(
            translated(lang, "It is one too many, and costs {cost:points}.", cost=mark.penalty)
        )
    if mark.bonus:
        details.append(translated(lang, "Solo: +{bonus}.", bonus=mark.bonus))
    if mark.rulings:
        details.append(remarks_on_rulings(mark.rulings, lang))
    if mark.sanction > 0 and any(isinstance(ruling, Warn) for ruling in mark.rulings):
        details.append(translated(lang, "That takes off {cost:points}.", cost=mark.sanction))
    return details


def _ruling(ruling: MarkRuling, lang: Lang) -> str:
    if isinstance(ruling, Overrule):
        text = translated(lang, "The arbiter's verdict")
    elif isinstance(ruling, Warn):
        text = translated(lang, "A warning from the arbiter")
    else:
        text = translated(lang, "{points:+} from the arbiter", points=-ruling.points)
    return f"{text} ({ruling.reason})." if ruling.reason else f"{text}."
