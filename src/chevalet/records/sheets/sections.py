"""Finding the table of moves among a sheet's rows, and telling whether it is staggered."""

from itertools import pairwise
from typing import NamedTuple

from chevalet.core.codes import without
from chevalet.core.text import without_accents
from chevalet.records.sheets.rows import Row

_USUAL_DRAW = range(7, 10)


class Sections(NamedTuple):
    """A sheet's rows in three parts. In a staggered body, a row's word goes with the draw above."""

    head: list[Row]
    body: list[Row]
    foot: list[Row]
    is_staggered: bool


def find_sections(rows: list[Row]) -> Sections | None:
    """Return the table, or None if the rows are not a sheet's."""
    rows = _without_prose(rows)
    header = _header(rows)
    moves = _first_game(rows, header + 1)
    if not moves:
        rest = rows[header + 1 :]
        if header < 0 or any(row.kind == "other" for row in rest):
            return None
        end = next((at for at, row in enumerate(rest) if row.kind == "total"), len(rest))
        return Sections(rows[:header], rest[:end], rest[end:], is_staggered=False)
    start, end = moves[0], moves[-1] + 1
    while start > 0 and _is_damaged_move(rows, start - 1):
        start -= 1
    while end < len(rows) and _continues_table(rows, end):
        end += 1
    has_draw_above = start > 0 and rows[start - 1].kind == "draw"
    is_staggered = _is_staggered(rows[start - has_draw_above : end])
    start = header + 1 if header >= 0 else start - (has_draw_above and is_staggered)
    body = rows[start:end]
    if header < 0 and not _looks_like_a_game(body):
        return None
    return Sections(rows[: start if header < 0 else header], body, rows[end:], is_staggered)


def _without_prose(rows: list[Row]) -> list[Row]:
    """Mark the lower-case lines of a sheet in capitals as text, even if they look like moves."""
    moves = [row for row in rows if row.kind == "move"]
    if 2 * sum(map(_is_lower_case, moves)) > len(moves):
        return rows
    in_capitals = [row.line for row in moves if not _is_lower_case(row)] or [0]
    inside = range(in_capitals[0], in_capitals[-1])
    return [
        Row(row.line, row.text, "other")
        if _is_lower_case(row) and not (row.kind == "move" and (row.number or row.line in inside))
        else row
        for row in rows
    ]


def _is_lower_case(row: Row) -> bool:
    # Two lower-case letters could be the blanks.
    text = row.draw + row.word
    return sum(map(str.islower, text)) > max(2, sum(map(str.isupper, text)))


def _header(rows: list[Row]) -> int:
    """Return the index of the row of headings, or -1. A title may pass for one move above it."""
    moves = 0
    for at, row in enumerate(rows):
        moves += row.kind == "move"
        if row.kind == "header" and (not moves or (moves == 1 and at + 1 < len(rows))):
            return at + (at + 1 < len(rows) and rows[at + 1].kind == "header")
    return -1


def _first_game(rows: list[Row], start: int) -> list[int]:
    """Return the indices of the moves, up to a total after which another game opens."""
    moves: list[int] = []
    for at in range(start, len(rows)):
        if rows[at].kind == "move":
            moves.append(at)
        elif rows[at].kind == "total" and moves and _opens_a_game(rows[at + 1 :]):
            break
    if not start and len(moves) > 1 and _is_title(rows, *moves[:2]):
        return moves[1:]
    return moves


def _is_title(rows: list[Row], first: int, second: int) -> bool:
    """Whether the first "move" is a title, like `TOURS P1 2026`: the second opens the game."""
    is_opening = rows[second].reference[0] in "H8" and _undrawn(rows, second) == 0
    return is_opening and _undrawn(rows, first) > 2


def _opens_a_game(rows: list[Row]) -> bool:
    first = next((row for row in rows if row.kind != "total"), None)
    return first is not None and (first.kind != "move" or first.number == 1)


def _continues_table(rows: list[Row], at: int) -> bool:
    row, is_above_total = rows[at], at + 1 < len(rows) and rows[at + 1].kind == "total"
    if row.kind == "draw" or (row.kind == "damaged" and (row.reference or is_above_total)):
        return True
    return _is_damaged_move(rows, at)


def _is_damaged_move(rows: list[Row], at: int) -> bool:
    """Whether a damaged row is a move: its number is in sequence, or a draw spells its word."""
    row = rows[at]
    if row.kind != "damaged":
        return False
    numbers = [other.number for other in rows[max(0, at - 1) : at + 2] if other.number]
    is_in_sequence = row.number and any(abs(number - row.number) == 1 for number in numbers)
    return bool(is_in_sequence) or _undrawn(rows, at) <= 1


def _undrawn(rows: list[Row], at: int) -> int:
    """Return how many letters of a word come from neither its row's draw nor the one above."""
    return min(lacking(rows[at].word, row.draw) for row in rows[max(0, at - 1) : at + 1])


def _is_staggered(rows: list[Row]) -> bool:
    """Whether the words are better spelled from the draw above than from their own row's."""
    pairs = [(above, row) for above, row in pairwise([Row(0, "", "other"), *rows]) if row.word]
    from_above = sum(lacking(row.word, above.draw) for above, row in pairs)
    return from_above < sum(lacking(row.word, row.draw) for _, row in pairs)


def lacking(word: str, draw: str) -> int:
    letters = "".join(filter(str.isalpha, without_accents(word).upper()))
    return max(
        0, len(without(letters.encode(), without_accents(draw).upper().encode())) - draw.count("?")
    )


def _looks_like_a_game(body: list[Row]) -> bool:
    moves = [row for row in body if row.kind == "move"]
    has_a_draw = any(len(row.draw.lstrip("-")) in _USUAL_DRAW for row in body)
    return 2 * len(moves) >= len(body) and (has_a_draw or len(moves) >= 3)
