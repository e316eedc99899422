"""Print-ready board game components, and proofs that a setup can be played.

The names below and those of `punchboard.plugin` are the whole public interface. Whatever starts
with `_` may change.
"""

import importlib as _importlib
import typing as _typing

if _typing.TYPE_CHECKING:
    from punchboard._api.building import BuildResult, build
    from punchboard._api.calibrating import calibrate
    from punchboard._api.checking import Finding, Report, check, save_picture
    from punchboard._api.games import BundledGame, Game, bundled, load
    from punchboard._api.generating import GeneratedLayout, GenerateResult, generate
    from punchboard._api.simulating import save_report, simulate
    from punchboard._api.simulation_results import SimulateResult
    from punchboard._core.diagnostics import Diagnostic, InputError
    from punchboard._model.record import Removal

__all__ = [
    "BuildResult",
    "BundledGame",
    "Diagnostic",
    "Finding",
    "Game",
    "GenerateResult",
    "GeneratedLayout",
    "InputError",
    "Removal",
    "Report",
    "SimulateResult",
    "build",
    "bundled",
    "calibrate",
    "check",
    "generate",
    "load",
    "save_picture",
    "save_report",
    "simulate",
]

# Each name is imported when it is first used, so that a command loads only what it runs.
_HOMES = {
    "_api.building": ("BuildResult", "build"),
    "_api.calibrating": ("calibrate",),
    "_api.checking": ("Finding", "Report", "check", "save_picture"),
    "_api.games": ("BundledGame", "Game", "bundled", "load"),
    "_api.generating": ("GeneratedLayout", "GenerateResult", "generate"),
    "_api.simulating": ("save_report", "simulate"),
    "_api.simulation_results": ("SimulateResult",),
    "_core.diagnostics": ("Diagnostic", "InputError"),
    "_model.record": ("Removal",),
}

if not _typing.TYPE_CHECKING:  # A type checker would take any misspelled name for one of these.

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(_importlib.import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
