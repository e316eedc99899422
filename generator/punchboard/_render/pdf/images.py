"""Pictures as PDF images. JPEG and PNG data go in as they are, without being decoded."""

from typing import Any

from reportlab.pdfbase import pdfdoc

from punchboard._assets.bitmaps import encoded, image_of
from punchboard._assets.png_chunks import packed_rows
from punchboard._model.drawing import Bitmap
from punchboard._render.pdf.objects import dictionary, stream
from punchboard._render.resolution import PrintedPictures

_PNG_PREDICTORS = 15


class PictureSlot(pdfdoc.PDFObject):  # type: ignore[misc]
    """Stands for a picture until the file is written, when its largest use is known."""

    def __init__(self, bitmap: Bitmap) -> None:
        self._bitmap = bitmap

    def format(self, document: Any) -> Any:
        return pdfdoc.format(document.images.of(self._bitmap), document)


class Images:
    """One file's pictures, each in it once."""

    def __init__(self, pictures: PrintedPictures) -> None:
        self._pictures = pictures
        self._objects: dict[str, Any] = {}

    def of(self, bitmap: Bitmap) -> Any:
        if bitmap.digest not in self._objects:
            self._objects[bitmap.digest] = _image_object(self._pictures.reduced(bitmap))
        return self._objects[bitmap.digest]


def _image_object(bitmap: Bitmap, **entries: object) -> Any:
    image = image_of(bitmap)
    if image.mode == "RGBA":
        opacity = _image_object(encoded(image.getchannel("A"), "PNG"))
        return _image_object(encoded(image.convert("RGB"), "PNG"), SMask=opacity)

    entries |= {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": image.width,
        "Height": image.height,
        "BitsPerComponent": 8,
        "ColorSpace": "/DeviceGray" if image.mode == "L" else "/DeviceRGB",
    }
    if bitmap.media_type == "image/jpeg":
        return stream(bitmap.data, Filter="/DCTDecode", **entries)
    rows = dictionary(Predictor=_PNG_PREDICTORS, Colors=len(image.mode), Columns=image.width)
    return stream(packed_rows(bitmap.data), Filter="/FlateDecode", DecodeParms=rows, **entries)
