"""The turn rules restated for a search. tests/engine/test_game.py holds them to the referee.

A search leaves out what takes a human: nobody plays an invalid word or challenges, no ruling is
given and no time goes by, though increments are earned. Rollouts recover no blank. Every other
setting of `Rules` is followed.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from chevalet._base import bits
from chevalet._base.checks import MILLISECOND
from chevalet.core import Board, Rack, Rules, cells_of, codes_of
from chevalet.engine import racks, sizes, structs
from chevalet.engine.generator import Generator, borrow, give_back
from chevalet.lexicon import Lexicon

_MINUTE = 60_000
#: The bytes of each of a `TileBag`'s random numbers.
_NUMBER_SIZE = 32


class Seat(NamedTuple):
    """One player, as a search sees them.

    Attributes:
        score: Their score, less any penalty for overtime that the end will bring.
        known: The tiles known to be on their rack.
        lost_turns: How many turns they owe for wrong challenges.
        overtime: How far their clock is below zero, in milliseconds.
    """

    score: int
    rack_size: int
    known: Rack
    lost_turns: int = 0
    has_time: bool = True
    overtime: int = 0


class SearchPosition(NamedTuple):
    """A classic game as the player to move knows it. `unseen` is the bag and the unknown tiles."""

    board: Board
    rules: Rules
    lexicon: Lexicon
    seats: Sequence[Seat]
    turn: int
    idle_turns: int
    bag_size: int
    unseen: Rack

    def lead(self) -> float:
        """Return the mover's lead over the mean of the others."""
        own, total = self.seats[self.turn].score, sum([seat.score for seat in self.seats])
        return own - (total - own) / float(len(self.seats) - 1)

    @contextmanager
    def game(self) -> Iterator["SearchGame"]:
        """Set the position up on a generator of its own."""
        generator = borrow(self.lexicon, self.board, self.rules)
        generator.board.load(cells_of(self.board))
        yield SearchGame(generator, self)
        give_back(self.lexicon, generator)


class SearchRules:
    """The few numbers of `Rules` that a search needs, beyond those of the generator."""

    def __init__(self, rules: Rules, seats_in_time: int) -> None:
        self.rack_size = rules.rack_size
        self.allows_exchanges = seats_in_time > 1
        self.exchange_minimum = rules.exchange_minimum
        self.returns_first = rules.exchange_order == "return-first"
        self.idle_limit = rules.blockage.limit(seats_in_time)
        self.counts_exchanges = rules.blockage.counts_exchanges
        self.needs_short_bag = rules.blockage.needs_short_bag
        self.doubles_racks = rules.going_out == "double"
        self.allows_swaps = rules.recoverable_blank
        self.increment = rules.clock.increment // MILLISECOND
        self.overtime_penalty = rules.clock.overtime_penalty if self.increment else 0


