"""The set of playable words."""

import os
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from functools import cache
from operator import attrgetter

from attrs import field, frozen

from chevalet._base.checks import check_number, check_optional, check_type
from chevalet._base.files import write_whole
from chevalet._base.tables import Options
from chevalet.core import FRENCH, Alphabet, Rack, TileSet, codes_of
from chevalet.core.alphabet import check_same_letters, read_letters
from chevalet.core.codes import without
from chevalet.core.faults import SAVE_OTHER_LEXICON
from chevalet.core.names import language_of, tile_set_of_file, tile_set_of_list
from chevalet.core.rack import as_rack
from chevalet.lexicon import compiled_file, faults, limits, search, sources
from chevalet.lexicon.compiled_file import Contents
from chevalet.lexicon.entries import DEFINITION, SPELLING, Notes, Skipped, plain_spelling, word_of
from chevalet.lexicon.graph import WordGraph
from chevalet.lexicon.search import ANY_LETTER, Pattern
from chevalet.lexicon.transcriber import Transcriber

_LAST_EDITION = 1


@frozen(init=False, repr=False)
class Lexicon:
    """The playable words. Get one from `french`, `load`, `parse` or `from_words`.

    `word in lexicon` takes any case and accents. Iteration and searches give capitals, in the
    order of the tile set's letters. `a | b` holds the words of either lexicon and `a - b` those of
    the first alone; both raise `BadSettingError` if the letters differ. Two lexicons are equal when
    they have the same letters and words. Threads can share one.

    Attributes:
        name: What saves and messages call it.
        fingerprint: 32 hexadecimal digits that stand for its letters and its words.
        skipped: The entries that were left out when it was made from a list, and why.
        alphabet: The letters of its words.

    Examples:
        >>> "féerie" in Lexicon.french(), Lexicon.french().anagrams("JOKER")
        (True, ['JOKER'])
    """

    name: str = field(eq=False)
    fingerprint: str
    skipped: tuple[Skipped, ...] = field(eq=False)
    alphabet: Alphabet = field(eq=False)
    _graph: WordGraph = field(eq=False)
    _notes: Notes = field(eq=False)
    _transcriber: Transcriber = field(eq=False)
    _edition: int | None = field(eq=False)

    def __init__(self) -> None:
        raise TypeError("Use Lexicon.french, Lexicon.load, Lexicon.parse or Lexicon.from_words.")

    @staticmethod
    def french(*, edition: int = _LAST_EDITION) -> "Lexicon":
        """Return the bundled French list. It suits play, not arbitration: it is not the ODS.

        Args:
            edition: An edition never changes, so name one to be sure of the same words for ever.
        """
        return _bundled(check_number("edition", edition, 1, _LAST_EDITION))

    @staticmethod
    def from_words(
        words: Iterable[str] | Mapping[str, str], *, tile_set: TileSet = FRENCH, name: str = "words"
    ) -> "Lexicon":
        """Compile words in any case and with any accents. Unplayable ones go to `skipped`.

        Args:
            words: The words, or a mapping of each to its definition.
            tile_set: Whose letters they are made of.
            name: The lexicon's name.

        Raises:
            BadFileError: There are over five million.
        """
        alphabet = check_type("tile_set", tile_set, TileSet).alphabet
        return _assemble(*sources.from_words(words, alphabet, check_type("name", name, str)))

    @staticmethod
    def parse(
        data: bytes | str,
        *,
        tile_set: TileSet | None = None,
        name: str | None = None,
        header: bool | None = None,
        delimiter: str | None = None,
        encoding: str | None = None,
    ) -> "Lexicon":
        """Read a text, a table, a KWG or a compiled lexicon, perhaps packed with gzip or xz.

        Args:
            data: The file's content, which is what tells its kind.
            tile_set: Whose letters the words are made of. By default, the shipped tile set that a
                compiled lexicon was made for or that a KWG's name tells, else the French one.
            name: By default, a compiled lexicon's own name, and `words` for any other list.
            header: Whether a text's first row names its columns. By default its look decides.
            delimiter: What parts a word from its definition. By default it is found.
            encoding: That of a text that is not Unicode, if not Windows' for this language.

        Raises:
            BadFileError: The data is damaged, too large, of other letters or without a word.
        """
        return _read(data, tile_set, name, "words", Options(encoding, delimiter, header))

    @staticmethod
    def load(
        path: str | os.PathLike[str],
        *,
        tile_set: TileSet | None = None,
        name: str | None = None,
        header: bool | None = None,
        delimiter: str | None = None,
        encoding: str | None = None,
    ) -> "Lexicon":
        """Read a file as `parse` does. A list with no name takes the file's.

        Raises:
            OSError: The file cannot be read.
            BadFileError: It is damaged, too large, of other letters or without a word.
        """
        with open(path, "rb") as file:
            data = file.read(limits.MOST_BYTES + 1)
        stem, _ = os.path.splitext(os.path.basename(path).removesuffix(".gz").removesuffix(".xz"))
        return _read(data, tile_set, name, stem, Options(encoding, delimiter, header))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a compiled lexicon, whole or not at all. It loads faster than a list.

        Raises:
            OSError: The file cannot be written.
        """
        write_whole(path, compiled_file.write(self._contents()))

    def search(
        self,
        pattern: str = "*",
        *,
        tiles: Rack | str | None = None,
        length: int | Container[int] | None = None,
        containing: str = "",
        excluding: str = "",
        limit: int | None = None,
    ) -> list[str]:
        """Find the words that meet every condition given.

        `search("JOU*")` completes a prefix, `search("???JOUER")` gives benjamins, and
        `search(tiles="AEIRS?")` every word within a rack.

        Args:
            pattern: Letters, with `?` or `.` for any one letter and `*` for any number of them.
            tiles: What may fill the `?` and the `*`. The pattern's letters are as if on the board.
            length: The number of tiles in a word, or the choice of them: `7`, `range(2, 5)`.
            containing: Letters that a word must hold, each as often as it is given.
            excluding: Letters that it must not hold.
            limit: Stop after this many words.
        """
        most = limits.MOST_WORDS
        found = search.find(
            self._graph,
            Pattern.parse(pattern, self.alphabet),
            tiles=None if tiles is None else codes_of(as_rack(tiles, self.alphabet)),
            lengths=search.length_mask(length),
            containing=codes_of(as_rack(containing, self.alphabet)).lstrip(ANY_LETTER),
            excluding=codes_of(as_rack(excluding, self.alphabet)),
            limit=most if limit is None else check_number("limit", limit, 0, most),
        )
        return self._texts(found)

    def anagrams(self, tiles: Rack | str) -> list[str]:
        """Find the words that use all the tiles, with `?` for a blank."""
        return self._texts(search.anagrams(self._graph, codes_of(as_rack(tiles, self.alphabet))))

    def plus_one(self, tiles: Rack | str) -> dict[str, list[str]]:
        """Find the "7+1" of a rack: the words that all its tiles make with one more letter.

        Returns:
            Each letter that makes a word, in order, with its words.
        """
        rack = codes_of(as_rack(tiles, self.alphabet))
        words: dict[int, list[bytes]] = {}
        for word in search.anagrams(self._graph, rack + ANY_LETTER):
            for letter in set(without(word, rack)):
                words.setdefault(letter, []).append(word)
        return {self.alphabet.letters[code - 1]: self._texts(words[code]) for code in sorted(words)}

    def hooks(self, word: str) -> tuple[list[str], list[str]]:
        """Find the letters that make a word when put before this one, and those when put after."""
        codes, letters = self._letters(word), self.alphabet.letters
        front = search.find(self._graph, Pattern(ANY_LETTER + codes))
        back = search.find(self._graph, Pattern(codes + ANY_LETTER))
        return [letters[x[0] - 1] for x in front], [letters[x[-1] - 1] for x in back]

    def cousins(self, word: str) -> list[str]:
        """Find the words that differ from this one by one changed letter."""
        return self._texts(search.cousins(self._graph, self._letters(word)))

    def spellings(self, word: str) -> list[str]:
        """Give the ways that the list spells a word, in lower case; none if it lacks the word."""
        text = self._own_text(word)
        if text is None:
            return []
        return self._notes.look_up(text, SPELLING) or [plain_spelling(text)]

    def definitions(self, word: str) -> list[str]:
        """Give the list's definitions of a word, if it has any. The bundled list has none."""
        text = self._own_text(word)
        return [] if text is None else self._notes.look_up(text, DEFINITION)

    def __contains__(self, word: object) -> bool:
        return self._transcriber.is_word(word, self._graph)

    def __len__(self) -> int:
        return len(self._graph)

    def __iter__(self) -> Iterator[str]:
        return map(self._transcriber.text, self._graph)

    def __or__(self, other: "Lexicon") -> "Lexicon":
        check_same_letters(self.alphabet, check_type("lexicon", other, Lexicon).alphabet)
        notes = Notes.from_lines(self._notes.lines() + other._notes.lines())
        return self._derive(f"{self.name} | {other.name}", [*self._graph, *other._graph], notes)

    def __sub__(self, other: "Lexicon") -> "Lexicon":
        check_same_letters(self.alphabet, check_type("lexicon", other, Lexicon).alphabet)
        words = [word for word in self._graph if word not in other._graph]
        notes = Notes.from_lines(line for line in self._notes.lines() if word_of(line) not in other)
        return self._derive(f"{self.name} - {other.name}", words, notes)

    def __repr__(self) -> str:
        if self._edition is not None:
            return f"Lexicon.french(edition={self._edition})"
        return f"<Lexicon {self.name!r}, {len(self)} words>"

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        if self._edition is not None:
            return _bundled, (self._edition,)
        return _assemble, (self._contents(), self.alphabet, self.skipped)

    def _contents(self) -> Contents:
        letters = self.alphabet.letters
        return Contents(self.name, letters, self.fingerprint, self._graph, self._notes)

    def _derive(self, name: str, words: list[bytes], notes: Notes) -> "Lexicon":
        return _assemble(sources.compile_words(words, notes, self.alphabet, name), self.alphabet)

    def _letters(self, word: str) -> bytes:
        return read_letters(check_type("word", word, str), self.alphabet)

    def _texts(self, words: list[bytes]) -> list[str]:
        return list(map(self._transcriber.text, words))

    def _own_text(self, word: str) -> str | None:
        return self._transcriber.text(self._letters(word)) if word in self else None


