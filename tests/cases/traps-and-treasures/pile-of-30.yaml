# One player can take the whole pile.
# expect: {"verdict": "playable", "actions": 11}
game: traps-and-treasures
players: 2
gold: 30
target: 30
