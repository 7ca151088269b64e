"""The set of playable words."""

import os
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from functools import cache
from operator import attrgetter
from typing import Literal

from attrs import field, frozen

from chevalet._base.checks import check_choice, check_number, check_optional, check_type
from chevalet._base.files import write_whole
from chevalet._base.tables import Options
from chevalet.core import FRENCH, Alphabet, Rack, TileSet, codes_of
from chevalet.core.alphabet import check_same_letters, read_letters
from chevalet.core.codes import without
from chevalet.core.names import tile_set_of_file
from chevalet.core.rack import as_rack
from chevalet.core.tiles import ENGLISH
from chevalet.lexicon import compiled_file, faults, limits, probability, search, sources
from chevalet.lexicon.compiled_file import Contents
from chevalet.lexicon.entries import DEFINITION, SPELLING, Notes, Skipped, plain_spelling, word_of
from chevalet.lexicon.graph import LONGEST_WORD, WordGraph
from chevalet.lexicon.patterns import ANY_LETTER, Pattern
from chevalet.lexicon.transcriber import Transcriber

_LAST_EDITION = 1
#: The languages that have a bundled list.
BUNDLED = {tiles.name: tiles for tiles in (FRENCH, ENGLISH)}
ORDERS = ("alphabetical", "probability")


@frozen(init=False, repr=False)
class Lexicon:
    """The playable words. Get one from `french`, `english`, `load`, `parse` or `from_words`.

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
    _tile_sets: tuple[TileSet, ...] = field(eq=False)
    _edition: int | None = field(eq=False)

    def __init__(self) -> None:
        raise TypeError("Use Lexicon.french, Lexicon.load, Lexicon.parse or Lexicon.from_words.")

    @staticmethod
    def french(*, edition: int = _LAST_EDITION) -> "Lexicon":
        """Return the bundled French list. It suits play, not arbitration: it is not the ODS.

        Args:
            edition: An edition never changes, so name one to be sure of the same words for ever.
        """
        return _bundled(FRENCH.name, check_number("edition", edition, 1, _LAST_EDITION))

    @staticmethod
    def english(*, edition: int = _LAST_EDITION) -> "Lexicon":
        """Return the bundled English list. It suits play, not arbitration: it is no official list.

        Args:
            edition: As for `french`.
        """
        return _bundled(ENGLISH.name, check_number("edition", edition, 1, _LAST_EDITION))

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
        source = sources.from_words(words, alphabet, check_type("name", name, str))
        return _assemble(*source, (tile_set,))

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
        order: Literal["alphabetical", "probability"] = "alphabetical",
    ) -> list[str]:
        """Find the words that meet every condition given.

        `search("JOU*")` completes a prefix, `search("???JOUER")` gives benjamins, and
        `search(tiles="AEIRS?")` every word within a rack.

        Args:
            pattern: Letters, with `?` or `.` for any one letter and `*` for any number of them.
                `[AEIOU]` or `[A-E]` is one of those letters, and `[^AEIOU]` any other.
            tiles: What may fill all but the pattern's own letters, which are as if on the board.
            length: The number of tiles in a word, or the choice of them: `7`, `range(2, 5)`.
            containing: Letters that a word must hold, each as often as it is given.
            excluding: Letters that it must not hold.
            limit: Keep only so many of the first words.
            order: By `probability`, the word whose tiles are the likeliest draw comes first.

        Raises:
            BadNotationError: The pattern cannot be read. The message points at its fault.
        """
        most = limits.MOST_WORDS
        limit = most if limit is None else check_number("limit", limit, 0, most)
        check_choice("order", order, ORDERS)
        is_alphabetical = order == "alphabetical"
        found = search.find(
            self._graph,
            Pattern.parse(pattern, self.alphabet),
            tiles=None if tiles is None else codes_of(as_rack(tiles, self.alphabet)),
            lengths=search.length_mask(length),
            containing=codes_of(as_rack(containing, self.alphabet)).lstrip(ANY_LETTER),
            excluding=codes_of(as_rack(excluding, self.alphabet)),
            limit=limit if is_alphabetical else most,
        )
        if not is_alphabetical:
            found = probability.by_probability(found, self._tile_set())[:limit]
        return self._texts(found)

    def combinations(self, word: str) -> int:
        """Count the ways to draw a word's tiles from a full bag, with blanks for any of them.

        Raises:
            BadSettingError: It is a compiled list that fits several tile sets, and none was given.

        Examples:
            >>> Lexicon.english().combinations("QI")
            30
        """
        codes = self._letters(word)
        check_number("len(word)", len(codes), 1, LONGEST_WORD)
        return probability.combinations([codes], self._tile_set())[0]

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
        front = search.find(self._graph, Pattern.of(ANY_LETTER + codes))
        back = search.find(self._graph, Pattern.of(codes + ANY_LETTER))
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
        """Give the list's definitions of a word, if it has any. The bundled lists have none."""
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
            return f"Lexicon.{self._tile_set().name}(edition={self._edition})"
        return f"<Lexicon {self.name!r}, {len(self)} words>"

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        if self._edition is not None:
            return _bundled, (self._tile_set().name, self._edition)
        return _assemble, (self._contents(), self.alphabet, self.skipped, self._tile_sets)

    def _tile_set(self) -> TileSet:
        if len(self._tile_sets) > 1:
            choices = tuple(tiles.name for tiles in self._tile_sets)
            raise faults.TILES_UNKNOWN(name=self.name, choices=choices)
        return self._tile_sets[0]

    def _contents(self) -> Contents:
        letters = self.alphabet.letters
        return Contents(self.name, letters, self.fingerprint, self._graph, self._notes)

    def _derive(self, name: str, words: list[bytes], notes: Notes) -> "Lexicon":
        contents = sources.compile_words(words, notes, self.alphabet, name)
        return _assemble(contents, self.alphabet, (), self._tile_sets)

    def _letters(self, word: str) -> bytes:
        return read_letters(check_type("word", word, str), self.alphabet)

    def _texts(self, words: list[bytes]) -> list[str]:
        return list(map(self._transcriber.text, words))

    def _own_text(self, word: str) -> str | None:
        return self._transcriber.text(self._letters(word)) if word in self else None


