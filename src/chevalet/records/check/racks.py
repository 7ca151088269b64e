"""What is known of a record's tiles, and the checks on its racks. No tile is ever assumed."""

from attrs import Factory, define, evolve

from chevalet.classic.surface import BoardState
from chevalet.core import Rack, ScrabbleError, cells_of, codes_of
from chevalet.core.alphabet import AS_RACK_TILES
from chevalet.core.codes import surplus_codes, without
from chevalet.core.faults import TILES_NOT_IN_SET
from chevalet.records import faults
from chevalet.records.check.replay import MOST_LOST_TILES, Recorded
from chevalet.records.report import Finding, Severity
from chevalet.turns.endings import finisher_of
from chevalet.turns.events import Counted

Remarks = list[tuple[ScrabbleError, Severity]]


@define
class Known:
    """What the record has made known so far, and what its faults have made unknown.

    Attributes:
        kept: The tiles that each seat is known to have kept from its last turn, as codes.
        has_counts: Whether the number of tiles on each rack and in the bag is known.
        has_board: Whether every tile on the board is known.
        suspects: The letters of plays and racks found faulty. One too many is only a warning.
        surplus: The letters already reported as one too many.
        overfull: The seats already reported as holding more tiles than the count leaves them.
        counted: The tiles that the final count has named so far.
    """

    kept: list[bytes]
    has_counts: bool = True
    has_board: bool = True
    suspects: set[int] = Factory(set)
    surplus: set[int] = Factory(set)
    overfull: set[int] = Factory(set)
    counted: bytes = b""


def check_rack(
    known: Known, state: BoardState, source: Recorded, used: bytes, missing: ScrabbleError | None
) -> tuple[bytes, Remarks]:
    """Return the tiles known to be on a rack, and its faults.

    `used` is the tiles that the turn takes from it, and `missing` the referee's word on those.
    """
    seat, text, rack = source.line.seat, source.line.entry.rack, source.rack
    kept, rack_size = known.kept[seat], state.tally.rules.rack_size
    known.kept[seat] = without(kept, used) if rack is None else b""
    if rack is None or (seat in state.tally.left and source.line.withdraws):
        return used, []
    codes, most = codes_of(rack), state.tally.rack_sizes[seat] if known.has_counts else rack_size
    if len(codes) > most:
        # One tile too many in the set shows on each of a player's last racks.
        is_new = len(codes) > rack_size or seat not in known.overfull
        known.overfull |= {seat} if len(codes) <= rack_size else set()
        problem = faults.RACK_OVERFULL(tiles=text, count=len(codes), most=most)
        return used, [(problem, "error")] if is_new else []
    if missing:
        known.suspects.update(used)
        return used, [(faults.NOT_ON_RACK(tiles=missing.data["tiles"], rack=text), "error")]
    if kept and len(codes) == most and (lost := without(kept, codes)):
        problem = faults.TILES_VANISHED(tiles=Rack(lost, rack.alphabet), rack=text)
        return codes, [(problem, "warning")]
    known.kept[seat] = without(codes, used)
    return codes, []


def check_supply(known: Known, state: BoardState, tiles: bytes) -> Remarks:
    """Report a letter that the board and a rack hold more of than there is, once a game."""
    board = state.surface.board
    remarks: Remarks = []
    played, counts = cells_of(board).translate(AS_RACK_TILES, b"\0"), board.tile_set.counts
    for code in surplus_codes(played, tiles, counts):
        if code not in known.surplus:
            count = (played + tiles).count(code)
            letter = Rack(bytes([code]), board.tile_set.alphabet)
            problem = faults.TOO_MANY_OF_A_TILE(tiles=letter, count=count, most=counts[code])
            remarks.append((problem, "warning" if code in known.suspects else "error"))
            known.surplus.update(x for x in tiles if x == code or tiles.count(x) > 1)
            known.suspects.add(code)
    return remarks


def check_final_rack(
    known: Known, state: BoardState, source: Recorded, rack: Rack, is_credit: bool
) -> Remarks:
    """Compare a rack of the final count with its owner's, and with the tiles not played."""
    seat, finisher, unseen = source.line.seat, finisher_of(state.tally), state.surface.unplayed()
    earlier, known.counted = known.counted, known.counted + codes_of(rack) * (seat != finisher)
    if not is_credit and source.rack is not None and rack.lacks(source.rack):
        return [(faults.TWO_RACKS(rack=source.line.entry.rack, tiles=rack), "error")]
    if not known.has_counts:
        return []
    severity: Severity = "warning" if known.suspects or known.overfull else "error"
    is_all = is_credit or (finisher is not None and len(state.players) == 2)
    unseen = unseen if is_all else Rack(earlier, rack.alphabet).lacks(unseen)
    extra, missing = unseen.lacks(rack), rack.lacks(unseen)
    tally = state.tally
    in_no_rack = tally.lost_tiles + (tally.bag_size if tally.left else 0)
    if extra or is_all:
        # The other player's line names the same tiles.
        known.suspects.update(codes_of(extra) + codes_of(missing))
    if is_all and extra:
        return [(faults.OTHER_TILES_LEFT(tiles=rack, unseen=unseen), severity)]
    if is_all:
        is_short = len(missing) > in_no_rack
        return [(faults.TILES_UNACCOUNTED(tiles=missing), severity)] if is_short else []
    remarks = [(TILES_NOT_IN_SET(tiles=extra), severity)] if extra else []
    if len(rack) != (held := state.tally.rack_sizes[seat]):
        problem = faults.RACK_MISCOUNTED(tiles=rack, count=len(rack), expected=held)
        remarks.append((problem, "error"))
    elif lost := Rack(without(known.kept[seat], codes_of(rack)), rack.alphabet):
        remarks.append((faults.TILES_VANISHED(tiles=lost, rack=str(rack)), "warning"))
    return remarks


def with_lost_tiles(findings: list[Finding], known: Known, state: BoardState) -> list[Finding]:
    """Name the tiles missing from the set, if they are why the last racks seem too short."""
    short = [x for x in findings if x.code == faults.RACK_MISCOUNTED.code]
    if not short or state.tally.bag_size >= MOST_LOST_TILES:
        return findings
    unplayed = state.surface.unplayed()
    lost = Rack(known.counted, unplayed.alphabet).lacks(unplayed)
    shortfall = sum(state.tally.rack_sizes) - len(known.counted)
    has_every_rack = all(x.rack for x in state.tally.history if isinstance(x, Counted))
    if not has_every_rack or not 0 < shortfall <= len(lost) <= MOST_LOST_TILES:
        return findings
    finding = evolve(short[-1], problem=faults.TILES_UNACCOUNTED(tiles=lost))
    return [*(x for x in findings if x not in short), finding]
