"""What can be wrong with a printed grid, or with a turn on it."""

from chevalet._base.errors import bad_notation, illegal_action

EMPTY_GRID = bad_notation(
    "empty-grid",
    "The grid has no word. Write a row on each line, with a dot for each empty square.",
)
GRID_NOT_A_LETTER = bad_notation(
    "grid-not-a-letter",
    "“{text}” on {squares} is not a letter. Write one letter, or a dot for an empty square.",
)
GRID_LONE_LETTER = bad_notation(
    "grid-lone-letter",
    "The letter on {squares} is in no word. Join it to one, or remove it.",
)
GRID_NOT_CONNECTED = bad_notation(
    "grid-not-connected",
    "The word on {squares} is cut off from the rest of the grid. Make it cross another.",
)
NOT_PRINTED = illegal_action(
    "not-printed",
    "{tiles} is not the letter printed on {squares}. Lay each tile on its own letter.",
)
NOT_NEXT_LETTER = illegal_action(
    "not-next-letter",
    "{squares} is not the first uncovered letter of a word. Cover the letters in order.",
)
MUST_LAY = illegal_action(
    "must-lay",
    "A player lays as many tiles as they can, up to two. This hand can play {move}.",
)
MUST_EXCHANGE_TWO = illegal_action(
    "must-exchange-two",
    "With no tile to lay, a player exchanges two. They pass only once the bag is empty.",
)
