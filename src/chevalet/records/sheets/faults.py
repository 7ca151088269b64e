"""What can be wrong with a Duplicate sheet, beyond its draws and plays."""

from chevalet._base.errors import bad_file

SHEET_TOO_LONG = bad_file(
    "sheet-too-long",
    "The sheet has more than {most} moves, which no game has. Put each game in its own file.",
)
UNREADABLE_ROW = bad_file(
    "unreadable-row",
    "“{text}” is not a move, and was skipped. A row holds a draw, a word, a reference and a score.",
)
NO_REFERENCE = bad_file(
    "no-reference",
    "The reference of {word} is missing or unreadable. Write one such as H4 or 8H.",
)
NO_SCORE = bad_file(
    "no-score",
    "The score of {word} is missing or is not a whole number.",
)
NO_DRAW = bad_file(
    "no-draw",
    "The draw of {word} is missing.",
)
UNPLAYED_DRAW = bad_file(
    "unplayed-draw",
    "No word follows the draw {draw}, so it is taken as rejected.",
)
MOVE_NUMBER = bad_file(
    "move-number",
    "Move {number} follows move {previous}. Check that no row is missing or repeated.",
)
UNKNOWN_COLUMN = bad_file(
    "unknown-column",
    "The column after the scores is not their running total, and was not checked.",
)
OTHER_TABS = bad_file(
    "other-tabs",
    "Only the tab “{tab}” was read, but “{other}” holds a game too. Put each game in its own file.",
)
OTHER_TABLES = bad_file(
    "other-tables",
    "Only the table “{tab}” was read, but “{other}” holds a game too. Put each game in its own "
    "file.",
)
SECOND_GAME = bad_file(
    "second-game",
    "Moves follow the total of the game, and were not checked. Put each game in its own file.",
)
DOES_NOT_FIT = bad_file(
    "does-not-fit",
    "{word} does not fit at {reference}. {problem}",
)
WRONG_REFERENCE = bad_file(
    "wrong-reference",
    "{word} cannot be at {reference}; the rest of the sheet agrees with {play}. {problem}",
)
MISSPELT_WORD = bad_file(
    "misspelt-word",
    "{word} seems mistyped: the rest of the sheet agrees with {play}.",
)
LATER_MOVES_DISAGREE = bad_file(
    "later-moves-disagree",
    "The later moves do not fit with it there.",
)
BELOW_TOP = bad_file(
    "below-top",
    "{play} makes {recorded}, but {top} makes {computed}.",
)
FORMULA_INFERRED = bad_file(
    "formula-inferred",
    "The sheet was checked by the formula that fits it best: {formula}.",
)
SHEET_UNFINISHED = bad_file(
    "sheet-unfinished",
    "The sheet stops with {count:tiles} left, though they allow another draw.",
)
SHEET_UNPLAYABLE = bad_file(
    "sheet-unplayable",
    "The move at line {line} of the sheet cannot be replayed. {detail}",
)
ELIOT_FREE_GAME = bad_file(
    "eliot-free-game",
    "This is a free game of Eliot's, played in turns. Only its Duplicate games can be read.",
)
BAD_ELIOT_SAVE = bad_file(
    "bad-eliot-save",
    "This save of Eliot's is damaged or cut short at line {line}. Save it again from Eliot.",
)
ELIOT_TOO_NEW = bad_file(
    "eliot-too-new",
    "This save is in format {format} of Eliot's, and only formats 1 and 2 are known.",
)
XML_DOCTYPE = bad_file(
    "xml-doctype",
    "The file declares a DOCTYPE, which no save of Eliot's has. It was not read.",
)
