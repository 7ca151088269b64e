"""The shape of what `describe` returns. Each docstring also goes into the JSON Schema."""

from typing import Literal

# Before Python 3.12, pydantic and so FastAPI refuse the one in `typing`.
from typing_extensions import TypedDict

Game = Literal["classic", "cards", "junior", "duplicate"]
Phase = Literal["playing", "last-play", "counting", "finished"]
ActionType = Literal[
    "play", "exchange", "pass", "challenge", "swap-blank", "quit", "final-racks", "draw", "slip"
]


class Tile(TypedDict):
    """A tile on the board. A blank has the capital letter that it stands for, and no points."""

    letter: str
    points: int
    is_blank: bool


class LooseTile(Tile):
    """A tile off the board. A blank's letter is "?". `text` is how a move writes the tile, and
    `word_premium` is above 1 for a premium card."""

    text: str
    word_premium: int


class UnseenTile(LooseTile):
    """A kind of tile, and how many the viewer cannot see."""

    count: int


class BlankLetter(TypedDict):
    """A letter that a blank may stand for, and how a move writes that blank."""

    letter: str
    text: str


class Square(TypedDict):
    """A square. The premiums are what it multiplies by, and `label` is their short name.
    `printed` is Junior's letter, and `is_last` marks the tiles of the last play."""

    row: int
    col: int
    name: str
    letter_premium: int
    word_premium: int
    label: str
    is_start: bool
    printed: str | None
    tile: Tile | None
    is_last: bool


class Board(TypedDict):
    """The labels of the rows and the columns, and the squares row by row."""

    row_labels: list[str]
    col_labels: list[str]
    squares: list[list[Square]]


class Player(TypedDict):
    """A seat. `known_tiles` are those of its rack that everyone has seen. `clock_ms` is null with
    no game clock, and negative in overtime."""

    name: str
    score: int
    rack_size: int
    known_tiles: list[LooseTile]
    clock_ms: int | None
    has_left: bool


class OpenAction(TypedDict):
    """Something that can be done now, and the words for its button."""

    type: ActionType
    label: str


class Choices(TypedDict):
    """What the open actions may name: the numbers of tiles to exchange, the words to challenge,
    the letters for a blank, and the row and column of each blank that can be taken back.
    `challenge_cost` tells what a wrong challenge costs, and is empty if the rules have none."""

    exchange_counts: list[int]
    challenge_words: list[str]
    challenge_cost: str
    blank_letters: list[BlankLetter]
    blank_swaps: list[list[int]]


class LastPlay(TypedDict):
    """The last play, unless it was withdrawn. A Duplicate top has no seat."""

    seat: int | None
    move: str
    points: int
    squares: list[list[int]]


class Event(TypedDict):
    """An event of the history, and a sentence that tells it. `type` is as in a save, or "top" in
    Duplicate. `total` is the seat's score afterwards, or the sum of the tops."""

    type: str
    seat: int | None
    points: int
    total: int
    text: str


class Outcome(TypedDict):
    """How the game ended, and a sentence that names the winners."""

    reason: str
    winners: list[int]
    text: str


class Description(TypedDict):
    """All that a front end shows of a game. Seats, rows and columns count from 0. `seat` is the
    viewer, `turn` the player who is awaited, and `time_left_ms` how long they have if a clock is
    running. `status` says in a sentence where the game stands."""

    game: Game
    phase: Phase
    seat: int | None
    turn: int | None
    status: str
    time_left_ms: int | None
    players: list[Player]
    board: Board
    rack: list[LooseTile]
    unseen: list[UnseenTile]
    bag_size: int
    actions: list[OpenAction]
    choices: Choices
    last_play: LastPlay | None
    history: list[Event]
    outcome: Outcome | None


class ErrorDescription(TypedDict):
    """A problem: its stable code, its message, and the row and column of each square at fault."""

    code: str
    message: str
    squares: list[list[int]]


class Word(TypedDict):
    """A word that a play forms, with its arithmetic as `text`."""

    word: str
    points: int
    squares: list[list[int]]
    text: str


class PreviewDescription(TypedDict):
    """What some tiles would do. `move` is the text to apply if there are no problems, and `text`
    gives the words and the points in a line."""

    move: str | None
    points: int
    bonus: int
    words: list[Word]
    problems: list[ErrorDescription]
    text: str
