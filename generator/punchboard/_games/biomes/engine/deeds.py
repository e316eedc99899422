"""What a player may do in a turn. Using a secret is in `uses`."""

from dataclasses import dataclass
from typing import Protocol

from punchboard._games.biomes.engine.exploring import reveal
from punchboard._games.biomes.engine.hexes import Spot
from punchboard._games.biomes.engine.land import Price, eased
from punchboard._games.biomes.engine.pieces import Pawn, Secret
from punchboard._games.biomes.engine.rules import CAPTURED
from punchboard._games.biomes.engine.table import Table
from punchboard._solve.replay import IllegalPlayError, require


class Deed(Protocol):
    def price(self, table: Table, pawn: Pawn) -> Price:
        """It raises `IllegalPlayError` if the rules forbid the deed, and changes nothing."""

    def carry_out(self, table: Table, pawn: Pawn) -> None: ...


def perform(table: Table, pawn: Pawn, deed: Deed) -> None:
    actions, supplies = _price_if_legal(table, pawn, deed)
    # Costs such as 0.1 are not exact in binary.
    pawn.actions_left = round(pawn.actions_left - actions, 9)
    if supplies:
        for supply in table.purse(pawn)[:supplies]:
            table.take(pawn, supply)
            table.stocks.discard(supply.kind)
    table.tell("paid", actions=actions, supplies=supplies, left=pawn.actions_left)
    deed.carry_out(table, pawn)


def is_legal(table: Table, pawn: Pawn, deed: Deed) -> bool:
    try:
        _price_if_legal(table, pawn, deed)
    except IllegalPlayError:
        return False
    return True


def _price_if_legal(table: Table, pawn: Pawn, deed: Deed) -> Price:
    require(pawn.is_active, "an injured or captive player cannot act")
    price = deed.price(table, pawn)
    require(price.actions <= pawn.actions_left, "too few actions are left")
    if price.supplies:
        require(price.supplies <= len(table.purse(pawn)), "the player has too few supplies")
    return price


@dataclass(slots=True)
class Move:
    to: Spot

    def price(self, table: Table, pawn: Pawn) -> Price:
        return table.land.price_to_move(pawn.spot, self.to, pawn.gear)

    def carry_out(self, table: Table, pawn: Pawn) -> None:
        tile = table.land.tiles[self.to]
        table.tell("moved", pawn=pawn, way=self.to - pawn.spot, spot=self.to, tile=tile)
        pawn.spot = self.to


@dataclass(slots=True)
class Ride:
    to: Spot

    def price(self, table: Table, pawn: Pawn) -> Price:
        require((pawn.spot, self.to) in table.routes, "no caravan runs from here to there")
        return Price(table.rules.costs.caravan)

    def carry_out(self, table: Table, pawn: Pawn) -> None:
        table.tell("rode", pawn=pawn, spot=self.to)
        pawn.spot = self.to


@dataclass(slots=True)
class Explore:
    spot: Spot

    def price(self, table: Table, pawn: Pawn) -> Price:
        return table.land.price_to_explore(pawn.spot, self.spot, pawn.gear)

    def carry_out(self, table: Table, pawn: Pawn) -> None:
        table.tell("explored", pawn=pawn, way=self.spot - pawn.spot, spot=self.spot)
        reveal(table, self.spot, pawn.spot)


class Discover:
    """Unseen secrets all look alike, so there is no choice among them."""

    def price(self, table: Table, pawn: Pawn) -> Price:
        require(table.unseen(pawn, pawn.spot), "there is nothing to discover here")
        tile = table.land.tiles[pawn.spot]
        return Price(eased(tile, pawn.gear, tile.discover_cost, table.rules.costs.discover))

    def carry_out(self, table: Table, pawn: Pawn) -> None:
        secret = table.unseen(pawn, pawn.spot)[0]
        secret.seen_by += (pawn.seat,)
        table.tell("discovered", pawn=pawn, secret=secret.kind, spot=pawn.spot)
        if secret.kind.id == CAPTURED:
            table.take(pawn, secret)
            table.capture(pawn)


@dataclass(slots=True)
class PickUp:
    secret: Secret

    def price(self, table: Table, pawn: Pawn) -> Price:
        require(self.secret in table.seen_here(pawn), "the player has seen no such secret here")
        require(self.secret.kind.id != CAPTURED, "a trap cannot be picked up")
        require(pawn.has_room_for(self.secret.kind), "the pack is too full")
        camp = table.camps.get(pawn.spot)
        require(camp is None or not camp.cool_down, "the ally camp is cooling down")
        return _price_to_handle(table, pawn)

    def carry_out(self, table: Table, pawn: Pawn) -> None:
        table.take(pawn, self.secret)
        self.secret.seen_by = (pawn.seat,)
        pawn.pack.append(self.secret)
        table.tell("picked_up", pawn=pawn, secret=self.secret.kind)


@dataclass(slots=True)
class Place:
    secret: Secret

    def price(self, table: Table, pawn: Pawn) -> Price:
        require(self.secret in pawn.pack, "the pack holds no such secret")
        camp = table.camps.get(pawn.spot)
        require(camp is None or camp.is_open, "nothing can be placed on this camp")
        return _price_to_handle(table, pawn)

    def carry_out(self, table: Table, pawn: Pawn) -> None:
        table.take(pawn, self.secret)
        table.tell("put_down", pawn=pawn, secret=self.secret.kind, spot=pawn.spot)
        table.put(pawn.spot, self.secret)


@dataclass(slots=True)
class Ransom:
    captive: Pawn

    def price(self, table: Table, pawn: Pawn) -> Price:
        is_held = self.captive.captive_rounds and self.captive not in table.off_map
        require(is_held and self.captive.spot == pawn.spot, "no such captive is held here")
        return Price(table.rules.costs.interact, table.rules.ransom)

    def carry_out(self, table: Table, pawn: Pawn) -> None:
        table.send_home(self.captive)
        table.tell("ransomed", pawn=pawn, captive=self.captive)


def _price_to_handle(table: Table, pawn: Pawn) -> Price:
    if table.is_open_camp(pawn.spot):
        return Price(0)
    tile = table.land.tiles[pawn.spot]
    return Price(eased(tile, pawn.gear, tile.handle_cost, table.rules.costs.handle))
