# The colours, type and drawings that the whole kit shares.
colors:
  ink: "#222a3a"
  indigo: "#26385c"
  paper: "#fbf5e6"
  sand: "#eadfc4"
  vermilion: "#d8452b"
  gold: "#f0b429"
  pine: "#2f5d50"
  peak: "#8e9dbd"
  skin: "#f7d9b8"
  # Lava
  crust: "#4a1712"
  lava: "#d93a14"
  flame: "#f7841b"
  glow: "#ffd04a"
  # Dice
  blue: "#7cc3f5"
  yellow: "#ffd83d"
  pink: "#f9a3ca"
  # Players
  blue-player: "#1f5fbf"
  purple-player: "#7b3f9e"
  green-player: "#25803f"
  black-player: "#2b2b30"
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
  # Cards on a map
  rubble: "#b9b5b2"
  meadow: "#c5dcae"
  thatch: "#f8d477"

icons:
  # Each colour of die has its own symbol, so colour never carries meaning alone.
  blue: art/drop.svg
  yellow: art/moon.svg
  pink: art/blossom.svg
  reroll: clockwise-rotation
  injury: sticking-plaster
  eruption: flame
  equipment: light-backpack

fonts:
  brush: fonts/KaushanScript-Regular.otf

styles:
  body: {color: ink, min_size: 7}
  centred: {style: body, align: center, valign: middle}
  label: {style: centred, color: paper, bold: true}
  title: {style: centred, color: paper, font: brush}
  heading: {font: brush, color: vermilion, size: 14, min_size: 12}
  figures: {style: centred, stroke: straw, stroke_width: 0.2, fill: white, header_fill: indigo}

