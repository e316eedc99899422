# The pile is one short of the target.
# expect: {"verdict": "unplayable", "codes": ["too-little-gold"]}
game: traps-and-treasures
players: 2
gold: 29
target: 30
