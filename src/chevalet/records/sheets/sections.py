"""Finding the table of moves among a sheet's rows, and telling whether it is staggered."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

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
    header = _header(rows := _without_prose(rows))
    if not (moves := _first_game(rows, header + 1)):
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
    has_a_draw = any(len(row.draw.lstrip("-")) in _USUAL_DRAW for row in body)
    if header < 0 and not (2 * len(moves) >= len(body) and (has_a_draw or len(moves) >= 3)):
        return None
    return Sections(rows[: start if header < 0 else header], body, rows[end:], is_staggered)


def _without_prose(rows: list[Row]) -> list[Row]:
    """Mark the lower-case lines of a sheet in capitals as text, even if they look like moves."""
    moves = [row for row in rows if row.kind == "move"]
    if 2 * sum(map(_is_lower_case, moves)) > len(moves):
        return rows
    in_capitals = [row.line for row in moves if not _is_lower_case(row)] or [0]
    inside = range(in_capitals[0], in_capitals[-1])
    kept = {row for row in moves if row.number or row.line in inside}
    return [Row(*x[:2], "other") if _is_lower_case(x) and x not in kept else x for x in rows]


def _is_lower_case(row: Row) -> bool:
    # Two lower-case letters could be the blanks.
    text = row.draw + row.word
    return sum(map(str.islower, text)) > max(2, sum(map(str.isupper, text)))


def _header(rows: list[Row]) -> int:
    """Return the index of the row of headings, or -1. A title may pass for one move above it."""
    at = next((at for at, row in enumerate(rows) if row.kind == "header"), -1)
    moves, below = sum(row.kind == "move" for row in rows[:at]), rows[at + 1 : at + 2]
    return -1 if at < 0 or moves > len(below) else at + sum(x.kind == "header" for x in below)


def _first_game(rows: list[Row], start: int) -> list[int]:
    """Return the indices of the moves, up to a total after which another game opens."""
    moves: list[int] = []
    for at in range(start, len(rows)):
        moves += [at] if rows[at].kind == "move" else []
        if rows[at].kind == "total" and moves:
            after = next((row for row in rows[at + 1 :] if row.kind != "total"), None)
            if after and (after.kind != "move" or after.number == 1):
                break
    # The first is a title, like `TOURS P1 2026`, if the second opens the game.
    opens = not start and len(moves) > 1 and rows[moves[1]].reference[0] in "H8"
    return moves[opens and _undrawn(rows, moves[1]) == 0 and _undrawn(rows, moves[0]) > 2 :]


def _continues_table(rows: list[Row], at: int) -> bool:
    row, is_above_total = rows[at], at + 1 < len(rows) and rows[at + 1].kind == "total"
    is_move = row.kind == "damaged" and bool(row.reference or is_above_total)
    return row.kind == "draw" or is_move or _is_damaged_move(rows, at)


def _is_damaged_move(rows: list[Row], at: int) -> bool:
    """Whether a damaged row is a move: its number is in sequence, or a draw spells its word."""
    row, numbers = rows[at], [x.number for x in rows[max(0, at - 1) : at + 2] if x.number]
    is_in_sequence = row.number and any(abs(number - row.number) == 1 for number in numbers)
    return row.kind == "damaged" and (bool(is_in_sequence) or _undrawn(rows, at) <= 1)


def _undrawn(rows: list[Row], at: int) -> int:
    """Return how many letters of a word come from neither its row's draw nor the one above."""
    return min(lacking(rows[at].word, row.draw) for row in rows[max(0, at - 1) : at + 1])


def _is_staggered(rows: list[Row]) -> bool:
    """Whether the words are better spelled from the draw above than from their own row's."""
    pairs = [(above, row) for above, row in pairwise([Row(0, "", "other"), *rows]) if row.word]
    from_above = sum(lacking(row.word, above.draw) for above, row in pairs)
    return from_above < sum(lacking(row.word, row.draw) for _, row in pairs)


def lacking(word: str, draw: str) -> int:
    letters, drawn = (
        Counter(filter(str.isalpha, without_accents(x).upper())) for x in (word, draw)
    )
    return max(0, (letters - drawn).total() - draw.count("?"))
