"""Run Punchboard from a clone, with nothing installed but Python.

    python3 run.py build fuji     any punchboard command
    python3 run.py test           the tests; further words go to pytest
    python3 run.py lint           ruff, mypy and import-linter
    python3 run.py bench          the benchmarks; further words go to them

The first run makes a virtual environment in .venv, or in the folder named by PUNCHBOARD_VENV.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
ENVIRONMENT = Path(os.environ.get("PUNCHBOARD_VENV") or ROOT / ".venv").resolve()
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")
LINTERS = (
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports"],
)


def install(requirement: str) -> None:
    """Install the checkout, unless that was done since it last moved or changed its needs."""
    needs = hashlib.sha256(
        (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT) + requirement.encode()
    )
    stamp = ENVIRONMENT / f"installed-{needs.hexdigest()[:16]}"
    if stamp.exists():
        return
    print(f"Setting up {ENVIRONMENT} ...", file=sys.stderr, flush=True)
    try:
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
        pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "--editable", requirement], cwd=ROOT, stdout=sys.stderr, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Setting up failed: {error}")
    stamp.touch()


def main(words: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Punchboard needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    if words[:1] == ["test"]:
        install(".[dev]")
        return subprocess.call(
            [PYTHON, "-m", "pytest", "--numprocesses=auto", *words[1:]], cwd=ROOT
        )
    if words == ["lint"]:
        install(".[dev]")
        statuses = [
            subprocess.call([str(SCRIPTS / tool), *rest], cwd=ROOT) for tool, *rest in LINTERS
        ]
        return int(any(statuses))
    if words[:1] == ["bench"]:
        install(".[bench]")
        return subprocess.call([PYTHON, "-m", "benchmarks", *words[1:]], cwd=ROOT)
    install(".")
    return subprocess.call([PYTHON, "-m", "punchboard", *words])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
