game: treacherous-terrain
name: First Expedition
description: A heart at the gate and a clear lane beyond it, for learning the game.
tiles: [last-well, bone-ridge, hot-spring@270, furnace]
