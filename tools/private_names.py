"""Count the uses of another module's private names: python tools/private_names.py [--list]

It fails if the command line has any, or if the rest of the source has too many.
"""

import ast
import sys
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "src/chevalet"
MOST = 59
#: Those of a named tuple are public, and `_` translates.
PUBLIC = {"_", "_asdict", "_fields", "_make", "_replace"}


def is_own(node):
    return isinstance(node, ast.Attribute) and ast.unparse(node.value) in ("self", "cls", "super()")


def defined(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif is_own(node) and isinstance(node.ctx, ast.Store):
            yield node.attr


def used(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and not is_own(node):
            yield node.lineno, node.attr
        elif isinstance(node, ast.alias):
            yield node.lineno, node.name
        elif isinstance(node, ast.keyword) and node.arg:
            yield node.lineno, node.arg


def foreign_uses(text):
    """Yield the line and the name of each use of a private name that a module does not define."""
    tree = ast.parse(text)
    known = PUBLIC | set(defined(tree))
    for line, name in used(tree):
        if name.startswith("_") and not name.endswith("__") and name not in known:
            yield line, name


def main():
    uses = [
        f"{path.relative_to(SOURCE).as_posix()}:{line}: {name}"
        for path in sorted(SOURCE.rglob("*.py"))
        for line, name in foreign_uses(path.read_bytes())
    ]
    has_failed = len(uses) > MOST or any(use.startswith("cli/") for use in uses)
    print(*uses if has_failed or "--list" in sys.argv else (), sep="\n")
    print(f"{len(uses)} uses of another module's private names, of {MOST} allowed and none in cli/")
    return has_failed


if __name__ == "__main__":
    sys.exit(main())
