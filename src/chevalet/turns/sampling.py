"""Guessing the hidden tiles: hands and a bag that fit all that a viewer knows."""

from collections.abc import Sequence

from chevalet.core import Rack
from chevalet.core.bag import Seed, TileBag, derive_key
from chevalet.turns.dealer import is_draw_hidden
from chevalet.turns.events import Counted
from chevalet.turns.hand import Hand, Refill, dealt, revealed
from chevalet.turns.tally import Tally


def sample_hands(
    tally: Tally, unseen: Rack, seen: Sequence[Hand | None], seed: Seed
) -> tuple[tuple[Hand, ...], TileBag]:
    """Share out the unseen tiles at random, leaving each revealed tile with its owner."""
    counted = {event.seat: event.rack for event in tally.history if isinstance(event, Counted)}
    known = {
        seat: counted.get(seat) or revealed(tally.history, seat, unseen.alphabet)
        for seat in tally.seats
        if seen[seat] is None
    }
    for rack in filter(None, known.values()):
        unseen -= rack
    bag = TileBag(unseen, derive_key(seed, "sample"))
    open_play = tally.open_play
    hands = []
    for seat in tally.seats:
        its_play = open_play if tally.has_open_play(seat) and seat not in tally.left else None
        if (own := seen[seat]) is not None:
            hand, must_draw = own, is_draw_hidden(tally, seat)
        else:
            size = tally.rack_sizes[seat] - (its_play.drawn if its_play else 0)
            guessed, bag = bag.draw(size - len(known[seat]))
            hand, must_draw = dealt(known[seat] + guessed, len(tally.history) - 1), True
            if its_play:
                # The draws start before the play, so that a challenge can still undo its draw.
                before = Refill(its_play.at - 1, hand.rack + its_play.event.move.tiles)
                hand = Hand(hand.rack, (before,))
        if its_play and must_draw:
            drawn, bag = bag.draw(its_play.drawn)
            hand = hand.after(hand.rack + drawn, Refill(its_play.at, drawn))
        hands.append(hand)
    return tuple(hands), bag
