# Nobody could have walked into the straight to lay it.
# expect: {"verdict": "unplayable", "codes": ["disconnected"]}
game: traps-and-treasures
players: 2
map: |
  H I
