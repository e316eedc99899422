# Sandstone, turquoise and gold, and the carved ornaments that the pieces share.

colors:
  ink: "#33241a"
  papyrus: "#fcf5e1"
  sand: "#efdcae"
  stone: "#dcbf84"
  carving: "#b8935a"
  umber: "#7a5230"
  clay: "#b8532a"
  gold: "#e6b23a"
  bronze: "#a87820"
  mist: "#e3f4f0"
  haze: "#b4e0da"
  turquoise: "#2fb0a8"
  teal: "#12696e"
  abyss: "#0d3b47"
  curse: "#4d2c66"
  amber: "#f6a04d"
  ash: "#cfcbc6"
  slate: "#8a8582"
  # Each treasure's colour, a tint of it, and what is legible on it.
  red: "#c92f33"
  red-tint: "#f8d3c8"
  on-red: "#ffffff"
  blue: "#2559bd"
  blue-tint: "#cfdff7"
  on-blue: "#ffffff"
  yellow: "#ffdc2e"
  yellow-tint: "#fff3b0"
  on-yellow: "#33241a"

icons:
  scarab: scarab-beetle
  urn: amphora
  ap: power-lightning
  concussion: sound-waves
  rupture: earth-crack
  dirt: powder
  health: hearts

fonts:
  carved: fonts/Yrsa-Bold.ttf

styles:
  body: {size: 9, min_size: 7, color: ink}
  centred: {style: body, align: center, valign: middle}
  rule: {style: body, size: 8.5, valign: middle}
  note: {style: centred, size: 7.5}
  numeral: {style: centred, bold: true}
  title: {style: centred, font: carved, size: 12, line_height: 1}
  heading: {style: title, align: left, color: teal}
  slot: {fill: papyrus, stroke: carving, stroke_width: 0.35, radius: 1}

constants:
  # A guardian marks each side of the board, so a direction means the same from every seat.
  guardians:
    north: {icon: horus, color: teal}
    east: {icon: bastet, color: "#a8481f"}
    south: {icon: egyptian-sphinx, color: "#55702a"}
    west: {icon: anubis, color: "#6a3d86"}
  glyphs: [eye-of-horus, egyptian-bird, ankh, hieroglyph-y, djed-pillar, egyptian-walk, crook-flail]

faces:
  # A band of inlaid blocks that fills its box.
  frieze:
    - {rect: trim, fill: gold}
    - let:
        blocks: "{{ (box.width / box.height / 4) | int * 2 + 1 }}"
        pitch: "{{ box.width / blocks }}"
      group:
        - for: n in range(blocks)
          rect: ["{{ (n + 0.14) * pitch }}", "{{ box.height * 0.16 }}", "{{ pitch * 0.72 }}", "{{ box.height * 0.68 }}"]
          fill: "{{ 'teal' if n is even else 'turquoise' }}"

  # About its origin, 40 wide and 8 high.
  winged-sun:
    - for: side in [-1, 1]
      group:
        - for: "feathers in [[11, 3.9, 'clay'], [15.5, 1.6, 'turquoise'], [20, -0.8, 'gold']]"
          let: {tip: "{{ side * feathers[0] }}", low: "{{ feathers[1] }}"}
          path: "M0 -3 H{{ tip }} Q{{ tip * 0.95 }} {{ low }} {{ tip * 0.6 }} {{ low }} H0Z"
          fill: "{{ feathers[2] }}"
          stroke: ink
          stroke_width: 0.2
        - for: n in range(2, 8)
          line: [["{{ side * n * 2.2 }}", -3], ["{{ side * (n * 2.2 + 1.1) }}", -1.3]]
          stroke: bronze
          stroke_width: 0.25
        - for: n in range(2, 6)
          line: [["{{ side * n * 2.1 }}", -0.7], ["{{ side * (n * 2.1 + 0.9) }}", 1.1]]
          stroke: teal
          stroke_width: 0.25
    - {ellipse: [-3.9, -3.9, 7.8, 7.8], fill: gold, stroke: ink, stroke_width: 0.2}
    - {ellipse: [-2.7, -2.7, 5.4, 5.4], fill: clay}

  # About its origin. Takes `reach` and `tint`.
  rays:
    - for: n in range(16)
      rotate: "{{ n * 22.5 }}"
      group: [{polygon: [[0, 0], ["{{ reach }}", "{{ -reach / 10 }}"], ["{{ reach }}", "{{ reach / 10 }}"]], fill: "{{ tint }}"}]

  # About its origin. It marks an empty cell. Takes `tint`.
  falling-stones:
    - {polygon: [[-6, -3], [-2, -6], [2, -4], [1, 0.5], [-4, 1.5]], fill: "{{ tint }}"}
    - {polygon: [[3, 2], [6, 1], [7, 4], [4, 5.5]], fill: "{{ tint }}"}
    - {polygon: [[-2, 4.5], [0.4, 4], [-0.4, 6.6]], fill: "{{ tint }}"}

  # A treasure's symbol on its `color`, filling a square box.
  medallion:
    - let: {unit: "{{ box.width / 20 }}"}
      scale: "{{ unit }}"
      group:
        - {ellipse: [0, 0, 20, 20], fill: gold, stroke: ink, stroke_width: 0.3}
        - {ellipse: [1.4, 1.4, 17.2, 17.2], fill: "{{ color }}", stroke: ink, stroke_width: 0.3}
        - {icon: "{{ constants.treasures[color] }}", box: [3.6, 3.4, 12.8, 12.8], color: "on-{{ color }}"}

  # Courses of sandstone blocks that fill a box. Takes `course`, their height, and `joint`, a colour.
  masonry:
    - box: trim
      clip: piece
      group:
        - for: row in range((box.height / course) | int + 1)
          let: {top: "{{ row * course }}", shift: "{{ course * (0.6 if row is even else 1.7) }}"}
          path: >-
            M0 {{ top }} H{{ box.width }}
            {% for n in range((box.width / course / 2.2) | int + 1) %}
            M{{ shift + n * course * 2.2 }} {{ top }} v{{ course }}
            {% endfor %}
          stroke: "{{ joint }}"
          stroke_width: 0.25