def bundled_list(language: str) -> Lexicon:
    if language not in BUNDLED:
        raise faults.NO_BUNDLED_LIST(language=language)
    return _bundled(language, _LAST_EDITION)


def lexicon_of(words: list[bytes], tile_set: TileSet, name: str) -> Lexicon:
    """Compile words that are given as codes."""
    contents = sources.compile_words(words, Notes(b""), tile_set.alphabet, name)
    return _assemble(contents, tile_set.alphabet, (), (tile_set,))


def with_words(lexicon: Lexicon, words: list[bytes]) -> Lexicon:
    """Return a lexicon of the same name and tiles, with these words in place of its own."""
    return lexicon._derive(lexicon.name, words, Notes(b""))


def with_tiles(lexicon: Lexicon, tile_set: TileSet) -> Lexicon:
    """Return the same words, to be played with other tiles of the same letters."""
    return _assemble(lexicon._contents(), lexicon.alphabet, lexicon.skipped, (tile_set,))


def _assemble(
    contents: Contents,
    alphabet: Alphabet,
    skipped: tuple[Skipped, ...],
    tile_sets: tuple[TileSet, ...],
    edition: int | None = None,
) -> Lexicon:
    lexicon = object.__new__(Lexicon)
    name, _, fingerprint, graph, notes = contents
    parts = graph, notes, Transcriber(alphabet), tile_sets, edition
    lexicon.__attrs_init__(name, fingerprint, skipped, alphabet, *parts)
    return lexicon


def _read(
    data: bytes | str, tile_set: TileSet | None, name: str | None, fallback: str, options: Options
) -> Lexicon:
    check_optional("tile_set", tile_set, TileSet)
    # A KWG's letters go by the name of its file, whatever the lexicon is to be called.
    name = check_optional("name", name, str)
    known_as = None if tile_set_of_file(fallback) else name
    source, tile_sets = sources.from_data(data, tile_set, known_as or fallback, options)
    contents, alphabet, skipped = source
    own = contents if name is None else contents._replace(name=name)
    return _assemble(own, alphabet, skipped, tile_sets)


@cache
def _bundled(language: str, edition: int) -> Lexicon:
    # pathlib is slow to import, and a cold start needs nothing else of it.
    path = os.path.join(os.path.dirname(__file__), "data", f"{language}-{edition}.lexicon")
    with open(path, "rb") as file:
        contents, tiles = compiled_file.read(file.read()), BUNDLED[language]
    return _assemble(contents, tiles.alphabet, (), (tiles,), edition)


#: The graph of a lexicon's words.
graph_of: Callable[[Lexicon], WordGraph] = attrgetter("_graph")
#: The tiles that a lexicon is played with, or all those that it may be.
tile_sets_of: Callable[[Lexicon], tuple[TileSet, ...]] = attrgetter("_tile_sets")
