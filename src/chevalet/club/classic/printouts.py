"""A classic tournament on paper: pairings, standings and result slips."""

from collections.abc import Iterator
from typing import Literal

from chevalet._base.checks import check_choice, check_type
from chevalet._base.translation import figure, translated
from chevalet.club.classic.rounds import Pairing
from chevalet.club.classic.tournament import ClassicTournament
from chevalet.core import Lang, Notation
from chevalet.records.listing import Listing, as_html, document, escaped

_SLIP_STYLE = """
@page { size: A4; margin: 10mm }
body { font: 11pt/1.3 system-ui, sans-serif; max-width: 190mm; margin: 0 auto }
article { break-inside: avoid; padding: 4mm 0 6mm; border-bottom: 1px dashed #888 }
h1 { font-size: 12pt; margin: 0 0 2mm; overflow-wrap: anywhere }
table { border-collapse: collapse; width: 100%; table-layout: fixed }
th, td { border: 1px solid #222; padding: 1mm 2mm; text-align: left; overflow-wrap: anywhere }
th:first-child { width: 40% } th:last-child { width: 28% } td { height: 9mm }
"""


def printout(
    event: ClassicTournament,
    what: Literal["pairings", "standings", "slips"],
    *,
    round: int | None = None,
    format: Literal["html", "csv", "text"] = "html",
    lang: Lang = "fr",
) -> str:
    """Return a round's pairings or result slips, or the standings after it.

    The round is by default the last one paired. Slips come as HTML only.
    """
    check_type("event", event, ClassicTournament)
    check_choice("what", what, ("pairings", "standings", "slips"))
    check_choice("format", format, ("html",) if what == "slips" else ("html", "csv", "text"))
    number = event.round if round is None else round
    if what == "slips":
        slips = [line for x in event.pairings(number) for line in _slip(event, number, x, lang)]
        return document(translated(lang, "Round {number}", number=number), _SLIP_STYLE, slips, lang)
    listing = pairings(event, number, lang) if what == "pairings" else standings(event, round, lang)
    if format == "html":
        return as_html([[listing]], lang, Notation.FRENCH)
    return listing.as_csv() if format == "csv" else listing.as_text()


def pairings(event: ClassicTournament, number: int, lang: Lang) -> Listing:
    rows: list[list[str | int]] = [
        [x.table or "", x.first, x.second or translated(lang, "(bye)"), result_text(x, lang)]
        for x in event.pairings(number)
    ]
    title = _titled(event, translated(lang, "Round {number}", number=number))
    return Listing(title, translated(lang, "Table|Starts|Replies|Result").split("|"), "><<=", rows)


def standings(event: ClassicTournament, number: int | None, lang: Lang) -> Listing:
    gone = {entrant.name for entrant in event.entrants if entrant.has_withdrawn}
    rows: list[list[str | int]] = []
    for x in event.standings(number):
        name = translated(lang, "{name} (withdrawn)", name=x.name) if x.name in gone else x.name
        figures = (figure(value, "g", lang) for value in (x.points, x.wins, x.losses))
        rows.append([x.rank, name, *figures, x.spread])
    last = event.round if number is None else number
    awaited = sum(not x.is_settled for at in range(1, last + 1) for x in event.pairings(at))
    title = translated(lang, "Standings at round {number}", number=last)
    title = translated(lang, "Final standings") if last == event.rounds and not awaited else title
    footer = translated(lang, "Results still awaited: {count}.", count=awaited) if awaited else ""
    headings = translated(lang, "Rank|Player|Points|Won|Lost|Spread").split("|")
    return Listing(_titled(event, title), headings, "><>>>>", rows, footer=footer)


def result_text(pairing: Pairing, lang: Lang) -> str:
    if pairing.forfeits:
        return translated(lang, "forfeit: {names}", names=", ".join(pairing.forfeits))
    if pairing.scores is None:
        return ""
    scores = f"{pairing.scores[0]} – {pairing.scores[1]}"
    if pairing.loser is None:
        return scores
    return translated(lang, "{scores}, ruled lost by {name}", scores=scores, name=pairing.loser)


def _titled(event: ClassicTournament, title: str) -> str:
    return " – ".join(filter(None, (event.title, event.division, title)))


def _slip(event: ClassicTournament, number: int, game: Pairing, lang: Lang) -> Iterator[str]:
    if game.second is None:
        return
    place = translated(lang, "Round {number}, table {table}", number=number, table=game.table)
    yield f"<article><h1>{escaped(_titled(event, place))}</h1><table>"
    headings = translated(lang, "Player|Score|Spread|Signature").split("|")
    yield "<tr>" + "".join(f"<th>{escaped(heading)}</th>" for heading in headings) + "</tr>"
    for name in (translated(lang, "{name} (starts)", name=game.first), game.second):
        yield f"<tr><td>{escaped(name)}</td><td></td><td></td><td></td></tr>"
    yield "</table></article>"
