# The maps and the table are worked out from `rings_per_level`.
components:
  dungeon-guide:
    kind: board
    size: [190, 256]
    front:
      - {use: aid-page, let: {heading: Dungeon Guide}}
      - {use: guide-levels, at: [9, 36]}
      - {use: guide-doors, at: [9, 176]}
      - {use: guide-symbols, at: [122, 176]}

faces:
  guide-levels:
    - {text: "How deep am I?", box: [0, 0, 80, 7], style: section}
    - box: [0, 8, 80, 28]
      style: body
      text: >-
        Rooms lie in square rings round home. Count the tiles from home to you sideways,
        and then up or down. **The larger count is your ring**, however winding the way there.
        Your ring gives the level for monsters and treasures.
    - {use: guide-table, at: [87.5, 2]}
    - for: width in constants.rings_per_level.values() | unique
      use: ring-map
      at: ["{{ loop.index0 * 87.5 }}", 39]
    - text: Each square is a room and shows its level, with home in the middle. Rooms further out are level {{ constants.levels }} too.
      box: [0, 129, 172, 5]
      style: centred
      italic: true

  guide-table:
    - {rect: [0, 0, 84.5, 31], radius: 2, fill: white, stroke: pebble}
    - for: level in range(1, constants.levels + 1)
      at: ["{{ 20 + loop.index0 * 21.3 }}", 1]
      group:
        - {rect: [0, 0, 20.6, 7], radius: 1.5, fill: "level-{{ level }}"}
        - {text: "Level {{ level }}", box: [0, 0, 20.6, 7], style: centred, bold: true, color: white}
    - for: players in constants.rings_per_level.keys()
      let: {width: "{{ constants.rings_per_level[players] }}"}
      at: [0, "{{ 8.6 + loop.index0 * 7.2 }}"]
      group:
        - {text: "{{ players }} players", box: [1, 0, 18, 7], style: centred, bold: true}
        - for: level in range(1, constants.levels + 1)
          let: {first: "{{ (level - 1) * width + 1 }}", last: "{{ level * width }}"}
          box: ["{{ 20 + loop.index0 * 21.3 }}", 0, 20.6, 7]
          style: centred
          text: >-
            {% if level == constants.levels %}rings {{ first }}+
            {%- elif first == last %}ring {{ first }}
            {%- else %}rings {{ first }}–{{ last }}{% endif %}

  # The dungeon from above, with each room's level. It reads `width`, the rings in one level.
  ring-map:
    - let:
        radius: "{{ width * constants.levels }}"
        counts: "{{ constants.rings_per_level.items() | selectattr(1, 'eq', width) | map('first') }}"
      group:
        - {text: "{{ counts | join(' or ') }} players", box: [0, 0, 84.5, 7], style: centred-title}
        - grid: ["{{ 2 * radius + 1 }}", "{{ 2 * radius + 1 }}"]
          box: [2.25, 8, 80, 80]
          gap: 0.5
          fill: none
          stroke: none
          each:
            - let:
                ring: "{{ max((cell.column - radius - 1) | abs, (cell.row - radius - 1) | abs) }}"
                level: "{{ (ring / width) | round(0, 'ceil') | int }}"
              group:
                - {rect: trim, radius: 0.8, fill: "{{ 'haze-' ~ level if ring else 'gold' }}"}
                - {text: "{{ level or ':rest:' }}", box: trim, style: centred-title, size: "{{ box.width * 1.6 }}"}

  guide-doors:
    - {text: Doors and walls, box: [0, 0, 100, 7], style: section}
    - at: [0, 9]
      scale: 0.8
      group:
        - {use: home, box: [0, 0, 44, 44]}
        - {use: guide-room, box: [44, 0, 44, 44], let: {room_id: straight-ew, open: e w}}
        - {use: guide-room, box: [88, 0, 44, 44], let: {room_id: corner-ne, open: n e}}
    - for: "sign in [[35.2, 'check-mark', 'level-1'], [70.4, 'cross-mark', 'blood']]"
      at: ["{{ sign[0] }}", 43]
      group:
        - {ellipse: [-4, -4, 8, 8], fill: "{{ sign[2] }}", stroke: white, stroke_width: 0.5}
        - {icon: "{{ sign[1] }}", box: [-2.3, -2.3, 4.6, 4.6], color: white}
    - text: "**:check-mark: Door meets door.** You may pass either way. A new tile must join your room like this."
      box: [0, 50, 50, 22]
      style: body
    - text: "**:cross-mark: Door meets wall.** Nobody may pass. A new tile may meet its other neighbours like this."
      box: [55, 50, 50.6, 22]
      style: body

  # The art of the tile called `room_id`, with the doors in `open`, which the captions rely on.
  guide-room:
    - let: {tile: "{{ components['dungeon-tiles'] | selectattr('id', 'eq', room_id) | first }}"}
      group:
        - use: room
          let:
            floor: "{{ tile.floor }}"
            tint: "{{ tile.tint }}"
            accent: "{{ tile.accent }}"
            icon: "{{ tile.icon }}"
            prop: "{{ tile.prop }}"

  guide-symbols:
    - {text: On monster cards, box: [0, 0, 59, 7], style: section}
    - let:
        meanings:
          gold: "**Gold** that you carry. It comes from the pile, or goes back."
          health: "**Health**, regained or lost."
          treasure: "**Treasure.** Draw a card."
          action: "**Actions** to spend this turn."
      group:
        - for: stat in meanings.keys()
          at: [0, "{{ 9 + loop.index0 * 12.4 }}"]
          group:
            - {rect: [0, 0, 59, 11.2], radius: 1.5, fill: white, stroke: pebble}
            - {use: stat-icon, box: [2, 1.6, 8, 8]}
            - {text: "{{ meanings[stat] }}", box: [12.5, 0.5, 45.5, 10.2], style: body, valign: middle}
    - {text: "A row with two symbols gives you both, for better or worse.", box: [0, 60, 59, 10], style: body}
