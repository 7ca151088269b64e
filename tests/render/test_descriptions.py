import json
import random
import runpy
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from pydantic import TypeAdapter

import chevalet
from chevalet import (
    AddTime,
    Board,
    Challenge,
    ClockRule,
    Exchange,
    FinalRacks,
    GameState,
    LostTiles,
    Move,
    Notation,
    Overdraw,
    Pass,
    Penalty,
    Quit,
    Rack,
    Resignation,
    Rules,
    Scoresheet,
    ScrabbleError,
    Stop,
    SwapBlank,
    action_to_json,
    presets,
)
from chevalet.cards import CardGame, CardRules
from chevalet.duplicate import DuplicateGame
from chevalet.junior import Grid, JuniorGame, JuniorRules
from chevalet.render import describe
from tests.classic.test_random_games import RULES
from tests.records.games import play_out
from tests.support import TOY_RULES, TOY_WORDS, WORDS, dealt, endgame, play, refused

ROOT = Path(__file__).parents[2]
SECOND = timedelta(seconds=1)
SCHEMAS = {
    path.stem: Draft202012Validator(json.loads(path.read_text(encoding="utf-8")))
    for path in (ROOT / "docs/schemas").glob("*.json")
}
GAME = GameState.new(
    Rules(clock=ClockRule(total=600 * SECOND)),
    WORDS,
    players=["North", "South"],
    seed=1,
    first=0,
    racks=["JOU?RKW", "AEIMNS?"],
).apply("H4 JOUeR", elapsed=75 * SECOND)


def checked(subject, lang="en", schema="description"):
    description = describe(subject, lang=lang)
    assert json.loads(json.dumps(description)) == description
    SCHEMAS[schema].validate(description)
    return description


def texts(subject, lang="en"):
    return [event["text"] for event in describe(subject, lang=lang)["history"]]


def actions(subject):
    return [action["type"] for action in describe(subject)["actions"]]


def test_a_view_is_described_whole():
    description = checked(GAME.view(1), "fr")
    squares = description["board"]["squares"]
    assert squares[7][6] == {
        "row": 7,
        "col": 6,
        "name": "H7",
        "letter_premium": 1,
        "word_premium": 1,
        "label": "",
        "is_start": False,
        "printed": None,
        "is_last": True,
        "tile": {"letter": "E", "points": 0, "is_blank": True},
    }
    assert [squares[0][0][key] for key in ("label", "word_premium", "tile")] == ["MT", 3, None]
    assert [x["name"] for row in squares for x in row if x["is_start"]] == ["H8"]
    rack = [(tile["text"], tile["points"]) for tile in description["rack"]]
    assert rack == [("A", 1), ("E", 1), ("I", 1), ("M", 2), ("N", 1), ("S", 1), ("?", 0)]
    unseen = {tile["letter"]: tile["count"] for tile in description["unseen"]}
    assert (sum(unseen.values()), unseen["E"], "J" in unseen) == (102 - 5 - 7, 14, False)
    players = [(x["name"], x["score"], x["clock_ms"]) for x in description["players"]]
    assert players == [("North", 38, 525_000), ("South", 0, 600_000)]
    assert [description[key] for key in ("seat", "turn", "bag_size")] == [1, 1, 102 - 14 - 5]
    assert (description["status"], description["time_left_ms"]) == ("À vous de jouer.", 600_000)
    labels = [action["label"] for action in description["actions"]]
    assert labels == ["Jouer", "Changer", "Passer", "Contester", "Abandonner"]
    assert description["choices"]["exchange_counts"] == [1, 2, 3, 4, 5, 6, 7]
    assert description["choices"]["challenge_words"] == ["JOUER"]
    assert description["choices"]["blank_letters"][25] == {"letter": "Z", "text": "z"}
    squares = [[7, col] for col in range(3, 8)]
    last_play = {"seat": 0, "move": "H4 JOUeR", "points": 38, "squares": squares}
    assert description["last_play"] == last_play
    assert description["history"][-1]["text"] == "North joue H4 JOUeR pour 38 points."


def test_a_game_is_described_as_a_spectator_sees_it():
    assert describe(GAME) == describe(GAME.view())
    assert (describe(GAME)["rack"], actions(GAME), actions(GAME.view(0))) == ([], [], ["quit"])


def test_the_notation_names_the_squares_and_the_moves():
    description = describe(GAME, lang="en", notation=Notation.GCG)
    board = description["board"]
    assert (board["row_labels"][7], board["col_labels"][3]) == ("8", "D")
    assert (board["squares"][7][3]["name"], description["last_play"]["move"]) == ("D8", "8D JOUeR")


