"""Opponents of eight strengths, and what the weaker ones know and see."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from itertools import islice
from math import inf
from random import Random
from typing import NamedTuple

from attrs import field, frozen

from chevalet._base.checks import check_number
from chevalet.bots.chances import goes_out, lead_of, would_lose_by_blockage
from chevalet.bots.equity import EquityBot
from chevalet.bots.monte_carlo import MonteCarloBot
from chevalet.bots.players import RankingBot, StaticBot, best_by, chance_for, idle_moves, key_for
from chevalet.cards import CardView
from chevalet.classic.game import View
from chevalet.core import Action, Board, ScoredPlay, Seed
from chevalet.core.alphabet import plain_word
from chevalet.core.bag import as_seed
from chevalet.core.placement import try_play
from chevalet.junior import JuniorView
from chevalet.lexicon import Lexicon
from chevalet.lexicon.lexicon import BUNDLED
from chevalet.lexicon.limits import expand
from chevalet.turns.game import tally_of

#: A lexicon is taken to be in a language if it holds most of this many of its commonest words.
_SAMPLE = 200

HIGHEST_LEVEL = 8


class Skill(NamedTuple):
    """One level.

    Attributes:
        vocabulary: How many of the commonest French or English words they know.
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
        ranks, longer = ranks_for(lexicon), []
        for play in plays:
            words = [plain_word(x, lexicon.alphabet) for x in try_play(board, play.move).words()]
            if ranks and max(ranks.get(word, inf) for word in words) > self.vocabulary:
                continue
            if any(map(is_offensive, words)):
                continue
            if ranks or max(map(len, words)) <= self.longest:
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


def ranks_for(lexicon: Lexicon) -> dict[str, int]:
    """Return the place of each rated word of a lexicon's language, from 0 for the commonest."""
    for ranks in map(ranks_in, BUNDLED):
        if sum(word in lexicon for word in islice(ranks, _SAMPLE)) > 0.8 * _SAMPLE:
            return ranks
    return {}


@cache
def ranks_in(language: str) -> dict[str, int]:
    words = expand(_data(f"{language}-frequencies-1.txt.xz")).decode().splitlines()[1:]
    return {word: rank for rank, word in enumerate(words)}


def is_offensive(word: str) -> bool:
    words, stems = _offensive()
    return word in words or word.startswith(stems)


@cache
def _offensive() -> tuple[frozenset[str], tuple[str, ...]]:
    lines = _data("offensive-1.txt").decode().splitlines()
    entries = [entry for line in lines if not line.startswith("#") for entry in line.split()]
    return frozenset(entries), tuple(entry[:-1] for entry in entries if entry.endswith("*"))


def _data(name: str) -> bytes:
    return files(__package__).joinpath("data", name).read_bytes()


def level(number: int, *, seed: Seed = 0) -> RankingBot:
    """Return an opponent, from 1 for a beginner to 8 for the strongest.

    Levels 1 to 6 make the best score that they see with the words that they know, and never play a
    slur or an obscenity. Level 7 is `EquityBot`, and level 8 `MonteCarloBot`.

    Args:
        number: The level.
        seed: With the view, it decides which plays the bot sees, or its guesses.
    """
    number, seed = check_number("level", number, 1, HIGHEST_LEVEL), as_seed(seed)
    if number <= len(SKILLS):
        return _LevelBot(number, seed)
    return MonteCarloBot(seed=seed) if number == HIGHEST_LEVEL else EquityBot()


@frozen(repr=False)
class _LevelBot(StaticBot):
    number: int
    seed: Seed = field(converter=as_seed)

    def _best_moves(
        self, view: View, count: int, going_out: int, most_exchanged: int
    ) -> Iterator[ScoredPlay]:
        return self._plays(view, SKILLS[self.number - 1], count, going_out)

    def _continuations(self, view: View, count: int) -> list[Action | ScoredPlay]:
        moves = super()._continuations(view, count)
        is_hopeless = not view.bag_size and lead_of(tally_of(view), view.turn) < 0
        if is_hopeless or any(isinstance(x, ScoredPlay) for x in moves):
            return moves
        if not would_lose_by_blockage(view):
            return moves
        # Any word is better than passing the game away.
        return [*self._plays(view, SKILLS[-1], count, 0), *moves]

    def _plays(self, view: View, skill: Skill, count: int, going_out: int) -> Iterator[ScoredPlay]:
        found = best_by(view, None, 0, 0, 0)
        plays: Iterator[ScoredPlay] = map(found.play, range(found.count))
        plays = (play for play in plays if goes_out(view, play) == (going_out > 0))
        # Nobody overlooks a play that goes out.
        if going_out <= 0:
            plays = skill.seen_first(plays, Random(key_for(view, self.seed)))
        return islice(skill.known(plays, view.board, view.lexicon, view.bag_size), count)

    def _in_other_game(self, view: CardView | JuniorView) -> Action | ScoredPlay:
        skill, chance = SKILLS[self.number - 1], chance_for(view, self.seed)
        plays = skill.seen_first(view.legal_plays(), chance)
        if isinstance(view, CardView):
            plays = skill.known(plays, view.table.board, view.lexicon, view.bag_size)
        return next(plays, None) or next(idle_moves(view, chance))

    def __repr__(self) -> str:
        return f"level({self.number})"
