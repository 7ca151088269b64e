"""Choose the spellings of the bundled French list among those of the Grammalecte dictionary."""

from collections.abc import Iterator
from pathlib import Path

from hunspell import Entry, Suffix, inflect, read_entries, read_suffixes

HERE = Path(__file__).parent

SYMBOL = "||"
NOT_COMMON_WORDS = frozenset(
    f"po:{part}"
    for part in ("npr", "prn", "patr", "nbro", "err", "pfx", "sfx", "sign", "div", "ponc")
)
# "Chantè-je" and its like fold to words that exist anyway, and nobody looks for that spelling.
INVERTED_FIRST_PERSON = "po:1isg"

UNIT = "Um"
INVARIABLE_UNIT = "Ui"
# The source lets any unit take any of twenty prefixes; these are the ones in everyday use.
UNIT_PREFIXES = {
    "ampère": "micro milli",
    "calorie": "kilo",
    "flops": "giga méga péta téra",
    "gramme": "centi déca déci hecto kilo micro milli nano",
    "hertz": "giga kilo méga",
    "joule": "kilo méga",
    "litre": "centi déca déci hecto milli",
    "mètre": "centi déca déci hecto kilo micro milli nano",
    "mole": "milli",
    "pascal": "hecto",
    "seconde": "micro milli nano pico",
    "sievert": "milli",
    "volt": "kilo milli",
    "watt": "giga kilo méga milli téra",
    "wattheure": "kilo",
}


def spellings(source: Path) -> set[str]:
    """List the common words of the `fr.dic` and `fr.aff` in a folder, with our corrections."""
    suffixes = {
        flag: [suffix for suffix in rules if INVERTED_FIRST_PERSON not in suffix.tags]
        for flag, rules in read_suffixes(source / "fr.aff").items()
    }
    found = {
        form
        for entry in read_entries(source / "fr.dic")
        if _is_common_word(entry)
        for form in _forms(entry, suffixes)
    }
    exclusions = _read_list("exclusions.txt")
    if needless := exclusions - found:
        raise SystemExit(f"Excluded, but not in the source: {' '.join(sorted(needless))}")
    return (found - exclusions) | _read_list("additions.txt")


def _is_common_word(entry: Entry) -> bool:
    return entry.stem.islower() and SYMBOL not in entry.flags and not entry.tags & NOT_COMMON_WORDS


def _forms(entry: Entry, suffixes: dict[str, list[Suffix]]) -> Iterator[str]:
    yield from inflect(entry, suffixes)
    if entry.flags & {UNIT, INVARIABLE_UNIT}:
        for prefix in ("", *UNIT_PREFIXES.get(entry.stem, "").split()):
            yield prefix + entry.stem
            if UNIT in entry.flags:
                yield f"{prefix}{entry.stem}s"


def _read_list(name: str) -> set[str]:
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}
