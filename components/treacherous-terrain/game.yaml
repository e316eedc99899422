format: 1
name: Treacherous Terrain
description: Cross the badlands together by day, then race each other home at dusk.
players: {min: 2, max: 2, default: 2}
cover: true
include:
  [theme.yaml, ground.yaml, scenery.yaml, diagrams.yaml, tiles.yaml, pieces.yaml, boards.yaml, aids.yaml,
   scenarios.yaml]

needs:
  - Four six-sided dice, and a pencil.
credits:
  - The game’s designer is unknown, and so is its title. Treacherous Terrain is our own name for it.
  - This is an unofficial prototype kit with its own art and wording.
  - Titles are set in Averia Serif GWF by Dan Sayers, under the SIL Open Font License 1.1.
assumed:
  - Bonuses never run out, but each use needs a move onto the space. A held one lapses with its round.
  - A tile rotates either way, and carries its pawns and bridges with it.
  - Pawns may share a space, pass each other, go backwards or stay still. A jump keeps to its lane.
  - A pawn leaves the tiles only at the far end.
  - A player who has finished, or is out, still takes dice and wastes them, but buys nothing.
  - A held or bought reroll may come before you take your die.
  - Arriving on the last die of a round comes before the drop in supplies.
  - In Phase II, the price of a rotation and of a reroll, each once a turn. Bridges have no such limit.
  - Packing no supplies puts you out at once. The lead changes every round in Phase II as well.
  - Lost treasure, and whatever is paid after the pot has been taken, goes back to the pile.
  - A score is the treasure carried home, plus the pot for the first arrival. A failed Phase I scores nothing.
  - How ties end a match, and that a failed expedition counts towards a short one.

# The rules' numbers. Every face prints them from here.
constants:
  movement_dice: 4
  # What each symbol in tiles.csv stands for.
  spaces:
    d: {ground: dirt}
    r: {ground: rock}
    L: {ground: lava}
    h: {ground: dirt, bonus: heart}
    a: {ground: dirt, bonus: arrow}
    x: {ground: dirt, bonus: die}
  # In movement points. Lava has no cost, since only a bridge on it can be entered.
  move_costs: {dirt: 1, rock: 2, bridge: 1, jump: 2, leave: 1}
  bonuses:
    heart: {effect: supply, amount: 1}
    arrow: {effect: rotate}
    die: {effect: reroll}
  supply: {start: 2, drain: 1, most: 8}
  # Phase II: the supplies and treasure that one player carries, and prices in treasure.
  pack_size: 8
  prices: {bridge: 1, rotate: 1, reroll: 1, supply: 2}
  match: {target: 15, short_expeditions: 3}

# A map shows the spaces of the tiles, so its symbols are those of `spaces`.
setup:
  ruleset: treacherous-terrain
  grid: square
  legend:
    d: {piece: none, label: dirt, color: day-dirt, icon: agave}
    r: {piece: none, label: rock, color: day-gravel, icon: stone-pile}
    L: {piece: none, label: lava, color: flame, icon: fire}
    h: {piece: none, label: heart, color: "#f7b9b4", icon: heart}
    a: {piece: none, label: arrow, color: "#b5d3f2", icon: arrow}
    x: {piece: none, label: die, color: "#bfe0b4", icon: die}
