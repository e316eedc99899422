"""Cards, the sheets that they are cut from, and decks."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, cast

from punchboard._core.shapes import Cut
from punchboard._export.tabletop.assets import Mosaic
from punchboard._export.tabletop.frames import FINE_DPI, Frame
from punchboard._export.tabletop.things import CARD_LENGTH, MM_PER_UNIT, State, Thing, as_text
from punchboard._model.drawing import Group
from punchboard._model.piece import Piece

_MOST_COLUMNS, _MOST_ROWS = 10, 7
_FEWEST = 2  # Columns and rows, as the program's own form for a deck asks.
_COARSEST_DPI = 160  # A full sheet of poker cards has just over this.
_IDS_PER_SHEET = 100
_THICKNESS = 0.3
_ROUNDED, _RECTANGLE, _HEX, _CIRCLE = 0, 1, 3, 4


def has_one_back(pieces: Sequence[Piece]) -> bool:
    """Whether they all look the same face down, as they do with no backs."""
    first = pieces[0].back
    if first is None:
        return all(piece.back is None for piece in pieces)
    return all(piece.back is not None and piece.back.looks_like(first) for piece in pieces)


class Sheets:
    """Numbers the sheets of all decks in one run, so that cards can be shuffled together."""

    def __init__(self) -> None:
        self.count = 0

    def cards(self, word: str, pieces: Sequence[Piece]) -> Iterator[Thing]:
        cut = pieces[0].cut
        frame = _frame_of(cut)
        back = None
        if has_one_back(pieces):
            back = frame.image(word, pieces[0].back, pieces[0])
        # Unless the back stands for a hidden card, a sheet's last cell does.
        room = math.prod(_largest_grid(frame)) - (back is None)
        scale = frame.size.height / MM_PER_UNIT / CARD_LENGTH
        # The program's own saves keep the other name for a card that has an image to itself.
        kind = "Card" if len(pieces) > 1 else "CardCustom"
        for start in range(0, len(pieces), room):
            self.count += 1
            batch = pieces[start : start + room]
            sheet = {str(self.count): _sheet(word, frame, batch, back)}
            for slot in range(len(batch)):
                state = {
                    "Name": kind,
                    "CardID": self.count * _IDS_PER_SHEET + slot,
                    "CustomDeck": sheet,
                    "SidewaysCard": frame.turn == 90,
                    "Hands": True,
                    "HideWhenFaceDown": True,
                }
                yield Thing(state, cut.size, (scale, 1, scale), frame.turn)


def deck(name: str, cards: Sequence[Thing]) -> Thing:
    """Face down, its first card is on top."""
    sheets = {
        key: sheet
        for card in cards
        for key, sheet in cast(dict[str, Any], card.state["CustomDeck"]).items()
    }
    state = {
        "Name": "DeckCustom",
        "Nickname": as_text(name),
        "DeckIDs": [card.state["CardID"] for card in cards],
        "CustomDeck": sheets,
        "SidewaysCard": cards[0].state["SidewaysCard"],
        "Hands": False,
        "HideWhenFaceDown": True,
    }
    contents = tuple(replace(card, state={**card.state, "Name": "Card"}) for card in cards)
    return replace(cards[0], state=state, contents=contents, lift=len(cards) * _THICKNESS / 2)


def _frame_of(cut: Cut) -> Frame:
    """A landscape card is an upright one that lies on its side."""
    if cut.shape == "rect" and cut.size.width > cut.size.height:
        return Frame(cut.size.turned(), 90)
    return Frame.around(cut)


def _sheet(word: str, frame: Frame, pieces: Sequence[Piece], back: Mosaic | None) -> State:
    columns, rows = _grid_for(len(pieces) + (back is None), frame)
    spare = [frame.blank()] * (columns * rows - len(pieces))

    def mosaic(faces: Sequence[Group | None]) -> Mosaic:
        cells = [frame.showing(face, piece) for face, piece in zip(faces, pieces, strict=True)]
        return Mosaic(word, cells + spare, frame.pixels(FINE_DPI, columns, rows), columns)

    return {
        "FaceURL": mosaic([piece.front for piece in pieces]),
        "BackURL": back or mosaic([piece.back for piece in pieces]),
        "NumWidth": columns,
        "NumHeight": rows,
        "BackIsHidden": back is not None,
        "UniqueBack": back is None,
        "Type": _type_of(pieces[0].cut),
    }


def _largest_grid(frame: Frame) -> tuple[int, int]:
    """Large cards come fewer to a sheet, so that they can still be read."""
    columns, rows = frame.fitting(_COARSEST_DPI)
    return max(_FEWEST, min(columns, _MOST_COLUMNS)), max(_FEWEST, min(rows, _MOST_ROWS))


def _grid_for(cells: int, frame: Frame) -> tuple[int, int]:
    """The sharpest grid that holds them, and of those the smallest."""
    if cells == 1:
        return (1, 1)
    most_columns, most_rows = _largest_grid(frame)
    grids = [
        (columns, rows)
        for rows in range(_FEWEST, most_rows + 1)
        for columns in range(_FEWEST, most_columns + 1)
        if columns * rows >= cells
    ]
    return min(grids, key=lambda grid: (-frame.pixels(FINE_DPI, *grid).height, math.prod(grid)))


def _type_of(cut: Cut) -> int:
    if cut.shape == "rect":
        return _ROUNDED if cut.radius else _RECTANGLE
    return _HEX if cut.is_hex else _CIRCLE
