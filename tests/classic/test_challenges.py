import pytest

from chevalet import (
    Board,
    Challenge,
    ChallengeRule,
    Passed,
    Phase,
    Rack,
    Rules,
    Scoresheet,
    presets,
)
from tests.support import WORDS, all_tiles, dealt, endgame, play, refused


def sheet(rules=presets.FISF, *moves, players=2):
    return play(Scoresheet.new(rules, players=players, lexicon=WORDS), *moves)


def changes(before, challenge):
    return tuple(b - a for a, b in zip(before.scores, before.apply(challenge).scores, strict=True))


# I7 SE makes SE, ES and RE; I7 SK makes SK, ES and RK.
SOUND, MIXED = ("H4 JOUER", "I7 SE"), ("H4 JOUER", "I7 SK")


def test_an_invalid_word_is_withdrawn_with_its_score_and_draw():
    before = dealt("JOUEKRW", "")
    game = play(before, "H4 JOUEK", Challenge())
    assert (game.board, game.scores, game.racks, game.turn) == (Board(), (0, 0), before.racks, 1)
    assert (game.bag.tiles, all_tiles(game)) == (before.bag.tiles, Rack.full_set())
    assert play(game, "pass", "H4 JOUER").scores == (40, 0)


def test_a_wrong_challenge_costs_five_a_word_and_no_turn():
    before = sheet(presets.FISF, *SOUND)
    assert changes(before, Challenge()) == (-15, 0)
    assert changes(before, Challenge(words=["es", "RE", "ES"])) == (-10, 0)
    assert before.apply(Challenge()).turn == 0


def test_a_partly_right_challenge_withdraws_the_play_and_costs_for_the_valid_words():
    before = sheet(presets.FISF, *MIXED)
    assert changes(before, Challenge()) == (-5, -before.scores[1])


def test_only_the_words_named_are_judged():
    before = sheet(presets.FISF, *MIXED)
    assert before.open_words == ("SK", "ES", "RK")
    assert before.apply(Challenge(words="ES")).board == before.board
    with refused("word-not-formed", "JOUER", "SK, ES, RK"):
        before.apply(Challenge(words=["JOUER"]))


@pytest.mark.parametrize("rules", [presets.BOX, presets.FAMILY])
def test_challenges_can_be_free(rules):
    assert changes(sheet(rules, *SOUND), Challenge()) == (0, 0)


def test_a_penalty_can_be_charged_once():
    rules = Rules(challenge=ChallengeRule(penalty=10, per_word=False))
    assert changes(sheet(rules, *SOUND), Challenge()) == (-10, 0)


def test_wespa_pays_the_player_only_if_every_word_is_valid():
    assert changes(sheet(presets.WESPA, *SOUND), Challenge()) == (0, 15)
    assert sheet(presets.WESPA, *MIXED, Challenge()).scores == (40, 0)


def test_a_naspa_challenger_loses_a_turn():
    after = sheet(presets.NASPA, "H4 JOUER", Challenge())
    assert (after.turn, after.scores, after.history[-1]) == (0, (40, 0), Passed(1, "challenge"))


def test_a_turn_lost_later_leaves_the_next_play_open_to_challenge():
    after = sheet(presets.NASPA, "H4 JOUER", Challenge(by=2), "I7 SK", players=3)
    assert (after.turn, after.history[-1]) == (0, Passed(2, "challenge"))
    after = after.apply(Challenge())
    assert (after.scores, after.idle_turns) == ((40, 0, 0), 2)


def test_any_opponent_may_challenge():
    before = sheet(presets.FISF, "H4 JOUER", players=4)
    assert changes(before, Challenge(by=3)) == (0, 0, 0, -5)
    assert before.apply(Challenge(), by=2).scores == (40, 0, -5, 0)
    with refused("own-play"):
        before.apply(Challenge(by=0))
    with refused("no-such-seat"):
        before.apply(Challenge(by=4))
    with refused("other-author"):
        before.apply(Challenge(by=1), by=2)


@pytest.mark.parametrize("since", ["pass", "-2", Challenge(words="ES")])
def test_a_play_is_challenged_once_and_before_the_next_turn(since):
    with refused("nothing-to-challenge"):
        sheet(presets.FISF, *MIXED, since, Challenge())


def test_an_unchallenged_word_stays_until_it_is_extended():
    after = sheet(presets.FISF, "H4 JOUEK", "pass", "H9 S", Challenge())
    assert (after.board, after.scores) == (Board().place("H4 JOUEK"), (58, 0))


def test_an_open_dictionary_has_no_challenges():
    with refused("no-challenges"):
        sheet(presets.OPEN_DICTIONARY, "H4 JOUER", Challenge())


def test_a_person_can_give_the_verdict():
    before = Scoresheet.new().apply("H4 JOUER")
    with refused("verdict-needed"):
        before.apply(Challenge())
    with refused("arbiter-only"):
        before.apply(Challenge(invalid=["JOUER"]), by=1)
    assert before.apply(Challenge(invalid=["JOUER"])).scores == (0, 0)
    assert before.apply(Challenge(invalid=[])).scores == (40, -5)


def test_any_agreed_dictionary_can_judge():
    agreed = (WORDS | type(WORDS).from_words(["Lyon"])) - type(WORDS).from_words(["JOUER"])
    start = Scoresheet.new(lexicon=agreed)
    assert play(start, "H8 LYON", Challenge()).scores == (26, -5)
    assert play(start, "H4 JOUER", Challenge()).scores == (0, 0)


def test_the_last_play_can_be_challenged():
    game = endgame("K", "EU").apply("H9 K")
    assert (game.phase, game.outcome, len(game.legal_plays())) == (Phase.LAST_PLAY, None, 0)
    with refused("awaiting-acceptance"):
        game.apply("I4 EU")
    game = game.apply(Challenge())
    assert (game.phase, str(game.racks[0]), game.turn) == (Phase.PLAYING, "K", 1)


def test_a_failed_challenge_with_an_empty_bag_ends_nothing():
    game = play(endgame("AKKK", "EEEEE"), "H9 A", Challenge())
    assert (game.phase, game.rack_sizes) == (Phase.PLAYING, (3, 5))


def test_the_bundled_list_judges_a_challenge(lexicon):
    def stands(word):
        return play(Scoresheet.new(lexicon=lexicon), f"H8 {word}", Challenge()).scores[0] > 0

    words = ["PARIS", "AU", "DVD", "NASA", "FE", "LYON"]
    assert [word for word in words if stands(word)] == ["PARIS", "AU"]


def test_each_wrong_challenge_loses_its_own_turn():
    moves = "H4 JOUER", Challenge(by=3), "H9 A", Challenge(by=3), *["pass"] * 4
    assert sheet(presets.NASPA, *moves, players=4).history.count(Passed(3, "challenge")) == 2
