"""Properties that hold after every action of any game."""

import pickle
import random
from datetime import timedelta

import pytest
from attrs import evolve
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from chevalet import (
    COMPILED,
    AddTime,
    BlockageRule,
    BlockedBoard,
    Challenge,
    ChallengeRule,
    ClockRule,
    Counted,
    Exchange,
    FinalRacks,
    Forfeit,
    GameState,
    Loss,
    Overdraw,
    Pass,
    Penalty,
    Phase,
    Play,
    Quit,
    Rack,
    Resignation,
    Scoresheet,
    ScrabbleError,
    Stop,
    SwapBlank,
    UndeclaredBlank,
    View,
    presets,
    records,
)
from tests.support import TOY_RULES, TOY_WORDS, all_tiles

SECOND = timedelta(seconds=1)
FLAG = st.booleans()
RULES = st.builds(
    evolve,
    st.just(TOY_RULES),
    bingo_bonus=st.sampled_from([0, 50, {3: 5, 4: 20}]),
    exchange_minimum=st.integers(1, 4),
    exchange_order=st.sampled_from(["draw-first", "return-first"]),
    going_out=st.sampled_from(["transfer", "double"]),
    challenge=st.builds(
        ChallengeRule,
        penalty=st.sampled_from([0, 5]),
        per_word=FLAG,
        to_player=FLAG,
        only_if_all_valid=FLAG,
        loses_turn=FLAG,
    ),
    blockage=st.builds(
        BlockageRule,
        rounds=st.integers(1, 3),
        counts_exchanges=FLAG,
        counts_withdrawals=FLAG,
        needs_short_bag=FLAG,
    ),
    clock=st.builds(
        ClockRule,
        total=st.sampled_from([None, 60 * SECOND]),
        per_turn=st.sampled_from([None, 20 * SECOND]),
        overtime=st.sampled_from([0 * SECOND, 30 * SECOND]),
    )
    | st.just(ClockRule(total=40 * SECOND, increment=3 * SECOND)),
    open_dictionary=st.sampled_from([False, False, False, True]),
    recoverable_blank=FLAG,
    instant_draw=FLAG,
)


def random_move(game, rng):
    """Return a legal move, or a play with its tiles shuffled, which seldom leaves a word."""
    plays, roll = game.legal_plays(), rng.random()
    view = game.view(game.turn)
    if roll < 0.1 and "exchange" in view.open_actions:
        tiles = rng.sample(view.rack._codes, rng.randint(1, min(len(view.rack), game.bag_size)))
        return Exchange(Rack(bytes(tiles), view.rack.alphabet))
    if not plays or roll < 0.15:
        return Pass()
    play = plays[rng.randrange(min(len(plays), 20))]
    if roll < 0.7 or game.rules.open_dictionary:
        return play
    letters = rng.sample(play.move.letters, len(play.move.letters))
    return Play.from_squares(dict(zip(play.move.squares, letters, strict=True)), game.board)


def random_action(game, rng):
    seats = range(len(game.players))
    seat, roll = rng.choice(seats), rng.random()
    if roll < 0.3 and game.open_words:
        return Challenge(words=rng.sample(game.open_words, rng.randint(0, 1)), by=seat)
    if roll < 0.82:
        return random_move(game, rng)
    if roll < 0.85 and len(seats) > 2:
        return Quit(by=seat)
    if roll > 0.99:
        endings = [Quit(by=seat), Stop(), Stop(count_racks=False)]
        return rng.choice([Loss(seat), Forfeit(seat), Resignation(seat, agreed_by=seats), *endings])
    blanks = [SwapBlank(square) for square, tile in game.board.tiles().items() if tile.is_blank]
    returned = Rack(game.racks[seat]._codes[:1], game.racks[seat].alphabet)
    overdraw = Overdraw(seat, 1, seen=rng.random() < 0.5, returned=rng.choice([None, returned]))
    rulings = [Penalty(seat, 7), UndeclaredBlank(seat), AddTime(seat, SECOND), BlockedBoard()]
    return rng.choice([*rulings, overdraw, *blanks * 4])


