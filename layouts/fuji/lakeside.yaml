game: fuji
name: Lakeside
description: Two wide shores lead west round a lake, with room to pass on both.
difficulty: easy
measured:
  slack: 3
level: 1
map: |
  . .  . . L L L . . . . . .
  H H  L L L L L L L L . . V
  H H  . . . . . . . L L R R
  H H4 L L L L L L L L . . .
  . .  . . L L L . . . . . .
markers:
  start: J3
  start2: J2
  equipment: [G1, E1, G5, E5]
  eruption: [F2, F4]
