"""What can be wrong with a record."""

from chevalet._base.errors import bad_file, bad_notation, bad_setting, name_faults

RECORD_TOO_LARGE = bad_file(
    "This is larger than {most} bytes, far more than any game record. Check that it is the right "
    "file."
)
RECORD_TOO_LONG = bad_file("The record has more than {most} lines. Keep one game to a file.")
TOO_MANY_EVENTS = bad_file("The record has more than {most} events. Keep one game to a file.")
RECORD_LINE_TOO_LONG = bad_file(
    "Line {line} is longer than {most} characters. Check that this is a game record."
)
NOT_A_RECORD = bad_file(
    "This is neither a GCG game nor a Duplicate sheet: no line holds a player, a move or a draw."
)
CANNOT_OPEN = bad_file("The file cannot be opened ({detail}). Check its name and its permissions.")
EMPTY_FOLDER = bad_file("This folder holds no file that ends in {endings}.")
NOT_A_CLASSIC_GAME = bad_file(
    "This is a Duplicate sheet, and a GCG game is needed here. For its tops, validate it with a "
    "lexicon."
)
HISTORY_NOT_JSON = bad_file(
    "This game history is cut short or is not JSON ({detail}). Download it again."
)
BAD_HISTORY = bad_file("The value at {path} is not one that a Woogles game history can have.")
NOTHING_RECORDED = bad_file("The record holds no move, so nothing was checked.")
BAD_EVENT = bad_file(
    "“{text}” is not an event. A play is written >nickname: RACK 8D WORD +score total."
)
BAD_TOTAL = bad_file("“{text}” stands where the running total should. Write the total in digits.")
UNMARKED_EVENT = bad_file("“{text}” lacks the > that starts an event.")
STRAY_TEXT = bad_file("“{text}” is neither an event nor a pragma. Start a comment with #note.")
UNKNOWN_ENCODING = bad_file(
    "The encoding “{text}” is unknown, so the file was read as UTF-8 or Windows-1252."
)
UNKNOWN_EQUIPMENT = bad_file(
    "#{name} {value} is not known here, so only the turns and the totals were checked."
)
RECORD_UNKNOWN_TILES = bad_file(
    "No known tile set fits this game, so only the turns and the totals were checked."
)
BAD_PRAGMA = bad_file("This #{name} cannot be used. {detail}")
LATE_START = bad_file("A game has one start, before its first event.")
UNKNOWN_PLAYER = bad_file(
    "“{nickname}” is not among the players: {choices}. Correct the nickname or the #player line."
)
PLAYER_DECLARED_TWICE = bad_file(
    "Player {number} or the nickname “{nickname}” is already declared. Give each player their own."
)
TILE_SET_GUESSED = bad_file(
    "No known tile set is named, so the one that fits best was used: {name}."
)
WRONG_SCORE = bad_file("The play scores {computed}, not {recorded}: {arithmetic}.")
WRONG_TOTAL = bad_file("The total should be {computed}, not {recorded}: {arithmetic}.")
WRONG_POINTS = bad_file("This line is worth {computed}, not {recorded}.")
WRONG_COUNT = bad_file(
    "The tiles {tiles} add up to {value}, so this line is worth {computed}, not {recorded}."
)
ODD_POINTS = bad_file("Such a line is usually worth {step} or a multiple of it, not {points}.")
WINNER_CHANGES = bad_file(
    "The correction changes the winner: {players} on top with scores of {computed}, not {recorded}."
)
PLAY_READ_AS = bad_file(
    "The score and the rest of the game fit {move}, so checking went on from that play."
)
PLAYS_SET_ASIDE = bad_file(
    "This line leaves the board in doubt. Correct it, so that these lines can be checked: {lines}."
)
WRONG_TURN = bad_file(
    "It is the turn of {due}, not of {player}. Check the nickname, or add the missing turn."
)
WRONG_NICKNAME = bad_file("By its figures this line belongs to {player}. Correct the nickname.")
REPEATED_LINE = bad_file("This event repeats the one before. Remove one of them.")
NOTHING_TO_WITHDRAW = bad_file(
    "{player} has no play to withdraw: only the last play can be challenged off."
)
BONUS_WITHOUT_PLAY = bad_file(
    "{player} has no play to be challenged. Put the bonus straight after the play."
)
EVENT_REFUSED = bad_file("The rules do not allow this event here. {detail}")
EVENT_ALTERED = bad_file(
    "The rules give this event another player, other points or another time than it states."
)
NOT_ON_RACK = bad_file(
    "The rack {rack} does not hold {tiles}. Check the rack; a blank is ? there, and lower case in "
    "the word."
)
RACK_OVERFULL = bad_file("The rack {tiles} has {count:tiles}, but the player holds only {most}.")
RACK_MISCOUNTED = bad_file(
    "The rack {tiles} has {count:tiles}, but the player is left with {expected}."
)
TILES_VANISHED = bad_file(
    "The player still had {tiles}, which the rack {rack} lacks. One of the two racks is mistyped."
)
TOO_MANY_OF_A_TILE = bad_file(
    "The board and this rack hold {count} × {tiles}, but the set has {most}. Look for an unmarked "
    "blank."
)
OTHER_TILES_LEFT = bad_file("The tiles that are not on the board are “{unseen}”, not “{tiles}”.")
TILES_UNACCOUNTED = bad_file(
    "Neither on the board nor in the final count: {tiles}. The set may be incomplete."
)
TWO_RACKS = bad_file(
    "The rack is given as {rack}, but the tiles counted are {tiles}. Correct one of them."
)
INVALID_WORD_STANDS = bad_file("Not in the lexicon, and left on the board: {words}.")
VALID_PLAY_WITHDRAWN = bad_file(
    "This play was challenged off, but the lexicon holds all its words: {words}."
)
RECORD_OTHER_LEXICON = bad_file(
    "The record names the lexicon {named}, but its words were checked against {used}."
)
LEXICON_UNSUITED = bad_file(
    "The lexicon {lexicon} has other letters than the {tiles} tiles, so no word was checked. Load "
    "it with that tile set (--tiles)."
)
RECORD_OTHER_LANGUAGE = bad_file(
    "The record is of a game in another language ({language}), so the list {lexicon} cannot "
    "judge its words. Give a list of that language."
)
GAME_UNFINISHED = bad_file(
    "The record stops before the game has ended and been counted, so its scores are no result."
)
MOVE_AFTER_END = bad_file("The game is already over, so this move cannot follow.")
EARLY_COUNT = bad_file(
    "Racks are counted, but nobody has gone out and the game is not blocked. Look for missing "
    "turns."
)
EARLY_TIME_PENALTY = bad_file(
    "A time penalty comes after the last move. Move this line to the end."
)
COUNTED_TWICE = bad_file("{player} already has such a line in the final count. Keep only one.")
NO_COUNT = bad_file("The game ended by a ruling or on time, so no racks are counted.")
NOT_THE_FINISHER = bad_file("{player} did not go out, and so gains nothing from the others' tiles.")
FINISHER_DEDUCTS = bad_file("{player} went out, and so has no tiles to deduct.")
MIXED_ENDING = bad_file(
    "The finisher gains either twice the rack, or the rack once with a matching deduction. This "
    "is neither."
)
COUNT_DEDUCED = bad_file(
    "The final count is missing. The last rack is deduced to be {tiles}, which would give {scores}."
)
BAD_CGP = bad_notation(
    "“{text}” is not a position. Write the rows, the racks, the scores and the scoreless turns, "
    "as in 15/…/15 AEINRS?/ 0/0 0."
)
BAD_OPERATION = bad_notation(
    "The operation “{text}” of this position is not known here. Correct it, or give the rules or "
    "tiles yourself."
)
UNKNOWN_TO_CONVERT = bad_file(
    "The record's board, tiles or variant are not known here, so it cannot be written as {format}."
)
NO_RECORD_FORMAT = bad_setting(
    "The card game and Junior have no record format, as GCG and CGP are for the classic board. "
    "Keep the game as its JSON save, or draw it."
)
SAVE_OF_SEVERAL_GAMES = bad_file(
    "This save holds {count} games of Duplicate, where one is needed. Open it with chevalet "
    "arbitrate, which writes each game's sheet."
)
BAD_STARTING_CGP = bad_file(
    "The position from which this game of Woogles' starts cannot be used. {detail}"
)
WINNER_TRAILS = bad_file(
    "The game names {player} as its winner, but its final count gives it to another. Correct "
    "the count, or remove “winner”."
)

