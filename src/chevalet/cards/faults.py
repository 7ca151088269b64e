"""What can be wrong with a premium card."""

from chevalet._base.errors import illegal_action

PREMIUM_ON_FIRST_WORD = illegal_action(
    "premium-on-first-word",
    "The first word is already doubled, and takes no premium card. Play it without.",
)
PREMIUM_OFF_WORD = illegal_action(
    "premium-off-word",
    "The premium card on {squares} is on no word formed this turn. Move it onto one.",
)
