game: fuji
name: Two Valleys
description: The trail forks round a ravine, and each branch has its own eruption token.
difficulty: easy
measured:
  slack: 3
level: 1
map: |
  . . . . . . L . . . . .
  . . . . L L L L L L . .
  . . . . L . . . . L H H
  V R R L L . . . . . H H4
  . . . . L . . . . L H H
  . . . . L L L L L L . .
  . . . . . . . L . . . .
markers:
  start: E4
  start2: E3
  equipment: [G1, H7, J2, J6]
  eruption: [H2, G6]
