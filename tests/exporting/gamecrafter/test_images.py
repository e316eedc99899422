"""The images: their sizes, their bleed, and which way up they lie."""

import pytest
from PIL import Image

RED, BLUE, LIME, WHITE = (255, 0, 0), (0, 0, 255), (0, 255, 0), (255, 255, 255)
# A blue square of 0.3 in, which is 90 pixels, in the middle of a red piece.
TARGET = """[{rect: full, fill: red}, {fill: blue,
    rect: ["{{ piece.width / 2 - 3.81 }}", "{{ piece.height / 2 - 3.81 }}", 7.62, 7.62]}]"""
SIZES = [
    ("size: poker", "Poker Deck", (825, 1125)),
    ("size: euro-poker", "Euro Poker Deck", (825, 1125)),
    ("size: bridge", "Bridge Deck", (750, 1125)),
    ("size: us-game", "US Game Deck", (750, 1125)),
    ("size: mini", "Mini Deck", (600, 825)),
    ("size: micro", "Micro Deck", (450, 600)),
    ("size: tarot", "Tarot Deck", (900, 1500)),
    ("size: jumbo", "Jumbo Deck", (1125, 1725)),
    ("size: 2.5in", "Small Square Deck", (825, 825)),
    ("size: square", "Euro Square Deck", (900, 900)),
    ("size: 3.5in", "Square Deck", (1125, 1125)),
    ("size: large-hex", "Hex Deck", (1200, 1050)),
    ("kind: tile, size: large-hex", "Large Hex Tile", (1200, 1050)),
    ("kind: tile, size: medium-hex", "Medium Hex Tile", (825, 750)),
    ("kind: tile, size: small-hex, shape: hex-pointy", "Small Hex Tile", (675, 600)),
    ("kind: tile, size: 1.75in, shape: hex-flat", "Small Hex Tile", (675, 600)),
    ("size: mini-hex", "Mini Hex Tile", (450, 450)),
    ("kind: tile, size: small-tile", "Mini Square Tile", (450, 450)),
    ("kind: tile, size: medium-tile", "Small Square Tile", (675, 675)),
    ("kind: tile, size: large-tile", "Medium Square Tile", (825, 825)),
    ("kind: tile, size: jumbo-tile", "Large Square Tile", (1125, 1125)),
    ("kind: token, size: small-token, shape: rect", "Small Square Chit", (225, 225)),
    ("kind: token, size: medium-token, shape: rect", "Medium Square Chit", (300, 300)),
    ("kind: token, size: large-token, shape: rect", "Large Square Chit", (375, 375)),
    ("kind: token, size: small-token, shape: circle", "Small Circle Chit", (225, 225)),
    ("kind: token, size: medium-token, shape: circle", "Medium Circle Chit", (300, 300)),
    ("kind: token, size: large-token, shape: circle", "Large Circle Chit", (375, 375)),
]


def is_all(image, color):
    bounds = zip(image.getextrema(), color, strict=True)
    return all(abs(level - wanted) <= 2 for levels, wanted in bounds for level in levels)


def framed(size, frame):
    image = Image.new("RGB", size, BLUE)
    image.paste(LIME, (frame, frame, size[0] - frame, size[1] - frame))
    return image


@pytest.mark.parametrize(("keys", "product", "pixels"), SIZES)
def test_the_shops_sizes_are_true_centred_and_covered(export, extent, keys, product, pixels):
    shipment = export(f"piece: {{{keys}, front: {TARGET}}}")
    front = shipment.front()
    assert shipment.column("product") == [product]
    assert (front.size, shipment.back().size, front.mode) == (pixels, pixels, "RGB")
    assert front.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    x, y = pixels[0] // 2, pixels[1] // 2
    assert extent(front, BLUE) == pytest.approx((x, y, 90, 90), abs=1)
    # With the square painted out, a cut line or a bare corner would show.
    front.paste(RED, (x - 47, y - 47, x + 47, y + 47))
    assert is_all(front, RED)


@pytest.mark.parametrize(
    "keys",
    [
        "radius: 4, front: [{rect: trim, radius: 4, fill: red}]",
        "bleed: 1, front: [{rect: full, fill: red}]",
        "bleed: 6, front: [{rect: full, fill: red}]",
    ],
)
def test_round_corners_and_any_bleed_leave_nothing_bare(export, keys):
    assert is_all(export(f"cards: {{size: micro, {keys}}}").front(), RED)


def test_framed_art_is_cut_alike_with_and_without_its_own_bleed(export):
    framed((750, 1050), 30).save("bare.png")
    framed((825, 1125), 68).save("bled.png")
    shipment = export("""
        bare: {size: poker, front: [{image: bare.png, box: full}]}
        bled: {size: poker, bleed: 0.125in, front: [{image: bled.png, box: full}]}
    """)
    for row in range(2):
        front = shipment.front(row)
        assert is_all(front.crop((70, 70, 755, 1055)), LIME)
        front.paste(BLUE, (66, 66, 759, 1059))
        assert is_all(front, BLUE)


