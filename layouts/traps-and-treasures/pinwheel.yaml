game: traps-and-treasures
name: Pinwheel
description: Four winding arms lead out of home, each to a fork of its own where digging starts.
difficulty: normal
measured: {actions: 15}
map: |
  .     .     .     .     .     .     .
  .     .     .     .     T     .     .
  .     T@270 L@180 L@90  L@270 .     .
  .     .     L     H     L@180 .     .
  .     .     L@90  L@270 L     T@90  .
  .     .     T@180 .     .     .     .
  .     .     .     .     .     .     .
