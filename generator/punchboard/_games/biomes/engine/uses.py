"""Using a secret: a deed for each way in which one can be used."""

from collections import Counter
from dataclasses import dataclass
from typing import ClassVar

from punchboard._games.biomes.engine import rules
from punchboard._games.biomes.engine.cool_downs import cool_building, cool_camp, heal
from punchboard._games.biomes.engine.exploring import reveal
from punchboard._games.biomes.engine.hexes import CAMP, Spot, distance
from punchboard._games.biomes.engine.land import Price
from punchboard._games.biomes.engine.pieces import Camp, Pawn, Secret
from punchboard._games.biomes.engine.table import Table
from punchboard._solve.replay import require

_GOODS_BY_KIT = {rules.FARM_KIT: rules.SUPPLY, rules.BLACKSMITH_KIT: rules.TOOLS}


@dataclass
class Use:
    secret: Secret

    secret_ids: ClassVar[tuple[str, ...]] = ()

    def price(self, table: Table, pawn: Pawn) -> Price:
        require(self.secret in table.at_hand(pawn), "the player has no such secret at hand")
        require(self.secret.kind.id in self.secret_ids, "that secret does something else")
        self.check(table, pawn)
        return Price(table.rules.costs.use)

    def carry_out(self, table: Table, pawn: Pawn) -> None:
        source = "pack" if self.secret in pawn.pack else "tile"
        table.take(pawn, self.secret)
        table.stocks.discard(self.secret.kind)
        table.tell("used", pawn=pawn, secret=self.secret.kind, source=source)
        self.take_effect(table, pawn)

    def check(self, table: Table, pawn: Pawn) -> None:
        """Most secrets can be used anywhere."""

    def take_effect(self, table: Table, pawn: Pawn) -> None:
        raise NotImplementedError


@dataclass
class Wear(Use):
    is_shared: bool = False

    secret_ids = rules.BUFFS

    def check(self, table: Table, pawn: Pawn) -> None:
        if self.is_shared:
            require(pawn.spot == CAMP, "a buff is shared at the main camp")
            require(table.shared_buff is None, "only one buff can be shared")

    def take_effect(self, table: Table, pawn: Pawn) -> None:
        buff, before = self.secret.kind, pawn.actions_a_turn
        if self.is_shared:
            table.shared_buff = buff
        else:
            pawn.worn.append(buff)
        for wearer in table.pawns if self.is_shared else [pawn]:
            _strengthen(wearer, buff)
        table.tell("shared" if self.is_shared else "worn", pawn=pawn)
        _gain_actions(table, pawn, pawn.actions_a_turn - before)


def _gain_actions(table: Table, pawn: Pawn, count: int) -> None:
    if count:
        pawn.actions_left += count
        table.tell("gained", pawn=pawn, count=count, left=pawn.actions_left)


def _strengthen(pawn: Pawn, buff: rules.SecretKind) -> None:
    if buff.id == rules.EXTRA_ACTION:
        pawn.actions_a_turn += buff.amount
    elif buff.id == rules.EXTRA_CARRY:
        pawn.capacity += buff.amount
    elif buff.id == rules.EXTRA_SIGHT:
        pawn.gear = pawn.gear._replace(reach=max(pawn.gear.reach, buff.amount), has_sight=True)
    else:
        pawn.gear = pawn.gear._replace(has_ease=True)


class Consume(Use):
    secret_ids = (rules.SUPPLY,)

    def take_effect(self, table: Table, pawn: Pawn) -> None:
        _gain_actions(table, pawn, pawn.actions_a_turn)


@dataclass
class Build(Use):
    camp: Spot  # The one that it works for.

    secret_ids = tuple(_GOODS_BY_KIT)

    def check(self, table: Table, pawn: Pawn) -> None:
        require(pawn.spot not in table.buildings, "the tile has a building")
        require(pawn.spot not in table.camps, "the tile has a camp")
        is_beside = self.camp in table.camps and distance(pawn.spot, self.camp) == 1
        require(is_beside, "it must be built beside its camp")

    def take_effect(self, table: Table, pawn: Pawn) -> None:
        table.build(pawn.spot, _GOODS_BY_KIT[self.secret.kind.id], self.camp)


class PitchCamp(Use):
    secret_ids = (rules.CAMP_KIT,)

    def check(self, table: Table, pawn: Pawn) -> None:
        lying = table.secrets.get(pawn.spot, [])
        require(lying in ([], [self.secret]), "the tile holds another secret")
        require(pawn.spot not in table.camps, "the tile has a camp")

    def take_effect(self, table: Table, pawn: Pawn) -> None:
        table.camps[pawn.spot] = Camp(rules.PLAYER)
        table.tell("camped", spot=pawn.spot)
        for spot in table.land.explorable(pawn.spot, 1):
            # A quest may have filled the cell meanwhile.
            if table.land.exit is None and table.land.may_explore(spot):
                table.tell("surveyed", way=spot - pawn.spot, spot=spot)
                reveal(table, spot, pawn.spot)


