"""Pictures as PDF images. JPEG and PNG data go in as they are, without being decoded."""

import io
from typing import Any

from PIL import Image

from punchboard._assets.bitmaps import encoded
from punchboard._assets.png_chunks import packed_rows
from punchboard._model.drawing import Bitmap
from punchboard._render.pdf.objects import dictionary, stream

_PNG_PREDICTORS = 15


def image_object(bitmap: Bitmap, **entries: object) -> Any:
    image = Image.open(io.BytesIO(bitmap.data))
    if image.mode == "RGBA":
        opacity = image_object(encoded(image.getchannel("A"), "PNG"))
        return image_object(encoded(image.convert("RGB"), "PNG"), SMask=opacity)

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
