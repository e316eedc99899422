# The crossing's south door faces a wall, and its own room is entered from home.
# expect: {"verdict": "playable", "rooms": 3}
game: traps-and-treasures
players: 2
map: |
  H X
  L I@90
