"""The chunks of a PNG file, whose pixels a PDF can take as they are."""

import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

_SIGNATURE_LENGTH = 8
_FRAMING = 12  # A chunk's length, kind and checksum.
_RGB = 2
_LAST_FILTER = 4  # Each row starts with the number of its filter.


class Chunk(NamedTuple):
    kind: bytes
    whole: bytes

    @property
    def content(self) -> bytes:
        return self.whole[8:-4]

    @property
    def is_sound(self) -> bool:
        return zlib.crc32(self.whole[4:-4]) == int.from_bytes(self.whole[-4:])


def chunks_of(data: bytes) -> Iterator[Chunk]:
    position, kind = _SIGNATURE_LENGTH, b""
    while kind != b"IEND" and position + _FRAMING <= len(data):
        length, kind = struct.unpack_from(">I4s", data, position)
        yield Chunk(kind, data[position : position + length + _FRAMING])
        position += length + _FRAMING


def packed_rows(data: bytes) -> bytes:
    return b"".join(chunk.content for chunk in chunks_of(data) if chunk.kind == b"IDAT")


def bare_png(data: bytes) -> bytes | None:
    """Just its pixels, if they are whole and are opaque 8-bit RGB. Otherwise None."""
    chunks = list(chunks_of(data))
    kinds = [chunk.kind for chunk in chunks]
    is_framed = kinds[:1] == [b"IHDR"] and kinds.count(b"IHDR") == 1 and kinds[-1] == b"IEND"
    if not is_framed or any(map(_changes_the_look, chunks)):
        return None
    width, height, depth, colors, *methods = struct.unpack_from(">IIBBBBB", chunks[0].content)
    kept = [chunk for chunk in chunks if chunk.kind in (b"IHDR", b"IDAT", b"IEND")]
    is_plain = depth == 8 and colors == _RGB and not any(methods)
    if not is_plain or not all(chunk.is_sound for chunk in kept):
        return None
    bare = data[:_SIGNATURE_LENGTH] + b"".join(chunk.whole for chunk in kept)
    return bare if _has_every_row(packed_rows(bare), 1 + 3 * width, height) else None


def _changes_the_look(chunk: Chunk) -> bool:
    """A clear colour, an animation, or notes that may say that the picture is on its side."""
    if chunk.kind in (b"tEXt", b"zTXt", b"iTXt"):
        keyword, _, note = chunk.content.partition(b"\0")
        if keyword == b"XML:com.adobe.xmp":
            is_compressed = chunk.kind == b"zTXt" or note[:1] == b"\1"
            return is_compressed or b"tiff:Orientation" in note
        return b"exif" in keyword
    return chunk.kind in (b"tRNS", b"acTL", b"eXIf")


def _has_every_row(packed: bytes, row_length: int, height: int) -> bool:
    unpacker = zlib.decompressobj()
    try:
        rows = unpacker.decompress(packed, row_length * height + 1)
    except zlib.error:
        return False
    is_whole = unpacker.eof and len(rows) == row_length * height
    return is_whole and max(rows[::row_length]) <= _LAST_FILTER
