"""The values that every game shares: tiles, boards, moves, scores, rules and errors."""

from chevalet.core.alphabet import BLANK, Alphabet
from chevalet.core.bag import Seed, TileBag
from chevalet.core.board import Board
from chevalet.core.errors import ScrabbleError
from chevalet.core.layout import Layout
from chevalet.core.moves import Action, ActionLike, Exchange, Move, Pass, Play, ScoredPlay
from chevalet.core.picture import Pictured
from chevalet.core.placement import Placement
from chevalet.core.rack import Rack
from chevalet.core.rules import STANDARD_RULES, Rules
from chevalet.core.scene import Scene
from chevalet.core.scoring import Score
from chevalet.core.spelling import Spelling
from chevalet.core.squares import Notation, Square
from chevalet.core.tile_sets import FRENCH
from chevalet.core.tiles import TileSet
from chevalet.core.translation import Lang

__all__ = [
    "BLANK",
    "FRENCH",
    "STANDARD_RULES",
    "Action",
    "ActionLike",
    "Alphabet",
    "Board",
    "Exchange",
    "Lang",
    "Layout",
    "Move",
    "Notation",
    "Pass",
    "Pictured",
    "Placement",
    "Play",
    "Rack",
    "Rules",
    "Scene",
    "Score",
    "ScoredPlay",
    "ScrabbleError",
    "Seed",
    "Spelling",
    "Square",
    "TileBag",
    "TileSet",
]
