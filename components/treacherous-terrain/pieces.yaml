components:
  # Narrow enough for both to stand on one space.
  pawns:
    kind: standee
    size: [18, 36]
    base: 16
    items: players.csv
    front:
      - {rect: full, fill: {linear: [day-sky, day-horizon], stops: [0, 0.7]}}
      - {path: "M-2 25 Q6 22 11 24 T20 23 V30 H-2Z", fill: day-far}
      - {use: explorer, at: [0, -0.6]}
      - {rect: [-2, 28.4, 22, 9.6], fill: "{{ id }}"}
      - {text: "{{ name }}", box: [1.9, 29.4, 14.2, 4.6], style: figure, size: 9, color: paper}

  # Both sides have one edge colour, so a wandering cut does not show.
  treasure:
    kind: token
    size: 20
    count: 20
    front:
      - {rect: full, fill: dusk-sky}
      - {use: coin, at: [10, 10], scale: 1.1}
    back:
      - {rect: full, fill: dusk-sky}
      - {use: planks, at: [1.5, 1.5], scale: 0.85}
      - {ellipse: [6, 6, 8, 8], fill: paper, stroke: ink}
      - {text: "{{ constants.move_costs.bridge }}", box: [7, 7, 6, 6], style: figure, size: 15}

  supply-markers:
    kind: token
    size: 15
    items: players.csv
    front:
      - {rect: full, fill: "{{ id }}"}
      - {icon: "{{ id }}", box: [3.5, 1.6, 8, 8], color: paper}
      - {text: Supplies, box: [1.6, 9.8, 11.8, 3.6], style: label, size: 7, bold: true, color: paper}

  leader-marker:
    kind: token
    size: 40
    front:
      - {rect: full, fill: day-rim}
      - {rect: [2.5, 2.5, 35, 21], radius: 1.5, fill: {linear: [day-sky, day-horizon]}}
      - {ellipse: [6, 5.5, 7, 7], fill: gold}
      - {path: "M2.5 23.5 V20 L8 17.5 L12 20 L19 17 L28 21 L33 15 H37.5 V23.5Z", fill: day-far}
      - {icon: leader, box: [12, 4.5, 19, 19], color: day-rim}
      - {text: Leader, box: [3, 24, 34, 6], style: figure, size: 15, color: paper}
      - {text: "Roll, and go first.\nPass this on each round.", box: [3, 30, 34, 7], style: label, size: 7.5, color: paper}

  # A player holds one bonus at most, so each needs one reminder with a bonus on each side.
  held-bonuses:
    kind: token
    size: 40
    bleed: 2
    count: 2
    front: [{use: held-bonus, let: {bonus: arrow}}]
    back: [{use: held-bonus, let: {bonus: die}}]

faces:
  held-bonus:
    - {rect: full, fill: "{{ bonus }}"}
    - {ellipse: [6.5, 2, 27, 27], fill: paper}
    - {use: bonus, at: [7.5, 3]}
    - {text: "Use it before you move.\nIt ends with this round.", box: [3, 30.2, 34, 6.8], style: label, size: 7.5, color: paper}
