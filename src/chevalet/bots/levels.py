"""Opponents of eight strengths."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from attrs import field, frozen

from chevalet._base.checks import check_number
from chevalet.bots.chances import goes_out
from chevalet.bots.monte_carlo import MonteCarloBot
from chevalet.bots.other_games import moves_by_skill
from chevalet.bots.players import EquityBot
from chevalet.bots.ranking import RankingBot
from chevalet.bots.skills import SKILLS
from chevalet.bots.static import StaticBot
from chevalet.bots.tactics import best_by, key_for
from chevalet.cards import CardView
from chevalet.classic.game import View
from chevalet.core import Action, ScoredPlay, Seed
from chevalet.core.bag import as_seed
from chevalet.junior import JuniorView

HIGHEST_LEVEL = 8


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
        found = best_by(view, None, 0, 0, 0)
        plays: Iterator[ScoredPlay] = map(found.play, range(found.count))
        plays = (play for play in plays if goes_out(view, play) == (going_out > 0))
        skill = SKILLS[self.number - 1]
        # Nobody overlooks a play that goes out.
        if going_out <= 0:
            plays = skill.seen_first(plays, Random(key_for(view, self.seed)))
        return islice(skill.known(plays, view.board, view.lexicon, view.bag_size), count)

    def _in_other_game(self, view: CardView | JuniorView) -> Action | ScoredPlay:
        return next(moves_by_skill(SKILLS[self.number - 1], view, self.seed))

    def __repr__(self) -> str:
        return f"level({self.number})"
