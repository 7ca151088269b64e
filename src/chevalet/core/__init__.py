"""The values that every game shares: tiles, boards, moves, scores and rules."""

from chevalet._base.errors import ScrabbleError
from chevalet._base.squares import Notation, Square
from chevalet._base.translation import Lang
from chevalet.core.alphabet import BLANK, Alphabet, codes_of
from chevalet.core.bag import Seed, TileBag
from chevalet.core.board import Board
from chevalet.core.draw import Pictured, Scene
from chevalet.core.layout import Layout, cells_of
from chevalet.core.moves import Action, ActionLike, Exchange, Move, Pass, Play, ScoredPlay
from chevalet.core.placement import Placement
from chevalet.core.rack import Rack
from chevalet.core.rules import STANDARD_RULES, Rules
from chevalet.core.scoring import Score
from chevalet.core.spelling import Spelling
from chevalet.core.tiles import FRENCH, MOST_POINTS, TileSet
