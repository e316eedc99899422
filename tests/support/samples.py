"""Sound files, for tests to spoil."""

LAYOUT = """\
game: fuji
players: 3
map: |
  V R R L L L . .
  . . . L L L H H
  . . . . . H H H
markers:
  start: D1
  eruption:
    - F1
    - E2
options:
  villages_burn: false
"""
GAME = """\
name: Duel
colors: {fire: "#d1495b"}
styles:
  title: {size: 12, bold: true, align: center}
components:
  spells:
    kind: card
    size: poker
    items:
      - {name: Zap, cost: 1, element: fire, count: 2}
    front:
      - {rect: full, fill: "{{ element }}"}
      - {text: "{{ name }}", box: [4, 4, 46, 8], style: title}
      - {icon: hearts, box: [51, 3, 8, 8], color: gold, if: "cost > 0"}
    back:
      - rect: full
        fill: navy
"""
EVERY_ELEMENT = """\
styles:
  mid: {align: center, valign: middle}
  title: {style: mid, size: 14, color: white, stroke: black, stroke_width: 0.3, font: default}
faces:
  frame: [{rect: full, fill: {linear: [red, "{{ hue }}"], angle: 90, stops: [0, 1]}}]
components:
  board:
    size: [90, 90]
    items: [{name: A, hue: blue, cost: 2, sides: n e, rules: "Pay :coin:\\n- or not"}]
    front:
      - {use: frame, opacity: 0.5}
      - {text: "{{ name }}", box: [4, 4, 30, 8], style: title, rotate: 5}
      - {row: [{for: n in range(cost), die: "{{ n }}"}, {icon: sun, share: 2}],
         box: [40, 4, 40, 8], gap: 1}
      - {column: [{text: "{{ rules }}", bullet: x}, {ellipse: full, fill: red, span: 4}],
         box: [4, 14, 30, 20], justify: end}
      - {table: [[a, b], [1, 2]], box: [40, 14, 40, 20], header: true, widths: [1, 2],
         padding: 1, stripe: tan}
      - {track: 9, route: loop, across: 3,
         box: [4, 36, 40, 24], shape: circle, gap: 1, start: 0, step: 2}
      - {track: [a, b, c], route: ring, box: [50, 36, 24, 24], label: "{{ space.label }}"}
      - {grid: [3, 2], shape: hex-flat, box: [4, 62, 40, 24], labels: sides, cell_size: 8,
         where: cell.row}
      - {edges: "{{ sides }}", depth: 2, length: 9, fill: tan, each: [{line: [[0, 0], [3, 3]],
         dash: 1}]}
      - {group: [{path: M 0 0 L 9 9 H 0 Z, fill: red}],
         box: [60, 62, 20, 20], clip: circle, scale: 1}
"""
TABLE = """\
Name,Qty,Cost,Rules,Icon,Colour,Attack
Elf,2,3,"Say ""hi"", then **run** :coin:",archer,green,1.5
Ñandú,,0,"- Two
- lines",,#336699,007
"""
