# Each card is drawn from the layout file that `punchboard check` judges.

components:
  scenarios:
    size: [126, 92]
    bleed: 2
    assumed: All three scenarios, and their difficulty.
    layouts:
      - survival-of-the-tomb/great-hall
      - survival-of-the-tomb/three-islets
      - survival-of-the-tomb/long-gallery
    front:
      - {rect: full, fill: papyrus}
      - {rect: [-2, -2, 130, 14.6], fill: teal}
      - {use: frieze, box: [-2, 12.6, 130, 1.6]}
      - {text: "{{ name }}", box: [4, 3, 76, 9], style: heading, size: 19, color: papyrus}
      - text: |-
          **{{ for_players }}**
          {% if difficulty %}**{{ difficulty | capitalize }}**{{ ': ' if measured }}{% endif %}
          {%- for key in measured %}{{ ', ' if not loop.first }}{{ measured[key] }} {{ 'AP of travel' if key == 'travel_ap' else key }}{% endfor %}
        box: [81, 3, 41, 9]
        style: rule
        align: right
        color: papyrus
      - box: [4, 15.2, 118, 73.8]
        gap: 0.8
        column:
          - {text: "{{ description }}", style: note, size: 7, italic: true}
          - {share: 1, use: scenario-map}
          - {use: scenario-notes, span: "{{ 9.4 if fields.get('stock') or fields.get('discards') or fields.get('health') or options else 3.4 }}"}
    back:
      - {rect: full, fill: sand}
      - box: [4, 4, 118, 84]
        radius: 2
        group:
          - {rect: trim, fill: "#8fd6cd"}
          - {use: rays, at: [59, 42], let: {reach: 80, tint: "#66c5bb"}}
      - {rect: [4, 4, 118, 84], radius: 2, stroke: ink, stroke_width: 0.35}
      - {use: winged-sun, at: [63, 17], scale: 1.5}
      - {ellipse: [44, 27, 38, 38], fill: papyrus, stroke: ink, stroke_width: 0.35}
      - {icon: egyptian-temple, box: [50, 32, 26, 26], color: ink}
      - {text: SCENARIO, box: [30, 69, 66, 12], style: title, size: 26}

constants:
  option_words:
    bridges_stay_out: Fallen bridges leave the game.
    walls_stay_out: Removed walls leave the game.
  stock_words: {bridges: bridges, walls: walls, cards: treasure cards, treasures: treasures}

