"""The verdict on the kit itself: its requirements, its dice and its counts."""

from collections.abc import Iterator

from punchboard._core.diagnostics import Log
from punchboard._core.words import counted, item_name, quoted
from punchboard._games.fuji.cards import DECKS, Card, CardReader
from punchboard._games.fuji.dice import dice_in_box, dice_of_skills, dice_sets, faces_of, size_of
from punchboard._games.fuji.odds import list_chances
from punchboard._games.fuji.setup_rules import villages_dealt
from punchboard._games.fuji.stock import missing_pieces, shortage
from punchboard._games.fuji.table import read_move_range
from punchboard._model import values
from punchboard._model.game import Game
from punchboard._model.layout import Layout
from punchboard._model.verdict import Examination, Remark
from punchboard._solve.budget import Budget


def examine_parts(bare: Layout, budget: Budget) -> Examination:
    game = bare.game
    counts = bare.player_counts
    group = counted(bare.players, "player") if bare.players else str(game.players)
    log = Log()
    with log.catching(game.location):
        read_move_range(game)
    cards = _read_cards(game, log)
    log.raise_if_failed()
    chances = list_chances(game, cards, budget)
    checks = [("inventory", f"the box has what the base rules need for {group}")]
    if dice_in_box(game):
        checks.append(("impossible-requirement", "some die meets every card's requirement"))

    # What is short for a few players is mostly short for more, so each part is named once.
    missing = {
        each.location: each for count in counts for each in missing_pieces(game, count, count)
    }
    return Examination(
        problems=(*_missing_terrain(game), *missing.values(), *_impossible_cards(cards)),
        warnings=(*_short_deals(game, max(counts)), *chances.warnings),
        figures=chances.figures,
        checks=tuple(checks),
        notes=chances.notes,
    )


def _read_cards(game: Game, log: Log) -> dict[str, Card]:
    """Logs every face and requirement that cannot be read."""
    for die in dice_in_box(game):
        with log.catching(die.fields.location):
            faces_of(game, die)
    reader = CardReader(game)
    cards = {}
    for deck in DECKS:
        for item in game.component(deck).items:
            with log.catching(item.fields.location):
                cards[item_name(deck, item.id)] = reader.read(item.fields, item.count)
    return {name: card for name, card in cards.items() if card.copies and card.wording}


def _missing_terrain(game: Game) -> Iterator[Remark]:
    for name in ("volcano", *DECKS):
        yield from shortage(game, "inventory", game.component(name).name, 1, "for any map")


def _impossible_cards(cards: dict[str, Card]) -> Iterator[Remark]:
    for name, card in cards.items():
        if card.is_impossible:
            yield Remark(
                "impossible-requirement",
                f"no die meets {quoted(card.wording)}, so nobody can move to {name}. "
                "Change the requirement, or put such a face on the dice",
                location=card.location,
            )


def _short_deals(game: Game, players: int) -> Iterator[Remark]:
    """Parts that a group would miss, though no verdict rests on them."""
    group = f"for {counted(players, 'player')}"
    needs = dict.fromkeys(("characters", "skills", "stamina-trackers"), players)
    needs["screens"] = 3 if players == 2 else players  # The third hides the neutral dice.
    needs["village"] = villages_dealt(players)
    needs["equipment"] = _most_equipment_kept(game, players)
    for name, needed in needs.items():
        yield from shortage(game, "few-pieces", name, needed, group)

    if "dice" in game.components and (skills := dice_of_skills(game)):
        smallest = min(map(size_of, dice_sets(game, players)[:players]), default=0)
        if skills[0] <= smallest < skills[-1]:
            message = f"a skill gives {skills[-1]} dice, and a player's set has only {smallest}"
            yield Remark("few-pieces", message, location=game.component("dice").location)


def _most_equipment_kept(game: Game, players: int) -> int:
    kept = [
        skill.fields.read("keep", values.whole_number(), 0)
        for skill in game.printed_items("skills")
        for _ in range(min(skill.count, players))
    ]
    return sum(sorted(kept, reverse=True)[:players])
