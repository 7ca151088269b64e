"""Make the contents of a lexicon out of whatever a user has."""

from collections.abc import Iterable, Iterator, Mapping

from chevalet._base import bits
from chevalet._base.checks import check_type
from chevalet._base.decoding import decode
from chevalet._base.tables import Options
from chevalet._base.workbook import is_workbook
from chevalet.core import FRENCH, Alphabet, TileSet
from chevalet.core.alphabet import plain_word
from chevalet.core.names import tile_set_of_file
from chevalet.core.tiles import TILE_SETS
from chevalet.lexicon import compiled_file, faults, kwg, limits, text_list
from chevalet.lexicon.compiled_file import Contents
from chevalet.lexicon.entries import ListEntry, Notes, Skipped, split_entries
from chevalet.lexicon.graph import WordGraph
from chevalet.lexicon.limits import expand
from chevalet.lexicon.transcriber import Transcriber

Source = tuple[Contents, Alphabet, tuple[Skipped, ...]]


def compile_words(words: list[bytes], notes: Notes, alphabet: Alphabet, name: str) -> Contents:
    """Build the graph of words given as codes, in any order and with any repeats."""
    distinct = dict.fromkeys(sorted(words))
    fingerprint = compiled_file.fingerprint(alphabet.letters, distinct)
    return Contents(name, alphabet.letters, fingerprint, WordGraph.from_words(distinct), notes)


def from_words(words: Iterable[str] | Mapping[str, str], alphabet: Alphabet, name: str) -> Source:
    if isinstance(words, str | bytes) or not isinstance(words, Iterable):
        raise faults.NOT_WORDS(found=type(words).__name__)
    return _from_entries(_as_entries(words), alphabet, name)


def from_data(
    data: bytes | str, tile_set: TileSet | None, name: str, options: Options
) -> tuple[Source, tuple[TileSet, ...]]:
    """Read a file's content, of any kind, and return it with the tiles that it may be for."""
    if isinstance(data, str):
        data = data.encode(errors="replace")
    data = expand(check_type("data", data, bytes))
    asked = tile_set.alphabet if tile_set else None
    is_compiled = compiled_file.is_compiled(data)
    source = _from_compiled(data, asked) if is_compiled else _from_list(data, asked, name, options)
    return source, (tile_set,) if tile_set else _likely_tiles(source[0], is_compiled)


def _likely_tiles(contents: Contents, is_compiled: bool) -> tuple[TileSet, ...]:
    """Return the tiles that a list's name tells. A compiled one keeps only their letters."""
    fitting = tuple(x for x in TILE_SETS.values() if x.alphabet.letters == contents.letters)
    if (named := tile_set_of_file(contents.name)) and named in fitting:
        return (named,)
    return fitting if is_compiled else (FRENCH,)


def _from_list(data: bytes, alphabet: Alphabet | None, name: str, options: Options) -> Source:
    if kwg.is_kwg(data):
        # A graph holds no letters, only their ranks, so its name is all that can tell them.
        source = _from_kwg(data, alphabet or (tile_set_of_file(name) or FRENCH).alphabet, name)
        _refuse_sorted_letters(source[0].graph, fewest=1)
    else:
        if is_workbook(data) and b"xl/" not in data:
            raise faults.NOT_A_WORD_LIST()
        alphabet = alphabet or FRENCH.alphabet
        entries = text_list.read_entries(data, alphabet, options)
        source = _from_entries(entries, alphabet, name)
        _refuse_sorted_letters(source[0].graph, fewest=10)
    contents, _, skipped = source
    if len(contents.graph):
        return source
    if skipped:
        raise faults.NO_PLAYABLE_WORD(line=skipped[-1].line, text=skipped[-1].text)
    raise faults.EMPTY_LIST()


def _refuse_sorted_letters(graph: WordGraph, fewest: int) -> None:
    """Refuse anagram keys. Few words have their letters in order, and no list has only those."""
    are_sorted = all(list(word) == sorted(word) for word in graph)
    if are_sorted and sum(len(set(word)) > 3 for word in graph) >= fewest:
        raise faults.ANAGRAM_GRAPH()


def _as_entries(words: Iterable[str] | Mapping[str, str]) -> Iterator[ListEntry]:
    definitions = words if isinstance(words, Mapping) else {}
    for rank, word in enumerate(words, 1):
        text = decode(check_type("word", word, str)).strip()
        definition = check_type("definition", definitions.get(word, ""), str)
        yield rank, text, definition and " ".join(definition.split())


def _from_entries(entries: Iterable[ListEntry | Skipped], alphabet: Alphabet, name: str) -> Source:
    words, notes, skipped = split_entries(entries, Transcriber(alphabet))
    return compile_words(words, notes, alphabet, name), alphabet, skipped


def _from_kwg(data: bytes, alphabet: Alphabet, name: str) -> Source:
    words = kwg.read_words(data, alphabet)
    skipped = tuple(
        Skipped(rank, plain_word(word, alphabet), "too-short")
        for rank, word in enumerate(words, 1)
        if len(word) == 1
    )
    playable = [word for word in words if len(word) > 1]
    return compile_words(playable, Notes(b""), alphabet, name), alphabet, skipped


def _from_compiled(data: bytes, asked: Alphabet | None) -> Source:
    contents = compiled_file.read(data)
    graph = contents.graph
    longest = bits.highest(graph.lengths(graph.root) | 1)
    if len(graph) * longest > limits.most_letters(len(data)):
        raise faults.GRAPH_TOO_DENSE(size=len(data), count=len(graph))
    compiled_file.audit(contents)
    for alphabet in [asked] if asked else [tile_set.alphabet for tile_set in TILE_SETS.values()]:
        if alphabet.letters == contents.letters:
            return contents, alphabet, ()
    raise faults.LEXICON_OF_OTHER_TILES(letters=" ".join(contents.letters))
