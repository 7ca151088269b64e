"""A board as SVG."""

from collections.abc import Iterator
from html import escape

from chevalet._base.squares import Notation, Square, col_label, row_label
from chevalet._base.translation import Lang, with_names
from chevalet.core.alphabet import BLANK, codes_of
from chevalet.core.draw import Scene, premium_label
from chevalet.core.rack import Rack
from chevalet.core.tiles import Tile, tile_of

_SIDE, _MARGIN, _RACK_HEIGHT, _CAPTION_HEIGHT = 36, 26, 48, 28
_FELT, _CHALK, _INK, _BLANK_INK = "#17493a", "#e9f2ec", "#26211a", "#c0281e"
_TILE, _LAST_TILE, _TILE_EDGE = "#f8edd2", "#ffd75e", "#b39b68"
_PAPER, _PRINT = "#ffffff", "#8a9bb0"

# Each layout symbol's colour and its ink.
_SQUARES = {
    ".": ("#2c7a5f", _CHALK),
    "d": ("#a9d8f0", "#1c4a66"),
    "t": ("#2f7fc4", "#ffffff"),
    "q": ("#23408e", "#ffffff"),
    "D": ("#f5b5b0", "#7a2620"),
    "T": ("#d6402f", "#ffffff"),
    "Q": ("#8c1d47", "#ffffff"),
}
_STAR = "0,-12 3,-4 11.5,-4 4.6,1.6 7,10 0,5 -7,10 -4.6,1.6 -11.5,-4 -3,-4"


def draw_svg(scene: Scene, notation: Notation = Notation.FRENCH, lang: Lang = "fr") -> str:
    rows, cols = scene.rows, scene.cols
    width = 2 * _MARGIN + _SIDE * max(len(cols), len(scene.rack or ()))
    left, bottom = (width - _SIDE * len(cols)) // 2, _MARGIN + _SIDE * len(rows)
    shapes = [*_labels(scene, left, notation), *_squares(scene, left, lang)]
    if scene.rack:
        shapes += _rack(scene, scene.rack, width, bottom + _RACK_HEIGHT - _SIDE)
        bottom += _RACK_HEIGHT
    for line in scene.caption:
        size = min(14, 1.6 * width / len(line))
        shapes.append(_text(with_names(line, lang), width / 2, bottom + 22, size, _CHALK))
        bottom += _CAPTION_HEIGHT
    height = bottom + _MARGIN // 2
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">'
        f'<rect width="{width}" height="{height}" rx="8" fill="{_FELT}"/>'
    )
    return "\n".join([head, *shapes, "</svg>\n"])


def _labels(scene: Scene, left: int, notation: Notation) -> Iterator[str]:
    rows, cols = scene.rows, scene.cols
    for at, col in enumerate(cols):
        yield _text(col_label(col, notation), left + (at + 0.5) * _SIDE, _MARGIN - 8, 12, _CHALK)
    for at, row in enumerate(rows):
        y = _MARGIN + (at + 0.5) * _SIDE + 4
        yield _text(row_label(row, notation), left - _MARGIN / 2, y, 12, _CHALK)


def _squares(scene: Scene, left: int, lang: Lang) -> Iterator[str]:
    rows, cols, layout = scene.rows, scene.cols, scene.board.layout
    for row in rows:
        for col in cols:
            square = Square(row, col)
            x, y = left + (col - cols.start) * _SIDE, _MARGIN + (row - rows.start) * _SIDE
            if tile := scene.board[square]:
                yield _tile(tile, x, y, _LAST_TILE if square in scene.last else _TILE)
                continue
            if scene.printed and (tile := scene.printed[square]):
                yield _box(x, y, _PAPER) + _letter(tile, x + 2, y + 1, _PRINT)
                continue
            colour, ink = _SQUARES[symbol := layout.rows[row][col]]
            yield _box(x, y, colour)
            if square == scene.star:
                centre = f"translate({x + _SIDE // 2} {y + _SIDE // 2})"
                yield f'<polygon points="{_STAR}" transform="{centre}" fill="{ink}"/>'
            elif label := premium_label(symbol, lang):
                yield _text(label, x + _SIDE / 2, y + _SIDE / 2 + 4, 11, ink)


def _rack(scene: Scene, rack: Rack, width: int, y: int) -> Iterator[str]:
    left = (width - _SIDE * len(rack)) // 2
    for at, code in enumerate(sorted(code or BLANK for code in codes_of(rack))):
        yield _tile(tile_of(code, scene.rack_tiles), left + at * _SIDE, y, _TILE)


def _tile(tile: Tile, x: int, y: int, colour: str) -> str:
    letter = _letter(tile, x, y, _BLANK_INK if tile.is_blank else _INK)
    value = _text(str(tile.points), x + _SIDE - 8, y + _SIDE - 4, 8, _INK) if tile.points else ""
    return _box(x, y, colour, _BLANK_INK if tile.is_blank else _TILE_EDGE) + letter + value


def _letter(tile: Tile, x: int, y: int, ink: str) -> str:
    size = 21 if len(tile.letter) == 1 else 30 // len(tile.letter) + 2
    return _text(tile.letter, x + _SIDE / 2 - 2, y + _SIDE / 2 + 6, size, ink, bold=True)


def _box(x: int, y: int, colour: str, edge: str = "none") -> str:
    side = _SIDE - 2
    place = f'x="{x + 1}" y="{y + 1}" width="{side}" height="{side}"'
    return f'<rect {place} rx="3" fill="{colour}" stroke="{edge}"/>'


def _text(text: str, x: float, y: float, size: float, ink: str, *, bold: bool = False) -> str:
    style = f'font-size="{size:.3g}" fill="{ink}"' + ' font-weight="bold"' * bold
    return f'<text x="{x:g}" y="{y:g}" {style}>{escape(text)}</text>'
