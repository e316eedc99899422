# Each card is drawn from the layout file that `punchboard check` judges.
components:
  scenarios:
    size: [122, 88]
    bleed: 2
    assumed: The scenario cards, which fix a deal in place of a random one.
    layouts:
      - treacherous-terrain/first-expedition
      - treacherous-terrain/closed-pass
      - treacherous-terrain/long-thirst
      - treacherous-terrain/last-drop
    front:
      - {rect: full, fill: paper}
      - {use: vista, at: [-0.4, -0.6], scale: 0.65, let: {light: day}}
      - {text: "{{ name }}", box: [4, 3.2, 64, 9], style: title, size: 19, color: day-title}
      - {text: "{{ description }}", box: [4, 15.4, 114, 6.4], style: label, italic: true}
      - {use: scenario-row, at: [4, 22.4]}
      - {use: scenario-key, box: [8.5, 65.3, 109.5, 4.6]}
      - {use: scenario-settings, box: [4, 70.2, 114, 6.6]}
      - {rect: [-2, 77.6, 126, 12.4], fill: day-rim}
      - {use: scenario-footer, box: [4, 78.6, 114, 6]}
    back:
      - {rect: full, fill: day-rim}
      - {rect: [-2, -2, 126, 26], fill: day-sky}
      - {box: [-2, 20, 126, 33], clip: [[0, 0], [126, 0], [126, 33], [0, 33]],
         group: [{use: vista, at: [-140, 0], scale: 1.4, let: {light: day}}]}
      - {text: Treacherous Terrain, box: [4, 58, 114, 13], style: figure, size: 26, color: paper}
      - {text: Scenario, box: [4, 71, 114, 8], style: figure, size: 14, color: glow}