def test_a_picture_with_no_bleed_is_mirrored_past_the_cut(export):
    halves = Image.new("RGB", (375, 525), BLUE)
    halves.paste(RED, (0, 0, 375, 200))
    halves.save("art.png")
    front = export("cards: {size: micro, front: [{image: art.png}]}").front()
    assert is_all(front.crop((0, 0, 450, 235)), RED)
    assert is_all(front.crop((0, 240, 450, 600)), BLUE)


@pytest.mark.parametrize(
    "keys", ["size: [1.75in, 1.25in]", "kind: tile, size: mini-hex, shape: hex-pointy"]
)
def test_a_turned_piece_has_the_tops_of_its_faces_together(export, extent, keys):
    mark = '[{rect: ["{{ piece.width / 2 - 5 }}", 5, 5, 2], fill: blue}]'
    shipment = export(f"piece: {{{keys}, front: {mark}, back: {mark}}}")
    front, back = shipment.front(), shipment.back()
    (front_x, front_y, *_), (back_x, back_y, *_) = extent(front, BLUE), extent(back, BLUE)
    assert front_x > front.width * 0.7
    # The shop flips from left to right. Neither face is a mirror image.
    assert (back_x, back_y) == pytest.approx((front.width - front_x, front.height - front_y), abs=1)
    assert front_y < front.height / 2 - 20


def test_a_wide_border_is_plain_and_repeats_no_art(export, extent):
    framed((400, 300), 20).save("art.png")
    shipment = export(
        "cards: {size: [25.4, 19.05], kind: token, front: [{image: art.png}]}", warns=True
    )
    front = shipment.front()
    assert "with a border of 3.2 mm above and below" in shipment.warnings[0]
    assert is_all(front.crop((0, 0, 375, 80)), BLUE)
    assert is_all(front.crop((0, 295, 375, 375)), BLUE)
    assert extent(front.crop((37, 0, 338, 375)), LIME)[2:] == pytest.approx((270, 195), abs=2)


def test_a_folding_board_has_one_side(export):
    faces = "front: [{rect: full, fill: red}], back: [{text: B}]"
    shipment = export(f"map: {{kind: board, size: [18in, 9in], {faces}}}", warns=True)
    assert shipment.warnings == [
        "map: its back is left out, as The Game Crafter prints Bi-Fold Game Board on one side only"
    ]
    assert shipment.column("back file") == [""]
    assert shipment.front().size == (2775, 5475)
    assert is_all(shipment.front(), RED)


@pytest.mark.parametrize(
    ("keys", "product", "side"),
    [("form: stickers, size: 0.5in", "Dice Sticker", 188), ("size: 16", "16mm D6", 180)],
)
def test_a_die_has_an_image_for_each_face(export, keys, product, side):
    shipment = export(f"""
        d6:
          {{kind: die, {keys}, count: 2, faces: [red, blue, lime, red, white, blue],
           front: [{{rect: full, fill: "{{{{ face }}}}"}}]}}
    """)
    assert shipment.pieces == {"d6": 2}
    assert shipment.column("item") == [f"d6, face {number}" for number in range(1, 7)]
    for number, color in enumerate([RED, BLUE, LIME, RED, WHITE, BLUE]):
        row, face = shipment.rows[number], shipment.front(number)
        assert row["product"].endswith(product)
        assert (row["quantity"], row["back file"], face.size) == ("2", "", (side, side))
        assert is_all(face, color)


def test_a_standee_becomes_a_flat_piece_with_upright_faces(export):
    shipment = export(
        """
        pawn:
          kind: standee
          size: [1in, 2in]
          front: [{rect: full, fill: red}, {rect: [0, 3, 25.4, 10], fill: lime}]
          back: [{rect: full, fill: blue}, {rect: [0, 3, 25.4, 10], fill: lime}]
        """,
        warns=True,
    )
    assert "plastic stand" in shipment.warnings[0]
    for face, color in ((shipment.front(), RED), (shipment.back(), BLUE)):
        assert [face.getpixel((187, y)) for y in (130, 545)] == [LIME, color]


def test_low_ink_reaches_the_faces_of_folded_pieces(export):
    shipment = export("d: {kind: die, front: [{rect: full, fill: blue}]}", low_ink=True)
    assert {shipment.front(row).getpixel((90, 90)) for row in range(6)} == {(255, 255, 255)}


def test_one_items_back_is_not_named_as_the_whole_decks(export):
    deck = "a: {size: micro, items: [{id: red}, {id: blue}], back: [{rect: full, fill: '{{id}}'}]}"
    assert export(deck, only="red").column("back file") == ["a/red_back.png"]