def test_a_description_is_the_callers_to_change():
    description = describe(GAME.view(1))
    before = json.dumps(description)
    description["board"]["squares"][7][7]["tile"].clear()
    description["board"]["squares"][0][0].clear()
    description["rack"][0].clear()
    assert json.dumps(describe(GAME.view(1))) == before


def test_each_event_has_a_sentence():
    game = play(GAME, Challenge(), "H9 M", Challenge(), "-K", Penalty(0, 1, reason="talking"))
    game = play(game, Overdraw(1, 2), AddTime(0, 30 * SECOND), "pass", Quit())
    assert texts(game) == [
        "North takes 1 min 15 s.",
        "North plays H4 JOUeR for 38 points.",
        "South challenges JOUER: valid.",
        "South loses 5 points for a wrong challenge.",
        "South plays H4 JOUeRM for 13 points.",
        "North challenges JOUERM. Not valid: JOUERM.",
        "South takes back H4 JOUeRM, and loses 13 points.",
        "North exchanges 1 tile.",
        "North loses 1 point by the arbiter's ruling. Reason: talking",
        "South draws 2 tiles too many, and puts as many back.",
        "North is given 30 s more.",
        "South passes.",
        "North quits, and loses.",
    ]
    outcome = {"reason": "quit", "winners": [1], "text": "South wins with -5 points."}
    assert (checked(game)["outcome"], describe(game)["turn"]) == (outcome, None)
    assert [player["has_left"] for player in describe(game)["players"]] == [True, False]


def test_the_end_of_a_game_is_told():
    game = play(endgame("A", "K"), "H9 A")
    assert describe(game.view(1), lang="en")["actions"][0] == {"type": "pass", "label": "Accept"}
    assert texts(game.apply("pass"), "fr")[1:] == [
        "Joueur 2 accepte le dernier coup.",
        "Joueur 1 a tout posé.",
        "Joueur 1 gagne 10 points pour les reliquats adverses.",
        "Joueur 2 perd 10 points pour son reliquat, K.",
    ]
    assert describe(game.apply("pass"))["players"][1]["known_tiles"][0]["letter"] == "K"
    tie = dealt("A", "B", "C").apply(Stop(count_racks=False))
    assert describe(tie)["status"] == "Joueur 1, Joueur 2 et Joueur 3 sont à égalité avec 0 point."


def test_a_scoresheet_offers_what_may_be_entered():
    sheet = Scoresheet.new(Rules(recoverable_blank=True)).apply("H4 JOUeR")
    assert actions(sheet) == ["play", "exchange", "pass", "challenge", "swap-blank", "quit"]
    assert checked(sheet)["choices"]["blank_swaps"] == [[7, 6]]
    stopped = play(sheet, SwapBlank("H7"), LostTiles(), Stop())
    assert (checked(stopped)["phase"], actions(stopped)) == ("counting", ["final-racks"])
    assert describe(stopped)["players"][1]["known_tiles"][0]["is_blank"]
    assert texts(stopped)[1:3] == [
        "Player 2 takes the blank from H7, in exchange for the E.",
        "The box is 1 tile short.",
    ]


def test_the_card_game_is_described():
    game = CardGame.new(CardRules(), WORDS, seed=1, first=0, racks=["CHATEEE", "SOL23EE"])
    game = game.apply("H8 CHAT")
    description = checked(game.view(1))
    premiums = {tile["text"]: tile["word_premium"] for tile in description["rack"]}
    assert premiums == {"E": 1, "L": 1, "O": 1, "S": 1, "²": 2, "³": 3}
    last = [
        x["tile"]["letter"] for row in description["board"]["squares"] for x in row if x["is_last"]
    ]
    assert (description["game"], last) == ("cards", list("CHAT"))
    assert texts(game.apply("-EE"))[-1] == "Player 2 exchanges 2 cards."


def test_junior_is_described():
    rules = JuniorRules(grid=Grid.parse("CHAT\nE..A\n...S"), rack_size=2)
    game = JuniorGame.new(rules, seed=1, first=0, racks=["CE", "HS"])
    description = checked(game.view(0))
    assert [square["printed"] for square in description["board"]["squares"][1]] == [
        *"E",
        None,
        None,
        "A",
    ]
    assert [tile["letter"] for tile in description["players"][1]["known_tiles"]] == ["H", "S"]
    assert actions(game.view(0)) == ["play", "quit"]
    assert texts(game.apply("A1 B1"), "fr") == ["Joueur 1 pose A1=C B1=E et gagne 1 jeton."]


