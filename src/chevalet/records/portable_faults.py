"""Why a game cannot be written as portable GCG."""

from chevalet._base.errors import bad_file, bad_setting

UNPORTABLE_PLAYERS = bad_setting(
    "unportable-players",
    "This game cannot be written as portable GCG: it has {count:players}, and other programs take "
    "two. Write it as gcg.",
)
UNPORTABLE_EQUIPMENT = bad_setting(
    "unportable-equipment",
    "This game cannot be written as portable GCG: its board or its tiles ({tiles}) are not known "
    "to every other program. Write it as gcg.",
)
UNPORTABLE_START = bad_setting(
    "unportable-start",
    "This game cannot be written as portable GCG: it starts from a position. Write it as gcg.",
)
UNPORTABLE_RULE = bad_setting(
    "unportable-rule",
    "This game cannot be written as portable GCG: it relies on the house rule {name}. Write it as "
    "gcg.",
)
UNPORTABLE_RACK = bad_setting(
    "unportable-rack",
    "This game cannot be written as portable GCG: too little is known of the rack of {player} at "
    "turn {turn}. Write it as gcg.",
)
UNPORTABLE_ENDING = bad_setting(
    "unportable-ending",
    "This game cannot be written as portable GCG: its ending ({reason}) gives a result that no "
    "GCG line can. Write it as gcg.",
)
UNPORTABLE_POINTS = bad_setting(
    "unportable-points",
    "This game cannot be written as portable GCG: {player} gains {points:points} by a penalty, "
    "but has no play to add them to. Write it as gcg.",
)
UNPORTABLE_LENGTH = bad_setting(
    "unportable-length",
    "This game cannot be written as portable GCG: it has more than {most} events. Write it as gcg.",
)
UNPORTABLE_ERROR = bad_file(
    "unportable-error",
    "Other programs would refuse this record for its error at line {line} ({code}). Validate it, "
    "and correct that first.",
)
