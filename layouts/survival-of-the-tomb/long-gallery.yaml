game: survival-of-the-tomb
name: Long gallery
description: One winding gallery, in which each colour lies beyond a wider ravine than the last.
difficulty: hard
measured: {travel_ap: 203}
map: |
  N S N N ~ N R . . . . .
  S N N . . . N . . . . .
  N S N . . R N N ~ ~ N B
  . . . . . . . . . . N N
  . . . . . . . . . . ~ B
  . . . . . . . . . . ~ .
  . . Y N N . . . . . N N
  . . . Y N N ~ ~ ~ N N N
markers:
  rupture: [D1, C2, A3]
  rupture4: F1
  rupture5: C3
