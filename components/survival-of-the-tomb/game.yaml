format: 1
name: Survival of the Tomb
description: Dig up the treasures and lift the curse together, before the floor falls into the abyss.
players: {min: 3, max: 5, default: 4}
cover: true
include:
  - theme.yaml
  - tiles.yaml
  - cards.yaml
  - characters.yaml
  - tokens.yaml
  - playing-board.yaml
  - side-boards.yaml
  - actions.yaml
  - rules-aids.yaml
  - scenarios.yaml

needs:
  - One six-sided die. A d8 and a d12 are handy, but the rules aid shows how a d6 stands in for both.
  - Scissors and glue. No bags are needed, as tokens of one kind are all alike and can lie in a heap.
credits:
  - The rulebook of Survival of the Tomb does not name its designers.
  - This is an unofficial prototype kit with its own art and wording.
  - Titles are set in Yrsa, by Rosetta Type Foundry, under the SIL Open Font License 1.1.
assumed:
  - The board's size, the die for its rows, and the starting island's shape and ravines.
  - The characters' roles and health. They have no powers, so health only sets the difficulty.
  - The treasures' symbols and the board's guardians.
  - A tremor counts from the active pawn with a d6, and starts again where the run of tiles ends. With no run, nothing happens.
  - The order of a tremor's effects, with no chain reaction. A rupture hurts after the tremor.
  - Jumps are straight and need no bridge. Dirt adds to a jump's cost only once.
  - A pawn carries one treasure, and pawns may share a tile.
  - Walls also block bridging, reinforcing, dumping and the spread of ruptures, but not tremors.
  - One wall to an edge. Ravines and outer edges take walls, but ruptured tiles do not.
  - Removed walls and fallen bridges return to the stock.
  - Dirt is held as cards, and may be dumped beside any ravine. Digging resumes if the deck refills.
  - A wall may be removed from any edge of your tile or of a neighbouring tile or ravine.
  - A treasure on an empty cell is joined by the shortest straight line of ravines. With no such line, roll again.
  - A discarded treasure stays out of play. A card is set aside once it is spent, or has no treasure to place.
  - The group picks who starts, and play goes left. With no place for an opening rupture, deal again.

# The rules. Every number on the boards, cards and aids is printed from here.
constants:
  board: {rows: 8, columns: 12}
  # The starting tiles in each row, from north to south. Each row is centred.
  island: [0, 0, 8, 12, 12, 8, 0, 0]
  start_ravines: 8
  opening_ruptures: 1  # For each player.

  ap: {gain: 4, keep: 4}
  costs:
    step: 1
    enter_rupture: 2
    carry: 2
    jump_per_ravine: 2
    jump_landing: 1
    dig: 1
    dump: 1
    bridge: 1
    reinforce: 1  # For each grade: from rupture to concussion, and from that to nothing.
    remove_wall: 1
    cleanse: 1
  # From `heavy` dirt cards on, each move costs `surcharge` more. At `limit`, digging stops.
  dirt: {heavy: 2, surcharge: 1, limit: 4}
  walls_per_turn: 1
  damage: {rupture: 1, fall: 1}
  standard_health: 4  # A character with more is marked easier, and one with less harder.

  # Each colour of treasure, and the symbol that always goes with it.
  treasures: {red: scarab, blue: lotus, yellow: urn}
  treasures_to_cleanse: 2
  discards_to_lose: {same: 2, different: 3}

  # In both lists, the first line that fits the target applies.
  tremor:
    - {target: bare_ravine, result: nothing}
    - {target: rupture, result: destroy}
    - {target: concussion, result: add_rupture}
    - {target: beside_rupture, result: add_rupture}
    - {target: other, result: add_concussion}
  treasure_roll:
    - {target: rupture, result: reroll}
    - {target: destroyed, result: reroll}
    - {target: bare_ravine, result: reroll}
    - {target: empty, result: build}
    - {target: concussion, result: clear_and_place}
    - {target: other, result: place}

setup:
  ruleset: survival-of-the-tomb
  grid: square
  legend:
    N: {piece: normal-tiles, fields: {type: plain}, label: normal, color: sand, icon: eye-of-horus}
    S: {piece: normal-tiles/start, color: turquoise, icon: walk}
    R: {piece: normal-tiles/corrupted-red, label: red corrupted, color: red, icon: scarab}
    B: {piece: normal-tiles/corrupted-blue, label: blue corrupted, color: blue, icon: lotus}
    Y: {piece: normal-tiles/corrupted-yellow, label: yellow corrupted, color: yellow, icon: urn}
    "~": {piece: ravine-tiles, fields: {type: ravine}, label: ravine, color: abyss, icon: jump-across}
    X: {piece: normal-tiles, fields: {type: destroyed}, label: destroyed, color: slate, icon: skull-crossed-bones}
  markers:
    rupture: {piece: rupture-tokens, icon: rupture}
    rupture4: {piece: rupture-tokens, label: rupture, icon: rupture, min_players: 4}
    rupture5: {piece: rupture-tokens, label: rupture, icon: rupture, min_players: 5}
  rules:
    - {count: S, min: 1, code: no-start, mend: Put an S on the map for the pawns}
    - {count: R, min: 1, code: no-corrupted-tile, mend: Put an R on the map to cleanse}
    - {count: B, min: 1, code: no-corrupted-tile, mend: Put a B on the map to cleanse}
    - {count: Y, min: 1, code: no-corrupted-tile, mend: Put a Y on the map to cleanse}
    - apart: [[rupture, rupture4, rupture5], ["~", {type: [corrupted, destroyed]}]]
      min: 1
      code: rupture-target
      means: every opening rupture is on a normal or start tile
      mend: An opening rupture goes on a normal or start tile
