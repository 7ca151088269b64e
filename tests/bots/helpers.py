"""Small games, and bots that misbehave. Workers can import them from here."""

import os

from chevalet import Board, GameState, Layout, Lexicon, Position, Rules, TileSet, presets
from chevalet.bots import MonteCarloBot, TopScoreBot

TILES = TileSet.from_table(
    {"A": (5, 1), "E": (5, 1), "L": (3, 1), "S": (3, 1), "T": (3, 2), "K": (1, 10)}, blanks=1
)
_LIST = "AS ES ET KA LA LE SA SE TA TE ALE EST LAS LES SEL TAS TEK TEL KAS ETAL SALE SAKE TEKS"
WORDS = Lexicon.from_words(_LIST.split(), tile_set=TILES)
SMALL = Rules(
    tile_set=TILES,
    layout=Layout("T...T .d.d. ..D.. .d.d. T...T"),
    rack_size=3,
    exchange_minimum=3,
    bingo_bonus=10,
)
IN_SMALL = {"rules": SMALL, "lexicon": WORDS}
QUICK = MonteCarloBot(rollouts=4, candidates=2, nodes=10)


def dealt(lexicon, *racks, rules=presets.FISF, seed=1):
    return GameState.new(rules, lexicon, players=len(racks), seed=seed, first=0, racks=racks)


def endgame(board, racks, words, *, scores=(0, 0), idle_turns=0, **settings):
    """A two-player game whose tile set is just the board and the racks, with French values."""
    tiles = "".join(x if not x.islower() else "?" for x in board + "".join(racks))
    french = presets.FRENCH
    table = {
        x: (tiles.count(x), french.values[at]) for at, x in enumerate(french.alphabet.letters, 1)
    }
    tile_set = TileSet.from_table(table, blanks=tiles.count("?"), alphabet=french.alphabet)
    layout = Layout(" ".join(["." * len(board.split("/"))] * len(board.split("/"))))
    rules = Rules(tile_set=tile_set, layout=layout, **settings)
    start = Board.parse(board, layout=layout, tile_set=tile_set)
    position = Position(start, racks, scores=scores, idle_turns=idle_turns)
    return GameState.new(rules, Lexicon.from_words(words.split()), seed=0, position=position)


def from_cgp(text, lexicon, rules=presets.FISF):
    rows, racks, scores, *_ = text.split()
    position = Position(Board.parse(rows), racks.split("/"), scores=map(int, scores.split("/")))
    return GameState.new(rules, lexicon, seed=0, position=position)


def play_out(game, *bots):
    for _ in range(500):
        if game.outcome is not None:
            return game
        game = game.apply(bots[game.turn % len(bots)](game.view(game.turn)), by=game.turn)
    raise AssertionError("the game does not end")


def fails_when_second(view):
    return TopScoreBot()(view) if view.seat == 0 else 1 / 0


def kills_its_worker(view):
    os._exit(1)
