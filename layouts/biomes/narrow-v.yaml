game: biomes
name: Narrow V
description: The other reading of the start, 60 degrees wide, which lakes seal more easily.
players: 3
grid: hex-pointy
map: |
  . G
  F W
  . C
