"""What can be wrong with a word list, a compiled lexicon or a search."""

from chevalet.core.errors import Fault

LIST_TOO_LARGE = Fault(
    "list-too-large",
    en="The word list is over {megabytes} MB, compressed or not. Check that it is the right file.",
    fr="La liste de mots dépasse {megabytes} Mo, compressée ou non. "
    "Vérifiez que c'est le bon fichier.",
)
TOO_MANY_WORDS = Fault(
    "too-many-words",
    en="The word list has over {limit} words or lines. Use a shorter one.",
    fr="La liste compte plus de {limit} mots ou lignes. Utilisez-en une plus courte.",
)
LIST_LINE_TOO_LONG = Fault(
    "list-line-too-long",
    en="Line {line} of the word list has over {limit} characters. Put one word on each line.",
    fr="La ligne {line} de la liste dépasse {limit} caractères. Mettez un mot par ligne.",
)
SEVERAL_WORDS_ON_A_LINE = Fault(
    "several-words-on-a-line",
    en="Line {line} of the word list seems to hold several words, and all but the first would be "
    "read as its definition. Put one word on each line.",
    fr="La ligne {line} de la liste semble contenir plusieurs mots, qui seraient lus comme la "
    "définition du premier. Mettez un mot par ligne.",
)
WORDS_NOT_FIRST = Fault(
    "words-not-first",
    en="Line {line} of the word list puts the definitions first. Move the words to column 1.",
    fr="La ligne {line} de la liste place les définitions d'abord. Mettez les mots en colonne 1.",
)
NOT_A_WORD_LIST = Fault(
    "not-a-word-list",
    en="This is neither text, nor a whole KWG, nor a compiled lexicon. If it is a zip archive, "
    "extract it; if it is a document, save it as UTF-8 text with one word on each line.",
    fr="Ce fichier n'est ni du texte, ni un KWG entier, ni un lexique compilé. Si c'est un zip, "
    "extrayez-le ; si c'est un document, enregistrez-le en texte UTF-8, un mot par ligne.",
)
EMPTY_LIST = Fault(
    "empty-list",
    en="The word list is empty. Put one word on each line.",
    fr="La liste de mots est vide. Mettez un mot par ligne.",
)
NO_PLAYABLE_WORD = Fault(
    "no-playable-word",
    en="The list holds no playable word: line {line}, for one, starts with “{text}”. "
    "Put the words in the first column, and check the tile set.",
    fr="La liste ne contient aucun mot jouable : la ligne {line}, par exemple, commence par "
    "« {text} ». Mettez les mots en première colonne, et vérifiez le jeu de lettres.",
)
DAMAGED_ARCHIVE = Fault(
    "damaged-archive",
    en="The compressed data is cut short or damaged. Get a new copy of the file.",
    fr="Les données compressées sont tronquées ou abîmées. Reprenez une copie du fichier.",
)
DAMAGED_KWG = Fault(
    "damaged-kwg",
    en="The KWG is cut short, damaged or cyclic at entry {entry}. Get a new copy of the file.",
    fr="Le KWG est tronqué, abîmé ou cyclique à l'entrée {entry}. Reprenez une copie du fichier.",
)
KWG_OF_OTHER_TILES = Fault(
    "kwg-of-other-tiles",
    en="The KWG uses letter number {letter}, but the tile set has {letters} letters. "
    "Name the tile set of its language.",
    fr="Le KWG emploie la lettre numéro {letter}, or le jeu compte {letters} lettres. "
    "Indiquez le jeu de lettres de sa langue.",
)
DAMAGED_LEXICON = Fault(
    "damaged-lexicon",
    en="The compiled lexicon is cut short or damaged ({part}). Compile it again from its list.",
    fr="Le lexique compilé est tronqué ou abîmé ({part}). Recompilez-le à partir de sa liste.",
)
LEXICON_TOO_NEW = Fault(
    "lexicon-too-new",
    en="The compiled lexicon is of version {found}; this release reads up to {known}. "
    "Upgrade chevalet, or compile the list again.",
    fr="Le lexique compilé est en version {found} ; cette version-ci lit jusqu'à la {known}. "
    "Mettez chevalet à jour, ou recompilez la liste.",
)
LEXICON_OF_OTHER_TILES = Fault(
    "lexicon-of-other-tiles",
    en="The lexicon was compiled for the letters {letters}. Load it with a tile set that has them.",
    fr="Le lexique a été compilé pour les lettres {letters}. "
    "Chargez-le avec un jeu qui a ces lettres.",
)
NOT_WORDS = Fault(
    "not-words",
    en="words must be a collection of words, not {found}. To read a file, use Lexicon.load.",
    fr="words doit être une collection de mots, et non {found}. "
    "Pour lire un fichier, employez Lexicon.load.",
)
BAD_LENGTH = Fault(
    "bad-length",
    en="length must be a number of letters, or several such as range(7, 9), not {value}.",
    fr="length doit être un nombre de lettres, ou plusieurs comme range(7, 9), et non {value}.",
)
