"""For modules with many dataclasses, which are otherwise much of the time that it takes to start."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    """A frozen dataclass that is defined in half the time, as its ==, hash and repr are not compiled afresh."""
    cls.__doc__ = cls.__doc__ or cls.__name__
    made: Any = dataclass(frozen=True, eq=False, repr=False)(cls)
    names = [it.name for it in fields(made)]
    values = attrgetter("__class__.__name__", *names)
    hashed = attrgetter("__class__.__name__", *(it.name for it in fields(made) if it.hash is not False))
    made.__eq__ = lambda it, other: values(it) == values(other) if type(it) is type(other) else NotImplemented
    made.__hash__ = lambda it: hash(hashed(it))
    made.__repr__ = lambda it: f"{cls.__name__}({', '.join(f'{name}={getattr(it, name)!r}' for name in names)})"
    return cls
