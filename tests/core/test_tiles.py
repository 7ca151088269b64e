import pickle
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chevalet import Alphabet, Board, Rack, TileBag, TileSet, presets
from chevalet._base.decoding import decode
from chevalet._base.text import printable
from chevalet.core.alphabet import read_letters, read_tiles, try_letters, write_tiles
from tests.support import refused

# By value, as the boxes print them: each letter with its number of tiles.
DISTRIBUTIONS = {
    presets.FRENCH: {
        1: "E15 A9 I8 N6 O6 R6 S6 T6 U6 L5",
        2: "D3 M3 G2",
        3: "B2 C2 P2",
        4: "F2 H2 V2",
        8: "J1 Q1",
        10: "K1 W1 X1 Y1 Z1",
    },
    presets.ENGLISH: {
        1: "E12 A9 I9 O8 N6 R6 T6 L4 S4 U4",
        2: "D4 G3",
        3: "B2 C2 M2 P2",
        4: "F2 H2 V2 W2 Y2",
        5: "K1",
        8: "J1 X1",
        10: "Q1 Z1",
    },
    presets.GERMAN: {
        1: "E15 N9 S7 I6 R6 T6 U6 A5 D4",
        2: "H4 G3 L3 O3",
        3: "M4 B2 W1 Z1",
        4: "C2 F2 K2 P1",
        6: "Ä1 J1 Ü1 V1",
        8: "Ö1 X1",
        10: "Q1 Y1",
    },
    presets.SPANISH: {
        1: "A12 E12 O9 I6 S6 N5 R5 U5 L4 T4",
        2: "D5 G2",
        3: "C4 B2 M2 P2",
        4: "H2 F1 V1 Y1",
        5: "CH1 Q1",
        8: "J1 LL1 Ñ1 RR1 X1",
        10: "Z1",
    },
    presets.CATALAN: {
        1: "E13 A12 I8 R8 S8 N6 O5 T5 L4 U4",
        2: "C3 D3 M3",
        3: "B2 G2 P2",
        4: "F1 V1",
        8: "H1 J1 QU1 Z1",
        10: "Ç1 L·L1 NY1 X1",
    },
    presets.POLISH: {
        1: "A9 I8 E7 O6 N5 Z5 R4 S4 W4",
        2: "Y4 C3 D3 K3 L3 M3 P3 T3",
        3: "B2 G2 H2 J2 Ł2 U2",
        5: "Ą1 Ę1 F1 Ó1 Ś1 Ż1",
        6: "Ć1",
        7: "Ń1",
        9: "Ź1",
    },
    presets.NORWEGIAN: {
        1: "E9 A7 N6 R6 S6 T6 D5 I5 L5",
        2: "F4 G4 K4 O4 M3",
        3: "H3",
        4: "B3 U3 V3 J2 P2 Å2",
        5: "Ø2",
        6: "Y1 Æ1",
        8: "W1",
        10: "C1",
    },
    presets.SWEDISH: {
        1: "A8 R8 S8 T8 E7 N6 D5 I5 L5",
        2: "O5 G3 K3 M3 H2",
        3: "F2 V2 Ä2",
        4: "U3 B2 P2 Ö2 Å2",
        7: "J1 Y1",
        8: "C1 X1",
        10: "Z1",
    },
    presets.SLOVENE: {
        1: "E11 A10 I9 O8 N7 R6 S6 J4 L4 T4",
        2: "D4 V4",
        3: "K3 M2 P2 U2",
        4: "B2 G2 Z2",
        5: "Č1 H1",
        6: "Š1",
        8: "C1",
        10: "F1 Ž1",
    },
    presets.DUTCH: {
        1: "E18 N10 A6 O6 I4",
        2: "D5 R5 S5 T5",
        3: "G3 K3 L3 M3 B2 P2",
        4: "U3 F2 H2 J2 V2 Z2",
        5: "C2 W2",
        8: "X1 Y1",
        10: "Q1",
    },
    presets.ITALIAN: {
        1: "O15 A14 I12 E11",
        2: "C6 R6 S6 T6",
        3: "L5 M5 N5 U5",
        5: "B3 D3 F3 P3 V3",
        8: "G2 H2 Z2",
        10: "Q1",
    },
    presets.PORTUGUESE: {
        0: "?3",
        1: "A14 E11 I10 O10 S8 U7 M6 R6 T5",
        2: "D5 L5 C4 P4",
        3: "N4 B3 Ç2",
        4: "F2 G2 H2 V2",
        5: "J2",
        6: "Q1",
        8: "X1 Z1",
    },
    presets.SUPER_ENGLISH: {
        0: "?4",
        1: "E24 A16 O15 T15 I13 N13 R13 S10 L7 U7",
        2: "D8 G5",
        3: "C6 M6 B4 P4",
        4: "H5 F4 W4 Y4 V3",
        5: "K2",
        8: "J2 X2",
        10: "Q2 Z2",
    },
}


