import pickle

import pytest

from chevalet.lexicon import Lexicon
from tests.lexicon.helpers import refusal

TWO_LETTERS = """AA AH AI AN AS AU AY BA BE BI BU CA CE CI DA DE DO DU EH EN ES ET EU EX FA FI GO HA
HE HI HO IF IL IN JE KA LA LE LI LU MA ME MI MU NA NE NI NO NU OC OH OM ON OR OS OU PI PU QI RA RE
RI RU SA SE SI SU TA TE TO TU UD UN US UT VA VE VS VU WU XI"""
ACCEPTED = {
    "fixed phrases": "AU ENVI ENCONTRE CATIMINI JEUN",
    "inflections": "PARIS ENFUIR ENFUIRENT PIEUTER ETAIS FUSSENT YEUX TRAVAUX SECHE",
    "foreign words": "HADJ BRIK BRIKS KOT REFUZNIK DAYAK KANJI",
    "slang": "ENFOIRÉ VALOCHE VIOC NÉNÉ MEZIG PEBROC MAC ZIEUTER VIET",
    "foreign plurals": "GOY GOYIM GOYM GOYS WATTMAN WATTMEN LADY LADIES LADYS KSAR KSOUR KSARS",
    "clipped words": "ZOO KILO PROF FAC INFO CAF FOB OVNI SIDA",
    "former names": "AY LLOYD ROBERT BRÉSIL INDE VICHY NEWTON SCRABBLE DURIT MARTINI BIC SOLEX",
    "interjections": "HI BERK YOUPI ZOU HELLO VLAN VROOM DRING BRRR PST PFF PFFT VS",
    "units": "METRE METRES HERTZ CENTIMETRE KILOWATT KILOWATTS MILLISECONDE",
}
REFUSED = {
    "compounds": "demi-fond DEMIFOND cow-boy prud'homme W.C. S.O.S",
    "acronyms": "DVD NASA WC SOS SVP SAMU TSF ABC ACTH",
    "symbols": "FE CU KM CX PT",
    "abbreviations": "ETC JANV CF IBID",
    "proper nouns": "LYON ANTOINE ACHILLE BUNSEN JUAN",
    "pieces of phrases": "AD HOC LOW VITAM POPULI",
    "unheard-of units": "YOTTAWEBER ZEPTOLUX",
    "misprints": "FROMJI PIEUTRER WATTMENS",
}


@pytest.fixture
def french():
    return Lexicon.french(edition=1)


@pytest.mark.parametrize("kind", ACCEPTED)
def test_the_list_accepts(french, kind):
    assert [word for word in ACCEPTED[kind].split() if word not in french] == []


@pytest.mark.parametrize("kind", REFUSED)
def test_the_list_refuses(french, kind):
    assert [word for word in REFUSED[kind].split() if word in french] == []


def test_the_two_letter_words_are_the_81_published(french):
    assert french.search("??") == TWO_LETTERS.split()


def test_no_word_is_longer_than_the_board(french):
    assert french.search(length=15, limit=1)
    assert french.search(length=[1, *range(16, 64)]) == []


def test_edition_1_never_changes(french):
    assert (french.name, len(french)) == ("french-1", 404_301)
    assert french.fingerprint == "9c76db76b1d5861f0da07e22be82df91"


@pytest.mark.bulk
def test_the_stated_fingerprint_is_that_of_the_words(french):
    assert Lexicon.from_words(french).fingerprint == french.fingerprint


def test_words_keep_their_accented_spellings(french):
    assert set(french.spellings("PECHE")) == {"pêche", "pêché", "pèche", "péché"}
    assert french.spellings("SUR") == ["sur", "sûr"]
    assert french.spellings("COEUR") == ["cœur"]
    assert french.definitions("COEUR") == []


def test_the_list_pickles_as_its_edition(french):
    data = pickle.dumps(french)
    assert len(data) < 100
    assert pickle.loads(data) is french
    assert repr(french) == "Lexicon.french(edition=1)"


@pytest.mark.parametrize("edition", [0, 2, "1", True])
def test_an_unknown_edition_is_refused(edition):
    assert refusal(Lexicon.french, edition=edition) == "bad-number"
