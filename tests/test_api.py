"""The public names and signatures are a promise. `python -m tests.test_api` pins additions."""

import enum
import inspect
import re
from importlib import import_module
from pathlib import Path

import attrs

ROOT = Path(__file__).parents[1]
PINNED = ROOT / "tests/public_api.txt"
MODULES = [
    "",
    ".presets",
    ".records",
    ".duplicate",
    ".club",
    ".cards",
    ".junior",
    ".bots",
    ".render",
]
OPERATORS = {f"__{x}__" for x in ["add", "call", "contains", "getitem", "iter", "len", "or", "sub"]}


def public_objects():
    for module in (import_module(f"chevalet{suffix}") for suffix in MODULES):
        for name in module.__all__:
            yield f"{module.__name__}.{name}", getattr(module, name)


def members(kind):
    """Yield the members that the library itself defines on a class or its bases."""
    for name in dir(kind):
        owner = next((base for base in kind.__mro__ if name in vars(base)), object)
        is_ours = owner.__module__.startswith("chevalet")
        if is_ours and (name in OPERATORS or not name.startswith("_")):
            yield name, inspect.getattr_static(kind, name)


def function_of(member):
    function = getattr(member, "fget", None) or getattr(member, "__func__", member)
    return function if inspect.isfunction(function) else None


def signature(function, hidden=()):
    """Return how a function is called. Annotations are left out, as each Python prints its own."""
    parts = []
    for parameter in inspect.signature(function).parameters.values():
        if parameter.name not in ("self", *hidden):
            default = parameter.default
            is_plain = isinstance(default, int | float | str | tuple | None)
            shown = "" if default is parameter.empty else f"={default!r}" if is_plain else "=..."
            star = {
                parameter.KEYWORD_ONLY: "*:",
                parameter.VAR_POSITIONAL: "*",
                parameter.VAR_KEYWORD: "**",
            }
            parts.append(star.get(parameter.kind, "") + parameter.name + shown)
    return f"({', '.join(parts)})"


def constructor(kind):
    """Return the signature of a class that users call, less the arguments of its private fields."""
    if not attrs.has(kind) or re.search(r"(Build|Get|Start) one", kind.__doc__):
        return ""
    return signature(kind.__init__, [x.alias for x in attrs.fields(kind) if x.name[0] == "_"])


def api():
    for name, value in public_objects():
        if inspect.isfunction(value):
            yield name + signature(value)
        elif inspect.isclass(value):
            yield name + constructor(value)
            if issubclass(value, enum.Enum):
                yield from (f"{name}.{member.name} = {member.value!r}" for member in value)
                continue
            for part, member in members(value):
                function = None if isinstance(member, property) else function_of(member)
                yield f"{name}.{part}" + (signature(function) if function else "")
        else:
            yield name


def functions():
    for name, value in public_objects():
        parts = (
            [("__init__", value.__init__), *members(value)]
            if inspect.isclass(value)
            else [("", value)]
        )
        yield from ((f"{name}.{part}", function_of(x)) for part, x in parts if function_of(x))


def test_the_public_api_is_as_pinned():
    pinned, found = set(PINNED.read_text(encoding="utf-8").splitlines()), set(api())
    assert sorted(pinned - found) == [], "removed or changed"
    assert sorted(found - pinned) == [], "added: run python -m tests.test_api"


def test_every_public_name_has_a_docstring():
    classes = [(name, x) for name, x in public_objects() if inspect.isclass(x)]
    named = [(name, x) for name, x in functions() if not name.endswith("__")]
    assert [name for name, x in classes + named if not x.__doc__] == []


def test_no_public_signature_holds_any():
    assert [name for name, x in functions() if re.search(r"\bAny\b", str(x.__annotations__))] == []


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(api())), encoding="utf-8")
