"""Write docs/codes.md from the faults in the source: python tools/codes.py > docs/codes.md"""

import re
from importlib import import_module
from itertools import groupby
from pathlib import Path

import chevalet
from chevalet.core.errors import Fault
from chevalet.core.translation import template

INTRODUCTION = """\
# Error and finding codes

To handle an error or a finding in your program, look up its `code` here. A code never changes, but
its message, in English or French, may be reworded. The names in braces are keys of its `data`.
`{count:tiles}` is the number with its noun, as in “1 tile”.

`tools/codes.py` writes this page.
"""
SECTIONS = {
    "core": "Values, moves and saves",
    "turns": "Turns, challenges and rulings",
    "classic": "Positions and scorekeeping",
    "movegen": "Play generation",
    "lexicon": "Lexicons",
    "duplicate": "Duplicate",
    "cards": "The card game",
    "junior": "Junior",
    "records": "Records and sheets",
    "bots": "Bots",
    "cli": "The command line",
}


def faults():
    """Yield each fault with the package that defines it."""
    root, seen = Path(chevalet.__file__).parent, set()
    for package in SECTIONS:
        for path in sorted((root / package).rglob("*faults.py")):
            module = import_module(".".join(path.relative_to(root.parent).with_suffix("").parts))
            for fault in vars(module).values():
                if isinstance(fault, Fault) and fault not in seen:
                    seen.add(fault)
                    yield package, fault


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
