# Built once to make sample.record.json. Neither file is ever edited.
components:
  cards:
    bleed: 2
    items:
      - {name: A, count: 2, color: crimson}
      - {name: B, color: teal}
    front:
      - {rect: full, fill: "{{ color }}"}
      - {ellipse: [10, 10, 20, 20], stroke: white}
      - {icon: sun, box: [10, 40, 20, 20], color: gold}
      - {text: "{{ name }}"}
    back: [{outline: 3, fill: navy}]
  tiles: {kind: tile, shape: hex-flat, front: [{rect: full, fill: green}]}
