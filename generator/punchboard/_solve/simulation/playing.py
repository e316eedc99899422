"""Games by number. Each has a `Chance` of its own, so who plays it and when cannot matter."""

from punchboard._core.chance import Chance
from punchboard._model.simulator import Bot, Story
from punchboard._model.tally import Tally


def chance_for(seed: int, number: int) -> Chance:
    return Chance(f"game {number} of {seed}")


def play_games(bot: Bot, seed: int, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        tally.record(number, bot.play(chance_for(seed, number), None))
    return tally


def tell_game(bot: Bot, seed: int, number: int) -> Story:
    story = Story()
    bot.play(chance_for(seed, number), story)
    return story
