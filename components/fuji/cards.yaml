# The cards that lie in front of a player.
include: effects.yaml

components:
  characters:
    size: poker
    bleed: 2
    assumed: The characters' names and looks.
    items: characters.csv
    front:
      - {rect: full, fill: "{{ sky }}"}
      - {use: erupting-mountain, at: [48, 34], scale: 0.85}
      - {use: cloud, at: [-9, 22], scale: 0.7}
      - {path: "M-2 43 Q14 36 32 41 T66 41 V66 H-2Z", fill: "{{ ground }}"}
      - {path: "M-2 43 Q14 36 32 41 T66 41 V66 H-2Z", fill: "#ffffff66"}
      - {path: "M-2 52 Q20 46 40 51 T66 49 V66 H-2Z", fill: "{{ ground }}"}
      - {use: adventurer, at: [7, 15.5], scale: 1.42}
      - {rect: [-2, -2, 67.5, 15], fill: "{{ color }}-player"}
      - {text: "{{ name }}", box: [4, 3, 55.5, 9.5], style: title, size: 19}
      - {rect: [-2, 61, 67.5, 30], fill: paper}
      - {ellipse: [4, 63.4, 22, 22], stroke: "{{ color }}-player", stroke_width: 0.4, dash: [1.2, 1]}
      - {text: Your marker rests here, box: [7, 68, 16, 13], style: centred, size: 7.5}
      - {use: die-face, let: {player: "{{ fields }}", face: yellow 5}, at: [28.5, 68.3], scale: 0.72}
      - text: "**{{ color | capitalize }} {{ crest_name }}**\nDice with a {{ rim }} rim"
        box: [42.5, 63.4, 18, 22]
        style: body
        valign: middle
        size: 8
    back: [{use: card-back, let: {tint: crust, caption: Character}}]

  skills:
    size: poker
    bleed: 2
    items: skills.csv
    front:
      - {rect: full, fill: paper}
      - {rect: [-2, -2, 67.5, 40], fill: indigo}
      # A low ridge, which leaves the words a clear ground.
      - {path: "M-2 36 Q6 32.5 14 35 T32 34 T50 35 T65.5 33.5 V38 H-2Z", fill: "#ffffff22"}
      - {line: [[-2, 38], [65.5, 38]], stroke: gold, stroke_width: 0.8}
      - {text: "{{ name }}", box: [4, 3, 55.5, 9.4], style: title, size: 18}
      - {ellipse: [20.25, 12.8, 23, 23], fill: vermilion}
      - {icon: "{{ icon }}", box: [23.75, 16.3, 16, 16], color: paper}
      - {icon: rolling-dices, box: [7.5, 15, 8, 8], color: gold}
      - {text: "{{ dice }} dice", box: [3.5, 24, 16, 5], style: label, size: 10}
      - {icon: equipment, box: [48, 15, 8, 8], color: gold}
      - {text: "{{ keep }} {{ 'card' if keep == 1 else 'cards' }}", box: [44, 24, 16, 5], style: label, size: 10}
      - {if: "draw > keep", text: "of {{ draw }} drawn", box: [44, 28.6, 16, 4], style: centred, color: sand, size: 7}
      - {use: effect, box: [4.5, 40, 54.5, 22]}
      - {rect: [-2, 63.5, 67.5, 28], fill: sand}
      # A slot for each kind of injury token.
      - for: injury in components['injury-tokens']
        at: ["{{ 10.3 + loop.index0 * 14.3 }}", 72]
        group:
          - {rect: [-6.5, -6.5, 13, 13], fill: paper, stroke: vermilion, stroke_width: 0.3}
          - {icon: "{{ injury.icon }}", box: [-4.2, -4.2, 8.4, 8.4], color: ink}
          - {text: "**{{ injury.name }}**\n{{ constants.losses[injury.loses].short }}", box: [-7, 6.9, 14, 7], style: centred, size: 7}
    back: [{use: card-back, let: {tint: indigo, caption: Skill}}]

  equipment:
    size: mini
    bleed: 2
    assumed:
      - The knife works in phase 2 or 4, on any card that is held.
      - The rope may enter a village, and sets off an eruption token.
      - The note of whom each equipment card affects.
    items: equipment.csv
    front:
      - {rect: full, fill: paper}
      - {rect: [-2, 10, 48.45, 24.5], fill: {linear: [noon, dawn]}}
      - {use: mountain, at: [38, 26], scale: 0.5}
      - {path: "M-2 30 Q10 26 22 30.5 T47 30 V34.5 H-2Z", fill: fern}
      - {rect: [-2, -2, 48.45, 13], fill: pine}
      - {text: "{{ name }}", box: [3, 3, 38.45, 7.6], style: title, size: 15}
      - {ellipse: [12.7, 12.6, 20.4, 20.4], fill: vermilion, stroke: paper, stroke_width: 0.6}
      - {icon: "{{ icon }}", box: [15.9, 15.8, 14, 14], color: paper}
      - {for: phase in phases.split(), require: "phase in [2, 4]", message: equipment is used in phase 2 or 4}
      - {text: Phase, box: [3, 12, 9, 3.5], style: centred, size: 7}
      - {for: phase in phases.split(), use: phase-badge, box: [4.1, "{{ 15.6 + loop.index0 * 7.4 }}", 6.8, 6.8]}
      - {use: effect, box: [3.5, 35.4, 37.45, 19.3]}
      - {rect: [-2, 55.3, 48.45, 11], fill: sand}
      - text: "{{ ':meeple:' * constants.meeples_for[affects] }} {{ affects }}"
        box: [3, 56.1, 38.45, 4.4]
        style: centred
        size: 7.5
    back:
      - {rect: full, fill: pine}
      - {use: waves, let: {wave: "#ffffff26", depth: 70}}
      - {ellipse: [7.2, 11, 30, 30], fill: vermilion}
      - {outline: 4, stroke: gold, stroke_width: 0.4}
      - {icon: equipment, box: [12.2, 15.6, 20, 20], color: paper}
      - {text: Equipment, box: [6, 43, 32.45, 10], style: title, size: 17}

constants:
  meeples_for: {you: 1, one teammate: 2, you or one teammate: 2, everyone: 3}
  # The words for what an injury `loses`.
  losses:
    die: {short: lose a die, long: "Give up a die of your choice for good, once everyone has moved."}
    equipment: {short: no equip., long: You cannot use equipment.}
    skill: {short: no skill, long: You cannot use your skill.}
    rerolls: {short: no rerolls, long: "No rerolls, except from a skill or equipment."}

faces:
  phase-badge:
    - {ellipse: trim, fill: "{{ 'crust' if phase == 4 else 'pine' if phase == 2 else 'indigo' }}"}
    - {text: "{{ phase }}", style: label, size: 12}
