game: biomes
name: Head Start
description: A shorter game for any group. The land round a lake is known, and both quests must be won.
difficulty: normal
measured: {actions_per_key: 18.4}
quests: [tomb, gang]
map: |
  . . . G . . .
  . M W L D F .
  . G D F Q W .
  . . W C G . .
