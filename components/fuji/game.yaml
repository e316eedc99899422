format: 1
name: Fuji
description: Outrun the lava together, with dice that nobody else may see.
players: {min: 2, max: 4, default: 3}
cover: true
needs:
  - Scissors and glue. The dice roll best if each is folded round an ordinary 16 mm die.
credits:
  - Fuji was designed by Wolfgang Warsch and published by Feuerland Spiele.
  - This is an unofficial prototype kit with its own art and wording.
  - Titles are in Kaushan Script, by Pablo Impallari and Igino Marini (SIL OFL 1.1).
assumed:
  - Villages never burn. An eruption token goes off straight after the move, unless that move wins.
  - The mover picks the route, but the shortest one sets the rerolls. Lava destroys tokens.
  - A player with no card left to mark, or whose way has just burnt, fails the move.
  - A player with five dice chooses which to leave out. Four players pair off as they like.
  - Rerolls have no upper limit, and the Scout's longest move gets none, whatever the card.

include: [theme.yaml, terrain.yaml, cards.yaml, scenarios.yaml, boards.yaml, aids.yaml, dice.yaml, pieces.yaml]

# The rules' numbers. Every card and aid that prints one reads it from here.
constants:
  move_range: 3
  dice_colors: [blue, yellow, pink]
  rerolls_by_steps: [2, 1, 1, 0]
  bonus_rerolls: 1
  neutral_dice: {hidden: 3, shown: 3}
  score: {per_player: 4, per_injury: 1, per_equipment: 1}
  score_bands:
    - {from: 0, title: Carried out}
    - {from: 1, title: Singed}
    - {from: 3, title: Footsore}
    - {from: 5, title: Sure-footed}
    - {from: 8, title: Village heroes}
    - {from: 12, title: Legends}

setup:
  ruleset: fuji
  grid: square
  legend:
    V: {piece: volcano, color: crust, icon: smoking-volcano}
    R: {piece: rubble, color: rubble, icon: stone-pile}
    L: {piece: landscape, color: meadow, icon: pine-tree}
    H: {piece: village, color: thatch, icon: house}
    H4: {piece: village, color: thatch, icon: village, label: village for four players, min_players: 4}
  markers:
    start: {icon: meeple}
    start2: {icon: meeple-circle, label: second start, min_players: 4}
    equipment: {piece: equipment-tokens, icon: equipment, label: equipment token}
    eruption: {piece: eruption-tokens, icon: eruption, label: eruption token}
  rules:
    - {count: R, min: 2, warn: true, code: few-pieces, mend: Add rubble beside the volcano}
    - {count: eruption, min: 2, warn: true, code: few-pieces, mend: Add eruption tokens to the trail}
