game: survival-of-the-tomb
name: Great hall
description: The board's own island, with a firm floor from the start tiles to every colour.
difficulty: easy
measured: {travel_ap: 72}
map: |
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . R N N ~ N N N Y . .
  B ~ N N N S N N ~ N N ~
  ~ N N ~ N N S S N N ~ B
  . . Y N N N ~ N N R . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
markers:
  rupture: [C4, G3, J5]
  rupture4: F6
  rupture5: H6
