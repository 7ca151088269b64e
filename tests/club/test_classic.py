"""Pairings and standings. The expected values are worked by hand from the rules."""

import csv
from collections import Counter
from datetime import date
from itertools import product
from random import Random

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet import Forfeit, GameState, Loss, records
from chevalet.bots import TopScoreBot
from chevalet.club import ClassicTournament, Roster, TournamentSystem, printout, screen
from tests.bots.helpers import SMALL, WORDS, play_out
from tests.support import refused


def field(count, **settings):
    return ClassicTournament.new({f"P{x}": 2000 - x for x in range(1, count + 1)}, **settings)


def pairs(event, number=None):
    return [" ".join(x.players) for x in event.pairings(number or event.round)]


def played(event, *results):
    """Fix a round by hand, from results such as `P1 400 P2 350`."""
    games = [result.split() for result in results]
    for one, _, other, _ in games:
        event = event.fix(one, other)
    event = event.pair()
    for one, score, other, other_score in games:
        event = event.enter(event.round, {one: int(score), other: int(other_score)})
    return event


def table(event):
    return [(x.rank, x.name, x.wins, x.points, x.spread) for x in event.standings()]


def test_the_first_round_folds_or_slides_the_seeds_and_the_last_has_the_bye():
    assert pairs(field(7).pair()) == ["P1 P6", "P2 P5", "P3 P4", "P7"]
    assert pairs(field(7, system="wins").pair()) == ["P1 P4", "P2 P5", "P3 P6", "P7"]
    unrated = ClassicTournament.new({"Zoé": None, "élie": None, "Sud": 1, "Nord": 1})
    assert pairs(unrated.pair()) == ["Nord Zoé", "Sud élie"]


def test_an_odd_one_goes_down_a_group_and_who_started_less_starts():
    event = played(field(6), "P1 400 P6 300", "P2 400 P5 300", "P3 400 P4 300")
    assert pairs(event.pair()) == ["P1 P2", "P6 P3", "P4 P5"]


@pytest.mark.parametrize(("count", "rounds"), [(2, 5), (32, 5), (33, 6), (64, 6), (128, 7)])
def test_the_number_of_rounds_follows_the_formula(count, rounds):
    assert field(count).pair().rounds == rounds


def test_each_system_counts_ties_byes_forfeits_and_the_cap():
    def event(system):
        one = played(field(7, system=system).fix("P5", "P6"), "P1 600 P2 300", "P3 400 P4 400")
        return one.forfeit(1, "p6")

    assert table(event("fisf")) == [
        *[(1, "P1", 1, 3, 100), (1, "P5", 1, 3, 100), (3, "P7", 1, 3, 50)],
        *[(4, "P3", 0.5, 2, 0), (4, "P4", 0.5, 2, 0), (6, "P2", 0, 1, -100), (7, "P6", 0, 0, -100)],
    ]
    assert table(event("wins")) == [
        *[(1, "P1", 1, 1, 300), (2, "P5", 1, 1, 50), (2, "P7", 1, 1, 50)],
        *[
            (4, "P3", 0.5, 0.5, 0),
            (4, "P4", 0.5, 0.5, 0),
            (6, "P6", 0, 0, -50),
            (7, "P2", 0, 0, -300),
        ],
    ]
    assert [x[3:] for x in table(field(2).pair().forfeit(1, "P1", "P2"))] == [(0, -100)] * 2


def test_the_game_between_tied_players_comes_before_their_spread():
    def leaders(system):
        event = played(field(4, system=system), "P1 401 P2 400", "P3 400 P4 300")
        event = played(event, "P1 400 P4 300", "P2 500 P3 300")
        return [x.name for x in played(event, "P1 300 P3 310", "P2 500 P4 300").standings()][:1]

    # P1 and P2 and P3 have two wins, and one each among them. Then the spread decides.
    assert leaders("fisf") == ["P2"]
    event = played(field(4), "P1 401 P2 400", "P3 400 P4 400")
    event = played(event, "P1 300 P3 400", "P2 500 P4 300")
    assert [x.name for x in event.standings()] == ["P3", "P1", "P2", "P4"]
    by_spread = evolve(event, system=TournamentSystem(tie_breaks=["spread"]))
    assert [x.name for x in by_spread.standings()] == ["P3", "P2", "P1", "P4"]


def test_a_ruled_loss_is_by_a_point_at_least():
    event = field(2).pair().enter(1, {"P1": 450, "P2": 300}, loser="P1")
    assert table(event) == [(1, "P2", 1, 3, 1), (2, "P1", 0, 1, -1)]


