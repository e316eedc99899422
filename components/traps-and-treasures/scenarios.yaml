# Each card is drawn from the layout file that `punchboard check` judges.
components:
  scenarios:
    size: [92, 126]
    layouts:
      - traps-and-treasures/standard
      - traps-and-treasures/quick-raid
      - traps-and-treasures/pinwheel
      - traps-and-treasures/labyrinth
    assumed: The scenarios, and how hard each is called.
    front:
      - use: masonry
      - {rect: [2, 13, 88, 111], radius: 2, fill: parchment}
      - {rect: [6, 3, 80, 9], fill: parchment}
      - {for: "x in [4, 85]", rect: ["{{ x }}", 2, 3, 11], radius: 1.4, fill: vellum, stroke: sepia}
      - {text: "{{ name }}", box: [8, 3, 76, 9], style: centred-title, size: 16}
      - box: [4, 14.5, 84, 108]
        gap: 1.2
        column:
          - {use: scenario-facts, span: 6}
          - {text: "{{ description }}", style: centred, size: 8, italic: true}
          - {use: scenario-map, if: "fields.get('map')"}
          - {use: scenario-empty-table, if: "not fields.get('map')"}
          - if: fields.get('map')
            span: "{{ 11 + 3.5 * min(4, (fields.get('legend') or {}) | length) }}"
            legend: "{{ layout }}"
            size: 8
            min_size: 7
            gap: 1.2
            color: ink
            each: room-sign
          - {rect: trim, span: 0.3, fill: pebble}
          - style: small
            size: 7
            align: center
            if: fields.get('map')
            text: >-
              {{ 'Lay' if options.get('no_rotation') else 'Turn' }} any tile of the right shape to match,
              with home face down. Then shuffle the rest. An arrow marks a door to dig from.
          - style: centred
            size: 8.5
            bold: true
            color: blood
            text: >-
              Race to {{ fields.get('target') or constants.target }} gold.
              {%- if fields.get('gold', '') != '' %} The pile holds just {{ gold }} gold.{% endif %}
              {%- for option in options if options[option] %} {{ constants.option_notes[option] }}{% endfor %}
              {%- set home = (fields.get('legend') or {}).get('H', '') %}
              {%- set home = home if home is mapping else {'piece': home} %}
              {%- for tile in components['dungeon-tiles'] if home.piece == 'dungeon-tiles/' ~ tile.id %}
              Home is the back of one {{ tile.name }}.{% endfor %}
              {%- if 'open' in home.get('fields', {}) %} Home’s doors: {{ home.fields.open | upper }}.{% endif %}
          - style: centred
            size: 7
            color: sepia
            text: >-
              {% if measured.get('actions') %}Fastest win
              {%- if fields.get('measured_for') %} for {{ measured_for }}{% endif %}:
              {{ measured.actions }} actions.{% endif %}
              {%- if seed != '' %} Seed {{ seed }}{% endif %}
    back:
      - use: masonry
      - {for: "x in [12, 80]", use: torch, at: ["{{ x }}", 44]}
      - {use: alcove, at: [22, 24], scale: 2, let: {icon: treasure-map, haze: glow}}
      - {use: deck-label, at: [16, 88], scale: 1.2, let: {label: Scenario}}

constants:
  option_notes:
    diamond_rings: A room’s ring is the sum of its two distances from home.
    no_rotation: Every tile lies upright, as it is printed.
    matching_edges: No door may face a wall.
    rings_round_up: Three players use the rings of four.
  # Paths for a room that is 20 wide. Its walls go clockwise from the top.
  plan_walls: [M5.4 0h9.2v3h-9.2Z, M17 5.4h3v9.2h-3Z, M5.4 17h9.2v3h-9.2Z, M0 5.4h3v9.2h-3Z]
  plan_doorposts: M0 0h5.5v3h-2.5v2.5h-3Z M20 0v5.5h-3v-2.5h-2.5v-3Z M20 20h-5.5v-3h2.5v-2.5h3Z M0 20v-5.5h3v2.5h2.5v3Z

