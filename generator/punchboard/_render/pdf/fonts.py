"""Fonts embedded in a PDF, with one character code for each cluster that is printed."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field

from punchboard._model.drawing import Text
from punchboard._model.glyphs import ASCENT, CAP_HEIGHT, DESCENT, Cluster, Font, Shaped, farthest
from punchboard._render.pdf.objects import Resource, array, dictionary, stored_once, stream
from punchboard._render.pdf.truetype import cluster_font

# Far below the 65,535 glyphs of a font, which must also hold the clusters' parts.
_MOST_CLUSTERS = 15_000
_MOST_PER_BLOCK = 100
_SYMBOLIC = 4
_ESCAPES = str.maketrans({"(": r"\(", ")": r"\)", "\\": r"\\", "\r": r"\r", "\n": r"\n"})
_UNICODE_MAP = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
%s
endcmap
CMapName currentdict /CMap defineresource pop
end
end"""


@dataclass
class Subset:
    font: Font
    name: str
    resource: Resource  # Its dictionary is filled in once all the text is painted.
    codes: dict[Cluster, str] = field(default_factory=dict)
    # By identity, which holds because the drawings outlive the store.
    codes_by_part: dict[int, str] = field(default_factory=dict)

    def encode(self, part: Shaped, is_right_to_left: bool) -> str:
        clusters = part.clusters
        if is_right_to_left:
            # Readers turn a whole line round, and with it the characters of each cluster.
            clusters = tuple(each._replace(text=each.text[::-1]) for each in clusters)
        known = self.codes.get
        encoded = "".join([known(cluster) or self._new_code(cluster) for cluster in clusters])
        self.codes_by_part[id(part)] = encoded
        return encoded

    def _new_code(self, cluster: Cluster) -> str:
        two_bytes = (len(self.codes) + 1).to_bytes(2).decode("latin-1")
        code = self.codes[cluster] = two_bytes.translate(_ESCAPES)
        return code


class FontStore:
    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self._subsets: list[Subset] = []
        self._growing: dict[str, Subset] = {}

    def encode(self, text: Text) -> tuple[Subset, str]:
        """The font that shows the text, and its codes as they stand in a PDF string."""
        subset = self._growing.get(text.font.fingerprint)
        if subset is None or len(subset.codes) > _MOST_CLUSTERS:
            name = f"{self._prefix}F{len(self._subsets)}"
            subset = Subset(text.font, name, Resource("Font", stored_once(dictionary())))
            self._subsets.append(subset)
            self._growing[text.font.fingerprint] = subset

        known, codes = subset.codes_by_part.get, ""
        for part in text.parts:
            codes += known(id(part)) or subset.encode(part, text.is_right_to_left)
        return subset, codes

    def embed(self) -> None:
        for subset in self._subsets:
            self._fill_in(subset)

    def _fill_in(self, subset: Subset) -> None:
        clusters = list(subset.codes)
        program = cluster_font(subset.font, clusters)
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        name = f"/{tag}+{subset.font.name}"
        reach = farthest(cluster.reach for cluster in clusters)
        widest = max(cluster.advance for cluster in clusters)
        descriptor = dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox=array((-reach.left, -reach.below, widest + reach.right, reach.above)),
            ItalicAngle=0,
            Ascent=ASCENT,
            Descent=-DESCENT,
            CapHeight=CAP_HEIGHT,
            StemV=80,
            FontFile2=stream(program, Length1=len(program)),
        )
        glyphs = dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            CIDToGIDMap="/Identity",
            FontDescriptor=stored_once(descriptor),
            W=array((1, array(cluster.advance for cluster in clusters))),
        )
        subset.resource.target.dict.update(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=array([stored_once(glyphs)]),
            ToUnicode=stream((_UNICODE_MAP % "\n".join(_meanings(subset))).encode("ascii")),
        )


def _meanings(subset: Subset) -> Iterator[str]:
    pairs = [
        f"<{code:04X}> <{cluster.text.encode('utf-16-be').hex()}>"
        for code, cluster in enumerate(subset.codes, start=1)
    ]
    for start in range(0, len(pairs), _MOST_PER_BLOCK):
        block = pairs[start : start + _MOST_PER_BLOCK]
        yield from (f"{len(block)} beginbfchar", *block, "endbfchar")
