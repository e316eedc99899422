# The hexes. All have one pale rim, so neighbours share a cut and a wandering one does not show.

styles:
  # The scene inside the rim, about the middle of the tile.
  glass:
    at: [28.87, 25]
    clip: [[-26.8, 0], [-13.4, -23.2], [13.4, -23.2], [26.8, 0], [13.4, 23.2], [-13.4, 23.2]]

faces:
  # It takes `label`, `rule` and `tint`, and hangs from the origin.
  tile-label:
    - {rect: [-14.5, 0, 29, 12.2], radius: 1.8, fill: white, stroke: "{{ tint }}", stroke_width: 0.35}
    - {path: "M-14.5 5 V1.8 Q-14.5 0 -12.7 0 H12.7 Q14.5 0 14.5 1.8 V5Z", fill: "{{ tint }}"}
    - {text: "{{ label }}", box: [-13.8, 0.3, 27.6, 4.6], style: name, size: 10, color: white}
    - {text: "{{ rule }}", box: [-13.4, 5.2, 26.8, 6.7], style: small}

  # Rock and a hazard stripe along one edge, from corner to corner.
  cliff:
    - {polygon: [[1, 1.8], [27.87, 1.8], [25, 6.8], [22.6, 5.4], [20.4, 8], [17.6, 5.8], [14.4, 8.4], [11.4, 5.8], [8.6, 7.8], [6.2, 5.4], [3.9, 6.8]], fill: "#43362f"}
    - {polygon: [[1, 1.8], [27.87, 1.8], [26.6, 4], [2.3, 4]], fill: amber}
    - for: stripe in range(7)
      at: ["{{ 3 + stripe * 3.35 }}", 1.8]
      group:
        - {polygon: [[1.2, 0], [2.8, 0], [1.6, 2.2], [0, 2.2]], fill: "#43362f"}

  # A blank cell means the usual value, so a tile prints only what is special about it.
  terrain-tile:
    - {rect: full, fill: frame}
    - {use: "{{ id }}", style: glass}
    - {outline: 1.8, stroke: lab, stroke_width: 0.35}
    - {edges: "{{ cliffs }}", if: cliffs, length: 28.87, depth: 9, each: [{use: cliff}]}
    - use: tile-label
      at: [28.87, "{{ 26.5 if cliffs else 34 }}"]
      let:
        label: "{{ name }}"
        tint: lab
        rules:
          - "{% if blocked %}No way through{% endif %}"
          - "{% if move_cost %}Enter: **{{ move_cost }}**:action:{% endif %}"
          - "{% if discover_cost %}Discover: **{{ discover_cost }}**:action:{% endif %}"
          - "{% if explore_cost %}Explore from it: **{{ explore_cost }}**:action:{% endif %}"
          - "{% if handle_cost %}Pick up or place: **{{ handle_cost }}**:action:{% endif %}"
          - "{% if extra_secret_from %}Extra :secret: on a roll\nof **{{ range(extra_secret_from, 7) | join(' or ') }}**{% endif %}"
          - "{% if farm_cool_down %}A farm here\nrestarts at :cool-down:**{{ farm_cool_down }}**{% endif %}"
          - "{% if blacksmith_cool_down %}A blacksmith here\nrestarts at :cool-down:**{{ blacksmith_cool_down }}**{% endif %}"
          - "{% if cliffs %}Cross or explore\nover a cliff: **{{ constants.cliff_supplies }}**:supply:{% endif %}"
        rule: "{{ rules | select | join('\n') }}"

  # Quarries are laid blind, and the Fountain hides among any terrain, so all share this back.
  tile-back:
    - {rect: full, fill: frost}
    - {use: dome, at: [28.87, 25]}

components:
  terrain:
    <<: &hex {kind: tile, shape: hex-flat, size: 50, back: tile-back}
    assumed: Tiles are hexes. The numbers of tiles and spares, and the quarries' cliffs, are ours.
    items: terrain.csv
    front: terrain-tile

  main-camp:
    <<: *hex
    items:
      - {name: Main Camp, icon: camping-tent, color: "#c4572e"}
    front:
      - {rect: full, fill: frame}
      - {use: main-camp, style: glass}
      - {outline: 1.8, stroke: "{{ color }}", stroke_width: 0.9}
      - use: tile-label
        at: [28.87, 34]
        let: {label: "{{ name }}", tint: "{{ color }}", rule: "If it is destroyed,\neveryone loses"}

  # `quest` is the number of the tile's quest board. A camp's figures and token bear it too.
  quest-tiles:
    <<: *hex
    items: quest-tiles.csv
    front:
      - {rect: full, fill: frame}
      - {use: "{{ id }}", style: glass}
      - {outline: 1.8, stroke: "{{ color }}", stroke_width: 0.9}
      - {use: tile-label, at: [28.87, 34], let: {label: "{{ name }}", tint: "{{ color }}", rule: "{{ note }}"}}
      - {use: badge, at: [17.2, 8.6], let: {mark: "{{ quest }}", tint: "{{ color }}"}}
    back:
      - {use: tile-back, box: full, if: not flips_to}
      - if: flips_to
        group:
          - {rect: full, fill: frame}
          - {use: "{{ flips_to }}", style: glass}
          - {outline: 1.8, stroke: lab, stroke_width: 0.35}
          - {use: tile-label, at: [28.87, 34], let: {label: "Sunken {{ name }}", tint: lab, rule: "A lake:\nno way through"}}

  lava:
    kind: tile
    shape: hex-flat
    size: 40
    count: 7
    front:
      - {rect: full, fill: "#e2521f"}
      - {outline: 2, fill: {radial: ["#ffd04a", "#f07a1c"]}}
      - {polygon: [[13, 4], [22, 3.5], [20, 9], [14, 12], [9, 11]], fill: "#5d3028"}
      - {polygon: [[26, 4], [33, 4], [38, 13], [32, 14], [25, 9]], fill: "#5d3028"}
      - {polygon: [[7, 15], [12, 15], [13, 20], [8, 24], [4.5, 20]], fill: "#5d3028"}
      - {polygon: [[35, 17], [40, 16.5], [42, 20], [39, 25], [34, 22]], fill: "#5d3028"}
      - {icon: flame, box: [17.1, 10, 12, 12], color: danger}
      - {rect: [12.1, 24.5, 22, 10], radius: 1.8, fill: "#5d3028"}
      - {text: Lava, box: [13.1, 25, 20, 5], style: name, size: 11, color: white}
      - {text: No way through, box: [12.6, 30, 21, 3.8], style: small, color: white}
