"""What can be wrong with a word list, a compiled lexicon or a search."""

from chevalet._base.errors import bad_file, bad_notation, bad_setting, name_faults

LIST_TOO_LARGE = bad_file(
    "The word list is over {megabytes} MB, compressed or not. Check that it is the right file."
)
TOO_MANY_WORDS = bad_file("The word list has over {limit} words or lines. Use a shorter one.")
LIST_LINE_TOO_LONG = bad_file(
    "Line {line} of the word list has over {limit} characters. Put one word on each line."
)
SEVERAL_WORDS_ON_A_LINE = bad_file(
    "Line {line} of the word list seems to hold several words, and all but the first would be "
    "read as its definition. Put one word on each line, or name the delimiter of the definitions."
)
WORDS_NOT_FIRST = bad_file(
    "Line {line} of the word list puts the definitions first. Move the words to column 1."
)
TITLE_OR_WORD = bad_file(
    "Line {line} of the word list, '{text}', may be a title or a word. Remove it if it is a "
    "title, or give header=True for a title and header=False for a word."
)
DRAWS_FOR_WORDS = bad_file(
    "Line {line} of the word list starts with a word's letters in order, not with the word. "
    "Remove that column."
)
ANAGRAM_GRAPH = bad_file(
    "This holds each word's letters in order, as a .kad file does, and not the words. Use the "
    ".kwg file or the word list."
)
GRAPH_TOO_DENSE = bad_file(
    "The file's {size} bytes stand for {count} words, which no language has. Check that it is the "
    "right file."
)
NOT_A_WORD_LIST = bad_file(
    "This is neither text, nor a whole KWG, nor a compiled lexicon. If it is a zip archive, "
    "extract it; if it is a document, save it as UTF-8 text with one word on each line."
)
EMPTY_LIST = bad_file("The word list is empty. Put one word on each line.")
NO_PLAYABLE_WORD = bad_file(
    "The list holds no playable word: line {line}, for one, starts with “{text}”. Put the words "
    "in the first column, and check the tile set."
)
DAMAGED_ARCHIVE = bad_file(
    "The compressed data is cut short or damaged. Get a new copy of the file."
)
DAMAGED_KWG = bad_file(
    "The KWG is cut short, damaged or cyclic at entry {entry}. Get a new copy of the file."
)
KWG_OF_OTHER_TILES = bad_file(
    "The KWG uses letter number {letter}, but the tile set has {letters} letters. Name the tile "
    "set of its language."
)
DAMAGED_LEXICON = bad_file(
    "The compiled lexicon is cut short or damaged. Compile it again from its word list."
)
LEXICON_TOO_NEW = bad_file(
    "The compiled lexicon is of version {found}; this release reads up to {known}. Upgrade "
    "chevalet, or compile the list again."
)
LEXICON_OF_OTHER_TILES = bad_file(
    "The lexicon was compiled for the letters {letters}. Load it with a tile set that has them."
)
NOT_WORDS = bad_setting(
    "words must be a collection of words, not {found}. To read a file, use Lexicon.load."
)
BAD_LENGTH = bad_setting(
    "length must be a number of letters, or several such as range(7, 9), not {value}."
)

_EN = "The lexicon is damaged: {}. Compile it again from its word list."
_FR = "Le lexique est endommagé : {}. Recompilez-le à partir de sa liste de mots."

GRAPH_SIZE = bad_file(
    "The lexicon is damaged: its word graph is cut short, or is not of the size that it declares. "
    "Compile it again from its word list."
)
GRAPH_CYCLE = bad_file(
    "The lexicon is damaged: node {node} of its word graph leads back to itself or out of the "
    "graph. Compile it again from its word list."
)
GRAPH_NODE = bad_file(
    "The lexicon is damaged: node {node} of its word graph leads to no word, or to an impossible "
    "one. Compile it again from its word list."
)
GRAPH_TOO_LARGE = bad_file("A lexicon holds at most {most} words. Use a shorter word list.")
GRAPH_WORD = bad_file(
    "A word has 1 to {most} letters of the alphabet, and one in this list does not. Remove it."
)
LONE_BRACKET = bad_notation(
    "In the pattern “{pattern}”, the bracket at character {place} has no partner. Write a class "
    "of letters as [AEIOU]."
)
EMPTY_CLASS = bad_notation(
    "In the pattern “{pattern}”, the class at character {place} is empty. Write one as [AEIOU]."
)
BAD_CLASS_MEMBER = bad_notation(
    "In the pattern “{pattern}”, “{text}” at character {place} is neither a letter of these tiles "
    "nor a range such as A-E."
)
TILES_UNKNOWN = bad_setting(
    "A word's probability depends on the tiles, and the compiled list {name} fits several sets "
    "({choices}). Name one with --tiles, or load it with tile_set= in Python."
)
NO_BUNDLED_LIST = bad_setting(
    "No word list is bundled for this game's language ({language}). Name one with --lexicon, or "
    "lexicon= in Python."
)
name_faults(globals())