@pytest.mark.parametrize("count", [2, 5, 6, 9, 12])
def test_a_double_round_robin_has_all_meet_once_and_then_again(count):
    cycle = count - 1 + count % 2
    event = field(count, rounds=2 * cycle)
    for times in (1, 2):
        for _ in range(cycle):
            event = event.pair("round-robin")
        met = Counter(
            frozenset(x.players) for at in range(event.round) for x in event.pairings(at + 1)
        )
        assert (
            set(met.values()) == {times}
            and len(met) == count * (count - 1) // 2 + count % 2 * count
        )


@pytest.mark.parametrize("count", [5, 6, 7, 8, 10])
def test_all_meet_in_a_round_robin_whatever_rating_is_corrected(count):
    rounds = count - 1 + count % 2
    for when, player in product((1, 2, 3), range(1, count + 1)):
        event = field(count, rounds=rounds)
        for at in range(rounds):
            event = (event.rate(f"P{player}", None) if at == when else event).pair("round-robin")
        met = {frozenset(x.players) for at in range(rounds) for x in event.pairings(at + 1)}
        assert sum(len(players) == 2 for players in met) == count * (count - 1) // 2


def test_king_of_the_hill_allows_a_second_meeting():
    event = played(field(4), "P1 400 P2 400", "P3 400 P4 300")
    assert pairs(played(event, "P1 400 P2 390", "P3 400 P4 300").pair("king-of-the-hill")) == [
        "P1 P3",
        "P2 P4",
    ]
    assert pairs(played(field(2), "P1 1 P2 0").pair("king-of-the-hill")) == ["P2 P1"]


def matchings(names):
    if len(names) < 2:
        yield [tuple(names)] if names else []
        return
    for other in names[1:]:
        for rest in matchings([x for x in names[1:] if x != other]):
            yield [(names[0], other), *rest]
    if len(names) % 2:
        yield from ([(names[0],), *rest] for rest in matchings(names[1:]))


@settings(max_examples=60)
@given(
    st.one_of(st.integers(2, 8), st.integers(2, 40)),
    st.sampled_from(["fisf", "wins"]),
    st.integers(),
)
def test_any_tournament_is_paired_by_the_rules_and_saved_whole(count, system, seed):
    chance, event, met, starts = (
        Random(seed),
        field(count, rounds=7, system=system),
        Counter(),
        Counter(),
    )
    for number in range(1, 8):
        present = [x.name for x in event.entrants if not x.has_withdrawn]
        if chance.random() < 0.2:
            event = event.add(f"Late {number}", missed=chance.choice(["forfeit", "nothing"]))
        elif chance.random() < 0.2 and len(present) > 2:
            event = event.withdraw(chance.choice(present))
        present = [x.name for x in event.entrants if not x.has_withdrawn]
        points = {x.name: x.points for x in event.standings()}
        lowest = [x.name for x in event.standings() if x.name in present][::-1]
        event = event.pair()
        games = [x.players for x in event.pairings(number)]
        assert sorted(name for game in games for name in game) == sorted(present)

        def cost(games, points=points, lowest=lowest):
            bye = sum(lowest.index(x[0]) for x in games if len(x) == 1)
            gaps = sum((points[x[0]] - points[x[-1]]) ** 2 for x in games)
            return sum(met[frozenset(x)] for x in games), bye, gaps

        if len(present) <= 8:
            assert cost(games) == min(map(cost, matchings(present)))
        else:
            assert cost(games)[0] == 0 or len(present) < 2 * number
        met.update(map(frozenset, games))
        for first, second in (game for game in games if len(game) == 2):
            assert starts[first] <= starts[second]
            starts[first] += 1
            event = event.enter(
                number, {second: chance.choice([300, 400]), first: chance.choice([400, 350])}
            )
        old = event.pairings(at := chance.randint(1, number))[0]
        corrected = (
            event.enter(at, {old.first: 1, old.second: 2})
            if number % 2
            else event.forfeit(at, old.first)
        )
        assert [pairs(corrected, x + 1) for x in range(number)] == [
            pairs(event, x + 1) for x in range(number)
        ]
        event = corrected
    assert ClassicTournament.from_json(event.to_json()) == event
    for text in (event.to_tsh(), event.to_tou()):
        back = ClassicTournament.parse(text, system=evolve(event.system, tie_breaks=["spread"]))
        assert sorted(x[1:] for x in table(back)) == sorted(x[1:] for x in table(event))


def test_a_late_player_forfeits_the_rounds_missed_unless_told_otherwise():
    event = played(field(2), "P1 400 P2 300")
    late = (event.add("Est", missed=x) for x in ("forfeit", "bye", "nothing"))
    assert [next(x[2:] for x in table(each) if x[1] == "Est") for each in late] == [
        (0, 0, -100),
        (1, 3, 50),
        (0, 0, 0),
    ]


