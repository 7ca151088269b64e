"""Rollouts: a candidate move, then a few plies by equity, for a guess of the hidden tiles."""

from chevalet.lexicon import bits
from chevalet.movegen import gil, sorted_moves, structs
from chevalet.movegen.leaves import TEMPO, LeaveTable
from chevalet.movegen.task import Task
from chevalet.movegen.units import POINT
from chevalet.search.game import SearchGame


class Rollouts(Task):
    """Plays out the candidates of one position, on one thread."""

    def __init__(
        self, game: SearchGame, leaves: LeaveTable, last_leaves: LeaveTable, plies: int
    ) -> None:
        """Each rollout has `plies` moves after the candidate. `last_leaves` is for an empty bag."""
        if not bits.compiled():
            self._leave_values = bits.table(4)
        self._game = game
        self._generator = self._game.generator
        self._leaves, self._last_leaves, self._plies = leaves, last_leaves, plies
        self._seat = self._game.turn

    def leads(self, candidate: structs.Move, seed: int, guesses: range) -> list[float]:
        """Return, for each guess, the mover's lead in points over the others' mean at the end.

        The lead counts the leaves, or the final count if the game is over. A seed and the number of
        a guess give the same racks and the same draws to every candidate.
        """
        self._candidate = candidate
        self._seed, self._first_guess, self._guess_count = seed, guesses.start, len(guesses)
        buffer = bits.scratch(8 * self._guess_count)
        self._leads = bits.int64s(buffer)
        gil.run(self)
        unit = POINT * (self._game.seat_count - 1)
        return [lead / unit for lead in memoryview(buffer).cast("q")]

    def run(self) -> None:
        for guess in range(self._guess_count):
            self._game.deal(self._seed ^ bits.mix(self._first_guess + guess))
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
            self._leads[guess] = self._lead()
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
            self._best_move = sorted_moves.best_of(self._generator.moves.items, count)
        else:
            self._best_move = self._game.pass_move()

    def _lead(self) -> int:
        """Return the mover's lead over each of the others, added up, in thousandths."""
        is_over, total = self._game.is_over(), 0
        for seat in range(self._game.seat_count):
            value = POINT * self._game.scores[seat]
            value += POINT * self._game.final_count(seat) if is_over else self._leave_values[seat]
            total += value * (self._game.seat_count - 1) if seat == self._seat else -value
        return total
