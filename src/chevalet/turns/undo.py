"""Taking back the last action of a game, with the tiles that it drew."""

from contextlib import suppress

from attrs import evolve

from chevalet.core import Exchange, ScrabbleError, TileBag
from chevalet.turns import faults
from chevalet.turns.actions import FinalRacks, Overdraw
from chevalet.turns.dealer import refill_racks
from chevalet.turns.hand import Hand, Refill, rack_history
from chevalet.turns.history import EnteredAction, entered_actions
from chevalet.turns.state import S, State
from chevalet.turns.tally import Tally, replace_at


def undo(
    state: State[S], hands: tuple[Hand, ...], bag: TileBag
) -> tuple[State[S], tuple[Hand, ...], TileBag]:
    """Return the state, the hands and the bag as they were before the last action."""
    history = state.tally.history
    # A game counts its racks by itself, as part of the action that ends it.
    entries = [x for x in entered_actions(history) if not isinstance(x.action, FinalRacks)]
    if not entries:
        raise faults.NOTHING_TO_UNDO()
    last = entries[-1]
    before = state.restarted().commit(history[: last.start])
    earlier = tuple(_hand_at(hand, seat, before.tally) for seat, hand in enumerate(hands))
    tiles = before.surface.unplayed()
    for hand in earlier:
        tiles -= hand.rack
    rewound = _rewound(evolve(bag, tiles=tiles), last, earlier, hands, state.tally)
    return before, *_with_hidden_draw(earlier, rewound, before.tally)


def _hand_at(hand: Hand, seat: int, tally: Tally) -> Hand:
    draws = tuple(draw for draw in hand.draws if draw.at < len(tally.history))
    open_play = tally.open_play if tally.has_open_play(seat) else None
    # The hands of a sampled game have no past.
    if not draws or (open_play and seat not in tally.left and draws[0].at >= open_play.at):
        raise faults.NOTHING_TO_UNDO()
    *_, rack = rack_history(Hand(hand.rack, draws), seat, tally.history)
    assert rack is not None
    return Hand(rack, draws)


def _rewound(
    bag: TileBag,
    entry: EnteredAction,
    before: tuple[Hand, ...],
    after: tuple[Hand, ...],
    tally: Tally,
) -> TileBag:
    """Return the bag that gives an action's draw again, unless its tiles were chosen."""
    event, action = tally.history[entry.at], entry.action
    refill = next((x for x in after[event.seat].draws if x.at == entry.at), None)
    count = len(refill.drawn) if refill else 0
    if isinstance(action, Exchange) and refill and refill.returned:
        action = Exchange(refill.returned)
    elif isinstance(action, Overdraw):
        action, count = evolve(action, returned=refill.returned if refill else None), action.count
    if not count or count > bag._counter:
        return bag
    rewound = evolve(bag, counter=bag._counter - count)
    with suppress(ScrabbleError):
        if refill_racks(before, rewound, tally, entry.at, action, None)[0] == after:
            return rewound
    return bag


def _with_hidden_draw(
    hands: tuple[Hand, ...], bag: TileBag, tally: Tally
) -> tuple[tuple[Hand, ...], TileBag]:
    """Draw again the tiles that a withdrawal put back unseen, and so left no trace of."""
    play = tally.open_play
    if play is None or (hand := hands[play.event.seat]).draws[-1].at >= play.at:
        return hands, bag
    drawn, bag = evolve(bag, counter=max(0, bag._counter - play.drawn)).draw(play.drawn)
    hand = hand.after(hand.rack + drawn, Refill(play.at, drawn))
    return replace_at(hands, play.event.seat, hand), bag