def test_a_round_with_no_result_can_be_unpaired_and_a_name_corrected():
    start = field(5, rounds=3)
    assert start.pair().unpair() == start == start.fix("P1", None).unpair()
    event = (
        start.fix("P1", None).pair().enter(1, {"P2": 1, "P5": 2}, loser="P5").rename("P5", "Sud")
    )
    assert pairs(event) == ["P2 Sud", "P3 P4", "P1"] and event.pairings(1)[0].loser == "Sud"
    assert event.erase(1, "sud").unpair().round == 0


def test_a_result_comes_from_a_game_its_scoresheet_or_its_record():
    event = field(2).pair()
    start = GameState.new(SMALL, WORDS, players=["p2", "P1"], seed=3, first=0)
    game = play_out(start, TopScoreBot())
    for source in (game, game.scoresheet, records.read(records.write(game))):
        assert event.enter(1, source).pairings(1)[0].scores == game.scores[::-1]
    ahead = start.apply(start.best_play())
    assert table(event.enter(1, ahead.apply(Loss(0))))[1][1:] == ("P2", 0, 1, -1)
    assert event.enter(1, start.apply(Forfeit(1))).pairings(1)[0].forfeits == ("P1",)
    for source in (ahead, records.read(records.write(ahead))):
        with refused("game-has-no-result"):
            event.enter(1, source)


EVENT = field(5, rounds=2).pair().enter(1, {"P1": 400, "P4": 300})


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (lambda: ClassicTournament.new(["Zoé", "ZOE"]), "doubled-entrant"),
        (lambda: EVENT.add("p 1"), "doubled-entrant"),
        (lambda: EVENT.rename("P2", "P3"), "doubled-entrant"),
        (lambda: EVENT.enter(1, {"P2": 1, "p2": 2}), "doubled-entrant"),
        (lambda: EVENT.add("\x1b[2J"), "bad-entrant-name"),
        (lambda: EVENT.enter(1, {"P9": 1, "P2": 2}), "unknown-entrant"),
        (lambda: EVENT.enter(1, {"P1": 1, "P2": 2}), "did-not-meet"),
        (lambda: EVENT.enter(1, {"P1": 1, "P4": 2}, loser="P2"), "did-not-meet"),
        (lambda: EVENT.enter(1, {"P5": 1, "P2": 2}), "no-game-in-round"),
        (lambda: EVENT.enter(2, {"P2": 1, "P3": 2}), "no-such-round"),
        (lambda: EVENT.enter(1, {"P2": 1}), "not-two-players"),
        (lambda: EVENT.enter(1, {"P2": 1.5, "P3": 2}), "bad-number"),
        (EVENT.pair, "results-awaited"),
        (EVENT.to_tou, "results-awaited"),
        (EVENT.unpair, "round-has-results"),
        (lambda: EVENT.pair("round-robin").pair("round-robin"), "no-round-left"),
        (lambda: EVENT.fix("P1", "P2").fix("P2", None), "already-fixed"),
        (lambda: EVENT.withdraw("P1").fix("P1", "P2"), "has-withdrawn"),
        (lambda: field(2).withdraw("P1").pair(), "too-few-present"),
        (lambda: TournamentSystem(win=0.3), "bad-points"),
    ],
)
def test_what_makes_no_sense_is_refused_by_its_cause(action, code):
    with refused(code):
        action()


@pytest.mark.parametrize(
    ("old", "new"),
    [('"first":"P2"', '"first":"P1"'), ('"table":2', '"table":7'), ('"rounds":2', '"rounds":0'),
     ('"name":"P5"', '"name":"P6"'), ("[400,300]", '[400,"300"]'), ('"win":3', '"win":true')],
)  # fmt: skip
def test_a_damaged_save_is_refused(old, new):
    assert old in EVENT.to_json()
    with refused("save-wrong-shape"):
        ClassicTournament.from_json(EVENT.to_json().replace(old, new))


