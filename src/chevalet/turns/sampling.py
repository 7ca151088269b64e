"""Guessing the hidden tiles: hands and a bag that fit all that a viewer knows.

The tiles of their own exchanges, of a withdrawn play and of a blank swap went out of sight at a
known place. Tile tracking lists those steps, and `routes` finds where the tiles may be by now.
"""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from chevalet.core import Rack, Seed, TileBag, codes_of
from chevalet.core.bag import derive_key
from chevalet.turns import events
from chevalet.turns.actions import Overdraw
from chevalet.turns.dealer import Hand, Refill, dealt, hidden_draw, real_tile, revealed
from chevalet.turns.events import Counted
from chevalet.turns.routes import Moved, Put, Seen, Step, final_places
from chevalet.turns.state import S, State
from chevalet.turns.tally import Tally

#: The places other than the racks, which go by their seats. A draw is kept apart from its rack for
#: as long as a challenge could undo it, and exchanged tiles wait aside while others are drawn.
BAG, LAST_DRAW, _ASIDE = -1, -2, -3


def sample_hands(
    state: State[S],
    unseen: Rack,
    seen: Sequence[Hand | None],
    seed: Seed,
    given: Mapping[int, Rack] | None = None,
) -> tuple[tuple[Hand, ...], TileBag]:
    """Share out the unseen tiles at random, in a way that the game so far could have led to.

    `given` is tiles that are known to be in some of the places of `tracking`.
    """
    tally = state.tally
    # With one place left to hide tiles in, the past has nothing to add.
    hiding = [x for x in tally.seats if seen[x] is None and tally.rack_sizes[x]]
    has_draw = tally.open_play is not None and tally.open_play.drawn > 0
    if not given and len(hiding) + bool(tally.bag_size) + has_draw < 2:
        return deal_hidden(tally, unseen, seen, seed)
    chance = Random(derive_key(seed, "tracking"))
    known = track(state, seen, {**(given or {}), **_counted(tally)}, chance)
    return deal_hidden(tally, unseen, seen, seed, known)


def deal_hidden(
    tally: Tally,
    unseen: Rack,
    seen: Sequence[Hand | None],
    seed: Seed,
    known: Mapping[int, Rack] | None = None,
) -> tuple[tuple[Hand, ...], TileBag]:
    """Deal around the tiles whose place is known: by default, those that everyone has seen."""
    nothing = Rack(b"", unseen.alphabet)
    if known is None:
        counted = _counted(tally)
        known = {
            seat: counted.get(seat) or revealed(tally.history, seat, unseen.alphabet)
            for seat in tally.seats
            if seen[seat] is None
        }
    for rack in filter(None, known.values()):
        unseen -= rack
    bag = TileBag(unseen, derive_key(seed, "sample"))

    def filled(place: int, size: int) -> Rack:
        nonlocal bag
        guessed, bag = bag.draw(size - len(known.get(place, nothing)))
        return known.get(place, nothing) + guessed

    hands = []
    for seat in tally.seats:
        its_play = tally.open_play if tally.has_open_play(seat) and seat not in tally.left else None
        if (own := seen[seat]) is not None:
            hand, must_draw = own, hidden_draw(tally, seat) is not None
        else:
            kept = filled(seat, tally.rack_sizes[seat] - (its_play.drawn if its_play else 0))
            hand, must_draw = dealt(kept, len(tally.history) - 1), True
            if its_play:
                # The draws start before the play, so that a challenge can still undo its draw.
                hand = Hand(kept, (Refill(its_play.at - 1, kept + its_play.event.move.tiles),))
        if its_play and must_draw:
            drawn = filled(LAST_DRAW, its_play.drawn)
            hand = hand.after(hand.rack + drawn, Refill(its_play.at, drawn))
        hands.append(hand)
    return tuple(hands), bag.put_back(known.get(BAG, nothing))


def _counted(tally: Tally) -> dict[int, Rack]:
    return {event.seat: event.rack for event in tally.history if isinstance(event, Counted)}


def track(
    state: State[S], hands: Sequence[Hand | None], given: Mapping[int, Rack], chance: Random
) -> dict[int, Rack]:
    """Return one way in which the known tiles may lie now, by place. `given` are surely there."""
    surface, start = state.start
    steps = list(_steps(start, state.tally.history, hands))
    if (last := state.tally.last_play) and not state.tally.is_play_open:
        steps.append(Moved(LAST_DRAW, last.event.seat))
    known = {place: rack for place, rack in given.items() if place < 0 or hands[place] is None}
    steps += [Seen(place, codes_of(rack)) for place, rack in known.items()]
    unplayed = surface.unplayed()
    sizes = {BAG: start.bag_size, **dict(enumerate(start.rack_sizes))}
    for place, code in final_places(steps, sizes, codes_of(unplayed), chance):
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
                yield Seen(seat, codes_of(draws[at].drawn))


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
        steps: list[Step] = [Seen(BAG, codes_of(refill.drawn))]
        steps += [Put(BAG, codes_of(refill.returned))] if refill.returned else []
        yield from reversed(steps) if is_back_first else steps


def _hidden_steps(event: events.Event, after: Tally) -> list[Step]:
    """Return what an event does to a rack that is out of sight."""
    seat = event.seat
    match event:
        case events.Played() if after.last_play:
            played = Seen(seat, codes_of(event.move.tiles))
            return [played, Moved(BAG, LAST_DRAW, after.last_play.drawn)]
        case events.Withdrawn():
            return [Put(seat, codes_of(event.move.tiles))]
        case events.BlankSwapped():
            tile = real_tile(event, after.rules.tile_set.alphabet)
            return [Seen(seat, codes_of(tile)), Put(seat, b"\0")]
        case events.Exchanged(count=count) if after.rules.exchange_order == "return-first":
            return [Moved(seat, BAG, count), Moved(BAG, seat, count)]
        case events.Exchanged(count=count):
            return [Moved(seat, _ASIDE, count), Moved(BAG, seat, count), Moved(_ASIDE, BAG)]
        case events.Ruled(ruling=Overdraw(count=count)):
            return [Moved(BAG, seat, count), Moved(seat, BAG, count)]
    return []
