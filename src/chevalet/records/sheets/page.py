"""The tables of a web page, as lines of text."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from chevalet.core.text import split_lines
from chevalet.records.sheets import faults

if TYPE_CHECKING:
    from lxml.html import HtmlElement

MOST_ROWS = 10_000

_TAG = re.compile(r"<(?:table|pre)[\s>]", re.IGNORECASE)
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_WIDEST_CELL = 30


def is_page(text: str) -> bool:
    return _TAG.search(text) is not None


def tables(text: str) -> Iterator[tuple[str, list[str]]]:
    """Yield the title of each table or preformatted block, and its lines under that title."""
    from lxml import etree, html  # Slow to import, and most records are no page.

    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    try:
        root = html.document_fromstring(text.encode(errors="replace"), parser=parser)
    except etree.ParserError:
        return
    etree.strip_elements(root, "script", "style", "svg", with_tail=False)
    title, rows = "", 0
    for element in root.iter("title", "table", "pre", *_HEADINGS):
        if element.tag not in ("table", "pre"):
            title = _text(element) or title
            continue
        caption = element.find("caption")
        name = title if caption is None else _text(caption)
        lines = split_lines(element.text_content()) if element.tag == "pre" else _rows(element)
        if (rows := rows + len(lines) + 1) > MOST_ROWS:
            raise faults.PAGE_TOO_LONG(most=MOST_ROWS)
        yield name, [name, *lines]


def _rows(table: "HtmlElement") -> list[str]:
    rows = (row for row in table.iter("tr") if next(row.iterancestors("table")) is table)
    return ["\t".join(map(_cell, row.iterchildren("td", "th"))).rstrip() for row in rows]


def _cell(cell: "HtmlElement") -> str:
    """Return a cell's text, and a tab for each further column that it spans."""
    span = re.fullmatch(r"[0-9]{1,3}", cell.get("colspan", ""))
    # A table inside a cell is read on its own.
    text = "" if next(cell.iter("table"), None) is not None else _text(cell)
    return text + "\t" * (min(int(span[0]), _WIDEST_CELL) - 1 if span else 0)


def _text(element: "HtmlElement") -> str:
    parts = element.xpath(".//text() | .//br")
    return " ".join("".join(part if isinstance(part, str) else " " for part in parts).split())
