"""What can be wrong with a command's options, its files, its processes or what is typed to it."""

from chevalet._base.errors import Fault, bad_file, bad_notation, bad_setting

OUTPUT_IS_INPUT = bad_setting(
    "output-is-input",
    "{name} is among the files to read, and would be lost. Save the result elsewhere.",
)
OUTPUT_IS_SAVE = bad_setting(
    "output-is-save",
    "{name} is a saved game, and would be lost. Write the result elsewhere.",
)
OUTPUT_IS_PROTECTED = bad_setting(
    "output-is-protected",
    "{name} is read-only, and is left as it is. Write the result elsewhere.",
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
LIST_NOT_NAMED = bad_setting(
    "list-not-named",
    "Name the word list to mark with, by --lexicon FILE or the {variable} environment variable. "
    "--lexicon french takes the bundled one, which is not the ODS.",
)
OWN_LIST_OTHER_LANGUAGE = bad_setting(
    "own-list-other-language",
    "{variable} names the word list {name}, and this game is in another language ({language}). "
    "Name a list of that language with --lexicon.",
)
ONLY_TO_LOOK_AT = bad_setting(
    "only-to-look-at",
    "This evening was marked with the word list “{name}”. It can be shown and printed as it is, "
    "but to go on with it, name that list or another with --lexicon.",
)
OPTION_NOT_AS_SAVED = bad_setting(
    "option-not-as-saved",
    "{name} goes on as it was saved, which {option} would change. Leave that option out, or start "
    "under another name.",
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
    "The game was played with the word list “{name}”. {detail} Give that list, or one that "
    "holds its words, with --lexicon.",
)
SAME_OUTPUT = bad_setting(
    "same-output",
    "Two results would both be written in {name}. Give each a name of its own.",
)
SLIPS_FOR_SHEET = bad_file(
    "slips-for-sheet",
    "These are slips, where a sheet is needed. Name each game's sheet first, then its slips.",
)
TOP_NEEDED = bad_setting(
    "top-needed",
    "{detail} To correct the top too: move {number} draw {draw} top H4 WORD",
)
