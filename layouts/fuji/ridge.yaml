game: fuji
name: Ridge
description: One winding ridge, with equipment at its dead ends.
difficulty: normal
measured:
  slack: 2
level: 2
map: |
  . . . . L . . . . .
  V R R L L L . . L .
  . . . L . L L L L .
  . . . . . . L . L L
  . . . . . . . . L .
  . . . . . . . H H H
  . . . . . . . H H H4
markers:
  start: E2
  start2: D2
  equipment: [E1, G4, I2, J4]
  eruption: [G3, I4]
