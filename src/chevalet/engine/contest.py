"""What some samples say of each candidate's value, and how far that can be trusted.

Two candidates are compared on the same samples, which takes out the luck that they share. Their
difference starts as that of their equities, and follows the samples as those add up.
"""

from array import array
from collections.abc import Iterable
from math import inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

from chevalet.engine import structs
from chevalet.engine.game import SearchPosition
from chevalet.engine.wins import Estimate, unproven_chance, win_table

#: How far, in points, equity tends to be from a move's true value: mid-game, and near the end.
_EQUITY_ERROR, _LATE_EQUITY_ERROR = 5.0, 12.0
#: The share of that error which the network leaves.
_NETWORK_ERROR = 0.55
#: The game is near its end once the bag holds no more than this many racks.
_RACKS_NEAR_THE_END = 1.5
#: The usual noise in points of one guess, and how many samples that counts for beside those seen.
_NOISE, _NOISE_WEIGHT = 36.0, 3
#: The noise is measured on the first samples only, so that its cost is bounded.
_NOISE_SAMPLES = 96
#: What a point of spread counts for beside the chance of winning, when the work is shared out.
_CHANCE_A_POINT = 0.0002
#: A margin, in standard errors.
MARGIN = 2.0
_NORMAL = NormalDist()


def is_near_the_end(bag_size: int, rack_size: int) -> bool:
    return bag_size <= _RACKS_NEAR_THE_END * rack_size


class Candidate:
    """A move and the results of its samples, each a lead and a chance of winning.

    Attributes:
        population: The number of samples after which no luck is left.
        first: The first of the samples.
    """

    def __init__(self, move: structs.Move, equity: float, population: float = inf) -> None:
        self.move, self.equity, self.population = move, equity, population
        self.clear()

    def clear(self) -> None:
        self.count, self.first = 0, list[tuple[float, float]]()
        self._leads, self._chances = array("d", [0]), array("d", [0])

    def add(self, samples: Iterable[tuple[float, float]]) -> None:
        for lead, chance in samples:
            if self.count < _NOISE_SAMPLES:
                self.first.append((lead, chance))
            self._leads.append(self._leads[-1] + lead)
            self._chances.append(self._chances[-1] + chance)
            self.count += 1

    def means(self, count: int) -> tuple[float, float]:
        """Return the mean lead and chance of the first samples."""
        return self._leads[count] / max(count, 1), self._chances[count] / max(count, 1)

    def luck(self, count: int) -> float:
        """Return the share of one sample's variance that is left in the mean of so many."""
        return max(0.0, 1 / count - 1 / self.population)


class Gap(NamedTuple):
    """How far a candidate is ahead of another, with the variances of `value` and of `lead`."""

    chance: float
    lead: float
    variance: float
    lead_variance: float

    @property
    def value(self) -> float:
        return self.chance + _CHANCE_A_POINT * self.lead


def value_of_information(one: Gap, other: Gap) -> float:
    """Return the chance that would be gained on average by knowing which of two is the better."""
    error = sqrt(one.variance + other.variance)
    trail = abs(one.value - other.value) / error
    return error * (_NORMAL.pdf(trail) - trail * _NORMAL.cdf(-trail))


class Contest:
    """Compares candidates with a base, which is one that has the most samples."""

    def __init__(
        self, position: SearchPosition, guesses_a_sample: int, *, has_network: bool = False
    ) -> None:
        bag_size, rack_size = position.bag_size, position.rules.rack_size
        self._lead, self._bag_size = position.lead(), bag_size
        self._scale = win_table().scale(bag_size + rack_size)
        error = _LATE_EQUITY_ERROR if is_near_the_end(bag_size, rack_size) else _EQUITY_ERROR
        error *= _NETWORK_ERROR if has_network else 1
        self._prior, self._noise = 2 * error**2, _NOISE**2 / guesses_a_sample

    def gap(self, own: Candidate, base: Candidate) -> Gap:
        if own is base:
            return Gap(0.0, 0.0, 0.0, 0.0)
        # What a point is worth in chance, which is most in an even game.
        wins = (base.means(base.count)[1] * base.count + 0.25) / (base.count + 0.5)
        slope = wins * (1 - wins) / self._scale
        unit, equity = slope + _CHANCE_A_POINT, own.equity - base.equity
        if not (count := min(own.count, base.count)):
            return Gap(slope * equity, equity, self._prior * unit**2, self._prior)
        pairs = [(a - c, b - d) for (a, b), (c, d) in zip(own.first, base.first, strict=False)]
        values = [chance + _CHANCE_A_POINT * lead for lead, chance in pairs]
        noise = _variance(values, self._noise * unit**2) * own.luck(count)
        lead_noise = _variance([lead for lead, _ in pairs], self._noise) * own.luck(count)
        trust = self._prior / (self._prior + noise / unit**2)
        lead_trust = self._prior / (self._prior + lead_noise)
        (lead, chance), (base_lead, base_chance) = own.means(count), base.means(count)
        return Gap(
            trust * (chance - base_chance) + (1 - trust) * slope * equity,
            lead_trust * (lead - base_lead) + (1 - lead_trust) * equity,
            trust * noise,
            lead_trust * lead_noise,
        )

    def estimate(self, own: Candidate, base: Candidate) -> Estimate:
        (lead, chance), gap = base.means(base.count), self.gap(own, base)
        variance = _variance([x for x, _ in base.first], 2 * self._noise) * base.luck(base.count)
        # On the samples that both have, the base's luck gives way to the candidate's own.
        variance += gap.lead_variance * (1 - own.count / (2 * base.count))
        chance = unproven_chance(chance + gap.chance, self._bag_size)
        return Estimate(chance, lead + gap.lead - self._lead, MARGIN * sqrt(variance))


def _variance(samples: list[float], usual: float) -> float:
    mean = sum(samples) / len(samples)
    squares = sum([(x - mean) ** 2 for x in samples])
    return (squares + _NOISE_WEIGHT * usual) / (len(samples) - 1 + _NOISE_WEIGHT)
