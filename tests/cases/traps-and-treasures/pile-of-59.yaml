# The smallest pile that cannot stall.
# expect: {"verdict": "playable", "gold": 59, "safe_gold": 59}
game: traps-and-treasures
players: 2
gold: 59
target: 30
