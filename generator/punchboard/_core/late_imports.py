"""Functions whose modules are imported on the first call, so that other commands start sooner."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def imported_late(module: str, function: str) -> Callable[..., Any]:
    def call(*arguments: object) -> Any:
        return getattr(import_module(module), function)(*arguments)

    return call
