"""The search's own turn rules, held to the referee's move for move."""

from random import Random

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from chevalet import COMPILED, Exchange, Pass, Phase, Rack, ScoredPlay
from chevalet.bots.endgame import search_position
from chevalet.engine.move_list import copy_of
from chevalet.engine.packing import unpack
from chevalet.turns.clock import is_late
from tests.classic.test_random_games import RULES
from tests.engine.helpers import random_game


def racks_of(search, game):
    alphabet = game.rules.tile_set.alphabet
    return tuple(
        Rack([code - 1 for at in range(0, 63, 7) if (code := rack >> at & 127)], alphabet)
        for rack in search.racks[: search.seat_count]
    )


def moves_of(search):
    rack = search.racks[search.turn] if search.may_move(search.turn) else 0
    search.generator.generate(rack, 0, None, 0, search.most_exchanged())
    moves = copy_of(search.generator.moves)
    return [*map(moves.at, range(moves.count)), search.pass_move()]


def follow(search, game, random):
    """Make the same random moves in both, and return those of the search with their undos."""
    made, seats = [], game._state.tally.seats_in_play
    while not search.is_over():
        # Some rules let exchanges go on for ever.
        assume(len(made) < 60)
        seat, moves = game.turn, moves_of(search)
        actions = [unpack(x, game.board, game.racks[seat], game.rules) for x in moves]
        assert (seats[search.turn], search.idle_turns) == (seat, game.idle_turns)
        assert racks_of(search, game) == tuple(game.racks[x] for x in seats)
        assert search.bag_size == game.bag_size
        assert len(actions) == len(set(actions)) and set(actions) == set(game.legal_moves())
        at = random.choice([0, -1, random.randrange(len(moves)), random.randrange(len(moves))])
        made.append((moves[at], search.make(moves[at])))
        action, owed = actions[at], len(game._state.tally.losing_turn)
        game = game.apply(
            action, draw=drawn(action, game.racks[seat], racks_of(search, game)[seats.index(seat)])
        )
        for _ in range(owed - len(game._state.tally.losing_turn)):
            assert moves_of(search) == [search.pass_move()] and not search.is_over()
            made.append((search.pass_move(), search.make(search.pass_move())))
    game = game.apply(Pass()) if game.phase is Phase.LAST_PLAY else game
    final = [search.scores[x] + search.final_count(x) for x in range(search.seat_count)]
    assert [game.outcome.scores[x] for x in seats] == final
    return made


def drawn(action, before, after):
    if isinstance(action, ScoredPlay):
        return after - action.leave
    return after - (before - action.tiles) if isinstance(action, Exchange) else None


@settings(max_examples=120 if COMPILED else 5)
@given(RULES, st.integers(2, 4), st.integers(0, 10_000))
def test_a_search_game_follows_the_referee(rules, players, seed):
    game = random_game(rules, players, seed, lambda game: len(game.history) >= seed % 25)
    tally = game._state.tally
    is_out_of_time = game.turn not in tally.seats_in_time()
    assume(game.phase is Phase.PLAYING and is_late(tally) == is_out_of_time)
    assume(
        not tally.clocks or min(tally.clocks) > -rules.clock.overtime or not rules.clock.overtime
    )
    position = search_position(game.view(game.turn))
    seats = [
        x._replace(known=game.racks[at])
        for x, at in zip(position.seats, tally.seats_in_play, strict=True)
    ]
    with position._replace(seats=seats, unseen=game.bag.tiles).game() as search:
        search.deal(seed)
        start = (
            search.generator.board.key,
            search.scores[:],
            racks_of(search, game),
            moves_of(search),
        )
        for move, undo in reversed(follow(search, game, Random(seed))):
            search.unmake(move, undo)
        assert start == (
            search.generator.board.key,
            search.scores[:],
            racks_of(search, game),
            moves_of(search),
        )
