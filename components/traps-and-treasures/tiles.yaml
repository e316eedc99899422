# A tile's walls and doors are drawn from `open`, which lists its edges that have a door.
components:
  dungeon-tiles:
    kind: tile
    size: 44   # The largest that fits 24 to a sheet on both A4 and Letter.
    items: rooms.csv
    front:
      - use: room
      - {rect: [10.25, 30, 23.5, 4.6], radius: 2.3, fill: parchment, stroke: "{{ accent }}"}
      - {text: "{{ name }}", box: [11, 30, 22, 4.6], style: centred-title, size: 7.5}
    back:
      - use: home
      # The word faces every door, so that the back is the same any way up.
      - edges: n e s w
        depth: 12
        each:
          - {text: Home, box: [0, 6.2, "{{ box.width }}", 5], style: centred-title, size: 10, rotate: 180}
    assumed:
      - "The 13 wall patterns: a crossing, four tees, four corners, two straights and two dead ends."

faces:
  # `room` and `home` have no words, so the dungeon guide can show them small.
  room:
    - {rect: full, fill: "{{ tint }}"}
    - {use: "{{ floor }}", opacity: 0.22}
    - {ellipse: [7, 5, 30, 30], fill: {radial: ["#fffbe6", "#fffbe600"], stops: [0.35, 1]}}
    - use: walls
    - {icon: "{{ icon }}", box: [12.5, 10, 19, 19], color: "{{ accent }}"}
    - for: x in [6.2, 32.3]
      icon: "{{ prop }}"
      box: ["{{ x }}", 6.2, 5.5, 5.5]
      color: "{{ accent }}"

  home:
    - {rect: full, fill: "#f8dc8c"}
    - {ellipse: [5, 5, 34, 34], fill: {radial: [white, "#f8dc8c"]}}
    - {use: walls, let: {open: "{{ constants.home_open }}"}}
    # A camp fire seen from above, with coins in each corner.
    - for: angle in range(0, 360, 30)
      at: [22, 22]
      rotate: "{{ angle }}"
      group: [{ellipse: [-2, -9.4, 4, 2.8], fill: pebble, stroke: slate, stroke_width: 0.2}]
    - for: angle in range(0, 360, 90)
      at: [22, 22]
      rotate: "{{ angle + 45 }}"
      group:
        - {rect: [-1.1, -6.6, 2.2, 6.6], radius: 0.6, fill: leather}
        - {icon: gold, box: [-3, -19.8, 6, 6], color: brass, rotate: 180}
    - for: angle in range(0, 360, 45)
      at: [22, 22]
      rotate: "{{ angle }}"
      group: [{path: "M-2 -1 Q-2 -4 0.8 -5.8 Q0.6 -3.6 2 -1Z", fill: ember}]
    - {ellipse: [19.2, 19.2, 5.6, 5.6], fill: {radial: [white, glow, flame]}}

  # Walls are thick and doors are wide, so that a wandering cut cannot turn one into the other.
  walls:
    - {edges: n e s w, depth: 5, fill: wall}
    # Stones this small stay solid in low ink, where they alone mark the walls.
    - edges: n e s w
      depth: 5
      each:
        - for: stone in range(8)
          if: edge.name not in open.split() or stone not in range(2, 6)
          rect: ["{{ stone * 4.25 + 0.25 }}", 1.8, 3.75, 2.7]
          radius: 0.5
          fill: slate
    - {edges: "{{ open }}", depth: 5.1, length: 17, fill: white}
    - edges: "{{ open }}"
      depth: 10
      length: 17
      each:
        - {polygon: [[0, 4.9], [17, 4.9], [15.5, 10], [1.5, 10]], fill: {linear: [white, "#ffffff00"]}}
        - {line: [[6, 4.2], [8.5, 2], [11, 4.2]], stroke: flame, stroke_width: 0.7}
        # A torch burns on each doorpost.
        - for: x in [-1.5, 18.5]
          at: ["{{ x }}", 4.4]
          group:
            - {rect: [-1.6, -2.2, 3.2, 4], radius: 0.8, fill: stone}
            - {ellipse: [-1.2, -1.2, 2.4, 2.4], fill: {radial: [white, gold, ember]}}

  # The floors, drawn faintly in the room's `accent`.
  flagstones:
    - {grid: [5, 5], box: [5, 5, 34, 34], fill: none, stroke: "{{ accent }}", stroke_width: 0.5}
  chequer:
    - {grid: [6, 6], box: [5, 5, 34, 34], where: (cell.number + cell.row) is odd, fill: "{{ accent }}", stroke: none}
  cobbles:
    - {grid: [8, 9], shape: hex-pointy, box: [2, 2, 40, 40], gap: 0.7, fill: "{{ accent }}", stroke: none}
  planks:
    - for: plank in range(8)
      let: {y: "{{ 5 + plank * 4.25 }}", joint: "{{ 9 + plank * 11 % 27 }}"}
      path: "M5 {{ y }} H39 M{{ joint }} {{ y }} v4.25"
      stroke: "{{ accent }}"
      stroke_width: 0.6
