"""Reading all that play needs from a layout and its kit. Nothing is read during a game."""

from punchboard._core.diagnostics import input_error
from punchboard._core.words import unknown
from punchboard._games.biomes.board import Board
from punchboard._games.biomes.engine.hexes import Chart
from punchboard._games.biomes.engine.rules import (
    CLAIRVOYANCE,
    EXTRA_SIGHT,
    FORESIGHT,
    SECRET_IDS,
    SUPPLY,
    TOOLS,
    Costs,
    Rules,
    SecretKind,
)
from punchboard._games.biomes.ground import (
    MAIN_CAMP,
    constant,
    grouped_constant,
    plain_ground,
    whole_constant,
)
from punchboard._games.biomes.quests import QuestDraw
from punchboard._games.biomes.simulation.plans import escape_plan, plan_of
from punchboard._games.biomes.simulation.tiles import TileReader
from punchboard._games.biomes.stocks import SECRETS, box_contents
from punchboard._games.reading import name_of
from punchboard._model import values
from punchboard._model.game import Game, Item
from punchboard._model.layout import Layout
from punchboard._solve.graph import steps_from

_DIE_SIDES = 8
# A game that lays no tile for so long has stalled. A large map adds the steps to cross it.
IDLE_ROUNDS = 50
# These bound the work of one deed.
_FARTHEST = 20
_MOST = 100


def read_rules(layout: Layout) -> Rules:
    game, (camp,) = layout.game, layout.cells_of(MAIN_CAMP)
    chart, reader, quests = Chart(layout.grid, camp), TileReader(layout), QuestDraw(layout)
    in_play = dict.fromkeys(quest for draw in quests.allowed for quest in draw)
    plans = {quest: plan_of(quest, layout, reader) for quest in in_play}
    quest_roll = constant(game, "quest_roll", values.whole_number(1, _MOST), _DIE_SIDES)
    stack_by_roll = reader.stack_by_roll(quest_roll)
    secrets = _secret_kinds(game)
    steps = steps_from([camp], Board(layout, camp).walkable, layout.grid)
    return Rules(
        chart=chart,
        players=_player_names(layout),
        map_tiles=tuple(reader.map_tiles(chart)),
        first_farm=reader.nearest("farmland", chart),
        opening_supplies=whole_constant(game, "opening", "supplies", 2, _MOST),
        actions=constant(game, "actions", values.whole_number(), 3),
        carry=constant(game, "carry", values.whole_number(), 4),
        plain=plain_ground(game),
        costs=Costs(
            caravan=grouped_constant(game, "costs", "caravan", 1),
            discover=grouped_constant(game, "costs", "discover", 1),
            handle=grouped_constant(game, "costs", "handle", 1),
            use=grouped_constant(game, "costs", "use", 1),
            interact=grouped_constant(game, "costs", "interact", 1),
        ),
        cliff_supplies=constant(game, "cliff_supplies", values.whole_number(), 1),
        die_sides=max(_DIE_SIDES, quest_roll, *stack_by_roll),
        quest_roll=quest_roll,
        stack_by_roll=stack_by_roll,
        stacks=reader.stacks(),
        draws=tuple(tuple(plans[quest] for quest in draw) for draw in quests.allowed),
        turned_up=tuple(plan for quest, plan in plans.items() if quest in quests.turned_up),
        escape=escape_plan(layout, reader),
        box=_box(layout, secrets),
        goods={goods: secrets[goods] for goods in (SUPPLY, TOOLS)},
        spares={goods: _spares(game, goods) for goods in (SUPPLY, TOOLS)},
        camp_limits={
            SUPPLY: whole_constant(game, "camp_limits", "supplies", 4),
            TOOLS: whole_constant(game, "camp_limits", "tools", 2),
        },
        injury_cool_down=whole_constant(game, "cool_downs", "injury", 10),
        ally_cool_down=whole_constant(game, "cool_downs", "ally_revealed", 6),
        # A captive is let go in a board's turn, so no sooner than in the next one.
        captive_rounds=max(1, whole_constant(game, "captivity", "rounds", 2)),
        ransom=whole_constant(game, "captivity", "ransom", 2),
        caravan_length=whole_constant(game, "caravans", "length", 5, _MOST),
        remote_look=whole_constant(game, "clairvoyance", "remote", 3, _FARTHEST),
        boosted_look=whole_constant(game, "clairvoyance", "boosted", 2, _FARTHEST),
        most_idle_rounds=IDLE_ROUNDS + max(steps.values()),
    )


def _player_names(layout: Layout) -> tuple[str, ...]:
    count, pawns = layout.players or layout.game.players.least, layout.game.components.get("pawns")
    items = pawns.items if pawns is not None else ()
    names = list(dict.fromkeys(item.fields.read("name", values.text, "") for item in items))
    if len(names) < count or "" in names:
        names = [f"Player {seat}" for seat in range(1, count + 1)]
    return tuple(names[:count])


def _secret_kinds(game: Game) -> dict[str, SecretKind]:
    """The first row with an id is the one that the spares and the extra secrets copy."""
    component = game.component(SECRETS)
    kinds: dict[str, SecretKind] = {}
    for item in component.items:
        if item.id in SECRET_IDS:
            kinds.setdefault(item.id, _secret_kind(item))
    for goods in (SUPPLY, TOOLS):
        if goods not in kinds:
            message = (
                f"the secrets have no {goods}, which buildings make. Add it, with a count of 0"
            )
            raise input_error(component.location, message)
    return kinds


def _secret_kind(item: Item) -> SecretKind:
    most = _FARTHEST if item.id in (EXTRA_SIGHT, CLAIRVOYANCE, FORESIGHT) else _MOST
    return SecretKind(
        item.id,
        name_of(item),
        item.fields.read("weight", values.whole_number(), 0),
        item.fields.read("amount", values.whole_number(0, most), 0),
    )


def _box(layout: Layout, kinds: dict[str, SecretKind]) -> tuple[SecretKind, ...]:
    box: list[SecretKind] = []
    own_rows = layout.game.component(SECRETS).items
    for item, count in box_contents(layout):
        if item.id in kinds:
            is_copy = not any(item is row for row in own_rows)
            box += [kinds[item.id] if is_copy else _secret_kind(item)] * count
        elif count:
            message = f"simulation has no rule for an {unknown('secret', item.id, kinds)}"
            raise input_error(item.fields.location, message)
    return tuple(box)


def _spares(game: Game, goods: str) -> int:
    spares = game.components.get("spares")
    return sum(item.count for item in spares.items_called(goods)) if spares is not None else 0
