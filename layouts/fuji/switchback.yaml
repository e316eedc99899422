game: fuji
name: Switchback
description: The trail bends back under the crater, with little time to spare.
difficulty: hard
measured:
  slack: 1
level: 3
map: |
  V R R  L L L L .
  . . .  L . . L L
  . . .  . . . L .
  . H H  H L L L L
  . H H4 H . L . .
markers:
  start: D1
  start2: D2
  equipment: [H2, H4, F5]
  eruption: [F1, E4]
