game: treacherous-terrain
name: Closed Pass
description: Lava shuts both lanes until somebody lands on an arrow and turns a tile.
difficulty: easy
measured: {odds: 0.999799264}
tiles: [bone-ridge@180, last-well@180, furnace@90, hot-spring]
