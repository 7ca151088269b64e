"""Whatever is done to a file, reading it ends in a sound lexicon or a `ScrabbleError`."""

import gzip
import lzma

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chevalet._base.errors import ScrabbleError
from chevalet.core.tiles import CATALAN, FRENCH
from chevalet.lexicon import Lexicon
from tests.lexicon.helpers import compiled, kwg, sections
from tests.lexicon.test_binary_files import VERSION_1
from tests.lexicon.test_text_lists import table

TEXT = f'Liste du club\n\nMot;Sens\n{table(";")}"cel·la";"x ""y"""\n'.encode()
SAMPLES = {
    "text": TEXT,
    "utf-16": TEXT.decode().encode("utf-16"),
    "gzip": gzip.compress(TEXT, mtime=0),
    "xz": lzma.compress(TEXT),
    "kwg": kwg([b"\1\1", b"\1\2\3", b"\2\1", b"\2\1\3\4", b"\x1a\x0f\x0f"]),
    "compiled": VERSION_1,
}
PIECES = st.binary(max_size=4) | st.sampled_from([b"\n", b'"', b";", b" ", b"#", b"[", b'" "'])
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 4), PIECES), min_size=1, max_size=4)


def mutate(data, edits):
    for place, removed, added in edits:
        at = int(place * len(data))
        data = data[:at] + added + data[at + removed :]
    return data


def read_and_use(data, tile_set=None):
    try:
        lexicon = Lexicon.parse(data, tile_set=tile_set)
    except ScrabbleError as error:
        assert error.message(lang="fr").isprintable()
        return
    words = list(lexicon)
    assert words == lexicon.search()
    assert len(words) == len(lexicon)
    for word in words:
        assert word in lexicon
        assert lexicon.spellings(word)
        assert all(isinstance(text, str) for text in lexicon.definitions(word))


@pytest.mark.parametrize("kind", SAMPLES)
@given(EDITS, st.sampled_from([FRENCH, CATALAN]))
def test_a_mutated_file(kind, edits, tile_set):
    read_and_use(mutate(SAMPLES[kind], edits), tile_set)


@given(st.integers(0, 4), EDITS)
def test_a_mutated_section_under_a_right_checksum(section, edits):
    parts = sections(VERSION_1)
    parts[section] = mutate(parts[section], edits)
    read_and_use(compiled(parts))
