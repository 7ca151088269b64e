"""Make the contents of a lexicon out of whatever a user has."""

from collections.abc import Iterable, Iterator, Mapping

from chevalet.core import Alphabet
from chevalet.core.checks import check_type
from chevalet.core.text import decode
from chevalet.core.tile_sets import FRENCH, TILE_SETS
from chevalet.lexicon import compiled_file, faults, kwg, text_list
from chevalet.lexicon.compiled_file import Contents
from chevalet.lexicon.compression import expand
from chevalet.lexicon.entries import ListEntry, Skipped, split_entries
from chevalet.lexicon.graph import WordGraph
from chevalet.lexicon.notes import Notes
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


def from_data(data: bytes | str, alphabet: Alphabet | None, name: str) -> Source:
    """Read a file's content, of any kind. A compiled lexicon has its own name and letters."""
    if isinstance(data, str):
        data = data.encode(errors="replace")
    data = expand(check_type("data", data, bytes))
    if compiled_file.is_compiled(data):
        return _from_compiled(data, alphabet)
    alphabet = alphabet or FRENCH.alphabet
    if kwg.is_kwg(data):
        source = _from_kwg(data, alphabet, name)
    else:
        source = _from_entries(text_list.read_entries(decode(data)), alphabet, name)
    contents, _, skipped = source
    if len(contents.graph):
        return source
    if skipped:
        raise faults.NO_PLAYABLE_WORD(line=skipped[-1].line, text=skipped[-1].text)
    raise faults.EMPTY_LIST()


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
        Skipped(rank, alphabet._decode(word), "too-short")
        for rank, word in enumerate(words, 1)
        if len(word) == 1
    )
    playable = [word for word in words if len(word) > 1]
    return compile_words(playable, Notes(b""), alphabet, name), alphabet, skipped


def _from_compiled(data: bytes, asked: Alphabet | None) -> Source:
    contents = compiled_file.read(data)
    compiled_file.audit(contents)
    for alphabet in [asked] if asked else [tile_set.alphabet for tile_set in TILE_SETS.values()]:
        if alphabet.letters == contents.letters:
            return contents, alphabet, ()
    raise faults.LEXICON_OF_OTHER_TILES(letters=" ".join(contents.letters))
