"""Reading a board: CGP's one line, or a grid as `str` draws it or as people paste it."""

import re
from collections.abc import Sequence
from contextlib import suppress

from chevalet.core.alphabet import AS_LETTERS, BLANK, Alphabet
from chevalet.core.checks import check_length
from chevalet.core.decoding import decode
from chevalet.core.errors import ScrabbleError
from chevalet.core.faults import BAD_BOARD, BAD_ROW
from chevalet.core.layout import Layout
from chevalet.core.moves import read_tile
from chevalet.core.squares import Notation, col_label, letter_label
from chevalet.core.tables import DELIMITERS, Table, find_delimiter
from chevalet.core.text import split_lines
from chevalet.core.tiles import TileSet

_LONGEST_TEXT = 100_000
_EMPTY_RUN = re.compile(r"([0-9]{1,2})")
#: What may stand for an empty square: a dot, the sign of a premium, or the star.
_MARKS = ".·•_+#□★'\"^-=~*"
_FRAME = "-=_+|─│┌┐└┘"
_PACKED_SQUARE = re.compile(r"[0-9]+(?:\.(?= ))?|\[[^]]*\]|\S")


def read_cells(text: str, layout: Layout, tile_set: TileSet) -> bytes:
    """Return the code on each square of a board that is given as text."""
    check_length(text, _LONGEST_TEXT)
    # A line of tabs is a spreadsheet's empty row.
    lines = [line for line in split_lines(decode(text)) if line.strip(" ")]
    if len(lines) < 2 or text.count("/") == layout.height - 1 > 2:
        return _read_cgp_rows("".join(map(str.strip, lines)), layout, tile_set.alphabet)
    cells = _GridReader(layout, tile_set.alphabet, find_delimiter(lines)).read(lines)
    tiles = cells.replace(b"\0", b"")
    # There are not so many blanks, so the grid was typed in lower case.
    is_lower_case = len(tiles) > tile_set.counts[0] and min(tiles) > BLANK
    return cells.translate(AS_LETTERS) if is_lower_case else cells


def _read_cgp_rows(text: str, layout: Layout, alphabet: Alphabet) -> bytes:
    rows = text.split("/")
    if len(rows) != layout.height:
        raise BAD_BOARD(height=layout.height, width=layout.width)
    cells = b""
    for number, row in enumerate(rows, start=1):
        line = b"".join(
            bytes(int(part)) if at % 2 else alphabet._read_tiles(part)
            for at, part in enumerate(_EMPTY_RUN.split(row))
        )
        if len(line) != layout.width:
            raise BAD_ROW(row=number, text=row, found=len(line), width=layout.width)
        cells += line
    return cells


class _GridReader:
    """Reads a row from each line, and skips the title, labels, frame and scores around them."""

    def __init__(self, layout: Layout, alphabet: Alphabet, delimiter: str) -> None:
        self._layout, self._alphabet, self._delimiter = layout, alphabet, delimiter
        columns = range(layout.width)
        self._headings = {"".join(col_label(col, x) for col in columns) for x in Notation}

    def read(self, lines: list[str]) -> bytes:
        height = self._layout.height
        while len(lines) > height and not self._is_row(lines[0], 0):
            del lines[0]
        while len(lines) > height and not self._is_row(lines[-1], height - 1):
            del lines[-1]
        if len(lines) != height or self._is_heading(lines[0]):
            raise BAD_BOARD(height=height, width=self._layout.width)
        rows = [self._squares(line) for line in lines]
        # An A may be the first row's label or its first tile, so the other rows must agree.
        has_labels = _is_label(rows[0][:1], 0) and _is_label(rows[-1][:1], height - 1)
        has_labels &= any(len(squares) > self._layout.width for squares in rows)
        return b"".join(self._codes(lines[at], x, at, has_labels) for at, x in enumerate(rows))

    def _is_heading(self, line: str) -> bool:
        return re.sub(rf'[\s"│{DELIMITERS}]', "", line).upper() in self._headings

    def _is_row(self, line: str, row: int) -> bool:
        with suppress(ScrabbleError):
            is_frame = not line.strip().strip(_FRAME) and "\t" not in line
            if not (is_frame or self._is_heading(line)):
                squares = self._squares(line)
                return bool(self._codes(line, squares, row, len(squares) > self._layout.width))
        return False

    def _squares(self, line: str) -> list[str]:
        """Split a line into what is written on each square, with any labels."""
        if self._delimiter and 2 * line.count(self._delimiter) >= self._layout.width:
            cells = Table([line], self._delimiter).cells_at(0)[0]
            # A table drawn with bars has one at each end as well.
            is_framed = self._delimiter == "|" and line.strip()[0] == line.strip()[-1] == "|"
            return cells[1:-1] if is_framed else cells
        parts = re.sub("[|│:)]", " ", line).split()
        if len(parts) >= self._layout.width:
            return parts
        return _PACKED_SQUARE.findall(" ".join(parts)) if _is_packed(parts) else parts

    def _codes(self, line: str, squares: list[str], row: int, has_labels: bool) -> bytes:
        width = self._layout.width
        if has_labels and _is_label(squares[:1], row):
            has_two = len(squares) == width + 2 and _is_label(squares[-1:], row)
            squares = squares[1:-1] if has_two else squares[1:]
        if len(squares) != width:
            raise BAD_ROW(row=row + 1, text=line.strip(), found=len(squares), width=width)
        return bytes(read_tile(x, self._alphabet) if x.strip(_MARKS) else 0 for x in squares)


def _is_packed(parts: Sequence[str]) -> bool:
    """Whether squares are written with no space between them, as a title's words never are."""
    words = [part for part in parts if len(part) > 2]
    return len(words) < 2 or not any(map(str.isalpha, words))


def _is_label(squares: Sequence[str], row: int) -> bool:
    return any(
        x.upper().strip(".").lstrip("0") in (letter_label(row), str(row + 1)) for x in squares
    )