def read(tile_set, word):
    return [tile_set.alphabet.letters[code - 1] for code in read_letters(word, tile_set.alphabet)]


@pytest.mark.parametrize("tile_set", DISTRIBUTIONS, ids=lambda tile_set: tile_set.name)
def test_every_letter_has_its_count_and_value(tile_set):
    tiles = list(Rack.full_set(tile_set))
    found = {
        (Rack.parse(f"[{x}]", tile_set=tile_set).points(tile_set), f"{x}{tiles.count(x)}")
        for x in tiles
    }
    rows = {0: "?2"} | DISTRIBUTIONS[tile_set]
    expected = {(n, x) for n, row in rows.items() for x in row.split()}
    assert found == expected


def test_the_large_board_is_symmetrical_and_has_its_premiums():
    rows = presets.SUPER_LAYOUT.rows
    assert rows == rows[::-1] == tuple(map("".join, zip(*rows, strict=True)))
    assert ["".join(rows).count(x) for x in "QTDqtd"] == [4, 16, 41, 8, 20, 36]


def test_the_french_set_is_102_tiles_worth_197():
    assert (len(presets.FRENCH), Rack.full_set().points(presets.FRENCH)) == (102, 197)


@pytest.mark.parametrize(
    ("tile_set", "word", "letters"),
    [
        (presets.FRENCH, "cœur", "C O E U R"),
        (presets.FRENCH, "été", "E T E"),
        (presets.FRENCH, unicodedata.normalize("NFD", "Façon"), "F A C O N"),
        (presets.GERMAN, "süß", "S Ü S S"),
        (presets.GERMAN, unicodedata.normalize("NFD", "Öl"), "Ö L"),
        (presets.SPANISH, "añejó", "A Ñ E J O"),
        (presets.SPANISH, "Chorro", "CH O RR O"),
        (presets.CATALAN, "any", "A NY"),
        (presets.CATALAN, "cel·la", "C E L·L A"),
        (presets.CATALAN, "ceŀla", "C E L·L A"),
        (presets.POLISH, "żółw", "Ż Ó Ł W"),
    ],
)
def test_folding_comes_from_the_alphabet(tile_set, word, letters):
    assert read(tile_set, word) == letters.split()


@pytest.mark.parametrize("word", ["cow-boy", "l'eau", "A.B", "A?", "[", "[]", "日本", "A1"])
def test_what_is_not_a_letter_is_refused(word):
    assert try_letters(word, presets.FRENCH.alphabet) is None
    with refused("unknown-letter"):
        read_letters(word, presets.FRENCH.alphabet)


def test_c_and_h_do_not_stand_for_the_ch_tile():
    board = Board(tile_set=presets.SPANISH)
    ocho = Rack.parse("O[CH]O", tile_set=presets.SPANISH)
    assert list(Rack.parse("CHOOC", tile_set=presets.SPANISH).lacks(ocho)) == ["CH"]
    assert [tile.letter for tile in board.place("H8 OCHO").tiles().values()] == ["O", "CH", "O"]


def test_a_bare_digraph_on_a_rack_is_one_tile_only_where_it_must_be():
    assert list(Rack.parse("ANYL·L", tile_set=presets.CATALAN)) == ["A", "L·L", "NY"]


