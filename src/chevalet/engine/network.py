"""The learned model: what a position is worth beyond score and leave, by a small neural network.

Its inputs are bytes. Most sum up the places that the board offers the next player: for each kind of
play and each band of scores, how easily the unseen tiles would fill the slots of that kind.
tools/learned/train.py fits the weights.
"""

from array import array
from collections.abc import Sequence

from chevalet._base import bits
from chevalet.engine import racks, sizes, structs
from chevalet.engine.game import SearchGame

#: Where each group of inputs starts.
_PLAIN, _BINGOS, _HEAVY, _HOOKS, _LEAVE, _UNSEEN, _BAG, _OTHERS = 0, 21, 35, 56, 60, 87, 114, 126
#: A letter's place in a word.
_FIRST, _MIDDLE, _LAST = 0, 1, 2
_HEAVY_TILE = 8
#: The value of a usual tile, and what a heavy one adds to it.
_USUAL_POINTS, _HEAVY_POINTS = 1.5, 8.0
#: How much each letter of the board narrows the choice of words, and each after the first in a row.
_THROUGH, _LONG_RUN = 0.8, 0.3


class Network:
    """Its numbers, which threads share.

    Args:
        frequencies: How often each letter is a word's first, then a middle one, then its last.
        weights: For each layer, the biases and then the weights of each input.
    """

    def __init__(self, frequencies: Sequence[float], weights: Sequence[float]) -> None:
        self._arguments = (frequencies, weights)
        self._buffers = (bytearray(array("d", frequencies)), bytearray(array("d", weights)))
        self.frequencies = bits.doubles(self._buffers[0])
        self._weights = bits.doubles(self._buffers[1])

    def __reduce__(self) -> tuple[object, tuple[Sequence[float], Sequence[float]]]:
        return Network, self._arguments

    def value(self, inputs: bits.Array, hidden: bits.Floats) -> float:
        """Return points. `hidden` is room for both hidden layers."""
        for unit in range(sizes.HIDDEN):
            hidden[unit] = self._weights[unit]
        for at in range(sizes.INPUTS):
            if inputs[at]:
                bits.add_times(
                    hidden, 0, self._weights, sizes.HIDDEN * (at + 1), inputs[at], sizes.HIDDEN
                )
        first = sizes.HIDDEN * (sizes.INPUTS + 1)
        for unit in range(sizes.SECOND):
            hidden[sizes.HIDDEN + unit] = self._weights[first + unit]
        for at in range(sizes.HIDDEN):
            if hidden[at] > 0:
                start = first + sizes.SECOND * (at + 1)
                bits.add_times(hidden, sizes.HIDDEN, self._weights, start, hidden[at], sizes.SECOND)
        first += sizes.SECOND * (sizes.HIDDEN + 1)
        total: float = self._weights[first]
        for unit in range(sizes.SECOND):
            total += max(hidden[sizes.HIDDEN + unit], 0.0) * self._weights[first + 1 + unit]
        return total


