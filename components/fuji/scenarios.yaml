# Each card is drawn from the layout file that `punchboard check` judges.
components:
  scenarios:
    size: [122, 88]
    bleed: 2
    assumed: All seven scenarios, and the level that each suggests.
    layouts: [fuji/foothills, fuji/lakeside, fuji/two-valleys, fuji/ridge, fuji/crossroads, fuji/switchback, fuji/caldera]
    front:
      - {rect: full, fill: paper}
      - {use: scenario-heading}
      - let:
          own_symbols: "{{ fields.get('legend') or {} }}"
          own_markers: "{{ markers | reject('in', constants.marker_signs) | list }}"
          # The key grows to hold a layout's own signs.
          key_height: "{{ 12.2 + 4.3 * min(6, (own_symbols | length + own_markers | length + 2) // 3) }}"
        use: scenario-body
    back: [{use: card-back, let: {tint: indigo, caption: Scenario}}]

constants:
  option_notes:
    villages_burn: Here, villages burn too.
    double_eruption: Play the harder ending.
    third_meeple: Two players use the deep rules.
  marker_signs: [start, start2, equipment, eruption]

styles:
  swatch: {radius: 0.8, stroke: ink, stroke_width: 0.2}

faces:
  # A layout need not give a difficulty or a level.
  scenario-heading:
    - {rect: [-2, -2, 126, 16], fill: indigo}
    - {use: emblem, at: [11, 9.4], scale: 0.33}
    - {text: "{{ name }}", box: [20, 3, 57, 10], style: title, align: left, size: 20}
    - box: [78, 3.2, 40, 10]
      gap: 0.2
      justify: center
      column:
        - text: >-
            {{ difficulty | capitalize }}
            {%- for measure in measured if measure != 'win_rate' %}{{ ' ·' if difficulty or not loop.first }} {{ measure }} {{ measured[measure] }}{% endfor %}
          style: label
          color: glow
          align: right
          size: 11
        - text: "{{ for_players }}{% if fields.get('level') %} · Try level {{ level }}{% endif %}"
          style: label
          align: right
          size: 8.5

  scenario-body:
    - box: [4, 15.2, 114, "{{ 67.2 - key_height }}"]
      gap: 1
      column:
        - text: >-
            {{ description }}
            {%- for option in options if options[option] %} **{{ constants.option_notes[option] }}**{% endfor %}
            {%- for symbol in own_symbols if own_symbols[symbol] is mapping %}
            {%- set requirement = own_symbols[symbol].get('fields', {}).get('requirement') %}
            {%- if requirement %} **{{ symbol }} needs {{ requirement }}.**{% endif %}
            {%- endfor %}
          style: centred
          italic: true
          size: 8
        - group:
            - {map: "{{ layout }}", box: [5, 0, 104, "{{ box.height }}"], gap: 0.5, style: swatch, each: map-cell}
    - {if: "seed != ''", text: "Seed {{ seed }}", box: [96.2, "{{ 60.4 - key_height }}", 40, 4], rotate: -90, style: body, valign: middle, size: 7}
    - {rect: [-2, "{{ 84 - key_height }}", 126, "{{ key_height + 6 }}"], fill: sand}
    - {legend: "{{ layout }}", box: [4, "{{ 84.8 - key_height }}", 114, "{{ key_height }}"], gap: 0.4, size: 7, min_size: 7, color: ink, each: key-sign}

  key-sign:
    - {if: cell.symbol, rect: trim, style: swatch, fill: "{{ cell.color }}"}
    - {if: cell.symbol, use: card-sign}
    - {for: name in cell.markers, use: marker-sign}

  map-cell:
    - let:
        side: "{{ box.width }}"
        # A plain card's own sign gives way to its markers, as most markers lie on one.
        is_plain: "{{ cell.component == 'landscape' and not cell.item and cell.symbol not in own_symbols }}"
        signs: "{{ cell.markers if is_plain and cell.markers else [''] + cell.markers }}"
      group:
        # Signs that share a cell overlap along its diagonal.
        - for: name in signs
          let:
            width: "{{ side * (0.9 if loop.length == 1 else 0.58) }}"
            offset: "{{ (side - width) * (loop.index0 / (loop.length - 1) if loop.length > 1 else 0.5) }}"
          use: "{{ 'marker-sign' if name else 'card-sign' }}"
          box: ["{{ offset }}", "{{ offset }}", "{{ width }}", "{{ width }}"]
          rotate: "{{ 0 if name else cell.rotation }}"

  card-sign:
    - let:
        own: "{{ own_symbols.get(cell.symbol) }}"
        # A layout can pin a particular card to a cell, or make one up.
        pinned: "{{ components[cell.component] | selectattr('id', 'eq', cell.item) | map(attribute='icon') | join if cell.item else '' }}"
        is_made_up: "{{ own and (not pinned or own is mapping and 'fields' in own) }}"
        is_for_four: "{{ cell.min_players == 4 and not own }}"
        sign: "{{ '' if is_made_up or is_for_four else pinned or cell.icon }}"
        tint: "{{ 'flame' if cell.component == 'volcano' else 'moss' if cell.component == 'landscape' and not pinned else 'ink' }}"
      group:
        - {if: sign, use: inset}
        - {if: is_for_four and box.width >= 3.5, text: 4, box: trim, style: label, color: ink, size: "{{ box.width * 2.1 }}"}
        - {if: is_for_four and box.width < 3.5, use: four, scale: "{{ box.width / 10 }}"}
        - {if: not (sign or is_for_four), text: "{{ cell.symbol }}", box: trim, style: label, color: "{{ tint if tint == 'flame' else 'ink' }}", size: 12, min_size: 4}
  # For cells that are too small for text. It is drawn in a 10 mm square.
  four:
    - {path: "M6.2 8.2 V1.9 L2.3 6.4 H7.8", stroke: ink, stroke_width: 1.15}

  marker-sign:
    - {use: "{{ name if name in constants.marker_signs else 'other' }}-sign"}
  other-sign:
    - {ellipse: trim, fill: white, stroke: ink}
    - {text: "{{ own_markers.index(name) + 1 }}", box: trim, style: label, color: ink, size: 10, min_size: 4}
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
