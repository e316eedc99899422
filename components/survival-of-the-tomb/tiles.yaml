# Tiles have a plain rim and no bleed, so they share cuts and a wandering cut does not show.

constants:
  tile_size: &tile 36  # The board's cells follow it. The art below is drawn for 36.

faces:
  slab:
    - {rect: full, fill: stone}
    - {polygon: [[3, 1.6], [33, 1.6], [34.4, 3], [34.4, 33], [33, 34.4], [3, 34.4], [1.6, 33], [1.6, 3]], fill: sand}

  plain-tile:
    - {use: slab}
    - {rect: [4.2, 4.2, 27.6, 27.6], stroke: carving, stroke_width: 0.35}
    - for: quarter in range(4)
      at: [18, 18]
      rotate: "{{ quarter * 90 }}"
      group:
        - {path: "M-13.8 -13.8 h4.6 v1.9 h-2.7 v2.7 h-1.9Z", fill: turquoise}
        - {for: "n in range(-3, 3)", path: "M{{ n * 2.6 }} -13.8 h2.6 l-1.3 1.7Z", fill: stone}
    - {ellipse: [8.5, 8.5, 19, 19], fill: "#e7cf9b", stroke: stone, stroke_width: 0.5}
    # A pale copy below the glyph makes it look cut into the stone.
    - {icon: "{{ glyph }}", box: [11.8, 11.8, 13, 13], color: papyrus}
    - {icon: "{{ glyph }}", box: [11.5, 11.5, 13, 13], color: carving}

  start-art:
    - {use: slab}
    - {rect: [3.2, 3.2, 29.6, 29.6], fill: turquoise, stroke: teal, stroke_width: 0.5}
    - box: [3.5, 3.5, 29, 29]
      clip: piece
      group: [{use: rays, at: [14.5, 13], let: {reach: 24, tint: "#7fd2c9"}}]
    - {polygon: [[10.5, 22], [12, 8], [24, 8], [25.5, 22]], fill: sand, stroke: ink, stroke_width: 0.25}
    - {rect: [15, 11.5, 6, 10.5], fill: abyss}
    - {icon: walk, box: [14.2, 13.4, 7.6, 7.6], color: gold}
    - {use: winged-sun, at: [18, 8], scale: 0.5}
    - for: n in range(3)
      rect: ["{{ 11 - n * 2 }}", "{{ 21 + n * 1.6 }}", "{{ 14 + n * 4 }}", 1.6]
      fill: papyrus
      stroke: ink
      stroke_width: 0.2
    - {rect: [3.2, 25.8, 29.6, 7], fill: teal}
  start-tile:
    - {use: start-art}
    - {text: START, box: [5, 26.4, 26, 6], style: title, size: 14, color: papyrus}

  corrupted-tile:
    - {use: slab}
    - {rect: [2.6, 2.6, 30.8, 30.8], fill: "{{ color }}", stroke: curse, stroke_width: 0.6}
    - for: n in range(10)
      at: [18, 18]
      rotate: "{{ n * 36 }}"
      group: [{path: "M-3 -8 Q-4 -12 0 -13.2 Q2 -13.8 2.6 -14.8 Q3.4 -12.4 1.6 -11.2 Q0.6 -10 3 -8Z", fill: curse, stroke: "{{ color }}-tint"}]
    - {ellipse: [8, 8, 20, 20], fill: curse}
    - {use: medallion, box: [9.5, 9.5, 17, 17]}
    # The corners still tell the symbol when pieces stand on the middle.
    - for: corner in [[3.4, 3.4], [27.4, 3.4], [3.4, 27.4], [27.4, 27.4]]
      icon: "{{ constants.treasures[color] }}"
      box: ["{{ corner[0] }}", "{{ corner[1] }}", 5.2, 5.2]
      color: "on-{{ color }}"

  destroyed-tile:
    - {rect: full, fill: ash}
    - for: quarter in range(4)
      at: [18, 18]
      rotate: "{{ quarter * 90 }}"
      group:
        - {path: "M0 0 L-7 -3.5 L-9 -8.5 L-12 -10 L-15 -15 L-9.5 -12 L-8 -9.6 L-3.5 -7.5 L0 -5Z", fill: slate}
        - {polygon: [[-5.5, -14.6], [1, -15], [2.6, -11.6], [-1, -9.4], [-6, -11.4]], fill: "#ebe8e3", stroke: slate}
        - {polygon: [[4, -14.6], [9, -14], [6.6, -10.6], [4.4, -11.6]], fill: "#b5b0ab", stroke: slate}
        - {polygon: [[1.5, -9], [4, -9.6], [3, -7.6]], fill: slate}
    - {polygon: [[18, 10.4], [23.6, 11.8], [25.6, 18], [24.2, 23.6], [18, 25.6], [12.4, 24.2], [10.4, 18], [11.8, 12.4]], fill: "#5f5a59"}
    - {icon: skull-crossed-bones, box: [12.8, 12.8, 10.4, 10.4], color: "#ebe8e3"}

  # Ledge below ledge, each a smaller and turned copy of one outline.
  ravine-tile:
    - {rect: full, fill: stone}
    - for: ledge in [[1, 0, 'umber'], [0.88, 90, 'turquoise'], [0.7, 200, '#1d8c8c'], [0.52, 290, 'teal'], [0.33, 40, 'abyss']]
      at: [18, 18]
      scale: "{{ ledge[0] }}"
      rotate: "{{ ledge[1] }}"
      group:
        - path: >-
            M-15.5 -14 L-9 -16 L-5 -13.8 L1 -16.2 L7 -14.4 L14.6 -15.6 L14 -9 L16.2 -4 L14.2 2 L16 8
            L14.8 15 L8 14 L3 16.2 L-3 14.2 L-8 16 L-15 14.6 L-14 8 L-16.2 3 L-14 -3 L-16 -8Z
          fill: "{{ ledge[2] }}"
    - {polygon: [[9, 11], [11.6, 9.6], [13, 12], [10.6, 13.4]], fill: sand}
    - {polygon: [[14, 14.6], [15.4, 14.2], [15.2, 15.8]], fill: stone}
    - {polygon: [[24.4, 22.6], [26.6, 23], [26, 25.2], [23.8, 24.6]], fill: sand}
    - {polygon: [[21.2, 20.6], [22.4, 20.8], [21.6, 21.8]], fill: stone}

components:
  normal-tiles:
    kind: tile
    size: *tile
    items: normal-tiles.csv
    front: "{{ type }}-tile"
    back: destroyed-tile

  ravine-tiles:
    kind: tile
    size: *tile
    count: 70
    front: ravine-tile
    # Some are shuffled into the island, so they need the same back.
    back: destroyed-tile