faces:
  scenario-map:
    - map: "{{ layout }}"
      whole: true
      # Dots beyond the printed board are no part of the game.
      where: cell.row <= constants.board.rows and cell.column <= constants.board.columns
      box: [4.4, 5.2, 79, "{{ box.height - 5.2 }}"]
      gap: 0.4
      fill: none
      stroke: none
      each:
        - {if: cell.symbol, use: tile-sign}
        # As lines, empty cells stay faint in low ink, where a panel would be outlined like a tile.
        - {if: not cell.symbol, outline: 0.3, stroke: turquoise, stroke_width: 0.25, opacity: 0.3}
        - for: marker in cell.markers
          let:
            side: "{{ min(box.width, max(3.6, box.width * 0.6)) }}"  # Room for 4+ on a larger board.
            spare: "{{ box.width - side }}"
          use: marker-sign
          box: ["{{ spare * (1 - loop.index0 / loop.length) }}", "{{ spare }}", "{{ side }}", "{{ side }}"]
        - {if: cell.column == 1, use: small-row-number, at: [-2.7, "{{ box.height / 2 }}"]}
        - {if: cell.row == 1, use: small-column-number, at: ["{{ box.width / 2 }}", -2.7]}
    - legend: "{{ layout }}"
      box: [85.4, 1, 33, "{{ box.height - 1 }}"]
      gap: 0.4
      size: 7
      min_size: 7
      color: ink
      each:
        - {if: cell.symbol, use: tile-sign}
        - {for: marker in cell.markers, use: marker-sign}

  # The board's own signs, about their origin.
  small-row-number:
    - {polygon: [[0, -2.7], [2.3, 0], [0, 2.7], [-2.3, 0]], fill: clay}
    - {text: "{{ cell.row }}", box: [-2, -2, 4, 4], style: numeral, size: 7, color: white}
  small-column-number:
    - {polygon: [[0, -2.4], [2.6, -0.6], [1.7, 2.1], [-1.7, 2.1], [-2.6, -0.6]], fill: gold, stroke: bronze, stroke_width: 0.2}
    - {text: "{{ cell.column }}", box: [-2.2, -1.7, 4.4, 3.8], style: numeral, size: 7}

  scenario-notes:
    - let: {stock: "{{ fields.get('stock') or {} }}"}
      text: >-
        {% if stock %}**Stock:**
        {% for kind in stock %}{{ '; ' if not loop.first }}{{ constants.stock_words[kind] }}
        {% if stock[kind] is mapping %}{% for color in stock[kind] %}{{ ', ' if not loop.first }}{{ color }} {{ stock[kind][color] }}{% endfor %}
        {%- else %}{{ stock[kind] }}{{ ' of each colour' if kind in ['cards', 'treasures'] }}{% endif %}{% endfor %}.
        {% endif %}
        {%- for key in ['discards', 'health'] if fields.get(key) %}**{{ key | capitalize }}:**
        {{ fields[key] if fields[key] is string or fields[key] is number else fields[key] | join(', ') }}.
        {% endfor %}
        {%- for option in options if options[option] %}**{{ constants.option_words[option] }}** {% endfor -%}
        This replaces the deal and the opening ruptures. Row 1 is north. Play on the cells shown.
        {{ 'Seed ' ~ seed ~ '.' if seed != '' }}
      box: trim
      style: note
      size: 7

  # The tiles, simplified for a small square box. A layout can pin a symbol to any of them.
  tile-sign:
    - let:
        pinned: "{{ components.normal_tiles | selectattr('id', 'eq', cell.item) | list }}"
        kind: >-
          {{ 'ravine' if cell.component == 'ravine-tiles' else pinned[0].type if pinned
          else {'normal': 'plain', 'destroyed': 'destroyed'}.get(cell.label, 'lettered') }}
        # A marker covers the lower right, so the symbol moves out from under it.
        emblem: "{{ [0, 2, 16, 16] if cell.markers else [6, 6, 24, 24] }}"
      group:
        - scale: "{{ box.width / 36 }}"
          group: [{use: "{{ kind }}-sign", box: [0, 0, 36, 36], rotate: "{{ cell.rotation }}"}]
        - {if: kind == 'lettered', text: "{{ cell.symbol }}", style: numeral, size: 7}
        - {if: cell.min_players, rect: [0, 0, 4, 3], fill: white, stroke: ink, stroke_width: 0.2}
        - {if: cell.min_players, text: "{{ cell.min_players }}+", box: [0, 0, 4, 3], style: numeral, size: 7, line_height: 1}
        - {rect: trim, stroke: umber, stroke_width: 0.2}
  lettered-sign: [{use: slab}]
  plain-sign:
    - {use: slab}
    - {rect: [6, 6, 24, 24], stroke: carving, stroke_width: 0.9}
    - {if: pinned, icon: "{{ pinned[0].glyph }}", box: "{{ emblem }}", color: umber}
  start-sign:
    - {rect: trim, fill: "#7fd2c9"}
    - {rect: [0, 31, 36, 5], fill: teal}
    - {icon: walk, box: "{{ emblem }}", color: ink}
  corrupted-sign:
    - let: {color: "{{ pinned[0].color }}"}
      group:
        - {rect: trim, fill: "{{ color }}"}
        - {icon: "{{ constants.treasures[color] }}", box: [5, 5, 26, 26], color: "on-{{ color }}"}
  ravine-sign: [{use: ravine-tile}]
  destroyed-sign:
    - {rect: trim, fill: ash}
    - {icon: skull-crossed-bones, box: "{{ emblem }}", color: ink}

  # Takes `marker`, and fills a square box. A later player's rupture shows the least number of players.
  marker-sign:
    - let:
        ruptures: {rupture: "", rupture4: 4+, rupture5: 5+}
        is_rupture: "{{ marker in ruptures }}"
        words: "{{ ruptures[marker] if is_rupture else marker[:2] | capitalize }}"
      group:
        - {if: "marker == 'rupture'", scale: "{{ box.width / 14 }}", group: [{use: rupture-token, box: [0, 0, 14, 14]}]}
        - {if: is_rupture and words, rect: trim, fill: "#6e2f1c"}
        - {if: not is_rupture, ellipse: trim, fill: white, stroke: ink}
        - {text: "{{ words }}", box: trim, style: numeral, size: 7, line_height: 1, color: "{{ '#ffd9a0' if is_rupture else 'ink' }}"}
