# Each card is drawn from the layout file that `punchboard check` judges.
components:
  scenarios:
    size: [122, 88]
    bleed: 2
    assumed: All seven scenarios, and the level that each suggests.
    layouts: [fuji/foothills, fuji/lakeside, fuji/ridge, fuji/crossroads, fuji/two-valleys, fuji/switchback, fuji/caldera]
    front:
      - {rect: full, fill: paper}
      - {rect: [-2, -2, 126, 16], fill: indigo}
      - {use: emblem, at: [11, 9.4], scale: 0.33}
      - {text: "{{ name }}", box: [21, 3, 62, 10], style: title, align: left, size: 20}
      # A layout need not give a level.
      - {if: "fields.get('level')", text: "Try level {{ level }} {{ ':eruption:' * level }}", box: [84, 4, 34, 8], style: label, color: glow, align: right, size: 10}
      - text: >-
          {{ description }}
          {%- for option in options if options[option] %} **{{ constants.option_notes[option] }}**{% endfor %}
        box: [4, 14.3, 114, 6]
        style: centred
        italic: true
        size: 8
      - {map: "{{ layout }}", box: [4, 20.5, 114, 52], gap: 0.5, radius: 0.8, stroke: ink, stroke_width: 0.2, each: map-cell}
      - {rect: [-2, 74.4, 126, 16], fill: sand}
      - for: entry in constants.map_key
        box: ["{{ entry.x }}", "{{ 75.4 + entry.row * 5 }}", "{{ min(34, 118 - entry.x) }}", 4.5]
        row:
          - {use: "{{ entry.sign }}", span: 4.5}
          - {text: "{{ entry.words }}", style: body, valign: middle, size: 7}
    back: [{use: card-back, let: {tint: indigo, caption: Scenario}}]

constants:
  option_notes:
    villages_burn: Here, villages burn too.
    double_eruption: Play the harder ending.
    third_meeple: Two players use the deep rules.
  map_key:
    - {row: 0, x: 4, sign: volcano-sign, words: Volcano}
    - {row: 0, x: 23, sign: rubble-sign, words: Rubble}
    - {row: 0, x: 41, sign: landscape-sign, words: Landscape}
    - {row: 0, x: 63, sign: village-sign, words: Village}
    - {row: 0, x: 84, sign: village4-sign, words: Village (4 players)}
    - {row: 1, x: 4, sign: equipment-sign, words: Equipment token}
    - {row: 1, x: 34, sign: eruption-sign, words: Eruption token}
    - {row: 1, x: 63, sign: start-sign, words: Start}
    - {row: 1, x: 84, sign: start2-sign, words: Second start (4 players)}

styles:
  swatch: {radius: 0.8, stroke: ink, stroke_width: 0.2}

faces:
  map-cell:
    - let:
        side: "{{ box.width }}"
        # A plain card's own sign gives way to its markers, as most markers lie on one.
        is_plain: "{{ cell.component == 'landscape' and not cell.item }}"
        signs: "{{ cell.markers if is_plain and cell.markers else ['card'] + cell.markers }}"
      group:
        # Signs that share a cell overlap along its diagonal.
        - for: name in signs
          let:
            width: "{{ side * (0.9 if loop.length == 1 else 0.58) }}"
            offset: "{{ (side - width) * (loop.index0 / (loop.length - 1) if loop.length > 1 else 0.5) }}"
          use: "{{ name }}-sign"
          box: ["{{ offset }}", "{{ offset }}", "{{ width }}", "{{ width }}"]

  card-sign:
    - {if: cell.min_players, text: "{{ cell.min_players }}", style: label, color: ink, size: 14}
    - if: not cell.min_players
      use: inset
      let:
        # A layout can pin a particular card to a cell.
        pinned: "{{ components[cell.component] | selectattr('id', 'eq', cell.item) | map(attribute='icon') | join }}"
        sign: "{{ pinned or cell.icon }}"
        tint: "{{ 'flame' if cell.component == 'volcano' else 'moss' if is_plain else 'ink' }}"
  volcano-sign: [{rect: trim, style: swatch, fill: crust}, {use: inset, let: {sign: smoking-volcano, tint: flame}}]
  rubble-sign: [{rect: trim, style: swatch, fill: rubble}, {use: inset, let: {sign: stone-pile, tint: ink}}]
  landscape-sign: [{rect: trim, style: swatch, fill: meadow}, {use: inset, let: {sign: pine-tree, tint: moss}}]
  village-sign: [{rect: trim, style: swatch, fill: thatch}, {use: inset, let: {sign: house, tint: ink}}]
  village4-sign: [{rect: trim, style: swatch, fill: thatch}, {text: 4, style: label, color: ink, size: 9}]
  start-sign: [{ellipse: trim, fill: indigo}, {use: inset, let: {sign: meeple, tint: white}}]
  start2-sign:
    - {ellipse: trim, fill: white, stroke: indigo}
    - let: {side: "{{ box.width }}"}
      for: left in [0.07, 0.47]
      icon: meeple
      color: indigo
      box: ["{{ side * left }}", "{{ side * 0.25 }}", "{{ side * 0.46 }}", "{{ side * 0.46 }}"]
  equipment-sign: [{ellipse: trim, fill: pine}, {use: inset, let: {sign: equipment, tint: paper}}]
  eruption-sign: [{ellipse: trim, fill: lava}, {use: inset, let: {sign: eruption, tint: white}}]
  inset:
    - let: {side: "{{ box.width }}"}
      icon: "{{ sign }}"
      color: "{{ tint }}"
      box: ["{{ side * 0.15 }}", "{{ side * 0.14 }}", "{{ side * 0.7 }}", "{{ side * 0.7 }}"]
