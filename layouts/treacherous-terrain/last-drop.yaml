game: treacherous-terrain
name: Last Drop
description: There is water for one round, and the first heart lies beyond the second tile.
difficulty: hard
measured: {odds: 0.444746235}
tiles: [furnace@90, bone-ridge@180, hot-spring@180, last-well@180]
supply: 1
