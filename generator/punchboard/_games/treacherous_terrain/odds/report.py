"""Odds as figures and in words. Bounds are rounded outwards."""

from math import ceil, floor

from punchboard._games.treacherous_terrain.odds.estimate import Odds

_DECIMALS = 10**9
_LONGEST_FRACTION = 10**600  # Python may refuse to write out a longer number.


def odds_figures(odds: Odds) -> dict[str, object]:
    if odds.least == odds.most:
        if odds.least.denominator > _LONGEST_FRACTION:
            return {"odds": float(odds.least)}
        return {"odds": float(odds.least), "odds_fraction": str(odds.least)}
    bounds = [floor(odds.least * _DECIMALS) / _DECIMALS, ceil(odds.most * _DECIMALS) / _DECIMALS]
    return {"odds": bounds[0], "odds_bounds": bounds}


def odds_in_words(odds: Odds) -> str:
    opening = "With perfect teamwork and real dice, Phase I is won"
    if odds.least == odds.most:
        exactly = f" (exactly {odds.least})" if odds.least.denominator < 10**15 else ""
        return f"{opening} {float(odds.least) * 100:.6g}% of the time{exactly}"
    least, most = floor(odds.least * 10**6) / 10**4, ceil(odds.most * 10**6) / 10**4
    words = f"{opening} from {least:.4f}% to {most:.4f}% of the time. Only these bounds are known"
    return words + ("; a higher --budget narrows them" if most - least > 0.1 else "")