@dataclass
class OpenRoute(Use):
    start: Spot
    end: Spot

    secret_ids = (rules.CARAVAN_KIT,)

    def check(self, table: Table, pawn: Pawn) -> None:
        are_camps = table.is_open_camp(self.start) and table.is_open_camp(self.end)
        require(are_camps and self.start != self.end, "a route links two friendly camps")
        reached = {self.start}
        for _ in range(table.rules.caravan_length - 1):
            onward = [spot for spot in reached if spot == self.start or spot not in table.camps]
            reached.update(near for spot in onward for near in table.land.passable_beside(spot))
        require(self.end in reached, "no route between those camps is short enough")

    def take_effect(self, table: Table, pawn: Pawn) -> None:
        table.routes += [(self.start, self.end), (self.end, self.start)]
        table.tell("routed", spots=(self.start, self.end))


@dataclass
class Repair(Use):
    patient: Pawn | None = None  # Otherwise it is for the tile's building or ally camp.

    secret_ids = (rules.TOOLS,)

    def check(self, table: Table, pawn: Pawn) -> None:
        if self.patient is not None:
            is_cooling = self.patient.injury > 0 and self.patient.spot == pawn.spot
        else:
            camp = table.camps.get(pawn.spot)
            is_cooling = pawn.spot in table.buildings or bool(camp and camp.cool_down)
        require(is_cooling, "no such cool-down is on this tile")

    def take_effect(self, table: Table, pawn: Pawn) -> None:
        if self.patient is not None:
            heal(table, self.patient)
        elif pawn.spot in table.buildings:
            cool_building(table, pawn.spot)
        else:
            cool_camp(table, pawn.spot)


@dataclass
class Look(Use):
    far_tile: Spot | None = None  # To look from, with Extra Sight.

    secret_ids = (rules.CLAIRVOYANCE,)

    def check(self, table: Table, pawn: Pawn) -> None:
        if self.far_tile is not None:
            require(pawn.gear.has_sight, "only Extra Sight can look from another tile")
            is_near = distance(pawn.spot, self.far_tile) <= table.rules.remote_look
            require(is_near and self.far_tile in table.land.tiles, "that is no tile within reach")

    def spots(self, table: Table, pawn: Pawn) -> tuple[Spot, ...]:
        middle, reach = pawn.spot, self.secret.kind.amount
        if self.far_tile is not None:
            middle = self.far_tile
        elif pawn.gear.has_sight:
            reach = max(reach, table.rules.boosted_look)
        return (middle, *table.rules.chart.around(middle, reach))

    def take_effect(self, table: Table, pawn: Pawn) -> None:
        if self.far_tile is not None:
            table.tell("looked_from", pawn=pawn, spot=self.far_tile)
        for spot in self.spots(table, pawn):
            for secret in table.unseen(pawn, spot):
                secret.seen_by += (pawn.seat,)
                table.tell("saw", pawn=pawn, secret=secret.kind, spot=spot)


class ForeseeRolls(Use):
    secret_ids = (rules.FORESIGHT,)

    def take_effect(self, table: Table, pawn: Pawn) -> None:
        count = self.secret.kind.amount
        rolls = table.foreseen_rolls[:count]
        while len(rolls) < count:
            roll = table.chance.roll(table.rules.die_sides)
            if roll == table.rules.quest_roll or table.stocks.has_tile_for(roll):
                rolls.append(roll)
        ordered = table.chooser.order_rolls(tuple(rolls))
        require(Counter(ordered) == Counter(rolls), "those are not the rolls that were made")
        table.foreseen_rolls[:count] = ordered
        table.tell("foresaw_rolls", rolls=ordered)


class ForeseeDraws(Use):
    secret_ids = (rules.FORESIGHT,)

    def take_effect(self, table: Table, pawn: Pawn) -> None:
        draws = table.stocks.take_next_secrets(self.secret.kind.amount)
        ordered = table.chooser.order_draws(tuple(draws))
        require(Counter(ordered) == Counter(draws), "those are not the secrets that were drawn")
        table.stocks.foreseen_draws[:0] = ordered
        table.tell("foresaw_draws", secrets=ordered)


@dataclass
class Teleport(Use):
    to: Spot

    secret_ids = (rules.TELEPORT,)

    def check(self, table: Table, pawn: Pawn) -> None:
        require(self.to in table.land.tiles, "no face-up tile is there")

    def take_effect(self, table: Table, pawn: Pawn) -> None:
        pawn.spot, tile = self.to, table.land.tiles[self.to]
        table.tell("teleported", pawn=pawn, spot=self.to, tile=tile)
        if tile.is_blocked:
            table.injure(pawn)
