"""What a picture shows of each thing that can be drawn. It never shows a hidden rack."""

from typing import NamedTuple

from chevalet.cards import CardView, Table
from chevalet.cards.state import CardState
from chevalet.cards.table import frame_of
from chevalet.classic.position import Position
from chevalet.classic.state import ClassicState
from chevalet.classic.view import View
from chevalet.core.board import Board
from chevalet.core.drawing import Frame, score_line, whole_frame
from chevalet.core.faults import BAD_TYPE
from chevalet.core.moves import Play, ScoredPlay
from chevalet.core.picture import Pictured
from chevalet.core.rack import Rack, as_rack
from chevalet.core.squares import Square
from chevalet.core.tiles import TileSet
from chevalet.duplicate import DuplicateGame
from chevalet.turns.events import Played, Withdrawn


class Scene(NamedTuple):
    """`rack_tiles` is the tile set of the rack, which in the card game has premium cards too."""

    board: Board
    frame: Frame
    rack_tiles: TileSet
    last: tuple[Square, ...] = ()
    rack: Rack | None = None
    caption: str = ""


def scene_of(
    subject: Pictured, rack: Rack | str | None, last_play: Play | ScoredPlay | None
) -> Scene:
    scene = _default_scene(subject)
    if rack is not None:
        scene = scene._replace(rack=as_rack(rack, scene.rack_tiles.alphabet))
    if last_play is not None:
        play = last_play.move if isinstance(last_play, ScoredPlay) else last_play
        scene = scene._replace(last=play.squares)
    return scene


def _default_scene(subject: Pictured) -> Scene:
    match subject:
        case Board():
            return Scene(subject, whole_frame(subject), subject.tile_set)
        case Table():
            board = subject.board
            return Scene(board, frame_of(subject), board.tile_set, subject.last_squares)
        case Position():
            return _default_scene(subject.board)._replace(rack=next(iter(subject.racks), None))
        case DuplicateGame():
            last = subject.history[-1].top.squares if subject.history else ()
            return _default_scene(subject.board)._replace(last=last, rack=subject.rack)
        case ClassicState():
            scene = _default_scene(subject.board)._replace(last=_last_play(subject))
        case CardState():
            scene = _default_scene(subject.table)._replace(rack_tiles=subject.rules.deck)
        case _:
            found = type(subject).__name__
            raise BAD_TYPE(name="subject", expected="Board, Table, GameState…", found=found)
    rack = subject.rack if isinstance(subject, View | CardView) else None
    return scene._replace(rack=rack, caption=score_line(subject.players, subject.scores))


def _last_play(state: ClassicState) -> tuple[Square, ...]:
    for event in reversed(state.history):
        if isinstance(event, Played | Withdrawn):
            return event.move.squares if isinstance(event, Played) else ()
    return ()
