"""The manual's plug-in: its project file, its module and its game."""

import re
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs/plug-ins.md").read_text(encoding="utf-8")
PROJECT, MODULE, GAME = (
    re.search(f"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]
    for language in ("toml", "python", "yaml")
)
FROG = "markers: {frog: A1}"
