game: survival-of-the-tomb
name: Three islets
description: Each start tile has its own islet and colour, and only ravines join them.
difficulty: normal
measured: {travel_ap: 105}
map: |
  . . . . B N N . . . . .
  . . . . N S N B . . . .
  . . . . N N N . . . . .
  . . . . ~ . ~ . . . . .
  . . . . ~ . ~ . . . . .
  . R N N N ~ N N N Y . .
  . N S N N ~ N N S N . .
  R N N ~ . . . ~ N N Y .
markers:
  rupture: [E2, D7, I6]
  rupture4: F3
  rupture5: C8
