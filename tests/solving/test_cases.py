"""Each file under `cases/` states its answer on its `# expect:` line."""

import json
from pathlib import Path

import pytest

CASES = sorted((Path(__file__).parents[1] / "cases").glob("*/*.yaml"))


def test_the_cases_are_found():
    assert {path.parent.name for path in CASES} >= {"biomes", "fuji", "treacherous-terrain"}


@pytest.mark.parametrize("path", CASES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_case_gets_its_stated_answer(run, path):
    lines = path.read_text(encoding="utf-8").splitlines()
    expected = json.loads(next(line for line in lines if line.startswith("# expect:"))[9:])
    # Treacherous Terrain spends whatever is left on its odds, so a case without them gets less.
    budget = [] if "odds" in expected else ["--budget", 600_000]
    result = run("check", path, "--json", *budget)
    report = json.loads(result.stdout)

    is_playable = expected["verdict"] == "playable"
    assert report["verdict"] == expected.pop("verdict")
    assert result.exit_code == (0 if is_playable else 1)
    assert (report["proof"] is not None) == is_playable
    assert bool(report["problems"]) != is_playable
    if "codes" in expected:
        assert [problem["code"] for problem in report["problems"]] == expected.pop("codes")
    figures = {name: report["figures"][name] for name in expected}
    assert figures == pytest.approx(expected, rel=0, abs=1e-9)
