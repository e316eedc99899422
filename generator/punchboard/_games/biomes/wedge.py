"""The V: the part of the endless grid between the two arms that run up from the main camp."""

from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell, Grid

# The upper-left and upper-right steps, in axial coordinates: 120 degrees apart, and 60.
_ARMS = {"hex-flat": ((-1, 0), (1, -1)), "hex-pointy": ((0, -1), (1, -1))}


@frozen
class Wedge:
    camp: Cell
    grid: Grid

    def __contains__(self, cell: Cell) -> bool:
        return min(self.offsets(cell)) >= 0

    @property
    def degrees(self) -> int:
        return 120 if self.grid.kind == "hex-flat" else 60

    @property
    def arm_cells(self) -> dict[str, Cell]:
        return {"left": self.cell_at(1, 0), "right": self.cell_at(0, 1)}

    def cell_at(self, left: int, right: int) -> Cell:
        """The cell that lies so many steps along each arm."""
        (left_across, left_down), (right_across, right_down) = _ARMS[self.grid.kind]
        across, down = self.grid.to_axial(self.camp)
        return self.grid.from_axial(
            across + left * left_across + right * right_across,
            down + left * left_down + right * right_down,
        )

    def offsets(self, cell: Cell) -> tuple[int, int]:
        """The inverse of `cell_at`. The two arms span the grid, with a determinant of 1."""
        (left_across, left_down), (right_across, right_down) = _ARMS[self.grid.kind]
        camp_across, camp_down = self.grid.to_axial(self.camp)
        cell_across, cell_down = self.grid.to_axial(cell)
        across, down = cell_across - camp_across, cell_down - camp_down
        return (across * right_down - down * right_across, down * left_across - across * left_down)
