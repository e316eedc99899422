game: biomes
name: Narrow V
description: The other reading of the start, 60 degrees wide, which lakes seal more easily.
difficulty: easy
measured: {actions_per_key: 15.0}
grid: hex-pointy
map: |
  . G
  F W
  . C
