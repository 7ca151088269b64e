import gzip
import lzma
import unicodedata

import pytest

from chevalet import ScrabbleError
from chevalet.core.tiles import GERMAN, POLISH, SLOVENE, SPANISH
from chevalet.lexicon import Lexicon, Skipped, limits
from tests.lexicon.helpers import refusal
from tests.records.test_sheet_reading import workbook
from tests.records.test_sheet_sources import html

ENTRIES = [
    ("abaca", "Bananier, fibre."),
    ("cœur", "Organe."),
    ("été", "Saison."),
    ("wu", "Langue."),
]
WORDS = ["ABACA", "COEUR", "ETE", "WU"]


def table(separator="\t", *, case=str.lower):
    return "".join(f"{case(word)}{separator}{definition}\n" for word, definition in ENTRIES)


def bare(case=str.lower):
    return "".join(f"{case(word)}\n" for word, _ in ENTRIES)


SAVED_AS = {
    "utf-8": table().encode(),
    "text": table(),
    "bom": table().encode("utf-8-sig"),
    "utf-16": table().encode("utf-16"),
    "utf-16 big-endian": f"\ufeff{table()}".encode("utf-16-be"),
    "utf-16 with no mark": table().encode("utf-16-le"),
    "windows-1252": table().encode("cp1252"),
    "crlf": table().replace("\n", "\r\n"),
    "cr": table().replace("\n", "\r"),
    "no last newline": table().strip(),
    "decomposed": unicodedata.normalize("NFD", table()),
    "non-breaking spaces": table("\xa0").replace(" ", "\xa0"),
    "padded": table("   ").replace("\n", " \n "),
    "blank rows": table(";").replace("\n", "\n\n;;\n"),
    "comments": "# Mots\n" + table().replace("\n", "\n  # note\n"),
    "capitals": table(case=str.upper),
    "capitalised": table(case=str.capitalize),
    "commas": table(","),
    "semicolons": table(";").replace("\n", ";;\n"),
    "bars": table(" | "),
    "colons": table(" : "),
    "quoted": "".join(f'"{word}","{definition}"\n' for word, definition in ENTRIES),
    "cells of two lines": table(";").replace("Bananier, fibre.", '"Bananier,\nfibre."'),
    "empty first column": "".join(f";{line}\n" for line in table(";").splitlines()),
    "gzip": gzip.compress(table().encode(), mtime=0),
    "xz": lzma.compress(table().encode("utf-16")),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_list_reads_the_same_however_it_was_saved(form):
    lexicon = Lexicon.parse(SAVED_AS[form])
    assert (list(lexicon), lexicon.skipped) == (WORDS, ())
    assert [(*lexicon.spellings(word), *lexicon.definitions(word)) for word in WORDS] == ENTRIES


@pytest.mark.parametrize(
    "body",
    [bare(), bare(str.upper), table(), table(";", case=str.upper), table(" ", case=str.upper)],
)
@pytest.mark.parametrize(
    "title",
    [
        "Collins Scrabble Words (2019). 279,496 words with definitions.\n",
        "Liste du club\nMise à jour en mars\n",
        "LISTE DES MOTS\n\n",
        "liste des mots\n",
        "Vocabulaire\n\n",
        '"Liste, mars";;\n',
        "Liste du club;;\n;;\nMot;Définition\n",
        "MOT\tDEFINITION\n",
        "word\n",
        "sep=;\nmot;définition;source\n",
    ],
)
def test_a_title_is_not_a_word(title, body):
    lexicon = Lexicon.parse(title + body)
    assert list(lexicon) == WORDS
    assert lexicon.skipped[0].line == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("MOT\nMOTS\n", "MOT MOTS"),
        ("MOT\nJEU\n", "JEU MOT"),
        ("mot\nzoo\nrat\n", "MOT RAT ZOO"),
        ("zoo\n\nchat\n\nbal\n", "BAL CHAT ZOO"),
        ("Mot;Points\nCHAT;9\nTOTAL;5\n", "CHAT TOTAL"),
        ("Mot;Points\nCHAT;9\nCHIEN;10\nTotal;19\n", "CHAT CHIEN"),
        ("Liste du club\nChat\nChien\n", "CHAT CHIEN"),
        ("CHAT petit félin\nCHIEN\nRAT\n", "CHAT CHIEN RAT"),
        ("chat\tpetit félin\nchien\nrat\n", "CHAT CHIEN RAT"),
        ("chat petit félin\nchien ami\n", "CHAT CHIEN"),
        ("chat petit félin\n", "CHAT"),
        ("AA\n\nBA\nBE\nBI\nBU\n", "AA BA BE BI BU"),
        ("AA lave\n\nBA âme\nBE cri\nBI double\n", "AA BA BE BI"),
        ("Chat\nCHIEN\nrat\n", "CHAT CHIEN RAT"),
        ('CHAT\t"félin\nCHIEN\t"ami\nRAT\trongeur\n', "CHAT CHIEN RAT"),
        ("CHAT # à revoir\nRAT\n", "CHAT RAT"),
    ],
)
def test_a_first_word_is_not_mistaken_for_a_title(text, words):
    assert list(Lexicon.parse(text)) == words.split()


