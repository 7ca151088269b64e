"""Build the bundled French list.

    apt-get download hunspell-fr-comprehensive=1:7.0-1
    dpkg-deb --extract hunspell-fr-comprehensive_*.deb /tmp/fr
    python tools/french/build.py /tmp/fr/usr/share/hunspell

A released edition never changes: the tests pin its fingerprint. Corrections make a new edition.
"""

import argparse
import hashlib
from pathlib import Path

from recipe import spellings

from chevalet.core.alphabet import try_letters
from chevalet.core.tiles import FRENCH
from chevalet.lexicon import Lexicon

NAME = "french-1"
TARGET = Path(__file__).parents[2] / "src" / "chevalet" / "lexicon" / "data" / f"{NAME}.lexicon"
LONGEST_WORD = 15
SHA256 = {
    "fr.aff": "0c756a9cae09bf4c4fd8ad1fc894a800cfc65940b7914ef9bf681fea66a4f19c",
    "fr.dic": "f98d56be522f05426ae254ecfac1d089b196ea19a35f231d8306715c19e47d9a",
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the bundled French list.")
    parser.add_argument("source", type=Path, help="the folder of fr.dic and fr.aff")
    source = parser.parse_args().source
    for name, digest in SHA256.items():
        if hashlib.sha256((source / name).read_bytes()).hexdigest() != digest:
            raise SystemExit(f"{source / name} is not that of hunspell-fr-comprehensive 1:7.0-1.")
    words = [word for word in spellings(source) if _fits_the_board(word)]
    lexicon = Lexicon.from_words(words, name=NAME)
    lexicon.save(TARGET)
    print(f"{TARGET.name}: {len(lexicon)} words, fingerprint {lexicon.fingerprint}")


def _fits_the_board(word: str) -> bool:
    codes = try_letters(word, FRENCH.alphabet)
    return codes is not None and len(codes) <= LONGEST_WORD


if __name__ == "__main__":
    main()
