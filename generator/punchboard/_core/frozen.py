"""Private data that never changes, as dataclasses that are quick to define and to create.

`dataclass(frozen=True)` compiles six methods for each class, which would be a quarter of the time
of a small command. Here only `__init__` is compiled, and it is mypy that refuses assignments.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@overload
def frozen(cls: type[T], /) -> type[T]: ...


@overload
def frozen(
    *, eq: bool = True, kw_only: bool = False, slots: bool = False, weakref_slot: bool = False
) -> Callable[[type[T]], type[T]]: ...


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: Any = None, /, *, eq: bool = True, **options: bool) -> Any:
    if cls is None:
        return partial(frozen, eq=eq, **options)
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or else one is slowly made from its signature.
    cls = dataclass(cls, repr=False, eq=False, **options)
    methods = {"__repr__": _described, **(_comparisons(cls) if eq else {})}
    for name, method in methods.items():
        if vars(cls).get(name) is None:
            setattr(cls, name, method)
    return cls


def _comparisons(cls: Any) -> dict[str, Callable[..., object]]:
    compared = attrgetter(*(each.name for each in fields(cls) if each.compare))

    def equals(self: object, other: object) -> object:
        return compared(self) == compared(other) if type(other) is type(self) else NotImplemented

    return {"__eq__": equals, "__hash__": lambda self: hash(compared(self))}


def _described(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
