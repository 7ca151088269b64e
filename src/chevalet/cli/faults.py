"""What can be wrong with a command's options, its files, its processes or what is typed to it."""

from chevalet.core.errors import Fault, bad_file, bad_notation, bad_setting

OUTPUT_IS_INPUT = bad_setting(
    "output-is-input",
    "{name} is among the files to read, and would be lost. Save the result elsewhere.",
)
NO_WORKBOOK_OUTPUT = bad_setting(
    "no-workbook-output",
    "{name} would hold text, not a workbook. Name a .csv file, which spreadsheets open.",
)
WORKER_STOPPED = Fault(
    "worker-stopped",
    "A worker process was killed, perhaps for lack of memory. Try again with fewer --jobs.",
)
SAVE_EXISTS = bad_setting(
    "save-exists",
    "{name} already exists, and would be lost. Resume it, or save under another name.",
)
NOBODY_TO_PLAY = bad_setting(
    "nobody-to-play",
    "Every seat is a level's. Name at least one person, or use the match command.",
)
NO_DOCUMENT_OUTPUT = bad_setting(
    "no-document-output",
    "{name} would not be a real {suffix} file. To print, write an .html or .svg file, and open it "
    "in a browser.",
)
OTHER_OUTPUT_FORMAT = bad_setting(
    "other-output-format",
    "{name} would not hold what its name says. Choose among: {suffixes}.",
)
NO_OWN_LEXICON = bad_setting(
    "no-own-lexicon",
    "{variable} names the word list {name}, which is not there. Correct that variable, or give "
    "--lexicon.",
)
IN_FILE = bad_file(
    "in-file",
    "{name}: {detail}",
)
NOT_A_SHEET = bad_file(
    "not-a-sheet",
    "This is a classic game, where a Duplicate sheet is needed.",
)
FAULTY_SHEET = bad_file(
    "faulty-sheet",
    "The errors above leave some moves in doubt. Correct the sheet first.",
)
FAULTY_SLIPS = bad_file(
    "faulty-slips",
    "Nobody was ranked, as {count:rows} cannot be used. Correct the lines named above.",
)
SAVE_CHANGED = bad_setting(
    "save-changed",
    "{name} was changed by another program, whose entries would be lost.",
)
NO_PLAYER_YET = bad_setting(
    "no-player-yet",
    "There is no player yet. Type player and a name.",
)
NO_SUCH_TABLE = bad_setting(
    "no-such-table",
    "Nobody is at table {table}. Type players to see the tables.",
)
NO_SUCH_MOVE = bad_setting(
    "no-such-move",
    "There is no move {number} yet: the game is at move {last}.",
)
NO_SUCH_GAME = bad_setting(
    "no-such-game",
    "There is no game {number}: the last is game {last}. Type new to start another.",
)
NO_SUCH_TOP = bad_setting(
    "no-such-top",
    "There is no choice {number}. Type tops to list them.",
)
DRAW_NOT_PLAYED = bad_setting(
    "draw-not-played",
    "Move {number} already has its draw. Type top to go on, or correct it with: move {number} "
    "draw LETTERS",
)
LAST_PLAYER = bad_setting(
    "last-player",
    "A game needs a player. Rename this one, or add another first.",
)
UNKNOWN_ENTRY = bad_notation(
    "unknown-entry",
    "“{text}” is not understood. A slip starts with its table: 12 H4 JOUER 40. Type help for the "
    "rest.",
)
BAD_ENTRY = bad_notation(
    "bad-entry",
    "Write: {usage}",
)
AT_PAST_MOVE = bad_setting(
    "at-past-move",
    "Entries now go to move {number}. To correct its draw or its top, start the line with: move "
    "{number}. To go on with the game, first type: move",
)
SLIP_AFTER_TOP = bad_setting(
    "slip-after-top",
    "Table {table} already has a slip for move {number}, whose top is placed. Enter the "
    "next draw first or, to correct that slip, start the line with: move {number}",
)
SAVE_OF_AN_EVENING = bad_file(
    "save-of-an-evening",
    "{name} is a Duplicate evening. Open it with chevalet arbitrate.",
)
OTHER_WORD_LIST = bad_file(
    "other-word-list",
    "{detail} Give that list with --lexicon, as it was then, or --lexicon french for the "
    "bundled one.",
)
SAME_OUTPUT = bad_setting(
    "same-output",
    "{name} was just written from another record. Rename one of the two.",
)
SLIPS_FOR_SHEET = bad_file(
    "slips-for-sheet",
    "These are slips, where a sheet is needed. Name each game's sheet first, then its slips.",
)
TOP_NEEDED = bad_setting(
    "top-needed",
    "{detail} To correct the top too: move {number} draw {draw} top H4 WORD",
)
