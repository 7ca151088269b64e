"""The records of the engine: named tuples here, and C structs in structs.pxd.

Like `bits`, this module is never compiled, and its names are written `structs.Move`. An array of
records is a list here and a pointer into a buffer in C, which the caller keeps alive.
"""

from typing import Any, NamedTuple

from attrs import define

PLAY, EXCHANGE, PASS, SWAP = range(4)
#: In place of a width, for an entry that needs no further search.
PROVEN = 255


class Move(NamedTuple):
    """A packed move. It means something only with the board and the rack that it was found for.

    Attributes:
        equity: Its score plus the value of its leave, in thousandths of a point.
        tiles: The codes of the tiles used, 7 bits each: `| first | second | ... | last |`.
        used: Those tiles as a sub-rack.
        kind: `PLAY`, `EXCHANGE`, `PASS`, or the `SWAP` of a blank on the board for its tile.
        line: The line of the word, as `SearchBoard` numbers them.
        start: Where in that line the word starts.
        length: The number of letters in the word.
        size: The number of tiles used.
    """

    equity: int
    tiles: int
    score: int
    used: int
    kind: int
    line: int
    start: int
    length: int
    size: int


class Slot(NamedTuple):
    """A stretch of a line that one word could fill.

    Attributes:
        bound: No play there has a higher equity.
        through: The product of the primes of the letters already there.
        size: The number of empty squares.
    """

    bound: int
    through: int
    line: int
    start: int
    length: int
    size: int


class Run(NamedTuple):
    """The tiles next to an empty square on one side: their primes' product, value and number."""

    key: int
    points: int
    length: int


class CrossCheck(NamedTuple):
    """What the words say about an empty square, given the tiles before and after it in one line.

    Attributes:
        hooks: The mask of the letters that make a word of all those tiles.
        next_letters: The mask of the letters that follow the tiles before, in some word.
        lengths: The mask of the lengths of the words that start with the tiles before.
    """

    hooks: int
    next_letters: int
    lengths: int


class BloomFilter(NamedTuple):
    """The 64-bit cells of a Bloom filter, and the shift that turns a key into a cell's index."""

    cells: memoryview
    shift: int


class Anagrams(NamedTuple):
    """An `AnagramTable` as a search reads it. That class describes the fields."""

    word_count: int
    letters: memoryview
    entries: memoryview
    shift: int
    filter: BloomFilter


def _buffer(count: int) -> list[Any]:
    """Return room for some records, to be written before it is read."""
    return [None] * count


move_buffer = slot_buffer = run_buffer = cross_check_buffer = _buffer
bloom_filter_buffer = anagrams_buffer = _buffer


def first_moves(buffer: list[Any], count: int) -> list[Any]:
    """Return a copy of the start of a buffer of moves."""
    return buffer[:count]


def moves(buffer: list[Any]) -> list[Move]:
    return buffer


def slots(buffer: list[Any]) -> list[Slot]:
    return buffer


def runs(buffer: list[Any]) -> list[Run]:
    return buffer


def cross_checks(buffer: list[Any]) -> list[CrossCheck]:
    return buffer


def bloom_filters(buffer: list[Any]) -> list[BloomFilter]:
    return buffer


def anagrams(buffer: list[Any]) -> list[Anagrams]:
    return buffer


class Undo(NamedTuple):
    """What a move changed in a `SearchGame`, as it was before. `squares` are those that it took."""

    rack: int
    squares: int
    score: int
    overtime: int
    seat: int
    lost_turns: int
    idle_turns: int
    bag_size: int


@define(init=False)
class Node:
    """A position on the solver's path, and the move of it that is being searched.

    Attributes:
        to_beat: The greater of `alpha` and `best`.
        rank: How many of its moves have been tried.
        is_proven: Whether the values of those moves are.
        listed: Where its plays start in the move list.
        heap: Where its heap starts.
        nodes: The solver's count as it was opened.
        gain: What `move` gains at once.
        move_beta: The beta that `move` is being searched with.
        move_width: And the width.
    """

    key: int
    alpha: int
    beta: int
    width: int
    best: int
    best_id: int
    to_beat: int
    rank: int
    is_proven: bool
    listed: int
    heap: int
    nodes: int
    move: Move
    undo: Undo
    gain: int
    move_beta: int
    move_width: int


def node_buffer(count: int) -> list[Any]:
    return [Node() for _ in range(count)]


def nodes(buffer: list[Any]) -> list[Node]:
    return buffer


class Entry(NamedTuple):
    """What the transposition table knows of a position.

    Attributes:
        low: A lower bound of its value.
        high: An upper bound.
        move: The `move_id` of the best move found.
        width: The highest bit of the width that it was searched with, or `PROVEN`.
        effort: The highest bit of the number of nodes that this took.
    """

    key: int
    low: int
    high: int
    move: int
    width: int
    effort: int


class Outlook(NamedTuple):
    """What some tiles could score if the board did not change.

    An `out` figure is far below 0 if the tiles cannot all be played in so few turns. A `best`
    figure is less twice the value of the tiles left, which is what they cost if the other goes out.
    """

    best_in_0: int
    out_in_1: int
    best_in_1: int
    out_in_2: int
    best_in_2: int


outlook_buffer = move_buffer


def entry_buffer(count: int) -> list[Any]:
    """Return entries that are all zeros."""
    return [Entry(0, 0, 0, 0, 0, 0)] * count


def entries(buffer: list[Any]) -> list[Entry]:
    return buffer


def outlooks(buffer: list[Any]) -> list[Outlook]:
    return buffer
