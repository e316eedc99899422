# Figures and tokens.
components:
  meeples:
    kind: standee
    size: [22, 33]
    base: 14
    bleed: 1
    items: characters.csv
    front:
      - {rect: full, fill: "{{ sky }}"}
      - {rect: [-1, 27, 24, 7], fill: "{{ ground }}"}
      - {use: adventurer, at: [1.5, 2.4], scale: 0.95}

  destination-markers:
    kind: token
    shape: circle
    size: 22
    bleed: 2
    items: characters.csv
    front: destination-marker
    back: destination-marker

  stamina-trackers:
    kind: token
    shape: circle
    size: 14
    bleed: 2
    items: characters.csv
    front: stamina-tracker
    back: stamina-tracker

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
      - {text: "×2", box: [5, 11.6, 10, 5.5], style: label, size: 12}

  equipment-tokens:
    kind: token
    shape: circle
    size: 20
    bleed: 2
    count: 7
    front: equipment-token
    back: equipment-token

  injury-tokens:
    kind: token
    size: 13
    items: injuries.csv
    front:
      - {rect: full, fill: vermilion}
      - {icon: injury, box: [2, 2, 9, 9], color: white}
    back:
      - {rect: full, fill: vermilion}
      - {icon: "{{ icon }}", box: [3.2, 1.6, 6.6, 6.6], color: white}
      - {text: "{{ name }}", box: [1.3, 8.4, 10.4, 3.2], style: centred, color: white, size: 7}

  power-bars:
    kind: token
    size: [30, 13]
    count: 3
    front: power-bar
    back: power-bar

faces:
  destination-marker:
    - {rect: full, fill: "{{ color }}-player"}
    - {path: "M11 20.2 L5.6 13.2 A6.7 6.7 0 1 1 16.4 13.2Z", fill: paper}
    - {icon: "{{ crest }}", box: [6.8, 5, 8.4, 8.4], color: "{{ color }}-player"}
  stamina-tracker:
    - {rect: full, fill: "{{ color }}-player"}
    - {icon: "{{ crest }}", box: [3, 3, 8, 8], color: paper}
  equipment-token:
    - {rect: full, fill: pine}
    - {icon: equipment, box: [4, 4, 12, 12], color: paper}
  power-bar:
    - {rect: full, fill: gold}
    - {for: "x in [2, 3.2, 26.8, 28]", line: [["{{ x }}", 0], ["{{ x }}", 13]], stroke: rust, stroke_width: 0.5}
    - {icon: chocolate-bar, box: [5.5, 2, 9, 9], color: crust}
    - let: {skill: "{{ components.skills | selectattr('effect', 'eq', 'power-bars') | first }}"}
      text: "+{{ skill.amount }}"
      box: [15, 2, 10, 9]
      style: label
      color: crust
      size: 18
