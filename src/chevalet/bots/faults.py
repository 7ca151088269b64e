"""What can go wrong with bots, leave files, endgames and matches."""

from traceback import format_exception_only

from chevalet._base.errors import Fault, bad_file, bad_setting, name_faults

BAD_LEAVE_ROW = bad_file(
    "Line {line} reads '{text}'. Give up to {most} tiles, a comma and a number: ERS?,31.5"
)
REPEATED_LEAVE = bad_file("Line {line} gives '{text}' a second value. Keep only one.")
DOUBTFUL_LEAVE = bad_file(
    "Line {line} reads '{text}', which looks like a summary and not a leave. Remove it, or give "
    "header=True if it is the first row, or header=False if it is a leave."
)
DAMAGED_KLV = bad_file(
    "This is neither text nor a whole KLV2 file of leave values. Get a new copy of the file."
)
TOO_MANY_LEAVES = bad_file(
    "The file has over {most} leaves or lines. Check that it is the right file."
)
NO_LEAVES = bad_file("The file holds no leave value. Write one on each line, such as ERS?,31.5")
LEAVES_TOO_NEW = bad_file(
    "These leave values are in version {version} of the format. Upgrade chevalet to read them."
)
NOT_AN_ENDGAME = bad_setting(
    "The solver needs two players and an empty bag, not {seats:players} and {count:tiles} to "
    "draw. Use the Monte Carlo bot until then."
)
SEAT_NEEDED = bad_setting(
    "This is a spectator's view, which has no rack. Use game.view(game.turn)."
)
MADE_UP_RACK = bad_setting(
    "The record does not give the rack of {player}, so there is no advice on it. Give it to "
    "to_game, with racks=."
)
NO_MOVES_GIVEN = bad_setting("'moves' is empty. Give at least one move, or leave it out.")
TOO_HIGH_A_LEVEL = bad_setting(
    "The card game and Junior have levels 1 to {most} only. Choose one of those."
)
BOT_CANNOT_TRAVEL = bad_setting(
    "The bots cannot be sent to other processes ({cause}). Define each at the top of a module."
)
WORKER_DIED = Fault(
    "A worker stopped before its games were over. Play the match in one process to see why."
)
UNKNOWN_BOT = bad_setting(
    "There is no bot called '{name}'. Choose one of {choices}, or give module:callable."
)
BOT_NOT_LOADED = bad_setting(
    "The bot '{name}' cannot be loaded ({cause}). Check its name and its module."
)
BOT_RAISED = Fault("The bot raised {cause}. Replay the game from its seed to debug it.")
REVIEW_FAILED = Fault("The bot raised {cause}. Call bots.review on this record to debug it.")
BOT_REFUSED = Fault("The bot answered {action}, which was refused. {cause}")
NOT_A_BOT = bad_setting(
    "'{name}' is of type {found}, which cannot be called. Name a function that takes a view."
)
LEAVES_UNUSED = bad_setting(
    "The first bot, '{name}', takes no leave values. Put equity or monte-carlo first."
)
FOLDER_IN_USE = bad_setting("{folder} already holds the games of a match. Name another folder.")

NOT_AN_EVALUATOR = bad_setting(
    "'evaluate' is of type {found}, which cannot be called. Give a function that takes a batch."
)
EVALUATOR_RAISED = Fault("The evaluator raised {cause}. Correct it, and try again.")
EVALUATOR_GAVE_NO_NUMBERS = bad_setting(
    "The evaluator returned a {found} that is not an array of numbers. Return one value for each "
    "move."
)
EVALUATOR_GAVE_WRONG_SHAPE = bad_setting(
    "The evaluator returned the shape {found}. Return one value for each move: the shape "
    "({count},)."
)
EVALUATOR_GAVE_NAN = bad_setting(
    "The evaluator returned {value} for a move, where NaN and infinity cannot be ranked. Return "
    "finite numbers."
)
NOT_LEARNED = bad_setting(
    "The learned model is for the French tiles and racks of 7. Use the equity bot with others."
)
NO_SELF_PLAY = bad_setting(
    "The engine plays only the equity, learned and top-score bots, and recovers no blank. Use "
    "play_match for any other game."
)
NO_KLV_OUTPUT = bad_setting("Leave values are saved as CSV, not as {name}. Give a .csv name.")
name_faults(globals())


def describe(error: BaseException) -> str:
    """Name an exception of someone else's code, with its message."""
    return " ".join("".join(format_exception_only(error)).split()).rstrip(".")
