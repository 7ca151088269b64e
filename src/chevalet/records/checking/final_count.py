"""What the lines of a record's final count mean, under the conventions that programs use."""

from collections.abc import Iterator, Mapping

from attrs import evolve

from chevalet.classic.surface import BoardState
from chevalet.core import Rack, ScrabbleError
from chevalet.records import faults
from chevalet.records.checking.lines import Line
from chevalet.turns.counting import can_deduce, count_points, finisher_of
from chevalet.turns.events import Counted, Ended, Played
from chevalet.turns.tally import Phase, Tally

#: A box may lack this many tiles. Any more, and the record ends too early.
MOST_LOST_TILES = 3


def is_credit(line: Line, tally: Tally) -> bool:
    """Whether a line gives the others' tiles to the player who went out, or deducts a rack.

    Its sign says which, unless its total disagrees with its points. Then the ending does.
    """
    entry = line.entry
    if entry.score and line.gain in (None, entry.score):
        return entry.score > 0
    if tally.ending is not None:
        return line.seat == finisher_of(tally)
    return not entry.rack and _last_to_play(tally) == line.seat


def early_ending(
    state: BoardState, seat: int, rack: Rack, is_credit: bool
) -> tuple[Ended, list[ScrabbleError]]:
    """Return the ending of a game counted before it was over, which only lost tiles excuse."""
    if not is_credit:
        return Ended(state.tally.turn, "blockage"), [faults.EARLY_COUNT()]
    lost = len(state.surface.unplayed()) - len(rack)
    is_excused = lost <= MOST_LOST_TILES and _last_to_play(state.tally) == seat
    return Ended(seat, "out"), [] if is_excused else [faults.EARLY_COUNT()]


def allowed_points(state: BoardState, rack: Rack, is_credit: bool, is_inferred: bool) -> list[int]:
    """Return what a line may be worth, the usual figure first. Its rack may be the wrong one."""
    finisher = 0 if is_credit or finisher_of(state.tally) is not None else None
    usual, value = state.tally.rules.going_out, rack.points(state.surface.tile_set)
    conventions = (usual, "transfer", "double") if is_inferred else (usual,)
    points = [count_points([0, value], finisher, x)[0 if is_credit else 1] for x in conventions]
    return points if is_credit else [min(points)]


def as_events(state: BoardState, lines: Mapping[int, Counted]) -> Iterator[Counted]:
    """Yield each seat's count, from the lines that the record gives."""
    tally, nothing = state.tally, Rack(b"", state.surface.tile_set.alphabet)
    finisher, is_deduced = finisher_of(tally), can_deduce(tally, [None] * len(tally.scores))
    for seat in tally.seats:
        counted = lines.get(seat, Counted(seat, nothing))
        if seat == finisher:
            counted = evolve(counted, rack=nothing)
        elif seat not in lines and finisher is not None and len(tally.scores) == 2:
            # The finisher's line names the tiles of the only opponent.
            counted = evolve(counted, rack=lines[finisher].rack)
        holds_tiles = seat != finisher and tally.rack_sizes[seat] > 0
        yield evolve(counted, deduced=is_deduced and holds_tiles)


def is_counted(tally: Tally) -> bool:
    """Whether the game is over, with no deduction missing from a count in which all deduct."""
    counts = [x for x in tally.history if isinstance(x, Counted) and finisher_of(tally) is None]
    is_whole = all(x.rack or x.points or not tally.rack_sizes[x.seat] for x in counts)
    return tally.phase is Phase.FINISHED and is_whole


def _last_to_play(tally: Tally) -> int | None:
    return next((x.seat for x in reversed(tally.history) if isinstance(x, Played)), None)
