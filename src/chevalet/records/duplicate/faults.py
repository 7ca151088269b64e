"""What can be wrong with a Duplicate sheet, or with a table of slips."""

from chevalet._base.errors import bad_file, name_faults

SHEET_TOO_LONG = bad_file(
    "The sheet has more than {most} moves, which no game has. Put each game in its own file."
)
UNREADABLE_ROW = bad_file(
    "“{text}” is not a move, and was skipped. A row holds a draw, a word, a reference and a score."
)
NO_REFERENCE = bad_file(
    "The reference of {word} is missing or unreadable. Write one such as H4 or 8H."
)
NO_SCORE = bad_file("The score of {word} is missing or is not a whole number.")
NO_DRAW = bad_file("The draw of {word} is missing.")
UNPLAYED_DRAW = bad_file("No word follows the draw {draw}, so it is taken as rejected.")
MOVE_NUMBER = bad_file(
    "Move {number} follows move {previous}. Check that no row is missing or repeated."
)
UNKNOWN_COLUMN = bad_file(
    "The column after the scores is not their running total, and was not checked."
)
OTHER_TABS = bad_file(
    "Only the tab “{tab}” was read, but “{other}” holds a game too. Put each game in its own file."
)
OTHER_TABLES = bad_file(
    "Only the table “{tab}” was read, but “{other}” holds a game too. Put each game in its own "
    "file."
)
SECOND_GAME = bad_file(
    "Moves follow the total of the game, and were not checked. Put each game in its own file."
)
DOES_NOT_FIT = bad_file("{word} does not fit at {reference}. {problem}")
WRONG_REFERENCE = bad_file(
    "{word} cannot be at {reference}; the rest of the sheet agrees with {play}. {problem}"
)
MISSPELT_WORD = bad_file("{word} seems mistyped: the rest of the sheet agrees with {play}.")
LATER_MOVES_DISAGREE = bad_file("The later moves do not fit with it there.")
BELOW_TOP = bad_file("{play} makes {recorded}, but {top} makes {computed}.")
FORMULA_INFERRED = bad_file("The sheet was checked by the formula that fits it best: {formula}.")
SHEET_UNFINISHED = bad_file(
    "The sheet stops with {count:tiles} left, though they allow another draw."
)
SHEET_UNPLAYABLE = bad_file("The move at line {line} of the sheet cannot be replayed. {detail}")
ELIOT_FREE_GAME = bad_file(
    "This is a free game of Eliot's, played in turns. Only its Duplicate games can be read."
)
BAD_ELIOT_SAVE = bad_file(
    "This save of Eliot's is damaged or cut short at line {line}. Save it again from Eliot."
)
ELIOT_TOO_NEW = bad_file(
    "This save is in format {format} of Eliot's, and only formats 1 and 2 are known."
)
XML_DOCTYPE = bad_file(
    "The file declares a DOCTYPE, which no save of Eliot's has. It was not read."
)

SLIPS_TOO_LARGE = bad_file(
    "A file of slips holds at most {most:rows} and {megabytes} MB. Check that it is the right file."
)
NO_SLIPS = bad_file(
    "No slip was found. Save them as CSV or .xlsx, one to a row, under the headings "
    "Coup;Joueur;Mot;Réf.;Score."
)
SLIP_COLUMN_MISSING = bad_file(
    "The headings at line {line} lack {columns}. Write Coup;Joueur;Mot;Réf.;Score."
)
SLIPS_OF_SEVERAL_GAMES = bad_file(
    "The file holds the slips of several games: {games}. Put each game in its own file."
)
SLIP_COLUMN_IGNORED = bad_file("The column “{heading}” is not used.")
NOT_A_SLIP = bad_file("“{text}” is not a slip, and was skipped.")
BAD_SLIP_MOVE = bad_file("“{text}” is not the number of a move. The sheet has {moves:moves}.")
NO_SLIP_PLAYER = bad_file(
    "The slip names no player, or not enough to tell which. Write the whole name."
)
BAD_SLIP_WORD = bad_file(
    "“{text}” is not a word. Write it whole, with a blank in lower case or in parentheses."
)
NO_SLIP_WORD = bad_file("The slip has a reference or a score, but no word.")
BAD_SLIP_REFERENCE = bad_file(
    "“{text}” is not a reference. Write one such as H4 or 8H, or nothing if the slip has none."
)
BAD_SLIP_SCORE = bad_file(
    "“{text}” is not a score. Write a whole number, or nothing if the slip has none."
)
SECOND_SLIP = bad_file(
    "{player} has another slip for move {number}, at line {other}. Keep one or, for two people, "
    "write names that differ."
)
NAME_RESPELT = bad_file("“{name}” is taken to be “{player}”.")
NAMES_ALIKE = bad_file(
    "“{name}” and “{other}” are ranked as two players, but never have a slip for the same move. "
    "If they are one, write the name in one way."
)
SLIPS_MISSING = bad_file("{player} has no slip, and so gets zero, for these moves: {numbers}.")
MOVES_WITHOUT_SLIPS = bad_file("Nobody has a slip for these moves: {numbers}.")
ABSENT_FROM_GAME = bad_file("{player} has no slip in this game, which counts 0.")
MOSTLY_ZEROS = bad_file(
    "Most slips get zero at these moves: {numbers}. Check that they go with this sheet."
)
NAMESAKES = bad_file("{name} is at several tables, and so is counted as these players: {players}.")
WHICH_NAMESAKE = bad_file(
    "Several players are called {name}, and the tables do not tell whose slip this is. Give them "
    "names that differ."
)
TABLE_NOT_KEPT = bad_file(
    "{player} is given table {table}, since “{written}” is taken or is no number."
)
NAMES_IN_DOUBT = bad_file(
    "“{name}” and “{other}” never have a slip for the same move, so they may be one player or two. "
    "Write the name in one way, or give the two their tables."
)
ANOTHER_GAME = bad_file(
    "Nearly every slip gets zero, so they are not this sheet's, or their columns are in another "
    "order. Check the two files and the headings."
)
BAD_RATING = bad_file("Line {line} has the rating “{text}”. Give a whole number, or nothing.")
BAD_ROSTER = bad_file(
    "Line {line} of the list of players cannot be read. Write a name on each line, or use the "
    "headings Table;Nom;Prénom."
)
name_faults(globals())
