game: treacherous-terrain
name: First Expedition
description: A heart at the gate and an open way beyond it, for learning the game.
difficulty: easy
measured: {odds: 0.999992011}
tiles: [last-well, bone-ridge, hot-spring@270, furnace]
