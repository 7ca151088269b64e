"""What can be wrong with a word list, a compiled lexicon or a search."""

from chevalet.core.errors import bad_file, bad_setting

LIST_TOO_LARGE = bad_file(
    "list-too-large",
    en="The word list is over {megabytes} MB, compressed or not. Check that it is the right file.",
    fr="La liste de mots dépasse {megabytes} Mo, compressée ou non. "
    "Vérifiez que c'est le bon fichier.",
)
TOO_MANY_WORDS = bad_file(
    "too-many-words",
    en="The word list has over {limit} words or lines. Use a shorter one.",
    fr="La liste compte plus de {limit} mots ou lignes. Utilisez-en une plus courte.",
)
LIST_LINE_TOO_LONG = bad_file(
    "list-line-too-long",
    en="Line {line} of the word list has over {limit} characters. Put one word on each line.",
    fr="La ligne {line} de la liste dépasse {limit} caractères. Mettez un mot par ligne.",
)
SEVERAL_WORDS_ON_A_LINE = bad_file(
    "several-words-on-a-line",
    en="Line {line} of the word list seems to hold several words, and all but the first would be "
    "read as its definition. Put one word on each line, or name the delimiter of the definitions.",
    fr="La ligne {line} de la liste semble contenir plusieurs mots, qui seraient lus comme la "
    "définition du premier. Mettez un mot par ligne, ou nommez le séparateur des définitions.",
)
WORDS_NOT_FIRST = bad_file(
    "words-not-first",
    en="Line {line} of the word list puts the definitions first. Move the words to column 1.",
    fr="La ligne {line} de la liste place les définitions d'abord. Mettez les mots en colonne 1.",
)
DRAWS_FOR_WORDS = bad_file(
    "draws-for-words",
    en="Line {line} of the word list starts with a word's letters in order, not with the word. "
    "Remove that column.",
    fr="La ligne {line} de la liste commence par les lettres triées d'un mot, et non par le mot. "
    "Retirez cette colonne.",
)
ANAGRAM_GRAPH = bad_file(
    "anagram-graph",
    en="This holds each word's letters in order, as a .kad file does, and not the words. "
    "Use the .kwg file or the word list.",
    fr="Ce fichier contient les lettres triées de chaque mot, comme un .kad, et non les mots. "
    "Utilisez le fichier .kwg ou la liste de mots.",
)
GRAPH_TOO_DENSE = bad_file(
    "graph-too-dense",
    en="The file's {size} bytes stand for {count} words, which no language has. Check that it is "
    "the right file.",
    fr="Les {size} octets du fichier représentent {count} mots, ce qui n'est le cas d'aucune "
    "langue. Vérifiez que c'est le bon fichier.",
)
NOT_A_WORD_LIST = bad_file(
    "not-a-word-list",
    en="This is neither text, nor a whole KWG, nor a compiled lexicon. If it is a zip archive, "
    "extract it; if it is a document, save it as UTF-8 text with one word on each line.",
    fr="Ce fichier n'est ni du texte, ni un KWG entier, ni un lexique compilé. Si c'est un zip, "
    "extrayez-le ; si c'est un document, enregistrez-le en texte UTF-8, un mot par ligne.",
)
EMPTY_LIST = bad_file(
    "empty-list",
    en="The word list is empty. Put one word on each line.",
    fr="La liste de mots est vide. Mettez un mot par ligne.",
)
NO_PLAYABLE_WORD = bad_file(
    "no-playable-word",
    en="The list holds no playable word: line {line}, for one, starts with “{text}”. "
    "Put the words in the first column, and check the tile set.",
    fr="La liste ne contient aucun mot jouable : la ligne {line}, par exemple, commence par "
    "« {text} ». Mettez les mots en première colonne, et vérifiez le jeu de lettres.",
)
DAMAGED_ARCHIVE = bad_file(
    "damaged-archive",
    en="The compressed data is cut short or damaged. Get a new copy of the file.",
    fr="Les données compressées sont tronquées ou abîmées. Reprenez une copie du fichier.",
)
DAMAGED_KWG = bad_file(
    "damaged-kwg",
    en="The KWG is cut short, damaged or cyclic at entry {entry}. Get a new copy of the file.",
    fr="Le KWG est tronqué, abîmé ou cyclique à l'entrée {entry}. Reprenez une copie du fichier.",
)
KWG_OF_OTHER_TILES = bad_file(
    "kwg-of-other-tiles",
    en="The KWG uses letter number {letter}, but the tile set has {letters} letters. "
    "Name the tile set of its language.",
    fr="Le KWG emploie la lettre numéro {letter}, or le jeu compte {letters} lettres. "
    "Indiquez le jeu de lettres de sa langue.",
)
DAMAGED_LEXICON = bad_file(
    "damaged-lexicon",
    en="The compiled lexicon is cut short or damaged ({part}). Compile it again from its list.",
    fr="Le lexique compilé est tronqué ou abîmé ({part}). Recompilez-le à partir de sa liste.",
)
LEXICON_TOO_NEW = bad_file(
    "lexicon-too-new",
    en="The compiled lexicon is of version {found}; this release reads up to {known}. "
    "Upgrade chevalet, or compile the list again.",
    fr="Le lexique compilé est en version {found} ; cette version-ci lit jusqu'à la {known}. "
    "Mettez chevalet à jour, ou recompilez la liste.",
)
LEXICON_OF_OTHER_TILES = bad_file(
    "lexicon-of-other-tiles",
    en="The lexicon was compiled for the letters {letters}. Load it with a tile set that has them.",
    fr="Le lexique a été compilé pour les lettres {letters}. "
    "Chargez-le avec un jeu qui a ces lettres.",
)
NOT_WORDS = bad_setting(
    "not-words",
    en="words must be a collection of words, not {found}. To read a file, use Lexicon.load.",
    fr="words doit être une collection de mots, et non {found}. "
    "Pour lire un fichier, employez Lexicon.load.",
)
BAD_LENGTH = bad_setting(
    "bad-length",
    en="length must be a number of letters, or several such as range(7, 9), not {value}.",
    fr="length doit être un nombre de lettres, ou plusieurs comme range(7, 9), et non {value}.",
)

_EN = "The lexicon is damaged: {}. Compile it again from its word list."
_FR = "Le lexique est endommagé : {}. Recompilez-le à partir de sa liste de mots."

GRAPH_SIZE = bad_file(
    "graph-size",
    en=_EN.format("its word graph is cut short, or is not of the size that it declares"),
    fr=_FR.format("son graphe de mots est tronqué, ou n'a pas la taille qu'il annonce"),
)
GRAPH_CYCLE = bad_file(
    "graph-cycle",
    en=_EN.format("node {node} of its word graph leads back to itself or out of the graph"),
    fr=_FR.format("le nœud {node} de son graphe de mots boucle ou mène hors du graphe"),
)
GRAPH_NODE = bad_file(
    "graph-node",
    en=_EN.format("node {node} of its word graph leads to no word, or to an impossible one"),
    fr=_FR.format("le nœud {node} de son graphe ne mène à aucun mot, ou à un mot impossible"),
)
GRAPH_TOO_LARGE = bad_file(
    "graph-too-large",
    en="A lexicon holds at most {most} words. Use a shorter word list.",
    fr="Un lexique contient au plus {most} mots. Utilisez une liste plus courte.",
)
GRAPH_WORD = bad_file(
    "graph-word",
    en="A word has 1 to {most} letters of the alphabet, and one in this list does not. Remove it.",
    fr="Un mot compte de 1 à {most} lettres de l'alphabet. Retirez de la liste celui qui y déroge.",
)
