"""The order of play: seating the players, the draw for who starts, and whose turn it is."""

from collections.abc import Iterable

from chevalet._base.checks import as_int, check_number, check_type, quote
from chevalet.core import BLANK, Rules, ScrabbleError, TileBag, codes_of
from chevalet.core.bag import holding
from chevalet.turns import faults
from chevalet.turns.clock import is_late
from chevalet.turns.events import Passed
from chevalet.turns.tally import Phase, Tally

# Only a tile set of nearly identical tiles could tie for this long.
_MOST_DRAWS = 100
_BLANK_RANKS = {"wins": 0, "as-a": 1, "redraw": None}


def check_seat(seat: object, seats: int) -> int:
    """Return a seat as an int. -1 is refused, or it would reach the last player's rack."""
    number = as_int(seat)
    if number is None or not 0 <= number < seats:
        raise faults.NO_SUCH_SEAT(seat=quote(seat), last=seats - 1)
    return number


def game_over_problems(tally: Tally) -> list[ScrabbleError]:
    """Return the problem that the game is over, if it is."""
    if tally.ending is None:
        return []
    return [faults.GAME_OVER() if tally.phase is Phase.FINISHED else faults.AWAITING_RACKS()]


def author_of(tally: Tally, named: int | None, by: int | None) -> int:
    """Return whose a challenge or a quit is: the seat that it names, or asks, or is to move."""
    given = next(seat for seat in (named, by, tally.turn) if seat is not None)
    author = check_seat(given, len(tally.scores))
    if by is not None and by != author:
        raise faults.OTHER_AUTHOR(**tally.named(by), other=author, named=tally.players[author])
    return author


def absence_problems(tally: Tally, seat: int) -> list[ScrabbleError]:
    """Return why a seat takes no part in the game any more."""
    has_left = [faults.HAS_LEFT(**tally.named(seat))] if seat in tally.left else []
    return game_over_problems(tally) or has_left


def turn_problems(tally: Tally, seat: int, *, passing: bool = False) -> list[ScrabbleError]:
    """Return why a seat may not take the turn now."""
    if tally.ending is not None or seat in tally.left:
        return absence_problems(tally, seat)
    problems = []
    if seat != tally.turn:
        due = tally.players[tally.turn]
        problems.append(faults.OUT_OF_TURN(**tally.named(seat), turn=tally.turn, due=due))
    if not passing and tally.is_out:
        problems.append(faults.AWAITING_ACCEPTANCE())
    elif not passing and not problems and is_late(tally):
        problems.append(faults.OUT_OF_TIME(**tally.named(seat)))
    return problems


def exchange_problems(tally: Tally, count: int) -> list[ScrabbleError]:
    """Return why the bag or the clocks allow no exchange of this many tiles."""
    problems = []
    needed = max(tally.rules.exchange_minimum, count)
    if tally.bag_size < needed:
        problems.append(faults.BAG_TOO_SHORT(count=tally.bag_size, needed=needed))
    if len(tally.seats_in_time()) < 2:
        problems.append(faults.NO_EXCHANGE_ALONE())
    return problems


def pass_event(tally: Tally, seat: int) -> Passed:
    """Return a seat's pass, with its reason."""
    if tally.phase is Phase.LAST_PLAY and seat == tally.turn:
        return Passed(seat, "acceptance")
    if seat in tally.losing_turn:
        return Passed(seat, "challenge")
    if seat not in tally.seats_in_time():
        return Passed(seat, "clock")
    return Passed(seat, "turn-limit" if seat == tally.turn and is_late(tally) else "choice")


def seat_players(players: int | Iterable[str], most: int, fewest: int = 2) -> tuple[str, ...]:
    """Return a name for each seat, given the names or their number."""
    if isinstance(players, str) or not isinstance(players, Iterable):
        count = check_number("players", players, fewest, most)
        return tuple(f"Player {seat + 1}" for seat in range(count))
    names = tuple(check_type("players", name, str) for name in players)
    check_number("len(players)", len(names), fewest, most)
    return names


def draw_for_first(bag: TileBag, seats: int, rules: Rules) -> tuple[int, TileBag]:
    """Return the seat that draws nearest to A, and the bag with the tiles put back.

    Players who tie draw again, as does one who draws something that is not a letter.
    """
    ranks = {code: code for code in range(len(rules.tile_set.counts))}
    ranking = {**ranks, 0: _BLANK_RANKS[rules.blank_in_draw]}
    contenders = list(range(seats))
    everything = bag.tiles
    for _ in range(_MOST_DRAWS):
        drawn = []
        for _ in contenders:
            rank = None
            while rank is None and len(bag):
                tile, bag = bag.draw(1)
                rank = ranking.get(codes_of(tile)[0])
            drawn.append(BLANK if rank is None else rank)
        bag = holding(everything, bag)
        contenders = [seat for seat, x in zip(contenders, drawn, strict=True) if x == min(drawn)]
        if len(contenders) == 1:
            break
    return contenders[0], bag
