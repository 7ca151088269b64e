"""The parts of a save that games with turns share: events, actions, hands and the bag."""

from collections.abc import Sequence

from attrs import frozen

from chevalet.core.alphabet import Alphabet
from chevalet.core.bag import KEY_SIZE, TileBag
from chevalet.core.checks import check_number, check_type
from chevalet.core.faults import SAVE_OTHER_LEXICON
from chevalet.core.moves import Action, Exchange, Pass, Play
from chevalet.core.rack import Rack
from chevalet.core.storage import Family, expect
from chevalet.lexicon import Lexicon
from chevalet.turns import actions, events
from chevalet.turns.dealer import is_draw_hidden
from chevalet.turns.hand import Hand, racks_through, revealed
from chevalet.turns.order import check_seat
from chevalet.turns.sampling import sample_hands
from chevalet.turns.tally import Tally

_RULINGS = (
    ("penalty", actions.Penalty),
    ("undeclared-blank", actions.UndeclaredBlank),
    ("overdraw", actions.Overdraw),
    ("add-time", actions.AddTime),
    ("loss", actions.Loss),
    ("forfeit", actions.Forfeit),
    ("resignation", actions.Resignation),
    ("blocked-board", actions.BlockedBoard),
)
_ACTIONS = (
    ("play", Play),
    ("exchange", Exchange),
    ("pass", Pass),
    ("challenge", actions.Challenge),
    ("swap-blank", actions.SwapBlank),
    ("final-racks", actions.FinalRacks),
    *_RULINGS,
)
_EVENTS = (
    ("played", events.Played),
    ("exchanged", events.Exchanged),
    ("passed", events.Passed),
    ("challenged", events.Challenged),
    ("withdrawn", events.Withdrawn),
    ("adjusted", events.Adjusted),
    ("blank-swapped", events.BlankSwapped),
    ("time-used", events.TimeUsed),
    ("ruled", events.Ruled),
    ("ended", events.Ended),
    ("counted", events.Counted),
)
FAMILIES: tuple[Family, ...] = (
    (actions.Ruling, _RULINGS),
    (Action, _ACTIONS),
    (events.Event, _EVENTS),
)

_DRAWING = (events.Played, events.Exchanged, events.Withdrawn, events.Ruled)
_MOST_TILES_DRAWN = 2**53


@frozen
class SavedLexicon:
    name: str
    fingerprint: str

    @staticmethod
    def of(lexicon: Lexicon | None) -> "SavedLexicon | None":
        return None if lexicon is None else SavedLexicon(lexicon.name, lexicon.fingerprint)


def check_lexicon(saved: SavedLexicon | None, lexicon: Lexicon | None, alphabet: Alphabet) -> None:
    """Refuse a lexicon whose words are not those that the game was played with."""
    if lexicon is None:
        return
    check_type("lexicon", lexicon, Lexicon)
    if saved and saved.fingerprint != lexicon.fingerprint:
        raise SAVE_OTHER_LEXICON(expected=saved.name, found=lexicon.name)
    alphabet._require(lexicon.alphabet)


def check_view(seat: int | None, hand: Hand | None, tally: Tally, off_board: Rack) -> None:
    """Refuse a view that no whole game fits."""
    expect("hand", hand is None, seat is None)
    if hand is not None:
        _check_hand(hand, check_seat(seat, len(tally.scores)), tally, in_view=True)
        off_board -= hand.rack
    sample_hands(tally, off_board, seat, hand, 0)


def _check_hand(hand: Hand, seat: int, tally: Tally, *, in_view: bool = False) -> None:
    """Refuse a hand that the public history rules out."""
    history, open_play = tally.history, tally.open_play
    indices = [draw.at for draw in hand.draws]
    expect("draws", indices, sorted(set(indices)) or None)
    check_number("at", indices[0], -1, len(history) - 1)
    expect("draws", hand.draws[0].returned, None)
    for draw in hand.draws[1:]:
        event = history[check_number("at", draw.at, 0, len(history) - 1)]
        expect("draws", (event.seat, isinstance(event, _DRAWING)), (seat, True))
        if isinstance(event, events.Exchanged):
            expect("draws", (len(draw.drawn), len(draw.returned or ())), (event.count,) * 2)
    *earlier, rack = racks_through(hand, seat, history)
    expect("rack", hand.rack, rack)
    expect("draws", any(len(x or ()) > tally.rules.rack_size for x in earlier), False)
    hidden, kept = 0, hand.rack
    if open_play is not None and open_play.event.seat == seat:
        if in_view and is_draw_hidden(tally, seat):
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


def check_secrets(hands: Sequence[Hand], bag: TileBag, tally: Tally, off_board: Rack) -> None:
    """Refuse hands and a bag that are not exactly the tiles off the board."""
    expect("hands", len(hands), len(tally.scores))
    for seat, hand in enumerate(hands):
        _check_hand(hand, seat, tally)
    expect("bag", sum((hand.rack for hand in hands), bag.tiles), off_board)
    check_number("len(key)", len(bag._key), KEY_SIZE, KEY_SIZE)
    check_number("counter", bag._counter, 0, _MOST_TILES_DRAWN)
