"""Telling when two spellings are one player's name, and when they may be."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations

_LONGEST_NAME = 60
_SHORTEST_MISTYPED = 3
#: A form that more names than this share, such as a common first name, suggests nothing.
_MOST_ALIKE = 20
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def name_key(name: str) -> str:
    """Return what stays of a name whatever its case, accents, spaces and hyphens."""
    return "".join(_words(name)) or name


def alike(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield the pairs of names that differ by a letter, by their order, or by a word cut short."""
    by_form = defaultdict(list)
    for name in names:
        # Numbers are how namesakes, and tables, are told apart.
        numbers = tuple(x.lstrip("0") for x in re.findall(r"\d+", name))
        for form in _forms(_words(re.sub(r"\d+", " ", name[:_LONGEST_NAME]))):
            by_form[numbers, form].append(name)
    groups = (group for group in by_form.values() if len(group) <= _MOST_ALIKE)
    yield from dict.fromkeys(pair for group in groups for pair in combinations(group, 2))


def _forms(words: list[str]) -> list[str]:
    whole = "".join(words)
    forms = {whole, "".join(sorted(words))}
    if len(whole) >= _SHORTEST_MISTYPED:
        forms.update(whole[:at] + whole[at + 1 :] for at in range(len(whole)))
    for at, word in enumerate(words if len(words) > 1 else ()):
        for stand_in in ("", word[0]):
            forms.add("".join(sorted([*words[:at], stand_in, *words[at + 1 :]])))
    return sorted(forms)


def _words(name: str) -> list[str]:
    letters = unicodedata.normalize(
        "NFKD", name[: 10 * _LONGEST_NAME].casefold().translate(_LIGATURES)
    )
    return re.findall(r"[^\W_]+", "".join(x for x in letters if not unicodedata.combining(x)))
