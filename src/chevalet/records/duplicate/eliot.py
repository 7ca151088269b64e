"""Eliot's XML saves: the sheet of a Duplicate game, with each player's slips."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from chevalet._base.faults import NESTED_TOO_DEEP
from chevalet._base.names import name_key
from chevalet._base.text import split_lines
from chevalet.core import ScrabbleError
from chevalet.duplicate import Slip, Warn
from chevalet.records.duplicate import faults
from chevalet.records.duplicate.move import Marked, Room, SheetMove
from chevalet.records.duplicate.reader import MOST_MOVES
from chevalet.records.duplicate.sheet import Sheet
from chevalet.turns.actions import Penalty

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_DEEPEST = 256
#: Words that tell the checker which formula to try first.
_VARIANTS = {"bingo": "joker", "explosive": "joker", "7among8": "7 sur 8"}


def is_save(text: str) -> bool:
    return text.lstrip().startswith("<") and "<EliotGame" in text


def read_save(text: str) -> Sheet:
    root = _parse(text)
    if (format := root.get("format", "")) not in ("1", "2"):
        raise faults.ELIOT_TOO_NEW(format=format)
    if _text(root.find("Game/Mode")) == "freegame":
        raise faults.ELIOT_FREE_GAME()
    turns = [turn for turn in root.iterfind("History/Turn") if turn.find("GameMove") is not None]
    for extra in (x for turn in turns for x in turn.findall("GameMove")[1:]):
        raise faults.BAD_ELIOT_SAVE(line=_line(extra))
    if len(turns) > MOST_MOVES:
        raise faults.SHEET_TOO_LONG(most=MOST_MOVES)
    moves, last_draw = _moves(root)
    variants = (_VARIANTS.get(_text(x)) for x in root.iterfind("Game/Variant"))
    stats = root.find("Statistics/GameStats")
    return Sheet(
        tuple(moves),
        title=", ".join(["Eliot", *filter(None, variants)]),
        total=None if stats is None else _number(stats, stats.get("totalScore")),
        last_draw=last_draw,
        total_line=0 if stats is None else _line(stats),
        source=tuple(split_lines(text)),
        room=_room(root, turns),
    )


def _parse(text: str) -> "Element":
    from lxml import etree  # Slow to import, and most records are not XML.

    # With no DOCTYPE there is no entity to expand, and nothing to fetch.
    if "<!DOCTYPE" in text:
        raise faults.XML_DOCTYPE()
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, no_network=True)
    try:
        return etree.fromstring(text.lstrip().encode(errors="ignore"), parser)
    except etree.XMLSyntaxError as error:
        if "depth" in str(error):
            raise NESTED_TOO_DEEP(most=_DEEPEST) from None
        raise faults.BAD_ELIOT_SAVE(line=error.lineno or 1) from None


def _moves(root: "Element") -> tuple[list[SheetMove], str]:
    """Return each top with the last rack before it, and any draw that follows them all."""
    moves, draw, draw_line, left = [], "", 0, ""
    for element in root.iterfind("History/Turn/*"):
        if element.tag in ("GameRack", "PlayerRack") and _text(element):
            draw, draw_line = _text(element), _line(element)
            left = draw if draw[0] == "-" or "+" in draw or len(draw) >= 7 else ""
        elif element.tag == "GameMove":
            if element.get("type") != "valid":
                raise faults.BAD_ELIOT_SAVE(line=_line(element))
            top = element.get("word", ""), element.get("coord", ""), _points(element)
            moves.append(SheetMove(draw, *top, line=_line(element), draw_line=draw_line))
            draw = left = ""
    return moves, left


def _room(root: "Element", turns: list["Element"]) -> Room:
    players = root.findall("Game/Player")
    seats = {player.get("id"): seat for seat, player in enumerate(players)}
    names = [_text(player.find("Name")) for player in players]
    tables = [_number(x, _text(x.find("TableNb")) or "0") for x in players]
    are_seated = min(tables, default=0) > 0 and len(set(tables)) == len(tables)
    numbers = tables if are_seated else range(1, len(players) + 1)
    namesakes = Counter(map(name_key, names))
    distinct = (
        name if name and namesakes[name_key(name)] == 1 else f"{name} (table {table})".strip()
        for name, table in zip(names, numbers, strict=True)
    )
    entries = tuple(tuple(_entries(turn, seats)) for turn in turns)
    return Room("Eliot", tuple(distinct), tuple(numbers), entries)


def _entries(turn: "Element", seats: dict[str | None, int]) -> Iterator[Marked | Warn | Penalty]:
    slips: dict[int, Marked | None] = {}
    for element in turn.iterchildren("PlayerMove", "Warning", "Penalty"):
        points, kind = _points(element), element.get("type")
        try:
            seat = seats[element.get("playerId", element.get("playerid"))]
            if element.tag != "PlayerMove":
                yield Warn(seat) if element.tag == "Warning" else Penalty(seat, -(points or 0))
            elif kind in ("valid", "invalid"):
                claimed = points if kind == "valid" else None
                slip = Slip(
                    element.get("word", ""), element.get("coord") or None, claimed, seat=seat
                )
                slips[seat] = Marked(slip, points if kind == "valid" else 0)
            else:
                slips[seat] = None
        except (KeyError, ScrabbleError):
            raise faults.BAD_ELIOT_SAVE(line=_line(element)) from None
    yield from filter(None, slips.values())


def _points(element: "Element") -> int | None:
    """Return a move's points, which format 1 does not save."""
    return _number(element, element.get("points")) if "points" in element.attrib else None


def _number(element: "Element", text: str | None) -> int:
    if not re.fullmatch("-?[0-9]{1,5}", text or ""):
        raise faults.BAD_ELIOT_SAVE(line=_line(element))
    return int(text or "")


def _text(element: "Element | None") -> str:
    return "" if element is None else " ".join((element.text or "").split())


def _line(element: "Element") -> int:
    return element.sourceline or 1
