"""A game as a saved object of Tabletop Simulator, with its images."""

from collections.abc import Iterator, Sequence

from punchboard._core.diagnostics import Location
from punchboard._export.names import file_word
from punchboard._export.order import Export, File, Order
from punchboard._export.tabletop.addresses import Addresses, parse_host
from punchboard._export.tabletop.assets import Store, assets_in, thumbnail
from punchboard._export.tabletop.laying import Laid, lay_out
from punchboard._export.tabletop.saved_object import saved_object, to_json
from punchboard._export.tabletop.stock import Stock
from punchboard._export.tabletop.supply import around, piles
from punchboard._export.tabletop.things import Placed
from punchboard._model.piece import copies_by_component

_SAVED_OBJECTS = (
    "Saves/Saved Objects, in Documents\\My Games\\Tabletop Simulator (Windows), "
    "~/Library/Tabletop Simulator (macOS) or ~/.local/share/Tabletop Simulator (Linux)"
)


def export_tabletop(order: Order) -> Export:
    host = ""
    if order.options.host:
        with order.log.catching(Location("--host")):
            host = parse_host(order.options.host)
    stock = Stock(order)
    if not stock.lots:
        message = "Tabletop Simulator has no use for a tuck box; export some other component"
        order.log.error(order.game.location, message)
    laid = Laid() if order.layout is None else lay_out(order.layout, stock, order)
    order.log.raise_if_failed()

    table = around(laid.pieces, list(piles(stock.lots, laid.taken)))
    # The ending keeps the thumbnail from replacing art that is named after the game.
    name = f"{file_word(order.game.short_name)}-tts"
    credits = " ".join(filter(None, (order.credits, laid.credit)))
    return Export(
        _files(order, name, table, Addresses(host, order.folder), credits),
        copies_by_component(lot.design for lot in stock.lots),
        "\n".join((*stock.notes, *laid.notes, *_advice(name, host))),
        pages=stock.sheet_count,
        supersedes=False,  # Saved games go on pointing to the old images.
    )


def _files(
    order: Order, name: str, table: Sequence[Placed], addresses: Addresses, credits: str
) -> Iterator[File]:
    """The saved object comes first, though it can be written only once the images are named."""
    saved = saved_object(order.game.name, credits, table)
    with Store(credits) as store:
        store.add(assets_in(saved), order.progress)
        yield File(f"{name}.json", to_json(saved, lambda each: addresses.of(store.name_of(each))))
        yield File(f"{name}.png", thumbnail(order.designs, credits))
        yield from store.files()


def _advice(name: str, host: str) -> Iterator[str]:
    yield f"Copy {name}.json and {name}.png to {_SAVED_OBJECTS}."
    if host:
        yield f"Put the other .png and any .obj files at {host} before you load it."
    else:
        yield (
            "Leave the other files where they are. Other players cannot see local files, so to "
            "play online, build with --host and the address of a web folder to put them in."
        )