def test_loading_reports_what_it_skipped_and_why():
    text = "Mots du club\nà\ncow-boy\netc.\nLyon\nNASA\nparis\nprud’homme\n\nzoo\n"
    lexicon = Lexicon.parse(text)
    assert list(lexicon) == ["PARIS", "ZOO"]
    assert lexicon.skipped == (
        Skipped(1, "Mots du club", "title"),
        Skipped(2, "à", "too-short"),
        Skipped(3, "cow-boy", "not-letters"),
        Skipped(4, "etc.", "not-letters"),
        Skipped(5, "Lyon", "proper-noun"),
        Skipped(6, "NASA", "proper-noun"),
        Skipped(8, "prud’homme", "not-letters"),
    )


def test_a_phrase_in_a_cell_is_not_its_first_word():
    lexicon = Lexicon.parse('abaca;fibre\nad hoc;exprès\n"don juan";séducteur\nzoo;parc\n')
    assert list(lexicon) == ["ABACA", "ZOO"]
    assert [entry.text for entry in lexicon.skipped] == ["ad hoc", "don juan"]


def test_a_definition_with_no_word_gives_no_word():
    lexicon = Lexicon.parse("abaca;fibre\n;saison\nzoo;parc\n")
    assert (list(lexicon), lexicon.skipped) == (["ABACA", "ZOO"], (Skipped(2, "", "too-short"),))


def test_a_one_word_title_over_capitals_is_not_a_word():
    assert list(Lexicon.parse("Vocabulaire\n" + bare(str.upper))) == WORDS


def test_words_longer_than_the_standard_board_are_kept():
    assert "CONSTITUTIONNELLEMENT" in Lexicon.parse("CONSTITUTIONNELLEMENT\n")


def test_a_list_is_read_with_the_letters_of_its_tile_set():
    lexicon = Lexicon.parse("año\nkilo\nperro\n", tile_set=SPANISH)
    assert (list(lexicon), lexicon.skipped[0].text) == (["AÑO", "PERRO"], "kilo")


