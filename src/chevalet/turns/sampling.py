"""Guessing the hidden tiles: hands and a bag that fit all that a viewer knows."""

from collections.abc import Mapping, Sequence
from random import Random

from chevalet.core import Rack, Seed, TileBag
from chevalet.core.bag import derive_key
from chevalet.turns.dealer import hidden_draw
from chevalet.turns.events import Counted
from chevalet.turns.hand import Hand, Refill, dealt, revealed
from chevalet.turns.state import S, State
from chevalet.turns.tally import Tally
from chevalet.turns.tracking import BAG, LAST_DRAW, track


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
