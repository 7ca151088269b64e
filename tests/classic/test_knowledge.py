"""What a seat knows and does not know, held against every game that it could be in."""

import random
from contextlib import suppress
from itertools import combinations, product

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet import (
    COMPILED,
    BlockageRule,
    Challenge,
    Exchange,
    GameState,
    Left,
    Pass,
    Phase,
    Played,
    Quit,
    Rack,
    Rules,
    ScrabbleError,
    Withdrawn,
)
from tests.classic.test_random_games import random_move
from tests.support import TOY_RULES, TOY_TILES, TOY_WORDS, endgame, play

RULES = st.builds(
    evolve,
    st.just(evolve(TOY_RULES, exchange_minimum=1, blockage=BlockageRule(rounds=9))),
    exchange_order=st.sampled_from(["draw-first", "return-first"]),
    going_out=st.sampled_from(["transfer", "double"]),
    instant_draw=st.booleans(),
)


def next_action(game, rng):
    seats = [seat for seat in range(len(game.players)) if game.view(seat).open_actions]
    challengers = [seat for seat in seats if "challenge" in game.view(seat).open_actions]
    roll, rack = rng.random(), game.racks[game.turn]
    if challengers and roll < 0.4:
        return Challenge(by=rng.choice(challengers))
    if roll > 0.93 and len(game.players) > 2:
        return Quit(by=rng.choice([x for x, size in enumerate(game.rack_sizes) if size]))
    if roll > 0.6 and "exchange" in game.open_actions:
        count = rng.randint(1, min(len(rack), game.bag_size))
        return Exchange(Rack(bytes(rng.sample(rack._codes, count)), rack.alphabet))
    move = random_move(game, rng)
    return getattr(move, "move", move)


def parts(rack, count):
    return [Rack(bytes(x), rack.alphabet) for x in dict.fromkeys(combinations(rack._codes, count))]


def secrets(game):
    """Return all that is hidden and still matters: the racks, and a draw that may yet go back."""
    last = next((x.seat for x in game.history[::-1] if isinstance(x, Played)), None)
    is_open = game.open_words and game.rack_sizes[last]
    return game.racks, game._hands[last].draws[-1].drawn if is_open else None


def first_worlds(game, seat):
    racks = [[rack] if x == seat else parts(Rack.full_set(game.rules.tile_set), len(rack))
             for x, rack in enumerate(game.racks)]  # fmt: skip
    for deal in product(*racks):
        with suppress(ScrabbleError):
            yield GameState.new(game.rules, TOY_WORDS, seed=0, first=0, racks=deal)


def next_worlds(world, action, seat, after):
    """Yield each way in which an action may go that leaves the seat's own exchanges as they are."""
    rack, tiles = world.racks[world.turn], world.bag.tiles
    if isinstance(action, Exchange) and world.turn == seat:
        ways = [(action, after.racks[seat] - (rack - action.tiles))]
    elif isinstance(action, Exchange):
        ways = [(Exchange(x), drawn) for x in parts(rack, action.count)
                for drawn in parts(tiles + x, action.count)]  # fmt: skip
    elif isinstance(action, Challenge | Quit | Pass):
        ways = [(action, None)]
    else:
        ways = [(action, drawn) for drawn in parts(tiles, world.bag_size - after.bag_size)]
    for way, drawn in ways:
        with suppress(ScrabbleError):
            yield world.apply(way, draw=drawn)


def tiles_seen(game, seat):
    """Return the draws that the rules have shown a seat, and any racks that were counted."""
    history, shown = game.history, []
    for draw in game._hands[seat].draws:
        is_play = draw.at >= 0 and isinstance(history[draw.at], Played)
        next_one = next((x for x in history[draw.at + 1 :] if isinstance(x, Played | Withdrawn)), 0)
        stands = isinstance(next_one, Played) or not (next_one or game.open_words)
        if not is_play or stands or game.rules.instant_draw:
            shown.append(draw.drawn)
    return shown, history


@settings(max_examples=40 if COMPILED else 6)
@given(RULES, st.integers(2, 4), st.integers(0, 9999))
def test_a_view_tells_nothing_hidden_and_its_samples_forget_nothing_seen(rules, players, seed):
    counts = {2: (0, 4, 3, 1, 2, 2), 3: (0, 5, 4, 0, 2, 0), 4: (0, 7, 4, 0, 1, 0)}[players]
    size = 3 if players == 2 else 2
    rules = evolve(rules, tile_set=evolve(TOY_TILES, counts=counts), rack_size=size)
    game = GameState.new(rules, TOY_WORDS, players=players, seed=seed, first=0)
    rng = random.Random(seed)
    seat = rng.randrange(players)
    worlds = list(first_worlds(game, seat))
    for _ in range(14):
        action = next_action(game, rng)
        game = game.apply(action)
        found = (x for world in worlds for x in next_worlds(world, action, seat, game))
        seen, view = tiles_seen(game, seat), game.view(seat)
        # Their own hands are told apart too, since a quitter's draw is shown only later.
        possible = {(secrets(x), x._hands[seat]): x for x in found if tiles_seen(x, seat) == seen}
        worlds = list(possible.values())
        assert all(world.view(seat) == view for world in worlds)
        assert {secrets(view.sample(x)) for x in range(6)} <= {x for x, _ in possible}
        if game.outcome:
            break


@given(RULES, st.integers(2, 4), st.integers(0, 9999))
def test_no_quit_after_the_last_play_changes_who_beats_whom(rules, players, seed):
    game, rng = GameState.new(rules, TOY_WORDS, players=players, seed=seed), random.Random(seed)
    # Under some rules, random players can exchange for thousands of turns.
    while game.phase is Phase.PLAYING and len(game.history) < 300:
        game = game.apply(next_action(game, rng))
    if game.phase is not Phase.LAST_PLAY:
        return
    due = game.apply("pass").outcome
    staying = [x for x in range(players) if Left(x) not in game.history]
    losers = [seat for seat in staying if seat not in due.winners]
    for quitter in rng.sample(losers, len(losers)):
        game = game.apply(Quit(by=quitter))
        outcome = game.outcome or game.apply("pass").outcome
        assert outcome.winners == due.winners
        assert outcome.scores == due.scores or outcome.reason == "quit"


def test_tiles_exchanged_into_the_last_seven_are_the_bag():
    game = endgame("KKKWWWZ", "AEIMNSE", bag="LLLLLLL").apply("-KKKWWWZ")
    assert {game.view(0).sample(seed).racks[1] for seed in range(20)} == {Rack.parse("AEIMNSE")}
    drawn = game.apply("H9 A")
    for seed in range(20):
        assert not drawn.view(0).sample(seed).racks[1].lacks("EIMNSE")


def test_tiles_shown_by_a_withdrawn_play_outlast_a_smaller_exchange():
    game = play(endgame("KKKKKWW", "AEIMNSE", bag="L" * 20), "H9 KKKKK", Challenge(), "pass", "-W")
    samples = [game.view(1).sample(seed).racks[0] for seed in range(40)]
    assert {str(rack).count("K") for rack in samples} == {4, 5}


@pytest.mark.bulk
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_of_many_exchanges_always_has_a_sample(players, lexicon):
    game = GameState.new(Rules(), lexicon, players=players, seed=players)
    rng = random.Random(players)
    while game.outcome is None:
        game = game.apply(next_action(game, rng))
        seat = rng.randrange(players)
        assert game.view(seat).sample(0).view(seat) == game.view(seat)
