"""The screen for the room: one web page, which loads itself again every few seconds."""

from chevalet._base.checks import check_type
from chevalet._base.translation import translated
from chevalet.club.classic import printouts
from chevalet.club.classic.tournament import ClassicTournament
from chevalet.club.evening import Evening
from chevalet.core import Lang, Notation
from chevalet.core.draw import scene_of
from chevalet.core.draw.svg import draw_svg
from chevalet.records.duplicate.results import ranking
from chevalet.records.listing import SCREEN_MARK, Listing, document, escaped

_SECONDS = 3
#: A column of this many rows fills the screen's height. More rows make columns, and smaller type.
_ROWS = 20
_STYLE = """
body { font-family: system-ui, sans-serif; margin: 0; padding: 2vh 2vw; box-sizing: border-box;
  min-height: 100vh; display: flex; gap: 3vw; background: #10261f; color: #f3f1e7 }
section { flex: 1; min-width: 0 }
h1 { font-size: 3.6vh; margin: 0 0 1vh; color: #ffd75e; overflow-wrap: anywhere }
p { font-size: 2.8vh; margin: 0 0 1vh }
.columns { display: flex; gap: 1.2em; align-items: start }
table { flex: 1; border-collapse: collapse; font-variant-numeric: tabular-nums; line-height: 1.2 }
th, td { padding: .12em .35em; text-align: left; border-bottom: 1px solid #2c5a4a }
th { font-size: .75em; color: #a9c7b9 } td { white-space: nowrap } .figure { text-align: right }
td:not([class]) { max-width: 12em; overflow: hidden; text-overflow: ellipsis }
.columns table:only-child td:not([class]) { max-width: 24em; white-space: normal }
svg { display: block; height: 80vh; width: auto; max-width: 100% }
"""


def screen(event: ClassicTournament | Evening, *, lang: Lang = "fr") -> str:
    """Return a page for a projector. Write it to the same file after each entry.

    It shows a classic tournament's pairings and standings. For a Duplicate evening it shows the
    board, the draw and the ranking, and tells nothing of a move until its top is placed.
    """
    if isinstance(event, Evening):
        title, sections = "Duplicate", [_board(event, lang), _section(_ranking(event, lang))]
    else:
        title = check_type("event", event, ClassicTournament).title or "Scrabble"
        listings = [printouts.pairings(event, event.round, lang)] if event.round else []
        standings = printouts.standings(event, None, lang)
        sections = [_section(x) for x in (*listings, _only(standings, 0, 1, 2, 5))]
    head = [SCREEN_MARK, f'<meta http-equiv="refresh" content="{_SECONDS}">']
    return document(title, _STYLE, [*head, *sections], lang)


def _ranking(evening: Evening, lang: Lang) -> Listing:
    footer = translated(
        lang, "The tops so far: {total:points}.", total=evening.tournament.top_total
    )
    return _only(ranking(evening.tournament, lang), 0, 1, 2, 3)._replace(footer=footer)


def _only(listing: Listing, *columns: int) -> Listing:
    """Keep the few columns that a room needs, so that they can be large."""
    return listing._replace(
        headings=[listing.headings[at] for at in columns],
        sides="".join(listing.sides[at] for at in columns),
        rows=[[row[at] for at in columns] for row in listing.rows],
    )


def _board(evening: Evening, lang: Lang) -> str:
    game = evening.game()
    place = {"game": len(evening.games), "move": evening.move()}
    title = translated(lang, "Game {game}, move {move}", **place)
    lines = [translated(lang, "Draw: {draw}", draw=game.draw)] if game.draw else []
    for last in game.history[-1:]:
        top = {"move": len(game.history), "play": last.top, "points": last.score}
        lines.append(translated(lang, "Top of move {move}: {play}, {points:points}", **top))
    news = "".join(f"<p>{escaped(line)}</p>" for line in lines)
    picture = draw_svg(scene_of(game)._replace(caption=()), Notation.FRENCH, lang)
    return f"<section><h1>{escaped(title)}</h1>{news}{picture}</section>"


def _section(listing: Listing) -> str:
    count = max(1, len(listing.rows))
    columns = max(1, round((count / _ROWS) ** 0.5 - 0.1))
    height = -(-count // columns)
    tables = (
        listing._replace(rows=listing.rows[at : at + height]).html_table()
        for at in range(0, count, height)
    )
    size = f"min({56 / max(height, _ROWS):.2f}vh, {min(1.45, 2.1 / columns):.2f}vw)"
    body = f'<div class="columns" style="font-size: {size}">{"".join(tables)}</div>'
    footer = f"<p>{escaped(listing.footer)}</p>" if listing.footer else ""
    return f"<section><h1>{escaped(listing.title)}</h1>{footer}{body}</section>"
