game: traps-and-treasures
name: Quick Raid
description: A short first game on an empty table, with a pile that is just too big to stall.
players: 2
difficulty: easy
measured: {actions: 9}
target: 15
gold: 57
