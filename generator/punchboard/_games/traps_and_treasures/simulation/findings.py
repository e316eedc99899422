"""What is measured, and what the measures show."""

from punchboard._core.estimates import is_uneven, rate_text
from punchboard._core.words import ordinal
from punchboard._model.simulator import Conclusion, Measure
from punchboard._model.tally import Tally


def measures_for(players: int) -> dict[str, Measure]:
    seats = {str(seat): f"{ordinal(seat).capitalize()} player" for seat in range(1, players + 1)}
    return {
        "deaths": Measure("Deaths in a game, of all players"),
        "tiles_laid": Measure("Tiles laid in a game"),
        "seat_wins": Measure("Wins by seat, in games with one winner", is_rate=True, groups=seats),
        "deep_wins": Measure("Deep beats farmer, in decided side games", is_rate=True),
    }


def conclude(players: int, tally: Tally) -> dict[str, Conclusion]:
    return {
        "seat_advantage": _seat_advantage(players, tally),
        "better_strategy": _better_strategy(tally),
    }


def _seat_advantage(players: int, tally: Tally) -> Conclusion:
    """The seats that win most and least, if their intervals are clear of each other."""
    seats = range(1, players + 1)
    rates = {seat: rate for seat in seats if (rate := tally.rate(("seat_wins", str(seat))))}
    if len(rates) < 2:
        return Conclusion(None, "No game had one winner among rivals, so no seats can be compared.")
    best, *_, worst = sorted(rates, key=lambda seat: -rates[seat].value)
    shares = (
        f"the {ordinal(best)} player wins {rate_text(rates[best])} "
        f"and the {ordinal(worst)} {rate_text(rates[worst])}"
    )
    # Among several seats, luck alone too often parts the best from the worst.
    wins = [round(rate.value * rate.samples) for rate in rates.values()]
    if rates[best].exceeds(rates[worst]) and is_uneven(wins):
        return Conclusion({"ahead": best, "behind": worst}, f"The seat matters: {shares}.")
    return Conclusion(None, f"Whether the seat matters is too close to call: {shares}.")


def _better_strategy(tally: Tally) -> Conclusion:
    rate = tally.rate("deep_wins")
    if rate is None:
        return Conclusion(
            None,
            "Going deep cannot be compared with farming: either no deeper level pays and is in "
            "reach, or no side game was won by one strategy.",
        )
    share = f"deep bots win {rate_text(rate)} of the decided side games against farmers"
    if rate.samples < tally.games:
        share += f", which are {rate.samples:,} of the {tally.games:,}"
    if rate.low > 0.5:
        return Conclusion("deep", f"Going deep beats farming the first ring: {share}.")
    if rate.high < 0.5:
        return Conclusion("farmer", f"Farming the first ring beats going deep: {share}.")
    return Conclusion(None, f"Going deep or farming the first ring is too close to call: {share}.")
