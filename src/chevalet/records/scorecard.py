"""A classic game as a table for people to read: a row for each turn, bonus and penalty."""

from collections.abc import Iterator

from chevalet._base.squares import read_reference, write_reference
from chevalet._base.translation import Phrase, translated, with_names
from chevalet.core import Lang, Notation, Rack
from chevalet.records.checking.report import CheckedRecord, Turn
from chevalet.records.listing import Listing
from chevalet.turns import events

_LABELS = {
    "pass": Phrase("pass"),
    "unreadable": Phrase("unreadable"),
    "withdrawn": Phrase("challenged off"),
    "challenge": Phrase("wrong challenge"),
    "overtime": Phrase("overtime"),
    "forfeit": Phrase("forfeit"),
    "resignation": Phrase("resignation"),
    "loss": Phrase("game lost"),
    "left": Phrase("left the game"),
    "stop": Phrase("game stopped"),
    "ruling": Phrase("penalty"),
    "count": Phrase("final count"),
    "swap": Phrase("blank taken back"),
}


def scorecard(checked: CheckedRecord, title: str, lang: Lang, notation: Notation) -> Listing:
    state = checked.state
    players = [with_names(name, lang) for name in state.players]
    scores = zip(players, state.tally.scores, strict=True)
    return Listing(
        title or " – ".join(players),
        translated(lang, "No.|Player|Rack|Move|Score|Total").split("|"),
        "><<<>>",
        list(_rows(checked, lang, notation)),
        state.surface.board,
        footer=", ".join(f"{player} {score}" for player, score in scores),
    )


def _rows(
    checked: CheckedRecord, lang: Lang, notation: Notation
) -> Iterator[tuple[str | int, ...]]:
    state = checked.state
    turns = {len(x.before.tally.history): (n, x) for n, x in enumerate(checked.turns, start=1)}
    totals = list(state.start[1].scores)
    for at, event in enumerate(state.tally.history):
        totals[event.seat] += event.points
        player = with_names(state.players[event.seat], lang)
        figures = event.points, totals[event.seat]
        if at in turns:
            number, turn = turns[at]
            rack = Rack(turn.rack, state.surface.tile_set.alphabet)
            yield number, player, str(rack), _move(turn, lang, notation), *figures
        elif label := _label(event):
            tiles = str(event.rack) if isinstance(event, events.Counted) else ""
            yield "", player, tiles, translated(lang, _LABELS[label]), *figures


def _move(turn: Turn, lang: Lang, notation: Notation) -> str:
    entry = turn.line.entry
    if entry.kind == "exchange":
        return f"-{entry.tiles}"
    if entry.kind != "play":
        return translated(lang, _LABELS[entry.kind])
    if turn.play is not None and turn.has_board:
        return turn.play.text(notation=notation)
    place = read_reference(entry.reference, Notation.GCG)
    return f"{write_reference(*place, notation) if place else entry.reference} {entry.tiles}"


def _label(event: events.Event) -> str | None:
    match event:
        case events.Withdrawn():
            return "withdrawn"
        case events.Adjusted():
            return event.reason
        case events.Ruled() if event.points:
            return "ruling"
        case events.Counted() if event.points or event.rack:
            return "count"
        case events.BlankSwapped():
            return "swap"
        case events.Left() | events.Ended(reason="quit"):
            return "left"
        case events.Ended(reason="stop"):
            return "stop"
        case events.Ended() if event.reason in events.DEFEATS:
            return "loss"
    return None
