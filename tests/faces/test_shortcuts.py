"""What is done for speed gives what the long way would."""

import random
import struct
import zlib

import pypdf
import pytest
from PIL import Image, PngImagePlugin

import punchboard
from punchboard._assets import bitmaps
from punchboard._assets.png_chunks import bare_png, chunks_of, packed_rows
from punchboard._compose import allowance, templates
from punchboard._compose.field_text import FieldText
from punchboard._compose.jinja_templates import run_template
from punchboard._core.diagnostics import BadValueError
from support.cards import BLUE, RED, color_on_card, encoded, face

ART = face("{image: a.png, box: [10, 10, 40, 20]}")


def red_beside_blue(mode="RGB"):
    image = Image.new("RGB", (400, 200), RED)
    image.paste(BLUE, (200, 0, 400, 200))
    return image.convert(mode)


def with_pixels(png, packed):
    """Its checksums are right, whatever is wrong inside."""
    first, *_, last = chunks_of(png)
    body = b"IDAT" + packed
    chunk = struct.pack(">I", len(packed)) + body + struct.pack(">I", zlib.crc32(body))
    return png[:8] + first.whole + chunk + last.whole


def test_a_plain_png_goes_into_the_pdf_as_it_was_saved(build, write):
    png = encoded(red_beside_blue(), "png", compress_level=9)
    write("a.png", png)
    pdf = build(ART)
    assert packed_rows(png) in pdf.data
    assert [color_on_card(pdf, x, 20) for x in (20, 40)] == [RED, BLUE]
    assert pypdf.PdfReader(pdf.path).pages[0].images[0].image.tobytes() == (
        red_beside_blue().tobytes()
    )


def test_any_other_png_is_decoded():
    turned, notes = Image.Exif(), PngImagePlugin.PngInfo()
    turned[0x0112] = 6
    notes.add_itxt("XML:com.adobe.xmp", '<x tiff:Orientation="6"/>', zip=True)
    image = red_beside_blue()
    png = encoded(image, "png")
    rows = zlib.decompress(packed_rows(png))
    others = [
        *(encoded(red_beside_blue(mode), "png") for mode in ("RGBA", "P", "L")),
        encoded(image, "png", exif=turned),
        encoded(image, "png", pnginfo=notes),
        encoded(image, "png", transparency=RED),
        png[:-20],
        png[:100] + bytes([png[100] ^ 1]) + png[101:],
        with_pixels(png, zlib.compress(rows[:-1201])),
        with_pixels(png, zlib.compress(rows + rows)),
        with_pixels(png, zlib.compress(b"\5" + rows[1:])),
        with_pixels(png, b"not packed"),
        png[:8] + next(chunks_of(png)).whole + png[8:],
    ]
    assert bare_png(with_pixels(png, zlib.compress(rows))) is not None
    assert [index for index, each in enumerate(others) if bare_png(each) is not None] == []


def test_a_record_from_before_pngs_were_taken_as_saved_still_matches(write, monkeypatch):
    write("a.png", encoded(red_beside_blue(), "png", compress_level=9))
    game = write("game.yaml", ART)
    with monkeypatch.context() as earlier:
        earlier.setattr(bitmaps, "bare_png", lambda _data: None)
        earlier.setattr(bitmaps, "_pixel_digest", lambda _image: "")
        earlier.setattr(bitmaps, "_IN_USE", {})
        (pdf,) = punchboard.build(game, "out").files
    (record,) = pdf.parent.glob("*.json")
    recorded = record.read_bytes()
    assert punchboard.build(game, "out", changed=True).files == ()
    assert record.read_bytes() != recorded

    record.write_bytes(recorded)
    write("a.png", encoded(red_beside_blue().rotate(180), "png"))
    assert punchboard.build(game, "out", changed=True).files != ()


