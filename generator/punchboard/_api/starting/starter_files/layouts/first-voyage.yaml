# One setup on the table. Wall an island in with wrecks (X), and see what `check` says.
game: ../game.yaml
name: First Voyage
description: Push through the swell, or take the long way round the wrecks.
# The symbols are from `legend` in game.yaml, and `.` is no tile.
# Rows 2 and 4 sit half a tile to the right.
map: |
  . s I s s .
  s w X s w .
  H s w s X I
  s X I w s .
  . s s s I .
