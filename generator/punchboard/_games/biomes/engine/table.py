"""The state of one game, and the changes that several rules make to it."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from punchboard._core.chance import Chance
from punchboard._games.biomes.engine.hexes import CAMP, Spot, distance
from punchboard._games.biomes.engine.land import Land
from punchboard._games.biomes.engine.pieces import Building, Camp, Pawn, Secret
from punchboard._games.biomes.engine.rules import (
    STEALER,
    SUPPLY,
    QuestPlan,
    Rules,
    SecretKind,
    Terrain,
)
from punchboard._games.biomes.engine.stocks import Stocks

T = TypeVar("T")


class Listener(Protocol):
    def __call__(self, event: str, /, **facts: object) -> None: ...


def unheard(_event: str, /, **_facts: object) -> None:
    """The listener of a game that is not told."""


class Chooser(Protocol):
    """The choices that come up in the course of setup or of a deed."""

    def pick_secret(self, on_offer: Sequence[SecretKind]) -> SecretKind: ...

    def pick_site(self, sites: Sequence[T]) -> T: ...

    def order_rolls(self, rolls: Sequence[int]) -> list[int]: ...

    def order_draws(self, draws: Sequence[SecretKind]) -> list[SecretKind]: ...


class Table:
    def __init__(self, rules: Rules, chance: Chance, chooser: Chooser, tell: Listener) -> None:
        self.rules = rules
        self.chance = chance
        self.chooser = chooser
        self.tell = tell
        self.stocks = Stocks(rules, chance, tell)
        self.land = Land[Terrain](rules.chart, rules.plain, rules.cliff_supplies)
        self.face_down: dict[Spot, Terrain] = {}
        self.secrets: dict[Spot, list[Secret]] = {}
        self.camps: dict[Spot, Camp] = {}
        self.buildings: dict[Spot, Building] = {}
        self.routes: list[tuple[Spot, Spot]] = []  # Each caravan's, in both directions.
        self.pawns = [
            Pawn(name, seat, rules.actions, rules.carry) for seat, name in enumerate(rules.players)
        ]
        self.shared_buff: SecretKind | None = None
        self.quests: list[QuestPlan] = []  # Face down, with the top one last.
        self.on_quest_boards: list[SecretKind] = []
        self.foreseen_rolls: list[int] = []
        # Captives and their packs, until a stealer camp is found.
        self.off_map: list[Pawn] = []
        self.loot_off_map: list[Secret] = []

        self.round = 0
        self.explorations = 0  # Those that were rolled for.
        self.captures = 0
        self.fitted: dict[str, bool] = {}  # For each quest with a shape that was turned up.

    def is_open_camp(self, spot: Spot) -> bool:
        return spot in self.camps and self.camps[spot].is_open

    def seen_here(self, pawn: Pawn) -> list[Secret]:
        """Secrets lie face up on any camp."""
        lying = self.secrets.get(pawn.spot, [])
        if pawn.spot in self.camps:
            return list(lying)
        return [secret for secret in lying if pawn.seat in secret.seen_by]

    def unseen(self, pawn: Pawn, spot: Spot) -> list[Secret]:
        if spot in self.camps:
            return []
        return [secret for secret in self.secrets.get(spot, ()) if pawn.seat not in secret.seen_by]

    def at_hand(self, pawn: Pawn) -> list[Secret]:
        """What the player may use: what they have seen on their tile, and their pack."""
        if pawn.spot in self.camps and not self.camps[pawn.spot].is_open:
            return list(pawn.pack)
        return self.seen_here(pawn) + pawn.pack

    def purse(self, pawn: Pawn) -> list[Secret]:
        """The supplies that can pay a cost, a camp's first."""
        stores = self.seen_here(pawn) if self.is_open_camp(pawn.spot) else []
        return [secret for secret in stores + pawn.pack if secret.kind.id == SUPPLY]

    def take(self, pawn: Pawn, secret: Secret) -> None:
        """Off the player's tile, or out of their pack."""
        (pawn.pack if secret in pawn.pack else self.secrets[pawn.spot]).remove(secret)

    def put(self, spot: Spot, secret: Secret) -> None:
        lying, kind = self.secrets.setdefault(spot, []), secret.kind
        limit = self.rules.camp_limits.get(kind.id) if spot in self.camps else None
        if limit is not None and sum(each.kind.id == kind.id for each in lying) >= limit:
            self.stocks.discard(kind)
            self.tell("camp_full", spot=spot, secret=kind)
        else:
            lying.append(secret)

    def build(self, spot: Spot, goods: str, camp: Spot) -> None:
        cool_down = self.land.tiles[spot].cool_downs[goods]
        self.buildings[spot] = Building(goods, camp, cool_down)
        self.tell("built", goods=goods, spot=spot, camp=camp, space=cool_down)

    def injure(self, pawn: Pawn) -> None:
        for secret in pawn.pack:
            self.stocks.discard(secret.kind)
        pawn.pack = []
        self.send_home(pawn)
        pawn.injury = self.rules.injury_cool_down
        self.tell("injured", pawn=pawn, space=pawn.injury)

    def send_home(self, pawn: Pawn) -> None:
        pawn.spot, pawn.actions_left, pawn.captive_rounds = CAMP, 0, 0
        if pawn in self.off_map:
            self.off_map.remove(pawn)

    def capture(self, pawn: Pawn) -> None:
        self.captures += 1
        pawn.captive_rounds, pawn.actions_left = self.rules.captive_rounds, 0
        self.off_map.append(pawn)
        self.loot_off_map += pawn.pack
        pawn.pack = []
        away = {
            spot: distance(pawn.spot, spot)
            for spot, camp in self.camps.items()
            if camp.side == STEALER
        }
        if away:
            least = min(away.values())
            self.hand_over(self.chance.pick([spot for spot in away if away[spot] == least]))
        else:
            self.tell("off_map", pawn=pawn)

    def hand_over(self, stealer_camp: Spot) -> None:
        for pawn in self.off_map:
            pawn.spot = stealer_camp
            self.tell("held", pawn=pawn, spot=stealer_camp)
        if loot := [secret.kind for secret in self.loot_off_map]:
            self.tell("looted", spot=stealer_camp, secrets=loot)
        for secret in self.loot_off_map:
            self.put(stealer_camp, secret)
        self.off_map, self.loot_off_map = [], []