class Game(RuleBasedStateMachine):
    """`copy` is saved and loaded after every action; `sheet` is told only the public part."""

    @initialize(rules=RULES, players=st.integers(2, 4), seed=st.integers(0, 999))
    def start(self, rules, players, seed):
        self.rng = random.Random(seed)
        self.copy = self.game = GameState.new(rules, TOY_WORDS, players=players, seed=seed)
        self.sheet = Scoresheet.new(rules, players=players, lexicon=TOY_WORDS, first=self.game.turn)

    @rule(seconds=st.sampled_from([0, 1, 1, 5, 5, 25]))
    def act(self, seconds):
        if self.game.outcome:
            self.start(self.game.rules, len(self.game.players), self.rng.getrandbits(32))
        action, elapsed = random_action(self.game, self.rng), seconds * SECOND
        try:
            self.game = self.game.apply(action, elapsed=elapsed)
        except ScrabbleError as error:
            with pytest.raises(ScrabbleError) as same:
                self.copy.apply(action, elapsed=elapsed)
            assert same.value == error
            return
        assert self.game.undo() == self.copy
        self.copy = GameState.from_json(
            self.copy.apply(action, elapsed=elapsed).to_json(), TOY_WORDS
        )
        public = Exchange(action.count) if isinstance(action, Exchange) else action
        self.sheet = self.sheet.apply(public, elapsed=elapsed)
        if self.sheet.phase is Phase.COUNTING:
            self.sheet = self.sheet.apply(FinalRacks(self.game.racks))

    @invariant()
    def tiles_are_conserved(self):
        assert all_tiles(self.game) == Rack.full_set(self.game.rules.tile_set)
        assert self.game.rack_sizes == tuple(map(len, self.game.racks))
        assert self.game.bag_size == len(self.game.bag)

    @invariant()
    def scores_are_the_sum_of_the_history(self):
        for seat, score in enumerate(self.game.scores):
            assert score == sum(event.points for event in self.game.history if event.seat == seat)

    @invariant()
    def the_scoresheet_and_the_reloaded_copy_agree(self):
        assert self.sheet == self.game.scoresheet
        assert (self.copy, self.copy.to_json()) == (self.game, self.game.to_json())

    @invariant()
    def a_sample_fits_its_view(self):
        seat = self.rng.choice([None, *range(len(self.game.players))])
        view = self.game.view(seat)
        sample = view.sample(self.rng.getrandbits(32))
        assert View.from_json(view.to_json(), TOY_WORDS) == view == sample.view(seat)
        assert GameState.from_json(sample.to_json(), TOY_WORDS) == sample

    def teardown(self):
        if hasattr(self, "game"):
            assert pickle.loads(pickle.dumps(self.game)) in {self.game}
            assert Scoresheet.from_json(self.sheet.to_json(), TOY_WORDS) == self.sheet
            report = records.validate(records.read(records.write(self.game)), lexicon=TOY_WORDS)
            assert [x for x in report.errors if x.category != "word"] == []
            assert report.recorded_scores == report.computed_scores == self.game.scores


TestAnyGame = Game.TestCase
TestAnyGame.settings = settings(max_examples=25 if COMPILED else 6, stateful_step_count=40)


@pytest.mark.bulk
@pytest.mark.parametrize("batch", range(4))
def test_seeded_games_end_conserve_tiles_and_read_back(batch, lexicon):
    for seed in range(batch * 50, batch * 50 + 50):
        rules, rng = list(presets.RULES_BY_NAME.values())[seed % 6], random.Random(seed)
        game = GameState.new(rules, lexicon, players=2 + seed // 6 % 3, seed=seed)
        for _ in range(500):
            challenges = game.open_words and rng.random() < 0.4
            opponents = [
                x
                for x in range(len(game.players))
                if challenges and "challenge" in game.view(x).open_actions
            ]
            game = game.apply(
                Challenge(by=rng.choice(opponents)) if opponents else random_move(game, rng)
            )
            assert all_tiles(game) == Rack.full_set(rules.tile_set)
            if game.outcome:
                break
        assert isinstance(game.history[-1], Counted)
        report = records.validate(records.read(records.write(game).encode()))
        assert (list(report.errors), report.recorded_scores) == ([], game.scores), seed
        assert report.computed_scores == game.scores
