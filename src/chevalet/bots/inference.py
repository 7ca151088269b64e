"""What the last mover probably kept, from a view alone."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import islice
from math import comb, prod
from operator import sub
from random import Random
from statistics import fmean

from chevalet._base.checks import check_optional, check_type
from chevalet.bots.leaves import Leaves, table_for
from chevalet.classic.game import View
from chevalet.core import Alphabet, Rack, codes_of
from chevalet.core.board import overwrite
from chevalet.core.codes import in_order, without
from chevalet.core.rack import rack_of
from chevalet.engine.inference import LastMove, inference
from chevalet.turns import events
from chevalet.turns.game import tally_of

#: The most leaves that are tried on the board, and the most draws made to find them.
_MOST_WEIGHED, _MOST_DRAWS = 4000, 8000


def infer_rack(view: View, *, leaves: Leaves | None = None) -> Mapping[Rack, float]:
    """Return the chance of each leave that the last player to move may have kept.

    A leave is the less likely, the more a player who had it could have gained by another move.
    Every possible leave is a key, and the chances add up to 1. Where there are over 4,000, the
    commonest come first, by falling chance, and the others go by the count of unseen tiles.

    Args:
        view: Any seat's or a spectator's. Before the first move, nothing has been kept.
        leaves: The values that the player is taken to go by, as for `EquityBot`.

    Examples:
        >>> game = GameState.new(Rules(), Lexicon.french(), seed=1, first=0, racks=["AEJORUS", ""])
        >>> chances = infer_rack(game.apply("H4 JOUERA").view(1))
        >>> round(sum(chances.values()), 6)
        1.0
    """
    tile_set = check_type("view", view, View).board.tile_set
    table = table_for(check_optional("leaves", leaves, Leaves), tile_set)
    move, is_telling = last_move(view)
    if not (is_telling and move.size):
        return _LeaveChances(move, tile_set.alphabet, {}, 1.0)
    with inference(move, view.lexicon, view.rules, table) as model:
        tried = Counter(islice(_every_leave(move), _MOST_WEIGHED + 1))
        if len(tried) > _MOST_WEIGHED:
            tried, chance = Counter(), Random(0)
            for _ in range(_MOST_DRAWS):
                tried[model.any_leave(chance)] += 1
                if len(tried) == _MOST_WEIGHED:
                    break
        likelihoods = {leave: model.likelihood(leave) for leave in tried}
    # The leaves that were never drawn are most like those that were drawn once.
    rare = [likelihoods[leave] for leave, count in tried.items() if count == 1]
    return _LeaveChances(move, tile_set.alphabet, likelihoods, fmean(rare or [1.0]))


def last_move(view: View) -> tuple[LastMove, bool]:
    """Return the last turn that a player chose, and whether it tells anything of their leave."""
    tally, history = tally_of(view), view.history
    at = max((at for at, event in enumerate(history) if _is_chosen(event)), default=None)
    if at is None or (seat := history[at].seat) in tally.left:
        return LastMove(0, view.board, b"", 0, tally.bag_size, b"", 0, b""), False
    event, play, board, played, drawn = history[at], tally.last_play, view.board, b"", 0
    if is_play := play is not None and play.at == at:
        tiles, played, drawn = play.event.move, codes_of(play.event.move.tiles), play.drawn
        board = overwrite(board, tiles.squares, bytes(tiles.count))
    bag_size = tally.bag_size + drawn
    drawn += event.count if isinstance(event, events.Exchanged) else 0
    others = (rack for other, rack in enumerate(view.revealed) if other != view.seat)
    known, unseen = view.revealed[seat], reduce(sub, others, view.unseen)
    if seat == view.seat:
        known = reduce(sub, (x.drawn for x in view.draws[1:] if x.at == at and drawn), view.rack)
    size = max(0, tally.rack_sizes[seat] - drawn - len(known))
    place, score = tally.seats_in_play.index(seat), event.points
    move = LastMove(place, board, played, score, bag_size, codes_of(known), size, codes_of(unseen))
    has_changed = any(isinstance(x, events.BlankSwapped | events.Ruled) for x in history[at:])
    return move, (is_play or isinstance(event, events.Exchanged)) and not has_changed


def _is_chosen(event: events.Event) -> bool:
    is_pass = isinstance(event, events.Passed) and event.reason == "choice"
    return is_pass or isinstance(event, events.Played | events.Exchanged)


def _every_leave(move: LastMove) -> Iterator[bytes]:
    def extended(leave: bytes, start: int) -> Iterator[bytes]:
        if len(leave) == move.size:
            yield leave
            return
        for at in range(start, len(tiles) - (move.size - len(leave)) + 1):
            if at == start or tiles[at] != tiles[at - 1]:
                yield from extended(leave + tiles[at : at + 1], at + 1)

    tiles = move.unseen
    return extended(b"", 0)


class _LeaveChances(Mapping[Rack, float]):
    """There can be millions of leaves, so each chance is worked out when it is asked for."""

    def __init__(
        self, move: LastMove, alphabet: Alphabet, likelihoods: dict[bytes, float], usual: float
    ) -> None:
        self._move, self._alphabet, self._counts = move, alphabet, Counter(move.unseen)
        ways = {leave: self._ways(leave) for leave in likelihoods}
        self._weights = {leave: ways[leave] * likelihoods[leave] for leave in ways}
        others = comb(len(move.unseen), move.size) - sum(ways.values())
        self._usual, self._total = usual, sum(self._weights.values()) + usual * others

    def __getitem__(self, leave: Rack) -> float:
        if not isinstance(leave, Rack) or leave.alphabet != self._alphabet:
            raise KeyError(leave)
        unknown = without(codes_of(leave), self._move.known)
        is_whole = len(unknown) == self._move.size == len(leave) - len(self._move.known)
        if not (is_whole and (ways := self._ways(unknown))):
            raise KeyError(leave)
        return self._weights.get(unknown, ways * self._usual) / self._total

    def __iter__(self) -> Iterator[Rack]:
        weighed = sorted(self._weights, key=self._weights.__getitem__, reverse=True)
        others = (leave for leave in _every_leave(self._move) if leave not in self._weights)
        for leaves in (weighed, others):
            yield from (rack_of(in_order(self._move.known + x), self._alphabet) for x in leaves)

    def __len__(self) -> int:
        by_size = [1] + [0] * self._move.size
        for count in self._counts.values():
            by_size = [sum(by_size[max(0, x - count) : x + 1]) for x in range(len(by_size))]
        return by_size[-1]

    def __repr__(self) -> str:
        return f"<Chances of {len(self)} leaves>"

    def _ways(self, leave: bytes) -> int:
        return prod(comb(self._counts[code], leave.count(code)) for code in set(leave))
