# The two decks. All their cards have one rim colour, so a wandering cut marks none of them.

constants:
  card_size: &card [32, 44]  # The art below is drawn for this size.

faces:
  treasure-card:
    - {rect: full, fill: sand}
    - box: [2, 2, 28, 40]
      radius: 1.5
      group:
        - {rect: trim, fill: "{{ color }}-tint"}
        - {use: rays, at: [14, 17.5], let: {reach: 30, tint: "#ffffffaa"}}
        - {rect: [0, 0, 28, 7], fill: "{{ color }}"}
        - {rect: [0, 30, 28, 10], fill: papyrus}
        - {use: frieze, box: [0, 28.4, 28, 1.8]}
    - {rect: [2, 2, 28, 40], radius: 1.5, stroke: bronze}
    - text: "{{ color | upper }} {{ constants.treasures[color] | upper }}"
      box: [3, 3, 26, 5.6]
      style: title
      size: 10.5
      color: "on-{{ color }}"
    - {use: medallion, box: [6.5, 10.2, 19, 19]}
    - {text: "Roll to place it.\n**Carry: {{ constants.costs.carry }} AP** a step", box: [3, 33, 26, 8], style: note}

  dirt-card:
    - {rect: full, fill: sand}
    - box: [2, 2, 28, 40]
      radius: 1.5
      group:
        - {rect: trim, fill: "#e7cf9b"}
        - {use: masonry, box: [0, 7, 28, 21], let: {course: 4.2, joint: carving}}
        - {icon: spade, box: [13, 8, 13, 13], rotate: 25, color: teal}
        - {path: "M0 25 Q5 24 8 19.5 Q11.5 14.5 15 18.5 Q20 24 28 25 V30 H0Z", fill: "#96693c"}
        - {path: "M0 27.5 Q8 23.5 15 26 T28 26.5 V30 H0Z", fill: umber}
        - for: pebble in [[9.5, 20], [13, 22.4], [7, 23.4], [17.4, 23.6], [11.4, 18.4]]
          ellipse: ["{{ pebble[0] }}", "{{ pebble[1] }}", 1.4, 1]
          fill: sand
        - {rect: [0, 0, 28, 7], fill: umber}
        - {rect: [0, 30, 28, 10], fill: papyrus}
    - {rect: [2, 2, 28, 40], radius: 1.5, stroke: bronze}
    # This corner shows when the cards are fanned.
    - {icon: dirt, box: [3.4, 3.2, 5, 5], color: papyrus}
    - {text: DIRT, box: [9, 3, 14, 5.6], style: title, color: papyrus}
    - {text: "Keep this card.\n**Dump: {{ constants.costs.dump }} AP**", box: [3, 33, 26, 8], style: note}

  # Takes `emblem`, `word`, `ground` and `tint`.
  deck-back:
    - {rect: full, fill: sand}
    - box: [3, 3, 26, 38]
      radius: 1.5
      group:
        - {rect: trim, fill: "{{ ground }}"}
        - {use: rays, at: [13, 19], let: {reach: 26}}
    - {rect: [3, 3, 26, 38], radius: 1.5, stroke: ink, stroke_width: 0.35}
    - {use: winged-sun, at: [16, 7.8], scale: 0.56}
    - {ellipse: [6.5, 12.5, 19, 19], fill: papyrus, stroke: ink, stroke_width: 0.35}
    - {icon: "{{ emblem }}", box: [9.5, 15.2, 13, 13], color: ink}
    - {text: "{{ word }}", box: [3.6, 33.4, 24.8, 6], style: title, size: 11}

components:
  loot:
    size: *card
    items:
      - {id: red, type: treasure, color: red, count: 4}
      - {id: blue, type: treasure, color: blue, count: 4}
      - {id: yellow, type: treasure, color: yellow, count: 4}
      - {id: dirt, type: dirt, count: 15}
    front: "{{ type }}-card"
    back: [{use: deck-back, box: full, let: {emblem: spade, word: LOOT, ground: "#8fd6cd", tint: "#66c5bb"}}]

  concussion-cards:
    size: *card
    items:
      - {id: north, direction: north, count: 12}
      - {id: east, direction: east, count: 12}
      - {id: south, direction: south, count: 12}
      - {id: west, direction: west, count: 12}
    # There is no arrow, which would point wherever the card happened to lie.
    front:
      - {rect: full, fill: sand}
      - let: {guardian: "{{ constants.guardians[direction] }}"}
        group:
          - box: [2, 2, 28, 40]
            radius: 1.5
            group:
              - {rect: trim, fill: papyrus}
              - for: ring in [12, 14, 16.5]
                ellipse: ["{{ 14 - ring }}", "{{ 20 - ring }}", "{{ 2 * ring }}", "{{ 2 * ring }}"]
                stroke: amber
                stroke_width: 0.7
              - {for: "top in [0, 32]", rect: [0, "{{ top }}", 28, 8], fill: "{{ guardian.color }}"}
          - {ellipse: [6, 12, 20, 20], fill: papyrus, stroke: "{{ guardian.color }}", stroke_width: 0.6}
          - {icon: "{{ guardian.icon }}", box: [9.2, 14.8, 13.6, 13.6], color: "{{ guardian.color }}"}
      - {text: "{{ direction | upper }}", box: [3, 3, 26, 7], style: title, size: 16, color: white}
      - {text: "{{ direction | upper }}", box: [3, 34, 26, 7], style: title, size: 16, color: white, rotate: 180}
    back: [{use: deck-back, box: full, let: {emblem: concussion, word: CONCUSSION, ground: "#f9bd7c", tint: amber}}]