UNPORTABLE_PLAYERS = bad_setting(
    "This game cannot be written as portable GCG: it has {count:players}, and other programs take "
    "two. Write it as gcg."
)
UNPORTABLE_EQUIPMENT = bad_setting(
    "This game cannot be written as portable GCG: its board or its tiles ({tiles}) are not known "
    "to every other program. Write it as gcg."
)
UNPORTABLE_START = bad_setting(
    "This game cannot be written as portable GCG: it starts from a position. Write it as gcg."
)
UNPORTABLE_RULE = bad_setting(
    "This game cannot be written as portable GCG: it relies on the house rule {name}. Write it as "
    "gcg."
)
UNPORTABLE_RACK = bad_setting(
    "This game cannot be written as portable GCG: too little is known of the rack of {player} at "
    "turn {turn}. Write it as gcg."
)
UNPORTABLE_ENDING = bad_setting(
    "This game cannot be written as portable GCG: its ending ({reason}) gives a result that no "
    "GCG line can. Write it as gcg."
)
UNPORTABLE_POINTS = bad_setting(
    "This game cannot be written as portable GCG: {player} gains {points:points} by a penalty, "
    "but has no play to add them to. Write it as gcg."
)
UNPORTABLE_LENGTH = bad_setting(
    "This game cannot be written as portable GCG: it has more than {most} events. Write it as gcg."
)
UNPORTABLE_ERROR = bad_file(
    "Other programs would refuse this record for its error at line {line} ({code}). Validate it, "
    "and correct that first."
)
UNKNOWN_ENDGAME = bad_setting(
    "The bag is empty, and the record gives neither rack in full, so the endgame would be made up. "
    "Give the tiles with racks=."
)
name_faults(globals())
