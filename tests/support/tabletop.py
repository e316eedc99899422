"""A Tabletop Simulator export, read back from its files as the program would read it."""

import json
import math
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from PIL import Image

# In the program's units, at scale 1.
CARD_LENGTH = 3.06
TILE_DEPTH = 2
BAG_WIDTH = 3
MM_PER_UNIT = 88.9 / CARD_LENGTH


class SavedObject:
    """`objects` lie on the table. `pieces` has every copy, from inside decks and bags too."""

    def __init__(self, path):
        self.path = Path(path)
        self.data = json.loads(self.path.read_text(encoding="utf-8"))
        self.objects = [Object(self, state) for state in self.data["ObjectStates"]]
        self.pieces = [piece for each in self.objects for piece in each.pieces]
        self._images = {}

    def of(self, component):
        return [piece for piece in self.pieces if piece.component == component]

    def file(self, address):
        """Hosted or not, it must be beside the saved object."""
        return self.path.with_name(unquote(address.rpartition("/")[2]))

    def image(self, address):
        if address not in self._images:
            with Image.open(self.file(address)) as image:
                self._images[address] = image.copy()
        return self._images[address]


@dataclass(eq=False)
class Object:
    """Lengths are millimetres. `front` and `back` are as they lie in their image files."""

    saved: SavedObject
    state: dict
    holder: "Object | None" = None

    @property
    def kind(self):
        return self.state["Name"]

    @property
    def name(self):
        return self.state["Nickname"]

    @property
    def component(self):
        """None for a deck, a bag, or a marker's stand-in."""
        return json.loads(self.state.get("Memo", "{}")).get("component")

    @property
    def item(self):
        return json.loads(self.state.get("Memo", "{}")).get("item")

    @cached_property
    def contents(self):
        return [Object(self.saved, each, self) for each in self.state.get("ContainedObjects", [])]

    @property
    def pieces(self):
        return [self] if self.component else [p for each in self.contents for p in each.pieces]

    @property
    def card_id(self):
        """A deck goes by its own list, and not by what its cards say."""
        if self.kind == "DeckCustom":
            return self.state["DeckIDs"][0]
        if self.holder and self.holder.kind == "DeckCustom":
            return self.holder.state["DeckIDs"][self.holder.contents.index(self)]
        return self.state["CardID"]

    @property
    def sheet(self):
        in_deck = self.holder and self.holder.kind == "DeckCustom"
        return (self.holder if in_deck else self).state["CustomDeck"][str(self.card_id // 100)]

    @property
    def is_card(self):
        return "CustomDeck" in self.state

    @property
    def front(self):
        """Of a die, its first face."""
        if self.is_card:
            return self._cell("FaceURL", self.card_id % 100)
        if self.kind == "Custom_Model":
            return self.side((0, 1, 0) if "RotationValues" in self.state else (0, 0, 1))
        return self.saved.image(self.state["CustomImage"]["ImageURL"])

    @property
    def back(self):
        if self.is_card and self.sheet["UniqueBack"]:
            return self._cell("BackURL", self.card_id % 100)
        if self.is_card:
            return self.saved.image(self.sheet["BackURL"])
        if self.kind == "Custom_Model":
            return self.side((0, -1, 0) if "RotationValues" in self.state else (0, 0, -1))
        return self.saved.image(self.state["CustomImage"]["ImageSecondaryURL"])

    @property
    def hidden(self):
        """What others see of a card in a hand."""
        last = self.sheet["NumWidth"] * self.sheet["NumHeight"] - 1
        return self.back if self.sheet["BackIsHidden"] else self._cell("FaceURL", last)

    def _cell(self, key, slot):
        image, columns = self.saved.image(self.sheet[key]), self.sheet["NumWidth"]
        width, height = image.width / columns, image.height / self.sheet["NumHeight"]
        row, column = divmod(slot, columns)
        return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))

    @cached_property
    def triangles(self):
        """Of a model: three corners each, as (point in the OBJ's axes, point in the image)."""
        text = self.saved.file(self.state["CustomMesh"]["MeshURL"]).read_text(encoding="ascii")
        lines = [line.split() for line in text.splitlines()]
        points, spots = (
            [tuple(map(float, line[1:])) for line in lines if line[0] == key] for key in ("v", "vt")
        )
        faces = [[each.split("/") for each in line[1:]] for line in lines if line[0] == "f"]
        return [[(points[int(v) - 1], spots[int(t) - 1]) for v, t, _ in face] for face in faces]

    def side(self, outward):
        """The picture on the side of a model that faces that way. It fails if that is mirrored."""
        spots = []
        for triangle in self.triangles:
            (a, s), (b, t), (c, u) = triangle
            (x, y, z), (i, j, k) = ([q - p for p, q in zip(a, end, strict=True)] for end in (b, c))
            normal = (y * k - z * j, z * i - x * k, x * j - y * i)
            winding = (t[0] - s[0]) * (u[1] - s[1]) - (t[1] - s[1]) * (u[0] - s[0])
            if winding and sum(n * o for n, o in zip(normal, outward, strict=True)) > 0:
                assert winding > 0
                spots += [s, t, u]
        image = self.saved.image(self.state["CustomMesh"]["DiffuseURL"])
        us, vs = zip(*spots, strict=True)
        width, height = image.size
        return image.crop(
            (min(us) * width, (1 - max(vs)) * height, max(us) * width, (1 - min(vs)) * height)
        )

    @property
    def shape(self):
        if self.is_card:
            return ("rounded", "rect", "hex", "hex", "circle")[self.sheet["Type"]]
        if self.kind == "Custom_Tile":
            tile = self.state["CustomImage"]["CustomTile"]
            return ("rect", "hex", "circle", "rounded")[tile["Type"]]
        return "circle" if self.kind == "Bag" else "rect"

    @property
    def extent(self):
        """Of a model: its width, height and depth."""
        points = [point for triangle in self.triangles for point, _ in triangle]
        return tuple((max(axis) - min(axis)) * MM_PER_UNIT for axis in zip(*points, strict=True))

    @property
    def size(self):
        """On the table, before it is turned. A hex's is the square that its image covers."""
        if self.kind == "Custom_Model":
            return self.extent[::2]
        if self.kind == "Bag":
            return (BAG_WIDTH * MM_PER_UNIT,) * 2
        depth = (CARD_LENGTH if self.is_card else TILE_DEPTH) * MM_PER_UNIT
        width, height = self.front.size
        transform = self.state["Transform"]
        return (depth * width / height * transform["scaleX"], depth * transform["scaleZ"])

    @property
    def centre(self):
        """To the right of a player, and towards them."""
        transform = self.state["Transform"]
        return (transform["posX"] * MM_PER_UNIT, -transform["posZ"] * MM_PER_UNIT)

    @property
    def height(self):
        return self.state["Transform"]["posY"]

    @property
    def rotation(self):
        """Of its image as that player sees it, in degrees clockwise."""
        return (self.state["Transform"]["rotY"] - 180) % 360

    @property
    def is_face_down(self):
        return self.state["Transform"]["rotZ"] == 180

    @property
    def corners(self):
        """Of its outline on the table."""
        across, down = (side / 2 for side in self.size)
        points = [(-across, -down), (across, -down), (across, down), (-across, down)]
        if self.shape in ("hex", "circle"):
            angles = map(math.radians, range(0, 360, 60 if self.shape == "hex" else 15))
            points = [(across * math.cos(angle), down * math.sin(angle)) for angle in angles]
        cos, sin = math.cos(math.radians(self.rotation)), math.sin(math.radians(self.rotation))
        left, top = self.centre
        return [(left + x * cos - y * sin, top + x * sin + y * cos) for x, y in points]

    def color_at(self, right=0, down=0):
        """What is seen from above, so far from the middle of a flat piece."""
        cos, sin = math.cos(math.radians(self.rotation)), math.sin(math.radians(self.rotation))
        image, (width, height) = self.back if self.is_face_down else self.front, self.size
        x, y = (right * cos + down * sin) / width, (down * cos - right * sin) / height
        return image.getpixel((int((x + 0.5) * image.width), int((y + 0.5) * image.height)))

    def gap_to(self, other):
        """The widest strip that parts their outlines. It is negative if they overlap."""
        gaps = []
        for first, second in ((self.corners, other.corners), (other.corners, self.corners)):
            for (x0, y0), (x1, y1) in zip(first, [*first[1:], first[0]], strict=True):
                beyond = ((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0) for x, y in second)
                gaps.append(min(beyond) / math.hypot(x1 - x0, y1 - y0))
        return max(gaps)