def test_a_file_is_known_by_its_content_and_gives_its_name(tmp_path):
    path = tmp_path / "ods9.txt.gz"
    path.write_bytes(lzma.compress(bare().encode()))
    assert (list(Lexicon.load(path)), Lexicon.load(str(path)).name) == (WORDS, "ods9")
    assert Lexicon.load(path, name="ODS 9").name == "ODS 9"


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty-list"),
        ("# rien\n\n", "empty-list"),
        ("1;CHAT\n2;RAT\n", "no-playable-word"),
        ("AAABBITT;ABBATIAT\nACHT;CHAT\n", "draws-for-words"),
        ("ACHT CHAT\nAEMR AMER ARME MARE\n", "draws-for-words"),
        ("ACHT\nAEMR\nEJORU\nAEIMNS\nCEHIN\nAILNP\nELNU\nEILOS\nBEOR\nELOV\n", "anagram-graph"),
        ("CHAT ZOO\nRAT CHIEN\nLOUP\n", "several-words-on-a-line"),
        ("chat zoo\nrat chien\n", "several-words-on-a-line"),
        ("CHAT;ZOO\nRAT;CHIEN\n", "several-words-on-a-line"),
        ("aa;be\nah;bi\nai;bu\n", "several-words-on-a-line"),
        ("Petit félin\tCHAT\nRongeur\tRAT\nParc à bêtes\tZOO\n", "words-not-first"),
        ("CHAT,RAT,CHIEN\n", "several-words-on-a-line"),
        ("AA AH AI\nAN AS AU\n", "several-words-on-a-line"),
        (b"PK\3\4\x14\0\0\0words", "not-a-word-list"),
        (gzip.compress(b"CHAT\n", mtime=0)[:-3], "damaged-archive"),
        (lzma.compress(b"CHAT\n")[:-3], "damaged-archive"),
        (b"\x1f\x8bCHAT", "damaged-archive"),
        ("A" * 20_001, "list-line-too-long"),
        (None, "bad-type"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_an_unreadable_list_is_refused_with_its_cause(data, code):
    assert refusal(Lexicon.parse, data) == code


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lzma.compress])
def test_a_list_over_the_size_limit_is_refused(monkeypatch, tmp_path, pack):
    monkeypatch.setattr(limits, "MOST_BYTES", 300)
    path = tmp_path / "list"
    path.write_bytes(pack(b"LA\n" * 100))
    assert list(Lexicon.load(path)) == ["LA"]
    path.write_bytes(pack(b"LA\n" * 101))
    assert refusal(Lexicon.load, path) == "list-too-large"


def test_a_list_of_too_many_lines_is_refused():
    assert refusal(Lexicon.parse, "\r" * 5_000_001) == "too-many-words"


@pytest.mark.bulk
def test_a_real_list_loads_whole(shared_data):
    path = shared_data / "perft" / "words.txt.xz"
    lexicon = Lexicon.load(path)
    assert (len(lexicon), lexicon.skipped) == (317_790, ())
    assert list(lexicon) == sorted(lzma.decompress(path.read_bytes()).decode().split())


def test_a_title_in_capitals_above_definitions_is_no_word():
    lexicon = Lexicon.parse("LISTE DES MOTS DU CLUB\nAA n.m. lave\nÉTÉ n.m. saison\n")
    assert (list(lexicon), [x.reason for x in lexicon.skipped]) == (["AA", "ETE"], ["title"])


def test_one_line_of_words_is_not_a_word_and_its_definition():
    with pytest.raises(ScrabbleError, match="line"):
        Lexicon.parse("AA ÉTÉ JOUER CŒUR ZOO")


@pytest.mark.parametrize(
    "text",
    [
        "definition,word\n" + "".join(f'"{text}",{word}\n' for word, text in ENTRIES),
        "Liste du club;\nDéfinition;Mot\n" + "".join(f"{x};{word}\n" for word, x in ENTRIES),
        "n°;mot;sens\n" + "".join(f"{n};{word};{x}\n" for n, (word, x) in enumerate(ENTRIES)),
        "terme;sens\n" + table(";"),
        "vocable;explication\n" + table(";"),
        "sep=;\n" + table(";"),
        "[Words]\n" + table("=", case=str.upper),
        "[Words]\n" + table(" = "),
    ],
)
def test_a_table_is_read_by_its_headings_and_reports_them(text):
    lexicon = Lexicon.parse(text)
    assert [(*lexicon.spellings(word), *lexicon.definitions(word)) for word in lexicon] == ENTRIES
    assert {entry.reason for entry in lexicon.skipped} == {"title"}


