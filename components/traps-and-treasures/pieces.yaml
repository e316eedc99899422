components:
  # Four players can each hold one less than the target and still leave plenty in the pile.
  # There are enough small pieces for all eight purses and vaults to hold any last digit at once.
  gold:
    kind: token
    size: 22
    items:
      - {id: one, value: 1, count: 14, shape: penny, metal: "#e3a272"}
      - {id: two, value: 2, count: 16, shape: lozenge, metal: "#dfe3e8"}
      - {id: five, value: 5, count: 8, shape: ingot, metal: gold}
      - {id: ten, value: 10, count: 12, shape: money-bag, metal: glow}
    front: &gold
      - {rect: full, fill: leather}
      - use: "{{ shape }}"
    back: *gold
    assumed:
      - Gold comes in four values, as 50 single coins could all be banked with nobody at the target.

  pawns:
    kind: standee
    size: [20, 32]
    base: 16   # Four of them stand on one tile.
    items: heroes.csv
    front:
      - {rect: full, fill: "{{ tint }}"}
      - {use: alcove, at: [1, 2], scale: 0.75}
      - {text: "{{ name }}", box: [2, 24, 16, 6], style: centred-title, size: 10, color: white}

  markers:
    kind: token
    size: 13
    items:
      - {id: health, count: 4, stat: health}
      - {id: action, count: 4, stat: action}
    front:
      - {rect: full, fill: "{{ constants.stats[stat].color }}"}
      - {ellipse: [1.2, 1.2, 10.6, 10.6], fill: parchment}
      - {use: stat-icon, box: [2.8, 3, 7.4, 7.4]}

styles:
  coin: {fill: "{{ metal }}", stroke: ink, stroke_width: 0.35}
  coin-value: {style: centred-title, size: 20}

# Each value has an outline of its own, 22 square.
faces:
  penny:
    - {ellipse: [3, 3, 16, 16], style: coin}
    - {ellipse: [4.5, 4.5, 13, 13], stroke: sepia, stroke_width: 0.5, dash: [0, 1.1]}
    - {text: "{{ value }}", box: [5, 6, 12, 10], style: coin-value}
  lozenge:
    - {rect: [3.6, 3.6, 14.8, 14.8], radius: 2, rotate: 45, style: coin}
    - {rect: [5, 5, 12, 12], radius: 1, rotate: 45, stroke: stone}
    - {text: "{{ value }}", box: [5, 6, 12, 10], style: coin-value}
  ingot:
    - {polygon: [[5.5, 4], [16.5, 4], [18, 7.5], [4, 7.5]], style: coin, fill: glow}
    - {polygon: [[4, 7.5], [18, 7.5], [20.3, 18], [1.7, 18]], style: coin}
    - {text: "{{ value }}", box: [5, 7.8, 12, 10], style: coin-value}
  money-bag:
    - {path: "M8.5 6 L6.5 2 Q9 3 11 1.8 Q13 3 15.5 2 L13.5 6 C19 9 21.5 16 18.5 19 Q17 20.2 11 20.2 T3.5 19 C0.5 16 3 9 8.5 6Z", style: coin}
    - {rect: [7.8, 5.2, 6.4, 1.5], radius: 0.7, fill: blood}
    - {text: "{{ value }}", box: [4, 8.6, 14, 10], style: coin-value}
