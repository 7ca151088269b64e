"""Endgames: two players, an empty bag, and so nothing hidden."""

from functools import reduce
from operator import sub
from typing import cast

from attrs import field, frozen

from chevalet._base.checks import check_number
from chevalet._base.errors import raise_first
from chevalet.bots import faults
from chevalet.bots.chances import scores_after_overtime
from chevalet.bots.players import seat_of
from chevalet.classic.game import GameState, View
from chevalet.core import Pass, ScoredPlay
from chevalet.core.board import unplayed_tiles
from chevalet.engine import structs
from chevalet.engine.game import SearchPosition, Seat
from chevalet.engine.packing import swapped_square, unpack
from chevalet.engine.solver import Solver
from chevalet.turns.actions import SwapBlank
from chevalet.turns.game import tally_of
from chevalet.turns.order import turn_problems
from chevalet.turns.tally import replace_at

MOST_NODES = 10**12

Turn = ScoredPlay | Pass | SwapBlank


@frozen
class Solution:
    """The solver's answer.

    Attributes:
        move: The best move found. It is a blank swap only where the rules allow those.
        spread: The mover's final score less the opponent's, with the best play found for both.
        is_proven: Whether no move does better and `spread` is exact. If not, both are estimates.
        nodes: The number of positions searched.
        line: The best play found for both, from `move` on. Applied in turn, it ends the game with
            that spread, unless the budget was too small to follow even one line to the end.
    """

    move: ScoredPlay | Pass | SwapBlank
    spread: int
    is_proven: bool
    nodes: int
    line: tuple[Turn, ...] = field(default=(), repr=False)


def solve_endgame(state: View | GameState, *, nodes: int = 20_000) -> Solution:
    """Find the move that ends the game with the best spread. Only valid words are considered.

    Args:
        state: A two-player game with an empty bag, or the view of the player to move in one.
        nodes: The most positions to search.

    Raises:
        BadSettingError: It is not such a game or view.
        IllegalActionError: The game is over.
    """
    nodes = check_number("nodes", nodes, 1, MOST_NODES)
    seat = state.turn if isinstance(state, GameState) else seat_of(state)
    tally = tally_of(state)
    raise_first(turn_problems(tally, seat, passing=True))
    if not tally.is_endgame:
        raise faults.NOT_AN_ENDGAME(seats=len(tally.seats_in_play), count=tally.bag_size)
    return _solve(state if isinstance(state, GameState) else state.sample(0), nodes)


def _solve(game: GameState, nodes: int) -> Solution:
    (seat, other), line = tally_of(game).turn_order(), []
    # A player who may only pass has gone past a time limit, or accepts the last play.
    while game.outcome is None and turn_problems(tally_of(game), game.turn):
        game = game.apply(Pass())
        line.append(Pass())
    if game.outcome is not None:
        return Solution(Pass(), game.scores[seat] - game.scores[other], True, 0, tuple(line))
    with search_position(game.view(game.turn)).game() as position:
        position.deal(0)
        solver = Solver(position, nodes)
        moves = (*line, *_unpack_line(solver.solve(), game, solver.is_whole))
        spread = position.scores[seat > other] - position.scores[other > seat]
    spread += solver.value if game.turn == seat else -solver.value
    return Solution(moves[0], spread, solver.is_proven, solver.nodes, moves)


def _unpack_line(moves: list[structs.Move], game: GameState, is_whole: bool) -> list[Turn]:
    """Return the actions that follow a line. The game takes a lost turn by itself."""
    line: list[Turn] = []
    lost_turns = 0
    for move in moves:
        if lost_turns:
            lost_turns -= 1
            continue
        if square := swapped_square(move):
            line.append(SwapBlank(square))
        else:
            line.append(cast(Turn, unpack(move, game.board, game.racks[game.turn], game.rules)))
        before, game = game, game.apply(line[-1])
        lost_turns = len(tally_of(before).losing_turn) - len(tally_of(game).losing_turn)
    # The search leaves out the acceptance of the last play, and all but two of the last passes.
    while is_whole and game.outcome is None:
        line.append(Pass())
        game = game.apply(Pass())
    return line


def search_position(view: View) -> SearchPosition:
    """Return what a viewer who is to move knows."""
    known = replace_at(view.revealed, view.turn, view.rack)
    tally, unseen = tally_of(view), reduce(sub, known, unplayed_tiles(view.board))
    scores, in_time = scores_after_overtime(tally), tally.seats_in_time()
    seats = [
        Seat(scores[x], tally.rack_sizes[x], known[x], tally.losing_turn.count(x), x in in_time)
        for x in tally.seats_in_play
    ]
    counts = tally.seats_in_play.index(tally.turn), tally.idle_turns, tally.bag_size
    return SearchPosition(view.board, tally.rules, view.lexicon, seats, *counts, unseen)
