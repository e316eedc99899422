components:
  # Four players can each hold one less than the target and still leave plenty in the pile.
  # There are enough small pieces for all eight trays to hold any last digit at once.
  gold:
    kind: token
    size: 22
    items:
      - {id: one, value: 1, count: 14, shape: penny, metal: "#e3a272"}
      - {id: two, value: 2, count: 16, shape: lozenge, metal: "#dfe3e8"}
      - {id: five, value: 5, count: 8, shape: ingot, metal: gold}
      - {id: ten, value: 10, count: 12, shape: money-bag, metal: haze-3}
    front: &gold
      - {rect: full, fill: vellum}
      - use: "{{ shape }}"
      - {text: "{{ value }}", box: [4, 6.6, 14, 7.8], style: centred-title, size: 18}
      - {text: gold, box: [6, 13.6, 10, 3.4], style: centred, size: 7, bold: true}
    back: *gold
    assumed:
      - Gold comes in four values, as 50 single coins could all be banked with nobody at the target.
      - Gold that the pile cannot pay is written on the score sheet.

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
    size: 12
    items:
      - {id: health, count: 4, stat: health, icon: glass-heart}
      - {id: action, count: 4, stat: action, icon: action}
    front:
      - {rect: full, fill: "{{ constants.stats[stat].color }}"}
      - {ellipse: [1.2, 1.2, 9.6, 9.6], fill: parchment}
      - {icon: "{{ icon }}", box: [2.6, 2.8, 6.8, 6.8], color: "{{ constants.stats[stat].color }}"}

styles:
  coin: {fill: "{{ metal }}", stroke: ink, stroke_width: 0.35}

# Each value has an outline of its own, 22 square.
faces:
  penny:
    - {ellipse: [2.5, 2.5, 17, 17], style: coin}
    - {ellipse: [3.7, 3.7, 14.6, 14.6], stroke: sepia, stroke_width: 0.5, dash: [0, 1.1]}
    - {icon: crown, box: [9.2, 4, 3.6, 3.6], color: sepia}
  lozenge:
    - {rect: [3.4, 3.4, 15.2, 15.2], radius: 2.5, rotate: 45, style: coin}
    - {icon: crown, box: [9.2, 3.6, 3.6, 3.6], color: slate}
  ingot:
    - {polygon: [[5.5, 3.4], [16.5, 3.4], [18, 6.4], [4, 6.4]], style: coin, fill: glow}
    - {polygon: [[4, 6.4], [18, 6.4], [20.3, 18.4], [1.7, 18.4]], style: coin}
    - {icon: crown, box: [9.4, 3.3, 3.2, 3.2], color: brass}
    - {line: [[5, 8], [3.6, 16]], stroke: white, stroke_width: 0.7}
  money-bag:
    - {path: "M8 5.5 L6.5 2 Q9 3 11 1.8 Q13 3 15.5 2 L14 5.5 C20 8 21.5 15 18.5 18.4 Q17 19.8 11 19.8 T3.5 18.4 C0.5 15 2 8 8 5.5Z", style: coin}
    - {rect: [7.4, 4.6, 7.2, 1.5], radius: 0.7, fill: gold, stroke: ink}
    - {icon: gold, box: [15.2, 15, 5, 5], color: brass}
