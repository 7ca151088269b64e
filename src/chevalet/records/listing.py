"""A game's table of moves as aligned text, as CSV, or as a web page with its board."""

import csv
from collections.abc import Sequence
from html import escape
from io import StringIO
from typing import NamedTuple

from chevalet.core import Board, Lang, Notation
from chevalet.core.svg import draw_svg
from chevalet.core.tables import aligned
from chevalet.core.text import printable

_FORMULA_SIGNS = ("=", "+", "-", "@", "'")
_STYLE = """
@page { size: A4; margin: 12mm }
body { font: 10pt/1.3 system-ui, sans-serif; color: #222; max-width: 186mm; margin: 1em auto }
h1 { font-size: 15pt; margin: 0 0 .3em; overflow-wrap: anywhere }
p { margin: 0 0 1em; overflow-wrap: anywhere }
svg { display: block; width: 100mm; max-width: 100%; height: auto; margin: 0 auto 1em }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .1em .5em; text-align: left; border-bottom: 1px solid #ddd }
td { overflow-wrap: anywhere }
th { border-bottom-color: #222 }
tr { break-inside: avoid }
.figure { text-align: right; white-space: nowrap }
@media print { body { margin: 0; font-size: 9pt } }
"""


class Listing(NamedTuple):
    """A table of moves. `sides` has a `<` or a `>` for how each column is aligned."""

    title: str
    headings: Sequence[str]
    sides: str
    rows: Sequence[Sequence[str | int]]
    board: Board | None = None
    footer: str = ""

    def as_text(self) -> str:
        table = aligned([[printable(str(x)) for x in row] for row in self._table()], self.sides)
        blocks = [printable(self.title), "\n".join(table), printable(self.footer)]
        return "\n\n".join(filter(None, blocks)) + "\n"

    def as_csv(self) -> str:
        """Return CSV for a French spreadsheet: semicolons, CRLF and a byte-order mark."""
        out = StringIO()
        titles = [[self.title] + [""] * (len(self.headings) - 1)] if self.title else []
        rows = [*titles, *self._table()]
        csv.writer(out, delimiter=";").writerows(map(as_cell, row) for row in rows)
        return "\ufeff" + out.getvalue()

    def as_html(self, lang: Lang, notation: Notation) -> str:
        """Return one page that needs no other file, and prints on A4."""
        title = _html(self.title)
        lines = [
            f'<!doctype html>\n<html lang="{lang}">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title>\n<style>{_STYLE}</style>\n<h1>{title}</h1>",
            f"<p>{_html(self.footer)}</p>" if self.footer else "",
            draw_svg(self.board._scene(), notation, lang).strip() if self.board else "",
            f"<table>\n<thead>{self._html_row('th', self.headings)}</thead>\n<tbody>",
            *(self._html_row("td", row) for row in self.rows),
            "</tbody>\n</table>\n</html>\n",
        ]
        return "\n".join(filter(None, lines))

    def _table(self) -> list[Sequence[str | int]]:
        return [self.headings, *self.rows]

    def _html_row(self, tag: str, row: Sequence[str | int]) -> str:
        classes = (' class="figure"' if side == ">" else "" for side in self.sides)
        cells = (f"<{tag}{kind}>{_html(x)}</{tag}>" for x, kind in zip(row, classes, strict=False))
        return f"<tr>{''.join(cells)}</tr>"


def as_cell(value: object) -> object:
    """Put an apostrophe before text such as `-ABC`, which a spreadsheet would run as a formula."""
    if not isinstance(value, str):
        return value
    return "'" * value.lstrip().startswith(_FORMULA_SIGNS) + printable(value)


def _html(value: object) -> str:
    return escape(printable(str(value)))
