"""Endgames: two players, an empty bag, and so nothing hidden."""

from collections import deque
from collections.abc import Sequence
from functools import reduce
from operator import sub
from typing import cast

from attrs import field, frozen

from chevalet._base.checks import MILLISECOND, check_number
from chevalet._base.errors import raise_first
from chevalet.bots import faults
from chevalet.bots.chances import scores_after_overtime
from chevalet.bots.players import check_real_rack, seat_of
from chevalet.classic.game import GameState, View
from chevalet.core import Action, Pass, ScoredPlay
from chevalet.core.board import unplayed_tiles
from chevalet.engine import structs
from chevalet.engine.endgame import EndgameSearch
from chevalet.engine.game import SearchPosition, Seat
from chevalet.engine.packing import swapped_square, unpack
from chevalet.turns.actions import SwapBlank
from chevalet.turns.game import tally_of
from chevalet.turns.order import turn_problems
from chevalet.turns.tally import replace_at

NODES, MOST_NODES = 300_000, 10**12

Turn = ScoredPlay | Pass | SwapBlank


@frozen
class Solution:
    """The solver's answer.

    Attributes:
        move: The best move found. It is a blank swap only where the rules allow those.
        spread: The mover's final score less the opponent's, with the best play found for both.
        is_proven: Whether no move does better and `spread` is exact. If not, the move did
            no worse in the search than the top score or going out, and `spread` is an estimate.
        nodes: The positions searched. One with very many moves counts as several.
        line: The best play found for both, from `move` on. Applied in turn, it ends the game with
            that spread.
    """

    move: ScoredPlay | Pass | SwapBlank
    spread: int
    is_proven: bool
    nodes: int
    line: tuple[Turn, ...] = field(default=(), repr=False)


def solve_endgame(state: View | GameState, *, nodes: int = NODES) -> Solution:
    """Find the move that ends the game with the best spread. Only valid words are considered.

    Args:
        state: A two-player game with an empty bag, or the view of the player to move in one.
        nodes: The most positions to search, beyond a first line to the end of the game.

    Raises:
        BadSettingError: It is not such a game or view, or `Step.to_game` made the rack up.
        IllegalActionError: The game is over.
    """
    nodes = check_number("nodes", nodes, 1, MOST_NODES)
    seat = state.turn if isinstance(state, GameState) else seat_of(state)
    tally = tally_of(state)
    raise_first(turn_problems(tally, seat, passing=True))
    if not tally.is_endgame:
        raise faults.NOT_AN_ENDGAME(seats=len(tally.seats_in_play), count=tally.bag_size)
    check_real_rack(state.view(seat) if isinstance(state, GameState) else state)
    return _solve(state if isinstance(state, GameState) else state.sample(0), nodes)


def _solve(game: GameState, nodes: int) -> Solution:
    (seat, other), line = tally_of(game).turn_order(), list[Turn]()
    # A player who may only pass has gone past a time limit, or accepts the last play.
    while game.outcome is None and turn_problems(tally_of(game), game.turn):
        game = game.apply(Pass())
        line.append(Pass())
    is_proven, searched = True, 0
    if game.outcome is None:
        position = search_position(game.view(game.turn))
        with position.game() as search_game:
            search = EndgameSearch(position, search_game, None)
            deque(search.steps(1, nodes), maxlen=0)
        is_proven, searched = search.is_proven, search.pace.nodes
        game = _follow(search.best(1)[0].line, game, line)
    return Solution(line[0], game.scores[seat] - game.scores[other], is_proven, searched, (*line,))


def _follow(moves: Sequence[structs.Move], game: GameState, line: list[Turn]) -> GameState:
    """Play a line out, and note its actions. The game takes a lost turn by itself."""
    lost_turns = 0
    for move in moves:
        if lost_turns:
            lost_turns -= 1
            continue
        line.append(cast(Turn, as_action(move, game.view(game.turn))))
        before, game = game, game.apply(line[-1])
        lost_turns = len(tally_of(before).losing_turn) - len(tally_of(game).losing_turn)
    # The search leaves out the acceptance of the last play, and all but two of the last passes.
    while game.outcome is None:
        line.append(Pass())
        game = game.apply(Pass())
    return game


def as_action(move: structs.Move, view: View) -> Action | ScoredPlay:
    square = swapped_square(move)
    return SwapBlank(square) if square else unpack(move, view.board, view.rack, view.rules)


def search_position(view: View) -> SearchPosition:
    """Return what a viewer who is to move knows."""
    known = replace_at(view.revealed, view.turn, view.rack)
    tally, unseen = tally_of(view), reduce(sub, known, unplayed_tiles(view.board))
    scores, in_time = scores_after_overtime(tally), tally.seats_in_time()
    overtimes = [max(0, -clock // MILLISECOND) for clock in tally.clocks] or [0] * len(scores)
    sizes, lost_turns = tally.rack_sizes, tally.losing_turn
    seats = [
        Seat(scores[x], sizes[x], known[x], lost_turns.count(x), x in in_time, overtimes[x])
        for x in tally.seats_in_play
    ]
    counts = tally.seats_in_play.index(tally.turn), tally.idle_turns, tally.bag_size
    return SearchPosition(view.board, tally.rules, view.lexicon, seats, *counts, unseen)
