game: fuji
name: Foothills
description: A broad trail with a way round each eruption token.
difficulty: easy
measured:
  slack: 3
level: 1
map: |
  V R R L L L . . . . . .  .
  . . . L L L L L . . . .  .
  . . . . . L L L L L . .  .
  . . . . . . . L L L L .  .
  . . . . . . . . . L L H  H
  . . . . . . . . . . H H  H
  . . . . . . . . . . . H4 .
markers:
  start: E1
  start2: D2
  equipment: [F1, H2, J3]
  eruption: [G3, I3]
