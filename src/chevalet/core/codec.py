"""Strict conversion of attrs values to and from JSON data. Get a codec from `codec_for`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date, timedelta
from typing import Any, Literal, TypeVar, get_args, get_origin

import attrs
from cattrs import Converter
from cattrs.errors import BaseValidationError, ClassValidationError, ForbiddenExtraKeysError
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from chevalet._base import faults
from chevalet._base.checks import (
    LONGEST_TIME,
    MILLISECOND,
    STORED_IF_SET,
    check_choice,
    check_number,
)
from chevalet._base.errors import ScrabbleError
from chevalet._base.squares import Square
from chevalet._base.storage import Json
from chevalet._base.text import type_name
from chevalet._base.translation import Phrase
from chevalet.core.alphabet import Alphabet
from chevalet.core.layout import as_square
from chevalet.core.moves import Play, read_tile
from chevalet.core.rack import Rack, as_rack

T = TypeVar("T")


class Codec:
    """Converts attrs values to JSON data and back. Nothing is coerced: `true` is not 1."""

    def __init__(
        self,
        alphabet: Alphabet,
        families: Iterable[tuple[type, tuple[type, ...]]],
        is_save: bool,
    ) -> None:
        self._alphabet, self._is_save = alphabet, is_save
        self._cattrs = converter = Converter(forbid_extra_keys=True, use_alias=True)
        converter.register_structure_hook_factory(attrs.has, self._object_reader)
        converter.register_unstructure_hook_factory(
            lambda x: bool(_overrides(x)), self._object_writer
        )
        converter.register_structure_hook_factory(_is_a(tuple), self._tuple_reader)
        converter.register_structure_hook_func(_is_a(Literal), _read_choice)
        for scalar in (int, bool, str):
            converter.register_structure_hook(scalar, _read_scalar)
        converter.register_unstructure_hook(bytes, bytes.hex)
        converter.register_structure_hook(bytes, lambda x, _: bytes.fromhex(_read_scalar(x, str)))
        self._convert(timedelta, lambda time: time // MILLISECOND, _read_duration)
        converter.register_structure_hook(
            float, lambda x, _: x if type(x) is float else _read_scalar(x, int)
        )
        self._convert(date, date.isoformat, lambda x: date.fromisoformat(_read_scalar(x, str)))
        self._convert(Square, list, lambda data: as_square(tuple(_read_scalar(data, list))))
        self._convert(Rack, str, self._read_rack)
        self._convert(Rack | int, _write_tiles, self._read_tiles)
        self._convert(Rack | str | None, _write_tiles, self._read_optional_rack)
        self._convert(int | Mapping[int, int], _write_bonus, _read_bonus)
        self._convert(Play, _write_play, self._read_play)
        for base, members in families:
            self._convert_family(base, members)

    def write(self, value: object, kind: object = None) -> Json:
        """Return a value as a JSON object. A member of a family needs its base class as `kind`."""
        return dict(self._cattrs.unstructure(value, kind))

    def read(self, data: object, kind: type[T], *, path: str = "$") -> T:
        """Return the value that JSON data describes, or say where its shape is wrong."""
        with _shape_errors(path):
            return self._cattrs.structure(data, kind)

    def _convert(
        self, kind: object, write: Callable[[Any], object], read: Callable[[object], object]
    ) -> None:
        # By predicate, since a hook registered for a class also captures its subclasses.
        self._cattrs.register_unstructure_hook_func(lambda t: t == kind, write)
        self._cattrs.register_structure_hook_func(lambda t: t == kind, lambda data, _: read(data))

    def _object_reader(self, kind: Any) -> Callable[[object, type], object]:
        read = make_dict_structure_fn(kind, self._cattrs, **_overrides(kind))
        # A save with a key missing has lost something, even if the class has a default for it.
        fields = [x for x in attrs.fields(kind) if x.init and x.metadata != STORED_IF_SET]
        required = {_key(field) for field in fields if self._is_save}

        def read_object(data: object, _: type) -> object:
            fields = _read_scalar(data, dict)
            if not fields.keys() >= required:
                raise faults.SAVE_MISSING_KEY(key=min(required - fields.keys()))
            return read(fields, kind)

        return read_object

    def _object_writer(self, kind: Any) -> Callable[[object], object]:
        return make_dict_unstructure_fn(kind, self._cattrs, **_overrides(kind))

    def _tuple_reader(self, kind: object) -> Callable[[object, type], object]:
        kinds = get_args(kind)
        parts = [(self._cattrs.get_structure_hook(x), x) for x in kinds if x is not Ellipsis]

        def read_tuple(data: object, _: type) -> object:
            items = _read_scalar(data, list)
            readers = parts * len(items) if kinds[-1] is Ellipsis else parts
            check_number("length", len(items), len(readers), len(readers))
            return tuple([read(x, part) for x, (read, part) in zip(items, readers, strict=True)])

        return read_tuple

    def _read_rack(self, data: object) -> Rack:
        return as_rack(_read_scalar(data, str), self._alphabet)

    def _read_optional_rack(self, data: object) -> Rack | None:
        return None if data is None else self._read_rack(data)

    def _read_tiles(self, data: object) -> Rack | int:
        return data if type(data) is int else self._read_rack(data)

    def _read_play(self, data: object) -> Play:
        """Read a play's tiles. How its word is spelled is for the board to say."""
        saved = self._cattrs.structure(data, _SavedPlay).tiles
        tiles = {as_square((row, col)): read_tile(x, self._alphabet) for row, col, x in saved}
        check_number("len(tiles)", len(saved), 1, len(tiles))
        squares = tuple(sorted(tiles))
        return Play(squares, bytes([tiles[square] for square in squares]), self._alphabet)

    def _convert_family(self, base: type, members: tuple[type, ...]) -> None:
        names = {kind: type_name(kind) for kind in members}
        kinds = {name: kind for kind, name in names.items()}

        def write(value: object) -> Json:
            check_choice("type", type(value).__name__, tuple(kind.__name__ for kind in members))
            return {"type": names[type(value)], **self._cattrs.unstructure(value)}

        def read(data: object) -> object:
            fields = dict(_read_scalar(data, dict))
            name = fields.pop("type", None)
            check_choice("type", name, tuple(kinds))
            return self._cattrs.structure(fields, kinds[name])

        self._convert(base, write, read)


