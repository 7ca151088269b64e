import pickle
from collections import Counter

import pytest

from chevalet import Lexicon, Rack, Rules, presets, records
from chevalet.duplicate import FORMULAS, DuplicateGame, Formula, Slip
from tests.duplicate.support import WORDS, entered, only, topped
from tests.support import refused

CHAMPIONSHIP = [
    ("?ILTUFMO", "H1 MOUFLaIT", 165),
    ("?LEVRLAK", "2D wALKOVER", 73),
    ("L+?ROMOUA", "D2 WOOLMARk", 86),
    ("U+?EONGRA", "L2 sONGERA", 95),
]


def texts(plays):
    return [str(play) for play in plays]


@pytest.mark.parametrize(
    ("name", "size", "bonuses"),
    [
        ("normal", 7, [50, 0, 0]),
        ("7-sur-8", 8, [50, 0, 0]),
        ("7-et-8", 8, [50, 75, 0]),
        ("7-8-9", 9, [50, 75, 100]),
    ],
)
def test_each_formula_comes_with_and_without_the_joker(name, size, bonuses):
    plain, joker = FORMULAS[name], FORMULAS[f"{name}-joker".removeprefix("normal-")]
    assert (plain.joker, joker.joker, joker.rules) == (False, True, plain.rules)
    assert plain.rules.rack_size == size
    assert [plain.rules.bonus(tiles) for tiles in (7, 8, 9)] == bonuses
    assert (plain.free_warnings, joker.free_warnings) == (3 if name == "normal" else 5, 5)


def test_a_formula_is_a_value_a_name_or_rules():
    games = {DuplicateGame.new(x, WORDS, seed=3) for x in (Formula(), "normal", Rules())}
    assert len(games) == 1


@pytest.mark.parametrize(
    ("code", "formula", "lexicon", "options"),
    [
        ("bad-choice", "blitz", WORDS, {}),
        ("bad-type", None, WORDS, {}),
        ("bad-type", "normal", ["LA"], {}),
        ("bad-type", "normal", WORDS, {"seed": "7"}),
        ("bad-number", "normal", WORDS, {"players": 0}),
        ("other-alphabet", Rules(tile_set=presets.SPANISH), WORDS, {}),
    ],
)
def test_nonsense_is_refused_at_the_start(code, formula, lexicon, options):
    with refused(code):
        DuplicateGame.new(formula, lexicon, **options)


def test_the_championship_moves_of_a_7_et_8_joker_game():
    game = entered(*(x for move in CHAMPIONSHIP for x in move[:2]), formula="7-et-8-joker")
    assert [move.score for move in game.history] == [165, 73, 86, 95]
    assert (game.board["H6"].points, game.board["D2"].points) == (1, 10)
    # The only K was already on the board, so that blank stayed and the second took over.
    assert game.board["D9"].is_blank
    assert not game.board["L2"].is_blank
    assert str(game.bag.tiles).count("?") == 1


def test_a_real_tile_left_on_the_rack_does_not_replace_the_blank():
    game = entered("LA?", formula=only("LA?", joker=True), lexicon=Lexicon.from_words(["LAS"]))
    assert game.apply(game.best_play()).board.text().count("s") == 1


def test_seven_of_eight_plays_at_most_seven_tiles():
    lexicon = Lexicon.from_words(["MOUFLAIT", "MOULAIT"])
    tops = [
        entered("MOUFLAIT", formula=name, lexicon=lexicon).best_play()
        for name in ("7-sur-8", "7-et-8")
    ]
    assert [str(top).split()[1] for top in tops] == ["MOULAIT", "MOUFLAIT"]


def test_the_first_top_is_laid_across():
    game = entered("EJORUKW")
    assert texts(game.tops()) == ["H4 JOUER"]
    assert "8D JOUER" in texts(game.legal_plays())
    with refused("not-a-top"):
        game.apply("8D JOUER")


def test_the_caller_may_choose_any_equal_top():
    game = entered("AEEIMNS")
    assert texts(game.tops()) == ["H2 SEMAINE"]
    game = entered("AIIKLVW")
    assert texts(game.tops()) == ["H7 LA", "H8 LA"]
    assert game.apply("H8 LA").board["H9"].letter == "A"
    assert game.apply("8H LA", notation="gcg") == game.apply("H8 LA")


def test_a_top_that_keeps_the_blank_is_preferred():
    game = entered("LA?IIVV", lexicon=Lexicon.from_words(["LA", "ALE", "BAL"]))
    assert {play.score for play in game.tops()} == {4}
    assert texts(game.tops()[:2]) == ["H7 LA", "H8 LA"]
    assert len(game.tops()) == 8


def test_then_a_top_that_ends_the_game_is_preferred():
    game = entered("ALUET", formula=only("ALUET"), lexicon=Lexicon.from_words(["ALE", "EAU"]))
    assert [text.split()[1] for text in texts(game.tops())] == ["EAU"] * 3 + ["ALE"] * 3
    game = entered("ALUET", formula=only("ALUET"), lexicon=Lexicon.from_words(["LUT", "EAT"]))
    assert [text.split()[1] for text in texts(game.tops())] == ["LUT"] * 3 + ["EAT"] * 3


