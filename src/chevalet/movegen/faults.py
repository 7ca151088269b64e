"""What the play generator refuses."""

from chevalet.core.errors import bad_setting

RACK_TOO_LARGE = bad_setting(
    "oversize-rack",
    en="The rack {rack} has {count} tiles, and these rules allow {most}. Remove some, or give "
    "rules with a larger rack size.",
    fr="Le tirage {rack} compte {count} lettres, et ces règles en permettent {most}. Retirez-en, "
    "ou choisissez des règles à plus grand tirage.",
)
BAD_LEAVE_VALUE = bad_setting(
    "leave-value-out-of-range",
    en="A leave cannot be worth {value}. Give a number from -{most} to {most}.",
    fr="Un reliquat ne peut pas valoir {value}. Donnez un nombre de -{most} à {most}.",
)