@attrs.frozen
class _SavedPlay:
    tiles: tuple[tuple[int, int, str], ...]


def _overrides(kind: Any) -> dict[str, Any]:
    """Return how to store the fields that are left out by default, or have another key."""
    return {
        field.name: override(omit_if_default=field.metadata == STORED_IF_SET, rename=_key(field))
        for field in (attrs.fields(kind) if attrs.has(kind) else ())
        if field.metadata
    }


def _key(field: "attrs.Attribute[object]") -> str:
    return str(field.metadata.get("stored_as", field.alias))


def _read_scalar(data: object, kind: type[T]) -> T:
    if type(data) is not kind:
        raise faults.BAD_TYPE(name="JSON", expected=kind.__name__, found=type(data).__name__)
    return data


def _read_choice(data: object, kind: object) -> object:
    check_choice("JSON", data, get_args(kind))
    return data


def _read_duration(data: object) -> timedelta:
    longest = LONGEST_TIME // MILLISECOND
    return check_number("JSON", data, -longest, longest) * MILLISECOND


def _write_play(play: Play) -> Json:
    return {"tiles": [[*square, x] for square, x in zip(play.squares, play.letters, strict=True)]}


def _is_a(origin: object) -> Callable[[object], bool]:
    return lambda kind: get_origin(kind) is origin


def _write_tiles(tiles: Rack | str | int | None) -> str | int | None:
    return str(tiles) if isinstance(tiles, Rack) else tiles


def _write_bonus(bonus: int | Mapping[int, int]) -> object:
    return bonus if isinstance(bonus, int) else {str(tiles): bonus[tiles] for tiles in bonus}


def _read_bonus(data: object) -> object:
    return {int(tiles): data[tiles] for tiles in data} if isinstance(data, dict) else data


@contextmanager
def _shape_errors(path: str) -> Iterator[None]:
    try:
        yield
    except (BaseValidationError, ValueError, KeyError) as raised:
        error: Exception = raised
        while isinstance(error, BaseValidationError):
            if isinstance(error, ClassValidationError) and (named := error.group_exceptions()[0]):
                path += f".{named[0][1].name}"
                error = named[0][0]
            else:
                error = error.exceptions[0]
        raise faults.SAVE_WRONG_SHAPE(path=path, detail=_detail(error)) from None


def _detail(error: Exception) -> object:
    if isinstance(error, ForbiddenExtraKeysError):
        return faults.SAVE_UNKNOWN_KEY(keys=sorted(error.extra_fields))
    if isinstance(error, KeyError):
        return faults.SAVE_MISSING_KEY(key=error.args[0])
    return error if isinstance(error, ScrabbleError) else Phrase("The value cannot be read.")
