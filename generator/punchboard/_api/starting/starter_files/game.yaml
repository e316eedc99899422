# A small game to turn into your own: mail boats race from island to island.
#
#   game.yaml    what is in the box, and which maps are legal
#   cards.csv    the cards, one to a row; any spreadsheet opens it
#   faces.yaml   how each piece looks
#   layouts/     maps to play on
#   templates/   maps with gaps, which `punchboard generate` fills
#
# Run `punchboard preview .` in this folder, change something, and save.
format: 1
name: &name Island Post
description: Deliver your parcels to the islands, and be the first boat home.
players: {min: 2, max: 4, default: 2}
include: faces.yaml

# Names for colours, for use in any of these files. CSS names and "#rrggbb" work too.
colors:
  ink: "#17324d"
  paper: "#f6ecd6"
  coral: "#e2583e"
  sun: "#f7c452"
  dawn: "#f59f7e"
  day: "#7cc6de"
  dusk: "#a495d0"
  deep: "#1f6f94"
  sea: "#3a9bbd"
  lagoon: "#7fd1c7"
  slate: "#46566b"
  shade: "#17324d50"        # two more digits make it see-through

# Faces print these. `&parcels` names a value and `*parcels` repeats it, so one edit here
# changes the rules on the board, the tokens in the box and the check on each map.
constants:
  title: *name
  hand: 3
  parcels: &parcels 3

# Everything that gets printed. Lengths are in millimetres.
components:
  cards:
    size: poker
    items: cards.csv        # `count` gives a row's copies; other columns are for the face
    front: card             # the name of a face in faces.yaml
    back: card-back

  tiles:
    kind: tile
    shape: hex-pointy
    size: 44                # across the flats
    items:                  # `check` reads `move_cost` (1 if left out) and `blocked`
      - {name: Harbour, count: 1, color: lagoon, icon: lighthouse, land: true}
      - {name: Island, count: 5, color: lagoon, icon: palm-tree, land: true}
      - {name: Sea, count: 16, color: sea, icon: tropical-fish}
      - {name: Swell, count: 7, color: deep, icon: big-wave, move_cost: 2}
      - {name: Wreck, count: 5, color: slate, icon: ship-wreck, blocked: true}
    front: tile

  boats:
    kind: token
    shape: circle
    size: 19
    items: &crews
      - {name: Red, color: coral}
      - {name: Gold, color: darkgoldenrod}
      - {name: Green, color: seagreen}
      - {name: Purple, color: rebeccapurple}
    front: [{use: token, let: {icon: sailboat}}]

  parcels:
    kind: token
    size: small-token
    safe: 2.5               # the margin round an element that has no `box`
    items: *crews
    count: *parcels         # beside `items`, this is the number of whole sets
    front: [{use: token, let: {icon: envelope}}]

  reference:
    kind: board
    size: [190, 140]
    front: reference

  scenarios:
    size: [126, 88]
    layouts: [layouts]      # a card for each map in that folder, and for each from `generate`
    front: scenario

# `check` holds each map to these rules, and `generate` makes new maps that keep them.
setup:
  grid: hex-pointy
  legend:                   # the symbols in a map; give a new tile one of its own
    H: tiles/Harbour
    I: tiles/Island
    s: tiles/Sea
    w: tiles/Swell
    X: tiles/Wreck
  rules:
    - {count: H, min: 1, max: 1}
    - {count: I, min: *parcels}           # an island for each parcel
    - {connected: walkable}               # no water is cut off
    - {apart: [[H, I], I], min: 2}        # an island touches no other land
    - {reach: I, from: H, within: 9}      # the costliest trip also sets a map's difficulty
