"""Images at The Game Crafter's sizes, and the list of what to order."""

from collections.abc import Iterator, Sequence

from punchboard._core.words import counted
from punchboard._export.gamecrafter.entries import Entry, Upload, list_entries
from punchboard._export.gamecrafter.lots import Lot, plan_lots, tile_fits
from punchboard._export.gamecrafter.notices import nothing_made, notice
from punchboard._export.gamecrafter.painting import paint
from punchboard._export.gamecrafter.products import DPI, SHOP
from punchboard._export.gamecrafter.quantities import NOT_MADE, quantities_csv
from punchboard._export.gamecrafter.safe_zone import safe_zone_notice
from punchboard._export.order import Export, File, Order
from punchboard._model.piece import copies_by_component
from punchboard._render.png import png_bytes

_LIST = "quantities.csv"
_CREDITS = "credits.txt"


def export_gamecrafter(order: Order) -> Export:
    lots = plan_lots(order.game, order.designs)
    made = [design for lot in lots if lot.fit for design in lot.designs]
    tiles = tile_fits(order.game)
    entries: list[Entry] = []
    for lot in lots:
        own_entries = list_entries(order.game, lot)
        entries += own_entries
        for message in (notice(lot, tiles), safe_zone_notice(own_entries)):
            if message:
                order.log.warn(lot.component.location, message)
    if not made:
        order.log.error(order.game.location, nothing_made(lots))
    advice = "\n".join(_advice(lots, order))
    return Export(_files(entries, order), copies_by_component(made), advice)


def _files(entries: Sequence[Entry], order: Order) -> Iterator[File]:
    yield File(_LIST, quantities_csv(entries))
    if order.credits:
        yield File(_CREDITS, f"{order.credits}\n".encode(errors="replace"))

    shown: dict[Upload, dict[str, object]] = {}
    for entry in entries:
        for upload in entry.uploads:
            shown.setdefault(upload, {"component": entry.component, "side": upload.side})
    uploads = list(shown)
    for upload, image in zip(order.progress.over(uploads), paint(uploads), strict=True):
        yield File(upload.name, png_bytes(image, DPI, order.credits), shown[upload])


def _advice(lots: Sequence[Lot], order: Order) -> Iterator[str]:
    yield f"At {SHOP}, add each product in {_LIST}, upload its folder, and check every proof."
    if left_out := sum(design.copies for lot in lots if not lot.fit for design in lot.designs):
        yield f"The list shows {counted(left_out, 'piece')} as {NOT_MADE}."
    if order.credits:
        yield f"If you publish the game, give the credits in {_CREDITS}."