class Features:
    """Works out the network's `inputs` for the moves of one game, on one thread."""

    inputs: bits.Array
    _hidden: bits.Floats
    _masses: bits.Floats
    _supply: bits.Floats
    _board_fits: bits.Floats
    _fits: bits.Floats
    _heavy_shares: bits.Floats
    _unseen: bits.Array

    def __init__(self, game: SearchGame, network: Network, counts: Sequence[int]) -> None:
        bits.allocate(self)
        self._game, self._network = game, network
        self._board = self._game.generator.board
        self._count_buffer = bytearray(counts)
        self._counts = bits.uint8s(self._count_buffer)
        self._tile_count, self._heavy_letters = sum(counts), 0
        for code in range(1, sizes.KINDS):
            self._heavy_letters |= (self._board.values[code] >= _HEAVY_TILE) << code
            for place in range(3):
                frequency = self._network.frequencies[sizes.KINDS * place + code]
                fit = _THROUGH * frequency * self._tile_count / counts[code]
                self._board_fits[sizes.KINDS * place + code] = fit

    def prepare(self) -> None:
        """Take note of the tiles that the player to move cannot see."""
        self._total = self._game.count_unseen(self._unseen)
        self._heavy_share = 0.0
        for code in range(1, sizes.KINDS):
            usual = self._counts[code] * self._total / (1.0 * self._tile_count)
            plenty = min((self._unseen[code] + 0.1 * self._unseen[0]) / usual, 4.0)
            for place in range(3):
                at = sizes.KINDS * place + code
                self._supply[at] = self._network.frequencies[at] * plenty
            if self._heavy_letters >> code & 1:
                self._heavy_share += self._unseen[code] / (1.0 * self._total)

    def value(self, move: structs.Move, equity: float) -> float:
        self.describe(move, equity)
        return self._network.value(self.inputs, self._hidden)

    def describe(self, move: structs.Move, equity: float) -> None:
        """Fill `inputs` for a move that has this equity without the network."""
        for at in range(sizes.INPUTS):
            self.inputs[at], self._masses[at] = 0, 0.0
        kept = racks.without(self._game.racks[self._game.turn], move.used)
        self._kept_letters = 0
        for tile in range(racks.size(kept)):
            self.inputs[_LEAVE + racks.code_at(kept, tile)] += 32
            self._kept_letters |= bits.bit(racks.code_at(kept, tile))
        squares = self._board.make(move) if move.kind == structs.PLAY else 0
        for line in range(self._board.line_count):
            if self._board.anchors(line):
                self._scan(line, self._board.anchors(line))
        if squares:
            self._board.unmake(move, squares)
        for at in range(_HOOKS):
            self.inputs[at] = _byte(32 * bits.log(1 + 4 * self._masses[at]))
        self._count_tiles(move, equity)

    def _count_tiles(self, move: structs.Move, equity: float) -> None:
        played = move.size if move.kind == structs.PLAY else 0
        bag_size = max(0, self._game.bag_size - played)
        for code in range(sizes.KINDS):
            self.inputs[_UNSEEN + code] = _byte(400.0 * self._unseen[code] / self._total)
        self.inputs[_BAG + min(bag_size, _OTHERS - _BAG - 1)] = 32
        lead = self._game.lead() + equity
        urgency = 1 / bits.sqrt(bag_size + 1.0 * sizes.RACK)
        self.inputs[_OTHERS] = bag_size
        self.inputs[_OTHERS + 1] = _byte(200 * urgency)
        self.inputs[_OTHERS + 2] = _byte(min(3 * lead * urgency, 120.0))
        self.inputs[_OTHERS + 3] = _byte(min(-3 * lead * urgency, 120.0))
        self.inputs[_OTHERS + 4] = _byte(2 * (move.equity / 1000.0 - move.score))
        self.inputs[_OTHERS + 5] = _byte(2 * (move.score - move.equity / 1000.0))
        self.inputs[_OTHERS + 6] = _byte(64 + move.equity / 1000.0 - equity)
        self.inputs[_OTHERS + 7] = 10 * move.size
        self.inputs[_OTHERS + 8] = 32 * (move.kind != structs.PLAY)
        self.inputs[_OTHERS + 9] = _byte(300 * self._heavy_share)

    def _scan(self, line: int, anchors: int) -> None:
        """Add up the slots of a line."""
        first, crossed = self._board.place(line, 0), self._board.crossed[line]
        playable = self._board.squares[line] & ~self._board.filled[line]
        crossed &= playable
        while crossed:
            at = bits.lowest(crossed)
            crossed &= crossed - 1
            if self._board.cross_sets[first + at]:
                self._weigh_hook(first + at, at)
            else:
                playable ^= bits.bit(at)
        starts = playable
        while starts:
            at = bits.lowest(starts)
            starts &= starts - 1
            if anchors >> at & bits.below(sizes.RACK):
                self._add_slots(first, at, playable, anchors)

    def _weigh_hook(self, place: int, at: int) -> None:
        """Note how well the unseen tiles fit a crossed square, and what a kept one scores there."""
        letters, takers, heavy, best = self._board.cross_sets[place], self._unseen[0], 0, -1
        first_fit = middle_fit = last_fit = 0.0
        while letters:
            code = bits.lowest(letters)
            letters &= letters - 1
            first_fit += self._supply[sizes.KINDS * _FIRST + code]
            middle_fit += self._supply[sizes.KINDS * _MIDDLE + code]
            last_fit += self._supply[sizes.KINDS * _LAST + code]
            takers += self._unseen[code]
            heavy += self._unseen[code] * (self._heavy_letters >> code & 1)
            if self._kept_letters >> code & 1:
                best = max(best, self._board.values[code])
        self._fits[3 * at + _FIRST], self._fits[3 * at + _MIDDLE] = first_fit, middle_fit
        self._fits[3 * at + _LAST] = last_fit
        self._heavy_shares[at] = heavy / (self._total * (middle_fit + 0.01))
        if best >= 0:
            weight = self._board.letter_factors[place] * 2 * self._board.cross_factors[place]
            points = self._board.cross_points[place] + best * weight
            safety = max(0.0, 1 - 5.0 * takers / self._total)
            hook = _HOOKS + 2 * (best >= _HEAVY_TILE)
            self.inputs[hook] = max(self.inputs[hook], _byte(2.0 * points))
            self.inputs[hook + 1] = max(self.inputs[hook + 1], _byte(3 * points * safety))

    def _add_slots(self, first: int, at: int, playable: int, anchors: int) -> None:
        """Add the slots whose first empty square is `at`. `ease` is the share of words that fit."""
        before, lengths = self._board.before[first + at], self._board.checks[first + at].lengths
        start, points, through = at - before.length, before.points, before.length
        ease = self._run_fit(first + start, before.length, _FIRST)
        word_factor, letter_factors, cross_points = 1, 0, 0.0
        heavy_letter, heavy_cross, heavy_share, is_joined = 0, 0, 0.0, False
        for size in range(1, sizes.RACK + 1):
            if not playable >> at & 1:
                break
            place, is_joined = first + at, is_joined or anchors >> at & 1 == 1
            after, cross = self._board.after[place], self._board.cross_factors[place]
            letter = self._board.letter_factors[place]
            word_factor *= self._board.word_factors[place]
            letter_factors, points = letter_factors + letter, points + after.points
            share, ending = self._heavy_share, ease
            if cross:
                cross_points += self._board.cross_points[place] + _USUAL_POINTS * letter * cross
                share, ending = self._heavy_shares[at], ease * self._fits[3 * at + _LAST]
                ease *= self._fits[3 * at + (_FIRST if at == start else _MIDDLE)]
            if share and letter * (1 + cross) > heavy_letter + heavy_cross:
                heavy_letter, heavy_cross, heavy_share = letter, letter * cross, share
            if after.length:
                ending = ease * self._run_fit(place + 1, after.length, _LAST)
                ease *= self._run_fit(place + 1, after.length, _MIDDLE)
            at, through = at + 1 + after.length, through + after.length
            if is_joined and lengths >> at - start & 1:
                score = (points + _USUAL_POINTS * letter_factors) * word_factor + cross_points
                heavy_score = score + _HEAVY_POINTS * (heavy_letter * word_factor + heavy_cross)
                self._add_slot(size, through, score, ending)
                kind = _HEAVY + 7 * min((size - 1) // 2, 2)
                self._masses[kind + _band(heavy_score * 0.7)] += 4 * ending * heavy_share

    def _add_slot(self, size: int, through: int, score: float, ease: float) -> None:
        if size == sizes.RACK:
            self._masses[_BINGOS + 7 * (through > 0) + _band(score * 0.8)] += ease
        else:
            self._masses[_PLAIN + 7 * ((size - 1) // 2) + _band(score)] += ease

    def _run_fit(self, place: int, length: int, part: int) -> float:
        """Return how well some tiles in a row suit that part of a word, by the nearest."""
        if not length:
            return 1.0
        nearest = place + length - 1 if part == _LAST else place
        fit = self._board_fits[
            sizes.KINDS * part + (self._board.tiles[nearest] & sizes.LETTER_MASK)
        ]
        return fit if length == 1 else _LONG_RUN * min(fit, 1.0) / (length - 1)

    def as_bytes(self) -> bytes:
        return bytes([self.inputs[at] for at in range(sizes.INPUTS)])


def _band(score: float) -> int:
    return (score > 11) + (score > 15) + (score > 20) + (score > 26) + (score > 34) + (score > 48)


def _byte(value: float) -> int:
    return int(min(max(value, 0.0), 255.0))
