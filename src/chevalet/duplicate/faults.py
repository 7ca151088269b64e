"""What can be wrong with a draw, a slip, the top placed or a correction."""

from chevalet._base.errors import bad_file, bad_notation, bad_setting, illegal_action, name_faults

BAD_DRAW = bad_notation(
    "“{text}” is not a draw. Write AEINRST, EU+AINRS after a leftover, or -AEINRST after a "
    "rejection."
)
LONG_DRAW = illegal_action("The draw {draw} has {count:tiles}; it must have {size}.")
SHORT_DRAW = illegal_action(
    "The draw {draw} has only {count:tiles}, though there are enough left for {size}."
)
WRONG_LEFTOVER = illegal_action("The last move left “{leftover}”, not “{kept}”.")
LOST_LEFTOVER = illegal_action(
    "The draw {draw} does not hold the leftover {leftover}, which had enough vowels and "
    "consonants. If it was rejected, write -{draw}."
)
UNBALANCED_DRAW = illegal_action(
    "The draw {draw} must go back: move {number} needs {minimum} or more each of vowels and "
    "consonants."
)
JOKER_DRAW = illegal_action(
    "In a joker game each draw holds one blank while any is left, but {draw} holds {count}."
)
UNPLAYABLE_DRAW = illegal_action("Nothing can be played with {draw}. Put it back and draw again.")
DRAW_AWAITED = illegal_action("Move {number} has no draw yet. Enter it first.")
ALREADY_DRAWN = illegal_action(
    "Move {number} already has its draw. To enter draws by hand, start the game with no seed."
)
DUPLICATE_OVER = illegal_action("The Duplicate game is over: the tiles left allow no further move.")
NOT_A_TOP = illegal_action(
    "{move} cannot be placed: choose a top, such as {top} for {score}. A player's own solution "
    "goes on a slip."
)
NOT_IN_DRAW = illegal_action("{word} needs {letters}, which the draw {draw} lacks.")
PARTIAL_WORD = illegal_action(
    "There, {word} runs into other tiles and makes {whole}: the reference is wrong, or the word "
    "is not written whole."
)
BAD_SLIP = bad_notation(
    "“{text}” is not a solution. Write a reference, a word and a score: H4 JOUER 40."
)
NO_SLIP = illegal_action("No slip was handed in.")
NO_PLACE = illegal_action("The slip does not say where {word} goes.")
WRONG_PLACE = illegal_action(
    "The reference is missing or wrong: it is {play} that makes {score:points}."
)
REVERSED_REFERENCE = illegal_action("The reference is reversed: the play is {play}.")
UNMARKED_BLANK = illegal_action(
    "The blank is not marked, or is on the wrong letter: the play is {play}."
)
MISCOUNTED_SLIP = illegal_action("The score is missing or wrong: {play} makes {score}.")
OVERRULED = illegal_action("The arbiter has so ruled.")
SCORE_NEEDED = illegal_action(
    "{player} has no slip that fits the board and the draw. Give a score with the verdict."
)
SCORE_ABOVE_TOP = illegal_action(
    "{player} cannot be given {score:points}: this move makes at most {most}."
)
MARKS_NEED_LIST = bad_file(
    "This save is of release 0.2 or older, which did not store its marks. Open it once with the "
    "word list that it began with, “{name}”, as that list was then."
)
LATER_MOVE_CLASH = illegal_action(
    "Nothing was changed, as move {number} would no longer stand. {detail}"
)
OTHER_DEAL = illegal_action("The seed would no longer deal {draw}.")
TABLE_TAKEN = bad_setting("Two players cannot both be at table {table}.")
SAME_NAME = bad_setting("Two players are called {name}. Give them names that differ.")
name_faults(globals())
