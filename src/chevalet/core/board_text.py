"""Reading a board: CGP's one line, or a grid as `str` draws it or as people paste it."""

import re
from collections.abc import Sequence
from contextlib import suppress

from chevalet._base.checks import check_length
from chevalet._base.decoding import decode
from chevalet._base.errors import ScrabbleError
from chevalet._base.squares import Notation, col_label, letter_label
from chevalet._base.tables import DELIMITERS, Table, find_delimiter
from chevalet._base.text import split_lines
from chevalet.core.alphabet import AS_LETTERS, BLANK, Alphabet, read_tiles
from chevalet.core.faults import BAD_BOARD, BAD_ROW
from chevalet.core.layout import Layout
from chevalet.core.moves import read_tile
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
    cells = _read_grid(lines, layout, tile_set.alphabet)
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
        parts = enumerate(_EMPTY_RUN.split(row))
        line = b"".join(bytes(int(x)) if at % 2 else read_tiles(x, alphabet) for at, x in parts)
        if len(line) != layout.width:
            raise BAD_ROW(row=number, text=row, found=len(line), width=layout.width)
        cells += line
    return cells


def _read_grid(lines: list[str], layout: Layout, alphabet: Alphabet) -> bytes:
    """Read a row from each line, and skip the title, labels, frame and scores around them."""
    sign, height, width = find_delimiter(lines), layout.height, layout.width
    headings = {"".join(col_label(col, x) for col in range(width)) for x in Notation}

    def is_heading(line: str) -> bool:
        return re.sub(rf'[\s"│{DELIMITERS}]', "", line).upper() in headings

    def codes(line: str, row: int, has_labels: bool | None = None) -> bytes:
        squares = _squares(line, sign, width)
        has_labels = len(squares) > width if has_labels is None else has_labels
        if has_labels and _is_label(squares[:1], row):
            has_two = len(squares) == width + 2 and _is_label(squares[-1:], row)
            squares = squares[1:-1] if has_two else squares[1:]
        if len(squares) != width:
            raise BAD_ROW(row=row + 1, text=line.strip(), found=len(squares), width=width)
        return bytes(read_tile(x, alphabet) if x.strip(_MARKS) else 0 for x in squares)

    def is_row(line: str, row: int) -> bool:
        with suppress(ScrabbleError):
            is_frame = not line.strip().strip(_FRAME) and "\t" not in line
            return not (is_frame or is_heading(line)) and bool(codes(line, row))
        return False

    while len(lines) > height and not is_row(lines[0], 0):
        del lines[0]
    while len(lines) > height and not is_row(lines[-1], height - 1):
        del lines[-1]
    if len(lines) != height or is_heading(lines[0]):
        raise BAD_BOARD(height=height, width=width)
    # An A may be the first row's label or its first tile, so the other rows must agree.
    rows = [_squares(line, sign, width) for line in lines]
    has_labels = _is_label(rows[0][:1], 0) and _is_label(rows[-1][:1], height - 1)
    has_labels &= any(len(squares) > width for squares in rows)
    return b"".join(codes(line, at, has_labels) for at, line in enumerate(lines))


def _squares(line: str, sign: str, width: int) -> list[str]:
    """Split a line into what is written on each square, with any labels."""
    if sign and 2 * line.count(sign) >= width:
        # A table drawn with bars has one at each end as well.
        cells = Table([line], sign).cells_at(0)[0]
        return cells[1:-1] if sign == "|" == line.strip()[0] == line.strip()[-1] else cells
    parts = re.sub("[|│:)]", " ", line).split()
    # Squares may be written with no space between them, as a title's words never are.
    words = [part for part in parts if len(part) > 2]
    is_packed = len(parts) < width and (len(words) < 2 or not any(map(str.isalpha, words)))
    return _PACKED_SQUARE.findall(" ".join(parts)) if is_packed else parts


def _is_label(squares: Sequence[str], row: int) -> bool:
    return "".join(squares).upper().strip(".").lstrip("0") in (letter_label(row), str(row + 1))
