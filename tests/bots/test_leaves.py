import gzip
import pickle
import struct
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chevalet import Rack, ScrabbleError, presets
from chevalet.bots import EquityBot, Leaves, TopScoreBot, play_match
from chevalet.bots.leaves import estimate
from tests.lexicon.helpers import kwg
from tests.support import refused

VERSION_1 = "# chevalet-leaves 1\nleave,value\n1/2,1.5\n?,25\nE,3\nS,6\nES,10\nSS,5\nES?,40.5\n"


def test_version_1_gives_listed_values_and_adds_up_the_others():
    leaves = Leaves.parse(VERSION_1)
    assert [leaves.value(x) for x in ("", "S", "?se", Rack.parse("W"))] == [0, 6, 40.5, 0]
    # Three tiles, ES twice, SS once, and one vowel with two consonants.
    assert leaves.value("ESS") == 15 + 2 * 1 - 7 + 1.5


@pytest.mark.parametrize(
    "data",
    [
        "SE,10.5,\nQ,−13,",
        b"\xef\xbb\xbfReliquat;Valeur\r\nes;10,5\r\n;\r\nq;-13\r\n",
        '"leave","value"\n"ES","10,5"\n\n# a note\n Q , -1.3e1 ',
        "ÉS\t+10.5\nQ\t-13".encode("utf-16"),
    ],
)
def test_files_from_any_spreadsheet_read_alike(data, tmp_path):
    path = tmp_path / "leaves.csv"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    assert Leaves.load(path) == Leaves.parse(data) == Leaves.parse("ES,10.5\nQ,-13")


def test_tiles_of_two_letters_have_values():
    leaves = Leaves.parse("[CH],2\nC,-1\nH,-4", tile_set=presets.SPANISH)
    assert (leaves.value("[CH]"), leaves.value("CH")) == (2, -5)


@pytest.mark.parametrize(
    ("data", "code", "line"),
    [
        ("", "no-leaves", None),
        ("leave,value", "no-leaves", None),
        ("S,8\nE", "bad-leave-row", 2),
        ("S,8\nE,nan", "bad-leave-row", 2),
        ("S,nan\nE,1", "bad-leave-row", 1),
        ("leave,value\nERS,n/a\nE,1", "bad-leave-row", 2),
        ("ERS,\nE,1", "bad-leave-row", 1),
        ("S,1e999", "bad-leave-row", 1),
        ("S,8,5", "bad-leave-row", 1),
        ("S,8\n\nE!,1", "bad-leave-row", 3),
        ("ABCDEFGHIJ,1", "bad-leave-row", 1),
        ("ES,1\nSE,2", "repeated-leave", 2),
        ("# chevalet-leaves 2\nS,8", "leaves-too-new", None),
        (None, "bad-type", None),
    ],
)
def test_a_bad_file_is_refused_with_its_line(data, code, line):
    with pytest.raises(ScrabbleError) as caught:
        Leaves.parse(data)
    assert (caught.value.code, caught.value.data.get("line")) == (code, line)


@given(st.text('ES?[]/,;."#-e019 \n', max_size=20) | st.binary(max_size=20))
def test_any_content_is_read_or_refused(data):
    try:
        value = Leaves.parse(data).value("ES")
    except ScrabbleError as error:
        assert error.message(lang="fr")
    else:
        assert abs(value) <= 200_000


def test_leaves_are_values():
    leaves = Leaves.parse(VERSION_1)
    twin = pickle.loads(pickle.dumps(leaves))
    assert (twin, hash(twin), twin.value("ESS")) == (leaves, hash(leaves), leaves.value("ESS"))
    assert leaves != Leaves.parse("S,6")
    assert repr(leaves) == "<Leaves: 6 listed>"
    with pytest.raises(ScrabbleError):
        leaves.value("ABCDEFGHIJ")


def test_the_french_values_are_small_and_agree_with_what_players_know():
    assert len(files("chevalet.bots").joinpath("data/french-1.csv").read_bytes()) < 500_000
    value = Leaves.french().value
    assert value("?") > 20 > value("S") > value("E") > 0 > value("V") > value("W")
    assert value("QU") > value("Q") + value("U")
    assert value("AEIRST") > 25 > 0 > value("IIIUU")


def test_guessed_values_prefer_blanks_cheap_tiles_and_a_mix():
    value = estimate(presets.POLISH).value
    assert value("?") > value("A") > value("Ź")
    assert value("AENR") > max(value("AEIO"), value("NRSZ"), value("AANN"))


@pytest.mark.bulk
def test_guessed_values_beat_top_score(lexicon):
    bot = EquityBot(leaves=estimate(presets.FRENCH))
    assert play_match(bot, TopScoreBot(), games=400, seed=1).mean_spread_interval[0] > 0


@pytest.mark.bulk
def test_the_french_values_beat_top_score():
    assert play_match(EquityBot(), TopScoreBot(), games=400, seed=1).win_rate_interval[0] > 0.58


