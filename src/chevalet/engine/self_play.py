"""Whole games between two static players. Each makes the moves that its bot would."""

from chevalet._base import bits
from chevalet.engine import gil, racks, sizes, structs, wins
from chevalet.engine.evaluation import Evaluator
from chevalet.engine.game import SearchGame
from chevalet.engine.task import Task

#: Exchanges in a row after which a player gives up on them, so that blockage can end the game.
PATIENCE = 8
#: Under some rules, exchanges and passes go on for ever.
_MOST_IDLE_TURNS = 100
#: Chances are in thousandths, as bots round them.
_SURE = 1000
#: How a game stopped. The referee must judge a turn that could end it with tiles in the bag.
OUT, BLOCKAGE, STALLED, NEEDS_REFEREE = "out", "blockage", "stalled", "referee"


class Table(Task):
    """Plays games on one thread, and logs the moves of the last.

    Attributes:
        turns: The number of moves in the log.
    """

    _exchanges: bits.Array

    def __init__(self, game: SearchGame, first: Evaluator, second: Evaluator) -> None:
        bits.allocate(self)
        self._game, self._first, self._second = game, first, second
        self._wins = wins.win_table()
        self._patience, self._capacity = PATIENCE, 64
        self.turns = self._idle_turns = 0
        self._buffer = structs.move_buffer(self._capacity)
        self._log = structs.moves(self._buffer)

    def start(self, seed: int, numbers: bytes = b"") -> None:
        """Deal a new game, by a seed or else as `SearchGame.deal_as_bag` does."""
        self._game.restart()
        if numbers:
            self._game.deal_as_bag(numbers)
        else:
            self._game.deal(seed)
        self.turns = self._idle_turns = self._exchanges[0] = self._exchanges[1] = 0

    def play_on(self) -> str:
        """Play as far as possible, and return why no further."""
        gil.run(self)
        if not self._game.has_numbers():
            return NEEDS_REFEREE
        if self._game.is_over():
            return OUT if self._game.finisher >= 0 else BLOCKAGE
        return STALLED if self._idle_turns >= _MOST_IDLE_TURNS else NEEDS_REFEREE

    def scores(self) -> tuple[int, int]:
        is_over = self._game.is_over()
        first = self._game.scores[0] + self._game.final_count(0) * is_over
        return first, self._game.scores[1] + self._game.final_count(1) * is_over

    def log(self) -> list[structs.Move]:
        """Return a buffer of the moves made."""
        return structs.first_moves(self._buffer, self.turns)

    def rows(self, games: list[tuple[int, list[structs.Move], int]]) -> bytearray:
        """Return the row of every move of some games, each given by its seed, log and turns."""
        self._first.rows.start(sum([game[2] for game in games]))
        for seed, log, turns in games:
            self.start(seed)
            for at in range(turns):
                move = structs.moves(log)[at]
                self._first.rows.add(move, self._first.value(move))
                self._make(move)
        return self._first.rows.buffer

    def make(self, move: structs.Move) -> None:
        self._make(move)

    def _make(self, move: structs.Move) -> None:
        if self.turns == self._capacity:
            self._grow()
        self._log[self.turns] = move
        self.turns += 1
        self._exchanges[self._game.turn] += move.kind == structs.EXCHANGE
        self._idle_turns += 1
        if move.kind == structs.PLAY:
            self._idle_turns = self._exchanges[0] = self._exchanges[1] = 0
        self._game.make(move)

    def run(self) -> None:
        while not self._game.is_over() and self._idle_turns < _MOST_IDLE_TURNS:
            if self._game.bag_size and self._game.would_pass_end():
                break
            is_patient = self._exchanges[self._game.turn] < self._patience
            most = self._game.most_exchanged() if is_patient else 0
            if self._game.turn:
                self._take_turn(self._second, most)
            else:
                self._take_turn(self._first, most)

    def first_move(self, most_exchanged: int) -> structs.Move:
        """Make and return the first player's move in a game that has been dealt."""
        self._take_turn(self._first, most_exchanged)
        return self._log[0]

    def _take_turn(self, player: Evaluator, most: int) -> None:
        if not self._game.bag_size:
            self._take_last_turn(player)
        else:
            best = player.choose(most if player.has_leaves else 0)
            self._make(player.moves[best] if best >= 0 else self._idle_move(most))

    def _take_last_turn(self, player: Evaluator) -> None:
        """End the game if its result is better than the chances of playing on."""
        seat, ending, chance, value = self._game.turn, self._idle_move(0), -1, 0.0
        own, theirs = self._game.rack_points(seat), self._game.rack_points(1 - seat)
        player.find(1, sizes.OUT_FIRST, 0)
        can_go_out = player.count > 0 and player.goes_out(player.moves[0])
        if can_go_out:
            ending, value = player.moves[0], player.value(player.moves[0])
            chance = _result(self._game.lead() + ending.score + 2 * theirs)
        if self._game.would_pass_end():
            blocked, kept = (
                _result(self._game.lead() + theirs - own),
                -2.0 * own * player.has_leaves,
            )
            if blocked > chance or (blocked == chance and kept > value):
                ending, chance, value = self._idle_move(0), blocked, kept
        if chance == _SURE:
            best = -1
        elif can_go_out or player.has_function or not player.count:
            best = player.choose(0)
        else:
            best, player.values[0] = 0, player.value(player.moves[0])
        if best >= 0:
            hope = self._chance_after(player.moves[best], player.values[best])
            if hope > chance or (hope == chance and player.values[best] >= value):
                ending = player.moves[best]
        self._make(ending)

    def _chance_after(self, move: structs.Move, value: float) -> int:
        kept = racks.size(self._game.racks[self._game.turn]) - move.size
        odds = self._wins.odds_against(self._game.lead() + value, kept, True)
        chance = int(_SURE / (1 + odds) + 0.5)
        return min(chance, _SURE - 1)

    def _idle_move(self, exchanged: int) -> structs.Move:
        """Return the exchange of the last so many tiles of the rack, or with none a pass."""
        rack, tiles = self._game.racks[self._game.turn], 0
        for tile in range(exchanged):
            code = racks.code_at(rack, tile)
            tiles |= code << sizes.TILE_BITS * tile
        kind = structs.EXCHANGE if exchanged else structs.PASS
        return structs.Move(0, tiles, 0, bits.below(exchanged), kind, 0, 0, 0, exchanged)

    def _grow(self) -> None:
        self._buffer = self._buffer * 2
        self._log = structs.moves(self._buffer)
        self._capacity *= 2


def moves_of(log: list[structs.Move], turns: int) -> list[structs.Move]:
    return [structs.moves(log)[at] for at in range(turns)]


def _result(spread: float) -> int:
    return _SURE if spread > 0 else _SURE // 2 if spread == 0 else 0
