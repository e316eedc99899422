format: 1
name: Fuji
description: Outrun the lava together, with dice that nobody else may see.
players: {min: 2, max: 4, default: 3}
cover: true
credits:
  - Fuji was designed by Wolfgang Warsch and published by Feuerland Spiele.
  - This is an unofficial prototype kit with its own art and wording. Play needs the rulebook.
assumed:
  - The terrain cards' names, their requirements, and which of them give an extra reroll.

colors:
  ink: "#222a3a"
  indigo: "#26385c"
  paper: "#fbf5e6"
  sand: "#eadfc4"
  vermilion: "#d8452b"
  gold: "#f0b429"
  # Lava
  crust: "#4a1712"
  lava: "#d93a14"
  flame: "#f7841b"
  glow: "#ffd04a"
  # Dice
  blue: "#58b0ee"
  yellow: "#ffd83d"
  pink: "#f78fbf"
  # Skies
  dawn: "#fbdcc0"
  noon: "#cfe8f0"
  dusk: "#e6d3e6"
  mist: "#dfe9df"
  # Grounds
  moss: "#6f9c5d"
  fern: "#9dbb5a"
  straw: "#d2b262"
  rust: "#cf8a5b"
  river: "#66a9b5"
  slate: "#939aa6"

# Each colour of die has its own symbol, so colour never carries meaning alone.
icons:
  blue: water-drop
  yellow: sun
  pink: flower-emblem
  reroll: clockwise-rotation
  injury: cut-palm
  eruption: flame

styles:
  centred: {align: center, valign: middle, color: ink}
  heading: {align: center, valign: middle, color: paper, bold: true}

