"""Step 2: the action and the rack that each line gives, with a mistyped play put right."""

from collections.abc import Iterator
from typing import NamedTuple

from chevalet._base.checks import unchecked
from chevalet.core import Exchange, Move, Pass, Rack, Rules, ScoredPlay, ScrabbleError
from chevalet.core.alphabet import AS_LETTERS
from chevalet.core.codes import without
from chevalet.core.moves import checked_play
from chevalet.core.rack import read_rack
from chevalet.records.checking.infer import Setup
from chevalet.records.checking.lines import EventLine, Line
from chevalet.records.checking.plays import WrittenPlay, corrected


class Recorded(NamedTuple):
    """What a line says, in the tiles of the game.

    Attributes:
        action: The move, if the line is a turn and can be read.
        rack: The rack as written, if there is one that can be read.
        tiles: The tiles played, exchanged or counted, as rack codes, if they are known.
        written: For a play, how it fits the board.
        unreadable: Why the rack or the tiles cannot be read.
    """

    line: Line
    action: Move | ScoredPlay | None
    rack: Rack | None
    tiles: bytes | None
    written: WrittenPlay | None
    unreadable: list[ScrabbleError]


def repair(setup: Setup) -> list[Recorded | EventLine]:
    rules, board = setup.state.surface.rules, setup.state.surface.board
    plays = corrected(setup.lines, board, rules, setup.unknown_at)
    return [x if isinstance(x, EventLine) else read_line(x, rules, plays) for x in setup.lines]


def read_line(line: Line, rules: Rules, plays: Iterator[WrittenPlay]) -> Recorded:
    entry = line.entry
    written = next(plays) if entry.kind == "play" else None
    unreadable: list[ScrabbleError] = []
    action: Move | ScoredPlay | None = None
    tiles = None
    if written is not None and (play := written.meant or written.play):
        action, tiles = play, play._rack_codes()
        if written.placement and written.points is not None and not written.meant:
            action = checked_play(play, written.points, written.placement.board, rules)
    elif entry.kind == "pass":
        action, tiles = Pass(), b""
    elif entry.kind == "exchange" and entry.tiles in list("123456789"):
        action = Exchange(int(entry.tiles))
    elif entry.kind in ("exchange", "count"):
        named = _read_rack(entry.tiles, b"", rules, unreadable)
        tiles = None if named is None else named._codes
        action = Exchange(named or 1) if entry.kind == "exchange" else None
    rack = _read_rack(entry.rack, tiles or b"", rules, unreadable) if entry.rack else None
    return Recorded(line, action, rack, tiles, written, unreadable)


def _read_rack(
    text: str, used: bytes, rules: Rules, unreadable: list[ScrabbleError]
) -> Rack | None:
    """Return the tiles that a text names, or add to `unreadable` why it names none."""
    alphabet = rules.tile_set.alphabet
    try:
        codes = read_rack(text, alphabet)
    except ScrabbleError as problem:
        unreadable.append(problem.with_traceback(None))
        return None
    # Some programs write the tile CH with no brackets. The rack is then too long, or lacks it.
    if alphabet._digraphs and (len(codes) > rules.rack_size or without(used, codes)):
        codes = alphabet._read_tiles("".join(text.split()), as_word=True).translate(AS_LETTERS)
    return unchecked(Rack, _codes=bytes(sorted(codes)), alphabet=alphabet)
