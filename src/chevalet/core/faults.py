"""What can be wrong with a value, a move's text, a placement or a save."""

from chevalet.core.errors import bad_file, bad_notation, bad_setting, illegal_action

BAD_NUMBER = bad_setting(
    "bad-number",
    en="{name} must be a whole number from {low} to {high}, not {value}.",
    fr="{name} doit être un nombre entier de {low} à {high}, et non {value}.",
)
BAD_CHOICE = bad_setting(
    "bad-choice",
    en="{name} cannot be {value}. Choose among: {choices}.",
    fr="{name} ne peut pas valoir {value}. Choisissez parmi : {choices}.",
)
BAD_TYPE = bad_setting(
    "bad-type",
    en="{name} must be of type {expected}, not {found}.",
    fr="{name} doit être de type {expected}, et non {found}.",
)
BAD_DURATION = bad_setting(
    "bad-duration",
    en="{name} must be a timedelta from {low} to {high}, not {value}.",
    fr="{name} doit être un timedelta de {low} à {high}, et non {value}.",
)
CLASHING_SETTINGS = bad_setting(
    "clashing-settings",
    en="These settings do not go together: {names}. Give only one of them.",
    fr="Ces réglages ne vont pas ensemble : {names}. N'en donnez qu'un.",
)
BAD_LETTER = bad_setting(
    "bad-letter",
    en="“{letter}” cannot name a letter: use capitals, and give each letter once.",
    fr="« {letter} » ne peut pas désigner une lettre : employez des majuscules, "
    "et ne donnez chaque lettre qu'une fois.",
)
BAD_LAYOUT = bad_setting(
    "bad-layout",
    en="Row {row} of the layout must hold {width} symbols among {symbols}.",
    fr="La rangée {row} du plateau doit compter {width} symboles parmi {symbols}.",
)
INCREMENT_WITHOUT_CLOCK = bad_setting(
    "increment-without-clock",
    en="An increment is added to a game clock. Give the total time as well.",
    fr="Un incrément s'ajoute à une pendule. Donnez aussi le temps total.",
)
BAD_BOARD = bad_notation(
    "bad-board",
    en="The board must have {height} rows of {width} squares, each empty or holding a letter.",
    fr="La grille doit avoir {height} rangées de {width} cases, vides ou portant une lettre.",
)
BAD_ROW = bad_notation(
    "bad-row",
    en="Row {row} of the board, “{text}”, covers {found} squares; it must cover {width}.",
    fr="La rangée {row} de la grille, « {text} », couvre {found} cases ; il en faut {width}.",
)
UNKNOWN_LETTER = bad_notation(
    "unknown-letter",
    en="“{letter}” in “{text}” is not a letter of this tile set.",
    fr="« {letter} » dans « {text} » n'est pas une lettre de ce jeu.",
)
OTHER_ALPHABET = bad_setting(
    "other-alphabet",
    en="The board, the rack, the move and the lexicon must use the same letters, but "
    "{expected} is not {found}. Build them all with the same tile_set.",
    fr="La grille, le tirage, le coup et le lexique doivent employer les mêmes lettres, or "
    "{expected} n'est pas {found}. Construisez-les tous avec le même tile_set.",
)
TILES_NOT_HELD = illegal_action(
    "tiles-not-held",
    en="The rack does not hold {tiles}. Use only the tiles on the rack; lower case is a blank.",
    fr="Le chevalet ne contient pas {tiles}. N'employez que les lettres du chevalet ; "
    "une minuscule est un joker.",
)
TILES_NOT_IN_BAG = illegal_action(
    "tiles-not-in-bag",
    en="The bag does not hold {tiles}. Draw only tiles that are still in it.",
    fr="Le sac ne contient pas {tiles}. Ne tirez que des lettres qui y sont encore.",
)
TILES_NOT_IN_SET = illegal_action(
    "tiles-not-in-set",
    en="The tile set has no {tiles} left: the others are already in play.",
    fr="Il ne reste plus de {tiles} dans le jeu : les autres sont déjà en jeu.",
)
BAD_MOVE = bad_notation(
    "bad-move",
    en="“{text}” is not a move. Write a reference and a word (H4 JOUER), "
    "an exchange (-KW), or pass.",
    fr="« {text} » n'est pas un coup. Écrivez une référence et un mot (H4 JOUER), "
    "un échange (-KW), ou passe.",
)
BAD_SQUARE = bad_notation(
    "bad-square",
    en="{text} is not a square. Give a name such as H8, or a row and a column counted from 0.",
    fr="{text} n'est pas une case. Donnez un nom comme H8, ou une rangée et une colonne "
    "comptées à partir de 0.",
)
TEXT_TOO_LONG = bad_notation(
    "text-too-long",
    en="This text has {count} characters, and at most {most} are read.",
    fr="Ce texte compte {count} caractères, et il en faut {most} au plus.",
)
BAD_PLAY = bad_setting(
    "bad-play",
    en="A play has one tile for each square, and its squares are in reading order. "
    "Build it with Move.parse or Play.from_squares.",
    fr="Un coup a une lettre par case, et ses cases suivent l'ordre de lecture. "
    "Construisez-le avec Move.parse ou Play.from_squares.",
)
LOWER_CASE = bad_notation(
    "lower-case",
    en="In “{text}”, each lower-case letter is a blank. For ordinary tiles, write “{hint}”.",
    fr="Dans « {text} », chaque minuscule est un joker. Pour des lettres ordinaires, "
    "écrivez « {hint} ».",
)
NO_TILES = illegal_action(
    "no-tiles",
    en="This move uses no tile. Use at least one, or pass.",
    fr="Ce coup n'emploie aucune lettre. Employez-en au moins une, ou passez.",
)
OFF_BOARD = illegal_action(
    "off-board",
    en="Off the board: {squares}. Keep every tile on the board.",
    fr="Hors de la grille : {squares}. Toutes les lettres doivent tenir sur la grille.",
)
SQUARE_TAKEN = illegal_action(
    "square-taken",
    en="Another tile is already on {squares}. Play through it, or elsewhere.",
    fr="Une autre lettre occupe déjà {squares}. Appuyez-vous dessus, ou jouez ailleurs.",
)
SQUARE_EMPTY = illegal_action(
    "square-empty",
    en="There is no tile on {squares} to play through. Check the reference.",
    fr="Il n'y a pas de lettre d'appui en {squares}. Vérifiez la référence.",
)
NOT_IN_LINE = illegal_action(
    "not-in-line",
    en="The tiles on {squares} are not in one line. Keep to one row or one column.",
    fr="Les lettres en {squares} ne sont pas alignées. Restez sur une rangée ou une colonne.",
)
GAP = illegal_action(
    "gap",
    en="The word has a gap at {squares}. Fill it, or move the tiles together.",
    fr="Le mot a un trou en {squares}. Comblez-le, ou rapprochez les lettres.",
)
OFF_START = illegal_action(
    "off-start",
    en="The first word must cover the star, {squares}.",
    fr="Le premier mot doit recouvrir l'étoile, en {squares}.",
)
ONE_LETTER = illegal_action(
    "one-letter",
    en="The lone tile on {squares} is not a word. Play at least two tiles.",
    fr="La lettre seule en {squares} n'est pas un mot. Posez-en au moins deux.",
)
NOT_CONNECTED = illegal_action(
    "not-connected",
    en="The tiles on {squares} are not connected to the board. Touch a tile already played.",
    fr="Les lettres en {squares} ne sont pas raccordées. Touchez une lettre déjà posée.",
)
UNDECLARED_BLANK = illegal_action(
    "undeclared-blank",
    en="The blank on {squares} stands for no letter. Write its letter in lower case.",
    fr="Le joker en {squares} ne représente aucune lettre. Écrivez sa lettre en minuscule.",
)
TOO_MANY_TILES = illegal_action(
    "too-many-tiles",
    en="This move uses {count} tiles; use at most {most}.",
    fr="Ce coup emploie {count} lettres ; employez-en {most} au plus.",
)
INVALID_WORD = illegal_action(
    "invalid-word",
    en="Not in the lexicon: {words}.",
    fr="Absent du lexique : {words}.",
)
SAVE_NOT_JSON = bad_file(
    "save-not-json",
    en="The save is cut short or is not JSON ({detail}). Restore it from a copy.",
    fr="La sauvegarde est tronquée ou n'est pas du JSON ({detail}). Reprenez-en une copie.",
)
SAVE_OTHER_FORMAT = bad_file(
    "save-other-format",
    en="The format of this JSON is {found}, not {expected}. Open it with the matching call.",
    fr="Le format de ce JSON est {found}, et non {expected}. Ouvrez-le avec l'appel prévu.",
)
SAVE_TOO_NEW = bad_file(
    "save-too-new",
    en="The save is of a newer version, {found}; this release reads up to {known}. "
    "Upgrade chevalet.",
    fr="La sauvegarde est d'une version plus récente, {found} ; celle-ci lit jusqu'à la {known}. "
    "Mettez chevalet à jour.",
)
SAVE_WRONG_SHAPE = bad_file(
    "save-wrong-shape",
    en="The JSON has the wrong shape at {path}: {detail}",
    fr="Le JSON n'a pas la forme attendue en {path} : {detail}",
)
SAVE_IMPOSSIBLE = bad_file(
    "save-impossible",
    en="The save describes an impossible game, so it was edited or damaged. {detail}",
    fr="La sauvegarde décrit une partie impossible : elle a été modifiée ou abîmée. {detail}",
)
SAVE_MISMATCH = bad_file(
    "save-mismatch",
    en="The saved {field} cannot follow from the moves played.",
    fr="Le champ {field} ne peut pas découler des coups joués.",
)
SAVE_OTHER_LEXICON = bad_file(
    "save-other-lexicon",
    en="The game was saved with the lexicon “{expected}”, but “{found}” holds other words. "
    "Load it with the lexicon that it was played with.",
    fr="La partie a été sauvegardée avec le lexique « {expected} », or « {found} » contient "
    "d'autres mots. Chargez-la avec le lexique d'origine.",
)
SAVE_UNKNOWN_KEY = bad_file(
    "save-unknown-key",
    en="The key {keys} is not part of the format.",
    fr="La clé {keys} ne fait pas partie du format.",
)
SAVE_MISSING_KEY = bad_file(
    "save-missing-key",
    en="The key {key} is missing.",
    fr="Il manque la clé {key}.",
)
