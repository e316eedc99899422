# What stands on the map, and the tokens that count for it on the boards.
# A building or a party of raiders shares an icon, a colour and a `mark` with its cool-down token.

faces:
  # It takes `name`, `icon`, `color` and `mark`.
  figure:
    - {rect: full, fill: "{{ color }}"}
    - let: {side: "{{ min(piece.width - 3, piece.height - 9) }}"}
      at: ["{{ (piece.width - side) / 2 }}", "{{ piece.height - side - 6.5 }}"]
      group:
        - box: [0, 0, "{{ side }}", "{{ side }}"]
          radius: 3
          group:
            - {rect: trim, fill: {linear: ["#cdebf7", white]}}
            - {ellipse: [-6, "{{ side * 0.7 }}", 24, 12], fill: "#cfe6a0"}
        - {icon: "{{ icon }}", box: [1.2, 1.2, "{{ side - 2.4 }}", "{{ side - 2.4 }}"], color: "{{ color }}"}
    - text: "{{ name }} {{ mark }}"
      box: [2, "{{ piece.height - 6 }}", "{{ piece.width - 4 }}", 4]
      style: name
      size: 9
      color: white

  # A square counter. It takes `sign`, `word` and `tint`.
  counter:
    - {rect: [0.8, 0.8, "{{ piece.width - 1.6 }}", "{{ piece.height - 1.6 }}"], radius: 1.6, fill: "{{ tint }}"}
    - {icon: "{{ sign }}", box: [2, 1.8, "{{ piece.width - 4 }}", "{{ piece.height - 7 }}"], color: white}
    - text: "{{ word }}"
      box: [1.5, "{{ piece.height - 5 }}", "{{ piece.width - 3 }}", 3.4]
      style: small
      bold: true
      color: white

components:
  pawns:
    kind: standee
    size: [18, 30]
    base: 12
    safe: 1.8
    items: players.csv
    front:
      - {rect: full, fill: "{{ pale }}"}
      # A specimen in a suit, with its code name for a head.
      - {path: "M0 30 V22 Q0 17 5 16.5 H13 Q18 17 18 22 V30Z", fill: "{{ color }}"}
      - {ellipse: [1.5, 2.5, 15, 15], fill: white, stroke: "{{ color }}", stroke_width: 0.7}
      - {icon: "{{ icon }}", box: [3.8, 4.8, 10.4, 10.4], color: "{{ color }}"}
      - {icon: walkie-talkie, box: [6.8, 18.6, 4.4, 4.4], color: white}
      - {text: "{{ name }}", box: [2, 23.4, 14, 4.6], style: name, size: 11, color: white}

  figures:
    kind: standee
    size: [18, 24]
    base: 10
    items:
      - {id: ally-warrior-1, name: Ally, mark: 1, icon: pikeman, color: ally}
      - {id: ally-warrior-2, name: Ally, mark: 2, icon: pikeman, color: ally}
      - {id: killer-warrior-1, name: Killer, mark: 1, icon: swordman, color: killer}
      - {id: killer-warrior-2, name: Killer, mark: 2, icon: swordman, color: killer}
      - {id: raiders-1, name: Raiders, mark: 1, icon: crossed-axes, color: killer}
      - {id: raiders-2, name: Raiders, mark: 2, icon: crossed-axes, color: killer}
      - {id: raiders-3, name: Raiders, mark: 3, icon: robber, color: stealer}
      - {id: raiders-4, name: Raiders, mark: 4, icon: robber, color: stealer}
      - {id: mercenary, name: Mercenary, icon: archer, color: ally}
      - {id: gang, name: Gang, icon: bandit, color: timber}
      - {id: ruffians, name: Ruffians, icon: barbarian, color: timber}
      - {id: priest, name: Priest, count: 3, icon: sun-priest, color: key}
    front: figure

  buildings:
    kind: standee
    size: [18, 21]
    base: 10
    assumed: There is a building for each kit, and the opening farm and main camp. Farms and smiths need a tile each.
    items:
      - {id: main-camp, name: Main camp, icon: barracks-tent, color: canvas}
      - {id: camp, name: Camp, count: 4, icon: camping-tent, color: canvas}
      - &farm-1 {id: farm-1, name: Farm, mark: 1, icon: barn, color: kit}
      - &farm-2 {id: farm-2, name: Farm, mark: 2, icon: barn, color: kit}
      - &farm-3 {id: farm-3, name: Farm, mark: 3, icon: barn, color: kit}
      - &farm-4 {id: farm-4, name: Farm, mark: 4, icon: barn, color: kit}
      - &farm-5 {id: farm-5, name: Farm, mark: 5, icon: barn, color: kit}
      - &smith-1 {id: blacksmith-1, name: Smith, mark: 1, icon: anvil, color: iron}
      - &smith-2 {id: blacksmith-2, name: Smith, mark: 2, icon: anvil, color: iron}
      - &smith-3 {id: blacksmith-3, name: Smith, mark: 3, icon: anvil, color: iron}
      - &smith-4 {id: blacksmith-4, name: Smith, mark: 4, icon: anvil, color: iron}
    front: figure

  cool-down-tokens:
    <<: &counter {kind: token, size: 15}
    items:
      - *farm-1
      - *farm-2
      - *farm-3
      - *farm-4
      - *farm-5
      - *smith-1
      - *smith-2
      - *smith-3
      - *smith-4
      - {id: ally-1, name: Ally, mark: 1, icon: shaking-hands, color: ally}
      - {id: ally-2, name: Ally, mark: 2, icon: shaking-hands, color: ally}
      - {id: killer-1, name: Killer, mark: 1, icon: crossed-axes, color: killer}
      - {id: killer-2, name: Killer, mark: 2, icon: crossed-axes, color: killer}
      - {id: stealer-3, name: Stealer, mark: 3, icon: robber, color: stealer}
      - {id: stealer-4, name: Stealer, mark: 4, icon: robber, color: stealer}
    front:
      - {use: counter, let: {sign: "{{ icon }}", word: "{{ name }} {{ mark }}", tint: "{{ color }}"}}

  player-tokens:
    <<: *counter
    items: players.csv
    front:
      - {use: counter, let: {sign: "{{ icon }}", word: "{{ name }}", tint: "{{ color }}"}}

  # Each route has a marker for every tile between its two camps.
  caravan-markers:
    <<: *counter
    items:
      - {id: A, count: &tiles-between 3}
      - {id: B, count: *tiles-between}
      - {id: C, count: *tiles-between}
      - {id: D, count: *tiles-between}
      - {id: E, count: *tiles-between}
    front:
      - require: count >= constants.caravans.length - 2
        message: each route needs a marker for every tile between its camps
      - {use: counter, let: {sign: old-wagon, word: "Route {{ id }}", tint: timber}}

  # Small enough for the Ruins' track, which is the longest.
  quest-markers:
    kind: token
    size: 13
    items:
      - {name: Front, icon: crossed-swords, color: lab}
      - {name: Allies, icon: heart-plus, color: ally}
      - {name: Killers, icon: heart-plus, color: killer}
      - {name: Mood, icon: bandit, color: lab}
      - {name: Ruins, icon: ancient-ruins, color: lab}
      - {name: Height, icon: waves, color: lab}
      - {name: Timer, icon: smoking-volcano, color: lab}
      - {name: Temple, icon: greek-temple, color: lab}
      - {name: Boost, count: 3, icon: upgrade, color: safe}
    front:
      - {use: counter, let: {sign: "{{ icon }}", word: "{{ name }}", tint: "{{ color }}"}}
