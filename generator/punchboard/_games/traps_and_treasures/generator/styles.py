"""The kinds of dungeon, as the habits of whoever digs them."""

from typing import Literal, NamedTuple

Symmetry = Literal["none", "mirror", "half turn", "quarter turn"]
Span = tuple[int, int]  # The least and the most.


class Style(NamedTuple):
    nouns: tuple[str, ...]  # For its name.
    rooms: Span
    reach: Span  # Rings from home, drawn for each side.
    corridor: Span  # The rooms in one.
    straightness: float  # The chance that a corridor goes straight on.
    looping: float  # The chance that one breaks through to a room in its path.
    spacing: float  # The chance that one keeps rock between itself and other rooms.
    halls: Span = (0, 0)
    circuits: Span = (0, 0)  # Corridors round a court.
    exits: Span = (3, 6)  # Doors left open to dig from. With none, the way down is all laid.
    symmetries: tuple[Symmetry, ...] = ("none",)

    @property
    def is_sealed(self) -> bool:
        return self.exits[1] == 0


STYLES = (
    Style(
        nouns=("Warren", "Burrows", "Caverns", "Grottoes", "Hollows"),
        rooms=(20, 32),
        reach=(2, 4),
        corridor=(2, 5),
        straightness=0.25,
        looping=0.35,
        spacing=0.4,
    ),
    Style(
        nouns=("Mines", "Galleries", "Tunnels", "Shafts", "Diggings"),
        rooms=(20, 30),
        reach=(3, 5),
        corridor=(2, 6),
        straightness=0.85,
        looping=0.5,
        spacing=0.95,
    ),
    Style(
        nouns=("Halls", "Vaults", "Cellars", "Keep", "Undercroft"),
        rooms=(26, 36),
        reach=(3, 4),
        corridor=(1, 3),
        straightness=0.7,
        looping=0.2,
        spacing=0.9,
        halls=(2, 3),
    ),
    Style(
        nouns=("Cloisters", "Sewers", "Cisterns", "Arcades", "Catacombs"),
        rooms=(26, 36),
        reach=(3, 4),
        corridor=(1, 3),
        straightness=0.7,
        looping=0.5,
        spacing=0.8,
        halls=(0, 1),
        circuits=(1, 3),
    ),
    Style(
        nouns=("Temple", "Shrine", "Sanctum", "Palace", "Tombs"),
        rooms=(22, 38),
        reach=(3, 4),
        corridor=(1, 4),
        straightness=0.55,
        looping=0.4,
        spacing=0.6,
        halls=(0, 1),
        exits=(2, 4),
        symmetries=("mirror", "half turn", "quarter turn"),
    ),
    Style(
        nouns=("Maze", "Tangle", "Oubliette", "Snare", "Prison"),
        rooms=(36, 42),
        reach=(1, 2),
        corridor=(4, 9),
        straightness=0.4,
        looping=0.12,
        spacing=0,
        exits=(0, 0),
    ),
)
