"""Print-ready board game components, and proofs that a setup can be played.

The names below are the whole public interface. Whatever starts with `_` may change.
"""

from punchboard._api.building import BuildResult, build
from punchboard._api.checking import Finding, Report, check, save_picture
from punchboard._api.games import BundledGame, Game, bundled, load
from punchboard._core.diagnostics import Diagnostic, InputError

__all__ = [
    "BuildResult",
    "BundledGame",
    "Diagnostic",
    "Finding",
    "Game",
    "InputError",
    "Report",
    "build",
    "bundled",
    "check",
    "load",
    "save_picture",
]
