game: biomes
name: Wide V
description: The usual start. The arms are 120 degrees apart, and all three tiles touch the camp.
difficulty: easy
measured: {actions_per_key: 14.5}
map: |
  . F .
  W C G
