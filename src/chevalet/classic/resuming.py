"""Playing on from a public state, by dealing the tiles that it does not know."""

from collections.abc import Iterable, Sequence

from chevalet._base.checks import check_items, check_number, check_type
from chevalet._base.errors import raise_first
from chevalet.classic.game import GameState
from chevalet.classic.position import position_of
from chevalet.classic.replay import is_regular
from chevalet.classic.surface import BoardState
from chevalet.core import Rack, Seed
from chevalet.core.codes import without
from chevalet.core.faults import TILES_NOT_IN_SET
from chevalet.core.rack import as_rack
from chevalet.lexicon import Lexicon
from chevalet.turns.faults import RACK_TOO_LONG
from chevalet.turns.hand import revealed
from chevalet.turns.order import game_over_problems
from chevalet.turns.sampling import sample_hands
from chevalet.turns.tally import Phase
from chevalet.turns.tracking import LAST_DRAW


def resumed(
    state: BoardState, lexicon: Lexicon, seed: Seed, given: Iterable[Rack | str], leave: bytes
) -> GameState:
    """Return a game with these tiles on its racks. `leave` is what the last play surely kept."""
    tally, unplayed = state.tally, state.surface.unplayed()
    unplayed.alphabet._require(check_type("lexicon", lexicon, Lexicon).alphabet)
    racks = [as_rack(rack, unplayed.alphabet) for rack in check_items("racks", given)]
    check_number("len(racks)", len(racks), len(tally.scores), len(tally.scores))
    for seat, (rack, size) in enumerate(zip(racks, tally.rack_sizes, strict=True)):
        if len(rack) > size:
            raise RACK_TOO_LONG(**tally.named(seat), count=len(rack), most=size)
    if surplus := unplayed.lacks(sum(racks[1:], racks[0])):
        raise TILES_NOT_IN_SET(tiles=surplus)
    state = state._replace(lexicon=lexicon)
    if tally.phase is Phase.COUNTING or tally.lost_tiles or not is_regular(state):
        return _from_position(state, lexicon, seed, racks)
    places = dict(enumerate(racks))
    if (play := tally.open_play) and (seat := play.event.seat) not in tally.left:
        # A challenge would put the draw back, so the tiles that were kept must be told from it.
        shown = revealed(tally.history, seat, unplayed.alphabet)._codes
        others = without(racks[seat]._codes, shown + without(leave, shown))
        in_order = without(racks[seat]._codes, others) + others
        kept = Rack(in_order[: tally.rack_sizes[seat] - play.drawn], unplayed.alphabet)
        places |= {seat: kept, LAST_DRAW: racks[seat] - kept}
    hands, bag = sample_hands(state, unplayed, [None] * len(racks), seed, places)
    return GameState(state, hands, bag)


def _from_position(
    state: BoardState, lexicon: Lexicon, seed: Seed, racks: Sequence[Rack]
) -> GameState:
    tally = state.tally
    raise_first(game_over_problems(tally))
    seats, position = tally.seats_in_play, position_of(state, racks)
    return GameState.new(
        tally.rules,
        lexicon,
        players=[tally.players[seat] for seat in seats],
        seed=seed,
        first=seats.index(tally.turn),
        position=position,
    )
