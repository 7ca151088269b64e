"""What can be wrong with a Duplicate sheet, or with a table of slips."""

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

SLIPS_TOO_LARGE = bad_file(
    "slips-too-large",
    "A file of slips holds at most {most:rows} and {megabytes} MB. Check that it is the right "
    "file.",
)
NO_SLIPS = bad_file(
    "no-slips",
    "No slip was found. Save them as CSV or .xlsx, one to a row, under the headings "
    "Coup;Joueur;Mot;Réf.;Score.",
)
SLIP_COLUMN_MISSING = bad_file(
    "slip-column-missing",
    "The headings at line {line} lack {columns}. Write Coup;Joueur;Mot;Réf.;Score.",
)
SLIPS_OF_SEVERAL_GAMES = bad_file(
    "slips-of-several-games",
    "The file holds the slips of several games: {games}. Put each game in its own file.",
)
SLIP_COLUMN_IGNORED = bad_file(
    "slip-column-ignored",
    "The column “{heading}” is not used.",
)
NOT_A_SLIP = bad_file(
    "not-a-slip",
    "“{text}” is not a slip, and was skipped.",
)
BAD_SLIP_MOVE = bad_file(
    "bad-slip-move",
    "“{text}” is not the number of a move. The sheet has {moves:moves}.",
)
NO_SLIP_PLAYER = bad_file(
    "no-slip-player",
    "The slip names no player, or not enough to tell which. Write the whole name.",
)
BAD_SLIP_WORD = bad_file(
    "bad-slip-word",
    "“{text}” is not a word. Write it whole, with a blank in lower case or in parentheses.",
)
NO_SLIP_WORD = bad_file(
    "no-slip-word",
    "The slip has a reference or a score, but no word.",
)
BAD_SLIP_REFERENCE = bad_file(
    "bad-slip-reference",
    "“{text}” is not a reference. Write one such as H4 or 8H, or nothing if the slip has none.",
)
BAD_SLIP_SCORE = bad_file(
    "bad-slip-score",
    "“{text}” is not a score. Write a whole number, or nothing if the slip has none.",
)
SECOND_SLIP = bad_file(
    "second-slip",
    "{player} has another slip for move {number}, at line {other}. Keep one or, for two people, "
    "write names that differ.",
)
NAME_RESPELT = bad_file(
    "name-respelt",
    "“{name}” is taken to be “{player}”.",
)
NAMES_ALIKE = bad_file(
    "names-alike",
    "“{name}” and “{other}” are ranked as two players, but never have a slip for the same move. "
    "If they are one, write the name in one way.",
)
SLIPS_MISSING = bad_file(
    "slips-missing",
    "{player} has no slip, and so gets zero, for these moves: {numbers}.",
)
MOVES_WITHOUT_SLIPS = bad_file(
    "moves-without-slips",
    "Nobody has a slip for these moves: {numbers}.",
)
ABSENT_FROM_GAME = bad_file(
    "absent-from-game",
    "{player} has no slip in this game, which counts 0.",
)
MOSTLY_ZEROS = bad_file(
    "mostly-zeros",
    "Most slips get zero at these moves: {numbers}. Check that they go with this sheet.",
)
NAMESAKES = bad_file(
    "namesakes",
    "{name} is at several tables, and so is counted as these players: {players}.",
)
WHICH_NAMESAKE = bad_file(
    "which-namesake",
    "Several players are called {name}, and the tables do not tell whose slip this is. Give them "
    "names that differ.",
)
TABLE_NOT_KEPT = bad_file(
    "table-not-kept",
    "{player} is given table {table}, since “{written}” is taken or is no number.",
)
NAMES_IN_DOUBT = bad_file(
    "names-in-doubt",
    "“{name}” and “{other}” never have a slip for the same move, so they may be one player or two. "
    "Write the name in one way, or give the two their tables.",
)
ANOTHER_GAME = bad_file(
    "another-game",
    "Nearly every slip gets zero, so they are not this sheet's, or their columns are in another "
    "order. Check the two files and the headings.",
)
BAD_ROSTER = bad_file(
    "bad-roster",
    "Line {line} of the list of players cannot be read. Write a name on each line, or use the "
    "headings Table;Nom;Prénom.",
)
