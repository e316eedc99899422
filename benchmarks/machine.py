"""The hardware and the versions that the figures were measured with."""

import platform
import re
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

import psutil

from benchmarks.tables import table
from punchboard._core.cores import usable_cores


def describe_machine(seed: int, quick: bool) -> Iterator[str]:
    facts = {
        "Processor": _processor(),
        "Cores": usable_cores(),
        "Memory": f"{psutil.virtual_memory().total / 1e9:.0f} GB",
        "System": f"{platform.system()} {platform.machine()}",
        "Python": platform.python_version(),
        "Punchboard": _version("punchboard"),
        "Typst": _version("typst"),
        "Seed": seed,
    }
    yield from table(list(facts), [list(facts.values())])
    if quick:
        yield from ("This is a quick run, with samples too small to judge a target by.", "")


def _processor() -> str:
    with suppress(OSError):
        about = Path("/proc/cpuinfo").read_text(encoding="utf-8")
        if model := re.search(r"model name\s*: (.+)", about):
            return model[1].strip()
    return platform.processor() or "unknown"


def _version(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:
        return "not installed"
