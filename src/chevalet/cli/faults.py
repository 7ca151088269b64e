"""What can be wrong with a command's options, its files, its processes or what is typed to it."""

from chevalet._base.errors import Fault, bad_file, bad_notation, bad_setting, name_faults

OUTPUT_IS_INPUT = bad_setting(
    "{name} is among the files to read, and would be lost. Save the result elsewhere."
)
OUTPUT_IS_SAVE = bad_setting(
    "{name} is a saved game, and would be lost. Write the result elsewhere."
)
OUTPUT_IS_PROTECTED = bad_setting(
    "{name} is read-only, and is left as it is. Write the result elsewhere."
)
NO_WORKBOOK_OUTPUT = bad_setting(
    "{name} would hold text, not a workbook. Name a .csv file, which spreadsheets open."
)
WORKER_STOPPED = Fault(
    "A worker process was killed, perhaps for lack of memory. Try again with fewer --jobs."
)
SAVE_EXISTS = bad_setting(
    "{name} already exists, and would be lost. Resume it, or save under another name."
)
NOBODY_TO_PLAY = bad_setting(
    "Every seat is a level's. Name at least one person, or use the match command."
)
NO_DOCUMENT_OUTPUT = bad_setting(
    "{name} would not be a real {suffix} file. To print, write an .html or .svg file, and open it "
    "in a browser."
)
OTHER_OUTPUT_FORMAT = bad_setting(
    "{name} would not hold what its name says. Choose among: {suffixes}."
)
NO_OWN_LEXICON = bad_setting(
    "{variable} names the word list {name}, which is not there. Correct that variable, or give "
    "--lexicon."
)
IN_FILE = bad_file("{name}: {detail}")
NOT_A_SHEET = bad_file("This is a classic game, where a Duplicate sheet is needed.")
FAULTY_SLIPS = bad_file(
    "Nobody was ranked, as {count:rows} cannot be used. Correct the lines named above."
)
LIST_NOT_NAMED = bad_setting(
    "Name the word list to mark with, by --lexicon FILE or the {variable} environment variable. "
    "--lexicon french or english takes a bundled one, which is not the ODS, nor NWL or Collins."
)
OWN_LIST_OTHER_LANGUAGE = bad_setting(
    "{variable} names the word list {name}, and this game is in another language ({language}). "
    "Name a list of that language with --lexicon."
)
OPTION_NOT_AS_SAVED = bad_setting(
    "{name} goes on as it was saved, which {option} would change. Leave that option out, or start "
    "under another name."
)
NO_PLAYER_YET = bad_setting("There is no player yet. Type player and a name.")
NO_SUCH_TOP = bad_setting("There is no choice {number}. Type tops to list them.")
DRAW_NOT_PLAYED = bad_setting(
    "Move {number} already has its draw. Type top to go on, or correct it with: move {number} "
    "draw LETTERS"
)
UNKNOWN_ENTRY = bad_notation(
    "“{text}” is not understood. A slip starts with its table: 12 H4 JOUER 40. Type help for the "
    "rest."
)
BAD_ENTRY = bad_notation("Write: {usage}")
AT_PAST_MOVE = bad_setting(
    "Entries now go to move {number}. To correct its draw or its top, start the line with: move "
    "{number}. To go on with the game, first type: move"
)
SAVE_OF_AN_EVENING = bad_file("{name} is a Duplicate evening. Open it with chevalet arbitrate.")
OTHER_WORD_LIST = bad_file(
    "The game was played with the word list “{name}”. {detail} Give that list, or one that "
    "holds its words, with --lexicon."
)
SAME_OUTPUT = bad_setting(
    "Two results would both be written in {name}. Give each a name of its own."
)
SLIPS_FOR_SHEET = bad_file(
    "These are slips, where a sheet is needed. Name each game's sheet first, then its slips."
)
TOP_NEEDED = bad_setting("{detail} To correct the top too: move {number} draw {draw} top H4 WORD")
UNKNOWN_DIRECTION = bad_notation(
    "“{text}” is neither a result, such as 3 412 388, nor a command. Type help for the list."
)
NOT_A_RATING = bad_notation("“{text}” is not a rating. Type a whole number, or none.")
DASH_OR_MINUS = bad_notation(
    "The second score may be {second} or -{second}. Type {first} {second}, or {first} / -{second}."
)
UNKNOWN_WORD = bad_notation("“{text}” is not one of these: {choices}.")
name_faults(globals())
