"""Checks that hands and a bag, as a save or a caller gives them, fit the public history."""

from collections.abc import Sequence

from chevalet._base.checks import check_number
from chevalet._base.storage import expect
from chevalet.core import Rack, TileBag
from chevalet.core.bag import KEY_SIZE, drawn_from, key_of
from chevalet.turns import events
from chevalet.turns.dealer import Hand, hidden_draw, rack_history, revealed
from chevalet.turns.sampling import deal_hidden
from chevalet.turns.tally import Tally

_DRAWING = (events.Played, events.Exchanged, events.Withdrawn, events.Ruled, events.Left)
_MOST_TILES_DRAWN = 2**53


def check_hands(hands: Sequence[Hand | None], tally: Tally, unplayed: Rack) -> None:
    """Refuse the hands of a view, if no whole game fits them."""
    expect("hands", len(hands), len(tally.scores))
    expect("history", tally.lost_tiles, 0)
    for seat, hand in enumerate(hands):
        if hand is not None:
            _check_hand(hand, seat, tally, in_view=True)
            unplayed -= hand.rack
    deal_hidden(tally, unplayed, hands, 0)


def _check_hand(hand: Hand, seat: int, tally: Tally, *, in_view: bool = False) -> None:
    """Refuse a hand that the public history rules out."""
    history, open_play = tally.history, tally.open_play
    indices = [draw.at for draw in hand.draws]
    expect("draws", indices, sorted(set(indices)) or None)
    check_number("at", indices[0], -1, len(history) - 1)
    expect("draws", hand.draws[0].returned, None)
    for draw in hand.draws[1:]:
        event = history[check_number("at", draw.at, 0, len(history) - 1)]
        is_rack_back = isinstance(event, events.Withdrawn) and seat in tally.left
        expect("draws", is_rack_back or (event.seat == seat and isinstance(event, _DRAWING)), True)
        if isinstance(event, events.Exchanged):
            expect("draws", (len(draw.drawn), len(draw.returned or ())), (event.count,) * 2)
    *earlier, rack = rack_history(hand, seat, history)
    expect("rack", hand.rack, rack)
    expect("draws", any(len(x or ()) > tally.rules.rack_size for x in earlier), False)
    hidden, kept = 0, hand.rack
    if open_play is not None and open_play.event.seat == seat and seat not in tally.left:
        if in_view and hidden_draw(tally, seat) is not None:
            hidden = open_play.drawn
            expect("draws", indices[-1] < open_play.at, True)
        else:
            last = hand.draws[-1]
            expect("draws", (last.at, len(last.drawn)), (open_play.at, open_play.drawn))
            expect("draws", (last.returned, len(indices) > 1), (None, True))
            kept -= last.drawn
    expect("rack", len(hand.rack) + hidden, tally.rack_sizes[seat])
    expect("rack", len(kept.lacks(revealed(history, seat, kept.alphabet))), 0)
    for event in history:
        if isinstance(event, events.Counted) and event.seat == seat:
            expect("rack", hand.rack, event.rack)


def check_hands_and_bag(hands: Sequence[Hand], bag: TileBag, tally: Tally, unplayed: Rack) -> None:
    """Refuse hands and a bag that are not exactly the tiles not yet played."""
    expect("hands", len(hands), len(tally.scores))
    for seat, hand in enumerate(hands):
        _check_hand(hand, seat, tally)
    expect("bag", sum((hand.rack for hand in hands), bag.tiles), unplayed)
    expect("bag", len(bag), tally.bag_size)
    check_number("len(key)", len(key_of(bag)), KEY_SIZE, KEY_SIZE)
    check_number("counter", drawn_from(bag), 0, _MOST_TILES_DRAWN)
