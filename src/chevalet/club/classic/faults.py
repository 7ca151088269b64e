"""What can be wrong with a classic tournament's entries, rounds, results and files."""

from chevalet._base.errors import bad_file, bad_setting, name_faults

BAD_ENTRANT_NAME = bad_setting(
    "“{name}” cannot be a name. Give up to {most} characters, with at least a letter or a digit."
)
DOUBLED_ENTRANT = bad_setting("“{name}” is given twice. Give each player a name of their own.")
UNKNOWN_ENTRANT = bad_setting("No player of this tournament is called “{name}”.")
SEVERAL_ENTRANTS = bad_setting("“{name}” could be any of {names}. Type more of the name.")
BAD_POINTS = bad_setting("'{name}' is {value}. Give whole or half points, from 0 to 100.")
TOO_FEW_PRESENT = bad_setting("A round needs two players, and {count} are present. Add some.")
NO_ROUND_LEFT = bad_setting("All {rounds} rounds are paired. Raise their number to play another.")
NO_SUCH_ROUND = bad_setting("Round {number} is not paired: {count} of the rounds are.")
RESULTS_AWAITED = bad_setting(
    "Round {number} has no result yet at these tables: {tables}. Enter them first."
)
ROUND_HAS_RESULTS = bad_setting(
    "Round {number} has results at these tables: {tables}. Erase them first."
)
DID_NOT_MEET = bad_setting("{name} does not meet {other} in round {number}, but {opponent}.")
NO_GAME_IN_ROUND = bad_setting("{name} has no game in round {number}.")
NO_TABLE_IN_ROUND = bad_setting("Round {number} has no table {table}.")
NO_SCORES_YET = bad_setting("The game of {name} has no scores yet. Enter them first.")
ALREADY_FIXED = bad_setting("{name} already has a place in the next round. Unpair it first.")
HAS_WITHDRAWN = bad_setting("{name} has withdrawn. Bring them back first.")
NOT_TWO_PLAYERS = bad_setting("A result is of two players, and this one has {count}.")
GAME_HAS_NO_RESULT = bad_setting(
    "This game is not played to its end, so it has no result. Enter the two scores."
)
FAULTY_RESULT = bad_file(
    "The record has an error at line {line}, so its scores are in doubt. Enter those of the "
    "signed sheet. {detail}"
)
IMPOSSIBLE_ROUND = bad_setting("In round {number}, what is given for {name} does not add up.")
BAD_TOURNAMENT_LINE = bad_file(
    "Line {line} is not a player's line in the {format} format. Correct it, or get a new copy of "
    "the file."
)
UNMATCHED_GAME = bad_file(
    "In round {number}, the line of {name} (line {line}) does not agree with that of their "
    "opponent. Correct the opponents, the scores or who started."
)
CUT_SHORT_TOURNAMENT = bad_file("The file stops before its last line, {text}. Get a new copy.")
TOURNAMENT_TOO_LARGE = bad_file("The file is over {most} bytes. Check that it is the right one.")
WHICH_DIVISION = bad_file("The file holds these divisions: {names}. Name one as the division.")
UNCLEAR_BYE = bad_file(
    "Line {line} gives {score} for a round with no game, which could be a bye or an absence. "
    "Write 2050 for a bye, 100 for a forfeit, or 0."
)
NO_TOU_SCORE = bad_setting("TOU holds scores from 0 to 999, and {name} has {score}. Write tsh.")
SAME_TOU_NAME = bad_setting(
    "TOU keeps 20 characters of a name, and two are then “{name}”. Rename one of the players."
)
name_faults(globals())