styles:
  plan:
    box: [0, 0, "{{ box.width - 3 }}", "{{ box.height - 3 }}"]
    whole: true
    labels: sides
    size: 7
    gap: 0.3
    fill: none
    stroke: none

faces:
  scenario-facts:
    - let: {rank: "{{ {'easy': 1, 'normal': 2, 'hard': 3}.get(difficulty, 0) }}"}
      box: trim
      justify: center
      gap: 2
      row:
        - span: 36
          group:
            - {rect: trim, radius: 3, fill: vellum}
            - {text: "{{ for_players }}", box: trim, style: centred-title, size: 10}
        - if: difficulty
          span: 36
          group:
            - {rect: trim, radius: 3, fill: "{{ 'level-' ~ rank if rank else 'slate' }}"}
            - {text: "{{ difficulty | capitalize }} {{ ':death:' * rank }}", box: trim, style: centred-title, size: 10, color: white}

  # Every door gets an arrow outside it. The rooms then hide all but those that lead to empty space.
  scenario-map:
    - {rect: trim, radius: 1.5, fill: vellum}
    - {map: "{{ layout }}", style: plan, color: transparent, each: door-arrows}
    - {map: "{{ layout }}", style: plan, color: sepia, each: room-sign}

  scenario-empty-table:
    - {rect: trim, radius: 1.5, fill: vellum}
    - let: {side: "{{ min(44, box.height - 12) }}", top: "{{ (box.height - side - 10) / 2 }}"}
      group:
        - at: ["{{ (box.width - side) / 2 }}", "{{ top }}"]
          scale: "{{ side / 44 }}"
          group: [{use: home, box: [0, 0, 44, 44]}]
        - {text: Lay only home. The rest is dug in play., box: [0, "{{ top + side + 2 }}", "{{ box.width }}", 8], style: centred-title, size: 9}

  door-arrows:
    - if: not cell.symbol
      ellipse: ["{{ box.width / 2 - 0.4 }}", "{{ box.width / 2 - 0.4 }}", 0.8, 0.8]
      fill: stone
    - if: cell.symbol
      let: {size: "{{ min(1.8, box.width / 3) }}"}
      edges: "{{ cell.edges }}"
      length: 1
      each:
        - {path: "M0.5 -0.5 h{{ -size }} l{{ size }} {{ -size }} l{{ size }} {{ size }}Z", fill: ember}

  # A room from above. Home, and a tile that the layout names, show their pictures.
  room-sign:
    - if: cell.symbol
      let: {tile: "{{ components['dungeon-tiles'] | selectattr('id', 'eq', cell.item) | list if cell.item and cell.symbol != 'H' else [] }}"}
      scale: "{{ box.width / 20 }}"
      group:
        - {rect: [0, 0, 20, 20], fill: white}
        - {if: tile or cell.icon, ellipse: [2.5, 2.5, 15, 15], fill: "{{ tile[0].tint if tile else cell.color }}"}
        - fill: wall
          path: >-
            {{ constants.plan_doorposts }}
            {% for side in range(4) if cell.edges[side] != 'yes' %}{{ constants.plan_walls[side] }} {% endfor %}
        - if: tile or cell.icon
          icon: "{{ tile[0].icon if tile else cell.icon }}"
          box: [4.5, 4.2, 11, 11]
          rotate: "{{ cell.rotation if tile else 0 }}"
          color: ink
    - if: cell.markers or (cell.min_players and cell.get('name'))   # The legend says it in words.
      let: {width: "{{ min(box.width, 6) }}"}
      box: ["{{ (box.width - width) / 2 }}", "{{ max(0, box.height * 0.85 - 3) }}", "{{ width }}", 3]
      group:
        - {rect: trim, radius: 1.5, fill: blood}
        - text: "{{ cell.markers | map('first') | join | upper }}{{ cell.min_players ~ '+' if cell.min_players else '' }}"
          box: trim
          style: centred
          size: 7
          bold: true
          color: white
