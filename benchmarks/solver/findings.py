"""How good the answers in a sample were, since a quick check that proves little is no gain."""

from statistics import median

from benchmarks.solver.samples import Checked


def odds(results: list[Checked]) -> str:
    bounds = [each.figures["odds_bounds"] for each in results]
    floors = [low for low, _ in bounds]
    gaps = [high - low for low, high in bounds]
    return (
        f"the lower bound's median is {median(floors):.2%} and its least {min(floors):.2%}; "
        f"the gap between the bounds has a median of {median(gaps):.5f} and reaches {max(gaps):.5f}"
    )


def fewest_actions(results: list[Checked]) -> str:
    proved = sum(bool(each.figures.get("fewest")) for each in results)
    return f"the fewest actions were proved for {proved} of {len(results)}"


def farthest_colour(results: list[Checked]) -> str:
    costs = [cost for each in results if isinstance(cost := each.figures.get("farthest"), int)]
    if not costs:
        return "no map has a way to every colour"
    return f"the farthest colour costs a median of {median(costs):g} AP"