def default_lexicon(tile_set: TileSet, named: str = "") -> Lexicon:
    """Return the bundled list in the language of some tiles, or of the lexicon of a record."""
    if (language := language_of(tile_set, named)) not in (None, FRENCH.name):
        raise faults.NO_BUNDLED_LIST(language=language)
    return Lexicon.french()


def lexicon_of(words: list[bytes], alphabet: Alphabet, name: str) -> Lexicon:
    """Compile words that are given as codes."""
    return _assemble(sources.compile_words(words, Notes.from_lines([]), alphabet, name), alphabet)


def _assemble(
    contents: Contents,
    alphabet: Alphabet,
    skipped: tuple[Skipped, ...] = (),
    edition: int | None = None,
) -> Lexicon:
    lexicon = object.__new__(Lexicon)
    name, _, fingerprint, graph, notes = contents
    reader = Transcriber(alphabet)
    lexicon.__attrs_init__(name, fingerprint, skipped, alphabet, graph, notes, reader, edition)
    return lexicon


def _read(
    data: bytes | str, tile_set: TileSet | None, name: str | None, fallback: str, options: Options
) -> Lexicon:
    asked = None if tile_set is None else check_type("tile_set", tile_set, TileSet).alphabet
    # A KWG's letters go by the name of its file, whatever the lexicon is to be called.
    name = check_optional("name", name, str)
    known_as = None if tile_set_of_file(fallback) else name
    contents, alphabet, skipped = sources.from_data(data, asked, known_as or fallback, options)
    return _assemble(contents if name is None else contents._replace(name=name), alphabet, skipped)


