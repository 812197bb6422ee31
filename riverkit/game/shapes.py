"""The game's data as JSON, and back. A type's shape is data, so table.html reads by it too."""

import re
from contextlib import suppress
from dataclasses import is_dataclass
from functools import cache
from inspect import signature
from typing import Any, Literal, get_args, get_origin

LARGEST_NUMBER = 999_999
_PLAIN = {int: "int", str: "str", bool: "bool", type(None): "none"}


def kind_of(model: type) -> str:
    """RollHazard is "roll-hazard"."""
    return _hyphenated(model.__name__)


@cache
def _hyphenated(name: str) -> str:
    return re.sub(r"\B([A-Z])", r"-\1", name).lower()


def as_data(thing: Any) -> Any:
    """A dataclass names its `kind`, so that one of a union can be told from the others."""
    if type(thing) in _PLAIN:
        return thing
    if is_dataclass(thing):
        return {"kind": kind_of(type(thing))} | as_data(vars(thing))
    if hasattr(thing, "_asdict"):
        return as_data(thing._asdict())
    if isinstance(thing, dict):
        return {key: as_data(it) for key, it in thing.items()}
    return list(map(as_data, thing)) if isinstance(thing, tuple | list) else thing


_MODELS: dict[str, type] = {}


@cache
def shape_of(annotation: Any) -> dict[str, Any]:
    origin = get_origin(annotation)
    parts = get_args(annotation)
    if annotation in _PLAIN:
        return {"plain": _PLAIN[annotation]}
    if origin is Literal:
        return {"one_of": parts}
    if origin is tuple:
        return {"list": shape_of(parts[0])}
    if origin is dict:
        return {"by_name": shape_of(parts[1])}
    if origin:
        return {"any_of": list(map(shape_of, parts))}
    kind = kind_of(annotation)
    _MODELS[kind] = annotation
    fields = signature(annotation).parameters.values()
    return {
        "kind": kind,
        "names_its_kind": is_dataclass(annotation),
        "fields": {it.name: shape_of(it.annotation) for it in fields},
        "defaults": {it.name: it.default for it in fields if it.default is not it.empty},
    }


def from_data(shape: dict[str, Any], data: Any) -> Any:
    """Raises ValueError if the data is of another shape. Keys that it does not have are ignored."""
    match shape, data:
        case {"plain": "int"}, int() if abs(data) <= LARGEST_NUMBER and type(data) is int:
            return data
        case ({"plain": "str"}, str()) | ({"plain": "bool"}, bool()) | ({"plain": "none"}, None):
            return data
        case {"one_of": allowed}, str() if data in allowed:
            return data
        case {"list": each}, list():
            return tuple(from_data(each, it) for it in data)
        case {"by_name": each}, dict():
            return {name: from_data(each, it) for name, it in data.items()}
        case {"any_of": shapes}, _:
            for each in shapes:
                with suppress(ValueError):
                    return from_data(each, data)
        case {"kind": kind, "fields": fields}, dict():
            if not shape["names_its_kind"] or data.get("kind") == kind:
                wanted = fields.keys() - (shape["defaults"].keys() - data.keys())
                return _MODELS[kind](**{it: from_data(fields[it], data.get(it)) for it in wanted})
    raise ValueError("it is not of the right shape")
