"""Print-ready board game components, and proofs that a setup can be played.

The names below and those of `punchboard.plugin` are the whole public interface. Whatever starts
with `_` may change.
"""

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