faces:
  # 114 x 42 mm. A layout gives its row as `tiles`, or else as a `map` with or without a `back`.
  scenario-row:
    - let:
        written: "{{ fields.get('tiles') or [] }}"
        deal: "{{ written.replace(',', ' ').split() if written is string else written }}"
        # Each side's spaces in reading order.
        spaces: >-
          {% for rows in [fields.get('map') or '', fields.get('back') or ''] %}
          {% for word in (rows if rows is string else rows | join(' ')).split() if word != '.' %}
          {{ word.split('@')[0] }}
          {% endfor %} /
          {% endfor %}
        day_spaces: "{{ spaces.split('/')[0].split() }}"
        dusk_spaces: "{{ spaces.split('/')[1].split() }}"
        length: "{{ deal | length or day_spaces | length // 4 }}"
        pitch: "{{ 96 / max(4, length) }}"
        left: "{{ 57 - pitch * length / 2 }}"
      group:
        - {use: row-end, at: ["{{ left - 9 }}", 0], let: {sign: camping-tent, words: Base camp}}
        - for: place in range(length)
          at: ["{{ left + place * pitch }}", 0]
          use: "{{ 'dealt-tile' if deal else 'mapped-tile' }}"
        - {use: row-end, at: ["{{ 114.6 - left }}", 0], let: {sign: open-treasure-chest, words: Treasure}}
        - {text: "Side 2\n{{ 'for later' if deal or dusk_spaces else 'not given' }}",
           box: ["{{ left - 9 }}", 31, 12.6, 10.6], style: label, size: 7, align: left, color: dusk-rim}

  row-end:
    - {rect: [0, 0, 8.4, 22.8], radius: 1, fill: sand}
    - {icon: "{{ sign }}", box: [1, 1, 6.4, 6.4], color: day-title}
    - {text: "{{ words }}", box: [-3, 12.8, 14.4, 4], rotate: 270, style: label, size: 7, bold: true}

  dealt-tile:
    - let:
        word: "{{ deal[place].split('@') }}"
        found: "{{ components.tiles | selectattr('id', 'eq', word[0]) | list }}"
        turn: "{{ (word[1] if word | length > 1 else 0) | int // 90 }}"
      group:
        - for: tile in found[:1]
          use: tile-column
          let:
            day_side: "{{ tile.side_1.replace('/', ' ').split() }}"
            dusk_side: "{{ tile.side_2.replace('/', ' ').split() }}"
            title: "{{ tile.name }}"
            north: "{{ turn }}"
        # A copy of the kit can lose a tile that a bundled layout deals.
        - {if: not found, text: "This kit has no {{ word[0] }}", box: [1, 0, "{{ pitch - 2 }}", 22.8], style: label}

  # Its spaces are drawn as the map has them, and it is named if a printed tile can lie that way.
  mapped-tile:
    - let:
        top: "{{ 2 * place }}"
        bottom: "{{ 2 * (length + place) }}"
        day_side: "{{ day_spaces[top:top + 2] + day_spaces[bottom:bottom + 2] }}"
        dusk_side: "{{ dusk_spaces[top:top + 2] + dusk_spaces[bottom:bottom + 2] }}"
        matches: >-
          {% for tile in components.tiles %}
          {% set number = loop.index0 %}
          {% set one = tile.side_1.replace('/', ' ').split() %}
          {% set two = tile.side_2.replace('/', ' ').split() %}
          {% for a, b, c, d in [[0, 1, 2, 3], [2, 0, 3, 1], [3, 2, 1, 0], [1, 3, 0, 2]] %}
          {% if day_side == [one[a], one[b], one[c], one[d]] and dusk_side in [[], [two[a], two[b], two[c], two[d]]] %}
          {{ number }} {{ loop.index0 }}
          {% endif %}{% endfor %}{% endfor %}
        match: "{{ matches.split() | map('int') | list }}"
        title: "{{ components.tiles[match[0]].name if match else '' }}"
        north: "{{ match[1] if match else 0 }}"
        turn: 0
      use: tile-column

  # Both sides after `turn` quarter turns. A tile with a `title` has its needle at `north`.
  tile-column:
    - let: {side: "{{ pitch - 1.2 }}"}
      group:
        - at: [0.6, 0]
          group:
            - {use: small-side, scale: "{{ side / 84 }}", let: {light: day, symbols: "{{ day_side }}"}}
            - {if: title, use: needle, at: ["{{ side / 2 }}", "{{ side / 2 }}"]}
        - {text: "{{ title or 'Custom' }}", box: [0.3, "{{ side + 0.4 }}", "{{ pitch - 0.6 }}", "{{ 26.8 - side }}"],
           style: figure, size: 9, color: day-title}
        - let: {way: "{{ ['up', 'right', 'down', 'left'][north] }}"}
          text: "{% if title %}N {{ 'points ' if length < 6 else '' }}**{{ way }}**{% else %}not in kit{% endif %}"
          box: [0.3, 27, "{{ pitch - 0.6 }}", 3.4]
          style: label
          size: 7.5
        - if: dusk_side
          use: small-side
          at: ["{{ pitch / 2 - 5.3 }}", 31]
          scale: "{{ 10.6 / 84 }}"
          let: {light: dusk, symbols: "{{ dusk_side }}"}

  # 84 mm square, and without the tile's words, which would be too small to read.
  small-side:
    - {rect: [0, 0, 84, 84], radius: 2, fill: "{{ light }}-rim"}
    - for: symbol in symbols
      let: {corner: "{{ ([0, 1, 3, 2][loop.index0] + turn) % 4 }}"}
      at: ["{{ 43 if corner in [1, 2] else 2 }}", "{{ 43 if corner > 1 else 2 }}"]
      use: small-space

  small-space:
    - let: {space: "{{ constants.spaces[symbol] }}", bonus: "{{ space.get('bonus') }}"}
      group:
        # Cracks would crowd so small a space, above all in low ink.
        - {if: space.ground == 'dirt', rect: [0, 0, 39, 39], fill: "{{ light }}-dirt"}
        - {if: space.ground != 'dirt', use: "{{ space.ground }}", box: [0, 0, 39, 39], rotate: "{{ corner * 90 }}"}
        - {if: "symbol == 'd'", icon: agave, box: [12, 12, 15, 15], color: "{{ light }}-plant"}
        - if: bonus
          group:
            - {ellipse: [5.5, 5.5, 28, 28], fill: paper, stroke: "{{ bonus }}", stroke_width: 1.6}
            - {icon: "{{ bonus }}", box: [9.5, 9.5, 20, 20], color: "{{ bonus }}"}

  needle:
    - {rotate: "{{ north * 90 }}", group: [{polygon: [[0, -6.6], [2.1, -1], [-2.1, -1]], fill: ink, stroke: paper}]}
    - {ellipse: [-2.2, -2.2, 4.4, 4.4], fill: paper, stroke: ink}
    - {text: N, box: [-1.8, -1.8, 3.6, 3.6], style: figure, size: 8}

  scenario-key:
    - box: trim
      row:
        - for: symbol in constants.spaces.keys()
          share: 1
          let: {space: "{{ constants.spaces[symbol] }}", light: day, corner: 0}
          group:
            - {use: small-space, scale: "{{ 4.6 / 39 }}"}
            - {rect: [0, 0, 4.6, 4.6], stroke: day-rim, stroke_width: 0.2}
            - {text: "{{ (space.get('bonus') or space.ground) | capitalize }}",
               box: [5.6, 0, "{{ box.width - 5.6 }}", 4.6], style: body, size: 8, valign: middle}

  scenario-settings:
    - let: {own: "{{ fields.get('supply', '') ~ '' }}"}
      text: >-
        Lay the tiles side 1 up, with both pawns at base camp. **Supplies start at {{ own if own | length else constants.supply.start }}.**
        {%- if options.get('no_riding') %} **A tile with a pawn on it cannot be rotated.**{% endif %}
        {%- if options.get('six_supplies') %} **Hearts stop at 6 supplies.**{% endif %}
      box: trim
      style: label

  scenario-footer:
    - {text: "{{ difficulty | capitalize }}", box: [0, 0, 18, 6], style: title, size: 13, color: glow}
    # Rounded down, since the odds are mostly a lower bound.
    - text: >-
        {% for key in measured %}
        {%- if key != 'odds' %}{{ key }} **{{ measured[key] }}**
        {%- else %}Phase I odds with best play: at least
        **{{ '%.3f' | format((measured.odds * 100000 + 0.000001) | int / 1000) }}%**
        {%- endif %}{{ '' if loop.last else ', ' }}{% endfor %}
      box: [18, 0, 62, 6]
      style: label
      size: 7.5
      color: paper
    - text: "**{{ for_players }}**{% if (seed ~ '') | length %}\nSeed {{ seed }}{% endif %}"
      box: [81, -0.3, 33, 6.6]
      style: label
      size: 7.5
      align: right
      color: paper