# Read by the faces below and by the solver.
constants:
  move_range: 3
  dice_colors: [blue, yellow, pink]
  pips:
    1: [[0, 0]]
    2: [[-1, 1], [1, -1]]
    3: [[-1, 1], [0, 0], [1, -1]]
    4: [[-1, -1], [1, -1], [-1, 1], [1, 1]]
    5: [[-1, -1], [1, -1], [0, 0], [-1, 1], [1, 1]]
    6: [[-1, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [1, 1]]
  injuries:
    - {name: Leg, icon: leg, effect: lose a die}
    - {name: Arm, icon: arm-sling, effect: no gear}
    - {name: Amnesia, icon: brain, effect: no skill}
    - {name: Eye, icon: sight-disabled, effect: no rerolls}

components:
  volcano:
    size: 60
    bleed: 2
    front:
      - {rect: full, fill: crust}
      - {ellipse: [2, -6, 56, 56], fill: "#7a2114"}
      - {ellipse: [11, 3, 38, 38], fill: "#a82d14"}
      - {path: "M26 24 Q22 15 15 13 Q23 12 27 17 Q26 9 30 4 Q34 9 33 17 Q37 12 45 13 Q38 15 34 24Z", fill: flame}
      - {path: "M28 24 Q27 17 30 11 Q33 17 32 24Z", fill: glow}
      - {for: "at in [[12, 20], [19, 7], [40, 6], [47, 19], [51, 10], [7, 11]]",
         ellipse: ["{{ at[0] }}", "{{ at[1] }}", 1.6, 1.6], fill: glow}
      - {path: "M-2 52 Q16 43 24.5 22 L28 23.4 L32 22.6 L35.5 22 Q44 43 62 52 V62 H-2Z", fill: ink}
      - {path: "M24.5 22 L28 23.4 L32 22.6 L35.5 22 Q37.5 27 40 31 Q42 36 46 41 Q39 38 36 31 Q34 36 35.5 45 Q30 39 30 30 Q27 33 25.5 39 Q24 35 24.8 31 Q21 36 16 39 Q21 31 24.5 22Z", fill: lava}
      - {text: Volcano, box: [4, 48, 52, 8], style: heading, size: 16}

  rubble:
    size: 60
    bleed: 2
    count: 2
    front:
      - {rect: full, fill: "#cfcac4"}
      - {path: "M-2 24 L9 15 L17 21 L29 9 L41 20 L49 14 L62 25 V62 H-2Z", fill: "#aaa5a3"}
      - {path: "M-2 38 L12 33 L27 37 L45 32 L62 37 V62 H-2Z", fill: "#868388"}
      - {icon: stone-pile, box: [14, 11, 32, 32], color: ink}
      - {rect: [-2, 44, 64, 18], fill: ink}
      - {text: Rubble, box: [4, 45.5, 52, 7], style: heading, size: 14}
      - {text: No way through, box: [4, 52, 52, 4.5], style: centred, color: sand, size: 8}
    back: &lava
      - {rect: full, fill: lava}
      - for: "y in [-6, 9, 24, 39, 54]"
        at: [0, "{{ y }}"]
        group:
          - {path: "M-4 6 Q6 -1 16 4 T38 4 T64 2 V9 Q50 15 39 10 T17 10 T-4 12Z", fill: flame}
          - {path: "M2 6.4 Q9 3.6 16 7 Q27 11.4 37 7.4 Q27 9.4 17 5.6 Q9 2.4 2 6.4Z", fill: glow}
      - {polygon: [[-2, -2], [17, -2], [13, 5], [6, 7], [3, 14], [-2, 15]], fill: crust}
      - {polygon: [[62, 62], [41, 62], [46, 54], [53, 52], [56, 44], [62, 42]], fill: crust}
      - {polygon: [[47, 8], [53, 6], [56, 10], [52, 14], [48, 13]], fill: crust}
      - {polygon: [[6, 46], [11, 44], [15, 48], [12, 53], [7, 52]], fill: crust}
      - {ellipse: [18, 18, 24, 24], fill: crust}
      - {icon: flame, box: [22, 21.5, 16, 16], color: glow}

  landscape:
    size: 60
    bleed: 2
    items: landscape.csv
    front: &terrain
      - {rect: full, fill: "{{ sky }}"}
      - {ellipse: [44, 10, 9, 9], fill: vermilion}
      - {path: "M20 34 Q36 28 42 15.5 H47 Q51 25 62 30 V44 H20Z", fill: "#8e9dbd"}
      - {path: "M42 15.5 H47 Q48 18.4 50 21 L47 19.6 L45.6 22 L43.6 19.8 L41.4 21.8 L40.8 19.8 L38.6 21 Q40.8 18.2 42 15.5Z", fill: white}
      - {path: "M-2 27 Q12 21 27 28 T62 30 V44 H-2Z", fill: "{{ ground }}"}
      - {path: "M-2 27 Q12 21 27 28 T62 30 V44 H-2Z", fill: "#ffffff66"}
      - {path: "M-2 35 Q18 30 36 34 T62 33 V44 H-2Z", fill: "{{ ground }}"}
      - {icon: "{{ icon }}", box: [9, 12, 26, 26], color: ink}
      - {text: "{{ name }}", box: [13, 3.6, 34, 5.5], style: centred, size: 10, bold: true}
      - if: reroll
        group:
          - {ellipse: [3.5, 3.5, 9, 9], fill: indigo, stroke: paper, stroke_width: 0.4}
          - {icon: reroll, box: [4.9, 4.9, 6.2, 6.2], color: paper}
      - {rect: [-2, 40, 64, 22], fill: indigo}
      - {text: "{{ requirement }}", box: [4, 53, 52, 4], style: centred, color: paper, size: 8}
      # The requirement as one die per term, drawn from the field that the solver reads.
      - for: "term in requirement.split(' or ')"
        let:
          words: "{{ term.split() }}"
          hue: "{{ words | select('in', constants.dice_colors) | join }}"
          number: "{{ words | select('in', constants.pips) | join }}"
          parity: "{{ '1·3·5' if 'odd' in words else '2·4·6' if 'even' in words else '' }}"
          width: "{{ 22 if 'odd' in requirement or 'even' in requirement else 10.5 }}"
        at: ["{{ 30 + (loop.index0 - (loop.length - 1) / 2) * (width + 6) }}", 47.3]
        group:
          - {rect: ["{{ -width / 2 }}", -5.25, "{{ width }}", 10.5], radius: 2, fill: "{{ hue or 'white' }}"}
          - {if: "hue and (parity or number)", text: ":{{ hue }}: {{ parity or number }}",
             box: ["{{ 0.8 - width / 2 }}", -4, "{{ width - 1.6 }}", 8], style: centred, size: 14, bold: true}
          - {if: "hue and not (parity or number)", icon: "{{ hue }}", box: [-3.8, -3.8, 7.6, 7.6], color: ink}
          - {if: "parity and not hue", text: "{{ parity }}", box: [-10, -4, 20, 8], style: centred, size: 16, bold: true}
          - {for: "pip in (constants.pips[number] if number and not hue else [])",
             ellipse: ["{{ pip[0] * 2.7 - 1.05 }}", "{{ pip[1] * 2.7 - 1.05 }}", 2.1, 2.1], fill: ink}
          - {if: "not loop.last", text: or, box: ["{{ width / 2 }}", -3, 6, 6], style: centred, color: paper, size: 8}
    back: *lava

  village:
    size: 60
    bleed: 2
    items: village.csv
    front:
      - group: *terrain
      - {outline: 0.2, stroke: gold, stroke_width: 4.6}
      - {ellipse: [48, 28.5, 9, 9], fill: gold, stroke: ink, stroke_width: 0.4}
      - {icon: house, box: [49.6, 29.8, 5.8, 5.8], color: ink}
    back:
      - {rect: full, fill: gold}
      - {outline: 4, stroke: ink, stroke_width: 0.5}
      - {icon: village, box: [15, 11, 30, 30], color: ink}
      - {text: Village, box: [6, 43, 48, 8], style: centred, size: 14, bold: true}

  skills:
    size: poker
    bleed: 2
    items: skills.csv
    front:
      - {rect: full, fill: paper}
      - {rect: [-2, -2, 67.5, 40], fill: indigo}
      - {text: "{{ name }}", box: [4, 3.5, 55.5, 8], style: heading, size: 15}
      - {ellipse: [20.25, 12.8, 23, 23], fill: vermilion}
      - {icon: "{{ icon }}", box: [23.75, 16.3, 16, 16], color: paper}
      - {icon: rolling-dices, box: [7, 16, 8, 8], color: gold}
      - {text: "{{ dice }} dice", box: [3, 25, 16, 5], style: heading, size: 10}
      - {icon: light-backpack, box: [48.5, 16, 8, 8], color: gold}
      - {text: "{{ keep }} gear", box: [44.5, 25, 16, 5], style: heading, size: 10}
      - {if: "draw > keep", text: "of {{ draw }} drawn", box: [44.5, 29.6, 16, 4], style: centred, color: sand, size: 7}
      - {text: "{{ text }}", box: [4.5, 40, 54.5, 22], style: centred, size: 9.5, min_size: 8}
      - {rect: [-2, 63.5, 67.5, 28], fill: sand}
      - for: injury in constants.injuries
        at: ["{{ 10.3 + loop.index0 * 14.3 }}", 72]
        group:
          - {ellipse: [-6.25, -6.25, 12.5, 12.5], fill: paper, stroke: vermilion, stroke_width: 0.4}
          - {icon: "{{ injury.icon }}", box: [-4, -4, 8, 8], color: ink}
          - {text: "**{{ injury.name }}**\n{{ injury.effect }}", box: [-7, 6.8, 14, 7], style: centred, size: 7, min_size: 7}
    back:
      - {rect: full, fill: indigo}
      - {outline: 4, stroke: gold, stroke_width: 0.5}
      - at: [31.75, 40]
        group: &emblem
          - {ellipse: [-15, -19, 30, 30], fill: vermilion}
          - {path: "M-22 14 Q-9 7 -3.5 -8 H3.5 Q9 7 22 14Z", fill: "#8e9dbd"}
          - {path: "M-3.5 -8 H3.5 Q5.2 -3.4 7.6 0.2 L4 -1.8 L2.2 1.6 L0 -1.8 L-2.2 1.6 L-4 -1.8 L-7.6 0.2 Q-5.2 -3.4 -3.5 -8Z", fill: white}
      - {text: Skill, box: [6, 58, 51.5, 10], style: heading, size: 20}

  equipment:
    size: mini
    bleed: 2
    items: equipment.csv
    front:
      - {rect: full, fill: paper}
      - {rect: [-2, -2, 48.45, 12.5], fill: "#2f5d50"}
      - {text: "{{ name }}", box: [3, 3, 38.45, 6.5], style: heading, size: 12}
      - {ellipse: [11.7, 12.5, 21, 21], fill: sand}
      - {icon: "{{ icon }}", box: [14.5, 15.3, 15.4, 15.4], color: ink}
      - {text: Phase, box: [2.5, 12, 9, 3.5], style: centred, size: 7}
      - for: phase in phases.split()
        at: [7, "{{ 19 + loop.index0 * 7.6 }}"]
        group:
          - {ellipse: [-3.4, -3.4, 6.8, 6.8], fill: "{{ 'indigo' if phase == 2 else 'vermilion' }}"}
          - {text: "{{ phase }}", box: [-3, -3, 6, 6], style: heading, size: 12}
      - {text: "{{ text }}", box: [3.5, 34.5, 37.45, 19.5], style: centred, size: 8.5, min_size: 7.5}
      - {rect: [-2, 55.3, 48.45, 11], fill: sand}
      - text: "{{ ':meeple:' * {'you': 1, 'everyone': 3}.get(affects, 2) }} {{ affects }}"
        box: [3, 56.1, 38.45, 4.4]
        style: centred
        size: 7.5
    back:
      - {rect: full, fill: "#2f5d50"}
      - {outline: 4, stroke: gold, stroke_width: 0.4}
      - {icon: light-backpack, box: [11.2, 15, 22, 22], color: paper}
      - {text: Equipment, box: [5, 40, 34.45, 8], style: heading, size: 14}

  stamina-board:
    kind: board
    size: [188, 128]
    bleed: 2
    assumed: The stamina track's length, and its injury spaces.
    items:
      - {name: Stamina, spaces: 24, per_row: 6, injury_spaces: [6, 11, 15, 19]}
    front:
      - {rect: full, fill: paper}
      - {rect: [-2, -2, 58, 132], fill: indigo}
      - {group: *emblem, at: [28, 22], scale: 0.75}
      - {text: "{{ name }}", box: [4, 35, 48, 11], style: heading, size: 22}
      - {rect: [5.3, 54, 45.45, 64.5], radius: 3, fill: "#ffffff22", stroke: gold, stroke_width: 0.5}
      - {text: Level card, box: [8, 81, 40, 10], style: heading, color: gold, size: 12}
      # The track winds back and forth: first the path between the spaces, then the spaces.
      - for: layer in ['path', 'spaces']
        group:
          - for: n in range(spaces)
            let:
              row: "{{ n // per_row }}"
              step: "{{ -1 if row is odd else 1 }}"
              column: "{{ per_row - 1 - n % per_row if row is odd else n % per_row }}"
              turns: "{{ n % per_row == per_row - 1 }}"
              hurts: "{{ n in injury_spaces }}"
            at: ["{{ 69.5 + column * 21 }}", "{{ 16 + row * 23.5 }}"]
            group:
              - if: layer == 'path' and not loop.last
                line: [[0, 0], ["{{ 0 if turns else 21 * step }}", "{{ 23.5 if turns else 0 }}"]]
                stroke: straw
                stroke_width: 4
              - if: layer == 'spaces'
                group:
                  - ellipse: [-9, -9, 18, 18]
                    fill: "{{ 'moss' if loop.first else 'ink' if loop.last else 'vermilion' if hurts else 'white' }}"
                    stroke: ink
                    stroke_width: 0.4
                  - {if: loop.first, icon: hiking, box: [-6, -6, 12, 12], color: white}
                  - {if: loop.last, icon: death-skull, box: [-6, -6, 12, 12], color: white}
                  - {if: hurts, icon: injury, box: [-4.5, -7, 9, 9], color: white}
                  - {if: hurts, text: "{{ n }}", box: [-5, 2.4, 10, 5], style: heading, size: 10}
                  - {if: "not (loop.first or loop.last or hurts)", text: "{{ n }}", box: [-7, -7, 14, 14], style: centred, size: 16, bold: true}
      - {rect: [56, 100, 134, 30], fill: sand}
      - text: |
          :hiking: After your turn, move on one space for each point of stamina lost. The level card sets the loss by your margin over your best neighbour; a failed move costs the most.
          :injury: Reach or pass this sign: **take an injury** and cover a slot on your skill card.
          :death-skull: Reach the last space: you collapse, and **everyone loses**.
        box: [61, 102, 123, 22.5]
        size: 9
        line_height: 1.45
        valign: middle
        color: ink

  eruption-tokens:
    kind: token
    shape: circle
    size: 20
    bleed: 2
    count: 2
    front:
      - {rect: full, fill: lava}
      - {icon: eruption, box: [3.5, 3, 13, 13], color: white}
    back:
      - {rect: full, fill: crust}
      - {icon: eruption, box: [5.5, 2.4, 9, 9], color: glow}
      - {text: "×2", box: [5, 11.6, 10, 5.5], style: heading, size: 12}

  equipment-tokens:
    kind: token
    shape: circle
    size: 20
    bleed: 2
    count: 7
    front: &equipment-token
      - {rect: full, fill: "#2f5d50"}
      - {icon: light-backpack, box: [4, 4, 12, 12], color: paper}
    back: *equipment-token

setup:
  ruleset: fuji
  grid: square
  legend:
    V: {piece: volcano, color: crust, icon: smoking-volcano}
    R: {piece: rubble, color: "#b9b5b2", icon: stone-pile}
    L: {piece: landscape, color: "#c5dcae", icon: pine-tree}
    H: {piece: village, color: "#f8d477", icon: pagoda}
    H4: {piece: village, color: "#f8d477", icon: village, label: village for four players, min_players: 4}
  markers:
    start: {icon: meeple}
    start2: {icon: meeple-circle, min_players: 4}
    equipment: {piece: equipment-tokens, icon: light-backpack}
    eruption: {piece: eruption-tokens, icon: eruption}