@given(st.sampled_from(list(DISTRIBUTIONS)), st.booleans(), st.data())
def test_tiles_read_back_as_written(tile_set, as_word, data):
    alphabet = tile_set.alphabet
    crowded = [i + 1 for i, x in enumerate(alphabet.letters) if x[0] in "CHLRNQU"]
    codes = bytes(data.draw(st.lists(st.sampled_from(crowded + [x + 64 for x in crowded]))))
    assert (
        read_tiles(write_tiles(codes, alphabet, as_word=as_word), alphabet, as_word=as_word)
        == codes
    )


def test_the_alphabet_says_how_a_blank_is_spelled():
    turkish = Alphabet("AIİK", lower_case={"I": "ı", "İ": "i"}, folds={"Q": "K"})
    tile_set = TileSet.from_table(dict.fromkeys("KAIİ", (3, 1)), alphabet=turkish)
    tiles = Board(tile_set=tile_set).place("H8 Qıi").tiles().values()
    assert [(x.letter, x.is_blank) for x in tiles] == [("K", False), ("I", True), ("İ", True)]


def test_a_script_with_no_case_marks_its_blanks_with_a_star():
    board = Board(tile_set=TileSet.from_table({"א": (2, 1), "ב": (2, 3)})).place("H8 א[ב*]")
    assert board["H9"].is_blank
    assert Board.parse(board.text(), tile_set=board.tile_set) == board


@pytest.mark.parametrize("letters", [["A", "A"], ["a"], [""], ["A B"], ["?"], ["1"], ["\x1b"]])
def test_a_bad_letter_is_refused(letters):
    with refused("bad-letter"):
        Alphabet(letters)


def test_a_bad_tile_set_is_refused():
    with refused("bad-number", "values[A]"):
        TileSet.from_table({"A": (1, -1)})
    with refused("bad-number", "63"):
        Alphabet([chr(0x4E00 + n) for n in range(64)])
    with refused("unknown-letter"):
        Alphabet("AB", vowels="E")
    with refused("other-alphabet"):
        TileSet.from_table({"A": (1, 1)}, alphabet=Alphabet("AB"))


def test_a_rack_is_a_multiset():
    rack = Rack.parse("?sr niéA")
    assert (str(rack), len(rack), repr(rack)) == ("AEINRS?", 7, "Rack.parse('AEINRS?')")
    assert rack - Rack.parse("?E") + Rack.parse("A") == Rack.parse("AAINRS")
    assert pickle.loads(pickle.dumps(rack)) in {rack}
    with refused("tiles-not-held", "AK"):
        rack - Rack.parse("KAA")
    with refused("other-alphabet"):
        rack + Rack.parse("A", tile_set=presets.POLISH)
    for bad in (lambda: Rack.parse("A."), lambda: Rack(bytes([27]))):
        with refused("unknown-letter"):
            bad()


def test_draws_are_pinned_to_the_seed():
    assert str(TileBag.new(seed=1).draw(7)[0]) == "AAEHQRR"
    assert TileBag.new(seed=b"\1").draw(7)[0] != TileBag.new(seed=1).draw(7)[0]
    with refused("bad-type", "seed"):
        TileBag.new(seed="1")


def test_each_tile_is_as_likely_as_any_other():
    draws = [str(TileBag.new(seed=seed).draw(1)[0]) for seed in range(3060)]
    # 450 and 60 are expected; these bounds are four standard deviations away.
    assert 372 < draws.count("E") < 528
    assert 29 < draws.count("?") < 91


def test_tiles_put_back_do_not_rewind_the_draws():
    bag = TileBag.new(seed=1)
    first, rest = bag.draw(7)
    assert rest.put_back(first).tiles == bag.tiles
    assert rest.put_back(first).draw(7)[0] != first
    assert repr(rest) == "<TileBag of 95>"


def test_a_bag_gives_only_what_it_holds():
    with refused("tiles-not-in-bag", "K"):
        TileBag.new(seed=1).take("KK")
    with refused("bad-number", "102"):
        TileBag.new(seed=1).draw(103)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_bytes_become_text(encoding):
    assert decode("œuf été".encode(encoding)) == "œuf été"


def test_accents_are_composed_throughout_a_long_text():
    assert decode("e\u0301te\u0301 " * 999) == "été " * 999


def test_control_codes_are_shown_not_obeyed():
    assert printable("a\x1b[2J\n\u202eb\u00a0c") == "a\\x1b[2J\\n\\u202eb\u00a0c"
