# Stone, parchment and gold, and the scenery that several components share.
fonts:
  display: fonts/Berenika-Bold.ttf

colors:
  ink: "#2b2226"
  parchment: "#fbf3dd"
  vellum: "#efdfb9"
  sepia: "#6b5138"
  leather: "#7d5334"
  # Stone, from darkest to lightest
  wall: "#423d4b"
  slate: "#635d6e"
  stone: "#8d8794"
  pebble: "#c9c3c6"
  # Torchlight and coin
  ember: "#d9531e"
  flame: "#f59a23"
  glow: "#ffe9a3"
  gold: "#f4c23c"
  brass: "#a86f0a"
  jade: "#147a66"
  # Harm
  blood: "#b0242b"
  blush: "#f8d9cd"
  # Each level has a strong colour and a pale one, and always shows its number too.
  level-1: "#47733a"
  level-2: "#2c6391"
  level-3: "#7f2d62"
  haze-1: "#bcd79a"
  haze-2: "#a9cde6"
  haze-3: "#e2a9c6"

icons:
  gold: two-coins
  health: hearts
  treasure: cut-diamond
  action: power-lightning
  death: death-skull
  move: walking-boot
  fight: broadsword
  duel: crossed-swords
  rest: campfire

styles:
  body: {size: 9, min_size: 7, color: ink}
  small: {style: body, size: 7.5}
  centred: {style: body, align: center, valign: middle}
  title: {style: body, font: display, valign: middle, size: 12}
  centred-title: {style: title, align: center}
  panel: {fill: parchment, radius: 1.5}

constants:
  # The words that an outcome may use, each with its colour and its plural.
  stats:
    gold: {color: brass, many: gold}
    health: {color: blood, many: health}
    treasure: {color: jade, many: treasures}
    action: {color: level-2, many: actions}

faces:
  # Courses of stone that fill the box. A few blocks are lighter, to break up the pattern.
  masonry:
    - {rect: full, fill: stone}
    - for: course in range((box.height / 7) | int + 1)
      let: {blocks: "{{ (box.width / 13) | int + 2 }}"}
      at: ["{{ -7 if course is odd else -2 }}", "{{ course * 7 }}"]
      group:
        - {for: block in range(blocks), rect: ["{{ block * 13 }}", 0.35, 12.3, 6.3], radius: 1, fill: "#a8a2ad"}
        - for: block in range(course * 2 % 5, blocks, 5)
          rect: ["{{ block * 13 }}", 0.35, 12.3, 6.3]
          radius: 1
          fill: "#bdb7bf"

  # A wall torch, drawn about the foot of its flame.
  torch:
    - {ellipse: [-11, -14, 22, 22], fill: {radial: ["#ffe9a3", "#ffe9a300"]}}
    - {path: "M-1.2 1 H1.2 L0.6 10 H-0.6Z", fill: ink}
    - {path: "M0 -8.5 C1 -5.5 3.4 -4.6 3 -2 Q2.6 0.4 0 0.4 Q-2.8 0.4 -3 -2.2 Q-3 -4 -1.8 -5.2 L-1.3 -4 Q-1.2 -6.6 0 -8.5Z", fill: ember}
    - {path: "M0.2 -5 Q2 -2.8 1.7 -1.4 Q1.3 0.2 0 0.2 Q-1.7 0.2 -1.6 -1.6 Q-1.3 -3 0.2 -5Z", fill: glow}
    - {rect: [-2.5, 0, 5, 1.8], radius: 0.6, fill: brass}

  # An icon in a lit archway, 24 by 28. It reads `icon` and `haze`.
  alcove:
    - {path: "M0 28 V12 A12 12 0 0 1 24 12 V28Z", fill: stone}
    - for: angle in range(-90, 91, 30)
      at: [12, 12]
      rotate: "{{ angle }}"
      group: [{line: [[0, -10], [0, -12]], stroke: slate, stroke_width: 0.25}]
    - {path: "M1.8 28 V12 A10.2 10.2 0 0 1 22.2 12 V28Z", fill: {radial: ["#fffbe6", "{{ haze }}"]}}
    - {rect: [0, 24.5, 24, 3.5], fill: pebble}
    - {ellipse: [4.5, 24.9, 15, 2], fill: stone}
    - {icon: "{{ icon }}", box: [2.9, 6.8, 18.2, 18.2], color: ink}

  # One of `constants.stats`, in its colour. It reads `stat`.
  stat-icon:
    - {icon: "{{ stat }}", box: trim, color: "{{ constants.stats[stat].color }}"}

  # A scroll for the back of a deck, 50 by 13. It reads `label`.
  deck-label:
    - {rect: [1, 1, 48, 11], fill: parchment}
    - {for: "x in [0, 47]", rect: ["{{ x }}", 0, 3, 13], radius: 1.4, fill: vellum, stroke: sepia}
    - {text: "{{ label }}", box: [4, 1, 42, 11], style: centred-title, size: 19}
