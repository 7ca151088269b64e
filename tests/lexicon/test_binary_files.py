import gzip
import struct
from pathlib import Path

import pytest

from chevalet.core.tiles import ENGLISH, FRENCH, POLISH, SPANISH, TileSet
from chevalet.lexicon import Lexicon, Skipped
from tests.lexicon.helpers import ENDS, LAST, compiled, kwg, pack_arcs, refusal, sealed, sections

VERSION_1 = (Path(__file__).parent / "version-1.lexicon").read_bytes()
A, B = 1 << 24, 2 << 24


def test_a_kwg_gives_its_words():
    data = kwg([b"\x0c\1", b"\x0c\1\3", b"\1\1", b"\x1a\x0f\x0f"])
    assert list(Lexicon.parse(data)) == ["AA", "LA", "LAC", "ZOO"]
    assert Lexicon.parse(gzip.compress(data)) == Lexicon.parse(data)


def test_kwg_nodes_may_share_the_end_of_a_list():
    arcs = [LAST | 1, A | 3, B | LAST | 4, A | ENDS, B | ENDS | LAST]
    assert list(Lexicon.parse(pack_arcs(arcs))) == ["AA", "AB", "BB"]


def test_kwg_letters_follow_the_order_of_the_tile_set():
    lexicon = Lexicon.parse(kwg([b"\4", b"\x11\4\x11"]), tile_set=SPANISH)
    assert (list(lexicon), lexicon.skipped) == (["OCHO"], (Skipped(1, "CH", "too-short"),))


def chain(length, width):
    """A KWG in which each of some nodes leads to the next by every one of some letters."""
    arcs = [LAST | 1]
    for depth in range(1, length + 1):
        target = ENDS if depth == length else 1 + depth * width
        arcs += [letter << 24 | target | LAST * (letter == width) for letter in range(1, width + 1)]
    return arcs


@pytest.mark.parametrize(
    ("arcs", "code"),
    [
        ([LAST | 1, A | LAST | ENDS | 1], "damaged-kwg"),
        ([LAST | 1, A | LAST | 9], "damaged-kwg"),
        ([LAST | 1, A | LAST], "damaged-kwg"),
        ([LAST | 1, A | LAST | 2, B | ENDS, B | ENDS | LAST], "damaged-kwg"),
        (chain(64, 1), "damaged-kwg"),
        ([LAST | 64, *chain(63, 1)[1:], A | 2, B | LAST | 1], "damaged-kwg"),
        ([LAST | 5, A | LAST | ENDS], "not-a-word-list"),
        ([LAST | 1, 27 << 24 | LAST | ENDS], "kwg-of-other-tiles"),
        (chain(15, 26), "too-many-words"),
    ],
)
def test_a_bad_kwg_is_refused(arcs, code):
    assert refusal(Lexicon.parse, pack_arcs(arcs)) == code


def test_a_file_of_version_1_opens():
    lexicon = Lexicon.parse(VERSION_1)
    assert (lexicon.name, list(lexicon)) == ("sample", ["COEUR", "ETE", "JOUE", "JOUER", "LA"])
    assert (lexicon.spellings("ETE"), lexicon.definitions("ETE")) == (["été"], ["Saison."])


def test_a_saved_lexicon_loads_with_its_name_letters_and_notes(tmp_path):
    lexicon = Lexicon.from_words({"niño": "Chico.", "ochó": ""}, tile_set=SPANISH, name="fise é")
    lexicon.save(tmp_path / "saved")
    loaded = Lexicon.load(tmp_path / "saved")
    assert (loaded, loaded.name, loaded.alphabet) == (lexicon, "fise é", SPANISH.alphabet)
    assert (loaded.spellings("OCHO"), loaded.definitions("NIÑO")) == (["ochó"], ["Chico."])
    assert [path.name for path in tmp_path.iterdir()] == ["saved"]


def test_a_compiled_lexicon_fits_only_tile_sets_with_its_letters(tmp_path):
    assert "LA" in Lexicon.parse(VERSION_1, tile_set=ENGLISH)
    assert refusal(Lexicon.parse, VERSION_1, tile_set=POLISH) == "lexicon-of-other-tiles"
    own = TileSet.from_table({"Α": (5, 1), "Ω": (5, 1)})
    Lexicon.from_words(["αω"], tile_set=own).save(tmp_path / "own")
    assert list(Lexicon.load(tmp_path / "own", tile_set=own)) == ["ΑΩ"]
    assert refusal(Lexicon.load, tmp_path / "own") == "lexicon-of-other-tiles"


