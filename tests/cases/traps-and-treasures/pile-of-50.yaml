# The rulebook's pile can stall.
# expect: {"verdict": "playable", "gold": 50, "safe_gold": 59}
game: traps-and-treasures
players: 2
gold: 50
target: 30
