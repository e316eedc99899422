"""The general rules done naively: edges by compass bearing, and walks by trying every one."""

import math
from dataclasses import dataclass

from support.maps import centre_of, touching


@dataclass
class Board:
    grid: str
    pieces: dict  # Each cell's item and rotation.
    wall: str

    def edge_towards(self, cell, other):
        item, rotation = self.pieces[cell]
        (x, y), (far_x, far_y) = centre_of(cell, self.grid), centre_of(other, self.grid)
        bearing = round(math.degrees(math.atan2(far_x - x, y - far_y)))
        first = 30 if self.grid == "hex-pointy" else 0
        return item["edges"][(bearing - rotation - first) % 360 * len(item["edges"]) // 360]

    def seam(self, cell, other):
        return {self.edge_towards(cell, other), self.edge_towards(other, cell)}

    def beside(self, cell):
        return [other for other in touching(cell, self.grid) if other in self.pieces]

    def steps(self, cell):
        """The cells that can be entered from this one, with their costs."""
        return [
            (other, self.pieces[other][0]["move_cost"])
            for other in self.beside(cell)
            if not self.pieces[other][0]["blocked"] and self.wall not in self.seam(cell, other)
        ]

    def misfits(self):
        pairs = [(cell, other) for cell in self.pieces for other in self.beside(cell)]
        return {cell for cell, other in pairs if len(self.seam(cell, other)) > 1}

    def costs_from(self, start, avoiding=()):
        costs = {start: 0}
        for _ in self.pieces:
            for cell in list(costs):
                for other, cost in self.steps(cell):
                    if other not in avoiding and costs[cell] + cost < costs.get(other, math.inf):
                        costs[other] = costs[cell] + cost
        return costs

    def rounds_to_escape(self, start, exits, fire, speed, spread, delay, through):
        """Every place that the runner could be, round by round, standing still included."""
        places, fire = {start} - set(fire), set(fire)
        for number in range(1, len(self.pieces) + 2):
            places = {
                cell
                for place in places
                for cell, cost in self.costs_from(place, avoiding=fire).items()
                if cost <= speed
            }
            if places & set(exits):
                return number
            for _ in range(spread if number > delay else 0):
                if through is None:
                    fire |= {other for cell in fire for other, _ in self.steps(cell)}
                else:
                    fire |= {other for cell in fire for other in self.beside(cell)} & through
            places -= fire
        return None
