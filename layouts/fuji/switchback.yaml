game: fuji
name: Switchback
description: The trail bends back under the crater, with little time to spare.
difficulty: hard
measured:
  slack: 1
level: 3
map: |
  . . L L L L .
  . . L . L L .
  . . . . . L L
  V R R L L L L
  . . . . . L .
  . H H H L L L
  . H H H4 . L .
markers:
  start: C1
  start2: C2
  equipment: [G3, G6, F7]
  eruption: [F5, E6]
