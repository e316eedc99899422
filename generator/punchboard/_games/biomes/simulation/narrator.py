"""A game in words. It is written at the end, when it is known how far the land has spread."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed
from punchboard._games.biomes.engine import rounds
from punchboard._games.biomes.engine.hexes import CAMP, STEPS, Chart, Spot
from punchboard._games.biomes.engine.rules import SUPPLY
from punchboard._games.biomes.ground import DIRECTIONS
from punchboard._games.biomes.wording import actions_in_words, direction_in_words
from punchboard._model.simulator import Story

_ENDINGS = (rounds.EXIT_FOUND, rounds.SEALED, rounds.NOBODY_ACTIVE, rounds.STALLED)
_EXIT_ON_MAP = "exit_on_map"
_SHORTAGES = ("box_empty", "box_short")
# What `count` counts, where it is not secrets.
_NOUNS = {
    "misfit": "step",
    "captive": "round",
    "gained": "action",
    **dict.fromkeys(_ENDINGS, "tile"),
}

_SENTENCES = {
    "placed": "{tile} is laid on {spot}.",
    "cliffs": "{spot} has cliffs to the {sides}.",
    "ally_found": "The ally camp starts with a cool-down of {space}.",
    "dealt": "{spot} {gets} {count}.",
    "extra_roll": "The roll for secrets is {roll}, so {spot} {gets} {count}.",
    "box_empty": "But the box is empty.",
    "box_short": "But the box has only {count} left.",
    "stocked": "The main camp gets {supplies}.",
    "quests": "The quest boards lie face down, from the top: {quests}.",
    "set_aside": "One {tile} is set aside for {quest}.",
    "picked": "{pawn} picks {secret} from the box.",
    "rolled_off": "{pawns} roll {rolls} to see who starts.",
    "first": "{pawn} goes first.",
    "turn": "{pawn} starts on {spot} with {left}.",
    "missed_injured": "{pawn} is injured, and misses a turn.",
    "missed_captive": "{pawn} is a captive, and misses a turn.",
    "moved": "{pawn} moves {way} to {tile} on {spot}{paid}.",
    "rode": "{pawn} rides the caravan to {spot}{paid}.",
    "explored": "{pawn} explores {spot}, {bearing}{paid}.",
    "surveyed": "The new camp explores {spot}, {bearing}.",
    "rolled": "The roll is {roll}, so {spot} is {tile}.",
    "stack_empty": "The roll is {roll}, but no {stack} is left, so the die is rolled again.",
    "flipped": "The face-down tile on {spot} is {tile}.",
    "quest": "The roll is {roll}, which turns up {quest}.",
    "battlefield": "The battlefield's roll is {roll}, so {spot} is {tile}.",
    "no_battlefield": "No terrain is left, so {spot} is the battlefield.",
    "flower": "{tile} is shuffled with {decoys}, and laid face down on {spots}.",
    "misfit": "{quest} does not fit, so it takes the nearest cells that do, {count} off.",
    "quest_secrets": "The quest board for {quest} {gets} {count}.",
    "discovered": "{pawn} discovers {secret} on {spot}{paid}.",
    "picked_up": "{pawn} picks up {secret}{paid}.",
    "put_down": "{pawn} places {secret} on {spot}{paid}.",
    "camp_full": "The camp on {spot} is full, so that {secret} is lost.",
    "used": "{pawn} uses {secret} from the {source}{paid}.",
    "worn": "{pawn} now wears it.",
    "shared": "It becomes the shared buff, and works for everyone.",
    "gained": "{pawn} gains {count}, and now has {left}.",
    "built": "A {building} on {spot} serves the camp on {camp}, with a cool-down of {space}.",
    "camped": "A camp is built on {spot}.",
    "routed": "A caravan links {spots}.",
    "looked_from": "{pawn} looks out from {spot}, with Extra Sight.",
    "saw": "{pawn} sees {secret} on {spot}.",
    "foresaw_rolls": "The next rolls will be {rolls}.",
    "foresaw_draws": "The next draws will be {secrets}.",
    "teleported": "{pawn} teleports to {tile} on {spot}.",
    "off_map": "{pawn} is captured, and is off the map until a stealer camp is found.",
    "held": "{pawn} is held at the stealer camp on {spot}.",
    "looted": "The stealers on {spot} keep {secrets}.",
    "ransomed": "{pawn} ransoms {captive}, who goes to the main camp{paid}.",
    "captive": "{pawn} has {count} of captivity left.",
    "let_go": "Nobody has freed {pawn} in time.",
    "injured": "{pawn} is injured, and goes home with an empty pack and a cool-down of {space}.",
    "healing": "{pawn} rolls {roll} to heal, so the cool-down drops to {space}.",
    "healed": "{pawn} rolls {roll}, and is healed.",
    "boards_turn": "The board takes its turn.",
    "cooled": "The {building} on {spot} rolls {roll}, so its cool-down drops to {space}.",
    "made": "It makes one {secret} for the camp on {camp}, and starts again at {space}.",
    "ally_cooled": "The ally camp on {spot} rolls {roll}, so its cool-down drops to {space}.",
    _EXIT_ON_MAP: "The exit is on the map from the start, so no round is played.",
    rounds.EXIT_FOUND: "The exit is found in round {round}, with {count} on the table.",
    rounds.SEALED: "After {rounds} the board is sealed: nobody can reach a cell to explore.",
    rounds.NOBODY_ACTIVE: "In round {round} no player is active, so the game is lost.",
    rounds.STALLED: "After {rounds} the game is stopped, as nobody is exploring any more.",
}


class Narrator:
    def __init__(self, chart: Chart, story: Story) -> None:
        self._chart = chart
        self._story = story
        self._events: list[tuple[str, dict[str, Any]]] = []
        self._shift = Cell(0, 0)

    def hear(self, event: str, /, **facts: object) -> None:
        self._events.append((event, facts))

    def write(self) -> None:
        self._shift_map()
        paid = ""
        next_events = [event for event, _ in self._events[1:]]
        for (event, facts), next_event in zip_longest(self._events, next_events):
            if event == "paid":
                paid = _paid(**facts)
            elif event == "round":
                self._story.begin(f"Round {facts['round']}")
            else:
                if event in _ENDINGS:
                    self._story.begin("The end")
                is_unplayed = event == rounds.EXIT_FOUND and not facts["round"]
                sentence = _SENTENCES[_EXIT_ON_MAP if is_unplayed else event]
                gets = "should get" if next_event in _SHORTAGES else "gets"
                words = dict(self._words(event, facts))
                self._story.tell(sentence.format(paid=paid, gets=gets, **words))

    def _shift_map(self) -> None:
        """Cells above or left of A1 have no name. An even shift keeps the grid's stagger."""
        spots = [facts["spot"] for _, facts in self._events if "spot" in facts]
        spots += [spot for _, facts in self._events for spot in facts.get("spots", ())]
        top, left = map(min, zip(*map(self._chart.cell_of, spots), strict=True))
        rows, columns = (max(0, -least + least % 2) for least in (top, left))
        self._shift = Cell(rows, columns)
        moves = [f"{counted(rows, 'row')} down"] if rows else []
        moves += [f"{counted(columns, 'column')} right"] if columns else []
        if moves:
            self._story.tell(
                f"So that every cell has a name, the layout's map is moved {listed(moves)}. The "
                f"main camp, on {self._chart.cell_of(CAMP)} there, is on {self._name(CAMP)} here."
            )

    def _words(self, event: str, facts: dict[str, Any]) -> Iterator[tuple[str, str]]:
        for name, fact in facts.items():
            match name:
                case "spot" | "camp":
                    yield name, self._name(fact)
                case "spots":
                    yield name, listed(map(self._name, fact))
                case "way" if fact in STEPS:
                    yield name, self._direction(STEPS.index(fact))
                    yield "bearing", f"to the {self._direction(STEPS.index(fact))}"
                case "way":
                    yield "bearing", "with Extra Sight"
                case "sides":
                    yield name, listed(map(self._direction, fact))
                case _:
                    yield from _plain_words(event, name, fact)

    def _name(self, spot: Spot) -> str:
        row, column = self._chart.cell_of(spot)
        return str(Cell(row + self._shift.row, column + self._shift.column))

    def _direction(self, side: int) -> str:
        return direction_in_words(DIRECTIONS[self._chart.grid.kind][side])


def _plain_words(event: str, name: str, fact: Any) -> Iterator[tuple[str, str]]:
    match name:
        case "count":
            yield name, counted(fact, _NOUNS.get(event, "secret"))
            yield "supplies", counted(fact, "supply", "supplies")
        case "round":
            yield name, str(fact)
            yield "rounds", counted(fact, "round")
        case "left":
            yield name, actions_in_words(fact)
        case "goods":
            yield "building", "farm" if fact == SUPPLY else "blacksmith"
        case _ if isinstance(fact, list):
            yield name, listed(getattr(each, "name", each) for each in fact) or "nothing"
        case _:
            yield name, str(getattr(fact, "name", fact))


def _paid(actions: float, supplies: int, left: float) -> str:
    if not actions and not supplies:
        return " (free)"
    toll = f" and {counted(supplies, 'supply', 'supplies')}" if supplies else ""
    return f" ({actions_in_words(actions)}{toll}, {left:g} left)"
