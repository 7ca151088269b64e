"""Rollouts: a candidate move, then a few plies by equity, for a guess of the hidden tiles."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from chevalet._base import bits
from chevalet.engine import gil, racks, structs, wins
from chevalet.engine.evaluation import Evaluator
from chevalet.engine.game import SearchGame
from chevalet.engine.leaves import TEMPO
from chevalet.engine.sizes import POINT
from chevalet.engine.task import Task

#: A rollout plays an endgame by equity, so its final scores are only known to about these points.
_ENDGAME_SCALE = 6.0
_BILLION = 1_000_000_000
#: The replies among which a user's function chooses, and the most that it may value one at.
_BREADTH, _MOST_POINTS = 3, 1e6


class Results(NamedTuple):
    """Where the rollouts of one candidate stopped, guess by guess.

    Attributes:
        leads: The mover's lead over the others' mean, with the leaves or the final count.
        chances: The mover's chance of winning from there.
        replies: The equity of the first reply.
    """

    leads: list[float]
    chances: list[float]
    replies: list[float]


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
    """Plays out the candidates of one position, on one thread.

    A user's function chooses each ply for all the guesses of a job in one batch. So the rollouts
    are made again for each ply, with the moves chosen so far, and stop to list the next.
    """

    _leave_values: bits.Array

    def __init__(self, game: SearchGame, evaluator: Evaluator, plies: int) -> None:
        """Each rollout has `plies` moves after the candidate."""
        bits.allocate(self)
        self._game, self._evaluator, self._plies = game, evaluator, plies
        self._seat = self._game.turn
        self._wins = wins.win_table()

    def results(self, job: Job, seed: int) -> Results:
        """Play a candidate out for each guess."""
        self._candidate, guesses, self._keeper = job.candidate, job.guesses, job.keeper
        kept = bytearray(array("Q", job.kept or [0] * len(guesses)))
        self._kept = bits.uint64s(kept)
        self._seed, self._first_guess, self._guess_count = seed, guesses.start, len(guesses)
        buffer = bytearray(24 * self._guess_count)
        self._results = bits.int64s(buffer)
        if self._evaluator.has_function:
            self._choose_by_function()
        gil.run(self)
        numbers, unit = memoryview(buffer).cast("q"), POINT * (self._game.seat_count - 1)
        leads, chances = [x / unit for x in numbers[::3]], [x / _BILLION for x in numbers[1::3]]
        return Results(leads, chances, [x / (1.0 * POINT) for x in numbers[2::3]])

    def run(self) -> None:
        for guess in range(self._guess_count):
            seed = self._seed ^ bits.mix(self._first_guess + guess)
            self._game.deal_keeping(seed, self._keeper, self._kept[guess])
            for seat in range(self._game.seat_count):
                self._leave_values[seat] = 0
            self._play_out(self._candidate, 0, guess)

    def _choose_by_function(self) -> None:
        count = self._guess_count
        self._buffers = (
            structs.move_buffer(count * self._plies),
            structs.move_buffer(count * _BREADTH),
            bits.scratch(8 * count * _BREADTH),
        )
        self._chosen, self._listed = (
            structs.moves(self._buffers[0]),
            structs.moves(self._buffers[1]),
        )
        self._owners = bits.int64s(self._buffers[2])
        for ply in range(self._plies):
            self._plies_chosen, self._is_going_on = ply, False
            self._evaluator.rows.start(count * _BREADTH)
            gil.run(self)
            if self._evaluator.rows.count:
                self._take_best(ply, self._evaluator.call())
            if not self._is_going_on:
                break
        self._plies_chosen = self._plies

    def _take_best(self, ply: int, buffer: bytearray) -> None:
        best, values = 0, bits.doubles(buffer)
        for row in range(self._evaluator.rows.count):
            if self._owners[row] != self._owners[best] or values[row] > values[best]:
                best = row
            equity = int(POINT * min(max(values[best], -_MOST_POINTS), _MOST_POINTS))
            move = _with_equity(self._listed[best], equity)
            self._chosen[ply * self._guess_count + self._owners[row]] = move

    def _play_out(self, move: structs.Move, ply: int, guess: int) -> None:
        if move.kind != structs.PASS:
            self._leave_values[self._game.turn] = move.equity - POINT * move.score
        if ply == 1:
            self._results[3 * guess + 2] = move.equity
        undo = self._game.make(move)
        if ply == self._plies or self._game.is_over():
            self._keep_result(guess)
        elif not self._evaluator.has_function:
            self._find(1)
            has_move = self._evaluator.count > 0
            reply = self._evaluator.moves[0] if has_move else self._game.pass_move()
            self._play_out(reply, ply + 1, guess)
        elif ply < self._plies_chosen:
            self._play_out(self._chosen[ply * self._guess_count + guess], ply + 1, guess)
        else:
            self._list_replies(ply, guess)
        self._game.unmake(move, undo)

    def _find(self, wanted: int) -> None:
        going_out = 2 * self._game.others_points(self._game.turn) + TEMPO
        self._evaluator.find(wanted, going_out, self._game.most_exchanged())

    def _list_replies(self, ply: int, guess: int) -> None:
        self._find(_BREADTH)
        self._chosen[ply * self._guess_count + guess] = self._game.pass_move()
        self._is_going_on = True
        for at in range(self._evaluator.count):
            move, row = self._evaluator.moves[at], self._evaluator.rows.count
            self._listed[row], self._owners[row] = move, guess
            self._evaluator.rows.add(move, self._evaluator.value(move))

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
        self._results[3 * guess] = total
        self._results[3 * guess + 1] = int(_BILLION / (1 + odds))

    def _value(self, seat: int, is_over: bool) -> int:
        """Return a seat's score with its leave or its final count, in thousandths."""
        rest = POINT * self._game.final_count(seat) if is_over else self._leave_values[seat]
        return POINT * self._game.scores[seat] + rest


def _with_equity(move: structs.Move, equity: int) -> structs.Move:
    line, start, length, size = move.line, move.start, move.length, move.size
    tiles, score, used = move.tiles, move.score, move.used
    return structs.Move(equity, tiles, score, used, move.kind, line, start, length, size)
