game: treacherous-terrain
name: Long Thirst
description: Both hearts lie in the far half, so the first two rounds are a dash for water.
difficulty: normal
measured: {odds: 0.971829703}
tiles: [bone-ridge, furnace@180, hot-spring@90, last-well@90]
