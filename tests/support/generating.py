"""Generated layouts as files, without the time that drawing their cards takes."""

from pathlib import Path

import yaml

from punchboard._api.commissions import read_commission
from punchboard._api.scenario_files import scenario_texts
from punchboard._core.diagnostics import Log
from punchboard._core.progress import UNWATCHED
from punchboard._solve.generation.run import USUAL_STEPS, Request


def generated(source, count=1, seed=1, players=None, difficulty=None, folder="made"):
    """The paths of exactly `count` layouts."""
    commission = read_commission(str(source), players, Log())
    request = Request(count=count, seed=seed, aim=difficulty, steps=USUAL_STEPS)
    run = commission.run(request, UNWATCHED)
    assert (run.ending, len(run.found)) == ("done", count), run.problems
    stem = Path(folder, f"{difficulty}-{players}-{seed}")
    texts = scenario_texts(run, stem, commission.drafting, players, request)
    stem.parent.mkdir(parents=True, exist_ok=True)
    for path, text in texts.items():
        path.write_text(text, encoding="utf-8")
    return list(texts)


def keys_of(path):
    return yaml.safe_load(Path(path).read_text(encoding="utf-8"))
