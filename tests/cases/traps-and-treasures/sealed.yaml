# Four dead ends seal home in, and one room with income is enough.
# expect: {"verdict": "playable", "depth": 1, "rooms": 4}
game: traps-and-treasures
players: 2
map: |
  .    U@180 .
  U@90 H     U@270
  .    U     .
