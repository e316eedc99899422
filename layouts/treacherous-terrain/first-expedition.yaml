game: treacherous-terrain
name: First Expedition
description: A heart at the gate and an open way beyond it, for learning the game.
tiles: [last-well, bone-ridge, hot-spring@270, furnace]
