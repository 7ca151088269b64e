import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chevalet import Lexicon, ScrabbleError
from chevalet.duplicate import DuplicateGame, Slip
from tests.duplicate.support import WORDS, entered, reloaded
from tests.support import refused

VERSION_1 = Path(__file__).with_name("version1.json").read_text()
VERSION_1_WORDS = Lexicon.from_words(["JOUER", "LA", "LE", "LES", "ET", "SE", "ES", "EN", "UN"])


def test_saving_and_loading_at_every_step_changes_nothing():
    game = DuplicateGame.new("joker", WORDS, players=["North", "South"], seed=b"club")
    for _ in range(4):
        top = game.best_play()
        for action in (Slip.parse(f"{top} {top.score}", seat=1), Slip("XX"), top):
            assert reloaded(game).apply(action) == game.apply(action)
            game = game.apply(action)
    assert reloaded(game) == game


def test_rejected_and_kept_draws_round_trip():
    steps = ["-AEEIMNS", "H2 SEMAINE", "EUAKVWL"]
    for count in range(len(steps) + 1):
        assert reloaded(entered(*steps[:count])) == entered(*steps[:count])
    game = entered("EUEJORU", "H4 JOUER", "EU+AINRS")
    assert str(reloaded(game).draw) == "EU+AINRS"
    assert str(reloaded(entered(*steps)).history[0].draw) == "-AEEIMNS"


def test_a_version_1_save_still_opens_and_deals_the_same():
    game = DuplicateGame.from_json(VERSION_1, VERSION_1_WORDS)
    assert (game.players, game.number, game.formula.joker) == (("North", "South"), 3, True)
    assert game.slips == (Slip("LA", "H1"), None)
    assert game.bag._key == DuplicateGame.new("joker", VERSION_1_WORDS, seed=1).bag._key


def test_a_save_needs_its_lexicon():
    with refused("save-other-lexicon"):
        DuplicateGame.from_json(VERSION_1, WORDS)


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        (lambda save: save["moves"][0].update(score=99), "save-impossible"),
        (lambda save: save["moves"][0].update(draw="EJORUW?"), "save-impossible"),
        (lambda save: save["moves"][1].update(top="A1 LA"), "save-impossible"),
        (lambda save: save.update(scores=[1, 999]), "save-impossible"),
        (lambda save: save.update(key="00"), "save-impossible"),
        (lambda save: save.update(draw=None), "save-impossible"),
        (lambda save: save.update(players=[]), "save-impossible"),
        (lambda save: save.update(players=2), "save-wrong-shape"),
        (lambda save: save.update(version=3), "save-too-new"),
    ],
)
def test_an_edited_save_is_refused(edit, code):
    save = json.loads(VERSION_1)
    edit(save)
    with refused(code):
        DuplicateGame.from_json(json.dumps(save), VERSION_1_WORDS)


@given(st.integers(0, len(VERSION_1)), st.integers(0, 4), st.text('019-"[]{},:nul?A', max_size=4))
def test_a_mutated_save_loads_or_is_refused(at, cut, text):
    try:
        game = DuplicateGame.from_json(
            VERSION_1[:at] + text + VERSION_1[at + cut :], VERSION_1_WORDS
        )
    except ScrabbleError as error:
        assert error.code.startswith(("save-", "other-alphabet"))
    else:
        assert game.number == 3
