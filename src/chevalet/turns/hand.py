"""What one player alone knows: their rack, and how it came to be."""

from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from chevalet.core import Alphabet, Rack
from chevalet.turns.actions import Overdraw
from chevalet.turns.events import BlankSwapped, Event, Exchanged, Left, Played, Ruled, Withdrawn


@frozen
class Refill:
    """Tiles that went between a rack and the bag.

    Attributes:
        at: The index in the history of the event that caused it; -1 for the deal.
        drawn: The tiles taken.
        returned: The tiles put back, as in an exchange.
    """

    at: int
    drawn: Rack
    returned: Rack | None = None


@frozen
class Hand:
    """A rack and the draws that made it. The first gives the whole rack."""

    rack: Rack
    draws: tuple[Refill, ...]

    def after(self, rack: Rack, draw: Refill) -> "Hand":
        return Hand(rack, (*self.draws, draw))

    def without_draw(self, at: int) -> "Hand":
        """Return the hand as if the play at this index had drawn nothing."""
        for rank, draw in enumerate(self.draws[1:], start=1):
            if draw.at == at:
                earlier, later = self.draws[:rank], self.draws[rank + 1 :]
                if not later or later[0].returned is None:
                    return Hand(self.rack - draw.drawn, earlier)
                # Its owner quit, and the tiles went back with the rack.
                back = evolve(later[0], returned=later[0].returned - draw.drawn)
                return Hand(self.rack, (*earlier, back, *later[1:]))
        return self


def dealt(rack: Rack, at: int = -1) -> Hand:
    return Hand(rack, (Refill(at, rack),))


def rack_after(rack: Rack, event: Event) -> Rack:
    """Return a rack after one of its owner's events, before any tile is drawn."""
    match event:
        case Played():
            return rack - event.move.tiles
        case Withdrawn():
            return rack + event.move.tiles
        case BlankSwapped():
            return rack - real_tile(event, rack.alphabet) + Rack(b"\0", rack.alphabet)
    return rack


def rack_history(hand: Hand, seat: int, history: Sequence[Event]) -> Iterator[Rack | None]:
    """Yield a seat's rack before each event and after the last, or None while it is unknown."""
    first, *later = hand.draws
    draws = {draw.at: draw for draw in later}
    yield from [None] * (first.at + 1)
    rack = first.drawn
    yield rack
    for at in range(first.at + 1, len(history)):
        if history[at].seat == seat:
            rack = rack_after(rack, history[at])
        if draw := draws.get(at):
            rack += draw.drawn
            rack = rack - draw.returned if draw.returned else rack
        yield rack


def revealed(history: Sequence[Event], seat: int, alphabet: Alphabet) -> Rack:
    """Return the tiles that everyone has seen go onto a seat's rack, and not leave it."""
    known = nothing = Rack(b"", alphabet)
    has_left = False
    for event in history:
        if has_left and isinstance(event, Withdrawn):
            return nothing
        if event.seat != seat:
            continue
        match event:
            case Played():
                known = event.move.tiles.lacks(known)
            case Withdrawn():
                known += event.move.tiles
            case BlankSwapped():
                known = real_tile(event, alphabet).lacks(known) + Rack(b"\0", alphabet)
            case Exchanged() | Ruled(ruling=Overdraw()):
                known = nothing
            case Left(keeps_rack=True):
                has_left = True
            case Left():
                return nothing
    return known


def real_tile(event: BlankSwapped, alphabet: Alphabet) -> Rack:
    return Rack(alphabet._encode(f"[{event.letter}]"), alphabet)
