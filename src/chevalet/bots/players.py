"""The random and top-score players, and what every bundled player does around a ranking."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import TypeAlias

from attrs import field, frozen

from chevalet._base.checks import check_items, check_number, check_type
from chevalet._base.errors import raise_first
from chevalet.bots import faults
from chevalet.bots.arrays import position_key
from chevalet.bots.chances import (
    by_result,
    estimated,
    goes_out,
    is_last_idle_turn,
    may_end_game,
    result_of,
    static_margin,
)
from chevalet.cards import CardView
from chevalet.classic.game import View
from chevalet.core import Notation, Rack, Rules, Seed, codes_of
from chevalet.core.alphabet import plain_word
from chevalet.core.bag import as_seed, derive_key
from chevalet.core.codes import random_numbers
from chevalet.core.moves import Action, Choice, Exchange, Move, Pass, ScoredPlay
from chevalet.engine.evaluation import Judgement
from chevalet.engine.generator import find_moves
from chevalet.engine.leaves import LeaveTable
from chevalet.engine.packing import FoundMoves
from chevalet.engine.plays import MOST_CHOICES
from chevalet.engine.self_play import PATIENCE
from chevalet.engine.sizes import OUT_FIRST
from chevalet.junior import JuniorView
from chevalet.lexicon.lexicon import graph_of
from chevalet.turns import referee
from chevalet.turns.actions import Challenge
from chevalet.turns.events import Exchanged, Played
from chevalet.turns.game import has_made_up_rack, racks_of, state_of, tally_of
from chevalet.turns.order import exchange_problems, turn_problems
from chevalet.turns.tally import Tally

Bot: TypeAlias = Callable[[View], Action | ScoredPlay | Choice | str]
"""A player: given its view when it is to move, it returns an action, or a move's French text."""

#: A move as a caller may give it, and as a bot ranks it.
Moves: TypeAlias = Move | ScoredPlay | Choice | str
AnyMove: TypeAlias = Action | ScoredPlay


