"""Small games and checks that several test modules share."""

import json
from contextlib import contextmanager
from itertools import pairwise, product

import pytest
from attrs import evolve

from chevalet import (
    Board,
    GameState,
    Layout,
    Lexicon,
    Position,
    Rack,
    Rules,
    ScrabbleError,
    TileSet,
    presets,
)

WORDS = Lexicon.from_words(
    [
        "JOUER",
        "JOUERA",
        "JOUERAS",
        "SEMAINE",
        "MINEES",
        "LA",
        "LE",
        "ES",
        "SE",
        "AS",
        "TE",
        "ET",
        "EU",
        "RA",
        "RE",
        "KA",
        "OU",
        "UN",
        "CHAT",
        "CHATS",
        "ACHAT",
        "ACHATS",
        "TOUR",
        "SOL",
    ],
    name="test words",
)

TOY_TILES = TileSet.from_table(
    {"A": (7, 1), "E": (7, 1), "K": (2, 10), "S": (5, 2), "T": (5, 3)}, name="toy"
)
TOY_LAYOUT = Layout("T..d..T .D...D. ..t.t.. d..D..d ..t.t.. .D...D. T..d..T")
TOY_RULES = Rules(tile_set=TOY_TILES, layout=TOY_LAYOUT, rack_size=4, exchange_minimum=4)
# Every short word with no letter twice in a row.
TOY_WORDS = Lexicon.from_words(
    (
        "".join(word)
        for length in (2, 3, 4)
        for word in product("AEKST", repeat=length)
        if all(a != b for a, b in pairwise(word))
    ),
    tile_set=TOY_TILES,
    name="toy",
)


@contextmanager
def refused(code, *texts):
    """Expect an error with this code, whose English message holds each text."""
    with pytest.raises(ScrabbleError) as caught:
        yield caught
    assert caught.value.code == code, caught.value
    assert caught.value.message(lang="fr") != str(caught.value)
    for text in texts:
        assert text in str(caught.value)


def play(state, *actions):
    for action in actions:
        state = state.apply(action)
    return state


def dealt(*racks, rules=presets.FISF, seed=1):
    return GameState.new(rules, WORDS, seed=seed, first=0, racks=racks)


def endgame(*racks, bag="", scores=None, rules=presets.FISF):
    """Return a game with JOUER at H4, in which only these racks and this bag are left."""
    tiles = list(Rack.parse("JOUER" + "".join(racks) + bag))
    standard = rules.tile_set
    counts = tuple(tiles.count(letter) for letter in ("?", *standard.alphabet.letters))
    tile_set = evolve(standard, counts=counts, name="endgame")
    position = Position(Board(tile_set=tile_set).place("H4 JOUER"), racks, scores=scores)
    return GameState.new(evolve(rules, tile_set=tile_set), WORDS, seed=1, position=position)


def all_tiles(game):
    on_board = "".join("?" if x.is_blank else f"[{x.letter}]" for x in game.board.tiles().values())
    return sum(game.racks, game.bag.tiles) + Rack.parse(on_board, tile_set=game.rules.tile_set)


def json_paths(data, path=()):
    """Yield the path of every value in JSON data."""
    items = data.items() if isinstance(data, dict) else enumerate(data)
    for key, value in items:
        yield (*path, key)
        if isinstance(value, dict | list):
            yield from json_paths(value, (*path, key))


def edited(text, path, value):
    """Return JSON with one value replaced, or with `...` removed."""
    data = place = json.loads(text)
    for key in path[:-1]:
        place = place[key]
    if value is ...:
        del place[path[-1]]
    else:
        place[path[-1]] = value
    return json.dumps(data)
