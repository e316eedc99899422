game: traps-and-treasures
name: Labyrinth
description: A finished maze with no way out, so no tile is laid and the rich rooms are a long walk.
players: 4
difficulty: hard
measured: {actions: 20}
map: |
  L@90  U@270 L@90  I@90  L@180 L@90  L@180
  L     T     L@270 U@90  L@270 U     I
  U@90  H     L@180 L@90  I@90  I@90  T@90
  U@180 I     U     I     U@180 L@90  L@270
  L     T@180 I@90  T@180 L@270 L     U@270
