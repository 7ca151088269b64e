"""What can be wrong with a Duplicate sheet, beyond its draws and plays."""

from chevalet.core.errors import bad_file

SHEET_TOO_LONG = bad_file(
    "sheet-too-long",
    en="The sheet has more than {most} moves, which no game has. Put each game in its own file.",
    fr="La feuille compte plus de {most} coups, ce qu'aucune partie n'atteint. Mettez chaque "
    "partie dans son propre fichier.",
)
NEEDS_OPENPYXL = bad_file(
    "needs-openpyxl",
    en="Reading .xlsx needs openpyxl: install chevalet[xlsx], or save the sheet as CSV.",
    fr="La lecture du .xlsx demande openpyxl : installez chevalet[xlsx], ou enregistrez la "
    "feuille en CSV.",
)
BAD_WORKBOOK = bad_file(
    "bad-workbook",
    en="The file is damaged or is not an .xlsx workbook ({detail}). Save it again as .xlsx or CSV.",
    fr="Le fichier est abîmé ou n'est pas un classeur .xlsx ({detail}). Enregistrez-le de nouveau "
    "en .xlsx ou en CSV.",
)
WORKBOOK_TOO_LARGE = bad_file(
    "workbook-too-large",
    en="The workbook unpacks to more than {most} bytes. Save the game's tab alone.",
    fr="Le classeur dépasse {most} octets une fois décompressé. Enregistrez seul l'onglet de "
    "la partie.",
)
UNREADABLE_ROW = bad_file(
    "unreadable-row",
    en="“{text}” is not a move, and was skipped. A row holds a draw, a word, a reference and "
    "a score.",
    fr="« {text} » n'est pas un coup, et a été ignoré. Une ligne donne un tirage, un mot, une "
    "référence et un score.",
)
NO_REFERENCE = bad_file(
    "no-reference",
    en="The reference of {word} is missing or unreadable. Write one such as H4 or 8H.",
    fr="La référence de {word} est absente ou illisible. Écrivez-en une comme H4 ou 8H.",
)
NO_SCORE = bad_file(
    "no-score",
    en="The score of {word} is missing or is not a whole number.",
    fr="Le score de {word} est absent ou n'est pas un nombre entier.",
)
NO_DRAW = bad_file(
    "no-draw",
    en="The draw of {word} is missing.",
    fr="Il manque le tirage de {word}.",
)
UNPLAYED_DRAW = bad_file(
    "unplayed-draw",
    en="No word follows the draw {draw}, so it is taken as rejected.",
    fr="Aucun mot ne suit le tirage {draw} : il est considéré comme rejeté.",
)
MOVE_NUMBER = bad_file(
    "move-number",
    en="Move {number} follows move {previous}. Check that no row is missing or repeated.",
    fr="Le coup {number} suit le coup {previous}. Vérifiez qu'aucune ligne ne manque ni n'est "
    "répétée.",
)
UNKNOWN_COLUMN = bad_file(
    "unknown-column",
    en="The column after the scores is not their running total, and was not checked.",
    fr="La colonne qui suit les scores n'est pas leur cumul, et n'a pas été vérifiée.",
)
OTHER_TABS = bad_file(
    "other-tabs",
    en="Only the tab “{tab}” was read, but “{other}” holds a game too. Put each game in its own "
    "file.",
    fr="Seul l'onglet « {tab} » a été lu, or « {other} » contient aussi une partie. Mettez chaque "
    "partie dans son propre fichier.",
)
OTHER_TABLES = bad_file(
    "other-tables",
    en="Only the table “{tab}” was read, but “{other}” holds a game too. Put each game in its own "
    "file.",
    fr="Seul le tableau « {tab} » a été lu, mais « {other} » contient aussi une partie. Mettez "
    "chaque partie dans son propre fichier.",
)
PAGE_TOO_LONG = bad_file(
    "page-too-long",
    en="The page's tables have more than {most} rows. Save the game's table alone.",
    fr="Les tableaux de la page comptent plus de {most} lignes. Enregistrez seul celui de la "
    "partie.",
)
SECOND_GAME = bad_file(
    "second-game",
    en="Moves follow the total of the game, and were not checked. Put each game in its own file.",
    fr="Des coups suivent le total de la partie, et n'ont pas été vérifiés. Mettez chaque partie "
    "dans son propre fichier.",
)
DOES_NOT_FIT = bad_file(
    "does-not-fit",
    en="{word} does not fit at {reference}. {problem}",
    fr="{word} ne se place pas en {reference}. {problem}",
)
WRONG_REFERENCE = bad_file(
    "wrong-reference",
    en="{word} cannot be at {reference}; the rest of the sheet agrees with {play}. {problem}",
    fr="{word} ne peut pas être en {reference} ; le reste de la feuille s'accorde avec {play}. "
    "{problem}",
)
MISSPELT_WORD = bad_file(
    "misspelt-word",
    en="{word} seems mistyped: the rest of the sheet agrees with {play}.",
    fr="{word} semble mal saisi : le reste de la feuille s'accorde avec {play}.",
)
LATER_MOVES_DISAGREE = bad_file(
    "later-moves-disagree",
    en="The later moves do not fit with it there.",
    fr="Les coups suivants ne s'accordent pas avec cette place.",
)
BELOW_TOP = bad_file(
    "below-top",
    en="{play} makes {recorded}, but {top} makes {computed}.",
    fr="{play} fait {recorded}, mais {top} fait {computed}.",
)
FORMULA_INFERRED = bad_file(
    "formula-inferred",
    en="The sheet was checked by the formula that fits it best: {formula}.",
    fr="La feuille a été vérifiée selon la formule qui lui convient le mieux : {formula}.",
)
SHEET_UNFINISHED = bad_file(
    "sheet-unfinished",
    en="The sheet stops with {count} tiles left, though they allow another draw.",
    fr="La feuille s'arrête alors qu'il reste {count} lettres, qui permettent un autre tirage.",
)