class RankingBot(ABC):
    """A player that ranks its moves, and makes the first."""

    __slots__ = ()

    def __call__(self, view: View | CardView | JuniorView) -> Action | ScoredPlay:
        """Choose an action: in the classic game, the first of `rank`.

        The card game and Junior have no leave values and no simulation, so a bot that goes by those
        takes the top score there.

        Raises:
            IllegalActionError: The viewer has nothing to do now.
        """
        if isinstance(view, CardView | JuniorView):
            if view.seat is None:
                raise faults.SEAT_NEEDED()
            raise_first(turn_problems(tally_of(view), view.seat, passing=True))
            return self._in_other_game(view)
        seat, tally = seat_of(view), tally_of(view)
        if not (tally.rules.recoverable_blank or sound_challenge(view)):
            if not turn_problems(tally, seat):
                return self._first_move(view)
            raise_first(turn_problems(tally, seat, passing=True))
            return Pass()
        if not (choices := self._ranking(view, 1, None)):
            raise_first(turn_problems(tally, seat, passing=True))
        return choices[0].move

    def rank(
        self, view: View, *, count: int = 10, moves: Iterable[Moves] | None = None
    ) -> tuple[Choice, ...]:
        """Return up to `count` of the viewer's moves with their figures, the bot's own first.

        A challenge or a blank swap that the bot would make comes before the moves. There is
        nothing when the viewer has nothing to do.

        Args:
            view: That of the player to advise.
            count: The most choices to return.
            moves: The only moves to rank, as values or in French notation. An invalid word among
                them is taken to stay on the board.

        Raises:
            BadSettingError: The view is a spectator's, the leaves are for other letters, or
                `Step.to_game` made the rack up.
            IllegalActionError: One of `moves` would be refused.
        """
        return self._ranking(view, *self._request(view, count, moves))

    def _request(
        self, view: View, count: int, moves: Iterable[Moves] | None
    ) -> tuple[int, list[AnyMove] | None]:
        check_real_rack(view)
        count = check_number("count", count, 1, MOST_CHOICES)
        if moves is None:
            return count, None
        given = list(dict.fromkeys(as_ranked(view, move) for move in check_items("moves", moves)))
        if not given:
            raise faults.NO_MOVES_GIVEN()
        for move in given:
            check_type("moves", move.move if isinstance(move, ScoredPlay) else move, Move)
        return count, given

    def _ranking(
        self, view: View, count: int, given: Sequence[AnyMove] | None
    ) -> tuple[Choice, ...]:
        choices = []
        if may_move(view):
            choices = (
                self._rank_given(view, count, given) if given else self._rank_moves(view, count)
            )
        elif not turn_problems(tally_of(view), seat_of(view), passing=True):
            choices = [result_of(view, Pass()) or estimated(view, Pass(), 0.0)]
        return self._with_other_actions(view, choices, count, given)

    def _with_other_actions(
        self, view: View, choices: list[Choice], count: int, given: Sequence[AnyMove] | None
    ) -> tuple[Choice, ...]:
        if given is None:
            choices = (self._swaps(view, choices[0]) if may_move(view) else []) + choices
            choices = _challenges(view, choices) + choices
        return tuple(choices[:count])

    def _rank_given(self, view: View, count: int, moves: Sequence[AnyMove]) -> list[Choice]:
        choices = sorted(self._values(view, moves), key=lambda x: -x.equity)
        endings = [x for x in choices if may_end_game(view, x.move) and result_of(view, x.move)]
        return by_result([x for x in choices if x not in endings], endings)

    @abstractmethod
    def _rank_moves(self, view: View, count: int) -> list[Choice]:
        """Rank one move or more for a viewer who may play. The first must not depend on `count`."""

    def _first_move(self, view: View) -> Action | ScoredPlay:
        return self._rank_moves(view, 1)[0].move

    def _in_other_game(self, view: CardView | JuniorView) -> Action | ScoredPlay:
        return view.best_play() or next(idle_moves(view, chance_for(view, 0)))

    def _equities(self, view: View, moves: Sequence[AnyMove]) -> list[float]:
        return scores_of(moves)

    def _values(self, view: View, moves: Sequence[AnyMove]) -> list[Choice]:
        """Return the figures of any moves, with no search."""
        choices = []
        for move, equity in zip(moves, self._equities(view, moves), strict=True):
            if may_end_game(view, move) and (result := result_of(view, move)):
                choices.append(Choice(move, equity, result.win_chance, margin=static_margin(view)))
            else:
                choices.append(estimated(view, move, equity))
        return choices

    def _swaps(self, view: View, best: Choice) -> list[Choice]:
        """Return the blank swap that the bot would make before its best move, if any."""
        return []


def first_swap(view: View, best: Choice) -> list[Choice]:
    """Return a blank swap, if one is open, with the figures of the best move without it."""
    swaps = state_of(view).surface.blank_swaps(view.rack)
    return [Choice(swap, best.equity, best.win_chance, margin=best.margin) for swap in swaps[:1]]


def _challenges(view: View, choices: list[Choice]) -> list[Choice]:
    """Return the challenge of an invalid word, unless the game is better ended without it."""
    if (challenge := sound_challenge(view)) is None:
        return []
    open_play = tally_of(view).open_play
    assert open_play is not None
    if not choices and tally_of(view).is_out:
        # It is for another seat to accept the play, and that may give this one the game.
        choices = [*filter(None, [result_of(view, Pass())])]
    if result := result_of(view, challenge):
        return [result] if by_result(choices[:1], [result])[0] is result else []
    if choices and choices[0].win_chance == 1 and result_of(view, choices[0].move):
        return []
    return [estimated(view, challenge, float(open_play.event.points))]


