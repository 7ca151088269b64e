"""Scrabble for Python, French first.

The public API is the `__all__` of this package and of `presets`, `records`, `duplicate`, `cards`,
`junior`, `bots` and `render`. Deeper paths are internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from chevalet import presets
from chevalet._base.errors import (
    BadFileError,
    BadNotationError,
    BadSettingError,
    IllegalActionError,
    ScrabbleError,
)
from chevalet._base.squares import Notation, Square
from chevalet.core.alphabet import Alphabet
from chevalet.core.bag import TileBag
from chevalet.core.board import Board
from chevalet.core.layout import Layout
from chevalet.core.moves import Action, Exchange, Move, Pass, Play, ScoredPlay
from chevalet.core.rack import Rack
from chevalet.core.rules import BlockageRule, ChallengeRule, ClockRule, Rules
from chevalet.core.scoring import Score, WordScore
from chevalet.core.tiles import Tile, TileSet
from chevalet.engine.packing import PlayArrays
from chevalet.engine.plays import Plays, best_play, legal_plays
from chevalet.lexicon import Lexicon, Skipped
from chevalet.lexicon.graph import COMPILED

if TYPE_CHECKING:
    from chevalet import bots, cards, duplicate, junior, records, render
    from chevalet.classic.action_json import action_from_json, action_to_json
    from chevalet.classic.game import GameState, View
    from chevalet.classic.position import Position
    from chevalet.classic.scoresheet import Scoresheet
    from chevalet.turns.actions import (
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
    from chevalet.turns.endings import Outcome
    from chevalet.turns.events import (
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
    from chevalet.turns.hand import Refill
    from chevalet.turns.preview import Preview
    from chevalet.turns.tally import Phase
else:
    # These load on first use: a program that only looks words and plays up starts sooner.
    _PACKAGES = ("bots", "cards", "duplicate", "junior", "records", "render")
    _CLASSIC = ("action_json", "game", "position", "scoresheet")
    _TURNS = ("actions", "endings", "events", "hand", "preview", "tally")

    def __getattr__(name: str) -> object:
        if name in _PACKAGES:
            return import_module(f"chevalet.{name}")
        if name not in __all__:
            raise AttributeError(f"module 'chevalet' has no attribute {name!r}")
        paths = [f"classic.{x}" for x in _CLASSIC] + [f"turns.{x}" for x in _TURNS]
        modules = (import_module(f"chevalet.{path}") for path in paths)
        globals()[name] = next(vars(module)[name] for module in modules if name in vars(module))
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "0.2.0"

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
    "duplicate",
    "junior",
    "legal_plays",
    "presets",
    "records",
    "render",
]
