game: fuji
name: Caldera
description: A narrow rim curls round the crater, and both eruption tokens lie on it.
difficulty: hard
measured:
  slack: 1
level: 4
map: |
  L  L L L L .
  .  R . . L L
  .  R V . L .
  .  . . . L L
  H  H H L L .
  H4 H H . L .
markers:
  start: B1
  start2: A1
  equipment: [F2, F4, E6]
  eruption: [D1, E5]
