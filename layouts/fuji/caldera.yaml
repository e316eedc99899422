game: fuji
name: Caldera
description: A narrow rim runs right round the crater, and both eruption tokens lie on it.
players: 3
level: 4
map: |
  . L L L L L L . .
  . L . . . . L L L
  . L L R R V . . L
  . . . . . . . L L
  H H . . . . . L .
  H H L L L L L L .
  H H4 . L . . . . .
markers:
  start: B2
  start2: B3
  equipment: [I2, I4, D7]
  eruption: [H2, F6]
