"""Whatever legal game is written, under any rules, reads back with the same scores."""

from datetime import timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet import COMPILED, BlockageRule, ChallengeRule, ClockRule, Rules
from tests.support import TOY_LAYOUT, TOY_TILES, TOY_WORDS

from .games import play_out
from .test_writing import assert_reads_back

FLAG = st.booleans()
TIME = st.integers(30, 600).map(lambda seconds: timedelta(seconds=seconds))
FLAGS = dict.fromkeys(["counts_exchanges", "counts_withdrawals", "needs_short_bag"], FLAG)

RULES = st.builds(
    Rules,
    tile_set=st.just(TOY_TILES),
    layout=st.just(TOY_LAYOUT),
    rack_size=st.integers(2, 5),
    bingo_bonus=st.sampled_from([0, 50, {2: 3, 4: 9}]),
    exchange_minimum=st.integers(1, 8),
    exchange_order=st.sampled_from(["draw-first", "return-first"]),
    challenge=st.builds(
        ChallengeRule,
        penalty=st.sampled_from([0, 3, 5]),
        per_word=FLAG,
        to_player=FLAG,
        only_if_all_valid=FLAG,
        loses_turn=FLAG,
        loses_game=st.sampled_from([False] * 5 + [True]),
    ),
    blockage=st.builds(BlockageRule, rounds=st.integers(1, 3), **FLAGS)
    | st.builds(BlockageRule, turns=st.integers(1, 7), **FLAGS),
    going_out=st.sampled_from(["transfer", "double"]),
    clock=st.builds(
        ClockRule,
        total=st.none() | TIME,
        per_turn=st.none() | TIME,
        overtime=st.just(timedelta(0)) | TIME,
        overtime_penalty=st.sampled_from([0, 7, 10]),
    )
    | st.builds(ClockRule, total=TIME, increment=TIME),
    open_dictionary=st.sampled_from([False, False, True]),
    recoverable_blank=FLAG,
    instant_draw=FLAG,
)


@settings(max_examples=150 if COMPILED else 40)
@given(RULES, st.integers(2, 4), st.integers(0, 10**6), FLAG, st.floats(0, 1))
def test_any_game_or_scoresheet_reads_back(rules, seats, seed, rulings, moment):
    states = list(play_out(rules, TOY_WORDS, seats, seed, rulings=rulings, turns=60))
    for state in (states[-1], states[int(moment * (len(states) - 1))]):
        assert_reads_back(state)
        assert_reads_back(state.scoresheet)
