"""Write the JSON Schemas of docs/schemas from the types: python tools/schemas.py"""

import inspect
import json
import re
from datetime import timedelta
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Annotated, Literal

import attrs
import msgspec

from chevalet import Action, Play, Rack, Square, render
from chevalet._base.storage import VERSION
from chevalet._base.text import type_name
from chevalet.turns.saves import FAMILIES

FOLDER = Path(__file__).parents[1] / "docs/schemas"
DIALECT = "https://json-schema.org/draft/2020-12/schema"

#: The types that JSON holds as something simpler.
STORED_AS = {
    Square: tuple[int, int],
    timedelta: Annotated[int, msgspec.Meta(description="Milliseconds.")],
    Rack | int: str | int,
    Rack | str | None: str | None,
    tuple[Rack | str | None, ...]: list[str | None],
}
TILES = Annotated[
    list[tuple[int, int, str]],
    msgspec.Meta(min_length=1, description="Row, column and letter. Lower case is a blank."),
]


def action_type(kind):
    """Return a type that has the shape of an action's JSON."""
    fields = [("format", Literal["chevalet/action"]), ("version", Literal[VERSION])]
    if kind is Play:
        fields.append(("tiles", TILES))
    for field in () if kind is Play else attrs.fields(attrs.resolve_types(kind)):
        if not field.init:
            continue
        default = () if field.default is attrs.NOTHING else (field.default,)
        fields.append((field.name, STORED_AS.get(field.type, field.type), *default))
    return msgspec.defstruct(
        kind.__name__,
        fields,
        namespace={"__doc__": re.split(r"(?<=\.)\s", inspect.getdoc(kind))[0]},
        tag=type_name(kind),
        kw_only=True,
        forbid_unknown_fields=True,
    )


def schemas():
    """Return the text of each file, by its name."""
    types = {
        "description": render.Description,
        "preview": render.PreviewDescription,
        "error": render.ErrorDescription,
        "action": reduce(or_, map(action_type, dict(FAMILIES)[Action])),
    }
    return {
        f"{name}.json": json.dumps({"$schema": DIALECT, **msgspec.json.schema(kind)}, indent=1)
        + "\n"
        for name, kind in types.items()
    }


if __name__ == "__main__":
    for name, text in schemas().items():
        (FOLDER / name).write_text(text, encoding="utf-8")
