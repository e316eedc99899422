game: biomes
name: Wide V
description: The usual start. The arms are 120 degrees apart, and all three tiles touch the camp.
players: 3
map: |
  . F .
  W C G
