"""Why a game cannot be written as portable GCG."""

from chevalet.core.errors import bad_file, bad_setting

_EN = "This game cannot be written as portable GCG: {}. Write it as gcg."
_FR = "Cette partie ne peut pas s'écrire en GCG portable : {}. Écrivez-la en gcg."

UNPORTABLE_PLAYERS = bad_setting(
    "unportable-players",
    en=_EN.format("it has {count} players, and other programs take two"),
    fr=_FR.format("elle compte {count} joueurs, et les autres programmes en acceptent deux"),
)
UNPORTABLE_EQUIPMENT = bad_setting(
    "unportable-equipment",
    en=_EN.format("its board or its tiles ({tiles}) are not known to every other program"),
    fr=_FR.format("sa grille ou ses lettres ({tiles}) sont inconnues d'autres programmes"),
)
UNPORTABLE_START = bad_setting(
    "unportable-start",
    en=_EN.format("it starts from a position"),
    fr=_FR.format("elle commence à partir d'une position"),
)
UNPORTABLE_RULE = bad_setting(
    "unportable-rule",
    en=_EN.format("it relies on the house rule {name}"),
    fr=_FR.format("elle repose sur la règle maison {name}"),
)
UNPORTABLE_RACK = bad_setting(
    "unportable-rack",
    en=_EN.format("too little is known of the rack of {player} at turn {turn}"),
    fr=_FR.format("le tirage de {player} au tour {turn} est trop mal connu"),
)
UNPORTABLE_ENDING = bad_setting(
    "unportable-ending",
    en=_EN.format("its ending ({reason}) gives a result that no GCG line can"),
    fr=_FR.format("sa fin ({reason}) donne un résultat qu'aucune ligne de GCG ne peut rendre"),
)
UNPORTABLE_POINTS = bad_setting(
    "unportable-points",
    en=_EN.format("{player} gains {points} points by a penalty, but has no play to add them to"),
    fr=_FR.format("{player} gagne {points} points de pénalité, sans aucun coup où les ajouter"),
)
UNPORTABLE_LENGTH = bad_setting(
    "unportable-length",
    en=_EN.format("it has more than {most} events"),
    fr=_FR.format("elle compte plus de {most} événements"),
)
UNPORTABLE_ERROR = bad_file(
    "unportable-error",
    en="Other programs would refuse this record for its error at line {line} ({code}). "
    "Validate it, and correct that first.",
    fr="Les autres programmes refuseraient ce relevé pour son erreur en ligne {line} ({code}). "
    "Vérifiez-le, et corrigez-la d'abord.",
)
