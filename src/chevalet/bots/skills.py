"""What the players of levels 1 to 6 know and see."""

from collections.abc import Iterable, Iterator
from math import inf
from random import Random
from typing import NamedTuple

from chevalet.bots.vocabulary import french_ranks, is_french, is_offensive
from chevalet.core import Board, ScoredPlay
from chevalet.core.placement import try_play
from chevalet.lexicon import Lexicon


class Skill(NamedTuple):
    """One level.

    Attributes:
        vocabulary: How many of the commonest French words they know.
        longest: The longest word that they know in another language.
        sight: Their chance of seeing each play.
    """

    vocabulary: float
    longest: float
    sight: float

    def known(
        self, plays: Iterable[ScoredPlay], board: Board, lexicon: Lexicon, bag_size: int
    ) -> Iterator[ScoredPlay]:
        """Yield the plays whose words are all known."""
        has_frequencies, ranks, longer = is_french(lexicon), french_ranks(), []
        for play in plays:
            words = [lexicon.alphabet._decode(x) for x in try_play(board, play.move).words()]
            if has_frequencies and max(ranks.get(word, inf) for word in words) > self.vocabulary:
                continue
            if any(map(is_offensive, words)):
                continue
            if has_frequencies or max(map(len, words)) <= self.longest:
                yield play
            elif play.leave or bag_size:
                longer.append(play)
        # A list with no short word must still be playable.
        yield from sorted(longer, key=lambda play: play.move.count)

    def seen_first(self, plays: Iterable[ScoredPlay], chance: Random) -> Iterator[ScoredPlay]:
        """Yield the plays that are seen at once, then those that were overlooked."""
        overlooked = []
        for play in plays:
            if chance.random() < self.sight:
                yield play
            else:
                overlooked.append(play)
        yield from overlooked


SKILLS = (
    Skill(2_500, 3, 0.3),
    Skill(6_000, 4, 0.4),
    Skill(15_000, 5, 0.5),
    Skill(40_000, 6, 0.65),
    Skill(120_000, 7, 0.85),
    Skill(inf, inf, 1.0),
)
