game: fuji
name: Crossroads
description: The short way crosses both eruption tokens; the long way has the equipment.
difficulty: normal
measured:
  slack: 2
level: 2
map: |
  . . . . . L L L L L . . .
  . . . . . L . . . L . H H
  V R R L L L L L L L L H H
  . . . L . . . . . . . H H4
markers:
  start: D3
  start2: D4
  equipment: [F1, H1, J1]
  eruption: [G3, I3]