def test_a_newer_version_asks_for_an_upgrade():
    assert refusal(Lexicon.parse, VERSION_1[:10] + b"\2" + VERSION_1[11:]) == "lexicon-too-new"


def test_a_file_cut_anywhere_is_refused():
    codes = {refusal(Lexicon.parse, VERSION_1[:size]) for size in range(1, len(VERSION_1))}
    assert codes == {"damaged-lexicon"}


def test_a_file_with_any_byte_changed_is_refused():
    for at in range(len(VERSION_1)):
        data = bytearray(VERSION_1)
        data[at] ^= 1
        assert refusal(Lexicon.parse, bytes(data))


def test_a_graph_with_any_byte_changed_is_refused_though_the_checksum_is_right():
    *head, graph, notes = sections(VERSION_1)
    assert Lexicon.parse(compiled([*head, graph, notes])) == Lexicon.parse(VERSION_1)
    codes = set()
    for at in range(len(graph)):
        for change in (1, 128):
            changed = bytearray(graph)
            changed[at] ^= change
            codes.add(refusal(Lexicon.parse, compiled([*head, changed, notes])))
    assert codes >= {"graph-size", "graph-cycle", "damaged-lexicon"}


@pytest.mark.parametrize(
    ("section", "content", "code"),
    [
        (0, b"\xff", "damaged-lexicon"),
        (1, b"A B", "damaged-lexicon"),
        (1, " ".join(reversed(FRENCH.alphabet.letters)).encode(), "damaged-lexicon"),
        (2, b"0" * 32, "damaged-lexicon"),
        (3, struct.pack("<IIQI", 1, 1, 0b10, 0), "graph-cycle"),
        (3, b"", "graph-size"),
        (4, b"\xff", "damaged-lexicon"),
    ],
)
def test_a_corrupt_section_is_refused_though_the_checksum_is_right(section, content, code):
    parts = sections(VERSION_1)
    parts[section] = content
    assert refusal(Lexicon.parse, compiled(parts)) == code


@pytest.mark.parametrize("body", [VERSION_1[44:-1], VERSION_1[44:] + b"!"], ids=["short", "long"])
def test_wrong_sizes_are_refused_though_the_checksum_is_right(body):
    assert refusal(Lexicon.parse, sealed(body)) == "damaged-lexicon"


def test_a_kwg_s_name_tells_its_letters(tmp_path):
    for name, word in (("DISC2", "ÇA"), ("discours", "DA"), ("FRA24", "DA")):
        (path := tmp_path / f"{name}.kwg").write_bytes(kwg([b"\4\1"]))
        assert list(Lexicon.load(path, name="mine")) == [word]


def test_a_graph_of_sorted_anagrams_is_refused():
    words = [bytes(sorted(ord(x) - 64 for x in word)) for word in ("JOUER", "CHAT", "LA")]
    assert refusal(Lexicon.parse, kwg(words)) == "anagram-graph"


def test_a_small_kwg_of_millions_of_long_words_is_refused():
    arcs = [LAST | 1]
    for depth in range(63):
        letters = (1, 2) if depth < 22 else (1,)
        child = ENDS if depth == 62 else len(arcs) + len(letters)
        arcs += [x << 24 | LAST * (x == letters[-1]) | child for x in letters]
    assert refusal(Lexicon.parse, pack_arcs(arcs)) == "graph-too-dense"


def test_a_kwg_may_have_its_arcs_in_any_order():
    arcs = [LAST | 1, A | LAST | 2, B | ENDS, A | ENDS | LAST]
    assert list(Lexicon.parse(pack_arcs(arcs))) == ["AA", "AB"]


def test_a_kbwg_has_the_same_words():
    data = kwg([b"\1\2", b"\1\2\3", b"\3\1"])
    arcs = (x for (x,) in struct.iter_unpack("<I", data))
    wide = [x >> 24 | (x & (LAST | ENDS)) >> 16 | (x & LAST - 1) << 8 for x in arcs]
    assert list(Lexicon.parse(pack_arcs(wide))) == ["AB", "ABC", "CA"]
