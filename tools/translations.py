"""Bring the French catalogues up to date with the source: python tools/translations.py

Run it, translate the messages that it lists in chevalet.po, and run it again to compile them.
"""

import ast
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).parents[1] / "src/chevalet"
FOLDER = SOURCE / "locale/fr/LC_MESSAGES"
FAULTS = ("Fault", "illegal_action", "bad_notation", "bad_file", "bad_setting")
#: Each call that takes a message, and which of its arguments that is.
KEYWORDS = {"_": [0], "Phrase": [0], "translated": [1], "_Noun": [0, 1], "say": [0]}
KEYWORDS |= dict.fromkeys([*FAULTS, "._phrase"], (0,))
#: The calls whose last two arguments are messages, each with its number of arguments.
UNTRANSLATED = ("", "N", "POSITION")
LAST_TWO = {"command": 4, "add": 3}


def read(domain):
    with (FOLDER / f"{domain}.po").open("rb") as file:
        return read_po(file, domain=domain)


def messages(path):
    """Yield the messages of a module. Babel's own reader misses a call within another."""
    for call in ast.walk(ast.parse(path.read_bytes())):
        function = getattr(call, "func", None)
        if (name := getattr(function, "id", "." + getattr(function, "attr", ""))) in KEYWORDS:
            texts = [getattr(call.args[at], "value", None) for at in KEYWORDS[name]]
            if all(isinstance(text, str) for text in texts):
                yield texts[0] if len(texts) == 1 else tuple(texts)
        elif isinstance(call, ast.Call) and getattr(call.func, "id", "") in LAST_TWO:
            texts = [getattr(text, "value", None) for text in call.args[1:][-2:]]
            is_whole = len(call.args) == LAST_TWO[call.func.id]
            yield from (
                x for x in texts if is_whole and isinstance(x, str) and x not in UNTRANSLATED
            )


def updated():
    """Return the catalogue with the messages that the source has now."""
    found, catalogue = Catalog(), read("chevalet")
    for path in sorted(SOURCE.rglob("*.py")):
        place = path.relative_to(SOURCE).as_posix()
        for message in messages(path):
            found.add(message, locations=[(place, None)])
    catalogue.update(found, no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


def untranslated(catalogue):
    return [x.id for x in catalogue if not all(x.string if x.pluralizable else [x.string])]


def compiled(catalogue):
    write_mo(data := BytesIO(), catalogue)
    return data.getvalue()


def write(catalogue):
    for message in catalogue:
        # Babel takes `95% in` for a %-format, and would add a flag to most messages.
        message.flags.clear()
    with (FOLDER / "chevalet.po").open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, sort_by_file=True)
    for domain in ("chevalet", "argparse"):
        (FOLDER / f"{domain}.mo").write_bytes(compiled(read(domain)))


if __name__ == "__main__":
    write(catalogue := updated())
    print(*untranslated(catalogue), sep="\n")
