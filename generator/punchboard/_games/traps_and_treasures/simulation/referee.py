"""A whole game: it asks each seat for its choices, and supplies the luck."""

from collections.abc import Sequence

from punchboard._core.chance import Chance
from punchboard._games.traps_and_treasures.bots import Chooser
from punchboard._games.traps_and_treasures.cards import DIE_FACES
from punchboard._games.traps_and_treasures.doors import Doors
from punchboard._games.traps_and_treasures.engine import Choice, Play
from punchboard._games.traps_and_treasures.table import Table
from punchboard._model.tally import NOT_LOST
from punchboard._solve.replay import IllegalPlayError

DEADLOCK = "deadlock"
STALLED = "stalled"

MOST_IDLE_ROUNDS = 100
MOST_ROUNDS = 1000
_MOST_DEEDS = 100  # In one turn, which free deeds could otherwise make endless.


def draw_home(table: Table, chance: Chance) -> Doors | None:
    return chance.weighted(table.stack) if table.home_is_in_stack else None


def rounds_of(play: Play) -> int:
    """A round counts once it has begun."""
    return (play.turns - 1) // len(play.players) + 1


def play_out(play: Play, seats: Sequence[Chooser], chance: Chance) -> str:
    """Play to the end, and give the cause of loss.

    A round is idle unless gold is banked, or more is carried than ever since the last banking.
    """
    most_gold, idle_rounds = (0, 0), 0
    for _ in range(MOST_ROUNDS):
        for seat in seats:
            play_turn(play, seat, chance)
            if play.is_last_turn:
                return NOT_LOST
            if play.is_deadlocked:
                return DEADLOCK
        gold = sum(each.banked for each in play.players), sum(each.carried for each in play.players)
        most_gold, idle_rounds = (gold, 0) if gold > most_gold else (most_gold, idle_rounds + 1)
        if idle_rounds == MOST_IDLE_ROUNDS:
            break
    return STALLED


def play_turn(play: Play, seat: Chooser, chance: Chance) -> None:
    play.deal_turn(chance.pick)
    for _ in range(_MOST_DEEDS):
        choice = seat.choose() if play.is_turn_open else None
        if choice is None:
            return
        _do(play, choice, seat, chance)


def _do(play: Play, choice: Choice, seat: Chooser, chance: Chance) -> None:
    if choice.deed == "fight" and play.cards:
        play.start_fight(chance.pick(play.monsters.next_draws), chance.roll(DIE_FACES))
        _offer_treasures(play, seat, chance)
        play.take_gains(chance.pick)
        _offer_treasures(play, seat, chance)
        play.take_losses()
    elif choice.deed == "move":
        play.move(choice.side, choice.lay)
    elif choice.deed == "rest":
        play.rest()
    elif choice.deed == "run":
        play.run(choice.side)
    elif choice.deed == "duel" and choice.rival is not None:
        play.duel(choice.rival, chance.roll(DIE_FACES), chance.roll(DIE_FACES))
    elif choice.deed == "use" and choice.treasure is not None:
        play.use(choice.treasure, choice.boost)
    else:
        raise IllegalPlayError(f"{choice} cannot be played")


def _offer_treasures(play: Play, seat: Chooser, chance: Chance) -> None:
    while choice := seat.choose_in_fight():
        _do(play, choice, seat, chance)
