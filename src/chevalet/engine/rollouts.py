"""Rollouts: a candidate move, then a few plies by equity, for a guess of the hidden tiles."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from chevalet._base import bits
from chevalet.engine import gil, move_list, racks, structs, wins
from chevalet.engine.game import SearchGame
from chevalet.engine.leaves import TEMPO, LeaveTable
from chevalet.engine.sizes import POINT
from chevalet.engine.task import Task

#: A rollout plays an endgame by equity, so its final scores are only known to about these points.
_ENDGAME_SCALE = 6.0
_BILLION = 1_000_000_000


class Results(NamedTuple):
    """Where the rollouts of one candidate stopped, guess by guess.

    Attributes:
        leads: The mover's lead over the others' mean, with the leaves or the final count.
        chances: The mover's chance of winning from there.
    """

    leads: list[float]
    chances: list[float]


class Job(NamedTuple):
    """A candidate and some guesses. A guess gives every candidate the same racks and draws.

    Attributes:
        keeper: The seat that `kept` is about.
        kept: For each guess, a packed rack of unseen tiles that this seat is taken to hold.
    """

    candidate: structs.Move
    guesses: range
    keeper: int = 0
    kept: Sequence[int] = ()


class Rollouts(Task):
    """Plays out the candidates of one position, on one thread."""

    _leave_values: bits.Array

    def __init__(
        self, game: SearchGame, leaves: LeaveTable, last_leaves: LeaveTable, plies: int
    ) -> None:
        """Each rollout has `plies` moves after the candidate. `last_leaves` is for an empty bag."""
        bits.allocate(self)
        self._game = game
        self._generator = self._game.generator
        self._leaves, self._last_leaves, self._plies = leaves, last_leaves, plies
        self._seat = self._game.turn
        self._wins = wins.win_table()

    def results(self, job: Job, seed: int) -> Results:
        """Play a candidate out for each guess."""
        self._candidate, guesses, self._keeper = job.candidate, job.guesses, job.keeper
        kept = bytearray(array("Q", job.kept or [0] * len(guesses)))
        self._kept = bits.uint64s(kept)
        self._seed, self._first_guess, self._guess_count = seed, guesses.start, len(guesses)
        buffer = bits.scratch(16 * self._guess_count)
        self._results = bits.int64s(buffer)
        gil.run(self)
        numbers, unit = memoryview(buffer).cast("q"), POINT * (self._game.seat_count - 1)
        return Results([x / unit for x in numbers[::2]], [x / _BILLION for x in numbers[1::2]])

    def run(self) -> None:
        for guess in range(self._guess_count):
            seed = self._seed ^ bits.mix(self._first_guess + guess)
            self._game.deal_keeping(seed, self._keeper, self._kept[guess])
            for seat in range(self._game.seat_count):
                self._leave_values[seat] = 0
            self._play_out(self._candidate, self._plies, guess)

    def _play_out(self, move: structs.Move, plies: int, guess: int) -> None:
        if move.kind != structs.PASS:
            self._leave_values[self._game.turn] = move.equity - POINT * move.score
        undo = self._game.make(move)
        if plies and not self._game.is_over():
            self._find_best_move()
            self._play_out(self._best_move, plies - 1, guess)
        else:
            self._keep_result(guess)
        self._game.unmake(move, undo)

    def _find_best_move(self) -> None:
        seat = self._game.turn
        rack = self._game.racks[seat] if self._game.may_move(seat) else 0
        if self._game.bag_size:
            self._generator.generate(rack, 1, self._leaves, 0, self._game.most_exchanged())
        else:
            going_out = 2 * self._game.others_points(seat) + TEMPO
            self._generator.generate(rack, 1, self._last_leaves, going_out, 0)
        count = self._generator.moves.count
        if count:
            self._best_move = move_list.best_of(self._generator.moves.items, count)
        else:
            self._best_move = self._game.pass_move()

    def _keep_result(self, guess: int) -> None:
        game_turn, is_over = self._game.turn, self._game.is_over()
        unseen = self._game.bag_size + racks.size(self._game.racks[self._seat])
        total, odds = 0, 0.0
        for seat in range(self._game.seat_count):
            if seat != self._seat:
                lead = self._value(self._seat, is_over) - self._value(seat, is_over)
                total += lead
                points = lead * (1.0 / POINT)
                if is_over:
                    odds += wins.odds(points, _ENDGAME_SCALE)
                else:
                    odds += self._wins.odds_against(points, unseen, seat == game_turn)
        self._results[2 * guess] = total
        self._results[2 * guess + 1] = int(_BILLION / (1 + odds))

    def _value(self, seat: int, is_over: bool) -> int:
        """Return a seat's score with its leave or its final count, in thousandths."""
        rest = POINT * self._game.final_count(seat) if is_over else self._leave_values[seat]
        return POINT * self._game.scores[seat] + rest
