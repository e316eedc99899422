game: fuji
name: Lakeside
description: Two wide shores lead west round a lake, with room to pass on both.
difficulty: easy
measured:
  slack: 3
level: 1
map: |
  . .  . L L L L . . .
  H H  L L L L L L . V
  H H  L . . . L L R R
  H H4 L L L L L L . .
  . .  . L L L . . . .
markers:
  start: G3
  start2: H2
  equipment: [G1, D1, F5, C3]
  eruption: [E2, E4]