class StaticBot(RankingBot):
    """A player with a value for each move. One that ends the game is judged by its result."""

    __slots__ = ()

    @abstractmethod
    def _best_moves(
        self, view: View, count: int, going_out: int, most_exchanged: int
    ) -> Iterable[Action | ScoredPlay]:
        """Return up to `count` moves, best first, with `going_out` points for keeping no tile."""

    def _rank_moves(self, view: View, count: int) -> list[Choice]:
        return self._values(view, self._in_order(view, count))

    def _first_move(self, view: View) -> Action | ScoredPlay:
        return self._in_order(view, 1)[0]

    def _judgement(self, rules: Rules) -> Judgement | None:
        """Return what has the engine play as this bot does, if anything can."""
        return None

    def _in_order(self, view: View, count: int) -> list[Action | ScoredPlay]:
        """Return the ranking without its figures, which are slow to get."""
        moves = self._continuations(view, count)
        if results := self._endings(view, count):
            equities = zip(results, self._equities(view, [x.move for x in results]), strict=True)
            endings = [Choice(x.move, equity, x.win_chance) for x, equity in equities]
            return [x.move for x in by_result(self._values(view, moves), endings)]
        return moves or [Pass()]

    def _continuations(self, view: View, count: int) -> list[Action | ScoredPlay]:
        """Return the plays and exchanges that do not end the game, best first."""
        tally = tally_of(view)
        if (most := most_to_exchange(tally)) and _exchange_ends_game(view):
            most = 0
        found = self._best_moves(view, count, 0 if tally.bag_size else -OUT_FIRST, most)
        moves = [move for move in found if tally.bag_size or not goes_out(view, move)]
        if moves or not most:
            return moves
        return [Exchange(Rack(codes_of(view.rack)[-most:], view.rack.alphabet))]

    def _endings(self, view: View, count: int) -> list[Choice]:
        """Return the moves that end the game, each with its result."""
        if view.bag_size:
            return idle_endings(view)
        plays = self._best_moves(view, count, OUT_FIRST, 0)
        results = (result_of(view, play) for play in plays if goes_out(view, play))
        return [*filter(None, results), *idle_endings(view)]


def _exchange_ends_game(view: View) -> bool:
    if not is_last_idle_turn(view):
        return False
    return result_of(view, Exchange(Rack(codes_of(view.rack)[:1], view.rack.alphabet))) is not None


@frozen(kw_only=True)
class RandomBot(RankingBot):
    """Makes any legal move, each as likely as the next, and challenges invalid words.

    Attributes:
        seed: With the view, it decides the choice.
    """

    seed: Seed = field(default=0, converter=as_seed, repr=False)

    def _rank_moves(self, view: View, count: int) -> list[Choice]:
        may_exchange = most_to_exchange(tally_of(view))
        moves = view.legal_moves() if may_exchange else view.legal_plays()
        left, choices = list(range(len(moves) + (not may_exchange))), []
        for _, number in zip(left[:count], random_numbers(key_for(view, self.seed)), strict=False):
            at = left.pop(number % len(left))
            move = moves[at] if at < len(moves) else Pass()
            choices.append(estimated(view, move, self._equities(view, [move])[0]))
        return choices

    def _in_other_game(self, view: CardView | JuniorView) -> Action | ScoredPlay:
        return chance_for(view, self.seed).choice(view.legal_moves())


@frozen
class TopScoreBot(StaticBot):
    """Makes the play that scores most, or exchanges if it has none.

    It challenges invalid words, and judges a move that ends the game by its result.
    """

    def _best_moves(
        self, view: View, count: int, going_out: int, most_exchanged: int
    ) -> list[ScoredPlay | Exchange]:
        return first_found(best_by(view, None, count, going_out, 0), count)

    def _judgement(self, rules: Rules) -> Judgement:
        return Judgement()


def judgement_of(bot: object, rules: Rules) -> Judgement | None:
    """Return how a bundled static bot values moves. A subclass may choose in its own way."""
    is_bundled = type(bot).__module__.startswith("chevalet.")
    return bot._judgement(rules) if is_bundled and isinstance(bot, StaticBot) else None


def first_found(found: FoundMoves, count: int) -> list[ScoredPlay | Exchange]:
    return [found.move(at) for at in range(min(count, found.count))]


def scores_of(moves: Sequence[AnyMove]) -> list[float]:
    return [float(move.score) if isinstance(move, ScoredPlay) else 0.0 for move in moves]


