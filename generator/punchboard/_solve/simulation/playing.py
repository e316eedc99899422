"""Games by number. Each has a `Chance` of its own, so who plays it and when cannot matter."""

from punchboard._core.chance import Chance
from punchboard._model.simulator import Bot, Playout, Story
from punchboard._model.tally import Tally
from punchboard._solve.replay import IllegalPlayError

USUAL_SEED = 1


def chance_for(seed: int, number: int) -> Chance:
    return Chance(f"game {number} of {seed}")


def play_games(bot: Bot, seed: int, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        tally.record(number, _play(bot, seed, number, None))
    return tally


def tell_game(bot: Bot, seed: int, number: int) -> Story:
    story = Story()
    _play(bot, seed, number, story)
    return story


def _play(bot: Bot, seed: int, number: int, story: Story | None) -> Playout:
    try:
        return bot.play(chance_for(seed, number), story)
    except IllegalPlayError as fault:
        raise IllegalPlayError(f"in game {number} from seed {seed}, {fault}") from fault
