"""Applies one action to a sheet: checks it, then commits it with all that follows."""

from collections.abc import Sequence
from datetime import timedelta

from chevalet.classic import faults
from chevalet.classic.plays import tile_problems
from chevalet.classic.sheet import Sheet
from chevalet.core.alphabet import BLANK
from chevalet.core.board import tiles_off
from chevalet.core.checks import MOST_POINTS, NO_TIME, check_duration, check_number
from chevalet.core.faults import BAD_TYPE, TILES_NOT_IN_SET
from chevalet.core.moves import Action, Exchange, Move, Pass, Play, ScoredPlay, respelled
from chevalet.core.placement import try_play
from chevalet.core.rack import Rack, as_rack
from chevalet.core.scoring import total_points
from chevalet.turns import clock, endings, order, rulings
from chevalet.turns import faults as turn_faults
from chevalet.turns.actions import Challenge, FinalRacks, Ruling, SwapBlank
from chevalet.turns.challenges import judge, word_problems
from chevalet.turns.dealer import check_count
from chevalet.turns.events import BlankSwapped, Ended, Event, Exchanged, Played
from chevalet.turns.order import refuse
from chevalet.turns.tally import Phase


def apply(
    sheet: Sheet,
    action: Action | ScoredPlay,
    *,
    by: int | None = None,
    elapsed: timedelta = NO_TIME,
    announced: int | None = None,
    rack: Rack | None = None,
) -> Sheet:
    """Return the sheet after an action. `rack` is that of the player to move, if it is known."""
    tally = sheet.tally
    if by is not None:
        order.check_seat(by, len(tally.scores))
    if not isinstance(action, (ScoredPlay, Action)):
        raise BAD_TYPE(name="action", expected="Action", found=type(action).__name__)
    if announced is not None and not (announced == 0 or isinstance(action, (ScoredPlay, Play))):
        raise faults.NOTHING_SCORED(announced=repr(announced))
    if announced is not None:
        check_number("announced", announced, 0, MOST_POINTS)
    takes_turn = isinstance(action, (ScoredPlay, Move, SwapBlank))
    if takes_turn:
        seat = tally.turn if by is None else by
        refuse(order.turn_problems(tally, seat, passing=isinstance(action, Pass)))
    elif by is not None and not isinstance(action, Challenge):
        raise turn_faults.ARBITER_ONLY(seat=by)
    if elapsed is not NO_TIME:
        tally = clock.spend(tally, check_duration("elapsed", elapsed))
        sheet = sheet.with_tally(tally)
        if takes_turn and order.is_late(tally):
            action = Pass()
    # The arbiter comes before the clock, and may yet add time or declare a forfeit.
    if tally.clocks and not isinstance(action, Ruling) and clock.has_lost_on_time(tally):
        return sheet.with_tally(endings.end(tally, Ended(tally.turn, "overtime")))
    sheet = _act(sheet, action, by, announced, rack)
    sheet = sheet.with_tally(endings.settle(sheet.tally))
    if sheet.tally.ending is not None and sheet.tally.phase is Phase.COUNTING:
        unknown = [None] * len(sheet.players)
        if _can_deduce(sheet, _unknown_seats(sheet, unknown)):
            return _count(sheet, unknown)
    return sheet


def _act(
    sheet: Sheet,
    action: Action | ScoredPlay,
    by: int | None,
    announced: int | None,
    rack: Rack | None,
) -> Sheet:
    tally = sheet.tally
    match action:
        case ScoredPlay() | Play():
            return sheet.commit(_played(sheet, action, announced, rack))
        case Pass():
            return sheet.commit(order.pass_event(tally))
        case Exchange():
            refuse(order.exchange_problems(tally, tally.turn, action.count))
            return sheet.commit(Exchanged(tally.turn, action.count))
        case Challenge():
            for event in judge(tally, action, by, sheet.open_words(), sheet.lexicon):
                sheet = sheet.commit(event)
            return sheet
        case SwapBlank():
            return sheet.commit(_swapped(sheet, action, rack))
        case Ruling():
            return sheet.with_tally(rulings.rule(tally, action))
        case FinalRacks():
            return _count(sheet, action.racks)
    raise BAD_TYPE(name="action", expected="Action", found=type(action).__name__)