def test_a_png_that_is_packed_afresh_is_not_printed_again(write):
    game = write("game.yaml", ART)
    write("a.png", encoded(red_beside_blue(), "png", compress_level=1))
    punchboard.build(game, "out")
    for mode in ("RGB", "RGBA", "P", "RGB"):
        write("a.png", encoded(red_beside_blue(mode), "png", optimize=True))
        result = punchboard.build(game, "out", changed=True)
        assert (result.files, result.remove) == ((), ())


def test_an_element_that_items_share_warns_for_each_of_them(build):
    source = """
        components:
          cards:
            items: [{name: A, rules: ":nope:"}, {name: B, rules: ":nope:"}]
            front: [{text: "{{ rules }}"}]
    """
    warnings = build(source, warns=True).warnings
    assert ["'A'" in each for each in warnings] == [True, False]


def test_one_name_in_two_folders_is_two_pictures(build, write):
    for folder, color in (("one", RED), ("two", BLUE)):
        write(f"{folder}/cards.csv", "name,art\nA,a.png")
        write(f"{folder}/a.png", encoded(Image.new("RGB", (600, 600), color), "png"))
    source = """
        faces: {art: [{image: "{{ art }}"}]}
        components:
          one: {items: one/cards.csv, front: art}
          two: {items: two/cards.csv, front: art}
    """
    colors = {color for _, color in build(source).image(pixels_per_mm=1).getcolors(100_000)}
    assert {RED, BLUE} <= colors


def test_text_that_is_remembered_still_counts_as_work(write):
    source = f"""
        components:
          cards:
            items: [{{rules: {"x " * 200}}}]
            front: [{{text: "{{{{ rules }}}}", for: n in range(6000)}}]
    """
    with pytest.raises(punchboard.InputError, match="steps of template work"):
        punchboard.build(write("game.yaml", source))


def test_text_around_fields_is_filled_in_as_jinja_would():
    chance = random.Random(1)
    scope = {name: FieldText(text) for name, text in {"a": "007", "b": "", "true": "no"}.items()}
    scope["list"] = [FieldText("1"), FieldText("x")]
    fields = ["{{ a }}", "{{b}}", "{{  a}}", "{{ true }}", "{{ list }}", "{{ A }}", "{{ lost }}"]
    pieces = [*fields, *fields[:3], "x", " ", "\n", "\r\n", "{", "}", "}}", "{#", "é", "{{- a }}"]

    def outcome(fill):
        try:
            with allowance.Allowance():
                return str(fill())
        except BadValueError as error:
            return repr(error)

    joined = 0
    for _ in range(300):
        source = "-{{ a }}" + "".join(chance.choices(pieces, k=chance.randint(0, 4)))
        joined += bool(templates._around_fields(source))
        ours = outcome(lambda source=source: templates.fill(source, scope))
        assert ours == outcome(lambda source=source: run_template(source, scope, False)), source
    assert 50 < joined < 250


def test_character_codes_that_look_like_pdf_syntax_are_read_back(build):
    """Codes count up from 1, through the line breaks, the brackets and the backslash."""
    letters = [chr(code) for code in (*range(0x410, 0x450), *range(0x3B1, 0x3CA), *b"0123456789")]
    pdf = build(face(f"{{text: '{' '.join(letters)}', size: 8}}"))
    assert "".join(letters) in "".join(pdf.text.split())
    # A reader may take a bare carriage return in a string for a line feed.
    assert b"\r" not in pypdf.PdfReader(pdf.path).pages[0].get_contents().get_data()


def test_one_element_fills_pieces_of_two_sizes(build):
    pdf = build("""
        components:
          small: {size: [30, 30], front: [{rect: trim, fill: "#ff0000"}]}
          large: {size: [50, 50], front: [{rect: trim, fill: "#ff0000"}]}
    """)
    small, large = sorted(each.size for page in pdf.pages for each in page.filled((255, 0, 0)))
    assert large[0] - small[0] == pytest.approx(20, abs=0.01)
