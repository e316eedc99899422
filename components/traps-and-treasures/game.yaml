format: 1
name: Traps and Treasures
description: Dig deep, pick fights, and get the gold home before something eats you.
players: {min: 2, max: 4, default: 3}
cover: true
include:
  - theme.yaml
  - tiles.yaml
  - monster-cards.yaml
  - treasure-cards.yaml
  - pieces.yaml
  - score-sheets.yaml
  - player-aid.yaml
  - dungeon-guide.yaml
  - scenarios.yaml

needs:
  - Two six-sided dice.
  - A pencil, in case the gold pieces run short.
credits:
  - Traps and Treasures was designed by Scott Brocklebank, Kunal Chikhale, Eliza Grafton and Nolan Grant.
  - This is an unofficial prototype kit with its own art and wording.
  - Titles are set in Berenika by wmk69, under the SIL Open Font License 1.1.
assumed:
  - Two to four play. Rings are square, three players use the rings of two, and level 3 has no outer limit.
  - Tiles may be turned, and only the door that you enter by must match. Home has four doors.
  - Walking to a laid tile costs a move, and needs a door on both sides.
  - A room never runs out of monsters. An empty stack is remade from its discards, however few.
  - A fight uses one die. Gains come before losses. Death ends your turn, and you keep your treasures.
  - A duel takes no more than the victim carries and costs no health. Losing one ends only this turn.
  - You may rest at home at full health, just to bank.
  - Whoever reaches the target finishes that turn. A tie on gold, treasures and health is shared.

# The rules. Every card and aid prints its numbers from here.
constants:
  target: 30          # Banked gold that starts the last turns.
  max_health: 5
  actions: 3          # For each turn.
  hand_size: 5
  rest_heals: 1       # Away from home.
  costs: {move: 1, fight: 1, duel: 1, rest: 1}
  levels: 3
  rings_per_level: {2: 1, 3: 1, 4: 2}   # By the number of players.
  home_open: n e s w

# Each letter looks like its doors. A symbol stands for every tile of that shape, as tiles turn.
setup:
  ruleset: traps-and-treasures
  legend:
    X: {piece: dungeon-tiles, label: crossing, color: vellum, fields: {open: n e s w}}
    T: {piece: dungeon-tiles, label: tee, color: vellum, fields: {open: e s w}}
    L: {piece: dungeon-tiles, label: corner, color: vellum, fields: {open: n e}}
    I: {piece: dungeon-tiles, label: straight, color: vellum, fields: {open: n s}}
    U: {piece: dungeon-tiles, label: dead end, color: vellum, fields: {open: n}}
    # Home is a tile that lies face down, and its doors are `home_open`.
    # It comes last, as a tile that a layout pins is drawn like the first symbol.
    H: {piece: dungeon-tiles, label: home, color: gold, icon: campfire, fields: {open: n e s w}}
  edges: {field: open, passable: yes}
  rules:
    - {count: H, min: 1, max: 1, code: home, means: there is one home, mend: Write one H}
    - connected: all
      from: H
      code: disconnected
      means: every room is joined to home, door to door
      mend: A room is laid by walking into it, so turn or add tiles until door meets door all the way
