"""What a figure is meant to reach, and whether it did."""

from dataclasses import dataclass

from benchmarks.tables import met

HEADINGS = ("Target", "Met")
# A target of "about" some figure, or of "flat", may be missed by this share of it.
LEEWAY = 0.1


@dataclass(frozen=True)
class Target:
    wording: str
    is_met: bool


def about(limit: float, seconds: float, what: str = "") -> Target:
    return Target(f"{what} about {limit:g} s".strip(), seconds <= limit * (1 + LEEWAY))


def under(limit: float, seconds: float, what: str = "") -> Target:
    return Target(f"{what} under {limit:g} s".strip(), seconds < limit)


def cells(*targets: Target) -> tuple[str, str]:
    """What goes under `HEADINGS`. A row has met its targets only if it has met them all."""
    if not targets:
        return "", ""
    return "; ".join(each.wording for each in targets), met(all(each.is_met for each in targets))
