"""What can be wrong with a premium card."""

from chevalet.core.errors import illegal_action

PREMIUM_ON_FIRST_WORD = illegal_action(
    "premium-on-first-word",
    en="The first word is already doubled, and takes no premium card. Play it without.",
    fr="Le premier mot compte déjà double et ne prend pas de carte Prime. Jouez-le sans.",
)
PREMIUM_OFF_WORD = illegal_action(
    "premium-off-word",
    en="The premium card on {squares} is on no word formed this turn. Move it onto one.",
    fr="La carte Prime en {squares} n'est sur aucun mot formé à ce tour. Déplacez-la.",
)
