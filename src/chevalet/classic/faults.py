"""What can be wrong with a position, a blank swap or a correction."""

from chevalet._base.errors import bad_setting, illegal_action, name_faults

OTHER_BOARD = bad_setting(
    "The position's board has another layout or tile set than the rules. Give rules that match."
)
OTHER_RULES = bad_setting(
    "The position is played with “{stated}”, and these rules with “{given}”. Give the rules of "
    "read_cgp_rules, or name yours to read_cgp."
)
NO_BLANK_SWAPS = illegal_action(
    "These rules leave a blank on the board for good. Set recoverable_blank to allow a swap."
)
NOT_A_BLANK = illegal_action("There is no blank on {squares} to take.")
NOT_AN_ENTRY = illegal_action(
    "Event {index} of the history was not entered, so it cannot be amended. Choose among: "
    "{choices}."
)
AMENDMENT_CLASH = illegal_action(
    "After this amendment, turn {turn} ({player}, {move}; event {index} of the history) no longer "
    "fits. {detail}"
)
IRREGULAR_HISTORY = illegal_action(
    "This scoresheet follows a record that departs from its rules, so it cannot be saved as JSON, "
    "undone or amended. Write it as GCG, or start a new one from its position."
)
name_faults(globals())
