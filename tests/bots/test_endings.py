"""A move or a challenge that ends the game is judged by its result."""

from collections import Counter

import pytest
from attrs import evolve

from chevalet import (
    BlockageRule,
    Board,
    Challenge,
    ChallengeRule,
    Exchange,
    GameState,
    Pass,
    Position,
    ScoredPlay,
    presets,
)
from chevalet.bots import EquityBot, MonteCarloBot, TopScoreBot, level
from tests.bots.helpers import QUICK, endgame, from_cgp, play_out

serious_bots = pytest.mark.parametrize(
    "bot", [TopScoreBot(), EquityBot(), QUICK, level(1), level(6)], ids=repr
)
LIED = (
    "5ATHEISME1K/1DiGERAIT5L/5M6B1A/CONNUES3CROIX/O4LETTREUR1O/B4I3A2D1N/E1M2N3V2E2/"
    "E1A1JEEP1I1FLET/2S6R3P1/2Q6A3I1/2U3Y2I3NA/2AOUTAGES3OH/2I3W6N1/2s3L6S1/6SURFEZ3 "
    "DEL/UV 496/514 0"
)
STUCK_W = (
    "AJUT11/1A6D6/1R4CLAMERAi1/1R6N6/1E1VOTONS6/1T6OH5/HE4D1NO4G/U3POUFS5I/M3I1B3Q3B/"
    "I2LEKS3A3O/N3U2E2N3Y/ELECTEURS1A3E/4E1SAINTIERS/1FLUEZ1I7/XI5EMARGeAI DEELPTV/W 412/500 0"
)
BEFORE_AF = (
    "15/1G11D1/1IF5KERRIE1/1CoMATERA4P1/1LU1I5R2A1/CET1G4JE2Y1/A3L2MUESLIS1/P2HOUAIT1I2EU/"
    "2Q1N5N3N/1BU1n2E2E2HI/1RIVERONT1Z2OS/BUNA3V5ME/OTE4O1LASTEX/NES4L6E/D6A4DOS AF/W 400/428 0"
)


def after_joker(lexicon, rack, scores, idle_turns, rules):
    board = Board().place("H4 JOKER")
    position = Position(board, [rack, ""], scores=scores, idle_turns=idle_turns)
    return GameState.new(rules, lexicon, seed=1, position=position)


@pytest.mark.bulk
@serious_bots
@pytest.mark.parametrize("deficit", [58, 900])
def test_a_bot_plays_on_rather_than_lose_by_blockage(bot, deficit, lexicon):
    game = after_joker(lexicon, "UUVVWQI", (0, deficit), 3, presets.FAMILY)
    assert game.apply("-Q").outcome.winners == (1,)
    assert isinstance(bot(game.view(0)), ScoredPlay)


@pytest.mark.bulk
@serious_bots
def test_a_bot_passes_when_that_wins(bot, lexicon):
    game = after_joker(lexicon, "AEINOTU", (58, 0), 5, presets.FISF)
    assert bot(game.view(0)) == Pass()
    assert bot.rank(game.view(0))[0].win_chance == 1


@serious_bots
def test_a_bot_ends_a_blockage_by_the_exchange_that_wins_where_a_pass_loses(bot):
    start = endgame("3/LA1/3", ["KW", "EEEEEE"], "LA")
    blockage = BlockageRule(turns=1, counts_exchanges=True)
    rules = evolve(start.rules, rack_size=2, exchange_minimum=2, blockage=blockage)
    position = Position(start.board, ["KW", ""], scores=(5, 0))
    choices = bot.rank(GameState.new(rules, start.lexicon, seed=0, position=position).view(0))
    assert [(str(x.move), x.win_chance) for x in choices] == [("-KW", 1), ("pass", 0)]
    assert isinstance(choices[0].move, Exchange)


@pytest.mark.bulk
@pytest.mark.parametrize("bot", [TopScoreBot(), EquityBot(), QUICK, level(6)], ids=repr)
def test_a_sure_win_beats_an_estimate(bot, lexicon):
    game = from_cgp(LIED, lexicon)
    assert str(bot(game.view(0))) == "K9 LIED"
    assert play_out(game, bot).scores == (513, 509)


@pytest.mark.parametrize("bot", [TopScoreBot(), EquityBot(), level(6)], ids=repr)
def test_going_out_is_put_off_only_while_it_loses_and_there_is_hope(bot):
    def choice(deficit):
        game = endgame("5/5/LA3/5/5", ["SE", "W"], "LA LAS LASE", scores=(0, deficit))
        return str(bot(game.view(0)))

    # LASE scores 4 and twice the W, 24 in all.
    assert [choice(x) for x in (23, 25, 500)] == ["C1 LASE", "C1 LAS", "C1 LASE"]


@pytest.mark.bulk
def test_monte_carlo_plays_slowly_against_a_stuck_tile(lexicon):
    mine, theirs = play_out(from_cgp(STUCK_W, lexicon), MonteCarloBot()).scores
    assert mine - theirs >= 2


@pytest.mark.bulk
@serious_bots
def test_an_invalid_last_play_is_accepted_when_that_wins(bot, lexicon):
    game = from_cgp(BEFORE_AF, lexicon).apply("O6 AF")
    assert bot(game.view(1)) == Pass()
    theirs, mine = game.apply(Pass()).scores
    assert mine - theirs == 2


@serious_bots
@pytest.mark.parametrize(
    ("rack", "scores", "challenges"), [("K", (0, 50), True), ("S", (2, 0), False)]
)
def test_a_challenge_that_completes_a_blockage_is_made_only_if_it_wins(
    bot, rack, scores, challenges
):
    blockage = BlockageRule(turns=2, counts_withdrawals=True)
    game = endgame(
        "3/LA1/3", ["SE", rack], "LA LAS", scores=scores, idle_turns=1, blockage=blockage
    )
    game = game.apply("1A SL")
    assert game.apply(Challenge()).outcome.winners == ((1,) if challenges else (0,))
    assert isinstance(bot(game.view(1)), Challenge) == challenges


@serious_bots
def test_a_challenge_that_wins_the_game_is_made_however_far_behind(bot):
    rule = ChallengeRule(loses_game=True)
    game = endgame("3/LA1/3", ["SE", "K"], "LA", scores=(500, 0), challenge=rule).apply("1A SL")
    first = bot.rank(game.view(1))[0]
    assert (first.move, first.win_chance) == (Challenge(words=["SL"], by=1), 1)


@pytest.mark.bulk
def test_the_table_of_chances_is_borne_out_by_fresh_games(lexicon):
    bot, moves, wins = EquityBot(), Counter(), Counter()
    for seed in range(600):
        game, noted = GameState.new(presets.FISF, lexicon, seed=seed), []
        while game.outcome is None:
            choice = bot.rank(game.view(game.turn), count=1)[0]
            noted.append((game.turn, round(4 * choice.win_chance)))
            game = game.apply(choice.move)
        moves.update(quarters for _, quarters in noted)
        wins.update(quarters for seat, quarters in noted if seat in game.outcome.winners)
    assert [wins[x] / moves[x] for x in range(5)] == pytest.approx(
        [0, 0.25, 0.5, 0.75, 1], abs=0.06
    )
