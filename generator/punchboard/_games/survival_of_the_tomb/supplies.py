"""Faults in the stocks, decks, walls and characters, which no island can make up for."""

from collections.abc import Iterator
from typing import cast

from punchboard._core.words import counted, listed
from punchboard._games.survival_of_the_tomb.keys import WALLS_STAY_OUT
from punchboard._games.survival_of_the_tomb.rules import Rules
from punchboard._games.survival_of_the_tomb.stock import COMPONENT_OF, Stock, copies
from punchboard._model import values
from punchboard._model.layout import Layout
from punchboard._model.verdict import Remark

_ONE_EACH = ("characters", "pawns", "reference-boards", "health-tokens")


def supply_problems(layout: Layout, rules: Rules) -> Iterator[Remark]:
    stock = Stock(layout)
    yield from _beyond_the_box(stock)
    yield from _missing_pieces(layout, rules)
    yield from _few_treasures(layout, rules, stock)
    yield from _few_ap(layout, rules, stock)
    yield from _lost_by_discards(layout, rules, stock)
    yield from _lost_by_death(layout)


def supply_checks(rules: Rules) -> Iterator[tuple[str, str]]:
    needed = rules.treasures_to_cleanse
    yield "few-cards", f"the loot deck has {counted(needed, 'card')} or more of each colour"
    yield "few-treasures", f"the stock has {counted(needed, 'treasure')} or more of each colour"
    yield "few-ap", "a pawn can pay for a dig and for a cleanse"
    yield "few-walls", f"the walls last for the {rules.least_ap_to_win} AP of digs and cleanses"
    yield "already-lost", "every player has health, and the discards are under their limits"


def turns_of_walls(layout: Layout, rules: Rules) -> int | None:
    """The last turn with actions if no wall ever returns. None if turns place no walls."""
    walls = Stock(layout).in_play("walls")
    return walls // rules.walls_per_turn + 1 if rules.walls_per_turn else None


def ap_limit(layout: Layout, rules: Rules) -> int | None:
    """The AP of a whole game. Once a turn's walls are placed, taking them back can go on."""
    turns = turns_of_walls(layout, rules)
    if turns is None or (turns > 1 and WALLS_STAY_OUT not in layout.options):
        return None
    return turns * rules.ap_gained


def in_component(layout: Layout, code: str, message: str, component: str) -> Remark:
    return Remark(code, message, location=layout.game.component(component).location)


def in_constant(layout: Layout, code: str, message: str, constant: str) -> Remark:
    return Remark(code, message, location=layout.game.constants.location_of(constant))


def _in_pile(layout: Layout, code: str, message: str, kind: str, color: str = "") -> Remark:
    """At the layout's `stock` if that set the count, or else in the game's files."""
    if (kind, color) in Stock(layout).chosen:
        return Remark(code, message, key="stock")
    return in_component(layout, code, message, COMPONENT_OF[kind])


def _beyond_the_box(stock: Stock) -> Iterator[Remark]:
    for (kind, color), count in stock.chosen.items():
        if count > (printed := stock.in_box(kind, color)):
            message = (
                f"the layout uses {count} × {f'{color} {kind}'.strip()}, and the game has "
                f"{printed}. Lower it, or raise the count in the game"
            )
            yield Remark("inventory", message, key="stock")


def _missing_pieces(layout: Layout, rules: Rules) -> Iterator[Remark]:
    game, players = layout.game, max(layout.player_counts)
    for name in _ONE_EACH:
        if (printed := copies(game, name)) < players:
            message = (
                f"a game for {counted(players, 'player')} needs {players} × {name}, and has "
                f"{printed}. Raise the count"
            )
            yield in_component(layout, "inventory", message, name)
    if bare := [color for color in rules.colors if not copies(game, "cleanse-tokens", color=color)]:
        message = f"winning takes a cleanse token for {listed(bare)}, and the game has none. Add it"
        yield in_component(layout, "inventory", message, "cleanse-tokens")
    if not copies(game, "concussion-cards"):
        message = "every turn draws a concussion card, and the game has none. Raise the counts"
        yield in_component(layout, "inventory", message, "concussion-cards")


def _few_treasures(layout: Layout, rules: Rules, stock: Stock) -> Iterator[Remark]:
    """A card returns only when its treasure is lost, so it never yields two at once."""
    needed = rules.treasures_to_cleanse
    for kind, noun in (("cards", "treasure card"), ("treasures", "treasure")):
        for color in rules.colors:
            if (count := stock.in_play(kind, color)) < needed:
                message = (
                    f"a cleanse takes {counted(needed, f'{color} {noun}')}, and play has {count}. "
                    f"Add {needed - count}"
                )
                yield _in_pile(layout, f"few-{kind}", message, kind, color)


def _few_ap(layout: Layout, rules: Rules, stock: Stock) -> Iterator[Remark]:
    essential = {"dig": rules.costs.dig} if rules.treasures_to_cleanse else {}
    for action, cost in {**essential, "cleanse": rules.costs.cleanse}.items():
        if cost > rules.most_ap:
            message = (
                f"a {action} costs {cost} AP, and a pawn holds {rules.most_ap} at most. "
                "Lower the cost"
            )
            yield in_constant(layout, "few-ap", message, "costs")

    limit = ap_limit(layout, rules)
    if limit is not None and limit < rules.least_ap_to_win:
        message = (
            f"with {counted(stock.in_play('walls'), 'wall')} the game ends in turn "
            f"{turns_of_walls(layout, rules)}, after {limit} AP, and the digs and cleanses alone "
            f"take {rules.least_ap_to_win}. Add walls"
        )
        yield _in_pile(layout, "few-walls", message, "walls")


def _lost_by_discards(layout: Layout, rules: Rules, stock: Stock) -> Iterator[Remark]:
    same, different = rules.same_discards_to_lose, rules.different_discards_to_lose
    limits = f"the game is lost at {same} matching discards or {different} different ones"
    if not same or not different:
        message = f"{limits}, so it is lost from the start. Raise the limit"
        yield in_constant(layout, "already-lost", message, "discards_to_lose")
    elif max(stock.discards.values(), default=0) >= same or len(stock.discards) >= different:
        yield Remark("already-lost", f"{limits}, and that is reached. List fewer", key="discards")


def _lost_by_death(layout: Layout) -> Iterator[Remark]:
    if 0 in cast(tuple[int, ...], layout.settings.get("health") or ()):
        message = "a player has no health, which loses the game. Give everyone 1 or more"
        yield Remark("already-lost", message, key="health")

    characters, players = layout.game.component("characters"), max(layout.player_counts)
    dead = [
        item
        for item in characters.printed_items
        if item.fields.read("health", values.whole_number(), None) == 0
    ]
    living = characters.copies - sum(item.count for item in dead)
    if dead and living < players:
        message = (
            f"a game for {counted(players, 'player')} has {counted(living, 'character')} with any "
            f"health, and one without it loses at once. Give health to {dead[0].id}"
        )
        yield Remark("already-lost", message, location=dead[0].fields.location_of("health"))
