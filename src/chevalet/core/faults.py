"""What can be wrong with a value, a move's text, a placement or a save."""

from chevalet._base.errors import bad_file, bad_notation, bad_setting, illegal_action, name_faults

BAD_LETTER = bad_setting(
    "“{letter}” cannot name a letter: use capitals, and give each letter once."
)
BAD_LAYOUT = bad_setting("Row {row} of the layout must hold {width} symbols among {symbols}.")
INCREMENT_WITHOUT_CLOCK = bad_setting(
    "An increment is added to a game clock. Give the total time as well."
)
BAD_BOARD = bad_notation(
    "The board must have {height} rows of {width:squares}, each empty or holding a letter."
)
BAD_ROW = bad_notation(
    "Row {row} of the board, “{text}”, covers {found:squares}; it must cover {width}."
)
UNKNOWN_LETTER = bad_notation("“{letter}” in “{text}” is not a letter of this tile set.")
OTHER_ALPHABET = bad_setting(
    "The board, the rack, the move and the lexicon must use the same letters, but {expected} is "
    "not {found}. Build them all with the same tile_set."
)
OTHER_EQUIPMENT = bad_setting(
    "The board and the rules have different tiles or squares. Give both the same tile_set and "
    "layout."
)
TILES_NOT_HELD = illegal_action(
    "The rack does not hold {tiles}. Use only the tiles on the rack; lower case is a blank."
)
TILES_NOT_IN_BAG = illegal_action(
    "The bag does not hold {tiles}. Draw only tiles that are still in it."
)
TILES_NOT_IN_SET = illegal_action(
    "The tile set has no {tiles} left: the others are already in play."
)
BAD_MOVE = bad_notation(
    "“{text}” is not a move. Write a reference and a word (H4 JOUER), an exchange (-KW), or pass."
)
BAD_SQUARE = bad_notation(
    "{text} is not a square. Give a name such as H8, or a row and a column counted from 0."
)
BAD_PLAY = bad_setting(
    "A play has one tile for each square, and its squares are in reading order. Build it with "
    "Move.parse or Play.from_squares."
)
LOWER_CASE = bad_notation(
    "In “{text}”, each lower-case letter is a blank. For ordinary tiles, write “{hint}”."
)
NO_TILES = illegal_action("This move uses no tile from the rack.")
OFF_BOARD = illegal_action("Off the board: {squares}.")
SQUARE_TAKEN = illegal_action("Another tile is already on {squares}.")
SQUARE_EMPTY = illegal_action("There is no tile on {squares} to play through. Check the reference.")
NOT_IN_LINE = illegal_action(
    "The tiles on {squares} are not in one line. Keep to one row or one column."
)
GAP = illegal_action("The word has a gap at {squares}. Fill it, or move the tiles together.")
OFF_START = illegal_action("The first word must cover the star, {squares}.")
ONE_LETTER = illegal_action(
    "The lone tile on {squares} is not a word, which has two letters or more."
)
NOT_CONNECTED = illegal_action("The tiles on {squares} are not connected to any tile on the board.")
UNDECLARED_BLANK = illegal_action(
    "The blank on {squares} stands for no letter. Write its letter in lower case."
)
TOO_MANY_TILES = illegal_action("This move uses {count:tiles}, and at most {most} may be used.")
INVALID_WORD = illegal_action("Not in the lexicon: {words}.")
SAVE_OTHER_LEXICON = bad_file(
    "The game was saved with the lexicon “{expected}”, but “{found}” holds other words. Load it "
    "with the lexicon that it was played with."
)

OVERSIZE_RACK = bad_setting(
    "The rack {rack} has {count:tiles}, and these rules allow {most}. Remove some, or give rules "
    "with a larger rack size."
)
LEAVE_VALUE_OUT_OF_RANGE = bad_setting(
    "A leave cannot be worth {value}. Give a number from -{most} to {most}."
)
name_faults(globals())
