"""How a treasure comes onto the board, and how one is lost."""

from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb.engine.play import Play
from punchboard._solve.replay import require


def unearth(play: Play, color: str) -> None:
    """All that follows from drawing a treasure card."""
    board = play.board
    if not play.treasures_left[color]:
        play.listener.card_put_away(is_set_aside=True)
        return
    if all(_result_on(play, place) == "reroll" for place in (*board.floor, *board.empty)):
        play.hidden.put_under_loot(color)
        play.loot_left[color] += 1
        play.listener.card_put_away(is_set_aside=False)
        return

    place, result = _roll_until_it_lands(play)
    if result == "build":
        _build(play, place, color)
    elif result == "clear_and_place":
        board.concussions.discard(place)
    play.treasures_left[color] -= 1
    board.add_treasure(place, color)
    if place in board.ruptures:  # Only an edited kit lets one land there.
        discard_treasures(play, place)


def discard_treasures(play: Play, place: int) -> None:
    colors = play.board.treasures.pop(place, None)
    if colors is None:
        return
    for color in colors:
        play.discards[color] += 1
        play.loot_left[color] += 1
        play.listener.treasure_discarded(color)
    play.hidden.shuffle_into_loot(colors)
    if are_too_many(play, []):
        play.lose("corruption", place)


def are_too_many(play: Play, further: list[str]) -> bool:
    """Whether the discards, with these further ones, lose the game."""
    discards, rules = [*play.discards.elements(), *further], play.rules
    return len(set(discards)) >= rules.different_discards_to_lose or any(
        discards.count(color) >= rules.same_discards_to_lose for color in discards
    )


def _roll_until_it_lands(play: Play) -> tuple[int, str]:
    board, roll = play.board, play.hidden.chance.roll
    while True:
        place = board.place_of(Cell(roll(board.rows) - 1, roll(board.columns) - 1))
        result = _result_on(play, place)
        play.listener.treasure_rolled(place, result)
        if result != "reroll":
            return place, result


def _result_on(play: Play, place: int) -> str:
    result = play.board.result_for(place, play.kit.treasure_roll, otherwise="reroll")
    if result == "build":
        links = play.board.shortest_links(place)
        if not links or not play.tiles_left or len(links[0].gap) > play.ravines_left:
            return "reroll"
    return result


def _build(play: Play, place: int, color: str) -> None:
    board = play.board
    links = board.shortest_links(place)
    link = play.chooser.choose_link(color, links) if links[0].gap else links[0]
    require(link in links, "a new tile takes one of its shortest links")
    board.empty -= {place, *link.gap}
    board.land |= {place, *link.gap}
    board.floor.add(place)
    board.ravines.update(link.gap)
    play.tiles_left -= 1
    play.ravines_left -= len(link.gap)
    play.listener.tile_linked(link)
