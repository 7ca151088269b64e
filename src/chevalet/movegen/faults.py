"""What the play generator refuses."""

from chevalet.core.errors import bad_setting

RACK_TOO_LARGE = bad_setting(
    "oversize-rack",
    "The rack {rack} has {count:tiles}, and these rules allow {most}. Remove some, or give rules "
    "with a larger rack size.",
)
BAD_LEAVE_VALUE = bad_setting(
    "leave-value-out-of-range",
    "A leave cannot be worth {value}. Give a number from -{most} to {most}.",
)
