"""Write docs/codes.md from the faults in the source: python tools/codes.py > docs/codes.md"""

import re
from importlib import import_module
from itertools import groupby
from pathlib import Path

import chevalet
from chevalet._base.translation import template

INTRODUCTION = """\
# Error and finding codes

To handle an error or a finding in your program, look up its `code` here. A code never changes, but
its message, in English or French, may be reworded. The names in braces are keys of its `data`.
`{count:tiles}` is the number with its noun, as in “1 tile”.

`tools/codes.py` writes this page.
"""
DEFINITION = re.compile(r"^([A-Z_]+) = (?:Fault|bad_\w+|illegal_action)\(", re.MULTILINE)
SECTIONS = {
    "_base": "Arguments, files and saves",
    "core": "Values and moves",
    "turns": "Turns, challenges and rulings",
    "classic": "Positions and scorekeeping",
    "lexicon": "Lexicons",
    "duplicate": "Duplicate",
    "cards": "The card game",
    "junior": "Junior",
    "records": "Records and sheets",
    "bots": "Bots",
    "club": "A club's evening and tournament",
    "cli": "The command line",
}


def faults():
    """Yield each fault with the package that defines it."""
    root = Path(chevalet.__file__).parent
    for package in SECTIONS:
        for path in sorted((root / package).rglob("*.py")):
            module = ".".join(path.relative_to(root.parent).with_suffix("").parts)
            for name in DEFINITION.findall(path.read_text(encoding="utf-8")):
                yield package, getattr(import_module(module), name)


def french(fault):
    return template("fr", fault.text)


def cell(message):
    return re.sub(r"([\\|*_\[\]`])", r"\\\1", message).replace("<", "&lt;")


def page():
    lines = [INTRODUCTION]
    for package, group in groupby(faults(), key=lambda item: item[0]):
        lines += [f"## {SECTIONS[package]}", "", "| Code | English | French |", "|---|---|---|"]
        lines += [f"| `{x.code}` | {cell(x.text)} | {cell(french(x))} |" for _, x in group]
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    print(page(), end="")