def test_real_tournaments_give_their_standings_and_come_back_through_both_formats(shared_data):
    with (shared_data / "tournaments/expected.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for name, division in {(row["file"], row["division"]) for row in rows}:
        data = (shared_data / "tournaments" / name).read_bytes()
        event = ClassicTournament.parse(data, division=division or None)
        own = (x for x in rows if (x["file"], x["division"]) == (name, division))
        expected = sorted((x["player"], float(x["wins"]), int(x["spread"])) for x in own)
        for each in (event, *map(ClassicTournament.parse, (event.to_tsh(), event.to_tou()))):
            assert sorted((x.name, x.wins, x.spread) for x in each.standings()) == expected
            assert all(each.pairings(x + 1) == event.pairings(x + 1) for x in range(event.round))


TSH = """\
Nord, A 1800 2 0 3; 412 50; p12 2 0 1
Sud 0 1 3 0; 388 300; p12 1 1 0
Est 9 0 2 1; -50 300; p12 0 2 2
"""


@pytest.mark.parametrize(
    "save",
    [
        str,
        lambda x: x.encode("utf-16"),
        lambda x: "\ufeff# club\r\n\r\n" + x.replace("\n", " \r\n"),
        lambda x: x.replace(" ", "\t "),
    ],
)
def test_tsh_tells_byes_forfeits_starts_and_rounds_still_to_play(save):
    event = ClassicTournament.parse(save(TSH))
    assert table(event) == [
        (1, "Nord, A", 2, 2, 74),
        (2, "Sud", 1.5, 1.5, 26),
        (3, "Est", 0.5, 0.5, -50),
    ]
    assert (pairs(event, 1), pairs(event, 3)) == (["Sud Nord, A"], ["Nord, A Est", "Sud"])
    assert ClassicTournament.parse(event.to_tsh()) == event


def test_tou_has_its_columns_and_keeps_a_ruled_loss():
    event = ClassicTournament.new(["Zoé", "Sud", "Est"], title="Open", day=date(2027, 1, 9))
    text = event.pair().enter(1, {"Est": 450, "Sud": 99}, loser="Est").to_tou()
    assert text.split("\r\n")[:2] + text.split("\r\n")[3:] == [
        *[
            "*M09.01.2027 Open",
            "*A",
            "Zoé                  2050   1",
            "Sud                  2099   3",
        ],
        *["Est                   450  +2", "*** END OF FILE ***", ""],
    ]
    back = ClassicTournament.parse(text.encode("cp1252"))
    assert (back.title, back.day, back.pairings(1)[0].loser) == ("Open", date(2027, 1, 9), "Est")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "bad-tournament-line"),
        ("Nord;1800\nSud;1650", "bad-tournament-line"),
        (TSH.replace("412", "41x"), "bad-tournament-line"),
        (TSH.replace("1800 2", "1800 3"), "unmatched-game"),
        (TSH.replace("1800 2", "1800 9"), "unmatched-game"),
        (TSH.replace("388 300", "388"), "unmatched-game"),
        (TSH.replace("Est", "sud"), "doubled-entrant"),
        (f"#begin_file name=A.t\n{TSH}", "cut-short-tournament"),
        ("".join(f"#begin_file name={x}.t\n{TSH}#end_file\n" for x in "AB"), "which-division"),
        ("*M01.01.2027 Open\n*A\nNord                 2400   2", "cut-short-tournament"),
        ("*M01.01.2027 X\n*A\nNord                 1350   1\n*** END OF FILE ***", "unclear-bye"),
        ("x" * 10_000_001, "tournament-too-large"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_file_is_refused_by_its_cause(text, code):
    with refused(code):
        ClassicTournament.parse(text)


def test_names_stay_text_in_every_format():
    names = ["<b>A</b>", "=1+1", "#x; p12 9", "*M01.01.2000 B", "Joueur 12", "Łucja"]
    event = ClassicTournament.new(names, title="<i>").pair()
    for game in event.pairings(1):
        event = event.enter(1, {game.first: 400, game.second: 300})
    for page in (screen(event), *(printout(event, x) for x in ("pairings", "standings", "slips"))):
        assert "<b>" not in page and "<i>" not in page and "&lt;b&gt;A" in page
    assert ";'=1+1;" in printout(event, "standings", format="csv")
    assert table(ClassicTournament.parse(event.to_tsh(), system="fisf")) == table(event)
    back = ClassicTournament.parse(event.to_tou().encode("cp1252"))
    assert [x.name for x in back.entrants] == [*names[:3], "M01.01.2000 B", "Joueur 12", "?ucja"]


@pytest.mark.parametrize(
    "text",
    [
        "Nom;Cote\nNord;1800\nSud;\nEst;NC",
        'Inscrits 2027\n\nClub,COTE FISF,Prénom,Nom\nX,"1 800",,Nord\nY,0,,Sud\nZ,-,,Est\n,,,',
        "Rating\tTable\tName\n1800.0\t4\tNord\nunrated\tx\tSud\n\t\tEst",
    ],
)
def test_entries_come_from_a_table_however_it_is_saved(text):
    event = ClassicTournament.new(Roster.parse(text.encode("cp1252"), rated=True))
    assert [(x.name, x.rating) for x in event.entrants] == [
        ("Nord", 1800),
        ("Sud", None),
        ("Est", None),
    ]


def test_a_rating_that_is_no_number_is_refused():
    with refused("bad-rating"):
        Roster.parse("Nom;Cote\nNord;4A", rated=True)
