# Markers sit on the tracks, gold lies in the two trays, and treasures go below the bottom edge.
components:
  score-sheets:
    kind: board
    size: [186, 112]
    items: heroes.csv
    front:
      - use: masonry
      - {rect: [4, 4, 42, 50], radius: 2, fill: "{{ tint }}"}
      - {use: alcove, at: [9.4, 6], scale: 1.3}
      - {text: "{{ name }}", box: [5, 43, 40, 10], style: centred-title, size: 20, color: white}
      - {use: health-track, at: [49, 4]}
      - {use: action-track, at: [49, 30.5]}
      - {use: turn-reminder, at: [4, 57]}
      - use: gold-tray
        at: [49, 57]
        let: {title: Carried gold, picture: swap-bag, paper: parchment, note: "Lost if you die, and open to theft."}
      - use: gold-tray
        at: [117, 57]
        let:
          title: Banked gold
          picture: locked-chest
          paper: glow
          note: "Safe. **{{ constants.target }}** here starts the last turns."
      # A treasure's place records the level on which it was found.
      - for: level in range(1, constants.levels + 1)
        at: ["{{ 4 + loop.index0 * 60 }}", 102]
        group:
          - {rect: [0, 0, 58, 14], radius: 2, fill: "level-{{ level }}"}
          - {text: "▼ Treasures from level {{ level }} ▼", box: [1, 1, 56, 6], style: centred, size: 10, bold: true, color: white}

styles:
  marker-track: {box: [32, 4, 98, 15.5], gap: 0.8, radius: 2, font: display, size: 17, min_size: 7, color: ink}

faces:
  health-track:
    - {rect: [0, 0, 133, 23.5], style: panel}
    - {text: ":health: Health", box: [3, 2.5, 28, 7], style: title, color: blood}
    - {text: "Start at {{ constants.max_health }}. You die if it runs out.", box: [3, 10.5, 27, 11], style: small}
    - track: "{{ constants.max_health + 1 }}"
      start: 0
      style: marker-track
      fill: "{{ 'blush' if space.number else 'pebble' }}"
      stroke: blood
      label: "{{ space.number or ':death:' }}"

  action-track:
    - {rect: [0, 0, 133, 23.5], style: panel}
    - {text: ":action: Actions", box: [3, 2.5, 28, 7], style: title, color: level-2}
    - {text: "Start each turn at {{ constants.actions }}. Cards can add more.", box: [3, 10.5, 27, 11], style: small}
    # From 0, and on past a turn's actions by the 3 that the best card adds.
    - track: "{{ 1 + constants.actions + 3 }}"
      start: 0
      style: marker-track
      fill: "{{ 'haze-2' if space.number <= constants.actions else 'white' }}"
      stroke: level-2

  turn-reminder:
    - {rect: [0, 0, 42, 42], style: panel}
    - {text: Your turn, box: [3, 1.5, 36, 7], style: title}
    - text: "Draw {{ constants.hand_size }} new {{ 'tile' if constants.hand_size == 1 else 'tiles' }}. Then:"
      box: [3, 8.5, 37, 4.5]
      style: small
      size: 8
    - for: deed in constants.costs.keys()
      at: [3, "{{ 13.8 + loop.index0 * 6.7 }}"]
      group:
        - {rect: [0, 0, 36, 6], radius: 1, fill: vellum}
        - {icon: "{{ deed }}", box: [1, 0.5, 5, 5], color: ink}
        - {text: "{{ deed | capitalize }}", box: [8, 0, 16, 6], style: body, bold: true, valign: middle}
        - {text: "{{ constants.costs[deed] }} :action:", box: [24, 0, 10.5, 6], style: body, align: right, valign: middle}

  gold-tray:
    - {rect: [0, 0, 65, 42], style: panel, fill: "{{ paper }}"}
    - {icon: "{{ picture }}", box: [21.5, 13, 22, 22], color: brass, opacity: 0.3}
    - {text: "{{ title }}", box: [3, 1.5, 59, 7], style: title}
    - {text: "{{ note }}", box: [3, 8.5, 59, 4.5], style: small, size: 8}
    - {text: Gold in pencil, box: [3, 35.5, 19, 4.5], style: small, color: sepia, valign: bottom}
    - {line: [[22, 39.3], [62, 39.3]], stroke: sepia, dash: [0, 1]}
