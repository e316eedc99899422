game: biomes
name: Mountain Pass
description: A board in mid-game, where one mountain is the only way through the lakes.
players: 2
difficulty: hard
measured: {actions_per_key: 26.4}
quests: [ruins, dragon, gang]
map: |
  . . . W . . .
  . . D G Q . .
  . L L M L L .
  . L W F G L .
  . . W C G . .
