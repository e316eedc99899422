game: traps-and-treasures
name: Standard Game
description: The game as the rules set it up, with home alone on the table.
difficulty: easy
measured: {actions: 11}