def is_bag_short(view: View) -> bool:
    return 0 < view.bag_size < view.rules.rack_size


def seat_of(view: View) -> int:
    if (seat := check_type("view", view, View).seat) is None:
        raise faults.SEAT_NEEDED()
    return seat


def may_move(view: View) -> bool:
    return not turn_problems(tally_of(view), seat_of(view))


def check_real_rack(view: View) -> None:
    seat = seat_of(view)
    if has_made_up_rack(view):
        raise faults.MADE_UP_RACK(**tally_of(view).named(seat))


def as_ranked(view: View, answer: Action | ScoredPlay | Choice | str) -> AnyMove:
    """Return an action as `rank` would give it, or raise if the game would refuse it."""
    action = state_of(view).surface.read_action(answer, Notation.FRENCH)
    events, problems = referee.check(state_of(view), action, racks_of(view), view.seat)
    raise_first(problems)
    if isinstance(played := events[0], Played):
        return ScoredPlay(played.move, played.points, view.rack - played.move.tiles)
    return action


def sound_challenge(view: View) -> Challenge | None:
    """Return the challenge of the last play's invalid words, if it has any and the viewer may."""
    lexicon = view.lexicon
    invalid = [word for word in state_of(view).open_word_codes() if word not in graph_of(lexicon)]
    if invalid and "challenge" in view.open_actions:
        return Challenge(
            words=[plain_word(word, lexicon.alphabet) for word in invalid], by=view.seat
        )
    return None


def most_to_exchange(tally: Tally) -> int:
    """Return how many tiles the player to move may exchange, or 0 once that has led nowhere."""
    most = min(tally.rack_sizes[tally.turn], tally.bag_size)
    if exchange_problems(tally, most):
        return 0
    exchanges = 0
    for event in reversed(tally.history):
        if isinstance(event, Played):
            break
        exchanges += isinstance(event, Exchanged) and event.seat == tally.turn
    return most if exchanges < PATIENCE else 0


def best_by(
    view: View, table: LeaveTable | None, count: int, going_out: int, most_exchanged: int
) -> FoundMoves:
    """Call the generator for a viewer who is to move. `Generator.generate` explains the rest."""
    board, rack, rules = view.board, view.rack, tally_of(view).rules
    return find_moves(board, rack, view.lexicon, rules, count, table, going_out, most_exchanged)


def key_for(view: View, seed: Seed) -> bytes:
    """Return a source of chance that depends on the seed and the view alone."""
    return derive_key(seed, f"bot {position_key(view).hex()} {len(view.history)}")


def idle_endings(view: View) -> list[Choice]:
    """Return the pass and the best exchange, with their results, where they end the game."""
    if not is_last_idle_turn(view):
        return []
    tile_set, rack, unseen = view.board.tile_set, view.rack, view.unseen
    usual = unseen.points(tile_set) / len(unseen)
    dearest = sorted(codes_of(rack), key=tile_set.values.__getitem__, reverse=True)
    costly = [x for x in dearest[: most_to_exchange(tally_of(view))] if tile_set.values[x] > usual]
    moves = [Pass(), Exchange(Rack(bytes(costly), rack.alphabet))] if costly else [Pass()]
    return [result for move in moves if (result := result_of(view, move))]


def chance_for(view: CardView | JuniorView, seed: Seed) -> Random:
    """Return a source of chance that depends on the seed and the view alone."""
    return Random(derive_key(seed, f"bot {view.rack} {len(view.history)}"))


def idle_moves(view: CardView | JuniorView, chance: Random) -> Iterator[Move]:
    """Yield what a player of the card game or of Junior may do in place of a play."""
    if isinstance(view, JuniorView):
        others = [move for move in view.legal_moves() if isinstance(move, Move)]
        yield from chance.sample(others, len(others))
        return
    if "exchange" in view.open_actions and (most := most_to_exchange(tally_of(view))):
        yield Exchange(Rack(codes_of(view.rack)[-most:], view.rack.alphabet))
    yield Pass()
