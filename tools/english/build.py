"""Build the bundled English list, and rank its words by how common they are.

    apt-get download scowl=2020.12.07-2
    dpkg-deb --extract scowl_*.deb /tmp/scowl
    python tools/english/build.py /tmp/scowl/usr/share/dict/scowl

A released edition never changes: the tests pin its fingerprint. Corrections make a new edition.
"""

import argparse
import hashlib
import lzma
from pathlib import Path

from chevalet.core.alphabet import plain_word, try_letters
from chevalet.core.tiles import ENGLISH
from chevalet.lexicon import Lexicon

NAME = "english-1"
HERE = Path(__file__).parent
PACKAGE = HERE.parents[1] / "src" / "chevalet"
SHA256 = "db82ecb2473de7504f0481ead9bf22179129ca3857eb67938a07d692b045fd60"
#: SCOWL sorts words into sizes, from 10 for the commonest. Past 80 they are seldom words at all.
LARGEST_SIZE, LARGEST_RANKED_SIZE = 80, 70
#: A size is a coarse measure, and players know a short word sooner than a long one.
SIZES_A_LETTER = 3
#: Its two-letter entries are full of abbreviations, so those of additions.txt stand in for them.
LENGTHS = range(3, 16)


def sizes_of(source: Path) -> dict[str, int]:
    """Return the spellings in lower case, each with the smallest size that holds it."""
    paths = sorted(source.glob("*-words.*"), key=lambda path: (path.suffix, path.name))
    if hashlib.sha256(b"".join(map(Path.read_bytes, paths))).hexdigest() != SHA256:
        raise SystemExit(f"{source} is not the folder of scowl 2020.12.07-2.")
    return {
        spelling: int(path.suffix[1:])
        for path in reversed(paths)
        for spelling in path.read_text("utf-8").split()
        if spelling.islower() and try_letters(spelling, ENGLISH.alphabet)
    }


def tiles_of(spelling: str) -> str:
    return plain_word(try_letters(spelling, ENGLISH.alphabet) or b"", ENGLISH.alphabet)


def read_list(name: str) -> set[str]:
    lines = (HERE / name).read_text("utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the bundled English list.")
    parser.add_argument("source", type=Path, help="the folder of english-words.10")
    sizes = sizes_of(parser.parse_args().source)
    found = {x for x in sizes if sizes[x] <= LARGEST_SIZE and len(x) in LENGTHS}
    exclusions = set(map(tiles_of, read_list("exclusions.txt")))
    if needless := exclusions - set(map(tiles_of, found)):
        raise SystemExit(f"Excluded, but not in the source: {' '.join(sorted(needless))}")
    words = {x for x in found if tiles_of(x) not in exclusions} | read_list("additions.txt")
    lexicon = Lexicon.from_words(sorted(words), tile_set=ENGLISH, name=NAME)
    lexicon.save(PACKAGE / "lexicon" / "data" / f"{NAME}.lexicon")
    print(f"{NAME}: {len(lexicon)} words, fingerprint {lexicon.fingerprint}")

    rated = (x for x in words if sizes.get(x, LARGEST_SIZE) <= LARGEST_RANKED_SIZE)
    ranks = sorted((sizes[x] + SIZES_A_LETTER * len(x), tiles_of(x)) for x in rated)
    ranked = dict.fromkeys(word for _, word in ranks)
    text = "\n".join(["# chevalet-frequencies 1", *ranked, ""])
    path = PACKAGE / "bots" / "data" / "english-frequencies-1.txt.xz"
    path.write_bytes(lzma.compress(text.encode()))
    print(f"{path.name}: {len(ranked)} words")


if __name__ == "__main__":
    main()
