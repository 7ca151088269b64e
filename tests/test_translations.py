"""The French catalogues, and what a message makes of its numbers."""

import argparse
import inspect
import runpy
from pathlib import Path
from string import Formatter

import pytest

from chevalet import IllegalActionError, Scoresheet, presets, records
from chevalet._base.translation import translated
from tests.duplicate.support import entered

TOOL = runpy.run_path(Path(__file__).parents[1] / "tools/translations.py")


@pytest.fixture(scope="module")
def catalogue():
    return TOOL["updated"]()


def test_every_message_of_the_source_is_translated(catalogue):
    assert (len(catalogue) > 500, TOOL["untranslated"](catalogue)) == (True, [])
    assert not catalogue.obsolete


@pytest.mark.parametrize("domain", ["chevalet", "argparse"])
def test_the_compiled_catalogue_is_up_to_date(domain):
    assert (TOOL["FOLDER"] / f"{domain}.mo").read_bytes() == TOOL["compiled"](TOOL["read"](domain))


def test_each_message_has_the_same_fields_in_both_languages(catalogue):
    def fields(template):
        return {name for _, name, _, _ in Formatter().parse(template) if name}

    singular = [x for x in catalogue if x.id and not x.pluralizable]
    assert [x.id for x in singular if fields(x.id) != fields(x.string)] == []


def test_argparse_still_has_the_messages_that_are_translated():
    source = inspect.getsource(argparse)
    missing = {x.id for x in TOOL["read"]("argparse") if repr(x.id)[1:-1] not in source}
    # Not every Python has these.
    assert missing <= {"%(heading)s:", "unexpected option string: %s"}


@pytest.mark.parametrize(
    ("count", "english", "french"),
    [(0, "0 tiles", "0 lettre"), (1, "1 tile", "1 lettre"), (2, "2 tiles", "2 lettres")],
)
def test_a_noun_agrees_with_its_number(count, english, french):
    written = [translated(lang, "{count:tiles}", count=count) for lang in ("en", "fr")]
    assert written == [english, french]


def french_error(call):
    with pytest.raises(IllegalActionError) as caught:
        call()
    return caught.value.message(lang="fr")


def test_a_message_names_the_player_and_no_class():
    sheet = Scoresheet.new(presets.FISF, players=["Nord", "Sud"])
    assert french_error(lambda: sheet.apply("pass", by=1)) == (
        "Sud ne peut pas jouer maintenant : c'est à Nord."
    )
    assert "Slip" not in french_error(lambda: entered("EJORUKW", "H8 JEU"))


def test_a_bonus_is_a_prime_in_french():
    (error,) = records.validate(records.read("1 AEEIMNS SEMAINE H2 71")).errors
    assert ("prime 50" in error.message(lang="fr"), "bonus 50" in str(error)) == (True, True)


def test_a_total_of_one_move_has_no_arithmetic():
    (error,) = records.validate(records.read("1 EJORUKW JOKER H4 58\nTotal 59")).errors
    assert str(error) == "The total should be 58, not 59."
