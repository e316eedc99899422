"""One 60 mm card with given elements, measured from its own top left."""

import io

from support.pdf import Figure, figure_of

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 128, 0), (0, 0, 255), (255, 255, 255)
CARD, WARNING_RED = (254, 254, 254), (214, 24, 40)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="10 10 20 20">%s</svg>'


def face(*elements, items="[{name: Elf}]", top="", size="size: 60"):
    """The cut is filled with near-white, so that it can be found."""
    listed = ", ".join(["{rect: trim, fill: '#fefefe'}", *elements])
    return f"{top}\ncomponents: {{cards: {{{size}, items: {items}, front: [{listed}]}}}}"


def color_on_card(pdf, x, y, card=0):
    origin = pdf.pages[0].filled(CARD)[card]
    return pdf.color_at(origin.left + x, origin.top + y)


def on_card(pdf, figure):
    left, top, *_ = pdf.pages[0].filled(CARD)[0]
    return Figure(figure.left - left, figure.top - top, figure.right - left, figure.bottom - top)


def boxes(pdf, rgb):
    """The shapes of a colour as [x, y, width, height], from left to right and then down."""
    figures = (on_card(pdf, each) for each in pdf.pages[0].filled(rgb))
    found = [[round(side, 2) + 0 for side in (*each[:2], *each.size)] for each in figures]
    return sorted(found, key=lambda box: (box[1], box[0]))


def letters(pdf):
    """The characters on the first card, with their bounds there."""
    card = pdf.pages[0].filled(CARD)[0]
    chars = (char for char in pdf.pages[0].chars if figure_of(char).overlaps(card))
    return [{**char, "at": on_card(pdf, figure_of(char))} for char in chars]


def words(pdf):
    """Each word's middle on the first card, for words that differ."""
    found, last = [], None
    for char in letters(pdf):
        at = char["at"]
        if last is None or abs(at.left - last.right) > 0.05 or abs(at.top - last.top) > 0.05:
            found.append([])
        last = None if char["text"] == " " else at
        found[-1] += [char] if last else []
    return {
        "".join(char["text"] for char in word): Figure(
            *word[0]["at"][:2], *word[-1]["at"][2:]
        ).centre
        for word in found
        if word
    }


def encoded(image, file_format, **options):
    buffer = io.BytesIO()
    image.save(buffer, file_format, **options)
    return buffer.getvalue()
