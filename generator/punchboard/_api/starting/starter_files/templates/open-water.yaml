# `punchboard generate` fills each ? from the tiles that are left, under the rules in game.yaml.
# To keep a map that you like, copy it into the layouts folder and set its `game` as here.
game: ../game.yaml
name: Open Water
description: No two charts of these islands agree.
map: |
  . ? ? ? ? .
  ? ? ? ? ? .
  H ? ? ? ? ?
  ? ? ? ? ? .
  . ? ? ? ? .