faces:
  # Drawn about its own origin, 44 mm wide.
  emblem:
    - {ellipse: [-15, -19, 30, 30], fill: vermilion}
    - {use: mountain}
  mountain:
    - {path: "M-22 14 Q-9 7 -3.5 -8 H3.5 Q9 7 22 14Z", fill: peak}
    - {path: "M-3.5 -8 H3.5 Q5.2 -3.4 7.6 0.2 L4 -1.8 L2.2 1.6 L0 -1.8 L-2.2 1.6 L-4 -1.8 L-7.6 0.2 Q-5.2 -3.4 -3.5 -8Z", fill: white}
  erupting-mountain:
    - {path: "M-2 -8 Q-2 -11 -5 -12 A2.6 2.6 0 0 1 -5.6 -17 A3.6 3.6 0 0 1 0.6 -18.6 A3.2 3.2 0 0 1 6.4 -18 A2.9 2.9 0 0 1 10.6 -14.6 A2.4 2.4 0 0 1 7 -12.4 Q2.4 -11.6 2 -8Z", fill: "#77707c"}
    - {path: "M-2.8 -8 L-4.6 -12.2 L-1.8 -10.6 L-1.4 -14.6 L0.4 -11.4 L2.6 -15.2 L2.4 -10.6 L5 -11.6 L2.8 -8Z", fill: flame}
    - {path: "M-1.4 -8 L-1 -11 L0.2 -9.6 L1.4 -11.4 L1.4 -8Z", fill: glow}
    - {for: "spark in [[-7.6, -11], [7, -10], [-3.6, -15.6], [4.8, -15.6], [9.4, -7.4]]",
       ellipse: ["{{ spark[0] }}", "{{ spark[1] }}", 0.9, 0.9], fill: flame}
    - {use: mountain}
    - {path: "M-3.5 -8 H3.5 Q3.6 -5.6 2.4 -5.4 Q2 -2 0.8 -4.6 Q0 -0.6 -1.2 -5 Q-3.8 -3.6 -3.5 -8Z", fill: lava}
  # A bank of mist, 30 mm wide.
  cloud:
    - {rect: [0, 0, 22, 2.6], radius: 1.3, fill: white}
    - {rect: [8, 2.4, 22, 2.6], radius: 1.3, fill: white}

  # Rows of fish-scale waves in the colour `wave`, down to `depth`.
  waves:
    - for: row in range((depth // 4) | int + 1)
      at: ["{{ -4 - row % 2 * 4 }}", "{{ row * 4 }}"]
      group:
        - path: "M0 0{{ ' a4 4 0 0 1 8 0' * (piece.width // 8 + 3) | int }}"
          stroke: "{{ wave }}"
          stroke_width: 0.3

  # A back in the colour `tint`, under the word `caption`.
  card-back:
    - {rect: full, fill: "{{ tint }}"}
    - {use: waves, let: {wave: "#ffffff26", depth: "{{ piece.height + 6 }}"}}
    - {outline: 4, stroke: gold, stroke_width: 0.5}
    - {use: emblem, at: ["{{ piece.width / 2 }}", "{{ piece.height * 0.44 }}"], scale: "{{ min(piece.width, piece.height) / 63.5 }}"}
    - {text: "{{ caption }}", box: [6, "{{ piece.height * 0.67 }}", "{{ piece.width - 12 }}", 13], style: title, size: 24}

  # A wooden doll in a character's `color`, `crest` and `headgear`. It is 20 x 30 mm.
  adventurer:
    - {rect: [2.6, 13.4, 14.8, 10.6], radius: 2.4, fill: "#7a4e2d"}
    - {line: [[2.6, 17.4], [17.4, 17.4]], stroke: straw, stroke_width: 0.5}
    - {line: [[18.2, 11], [18.2, 29.6]], stroke: ink, stroke_width: 0.7}
    - {path: "M6.6 12.6 H13.4 Q16 14 15.4 21 L16 29 Q10 31 4 29 L4.6 21 Q4 14 6.6 12.6Z", fill: "{{ color }}-player"}
    - {path: "M6.8 12.8 L10 16.4 L13.2 12.8", stroke: paper, stroke_width: 0.9}
    - {ellipse: [5.7, 18.4, 8.6, 8.6], fill: paper}
    - {icon: "{{ crest }}", box: [7, 19.7, 6, 6], color: "{{ color }}-player"}
    - {ellipse: [16.9, 18.6, 2.6, 2.6], fill: skin}
    - {ellipse: [4.4, 2.6, 11.2, 10.4], fill: ink}
    - {path: "M5.4 8 Q8.6 7.6 10 5.6 Q11.4 7.6 14.6 8 Q15 13.4 10 13.4 Q5 13.4 5.4 8Z", fill: skin}
    - {path: "M7 9.5 Q7.8 8.6 8.6 9.5 M11.4 9.5 Q12.2 8.6 13 9.5", stroke: ink, stroke_width: 0.32}
    - {path: "M9.1 11.2 Q10 12.5 10.9 11.2Z", fill: vermilion}
    - {for: "x in [6.2, 12.4]", ellipse: ["{{ x }}", 10.1, 1.4, 1], fill: pink}
    - {use: "{{ headgear }}"}
  straw-hat:
    - {path: "M1 6.6 Q6 3.8 10 0.4 Q14 3.8 19 6.6 Q10 8 1 6.6Z", fill: straw}
    - {path: "M10 0.4 L6 7.1 M10 0.4 V7.3 M10 0.4 L14 7.1", stroke: "#a07f33", stroke_width: 0.22}
  topknot:
    - {line: [[5.6, 0.8], [14.4, 2.6]], stroke: gold, stroke_width: 0.6}
    - {ellipse: [7.7, 0, 4.6, 4], fill: ink}
    - {icon: pink, box: [12, 3.4, 3.6, 3.6], color: pink}
  headband:
    - {path: "M4.8 5.4 Q10 3.8 15.2 5.4 L15.6 7.2 Q10 5.8 4.4 7.2Z", fill: vermilion}
    - {path: "M5 6.2 L1.6 4 L2 6.2 L1.2 8.6Z", fill: vermilion}
  wool-hat:
    - {ellipse: [8.7, 0, 2.6, 2.6], fill: vermilion}
    - {path: "M4.4 6.4 Q4.8 1.8 10 1.8 Q15.2 1.8 15.6 6.4Z", fill: gold}
    - {rect: [4, 5.4, 12, 2], radius: 0.9, fill: vermilion}