def test_a_joker_game_prefers_a_top_whose_blank_is_replaced():
    formula = only("LAIIVV?S", joker=True)
    game = entered("LAIIVV?", formula=formula, lexicon=Lexicon.from_words(["BAL", "LAS"]))
    assert [text.split()[1] for text in texts(game.tops())] == ["LAs"] * 3 + ["bAL"] * 3


def test_sub_tops_and_ranks():
    game = entered("EJORUKW")
    assert (texts(game.sub_tops()), game.sub_tops()[0].score) == (["H8 JOUER"], 26)
    assert [game.rank(x) for x in ("H4 JOUER", "8D JOUER", "H8 JOUER", "H5 JOUER")] == [1, 1, 2, 3]
    lone = entered("AIIKLVW")
    assert (lone.sub_tops(), lone.rank("H8 LA")) == ((), 1)


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("H8 JOUER", "not-a-top"),
        ("pass", "not-a-top"),
        ("H8 JOUEK", "invalid-word"),
        ("H8 LA", "not-in-draw"),
        ("A1 JOUER", "off-start"),
    ],
)
def test_only_a_top_is_placed(move, code):
    with refused(code):
        entered("EJORUKW").apply(move)


def test_a_finished_game_refuses_every_action():
    game = entered("JOUER", "H4 JOUER", formula=only("JOUER"), players=2)
    assert (game.outcome.reason, game.outcome.winners) == ("no-tiles", (0, 1))
    assert (game.best_play(), game.tops(), len(game.legal_plays())) == (None, (), 0)
    for action in (lambda: game.apply(Slip("LA")), lambda: game.mark("H4 LA 4")):
        with refused("duplicate-over"):
            action()
    assert str(game).endswith("Game over; top 40")
    assert "over" in repr(game)


def test_a_game_is_a_value_that_hides_its_seed():
    seed = 0x5EED5EED5EED
    game = DuplicateGame.new("normal", WORDS, seed=seed)
    assert pickle.loads(pickle.dumps(game)).best_play() == game.best_play()
    assert game == DuplicateGame.new("normal", WORDS, seed=seed)
    assert game != DuplicateGame.new("normal", WORDS, seed=seed + 1)
    assert repr(game) == "<DuplicateGame of 1, at move 1>"
    assert str(game) == f"{game.board}\n\nMove 1: {game.draw}; top 0"


def check_game(game):
    """Top a game, holding each draw to the rules as they are written, with counts of its own."""
    size, is_joker = game.formula.rules.rack_size, game.formula.joker
    leftover = Counter()
    while game.outcome is None:
        rack, left = Counter(str(game.rack)), Counter(str(game.rack + game.bag.tiles))
        assert Counter(game.draw.kept) == (Counter() if game.draw.after_rejection else leftover)
        if is_joker and left["?"] and left.total() > left["?"]:
            assert rack["?"] == 1
            left["?"] = 1
        assert rack.total() == min(size, left.total())
        assert has_each_kind(rack, 2 if game.number <= 15 and has_each_kind(left, 2) else 1)
        leftover = Counter(game.best_play().leave)
        game = game.apply(game.best_play())
    left = Counter(game.rack + game.bag.tiles)
    placed = Counter("?" if x.is_blank else x.letter for x in game.board.tiles().values())
    assert left + placed == Counter(Rack.full_set())
    assert has_each_kind(left, 1) == (game.outcome.reason == "no-play")
    return game


def has_each_kind(tiles, minimum):
    vowels, either = (sum(tiles[letter] for letter in kind) for kind in ("AEIOU", "Y?"))
    consonants = tiles.total() - vowels - either
    return any(min(vowels + n, consonants + either - n) >= minimum for n in range(either + 1))


@pytest.mark.parametrize("name", ["normal", "7-et-8-joker"])
def test_a_seeded_game_on_a_small_lexicon_keeps_the_rules(name):
    game = check_game(DuplicateGame.new(name, WORDS, seed=5))
    assert records.validate(records.read(records.write(game))).errors == ()


@pytest.mark.bulk
@pytest.mark.parametrize("name", FORMULAS)
def test_a_hundred_seeded_games_keep_the_rules_and_validate_as_sheets(name, lexicon):
    for seed in range(100):
        game = check_game(DuplicateGame.new(name, lexicon, seed=seed))
        if game.outcome.reason == "no-play":
            assert len(game.rack + game.bag.tiles) <= game.formula.rules.rack_size + 1
        sheet = records.read(records.write(game, format="csv" if seed % 2 else "text"))
        report = records.validate(sheet, lexicon=lexicon if seed < 10 else None)
        assert [x for x in report.findings if x.severity != "note"] == []
        assert report.computed_scores == report.recorded_scores == (game.top_total,)


def test_another_tile_set_plays_and_validates():
    lexicon = Lexicon.from_words(["OCHO", "CHAL", "PERRO", "LA", "OS"], tile_set=presets.SPANISH)
    game = topped(DuplicateGame.new(Rules(tile_set=presets.SPANISH), lexicon, seed=2))
    report = records.validate(
        records.read(records.write(game)), lexicon=lexicon, tile_set=presets.SPANISH
    )
    assert (report.errors, report.computed_scores) == ((), (game.top_total,))
    assert DuplicateGame.from_json(game.to_json(), lexicon) == game