def test_header_and_delimiter_settle_a_doubt():
    assert list(Lexicon.parse("terme;sens\nzoo;parc\n", header=False)) == ["TERME", "ZOO"]
    assert list(Lexicon.parse("a priori;b\nzoo;parc\n", header=True)) == ["ZOO"]
    assert list(Lexicon.parse("abaca;fibre\nzoo;parc\n", header=True)) == ["ZOO"]
    assert list(Lexicon.parse("CHAT FELIN\nZOO PARC\n", delimiter=" ")) == ["CHAT", "ZOO"]
    assert Lexicon.parse("CHAT/FELIN\nZOO/PARC\n", delimiter="/").definitions("zoo") == ["PARC"]


@pytest.mark.parametrize("options", [{"header": 1}, {"delimiter": ";;"}, {"delimiter": '"'}])
def test_a_bad_option_is_refused(options):
    with pytest.raises(ScrabbleError, match=next(iter(options))):
        Lexicon.parse("CHAT", **options)


def test_a_definition_s_commas_are_no_separator():
    lexicon = Lexicon.parse('abaca\tchanvre, "de Manille", fibre\n')
    assert (list(lexicon), lexicon.definitions("abaca")) == (
        ["ABACA"],
        ['chanvre, "de Manille", fibre'],
    )


def test_a_list_is_in_the_code_page_of_its_language():
    assert list(Lexicon.parse("čaj\nžaba".encode("cp1250"), tile_set=SLOVENE)) == ["ČAJ", "ŽABA"]
    assert list(Lexicon.parse("SUBFÉBRILE\nŒUF".encode("cp1252") + b"\x1a")) == [
        "OEUF",
        "SUBFEBRILE",
    ]


@pytest.mark.parametrize(
    ("word", "encoding", "tiles"),
    [
        ("café", "mac-roman", None),
        ("cœur", "mac-roman", None),
        ("été", "cp850", None),
        ("mąka", "iso8859-2", POLISH),
    ],
)
def test_a_list_in_another_encoding_needs_it_named(word, encoding, tiles):
    with pytest.raises(ScrabbleError, match="encoding="):
        Lexicon.parse(word.encode(encoding), tile_set=tiles)
    lexicon = Lexicon.parse(word.encode(encoding), tile_set=tiles, encoding=encoding)
    assert lexicon.spellings(word) == [word]


def test_no_word_is_skipped_for_its_encoding():
    assert refusal(Lexicon.parse, bare().encode() + b"caf\xe9\n") == "wrong-encoding"
    assert refusal(Lexicon.parse, bare() + "caf\ufffd\n") == "lost-accent"


def test_the_column_of_words_is_found_beside_any_usual_other():
    assert list(Lexicon.parse("Nature;Mot\nnom;chat\nverbe;manger\n")) == ["CHAT", "MANGER"]


def test_german_nouns_are_kept():
    lexicon = Lexicon.parse("Haus\nBier\ngehen\nADAC\nlaufen\nsehen\n", tile_set=GERMAN)
    assert list(lexicon) == ["BIER", "GEHEN", "HAUS", "LAUFEN", "SEHEN"]


def test_a_list_may_be_a_workbook_or_a_page():
    rows = [["Définition", "Mot"], *(entry[::-1] for entry in ENTRIES)]
    for data in (workbook([["Notes"]], rows), html(rows)):
        lexicon = Lexicon.parse(data)
        assert [(*lexicon.spellings(x), *lexicon.definitions(x)) for x in lexicon] == ENTRIES
    assert refusal(Lexicon.parse, workbook([["CHAT"]], [["RAT"]])) == "two-tables"


@pytest.mark.parametrize("title", ["ODS 9 - 2024\n", "Vocabulaire\n\n"])
def test_a_title_above_two_words_is_no_word(title):
    assert list(Lexicon.parse(f"{title}ABACA\nZOO\n")) == ["ABACA", "ZOO"]


@pytest.mark.parametrize("text", ["mots\nzoo\nchat\nbal\n", "Vocabulaire\n\nZoo\nChat\nBal\n"])
def test_a_first_line_that_may_be_a_title_or_a_word_is_refused(text):
    assert refusal(Lexicon.parse, text) == "title-or-word"
    assert list(Lexicon.parse(text, header=True)) == ["BAL", "CHAT", "ZOO"]
    assert len(Lexicon.parse(text, header=False)) == 4
