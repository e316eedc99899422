from collections import Counter

import pytest
from PIL import ImageColor

FRONT = [{"rect": "full", "fill": "{{ front }}"}]
OWN_BACK = [{"rect": "full", "fill": "{{ back }}"}]
NAVY_BACK = [{"rect": "full", "fill": "navy"}]


def cards(count, size=(4, 22), **keys):
    """Narrow by default, so that a sheet has few pixels."""
    items = [{"id": f"c{n}", "front": f"#{n:04x}f0", "back": f"#{n:04x}10"} for n in range(count)]
    return {"cards": {"size": size, "items": items, "front": FRONT, **keys}}


def only_color(image):
    ((_, color),) = image.getcolors()
    return color


def colors_of(card):
    number = int(card.item[1:])
    return [ImageColor.getrgb(f"#{number:04x}{blue}") for blue in ("f0", "10")]


@pytest.mark.parametrize(("count", "sheets"), [(1, 1), (2, 1), (70, 1), (71, 2), (500, 8)])
def test_every_card_id_leads_to_its_face_and_the_one_back(export, count, sheets):
    saved = export(cards(count, back=NAVY_BACK))
    (pile,) = saved.objects
    assert pile.kind == ("CardCustom" if count == 1 else "DeckCustom")
    assert len(pile.state["CustomDeck"]) == saved.result.pages == sheets
    assert [card.item for card in saved.pieces] == [f"c{n}" for n in range(count)]
    for card in saved.pieces:
        assert card.state["CardID"] == card.card_id
        assert only_color(card.front) == colors_of(card)[0]
        assert card.sheet["BackIsHidden"]
    assert len({card.sheet["BackURL"] for card in saved.pieces}) == 1
    assert only_color(saved.pieces[-1].back) == (0, 0, 128)


@pytest.mark.parametrize(("count", "sheets"), [(4, 1), (69, 1), (70, 2)])
def test_with_unique_backs_no_card_doubles_as_the_hidden_face(export, count, sheets):
    saved = export(cards(count, back=OWN_BACK))
    assert saved.result.pages == sheets
    for card in saved.pieces:
        assert [only_color(card.front), only_color(card.back)] == colors_of(card)
    (hidden,) = {only_color(card.hidden) for card in saved.pieces}
    assert hidden not in [color for card in saved.pieces for color in colors_of(card)]


@pytest.mark.parametrize("count", [1, 4])
def test_cards_without_backs_get_a_plain_one_which_hides_them(export, count):
    saved = export(cards(count))
    (plain,) = {only_color(face) for card in saved.pieces for face in (card.back, card.hidden)}
    assert plain not in [colors_of(card)[0] for card in saved.pieces]


def test_sides_fronts_leaves_the_backs_out(export):
    saved = export(cards(2, back=OWN_BACK), sides="fronts")
    assert only_color(saved.pieces[0].back) == only_color(saved.pieces[1].back)


@pytest.mark.parametrize(("size", "box"), [((20.3, 28.7), "trim"), ((21.1, 21.1), "full")])
def test_every_cell_is_one_colour_to_its_edge_in_the_cards_proportions(export, size, box):
    saved = export(cards(12, size, front=[{"rect": box, "fill": "{{ front }}"}]))
    for card in saved.pieces:
        assert only_color(card.front) == colors_of(card)[0]
        assert card.size == pytest.approx(size, rel=0.004)


def test_copies_share_a_cell_and_decks_do_not_share_sheet_numbers(export):
    items = [{"id": "a", "count": 3}, {"id": "gone", "count": 0}, {"id": "b"}]
    saved = export({name: {"size": 10, "items": items, "front": NAVY_BACK} for name in "xy"})
    first, second = saved.objects
    assert list(Counter(first.state["DeckIDs"]).values()) == [3, 1]
    assert first.state["CustomDeck"].keys().isdisjoint(second.state["CustomDeck"])
    assert saved.result.pieces == {"x": 4, "y": 4}


def test_large_cards_come_fewer_to_a_sheet_and_stay_legible(export):
    saved = export(cards(5, (8, 300)))
    for card in saved.pieces:
        assert card.front.height / 300 * 25.4 >= 160
        assert max(saved.image(card.sheet["FaceURL"]).size) <= 4096
        assert only_color(card.front) == colors_of(card)[0]


def test_a_landscape_card_lies_on_its_side_and_reads_upright(export):
    face = [{"rect": "full", "fill": "white"}, {"rect": [0, 0, 10, 5], "fill": "red"}]
    (card,) = export({"cards": {"size": [20, 10], "front": face}}).objects
    assert card.state["SidewaysCard"]
    assert card.size == pytest.approx((10, 20), rel=0.004)
    assert card.color_at(-8, -3) == (255, 0, 0)
    assert card.color_at(8, -3) == card.color_at(-8, 3) == (255, 255, 255)
