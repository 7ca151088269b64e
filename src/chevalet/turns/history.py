"""The actions behind a history, so that a game can be replayed, amended or undone."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from attrs import evolve

from chevalet._base.checks import NO_TIME
from chevalet.core import Action, Exchange, Pass, ScrabbleError, TileBag
from chevalet.core.bag import drawn_from, holding
from chevalet.turns import events, faults
from chevalet.turns.actions import Challenge, FinalRacks, LateQuit, Overdraw, Quit, SwapBlank
from chevalet.turns.dealer import Hand, Refill, rack_history, refill_racks
from chevalet.turns.state import S, State
from chevalet.turns.tally import Tally, replace_at


class EnteredAction(NamedTuple):
    """An action as it was entered, and the index of its event in the history."""

    at: int
    action: Action
    elapsed: timedelta
    announced: int | None

    @property
    def start(self) -> int:
        """The index of its first event, which is the time that it took, if any."""
        return self.at - bool(self.elapsed)


def entered_actions(history: Sequence[events.Event]) -> Iterator[EnteredAction]:
    """Yield the actions that give this history. The other events follow from them."""
    elapsed = NO_TIME
    for at, event in enumerate(history):
        if isinstance(event, events.TimeUsed):
            elapsed = event.elapsed
        elif (action := _action(event, history)) is not None:
            announced = event.announced if isinstance(event, events.Played) else None
            yield EnteredAction(at, action, elapsed, announced)
            elapsed = NO_TIME


def _action(event: events.Event, history: Sequence[events.Event]) -> Action | None:
    match event:
        case events.Played():
            return event.move
        case events.Exchanged():
            return Exchange(event.count)
        case events.Passed(reason=reason) if reason != "challenge":
            return Pass()
        case events.Ended(reason="overtime"):
            return Pass()
        case events.Challenged():
            return Challenge(words=event.words, by=event.seat, invalid=event.invalid)
        case events.BlankSwapped():
            return SwapBlank(event.square)
        case events.Left(keeps_rack=True):
            return LateQuit(by=event.seat)
        case events.Left() | events.Ended(reason="quit"):
            return Quit(by=event.seat)
        case events.Ruled():
            return event.ruling
        case events.Counted(seat=0):
            counts = [count for count in history if isinstance(count, events.Counted)]
            if any(count.rack and not count.deduced for count in counts):
                return FinalRacks(None if count.deduced else count.rack for count in counts)
    return None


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
    rewound = _rewound(holding(tiles, bag), last, earlier, hands, state.tally)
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
    if not count or count > drawn_from(bag):
        return bag
    rewound = evolve(bag, counter=drawn_from(bag) - count)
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
    drawn, bag = evolve(bag, counter=max(0, drawn_from(bag) - play.drawn)).draw(play.drawn)
    hand = hand.after(hand.rack + drawn, Refill(play.at, drawn))
    return replace_at(hands, play.event.seat, hand), bag