def _played(
    sheet: Sheet, action: Play | ScoredPlay, announced: int | None, rack: Rack | None
) -> Played:
    board, tally, rules = sheet.board, sheet.tally, sheet.tally.rules
    play = action.move if isinstance(action, ScoredPlay) else action
    if type(play) is not Play:
        raise BAD_TYPE(name="action", expected="Play", found=type(play).__name__)
    if isinstance(action, ScoredPlay) and _is_trusted(action, sheet):
        placement, points = None, action.score
    else:
        placement = try_play(board, play)
        refuse(placement.problems)
        play, points = respelled(play, board), total_points(placement, rules)
    refuse(
        tile_problems(play, board, rack) + order.size_problems(tally, tally.turn, len(play._codes))
    )
    if placement is not None and rules.open_dictionary:
        refuse(word_problems(placement, sheet.lexicon))
    return Played(tally.turn, play, points=points, announced=announced)


def _is_trusted(play: ScoredPlay, sheet: Sheet) -> bool:
    """Whether the generator has made every check. It may have used another lexicon."""
    if play._found_for is None:
        return False
    board, rules = play._found_for
    return (
        board is sheet.board
        and rules is sheet.tally.rules
        and not sheet.tally.rules.open_dictionary
    )


def _swapped(sheet: Sheet, swap: SwapBlank, rack: Rack | None) -> Event:
    board = sheet.board
    if not sheet.tally.rules.recoverable_blank:
        raise faults.NO_BLANK_SWAPS()
    code = board._cells[board.layout.index(swap.square)] - BLANK
    if code < 0:
        raise faults.NOT_A_BLANK(squares=(swap.square,))
    real_tile = Play((swap.square,), bytes([code]), board.tile_set.alphabet)
    refuse(tile_problems(real_tile, board, rack))
    return BlankSwapped(sheet.tally.turn, swap.square, real_tile.letters[0])


def _unknown_seats(sheet: Sheet, given: Sequence[Rack | str | None]) -> list[int]:
    sizes = sheet.tally.rack_sizes
    return [seat for seat, rack in enumerate(given) if rack is None and sizes[seat]]


def _can_deduce(sheet: Sheet, seats: Sequence[int]) -> bool:
    """With an empty bag, the tiles that are nowhere else are the one rack not given."""
    return not seats or (len(seats) == 1 and not sheet.tally.bag_size)


def _count(sheet: Sheet, given: Sequence[Rack | str | None]) -> Sheet:
    """Make the final count."""
    tally, tile_set = sheet.tally, sheet.board.tile_set
    if tally.phase is not Phase.COUNTING:
        raise turn_faults.GAME_OVER() if tally.ending else turn_faults.NOT_COUNTING()
    check_number("len(racks)", len(given), len(tally.scores), len(tally.scores))
    unknown = _unknown_seats(sheet, given)
    if not _can_deduce(sheet, unknown):
        raise turn_faults.RACK_NEEDED(seats=tuple(unknown))
    racks = [as_rack("" if rack is None else rack, tile_set.alphabet) for rack in given]
    off_board, held = tiles_off(sheet.board), sum(racks[1:], racks[0])
    if surplus := off_board.lacks(held):
        raise TILES_NOT_IN_SET(tiles=surplus)
    for seat, rack in enumerate(racks):
        if seat in unknown:
            racks[seat] = off_board - held
        else:
            check_count(rack, tally.rack_sizes[seat])
    return sheet.with_tally(
        endings.count(tally, racks, lambda rack: rack.points(tile_set), unknown)
    )
