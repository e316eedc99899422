# Tokens are squares that share cuts. Three of them and a pawn fit on a tile.

constants:
  token_size: &token 14  # The art below is drawn for these sizes.
  cleanse_token_size: &cleanse 22

faces:
  concussion-token:
    - {rect: full, fill: amber}
    - {ellipse: [1.1, 1.1, 11.8, 11.8], stroke: papyrus, stroke_width: 0.4}
    - {ellipse: [2.2, 2.2, 9.6, 9.6], fill: papyrus}
    - {icon: concussion, box: [2.8, 2.8, 8.4, 8.4], color: ink}

  rupture-token:
    - {rect: full, fill: "#6e2f1c"}
    - {outline: 1.1, stroke: amber}
    - {icon: rupture, box: [2.2, 2.1, 9.6, 9.6], color: "#ffd9a0"}

  treasure-token:
    - {rect: full, fill: papyrus}
    - {use: medallion, box: [0.7, 0.7, 12.6, 12.6]}

  ap-token:
    - {rect: full, fill: turquoise}
    - {ellipse: [1.3, 1.3, 11.4, 11.4], fill: teal, stroke: gold, stroke_width: 0.5}
    - {icon: ap, box: [4.2, 2.5, 5.6, 5.6], color: gold}

  bridge:
    - {rect: full, fill: umber}
    - for: n in range(11)
      rect: ["{{ 0.7 + n * 3.18 }}", "{{ [0.8, 1.3, 1][n % 3] }}", 2.8, 10]
      radius: 0.4
      fill: "{{ '#e6bf82' if n is even else '#d8aa68' }}"
    # The grain of the planks.
    - path: >-
        {% for n in range(11) %}
        M{{ 1.7 + n * 3.18 }} {{ 3.6 + n % 3 * 0.5 }} q0.9 1 0.3 2 t0.3 1.8
        {% endfor %}
      stroke: carving
      stroke_width: 0.25
    - for: y in [2.6, 9.4]
      group:
        - {line: [[1.5, "{{ y }}"], [34.5, "{{ y }}"]], stroke: umber, stroke_width: 1.1}
        - {line: [[1.5, "{{ y }}"], [34.5, "{{ y }}"]], stroke: papyrus, stroke_width: 0.6, dash: [1, 0.5]}
        - {for: "x in [1, 32.6]", ellipse: ["{{ x }}", "{{ y - 1.2 }}", 2.4, 2.4], fill: gold, stroke: ink, stroke_width: 0.25}

  wall:
    - {rect: full, fill: "#c9814f"}
    - {use: masonry, box: [0, 2.2, 32, 8.8], let: {course: 2.95, joint: "#8a4a26"}}
    - {use: frieze, box: [0, 0, 32, 2.2]}
    # End posts show the scissors where one wall stops.
    - {for: "x in [0, 30]", rect: ["{{ x }}", 0, 2, 11], fill: sand}
    - {rect: [10.5, 3.4, 11, 6.4], radius: 3.2, fill: sand, stroke: ink, stroke_width: 0.25}
    - {icon: eye-of-horus, box: [13.2, 3.8, 5.6, 5.6], color: ink}

components:
  # A tent that straddles the gap between two tiles.
  walls: {kind: standee, size: [32, 11], base: 7, count: 20, front: wall}

  # Short enough to lie from corner to corner within one tile.
  bridges: {kind: token, size: [36, 12], count: 56, front: bridge}

  concussion-tokens: {kind: token, size: *token, count: 96, front: concussion-token}

  rupture-tokens: {kind: token, size: *token, count: 96, front: rupture-token}

  ap-tokens:
    kind: token
    size: *token
    count: 40
    front:
      - {use: ap-token, box: full}
      - {text: AP, box: [3, 8, 8, 3.8], style: numeral, size: 8, color: white}

  treasures:
    kind: token
    size: *token
    items:
      - {id: red, color: red, count: 4}
      - {id: blue, color: blue, count: 4}
      - {id: yellow, color: yellow, count: 4}
    front: treasure-token

  cleanse-tokens:
    kind: token
    size: *cleanse
    items:
      - {id: red, color: red}
      - {id: blue, color: blue}
      - {id: yellow, color: yellow}
    front:
      - {rect: full, fill: teal}
      - box: [1.2, 1.2, 19.6, 14.6]
        radius: 1
        group:
          - {rect: trim, fill: papyrus}
          - {use: rays, at: [9.8, 7.3], let: {reach: 14, tint: gold}}
      - {use: medallion, box: [4.5, 2, 13, 13]}
      - {text: Cleansed, box: [2.2, 15.9, 17.6, 3.9], style: title, size: 10, color: white}