class SearchGame:
    """A game that is changed in place, on a generator's board. Call `deal` before any move.

    Attributes:
        racks: The packed rack of each seat.
        finisher: The seat that has gone out, or -1.
    """

    racks: bits.Array
    scores: bits.Array
    lost_turns: bits.Array
    _has_time: bits.Array
    _overtimes: bits.Array
    _known: bits.Array
    _rack_sizes: bits.Array

    def __init__(self, generator: Generator, position: SearchPosition) -> None:
        bits.allocate(self)
        seats, unseen = position.seats, position.unseen
        self.generator = generator
        self.rules = SearchRules(position.rules, sum([seat.has_time for seat in seats]))
        self.seat_count, self.turn, self.idle_turns = len(seats), position.turn, position.idle_turns
        self.finisher = -1
        for at, seat in enumerate(seats):
            self.scores[at], self._rack_sizes[at] = seat.score, seat.rack_size
            self.lost_turns[at], self._has_time[at] = seat.lost_turns, seat.has_time
            self._overtimes[at] = seat.overtime if self.rules.overtime_penalty else 0
            self._known[at] = racks.pack(codes_of(seat.known))
        self._unseen_count = len(unseen)
        self._buffers = (bytearray(codes_of(unseen)), bits.scratch(len(unseen) + sizes.MOST_TILES))
        self._unseen = bits.uint8s(self._buffers[0])
        self._bag = bits.uint8s(self._buffers[1])
        self._first_cells, self._number_count = cells_of(position.board), 0

    def restart(self) -> None:
        """Go back to a first position that has no score, no idle turn and seat 0 to move."""
        self.generator.board.load(self._first_cells)
        self.turn, self.idle_turns, self.finisher = 0, 0, -1
        for seat in range(self.seat_count):
            self.scores[seat] = 0

    def deal(self, seed: int) -> None:
        """Fill the racks at random, before any move. The seed decides the later draws as well."""
        self.deal_keeping(seed, 0, 0)

    def deal_keeping(self, seed: int, seat: int, kept: int) -> None:
        """Like `deal`, once a seat has been given a packed rack of the unseen tiles."""
        self._random, self._is_shuffled, self.bag_size = seed, True, self._unseen_count
        self._number_count = self._numbers_used = 0
        bits.copy(self._bag, 0, self._unseen, 0, self._unseen_count)
        rack = self._known[seat]
        for tile in range(racks.size(kept)):
            code, at = racks.code_at(kept, tile), 0
            while self._bag[at] != code:
                at += 1
            self.bag_size -= 1
            self._bag[at] = self._bag[self.bag_size]
            rack = racks.with_tile(rack, code)
        self._fill_racks(seat, rack)

    def deal_in_order(self, unseen: bytes) -> None:
        """Like `deal`, but every draw takes the last tiles left of this order of the unseen."""
        self._is_shuffled, self.bag_size = False, self._unseen_count
        for at in range(self._unseen_count):
            self._bag[at] = unseen[at]
        self._fill_racks(0, self._known[0])

    def deal_as_bag(self, numbers: bytes) -> None:
        """Like `deal`, with the draws of a `TileBag` that has these random numbers, end to end.

        Once they have run out, `has_numbers` is false and the draws mean nothing.
        """
        self._number_buffer = bytearray(numbers)
        self._numbers = bits.uint8s(self._number_buffer)
        self._number_count, self._numbers_used = len(numbers) // _NUMBER_SIZE, 0
        self._is_shuffled, self.bag_size = False, self._unseen_count
        bits.copy(self._bag, 0, self._unseen, 0, self._unseen_count)
        self._fill_racks(0, self._known[0])

    def has_numbers(self) -> bool:
        return self._numbers_used <= self._number_count

    def lead(self) -> float:
        """Return the lead of the player to move over the mean of the others."""
        total = 0
        for seat in range(self.seat_count):
            total += self.scores[self.turn] - self.scores[seat]
        return total / (self.seat_count - 1.0)

    def count_unseen(self, counts: bits.Array) -> int:
        """Count by code the tiles that the player to move cannot see, and return their number."""
        total = self.bag_size
        for code in range(sizes.CODES):
            counts[code] = 0
        for at in range(self.bag_size):
            counts[self._bag[at]] += 1
        for seat in range(self.seat_count):
            for tile in range(racks.size(self.racks[seat]) if seat != self.turn else 0):
                counts[racks.code_at(self.racks[seat], tile)] += 1
                total += 1
        return total

    def would_pass_end(self) -> bool:
        is_open = self.rules.needs_short_bag and self.bag_size >= self.rules.exchange_minimum
        return not is_open and self.idle_turns + 1 >= self.rules.idle_limit

    def _fill_racks(self, keeper: int, kept: int) -> None:
        for seat in range(self.seat_count):
            known = kept if seat == keeper else self._known[seat]
            self.racks[seat] = self._fill(known, self._rack_sizes[seat])

    def key(self) -> int:
        """Hash all but the board that the rest of a two-player game depends on."""
        key = self.idle_turns << 1 | self.turn
        for seat in range(2):
            key = bits.mix(bits.mix(key) ^ self.lost_turns[seat]) ^ self.racks[seat]
            key = bits.mix(key) ^ self._overtimes[seat]
        for at in range(self.bag_size):
            key = bits.mix(key) ^ self._bag[at]
        return bits.mix(key)

    def has_refunds(self) -> bool:
        """Whether increments may yet lessen a penalty for overtime, in a two-player game."""
        return self._overtimes[0] + self._overtimes[1] > 0

    def refund(self, seat: int) -> int:
        """Return how much of a seat's penalty for overtime its next increment takes away."""
        overtime = self._overtimes[seat]
        if not overtime or self.lost_turns[seat]:
            return 0
        left = max(0, overtime - self.rules.increment)
        minutes = (overtime + _MINUTE - 1) // _MINUTE - (left + _MINUTE - 1) // _MINUTE
        return minutes * self.rules.overtime_penalty

    def may_move(self, seat: int) -> bool:
        """Whether a seat may do more than pass at its next turn."""
        return bool(self._has_time[seat]) and not self.lost_turns[seat]

    def most_exchanged(self) -> int:
        if not self.rules.allows_exchanges or self.bag_size < self.rules.exchange_minimum:
            return 0
        return min(self.bag_size, self.rules.rack_size)

    def is_over(self) -> bool:
        if self.rules.needs_short_bag and self.bag_size >= self.rules.exchange_minimum:
            return False
        return self.finisher >= 0 or self.idle_turns >= self.rules.idle_limit

    def pass_move(self) -> structs.Move:
        return structs.Move(0, 0, 0, 0, structs.PASS, 0, 0, 0, 0)

    def rack_points(self, seat: int) -> int:
        return racks.points(self.racks[seat], self.generator.board.values)

    def others_points(self, seat: int) -> int:
        """Return the value of all the racks but one."""
        total = 0
        for other in range(self.seat_count):
            total += self.rack_points(other) if other != seat else 0
        return total

    def final_count(self, seat: int) -> int:
        """Return what a seat gains or loses for the tiles left, once the game is over."""
        is_doubled = self.finisher >= 0 and self.rules.doubles_racks
        if seat == self.finisher:
            return self.others_points(seat) * (2 if is_doubled else 1)
        return 0 if is_doubled else -self.rack_points(seat)

    def make(self, move: structs.Move) -> structs.Undo:
        """Make a legal move for the player to move, and draw."""
        seat, rack = self.turn, self.racks[self.turn]
        is_on_board = move.kind == structs.PLAY or move.kind == structs.SWAP
        squares = self.generator.board.make(move) if is_on_board else 0
        score, overtime, lost_turns = (
            self.scores[seat],
            self._overtimes[seat],
            self.lost_turns[seat],
        )
        undo = structs.Undo(
            rack, squares, score, overtime, seat, lost_turns, self.idle_turns, self.bag_size
        )
        kept = racks.without(rack, move.used)
        if move.kind == structs.SWAP:
            self.racks[seat] = racks.with_tile(kept, 0)
            return undo
        if overtime and not lost_turns:
            self.scores[seat] += self.refund(seat)
            self._overtimes[seat] = max(0, overtime - self.rules.increment)
        if move.kind == structs.PLAY:
            self.scores[seat] += move.score
            self.racks[seat] = self._fill(kept, self.rules.rack_size)
            self.finisher = -1 if self.racks[seat] else seat
            self.idle_turns = 0
        elif move.kind == structs.EXCHANGE:
            self.racks[seat] = self._exchange(kept, move)
            self.idle_turns = self.idle_turns + 1 if self.rules.counts_exchanges else 0
        elif lost_turns:
            self.lost_turns[seat] -= 1
            self.idle_turns += 1
        else:
            self.idle_turns += self._has_time[seat]
        self.turn = seat + 1 if seat + 1 < self.seat_count else 0
        return undo

    def unmake(self, move: structs.Move, undo: structs.Undo) -> None:
        """Take back the last move. After an exchange, only `deal` puts the bag right."""
        if undo.squares:
            self.generator.board.unmake(move, undo.squares)
        self.racks[undo.seat], self.lost_turns[undo.seat] = undo.rack, undo.lost_turns
        self.scores[undo.seat], self._overtimes[undo.seat] = undo.score, undo.overtime
        self.turn, self.idle_turns, self.bag_size = undo.seat, undo.idle_turns, undo.bag_size
        self.finisher = -1

    def _exchange(self, kept: int, move: structs.Move) -> int:
        size = racks.size(kept) + move.size
        if not self.rules.returns_first:
            kept = self._fill(kept, size)
        for tile in range(move.size):
            self._bag[self.bag_size] = move.tiles >> sizes.TILE_BITS * tile & sizes.TILE_MASK
            self.bag_size += 1
        return self._fill(kept, size)

    def _fill(self, rack: int, size: int) -> int:
        """Draw tiles until the rack has so many or the bag is empty."""
        for _ in range(min(size - racks.size(rack), self.bag_size)):
            self.bag_size -= 1
            if self._number_count:
                self._pick_by_number()
            elif self._is_shuffled:
                self._random = bits.mix(self._random ^ 0x5BD1_E995)
                at = (self._random >> 32) * (self.bag_size + 1) >> 32
                self._bag[at], self._bag[self.bag_size] = self._bag[self.bag_size], self._bag[at]
            rack = racks.with_tile(rack, self._bag[self.bag_size])
        return rack

    def _pick_by_number(self) -> None:
        """Put the bag in order, then move to its end the tile at the next number's remainder."""
        for index in range(1, self.bag_size + 1):
            at = index
            while at and self._bag[at - 1] > self._bag[at]:
                self._bag[at - 1], self._bag[at] = self._bag[at], self._bag[at - 1]
                at -= 1
        first, at = _NUMBER_SIZE * (self._numbers_used % self._number_count), 0
        self._numbers_used += 1
        for index in range(first, first + _NUMBER_SIZE):
            at = (at << 8 | self._numbers[index]) % (self.bag_size + 1)
        for index in range(at, self.bag_size):
            self._bag[index], self._bag[index + 1] = self._bag[index + 1], self._bag[index]
