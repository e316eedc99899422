format: 1
name: Biomes
description: Explore a widening V of hexes, win keys from quests, and escape together.
players: {min: 2, max: 5, default: 3}
cover: true
credits:
  - This is an unofficial prototype kit with its own art and wording. Play needs the rulebook.

constants:
  quests_by_players: {2: 3, 3: 5, 4: 7, 5: 9}

components:
  terrain:
    <<: &hex {kind: tile, shape: hex-flat, size: 50, bleed: 2}
    assumed: Tiles are hexes. There are 10 of each terrain, 3 more for the V and 2 lakes for Atlantis.
    items: terrain.csv

  main-camp:
    <<: *hex
    items:
      - {name: Main Camp, icon: camping-tent, color: "#c4572e"}

  quest-tiles:
    <<: *hex
    items: quest-tiles.csv

  # `keys` is what a quest gives, and `takes` is the tiles that it draws from the stocks.
  quest-boards:
    size: poker
    items: quests.csv

  keys:
    kind: token
    shape: circle
    size: 22
    bleed: 2
    items:
      - {id: key, count: 9, icon: key, color: "#ecc95e"}

setup:
  ruleset: biomes
  grid: hex-flat
  legend:
    C: {piece: main-camp, label: main camp}
    F: terrain/farmland
    W: terrain/forest
    G: terrain/grassland
    Q: terrain/quarry
    D: terrain/desert
    M: terrain/mountain
    L: terrain/lake
    X: quest-tiles/exit
