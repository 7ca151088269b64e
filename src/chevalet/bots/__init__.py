"""Players for the classic game, and matches to measure them.

A bot is any callable from a `View` to an action.
"""

from chevalet.bots.arrays import Arrays, position_key, to_arrays
from chevalet.bots.batches import Batch
from chevalet.bots.endgame import Solution, solve_endgame
from chevalet.bots.equity import EquityBot, LearnedBot
from chevalet.bots.fast_games import GameArrays, SelfPlay, self_play
from chevalet.bots.inference import infer_rack
from chevalet.bots.leaves import Leaves
from chevalet.bots.levels import level
from chevalet.bots.match import play_match
from chevalet.bots.monte_carlo import MonteCarloBot
from chevalet.bots.players import Bot, RandomBot, TopScoreBot
from chevalet.bots.results import GameResult, MatchResult
from chevalet.bots.reviews import TurnReview, review
from chevalet.core.moves import Choice

__all__ = [
    "Arrays",
    "Batch",
    "Bot",
    "Choice",
    "EquityBot",
    "GameArrays",
    "GameResult",
    "LearnedBot",
    "Leaves",
    "MatchResult",
    "MonteCarloBot",
    "RandomBot",
    "SelfPlay",
    "Solution",
    "TopScoreBot",
    "TurnReview",
    "infer_rack",
    "level",
    "play_match",
    "position_key",
    "review",
    "self_play",
    "solve_endgame",
    "to_arrays",
]
