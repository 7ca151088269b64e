from . import bots, cards, club, duplicate, junior, presets, records, render
from ._base.errors import (
    BadFileError,
    BadNotationError,
    BadSettingError,
    IllegalActionError,
    ScrabbleError,
)
from ._base.squares import Notation, Square
from .classic.game import GameState, Scoresheet, View
from .classic.position import Position
from .classic.saves import action_from_json, action_to_json
from .core.alphabet import Alphabet
from .core.bag import TileBag
from .core.board import Board
from .core.layout import Layout
from .core.moves import Action, Exchange, Move, Pass, Play, ScoredPlay
from .core.rack import Rack
from .core.rules import BlockageRule, ChallengeRule, ClockRule, Rules
from .core.scoring import Score, WordScore
from .core.tiles import Tile, TileSet
from .engine.packing import PlayArrays
from .engine.plays import Plays, best_play, legal_plays
from .lexicon import Lexicon, Skipped
from .lexicon.graph import COMPILED
from .turns.actions import (
    AddTime,
    BlockedBoard,
    Challenge,
    FinalRacks,
    Forfeit,
    Loss,
    LostTiles,
    Overdraw,
    Penalty,
    Quit,
    Resignation,
    Ruling,
    Stop,
    SwapBlank,
    UndeclaredBlank,
)
from .turns.dealer import Refill
from .turns.endings import Outcome
from .turns.events import (
    Adjusted,
    BlankSwapped,
    Challenged,
    Counted,
    Ended,
    Event,
    Exchanged,
    Left,
    Passed,
    Played,
    Ruled,
    TimeUsed,
    Withdrawn,
)
from .turns.referee import Preview
from .turns.tally import Phase

__version__: str
__all__ = [
    "COMPILED",
    "Action",
    "AddTime",
    "Adjusted",
    "Alphabet",
    "BadFileError",
    "BadNotationError",
    "BadSettingError",
    "BlankSwapped",
    "BlockageRule",
    "BlockedBoard",
    "Board",
    "Challenge",
    "ChallengeRule",
    "Challenged",
    "ClockRule",
    "Counted",
    "Ended",
    "Event",
    "Exchange",
    "Exchanged",
    "FinalRacks",
    "Forfeit",
    "GameState",
    "IllegalActionError",
    "Layout",
    "Left",
    "Lexicon",
    "Loss",
    "LostTiles",
    "Move",
    "Notation",
    "Outcome",
    "Overdraw",
    "Pass",
    "Passed",
    "Penalty",
    "Phase",
    "Play",
    "PlayArrays",
    "Played",
    "Plays",
    "Position",
    "Preview",
    "Quit",
    "Rack",
    "Refill",
    "Resignation",
    "Ruled",
    "Rules",
    "Ruling",
    "Score",
    "ScoredPlay",
    "Scoresheet",
    "ScrabbleError",
    "Skipped",
    "Square",
    "Stop",
    "SwapBlank",
    "Tile",
    "TileBag",
    "TileSet",
    "TimeUsed",
    "UndeclaredBlank",
    "View",
    "Withdrawn",
    "WordScore",
    "action_from_json",
    "action_to_json",
    "best_play",
    "bots",
    "cards",
    "club",
    "duplicate",
    "junior",
    "legal_plays",
    "presets",
    "records",
    "render",
]
