"""Each player's hand, and the tiles that each event takes from the bag or puts back."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve, field, frozen

from chevalet._base.checks import check_items, check_number
from chevalet.core import ActionLike, Alphabet, Exchange, Rack, TileBag, codes_of
from chevalet.core.alphabet import read_letters
from chevalet.core.codes import in_order, without
from chevalet.core.moves import rack_codes
from chevalet.core.rack import as_rack, rack_of
from chevalet.turns import faults
from chevalet.turns.actions import Overdraw
from chevalet.turns.events import BlankSwapped, Event, Exchanged, Left, Played, Ruled, Withdrawn
from chevalet.turns.tally import Tally, replace_at

_PLAYS = (Played, Withdrawn)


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
    #: Whether it stands for a rack that a record does not give. No save keeps this.
    is_made_up: bool = field(default=False, init=False, eq=False, repr=False)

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
    return Rack(read_letters(f"[{event.letter}]", alphabet), alphabet)


def deal_racks(
    given: Iterable[Rack | str] | None, bag: TileBag, tally: Tally
) -> tuple[tuple[Hand, ...], TileBag]:
    """Deal the tiles given, then the rest of each rack, starting with the player to move."""
    seats = len(tally.scores)
    named = [""] * seats if given is None else check_items("racks", given)
    racks = [as_rack(rack, bag.tiles.alphabet) for rack in named]
    check_number("len(racks)", len(racks), seats, seats)
    check_sizes(racks, tally.players, tally.rules.rack_size)
    for rack in filter(None, racks):
        bag = bag.take(rack)
    for seat in (*tally.seats[tally.turn :], *tally.seats[: tally.turn]):
        drawn, bag = bag.draw(tally.rack_sizes[seat] - len(racks[seat]))
        racks[seat] += drawn
    return tuple(map(dealt, racks)), bag


def refill_racks(
    hands: tuple[Hand, ...],
    bag: TileBag,
    tally: Tally,
    since: int,
    action: ActionLike,
    given: Rack | str | None,
) -> tuple[tuple[Hand, ...], TileBag]:
    """Return the hands and the bag after the events of `action`, which start at index `since`.

    `given` is the tiles to draw, in place of random ones.
    """
    has_drawn = False
    for at in range(since, len(tally.history)):
        event = tally.history[at]
        hand = hands[event.seat]
        if isinstance(event, Played):
            kept = without(codes_of(hand.rack), rack_codes(event.move))
            drawn, bag = _draw(bag, tally.rack_sizes[event.seat] - len(kept), given)
            rack = rack_of(in_order(kept + codes_of(drawn)), drawn.alphabet)
            hand, has_drawn = hand.after(rack, Refill(at, drawn)), True
        elif isinstance(event, Exchanged) and isinstance(action, Exchange):
            (hand, bag), has_drawn = _exchange(hand, bag, tally, at, action, given), True
        elif isinstance(event, Ruled) and isinstance(action, Overdraw):
            (hand, bag), has_drawn = _overdraw(hand, bag, at, action, given), True
        elif isinstance(event, Left) and not event.keeps_rack:
            hand, bag = _put_back(hand, bag, at, hand.rack)
        elif isinstance(event, Withdrawn):
            hands, bag = _withdraw(hands, bag, tally, at, event)
            continue
        elif isinstance(event, BlankSwapped):
            hand = Hand(rack_after(hand.rack, event), hand.draws)
        hands = replace_at(hands, event.seat, hand)
    if given and not has_drawn:
        raise faults.NOTHING_TO_DRAW()
    return hands, bag


def check_count(tiles: Rack, expected: int) -> Rack:
    if len(tiles) != expected:
        raise faults.WRONG_TILE_COUNT(tiles=tiles, count=len(tiles), expected=expected)
    return tiles


def _draw(bag: TileBag, count: int, given: Rack | str | None) -> tuple[Rack, TileBag]:
    if given is None:
        return bag.draw(count)
    tiles = check_count(as_rack(given, bag.tiles.alphabet), count)
    return tiles, bag.take(tiles)


def _exchange(
    hand: Hand, bag: TileBag, tally: Tally, at: int, move: Exchange, given: Rack | str | None
) -> tuple[Hand, TileBag]:
    if not isinstance(move.tiles, Rack):
        raise faults.TILES_NEEDED()
    kept = hand.rack - move.tiles
    if tally.rules.exchange_order == "return-first":
        drawn, bag = _draw(bag.put_back(move.tiles), move.count, given)
    else:
        drawn, bag = _draw(bag, move.count, given)
        bag = bag.put_back(move.tiles)
    return hand.after(kept + drawn, Refill(at, drawn, move.tiles)), bag


def _overdraw(
    hand: Hand, bag: TileBag, at: int, ruling: Overdraw, given: Rack | str | None
) -> tuple[Hand, TileBag]:
    extra, bag = _draw(bag, ruling.count, given)
    chosen = extra if ruling.returned is None else as_rack(ruling.returned, extra.alphabet)
    rack = hand.rack + extra - check_count(chosen, ruling.count)
    if rack == hand.rack and not ruling.seen:
        # Tiles that went back face down tell their owner nothing.
        return hand, bag.put_back(chosen)
    return hand.after(rack, Refill(at, extra, chosen)), bag.put_back(chosen)


def _put_back(hand: Hand, bag: TileBag, at: int, tiles: Rack) -> tuple[Hand, TileBag]:
    nothing = Rack(b"", tiles.alphabet)
    return hand.after(nothing, Refill(at, nothing, tiles)), bag.put_back(tiles)


def _withdraw(
    hands: tuple[Hand, ...], bag: TileBag, tally: Tally, at: int, event: Withdrawn
) -> tuple[tuple[Hand, ...], TileBag]:
    """Undo a play's draw, and put into the bag what is then held by players who have left."""
    hand = hands[event.seat]
    if event.seat in tally.left:
        hand = Hand(rack_after(hand.rack, event), hand.draws)
    else:
        drawn = hand.draws[-1].drawn
        rack, bag = rack_after(hand.rack - drawn, event), bag.put_back(drawn)
        if tally.rules.instant_draw:
            hand = hand.after(rack, Refill(at, Rack(b"", rack.alphabet), drawn))
        else:
            # The player never saw this draw, so it is not kept among theirs.
            hand = Hand(rack, hand.draws[:-1])
    hands = replace_at(hands, event.seat, hand)
    for seat in tally.left:
        if hands[seat].rack:
            hand, bag = _put_back(hands[seat], bag, at, hands[seat].rack)
            hands = replace_at(hands, seat, hand)
    return hands, bag


def hidden_draw(tally: Tally, seat: int) -> int | None:
    """Return the index of the play whose draw a seat has not seen, since it does not stand yet."""
    if tally.rules.instant_draw:
        return None
    if (play := tally.open_play) is not None and play.event.seat == seat:
        return play.at
    if seat not in tally.left:
        return None
    # This draw went into the bag with the rack, so the withdrawal could not take it out again.
    own = [at for at, x in enumerate(tally.history) if x.seat == seat and isinstance(x, _PLAYS)]
    return own[-2] if own and isinstance(tally.history[own[-1]], Withdrawn) else None


def check_sizes(racks: Sequence[Rack], players: Sequence[str], most: int) -> None:
    for seat, rack in enumerate(racks):
        if len(rack) > most:
            raise faults.RACK_TOO_LONG(seat=seat, player=players[seat], count=len(rack), most=most)
