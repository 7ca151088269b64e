"""Tile tracking: what a viewer saw of the tiles' comings and goings, as steps between places.

The tiles of their own exchanges, of a withdrawn play and of a blank swap went out of sight at a
known place. `routes` finds where those may be by now.
"""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from chevalet.core import Rack
from chevalet.turns import events
from chevalet.turns.actions import Overdraw
from chevalet.turns.hand import Hand, Refill, real_tile
from chevalet.turns.routes import Moved, Put, Seen, Step, final_places
from chevalet.turns.state import S, State
from chevalet.turns.tally import Tally

#: The places other than the racks, which go by their seats. A draw is kept apart from its rack for
#: as long as a challenge could undo it, and exchanged tiles wait aside while others are drawn.
BAG, LAST_DRAW, _ASIDE = -1, -2, -3


def track(
    state: State[S], hands: Sequence[Hand | None], given: Mapping[int, Rack], chance: Random
) -> dict[int, Rack]:
    """Return one way in which the known tiles may lie now, by place. `given` are surely there."""
    surface, start = state.start
    steps = list(_steps(start, state.tally.history, hands))
    if (last := state.tally.last_play) and not state.tally.is_play_open:
        steps.append(Moved(LAST_DRAW, last.event.seat))
    known = {place: rack for place, rack in given.items() if place < 0 or hands[place] is None}
    steps += [Seen(place, rack._codes) for place, rack in known.items()]
    unplayed = surface.unplayed()
    sizes = {BAG: start.bag_size, **dict(enumerate(start.rack_sizes))}
    for place, code in final_places(steps, sizes, unplayed._codes, chance):
        tile = Rack(bytes([code]), unplayed.alphabet)
        known[place] = known[place] + tile if place in known else tile
    return known


def _steps(
    tally: Tally, history: Sequence[events.Event], hands: Sequence[Hand | None]
) -> Iterator[Step]:
    """Yield what a viewer who holds these hands saw of each tile's comings and goings."""
    own = {seat: {x.at: x for x in hand.draws} for seat, hand in enumerate(hands) if hand}
    in_sight: set[int] = set()
    for at in range(-1, len(history)):
        if at >= 0:
            before, tally = tally, tally.commit(history[at])
            refills = {seat: own[seat].get(at) for seat in in_sight}
            yield from _steps_of(history[at], before, tally, refills)
        for seat, draws in own.items():
            # The hand of a sampled game comes into sight only once it is dealt.
            if seat not in in_sight and at in draws:
                in_sight.add(seat)
                if tally.has_open_play(seat):
                    yield Moved(LAST_DRAW, seat)
                yield Seen(seat, draws[at].drawn._codes)


def _steps_of(
    event: events.Event, before: Tally, after: Tally, refills: Mapping[int, Refill | None]
) -> Iterator[Step]:
    """Yield the steps of one event. `refills` has the racks in sight, each with what it drew."""
    seat, rules, open_play = event.seat, before.rules, before.open_play
    if open_play and (isinstance(event, events.Played) or not after.is_play_open):
        is_withdrawn = isinstance(event, events.Withdrawn)
        yield Moved(LAST_DRAW, BAG if is_withdrawn else open_play.event.seat)
    if seat not in refills:
        yield from _hidden_steps(event, after)
    elif isinstance(event, events.Played) and refills[seat] is None and after.last_play:
        yield Moved(BAG, LAST_DRAW, after.last_play.drawn)
    if isinstance(event, events.Played) and not after.is_play_open:
        yield Moved(LAST_DRAW, seat)
    if isinstance(event, events.Left) and before.has_open_play(seat):
        yield Moved(LAST_DRAW, BAG)
    if isinstance(event, events.Withdrawn | events.Left):
        yield from (Moved(x, BAG) for x in after.left if x not in after.kept_racks)
    is_back_first = isinstance(event, events.Exchanged) and rules.exchange_order == "return-first"
    for refill in filter(None, refills.values()):
        steps: list[Step] = [Seen(BAG, refill.drawn._codes)]
        steps += [Put(BAG, refill.returned._codes)] if refill.returned else []
        yield from reversed(steps) if is_back_first else steps


def _hidden_steps(event: events.Event, after: Tally) -> list[Step]:
    """Return what an event does to a rack that is out of sight."""
    seat = event.seat
    match event:
        case events.Played() if after.last_play:
            played = Seen(seat, event.move.tiles._codes)
            return [played, Moved(BAG, LAST_DRAW, after.last_play.drawn)]
        case events.Withdrawn():
            return [Put(seat, event.move.tiles._codes)]
        case events.BlankSwapped():
            tile = real_tile(event, after.rules.tile_set.alphabet)
            return [Seen(seat, tile._codes), Put(seat, b"\0")]
        case events.Exchanged(count=count) if after.rules.exchange_order == "return-first":
            return [Moved(seat, BAG, count), Moved(BAG, seat, count)]
        case events.Exchanged(count=count):
            return [Moved(seat, _ASIDE, count), Moved(BAG, seat, count), Moved(_ASIDE, BAG)]
        case events.Ruled(ruling=Overdraw(count=count)):
            return [Moved(BAG, seat, count), Moved(seat, BAG, count)]
    return []
