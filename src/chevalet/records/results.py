"""The results of a Duplicate tournament: the ranking, the sheets and the players' accounts."""

from collections.abc import Iterator

from chevalet._base.translation import figure, translated, with_names
from chevalet.core import Lang, Notation
from chevalet.duplicate import DuplicateGame, Standing, Tournament
from chevalet.records.listing import Listing, as_html
from chevalet.records.remarks import remarks_on, remarks_on_rulings
from chevalet.records.sheets.writer import as_sheet, listing_of

#: More columns than this would not fit on A4. The accounts and the CSV have every game.
_MOST_GAME_COLUMNS = 5


def write_results(tournament: Tournament, format: str, lang: Lang) -> str:
    if format == "csv":
        return _spreadsheet(tournament).as_csv()
    if format == "text":
        return ranking(tournament, lang).as_text()
    games = list(enumerate(tournament.games, start=1))
    pages = [[ranking(tournament, lang)], *([sheet(game, number, lang)] for number, game in games)]
    results = tournament._results()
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
    if pending := game._state.entries.sanctions().get(seat):
        mark = game._state.pending()[seat]
        figures = (mark.points, mark.points, total + mark.points)
        yield [game.number, "", "", "", *figures, remarks_on_rulings(pending, lang)]


def _spreadsheet(tournament: Tournament) -> Listing:
    """Return the ranking with each player's points on every move."""
    games = list(enumerate(tournament.games, start=1))
    headings = _headings(len(games), "fr")
    headings += [f"P{number} C{n + 1}" for number, game in games for n in range(len(game.history))]
    results, rows = tournament._results(), []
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
