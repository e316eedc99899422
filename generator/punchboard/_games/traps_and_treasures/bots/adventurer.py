"""A competent player, who makes trips from home to a level that its strategy picks."""

from collections.abc import Callable

from punchboard._games.traps_and_treasures.bots import treasure_sense
from punchboard._games.traps_and_treasures.bots.odds import mean_theft
from punchboard._games.traps_and_treasures.bots.survey import Survey
from punchboard._games.traps_and_treasures.bots.treasure_sense import sale_value, total, use
from punchboard._games.traps_and_treasures.bots.trips import GO_HOME, Almanac, Trips
from punchboard._games.traps_and_treasures.engine import FIGHT, REST, Choice, Play


class Adventurer:
    def __init__(self, play: Play, survey: Survey, almanac: Almanac, strategy: "Strategy") -> None:
        self._play = play
        self._survey = survey
        self._almanac = almanac
        self._strategy = strategy
        self._least_cost = min(play.table.costs.values())
        self._goal = 1
        self._is_homeward = False

    def choose(self) -> Choice | None:
        play = self._play
        if due := treasure_sense.treasure_due(play):
            return due
        if play.actions_left < self._least_cost and not self._can_go_on():
            return None
        choice = self._wish()
        if choice is None or play.table.costs.get(choice.deed, 0) <= play.actions_left:
            return choice
        return self._first_ready("hurry")

    def choose_in_fight(self) -> Choice | None:
        play = self._play
        assert play.encounter is not None
        if not play.player.treasures:
            return None
        if play.encounter.has_gained:
            return treasure_sense.shield_due(play)
        return treasure_sense.boost_due(play, self._almanac.odds(self._level()).gold)

    def paying_levels(self) -> list[int]:
        levels = range(1, self._play.table.levels + 1)
        return [level for level in levels if self._almanac.odds(level).gold]

    def actions_to_finish_on(self, level: int) -> float:
        distance = self._survey.distance_to(level)
        if distance is None:
            return float("inf")
        return self._almanac.trips(level, distance).actions_to_bank(self._lacking())

    def _can_go_on(self) -> bool:
        play = self._play
        return bool(play.free_moves or total(play, "dash") or total(play, "hurry"))

    def _wish(self) -> Choice | None:
        """The best deed, whether or not there are actions left for it."""
        play, player = self._play, self._play.player
        if player.cell == play.table.home:
            return self._at_home()
        if play.last_turn is not None:
            return self._in_last_turn()
        if self._lacking() <= 0 or (play.pile == 0 and player.carried):
            self._is_homeward = True
        if self._is_homeward:
            return self._step_home()
        level = self._level()
        return self._hunt(level) if level == self._goal else self._press_on(level)

    def _press_on(self, level: int) -> Choice | None:
        """With no way on, it hunts where it stands, or turns back if nothing there pays."""
        can_move = self._play.actions_left >= self._play.table.costs["move"]
        if can_move and (step := self._survey.step_towards(self._goal)):
            return step
        if self._almanac.odds(level).gold:
            return self._hunt(level)
        self._is_homeward = can_move and self._survey.seems_out_of_reach(self._goal)
        return self._step_home() if self._is_homeward else None

    def _at_home(self) -> Choice | None:
        play, player = self._play, self._play.player
        self._is_homeward = False
        is_ending = play.last_turn is not None or self._lacking() <= 0
        has_goods = player.carried or (is_ending and sale_value(play))
        if has_goods or player.health < play.table.max_health:
            return REST
        if is_ending or play.actions_left < play.table.costs["move"]:
            return None
        for level in sorted(self._strategy(self), key=self._survey.seems_out_of_reach):
            if step := self._survey.step_towards(level):
                self._goal = level
                return step
        return None

    def _in_last_turn(self) -> Choice | None:
        """Spare actions go on fights, but only if the gold in hand would not win."""
        play, player, costs = self._play, self._play.player, self._play.table.costs
        steps = self._survey.steps_home(player.cell) - play.free_moves - total(play, "dash")
        needed = max(0, steps) * costs["move"] + costs["rest"]
        spare = play.actions_left + total(play, "hurry") - needed
        goods = player.carried + sale_value(play)
        to_beat = max((each.banked for each in play.players if each is not player), default=0)
        is_behind = player.banked + goods <= to_beat
        if is_behind and spare >= costs["fight"] and self._almanac.odds(self._level()).gold:
            return FIGHT
        return self._step_home() if spare >= 0 and goods else None

    def _hunt(self, level: int) -> Choice | None:
        play, player = self._play, self._play.player
        trips = self._almanac.trips(level, self._survey.steps_home(player.cell))
        health = min(play.table.max_health, player.health + total(play, "shield"))
        at_risk = max(0, player.carried - total(play, "rescue"))
        advice = trips.advice(health, at_risk, self._lacking())
        if advice != "fight" and health < play.table.max_health and play.ready("heal"):
            return self._first_ready("heal")
        if advice == GO_HOME:
            self._is_homeward = True
            return self._step_home()
        return self._duel(trips) or (FIGHT if advice == "fight" else REST)

    def _duel(self, trips: Trips) -> Choice | None:
        """With the turn's last action, when a stun costs nothing, or to stop a rival's win."""
        play, player, table = self._play, self._play.player, self._play.table
        rivals = [
            each
            for each in play.players
            if each.cell == player.cell and each.carried and each is not player
        ]
        cost = table.costs["duel"]
        if not rivals or cost > play.actions_left:
            return None
        rival = max(rivals, key=lambda each: each.banked + each.carried)
        duel = Choice("duel", rival=play.players.index(rival))
        if rival.banked + rival.carried >= table.target:
            return duel
        if play.actions_left > cost or play.actions_left >= table.actions:
            return None
        # A theft also sets back one of the rivals.
        theft = mean_theft(rival.carried, total(play, "mug"))
        swing = theft + theft / (len(play.players) - 1)
        return duel if swing * trips.actions_to_bank(table.target) > cost * table.target else None

    def _step_home(self) -> Choice:
        play = self._play
        if play.free_moves:
            return Choice("run", self._survey.side_towards_home())
        may_tunnel = play.tunnel_moves or play.ready("tunnel")
        short_cut = self._survey.short_cut_home() if may_tunnel else None
        if short_cut and play.actions_left >= play.table.costs["move"]:
            return Choice("move", short_cut) if play.tunnel_moves else use(play.ready("tunnel")[0])
        return self._first_ready("dash") or Choice("move", self._survey.side_towards_home())

    def _first_ready(self, effect: str) -> Choice | None:
        finds = self._play.ready(effect)
        return use(finds[0]) if finds else None

    def _level(self) -> int:
        return self._play.level_at(self._play.player.cell)

    def _lacking(self) -> int:
        """The gold still to be won, if all that is held comes home."""
        player = self._play.player
        return self._play.table.target - player.banked - player.carried - sale_value(self._play)


# The levels to make for, best first. A later one is tried when the hand cannot start on the way.
Strategy = Callable[[Adventurer], list[int]]


def quickest_first(adventurer: Adventurer) -> list[int]:
    return sorted(adventurer.paying_levels(), key=adventurer.actions_to_finish_on)


def deepest_first(adventurer: Adventurer) -> list[int]:
    return adventurer.paying_levels()[::-1]


def first_ring_only(adventurer: Adventurer) -> list[int]:
    """The nearest room on level 1 is always beside home."""
    return [level for level in adventurer.paying_levels() if level == 1]
