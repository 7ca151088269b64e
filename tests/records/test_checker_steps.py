"""Each of the checker's four steps, given only what the one before returns."""

from chevalet import Exchange, Played, Rack, presets, records
from chevalet.records.check.infer import infer
from chevalet.records.check.replay import judge_lines, repair
from chevalet.records.check.report import report

HEADER = "#player1 north North\n#player2 south South\n"


def setup_of(*lines, **options):
    return infer(records.read(HEADER + "\n".join(lines)), **options)


def test_infer_takes_the_tiles_that_explain_the_scores():
    # WOK is worth 21 in French and 10 in English.
    for score, tiles in ((42, presets.FRENCH), (20, presets.ENGLISH)):
        setup = setup_of(f">north: KOW 8G WOK +{score} {score}")
        assert (setup.state.tally.rules.tile_set, setup.is_inferred) == (tiles, True)


def test_infer_takes_the_conventions_that_the_lines_show():
    lines = [">south: EJORU 8D JOUER +40 40", ">south: (challenge) +5 45", ">south: (K) +20 65"]
    setup = setup_of(*lines)
    rules = setup.state.tally.rules
    assert (rules.going_out, rules.challenge.to_player) == ("double", True)
    assert (setup.state.players, setup.state.tally.turn) == (("North", "South"), 1)
    assert setup_of(*lines, rules=presets.BOX).state.tally.rules == presets.BOX


def test_repair_gives_each_line_its_action_and_rack():
    play, exchange = repair(setup_of(">north: EJORUKW 8D JOUER +40 40", ">south: ABC -AB +0 0"))
    assert (play.line.seat, str(play.action), play.rack) == (0, "H4 JOUER", Rack.parse("EJORUKW"))
    assert (exchange.line.seat, exchange.action) == (1, Exchange(Rack.parse("AB")))


def test_repair_finds_the_play_that_a_mistyped_one_stands_for():
    lines = [">north: EJORU 9D JOUER +40 40", ">south: A 8D .....A +13 13"]
    assert str(repair(setup_of(*lines, tile_set=presets.FRENCH))[0].action) == "H4 JOUER"


def test_replay_commits_a_line_that_the_referee_refuses():
    setup = setup_of(">north: EJORK 8D JOUER +38 38", tile_set=presets.FRENCH)
    (line,), state, _ = judge_lines(setup, repair(setup))
    assert ([problem.code for problem in line.problems], line.points) == (["tiles-not-held"], 40)
    (event,) = state.tally.history
    assert (type(event), event.points, event.announced) == (Played, 40, 38)


def test_report_gives_a_miscount_once():
    lines = [">north: EJORU 8D JOUER +38 38", ">south: - +0 0", ">north: A 8D .....A +13 51"]
    setup = setup_of(*lines, tile_set=presets.FRENCH)
    result = report(setup, judge_lines(setup, repair(setup))).report
    assert [(x.line, x.code, x.computed) for x in result.errors] == [(3, "wrong-score", 40)]
    assert (result.recorded_scores, result.computed_scores) == ((51, 0), (53, 0))