@pytest.mark.bulk
def test_a_short_training_run_learns_that_a_blank_is_worth_keeping(tmp_path):
    pytest.importorskip("numpy")
    script = Path(__file__).parents[2] / "tools" / "leaves" / "train.py"
    output = tmp_path / "leaves.csv"
    subprocess.run([sys.executable, script, "--boards", "200", "--output", output], check=True)
    value = Leaves.load(output).value
    assert value("?") > 10 > value("S") > value("W")


def klv(values):
    """A KLV2 file of leaves given as codes, made from the format's description."""
    graph = kwg(list(values))
    floats = struct.pack(f"<{len(values)}f", *(values[leave] for leave in sorted(values)))
    return struct.pack("<I", len(graph) // 4) + graph + struct.pack("<I", len(values)) + floats


KLV = klv({b"\0": 25, b"\0\5\x13": 40.5, b"\5": 3, b"\5\x13": 10, b"\x13": 6})
TWIN = "?,25\nES?,40.5\nE,3\nES,10\nS,6\n"


@pytest.mark.parametrize(
    "data",
    [
        KLV,
        gzip.compress(KLV),
        gzip.compress(TWIN.encode()),
        TWIN.replace(",", " "),
        "Valeurs des reliquats, mars 2026\n\n" + TWIN.lower(),
        "Reliquats;\n;\nreliquat;valeur\n" + TWIN.replace(",", ";").replace(".", ","),
        "sep=,\n" + TWIN,
        "leave,value,games\n" + TWIN.replace("\n", ",1200\n"),
        TWIN.replace("\n", ",good\n"),
        "value,leave\n" + "".join(",".join(x.split(",")[::-1]) + "\n" for x in TWIN.split()),
        "games,leave,value\n" + "".join(f"12,{row}\n" for row in TWIN.split()),
    ],
    ids=range(11),
)
def test_klv2_and_every_kind_of_table_give_the_same_values(data):
    assert Leaves.parse(data) == Leaves.parse(TWIN)
    assert Leaves.parse(data).value("?ES") == 40.5


def test_a_row_that_looks_like_a_total_is_a_doubt_that_header_settles():
    for text in ("Total,-4\n" + TWIN, TWIN + "TOTAL,-4"):
        with refused("doubtful-leave", "-4"):
            Leaves.parse(text)
    assert Leaves.parse("Total,-4\n" + TWIN, header=True) == Leaves.parse(TWIN)
    assert Leaves.parse("Total,-4", header=False).value("ALOTT") == -4
    assert Leaves.parse(TWIN.replace(",", ":"), delimiter=":") == Leaves.parse(TWIN)


def test_leaves_that_spell_numbers_are_leaves():
    assert [Leaves.parse("INF,1\nNAN,2").value(x) for x in ("FIN", "ANN")] == [1, 2]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (KLV[:-2], "damaged-klv"),
        (KLV[:-24] + struct.pack("<I4f", 4, 1, 2, 3, 4), "damaged-klv"),
        (KLV[:-24] + struct.pack("<I6f", 6, 1, 2, 3, 4, 5, 6), "damaged-klv"),
        (klv({b"\1": float("nan")}), "damaged-klv"),
        (klv({b"\2\1": 1}), "damaged-klv"),
        (klv({b"\1" * 10: 1}), "damaged-klv"),
        (klv({b"\x1b": 1}), "kwg-of-other-tiles"),
    ],
    ids=range(7),
)
def test_a_damaged_klv2_is_refused(data, code):
    with refused(code):
        Leaves.parse(data)


def test_a_file_s_name_tells_its_tiles(tmp_path):
    (path := tmp_path / "DISC2.klv2").write_bytes(KLV)
    assert Leaves.load(path).alphabet == presets.CATALAN.alphabet
    assert Leaves.load(path, tile_set=presets.FRENCH) == Leaves.parse(TWIN)


def test_a_real_klv2_has_the_values_of_its_csv(shared_data):
    binary, text = (Leaves.load(shared_data / "leaves" / f"small.{x}") for x in ("klv2", "csv"))
    assert (binary, binary.value("AAB"), binary.value("?AAB")) == (text, 4, 3)


def test_a_first_leave_may_be_spaced():
    assert Leaves.parse("E R S;1,5\nE;2\n") == Leaves.parse("ERS,1.5\nE,2")


def test_the_mean_is_the_value_and_the_count_is_not():
    assert Leaves.parse("leave,count,mean\nS,1200,8.5").value("S") == 8.5


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("leave,value\nS,8,5", "bad-leave-row"),
        ("S,1200,8.5", "two-columns"),
        ("leave,count,foo\nS,1200,8.5", "two-columns"),
        ("leave,mean,average\nS,1,2", "two-columns"),
    ],
)
def test_two_figures_that_could_each_be_the_value_are_refused(text, code):
    with refused(code):
        Leaves.parse(text)


def test_the_large_board_s_leaves_have_their_language_s_letters(tmp_path):
    (path := tmp_path / "super-DISC2.klv2").write_bytes(KLV)
    assert Leaves.load(path).alphabet == presets.CATALAN.alphabet