@cache
def _bundled(edition: int) -> Lexicon:
    # pathlib is slow to import, and a cold start needs nothing else of it.
    with open(
        os.path.join(os.path.dirname(__file__), "data", f"french-{edition}.lexicon"), "rb"
    ) as file:
        return _assemble(compiled_file.read(file.read()), FRENCH.alphabet, edition=edition)


@frozen
class SavedLexicon:
    name: str
    fingerprint: str

    @staticmethod
    def of(lexicon: Lexicon | None) -> "SavedLexicon | None":
        return None if lexicon is None else SavedLexicon(lexicon.name, lexicon.fingerprint)


def check_lexicon(saved: SavedLexicon | None, lexicon: Lexicon | None, alphabet: Alphabet) -> None:
    """Refuse a lexicon whose words are not those that the game was played with."""
    if lexicon is None:
        return
    check_type("lexicon", lexicon, Lexicon)
    if saved and saved.fingerprint != lexicon.fingerprint:
        raise SAVE_OTHER_LEXICON(expected=saved.name, found=lexicon.name)
    check_same_letters(alphabet, lexicon.alphabet)


#: The graph of a lexicon's words.
graph_of: Callable[[Lexicon], WordGraph] = attrgetter("_graph")


def language_of_list(lexicon: Lexicon) -> str | None:
    """Return a lexicon's language, if it has the name and the letters of a well-known list."""
    tiles = tile_set_of_list(lexicon.name)
    return tiles.name if tiles and tiles.alphabet.letters == lexicon.alphabet.letters else None
