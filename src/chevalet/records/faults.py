"""What can be wrong with a record."""

from chevalet.core.errors import Fault

WRONG_SCORE = Fault(
    "wrong-score",
    en="The play scores {computed}, not {recorded}: {arithmetic}.",
    fr="Le coup vaut {computed}, et non {recorded} : {arithmetic}.",
)
WRONG_TOTAL = Fault(
    "wrong-total",
    en="The total should be {computed}, not {recorded}: {arithmetic}.",
    fr="Le cumul devrait être {computed}, et non {recorded} : {arithmetic}.",
)
