"""Whatever the library hands out is a value: comparable, hashable, picklable and frozen."""

import pickle

import attrs
import pytest

from chevalet import Board, Challenge, Position, Rack, TileBag, presets, records
from chevalet.bots import EquityBot, Leaves, MonteCarloBot, TopScoreBot, play_match, solve_endgame
from chevalet.cards import CardGame, CardRules
from chevalet.duplicate import DuplicateGame, Slip
from chevalet.junior import JuniorGame
from tests.support import TOY_RULES, TOY_WORDS, WORDS, dealt, endgame, play

GAME = play(dealt("JOUERKW", "AEIMNSE"), "H4 JOUER", Challenge())
RECORD = records.read(records.write(GAME) + ">Player_2: A 8I A +1 1\n")
CARDS = CardGame.new(CardRules(), WORDS, seed=1, first=0, racks=["CHAT", "SOL2"]).apply("H8 CHAT")
DUPLICATE = DuplicateGame.new("normal", WORDS, seed=1).apply(Slip("LA", "H8", 4))
TOPPED = DUPLICATE.apply(DUPLICATE.best_play())
SHEET = records.read(records.write(TOPPED))

JUNIOR = JuniorGame.new(seed=1)

VALUES = [
    *(JUNIOR, JUNIOR.view(0), JUNIOR.rules, JUNIOR.rules.grid, GAME.best_play().move, GAME.rules),
    *(presets.CATALAN, presets.STANDARD_LAYOUT, Rack.parse("A?"), TileBag.new(seed=1), WORDS),
    *(GAME, GAME.view(0), GAME.scoresheet, GAME.board, GAME.history[0], Position(Board())),
    *(GAME.legal_plays(), GAME.best_play(), GAME.preview("A1 LA"), GAME.board.score("H9 A")),
    *(
        RECORD,
        records.validate(RECORD),
        records.replay(RECORD)[1],
        records.analyse(RECORD, WORDS)[0],
    ),
    *(records.read_cgp(records.write_cgp(GAME)), SHEET, SHEET.replay()[1]),
    *(CARDS, CARDS.view(1), CARDS.table, CARDS.rules, CARDS.best_play()),
    *(DUPLICATE, TOPPED.history[0], TOPPED.standings()[0]),
    *(EquityBot(leaves=Leaves.parse("?,25")), MonteCarloBot(), solve_endgame(endgame("A", "K"))),
    play_match(TopScoreBot(), TopScoreBot(), games=2, seed=1, rules=TOY_RULES, lexicon=TOY_WORDS),
]


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_a_value_survives_pickling_and_cannot_be_changed(value):
    assert pickle.loads(pickle.dumps(value)) in {value}
    assert not hasattr(value, "__dict__")
    with pytest.raises(AttributeError):
        setattr(value, attrs.fields(type(value))[0].name, None)
