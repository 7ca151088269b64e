"""The tables of a web page as a browser shows them, with a tab character between cells."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from chevalet._base import faults
from chevalet._base.text import split_lines
from chevalet._base.workbook import MOST_COLUMNS

if TYPE_CHECKING:
    from lxml.html import HtmlElement

_TAG = re.compile(r"<(?:table|pre)[\s>]", re.IGNORECASE)
_AROUND = re.compile(r"\A\s*<|</(?:table|pre)>", re.IGNORECASE)
#: A browser reads on after these, and lxml does not.
_END = re.compile(r"</(?:html|body)\s*>", re.IGNORECASE)
_UNSEEN = "//script|//style|//svg|//template|//body//*[@hidden]"
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_DEEPEST = 2048


def is_page(text: str) -> bool:
    return bool(_TAG.search(text) and _AROUND.search(text))


def tables(text: str, most_rows: int) -> Iterator[tuple[str, list[str], str]]:
    """Yield the title of each table or block of text, its lines, and any delimiter."""
    from lxml import etree, html  # Slow to import, and most files are no page.

    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    root = etree.fromstring(f"{_END.sub('', text)}<br>".encode(errors="ignore"), parser)
    if any("depth" in error.message for error in parser.error_log):
        raise faults.NESTED_TOO_DEEP(most=_DEEPEST)
    for unseen in [] if root is None else root.xpath(_UNSEEN):
        unseen.clear(keep_tail=True)
    title, rows = "", 0
    for element in () if root is None else root.iter("title", "table", "pre", *_HEADINGS):
        if element.tag not in ("table", "pre"):
            title = " ".join(_text(element).split()) or title
            continue
        caption, is_text = element.find("caption"), element.tag == "pre"
        name = title if caption is None else " ".join(_text(caption).split())
        lines = split_lines(_text(element)) if is_text else list(_rows(element))
        if (rows := rows + len(lines) + 1) > most_rows:
            raise faults.PAGE_TOO_LONG(most=most_rows)
        yield name, [name, *lines], "" if is_text else "\t"


def _rows(table: "HtmlElement") -> Iterator[str]:
    # For each column, its last cell's text and the row that this reaches down to.
    above: dict[int, tuple[str, int]] = {}
    rows = (row for row in table.iter("tr") if next(row.iterancestors("table")) is table)
    for number, row in enumerate(rows):
        cells = {at: text for at, (text, last) in above.items() if last >= number}
        free = (at for at in range(MOST_COLUMNS) if at not in cells)
        for cell in (x for x in row.iter("td", "th") if next(x.iterancestors("tr")) is row):
            # A table inside a cell is read on its own.
            text = "" if next(cell.iter("table"), None) is not None else _text(cell)
            for at in islice(free, _span(cell, "colspan")):
                cells[at], text = " ".join(text.split()), ""
                above[at] = cells[at], number + _span(cell, "rowspan") - 1
        yield "\t".join(cells.get(at, "") for at in range(MOST_COLUMNS)).rstrip()


def _span(cell: "HtmlElement", name: str) -> int:
    return int(x[0]) if (x := re.fullmatch(r"[1-9][0-9]{0,3}", cell.get(name, "").strip())) else 1


def _text(element: "HtmlElement") -> str:
    parts = element.xpath("descendant::node()[self::text() or self::br or self::p or self::div]")
    return "".join(part if isinstance(part, str) else "\n" for part in parts)
