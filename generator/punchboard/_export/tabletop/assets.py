"""The images and meshes that objects refer to. Each is named by its bytes, as caches keep it."""

import hashlib
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from typing import Self, TypeAlias

from PIL import Image

from punchboard._compose.bleeds import cut_out
from punchboard._core.diagnostics import Location, input_error
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Size, Transform
from punchboard._core.progress import Progress
from punchboard._export.order import File
from punchboard._model.drawing import Drawing, Group
from punchboard._model.piece import Design
from punchboard._render.png import Pixels, png_bytes, rasterize

_HASH_DIGITS = 16
_THUMBNAIL = 256
_MOST_IN_MEMORY = 100_000_000


@frozen(eq=False)
class Mosaic:
    """An image made of equal cells, in reading order. Most have just one."""

    word: str
    cells: Sequence[Drawing]
    cell: Pixels
    columns: int = 1

    @property
    def rows(self) -> int:
        return len(self.cells) // self.columns


@frozen(eq=False)
class Mesh:
    word: str
    text: str  # A Wavefront OBJ file.


Asset: TypeAlias = Mosaic | Mesh


def assets_in(value: object) -> list[Asset]:
    """Each once, from any depth of a saved object."""

    def found_in(part: object) -> Iterator[Asset]:
        if isinstance(part, Mosaic | Mesh):
            yield part
        elif isinstance(part, Mapping | list):
            for inner in part.values() if isinstance(part, Mapping) else part:
                yield from found_in(inner)

    return list(dict.fromkeys(found_in(value)))


class Store:
    """Finished files, which wait on disk if they are many."""

    def __init__(self, credits: str) -> None:
        self._credits = credits
        self._names: dict[Asset, str] = {}
        self._kept: dict[str, tuple[str, int]] = {}  # By hash: the name and length.

    def __enter__(self) -> Self:
        self._spool = tempfile.SpooledTemporaryFile(_MOST_IN_MEMORY)
        return self

    def __exit__(self, *_: object) -> None:
        self._spool.close()

    def add(self, assets: Sequence[Asset], progress: Progress) -> None:
        mosaics = [each for each in assets if isinstance(each, Mosaic)]
        cells = [(drawing, each.cell) for each in mosaics for drawing in each.cells]
        painted = rasterize(progress.over(cells))
        for asset in assets:
            if isinstance(asset, Mesh):
                self._keep(asset, asset.text.encode("ascii"), "obj")
            else:
                self._keep(asset, png_bytes(_joined(asset, painted), None, self._credits), "png")
        next(painted, None)  # So that it closes its last document, and reports that it is done.

    def name_of(self, asset: Asset) -> str:
        return self._names[asset]

    def files(self) -> Iterator[File]:
        self._spool.seek(0)
        for name, length in self._kept.values():
            yield File(name, self._spool.read(length))

    def _keep(self, asset: Asset, data: bytes, extension: str) -> None:
        digest = hashlib.sha256(data).hexdigest()[:_HASH_DIGITS]
        if digest not in self._kept:
            self._kept[digest] = (f"{asset.word}_{digest}.{extension}", len(data))
            try:
                self._spool.write(data)
            except OSError as error:
                message = f"cannot keep the images here: {error.strerror}; make some room"
                raise input_error(Location(tempfile.gettempdir()), message) from None
        self._names[asset] = self._kept[digest][0]


def _joined(mosaic: Mosaic, painted: Iterator[Image.Image]) -> Image.Image:
    width, height = mosaic.cell
    image = Image.new("RGB", (width * mosaic.columns, height * mosaic.rows))
    for slot in range(len(mosaic.cells)):
        row, column = divmod(slot, mosaic.columns)
        image.paste(next(painted), (column * width, row * height))
    return image


def thumbnail(designs: Sequence[Design], credits: str) -> bytes:
    """The first piece, for the program's list of saved objects."""
    piece = designs[0].pieces[0]
    side = max(piece.cut.size)
    square = Size(side, side)
    centred = Transform.placing(piece.cut.size, 0, (side / 2, side / 2))
    drawing = Drawing(square, (Group((cut_out(piece.front, piece.cut),), centred),))
    (image,) = rasterize([(drawing, Pixels(_THUMBNAIL, _THUMBNAIL))])
    return png_bytes(image, None, credits)
