"""Opponents of eight strengths."""

from collections.abc import Iterator
from itertools import islice
from math import inf
from random import Random
from typing import NamedTuple

from attrs import field, frozen

from chevalet.bots.chances import goes_out
from chevalet.bots.monte_carlo import MonteCarloBot
from chevalet.bots.players import EquityBot
from chevalet.bots.ranking import RankingBot
from chevalet.bots.static import StaticBot
from chevalet.bots.tactics import best_by, key_for
from chevalet.bots.vocabulary import french_ranks, is_french, is_offensive
from chevalet.classic.game import View
from chevalet.core import ScoredPlay
from chevalet.core.bag import Seed, as_seed
from chevalet.core.checks import check_number
from chevalet.core.placement import try_play

HIGHEST_LEVEL = 8


class _Skill(NamedTuple):
    """What a player knows and sees.

    Attributes:
        vocabulary: How many of the commonest French words they know.
        longest: The longest word that they know in another language.
        sight: Their chance of seeing each play.
    """

    vocabulary: float
    longest: float
    sight: float


_SKILLS = (
    _Skill(2_500, 3, 0.3),
    _Skill(6_000, 4, 0.4),
    _Skill(15_000, 5, 0.5),
    _Skill(40_000, 6, 0.65),
    _Skill(120_000, 7, 0.85),
    _Skill(inf, inf, 1.0),
)


def level(number: int, *, seed: Seed = 0) -> RankingBot:
    """Return an opponent, from 1 for a beginner to 8 for the strongest.

    Levels 1 to 6 make the best score that they see with the words that they know, and never play a
    slur or an obscenity. Level 7 is `EquityBot`, and level 8 `MonteCarloBot`.

    Args:
        number: The level.
        seed: With the view, it decides which plays the bot sees, or its guesses.

    Raises:
        ScrabbleError: There is no such level.
    """
    number, seed = check_number("level", number, 1, HIGHEST_LEVEL), as_seed(seed)
    if number <= len(_SKILLS):
        return _LevelBot(number, seed)
    return MonteCarloBot(seed=seed) if number == HIGHEST_LEVEL else EquityBot()


@frozen(repr=False)
class _LevelBot(StaticBot):
    number: int
    seed: Seed = field(converter=as_seed)

    def _best_moves(
        self, view: View, count: int, going_out: int, most_exchanged: int
    ) -> Iterator[ScoredPlay]:
        found = best_by(view, None, 0, 0, 0)
        plays: Iterator[ScoredPlay] = map(found.play, range(found.count))
        plays = (play for play in plays if goes_out(view, play) == (going_out > 0))
        # Nobody overlooks a play that goes out.
        return islice(
            self._known(view, plays if going_out > 0 else self._seen_first(view, plays)), count
        )

    def _known(self, view: View, plays: Iterator[ScoredPlay]) -> Iterator[ScoredPlay]:
        """Yield the plays whose words are all known."""
        skill, alphabet = _SKILLS[self.number - 1], view.lexicon.alphabet
        has_frequencies, ranks, longer = is_french(view.lexicon), french_ranks(), []
        for play in plays:
            words = [alphabet._decode(word) for word in try_play(view.board, play.move).words()]
            if has_frequencies and max(ranks.get(word, inf) for word in words) > skill.vocabulary:
                continue
            if any(map(is_offensive, words)):
                continue
            if has_frequencies or max(map(len, words)) <= skill.longest:
                yield play
            elif not goes_out(view, play):
                longer.append(play)
        # A list with no short word must still be playable.
        yield from sorted(longer, key=lambda play: play.move.count)

    def _seen_first(self, view: View, plays: Iterator[ScoredPlay]) -> Iterator[ScoredPlay]:
        """Yield the plays that the bot sees at once, then those that it had overlooked."""
        chance, overlooked = Random(key_for(view, self.seed)), []
        for play in plays:
            if chance.random() < _SKILLS[self.number - 1].sight:
                yield play
            else:
                overlooked.append(play)
        yield from overlooked

    def __repr__(self) -> str:
        return f"level({self.number})"
