"""A table of moves or results as aligned text, as CSV, or as a web page with its board."""

import csv
from collections.abc import Sequence
from html import escape
from io import StringIO
from typing import NamedTuple

from chevalet._base.text import aligned, printable
from chevalet.core import Board, Lang, Notation
from chevalet.core.draw import scene_of
from chevalet.core.draw.svg import draw_svg

#: What tells a room's screen, which may be written over, from any other page.
SCREEN_MARK = '<meta name="generator" content="chevalet screen">'

_FORMULA_SIGNS = ("=", "+", "-", "@", "'")
_CLASSES = {"<": "", ">": ' class="figure"', "=": ' class="short"'}
_STYLE = """
@page { size: A4; margin: 12mm }
body { font: 10pt/1.3 system-ui, sans-serif; color: #222; max-width: 186mm; margin: 1em auto }
h1 { font-size: 15pt; margin: 0 0 .3em; overflow-wrap: anywhere }
p { margin: 0 0 1em; overflow-wrap: anywhere }
svg { display: block; width: 100mm; max-width: 100%; height: auto; margin: 0 auto 1em }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .1em .35em; text-align: left; border-bottom: 1px solid #ddd }
td:not([class]) { overflow-wrap: anywhere; min-width: 8em }
th { border-bottom-color: #222 }
article, tr { break-inside: avoid }
.figure { text-align: right; white-space: nowrap }
.short { white-space: nowrap }
th.figure { white-space: normal }
h1, p { break-after: avoid }
article + article, section + section { margin-top: 1.2em }
section + section { break-before: page }
@media print { body, section + section { margin: 0; font-size: 9pt } }
"""


class Listing(NamedTuple):
    """A table. `sides` aligns each column: `<` left, `>` right, or `=` left and never wrapped."""

    title: str
    headings: Sequence[str]
    sides: str
    rows: Sequence[Sequence[str | int]]
    board: Board | None = None
    footer: str = ""

    def as_text(self) -> str:
        cells = [[printable(str(x)) for x in row] for row in self._table()]
        table = aligned(cells, self.sides.replace("=", "<"))
        blocks = [printable(self.title), "\n".join(table), printable(self.footer)]
        return "\n\n".join(filter(None, blocks)) + "\n"

    def as_csv(self) -> str:
        """Return CSV for a French spreadsheet: semicolons, CRLF and a byte-order mark."""
        out = StringIO()
        titles = [[self.title] + [""] * (len(self.headings) - 1)] if self.title else []
        rows = [*titles, *self._table()]
        csv.writer(out, delimiter=";").writerows(map(as_cell, row) for row in rows)
        return "\ufeff" + out.getvalue()

    def _html_section(self, lang: Lang, notation: Notation) -> list[str]:
        return [
            f"<article>\n<h1>{escaped(self.title)}</h1>",
            f"<p>{escaped(self.footer)}</p>" if self.footer else "",
            draw_svg(scene_of(self.board), notation, lang).strip() if self.board else "",
            f"{self.html_table()}\n</article>",
        ]

    def html_table(self) -> str:
        head = f"<table>\n<thead>{self._html_row('th', self.headings)}</thead>\n<tbody>"
        return "\n".join(
            [head, *(self._html_row("td", x) for x in self.rows), "</tbody>\n</table>"]
        )

    def _table(self) -> list[Sequence[str | int]]:
        return [self.headings, *self.rows]

    def _html_row(self, tag: str, row: Sequence[str | int]) -> str:
        classes = map(_CLASSES.get, self.sides)
        cells = (
            f"<{tag}{kind}>{escaped(x)}</{tag}>" for x, kind in zip(row, classes, strict=False)
        )
        return f"<tr>{''.join(cells)}</tr>"


def as_html(pages: Sequence[Sequence[Listing]], lang: Lang, notation: Notation) -> str:
    """Return one document that needs no other file. Each group of tables starts a page of A4."""
    lines = []
    for listings in pages:
        tables = (line for listing in listings for line in listing._html_section(lang, notation))
        lines += ["<section>", *tables, "</section>"]
    return document(pages[0][0].title, _STYLE, lines, lang)


def document(title: str, style: str, body: Sequence[str], lang: Lang) -> str:
    head = [
        f'<!doctype html>\n<html lang="{lang}">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escaped(title)}</title>\n<style>{style}</style>",
    ]
    return "\n".join(filter(None, [*head, *body, "</html>\n"]))


def as_cell(value: object) -> object:
    """Put an apostrophe before text such as `-ABC`, which a spreadsheet would run as a formula."""
    if not isinstance(value, str):
        return value
    return "'" * value.lstrip().startswith(_FORMULA_SIGNS) + printable(value)


def escaped(value: object) -> str:
    return escape(printable(str(value)))