def test_duplicate_is_described():
    game = DuplicateGame.new(TOY_RULES, TOY_WORDS, players=["North"], seed=1)
    assert (len(checked(game)["rack"]), actions(game)) == (4, ["slip", "play"])
    while top := game.best_play():
        game = game.apply(top)
    description = checked(game)
    assert description["history"][-1]["total"] == game.top_total
    assert description["last_play"]["move"] in description["history"][-1]["text"]
    assert (description["phase"], description["status"]) == (
        "finished",
        "North wins with 0 points.",
    )
    assert actions(DuplicateGame.new(TOY_RULES, TOY_WORDS)) == ["draw"]


def test_a_preview_is_described():
    view = dealt("SEMAINE", "").view(0)
    legal = checked(view.preview("H2 SEMAINE"), "fr", "preview")
    assert (legal["move"], legal["points"], legal["problems"]) == ("H2 SEMAINE", 70, [])
    assert legal["text"] == "SEMAINE : 70 points, dont 50 de prime"
    (gap,) = checked(view.preview({"H6": "S", "H8": "E"}), "fr", "preview")["problems"]
    assert (gap["code"], gap["squares"]) == ("gap", [[7, 6]])
    assert checked(view.preview("nonsense"), "fr", "preview")["move"] is None


def test_an_error_is_described():
    with pytest.raises(ScrabbleError) as caught:
        GAME.apply("H4 MINEES")
    description = checked(caught.value, "fr", "error")
    assert description["message"] == caught.value.message(lang="fr")
    assert (description["code"], description["squares"][0]) == ("square-taken", [7, 3])


def test_what_cannot_be_described_is_refused():
    with refused("bad-type"):
        describe(Board())
    with refused("bad-choice"):
        describe(GAME, lang="de")


def test_a_tile_of_two_letters_is_written_in_brackets():
    rules = Rules(tile_set=presets.SPANISH)
    tiles = {x["letter"]: x["text"] for x in describe(Scoresheet.new(rules))["unseen"]}
    assert (tiles["CH"], tiles["C"]) == ("[CH]", "C")


@settings(max_examples=40 if chevalet.COMPILED else 8)
@given(RULES, st.integers(2, 4), st.integers(0, 10**6), st.sampled_from(["en", "fr"]))
def test_hidden_tiles_never_change_a_description_and_each_fits_the_schema(rules, seats, seed, lang):
    games = list(play_out(rules, TOY_WORDS, seats, seed, rulings=True, turns=40))
    for game in games:
        seat = random.Random(len(game.history)).choice([None, *range(seats)])
        view = game.view(seat)
        description, other = describe(view, lang=lang), view.sample(seed)
        assert describe(other.view(seat), lang=lang) == description
        assert describe(other, lang=lang) == describe(game, lang=lang)
        assert [x for x in actions(view) if x != "quit"] == list(view.open_actions)
    for game in (games[-1], random.Random(seed).choice(games)):
        checked(game.view(seed % seats), lang)
        assert len(checked(game.scoresheet, lang)["history"]) == len(game.history)


def test_the_schemas_are_those_of_the_types():
    for name, text in runpy.run_path(ROOT / "tools/schemas.py")["schemas"]().items():
        assert json.loads((ROOT / "docs/schemas" / name).read_text("utf-8")) == json.loads(text)
        Draft202012Validator.check_schema(json.loads(text))
    assert not SCHEMAS["description"].is_valid(describe(GAME) | {"turn": "North"})


@pytest.mark.parametrize(
    "action",
    [
        *(Move.parse("H8 lA", Board()), Exchange(2), Exchange(Rack.parse("KW")), Pass(), Quit()),
        *(Challenge(words="LA", invalid=[]), SwapBlank("H8"), FinalRacks(["A", None]), Stop()),
        *(Overdraw(0, 1), AddTime(0, SECOND), Resignation(0, scores=[1, 2]), LostTiles()),
    ],
    ids=repr,
)
def test_an_action_fits_its_schema(action):
    data = json.loads(action_to_json(action))
    SCHEMAS["action"].validate(data)
    assert not SCHEMAS["action"].is_valid(data | {"colour": "red"})


def test_a_description_can_be_the_return_type_of_a_route():
    shown = describe(GAME.view(0))
    assert TypeAdapter(chevalet.render.Description).validate_python(shown) == shown
