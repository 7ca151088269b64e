"""A review as one web page: the winning chances, each mistake on its board, and every turn."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from chevalet._base.translation import Phrase, figure, in_language, translated, with_names
from chevalet.bots.reviews import TurnReview
from chevalet.core import Action, Exchange, Lang, Notation, Pass, ScoredPlay, codes_of
from chevalet.core.board import overwrite
from chevalet.core.draw import scene_of
from chevalet.core.draw.svg import draw_svg
from chevalet.records.listing import document, escaped

GRADES = {
    "best": Phrase("best"),
    "good": Phrase("good"),
    "inaccuracy": Phrase("inaccuracy"),
    "mistake": Phrase("mistake"),
    "blunder": Phrase("blunder"),
}
_SHOWN = ("inaccuracy", "mistake", "blunder")
#: The chart's drawing area, and the room to its left and above it.
_WIDTH, _HEIGHT, _LEFT, _TOP = 640, 180, 48, 12
_LINE_COLOURS = ("#17493a", "#2f7fc4", "#8c1d47", "#8a6d1d")
_STYLE = """
body { font: 15px/1.4 system-ui, sans-serif; color: #222; max-width: 60em; margin: 1em auto;
  padding: 0 1em; overflow-wrap: anywhere }
h1 { font-size: 1.5em } h2 { font-size: 1.2em; margin-top: 1.6em } h3 { font-size: 1em }
svg { display: block; width: 100%; height: auto }
article { break-inside: avoid; margin-bottom: 2em }
.boards { display: flex; flex-wrap: wrap; gap: 1em }
figure { flex: 1 1 20em; margin: 0 } figcaption { margin-bottom: .3em }
.table { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .15em .5em; text-align: left; border-bottom: 1px solid #ddd; white-space: nowrap }
td.name { white-space: normal; min-width: 6em }
a { color: inherit }
.inaccuracy { color: #8a6d00; fill: #d9b200 } .mistake { color: #b85400; fill: #e87400 }
.blunder { color: #c0281e; fill: #c0281e }
"""


def review_page(
    turns: Sequence[TurnReview], notes: Sequence[str], lang: Lang, notation: Notation
) -> str:
    """Return one HTML document that needs no other file. `notes` say what the review rests on."""
    page = _Page(turns, lang, notation)
    told = (f"<p>{escaped(note)}</p>" for note in notes)
    body = [*page.summary(), *told, *page.chart(), *page.mistakes(), *page.table()]
    return document(page.title, _STYLE, body, lang)


class _Page:
    def __init__(self, turns: Sequence[TurnReview], lang: Lang, notation: Notation) -> None:
        self._turns, self._lang, self._notation = turns, lang, notation
        self._names = dict(sorted({x.seat: with_names(x.player, lang) for x in turns}.items()))
        self.title = translated(lang, "Review: {players}", players=" – ".join(self._names.values()))

    def summary(self) -> Iterator[str]:
        yield f"<h1>{escaped(self.title)}</h1>"
        rows = []
        for seat, name in self._names.items():
            own = [x for x in self._turns if x.seat == seat and x.is_judged]
            average = self._figure(fmean(x.loss for x in own), ".1f") if own else "?"
            counts = (sum(x.grade == grade for x in own) for grade in GRADES)
            rows.append(_name_cell(name) + _cells(average, *counts))
        headings = [*self._phrase("Player|Average loss").split("|"), *map(self._grade, GRADES)]
        yield from _table(headings, rows)

    def chart(self) -> Iterator[str]:
        """Draw a line for each player. They need not add up, as each knows only one rack."""
        seats = list(self._names)
        yield f"<h2>{self._phrase('Winning chances')}</h2>"
        for seat, colour in zip(seats, _LINE_COLOURS, strict=False):
            yield f'<b style="color: {colour}">— {escaped(self._names[seat])}</b>'
        yield f'<svg viewBox="0 0 {_LEFT + _WIDTH + _TOP} {_HEIGHT + 3 * _TOP}" font-size="11">'
        for chance in (0, 0.5, 1):
            y, label = _TOP + _HEIGHT * (1 - chance), self._figure(chance, ".0%")
            yield f'<path d="M{_LEFT} {y}h{_WIDTH}" stroke="#ccc"/>'
            yield f'<text x="{_LEFT - 8}" y="{y + 4}" text-anchor="end">{label}</text>'
        for turn in self._turns[:: 1 + len(self._turns) // 32]:
            place = f'x="{self._x(turn):.0f}" y="{_HEIGHT + 2.5 * _TOP}"'
            yield f'<text {place} text-anchor="middle">{turn.turn}</text>'
        for seat, colour in zip(seats, _LINE_COLOURS, strict=False):
            yield from self._line(seat, colour)
        yield "</svg>"
        note = self._phrase("After each turn, as estimated from what its player could see.")
        yield f"<p>{note}</p>"

    def mistakes(self) -> Iterator[str]:
        yield f"<h2>{self._phrase('Mistakes')}</h2>"
        if not (shown := [turn for turn in self._turns if turn.grade in _SHOWN]):
            yield f"<p>{self._phrase('None was found.')}</p>"
        for turn in shown:
            name, grade = self._names[turn.seat], self._grade(turn.grade)
            title = self._phrase("Turn {turn}, {player}", turn=turn.turn, player=name)
            yield f'<article id="turn-{turn.turn}">'
            yield f'<h3>{title} – <span class="{turn.grade}">{grade}</span></h3>'
            losses = {"loss": turn.loss, "chance": turn.chance_lost}
            cost = self._phrase("Points lost: {loss:.1f}. Chance lost: {chance:.1%}.", **losses)
            yield f'<p>{cost}</p>\n<div class="boards">'
            played, better = self._made(turn), self._move(turn.best)
            yield self._board(turn, turn.move, self._phrase("Played: {move}", move=played))
            yield self._board(turn, turn.best, self._phrase("Better: {move}", move=better))
            yield "</div>\n</article>"

    def table(self) -> Iterator[str]:
        yield f"<h2>{self._phrase('Every turn')}</h2>"
        rows = []
        for turn in self._turns:
            loss = self._figure(turn.loss, ".1f") if turn.is_judged else "?"
            grade = self._grade(turn.grade)
            if turn.grade in _SHOWN:
                grade = f'<a class="{turn.grade}" href="#turn-{turn.turn}">{grade}</a>'
            cells = _cells(turn.rack, self._made(turn), self._move(turn.best), loss)
            start = _cells(turn.turn) + _name_cell(self._names[turn.seat])
            rows.append(f"{start}{cells}<td>{grade}</td>")
        yield from _table(self._phrase("Turn|Player|Rack|Move|Best|Loss|Grade").split("|"), rows)

    def _line(self, seat: int, colour: str) -> Iterator[str]:
        points = {}
        for turn in self._turns:
            if turn.win_chance is not None and turn.seat == seat:
                points[turn] = round(self._x(turn)), round(_TOP + _HEIGHT * (1 - turn.win_chance))
        line = " ".join(f"{x},{y}" for x, y in points.values())
        yield f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>'
        for turn, (x, y) in points.items():
            if turn.grade in _SHOWN:
                tip = f"<title>{turn.turn} – {self._grade(turn.grade)}</title>"
                dot = f'<circle class="{turn.grade}" cx="{x}" cy="{y}" r="5">{tip}</circle>'
                yield f'<a href="#turn-{turn.turn}">{dot}</a>'

    def _x(self, turn: TurnReview) -> float:
        return _LEFT + _WIDTH * (turn.turn - 0.5) / len(self._turns)

    def _board(self, turn: TurnReview, move: Action | ScoredPlay | None, caption: str) -> str:
        assert turn.board is not None
        scene = scene_of(turn.board)._replace(rack=turn.rack)
        if isinstance(move, ScoredPlay):
            board = overwrite(turn.board, move.move.squares, codes_of(move.move))
            scene = scene._replace(board=board, last=move.move.squares)
        picture = draw_svg(scene, self._notation, self._lang)
        return f"<figure><figcaption>{caption}</figcaption>\n{picture}</figure>"

    def _made(self, turn: TurnReview) -> str:
        text = self._move(turn.move)
        return text.replace(" (", "* (") if turn.is_phony else text

    def _move(self, move: Action | ScoredPlay | None) -> str:
        if isinstance(move, ScoredPlay):
            return f"{move.text(notation=self._notation)} ({move.score})"
        if isinstance(move, Exchange):
            return move.text(notation=self._notation)
        if isinstance(move, Pass):
            return translated(self._lang, "pass")
        return "?" if move is None else translated(self._lang, "swap")

    def _grade(self, grade: str | None) -> str:
        return in_language(GRADES[grade], self._lang) if grade else self._phrase("not judged")

    def _figure(self, value: float, spec: str) -> str:
        return figure(value, spec, self._lang)

    def _phrase(self, message: str, /, **fields: object) -> str:
        return escaped(translated(self._lang, message, **fields))


def _cells(*values: object) -> str:
    return "".join(f"<td>{escaped(value)}</td>" for value in values)


def _name_cell(name: str) -> str:
    return f'<td class="name">{escaped(name)}</td>'


def _table(headings: Sequence[str], rows: Sequence[str]) -> Iterator[str]:
    yield '<div class="table"><table>\n<tr>' + "".join(f"<th>{x}</th>" for x in headings) + "</tr>"
    yield from (f"<tr>{row}</tr>" for row in rows)
    yield "</table></div>"
