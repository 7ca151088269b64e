"""Time word look-up, word search and the compiling of a list: `python benchmarks/words.py`."""

import random
import tracemalloc
from collections.abc import Callable, Container, Sequence
from functools import partial

from marisa_trie import Trie
from timing import cpu_seconds, summary

from chevalet.core.rack import Rack
from chevalet.lexicon import Lexicon


def each(call: Callable[[str], object], queries: Sequence[str]) -> float:
    """Return the mean microseconds of a call."""
    return cpu_seconds(lambda: [call(query) for query in queries]) / len(queries) * 1e6


def look_up(words: Container[str], queries: Sequence[str]) -> float:
    """Return the mean nanoseconds of `in`."""
    return cpu_seconds(lambda: [query in words for query in queries], 5) / len(queries) * 1e9


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def time_look_up(lexicon: Lexicon, words: list[str], chance: random.Random) -> None:
    trie = Trie(words)
    valid = chance.sample(words, 100_000)
    shuffled = ["".join(chance.sample(word, len(word))) for word in valid]
    for label, queries in (("valid words", valid), ("shuffled letters", shuffled)):
        ours, theirs = look_up(lexicon, queries), look_up(trie, queries)
        print(f"in, {label}: {ours:.0f} ns; marisa_trie.Trie: {theirs:.0f} ns")


def time_search(lexicon: Lexicon, words: list[str], chance: random.Random) -> None:
    bag = [tile for tile in Rack.full_set() if tile != "?"]
    for blanks in range(3):
        racks = ["".join(chance.sample(bag, 7 - blanks)) + "?" * blanks for _ in range(500)]
        print(f"anagrams of 7 tiles, {blanks} blanks: {each(lexicon.anagrams, racks):.1f} µs")
    racks = ["".join(chance.sample(bag, 7)) for _ in range(500)]
    some = chance.sample([word for word in words if len(word) == 7], 50)
    searches: dict[str, tuple[Callable[[str], object], list[str]]] = {
        "words within 7 tiles": (lambda rack: lexicon.search(tiles=rack), racks),
        "7+1": (lexicon.plus_one, racks),
        "hooks": (lexicon.hooks, some),
        "cousins": (lexicon.cousins, some),
        "WORD*": (lambda word: lexicon.search(f"{word}*"), some),
        "*WORD": (lambda word: lexicon.search(f"*{word}"), some),
    }
    for label, (call, queries) in searches.items():
        print(f"{label}: {each(call, queries):.0f} µs")


def time_study() -> None:
    for lexicon in (Lexicon.french(), Lexicon.english()):
        work = partial(lexicon.search, length=7, order="probability", limit=1000)
        seconds = summary([cpu_seconds(work, 1) for _ in range(5)], 2)
        print(f"the 1,000 most probable sevens of {lexicon.name}: {seconds} s")


def time_compiling(lexicon: Lexicon, words: list[str], chance: random.Random) -> None:
    # One accented spelling a word, as in a dictionary. A random tenth shares few endings, so it is
    # harder, word for word, than the whole.
    spellings = [lexicon.spellings(word)[0] for word in words]
    for count in (40_000, 400_000):
        data = "\n".join(sorted(chance.sample(spellings, count))).encode()
        work = partial(Lexicon.parse, data)
        print(f"compile {count} words: {cpu_seconds(work):.2f} s, {peak_megabytes(work):.0f} MB")


def main() -> None:
    lexicon = Lexicon.french()
    words = list(lexicon)
    for measure in (time_look_up, time_search, time_compiling):
        measure(lexicon, words, random.Random(1))
    time_study()


if __name__ == "__main__":
    main()
