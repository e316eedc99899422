game: survival-of-the-tomb
name: Three islets
description: Each start tile has its own islet and colour, and all their ravines meet at one cracked pillar.
difficulty: normal
measured: {travel_ap: 103}
map: |
  . . . . . N . . . . . .
  . . . ~ B N N ~ . . . .
  . . . . N S B . . . . .
  . . . . N N N . . . . .
  . N R N . ~ . N Y N . .
  N N S N ~ N ~ N S N N N
  ~ N R N . . . N Y N ~ ~
  . . . . . . . . . . . .
markers:
  rupture: [F6, B6, J6]
  rupture4: F2
  rupture5: E3
