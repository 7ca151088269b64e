"""What is refused of any argument, file or save."""

from chevalet._base.errors import bad_file, bad_notation, bad_setting, name_faults

BAD_NUMBER = bad_setting("{name} must be a whole number from {low} to {high}, not {value}.")
BAD_CHOICE = bad_setting("{name} cannot be {value}. Choose among: {choices}.")
BAD_TYPE = bad_setting("{name} must be of type {expected}, not {found}.")
BAD_DURATION = bad_setting("{name} must be a timedelta from {low} to {high}, not {value}.")
CLASHING_SETTINGS = bad_setting(
    "These settings do not go together: {names}. Give only one of them."
)
TEXT_TOO_LONG = bad_notation("This text has {count} characters, and at most {most} are read.")
SAVE_NOT_JSON = bad_file(
    "The text is cut short or is not JSON ({detail}). If it is a save, restore it from a copy."
)
SAVE_OTHER_FORMAT = bad_file(
    "The format of this JSON is {found}, not {expected}. Open it with the matching call."
)
SAVE_TOO_NEW = bad_file(
    "The save is of a newer version, {found}; this release reads up to {known}. Upgrade chevalet."
)
SAVE_WRONG_SHAPE = bad_file("The JSON has the wrong shape at {path}: {detail}")
SAVE_IMPOSSIBLE = bad_file(
    "The save describes an impossible game, so it was edited or damaged. {detail}"
)
SAVE_MISMATCH = bad_file("The saved {field} cannot follow from the moves played.")
SAVE_UNKNOWN_KEY = bad_file("The key {keys} is not part of the format.")
SAVE_MISSING_KEY = bad_file("The key {key} is missing.")

BAD_ENCODING = bad_setting(
    "“{name}” is not the name of an encoding. Give one such as cp1252, mac-roman or cp1250."
)
WRONG_ENCODING = bad_file(
    "Line {line} does not read right in the encoding {encoding}. Save the whole file as UTF-8, or "
    "name its encoding, such as mac-roman, with --encoding or encoding=."
)
LOST_ACCENT = bad_file(
    "Line {line} holds an accent that was garbled by a wrong encoding before the file was saved. "
    "Type it again."
)
TWO_COLUMNS = bad_file(
    "At line {line}, column {first} and column {second} could each be the one to read, and they "
    "differ. Give the right one its exact heading, or remove the other."
)
TWO_TABLES = bad_file(
    "“{first}” and “{second}” could each be the table to read. Keep only one in the file."
)
NEEDS_OPENPYXL = bad_file(
    "Reading .xlsx needs openpyxl: install chevalet[xlsx], or save the sheet as CSV."
)
BAD_WORKBOOK = bad_file(
    "The file is damaged or is not an .xlsx workbook. Save it again as .xlsx or CSV."
)
WORKBOOK_TOO_LARGE = bad_file(
    "A workbook may unpack to {most} bytes, with {tabs} tabs of {rows:rows}. Save the right tab "
    "alone."
)
PAGE_TOO_LONG = bad_file(
    "The page's tables have more than {most} rows. Save the game's table alone."
)
NESTED_TOO_DEEP = bad_file(
    "The file is nested more than {most} levels deep. Check that it is the right file."
)
name_faults(globals())
