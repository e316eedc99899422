# Each card is drawn from the layout file that `punchboard check` judges.

components:
  scenarios:
    size: [190, 124]
    assumed: The scenarios, and the secrets on tiles that are laid before play.
    layouts: [biomes/wide-v, biomes/narrow-v, biomes/head-start, biomes/mountain-pass]
    front:
      - {use: console, box: full, let: {headline: "", strapline: "{{ for_players }}"}}
      - {text: "{{ name }}", box: [24, 6, 118, 13], style: title, min_size: 9}
      - {text: "{{ description }}", box: [7, 20.6, 176, 7], style: body, italic: true, valign: middle, min_size: 7}
      - let:
          # A layout with signs of its own needs a longer legend.
          extra: "{{ min(20, 2 * ((fields.get('legend') or []) | length + markers | length)) }}"
          asked: "{{ fields.get('quests', '') }}"
          is_named: "{{ asked is not string or asked | trim != '' and asked | int(-1) < 0 }}"
        group:
          - {use: scenario-map, box: [5, 28, 119, "{{ 63 - extra }}"], clip: box}
          - legend: "{{ layout }}"
            box: [9.5, "{{ 92 - extra }}", 114.5, "{{ 13.6 + extra }}"]
            size: 8.5
            min_size: 7
            color: ink
            gap: 1
            each: scenario-sign
          - {use: scenario-pieces, box: [7, 106, 117, 14.5]}
          - {use: scenario-quests, box: [128, 27, 57, 78]}
          - {use: scenario-rating, box: [128, 106, 57, 13]}
    back:
      - {rect: full, fill: frost}
      - {rect: [6, 6, 178, 112], radius: 3, stroke: canvas, stroke_width: 0.8}
      - {use: dome-view, at: [95, 78], scale: 1.35}
      - {icon: compass, box: [12, 12, 16, 16], color: canvas}
      - {text: Scenario, box: [45, 85, 100, 17], style: name, size: 38, color: canvas}
      - {text: Biomes observation programme, box: [45, 103, 100, 7], style: name, size: 11, color: lab}

constants:
  option_notes:
    escape_gives_key: Escape gives a key too.
    keys_round_down: The keys needed are rounded down.
    short_tug: Tug of War's camps lie one cell nearer.
    tomb_beside_far_tile: Lay the Tomb beside a tile that is at its distance.

faces:
  # The map is drawn twice: for the arms, which leave the camp wherever it is, and for the tiles.
  scenario-map:
    - let:
        rows: "{{ fields.map.splitlines() if fields.map is string else fields.map }}"
        height: "{{ min(59 - extra, 10 + 14 * rows | length) }}"
        area: [3, "{{ 61 - extra - height }}", 113, "{{ height }}"]
      group:
        - {map: "{{ layout }}", box: "{{ area }}", fill: none, stroke: none, each: scenario-arms}
        - {map: "{{ layout }}", box: "{{ area }}", stroke: white, stroke_width: 0.5, each: scenario-tile}
        - text: "Explore on the V's arms,\nor between them."
          box: [1, "{{ 55 - extra }}", 34, 7.5]
          style: small
          align: left
          color: lab

  scenario-arms:
    - if: cell.component == 'main-camp'
      at: ["{{ box.width / 2 }}", "{{ box.height / 2 }}"]
      let: {across: "{{ 75 if box.height > box.width else 130 }}", up: "{{ -130 if box.height > box.width else -75 }}"}
      group:
        - {polygon: [["{{ -across }}", "{{ up }}"], [0, 0], ["{{ across }}", "{{ up }}"]], fill: frost}
        - {line: [["{{ -across }}", "{{ up }}"], [0, 0], ["{{ across }}", "{{ up }}"]], stroke: lab, stroke_width: 0.6, dash: [2, 1.4]}

  scenario-tile:
    - let: {span: "{{ min(box.width, box.height) }}", x: "{{ box.width / 2 }}", y: "{{ box.height / 2 }}"}
      if: span >= 2
      group:
        - {use: scenario-picture, let: {turn: "{{ cell.rotation }}", is_pointy: "{{ box.height > box.width }}"}}
        - if: span >= 17
          use: scenario-chip
          let: {words: "{{ cell.label | title }}"}
          box: ["{{ x - 7.6 }}", "{{ y + span * 0.25 - 2 }}", 15.2, 4]
        - if: 5.5 <= span < 17
          use: scenario-chip
          let: {words: "{{ cell.symbol }}"}
          box: ["{{ x - 1.1 - cell.symbol | length * 0.9 }}", "{{ y + span * 0.46 - 3.6 }}", "{{ 2.2 + cell.symbol | length * 1.8 }}", 3.4]
        - if: cell.rotation
          at: ["{{ x }}", "{{ y }}"]
          rotate: "{{ cell.rotation }}"
          scale: "{{ span / 12 }}"
          group:
            - {path: "M0 -5.6 L2 -2.8 H0.7 V0.6 H-0.7 V-2.8 H-2Z", fill: amber, stroke: ink}
        - for: marker in cell.markers
          use: scenario-marker
          box: ["{{ x + (loop.index0 - loop.length / 2) * 4.2 }}", "{{ y - 3.4 }}", 4.2, 4.2]

  scenario-sign:
    - let: {span: "{{ box.height * 0.866 }}", x: "{{ box.width / 2 }}", y: "{{ box.height / 2 }}"}
      if: cell.symbol
      group:
        - {use: scenario-picture, let: {turn: 0, is_pointy: false}}
        - use: scenario-chip
          let: {words: "{{ cell.symbol }}"}
          box: ["{{ -0.3 - cell.symbol | length * 1.8 }}", "{{ y - 1.6 }}", "{{ 1.6 + cell.symbol | length * 1.8 }}", 3.2]
    - {for: marker in cell.markers, use: scenario-marker, box: trim}

  # The tile's own scene, in a hex that is `span` across and centred on `x` and `y`.
  scenario-picture:
    - at: ["{{ x }}", "{{ y }}"]
      scale: "{{ span / 46.4 }}"
      rotate: "{{ turn + (30 if is_pointy else 0) }}"
      let:
        has_scene: "{{ cell.component == 'main-camp' or cell.item and cell.component in ['terrain', 'quest-tiles'] }}"
      group:
        - {use: "{{ cell.item or cell.component }}", if: has_scene, style: glass, at: [0, 0]}
        - {if: not has_scene, style: glass, at: [0, 0], group: [{rect: [-30, -26, 60, 52], fill: "{{ cell.color }}"}]}

  scenario-chip:
    - {rect: trim, radius: 1.2, fill: white, stroke: lab, stroke_width: 0.2}
    - {text: "{{ words }}", box: trim, style: name, size: 7.5}

  scenario-marker:
    - {ellipse: trim, fill: amber, stroke: ink, stroke_width: 0.2}
    - {text: "{{ marker[:1] | upper }}", box: trim, style: name, size: 7}

  scenario-pieces:
    - let: {opening: "{{ constants.opening }}", written: "{{ fields.map if fields.map is string else fields.map | join(' ') }}"}
      box: trim
      style: body
      size: 8
      min_size: 7
      valign: middle
      text: >-
        {% set tiles = written.split() | reject('eq', '.') | list %}
        {%- set has_more = tiles | sort != ['C', 'F', 'G', 'W'] -%}
        **Main camp:** its tent, every pawn, and {{ opening.supplies }} spare :supply: on its board.
        **{{ 'Nearest farmland' if has_more else 'Farmland' }}:** Farm 1.
        **{{ 'Nearest forest' if has_more else 'Forest' }}:** {{ opening.forest_secrets }}:secret:.
        **{{ 'Nearest grassland' if has_more else 'Grassland' }}:** {{ opening.grassland_secrets }}:secret:.
        {%- if has_more %} **Other land:** secrets as if just explored.{% endif %} All :secret: lie face down.
        {%- if 'Q' in tiles %} Turn each quarry at random before you flip it.{% endif %}
        {%- if '@' in written %} An arrow shows where a turned tile's top points.{% endif %}
        {%- if 'quest-tiles' in (fields.get('legend') or {}).values() | map('string') | join or 'X' in tiles %}
        A quest whose tile is shown starts open.{% endif %}

  scenario-quests:
    - let:
        usual: "{{ constants.quests_by_players }}"
        boards: "{{ components['quest-boards'] }}"
      group:
        - let:
            typed: "{{ [] if not is_named else [asked] if asked is string else asked }}"
            # The places of the names in the list, without Escape.
            places: "{% for each in typed if 'escape' not in each | lower %}{{ typed.index(each) }} {% endfor %}"
            count: "{{ places.split() | length if is_named else asked if asked | trim != '' else usual.get(fields.players, '') }}"
            rounding: "{{ 1 if options.get('keys_round_down') else 2 }}"
            is_fixed: "{{ count | string != '' }}"
          box: [0, 0, 57, 78]
          gap: 0.8
          column:
            - {use: section, span: 6, let: {topic: "{{ count ~ ' quest' ~ ('' if count == 1 else 's') if is_fixed else 'Quests' }}"}}
            - style: body
              size: 8
              min_size: 7
              text: >-
                {{ 'Choose any, and shuffle them' if not is_named else 'Put this' if count == 1 else 'Shuffle these' }}
                onto Escape. {{ 'The draw is the same for any number of players.' if is_named and not fields.players }}
            - for: place in places.split()
              use: scenario-quest
              let: {typed_name: "{{ typed[place | int] }}"}
              span: "{{ min(17, ((58 if fields.players else 55) - 4 * options | length) / loop.length - 0.8) }}"
            - if: not is_fixed
              let: {keys_needed: "{% for each in usual.values() %}{{ (each + rounding) // 2 }} {% endfor %}"}
              span: 24
              style: chart
              size: 9
              align: center
              table:
                - "{{ ['Players'] + usual.keys() | list }}"
                - "{{ ['Quests'] + usual.values() | list }}"
                - "{{ ['Keys needed'] + keys_needed.split() }}"
            - if: is_fixed
              let: {needed: "{{ (count + rounding) // 2 }}"}
              span: 7
              style: heading
              valign: middle
              text: "Keys needed: {{ needed }}  {{ ':key:' * min(5, needed) }}"
            - {if: not is_named and not options.values() | select | list, span: 36, box: trim, group: [{use: dome-view, at: [28.5, 32], scale: 0.62}]}
            - {for: option in options.keys(), if: "options[option]", style: body, size: 7, min_size: 7, text: "**{{ constants.option_notes[option] }}**"}

  # A name that is neither a board's id nor its title is printed as it was typed.
  scenario-quest:
    - let:
        found: "{{ boards | selectattr('id', 'eq', typed_name | lower) | list + boards | selectattr('name', 'eq', typed_name) | list }}"
        side: "{{ box.height }}"
        indent: "{{ min(side * 1.2, 17) }}"
        shows_goal: "{{ found and side >= 12 }}"
      group:
        - {rect: trim, radius: 1.2, fill: frost}
        - if: found
          box: [0, 0, "{{ indent }}", "{{ side }}"]
          clip: box
          radius: 1.2
          group:
            - {use: "{{ found[0].scene }}", at: ["{{ indent / 2 }}", "{{ side * 0.58 }}"], scale: "{{ side / 44 }}"}
        - text: "{{ found[0].name if found else typed_name }}"
          box: ["{{ indent + 1.5 }}", "{{ side / 2 - 6 if shows_goal else 0 }}", "{{ 51 - indent }}", "{{ 5 if shows_goal else side }}"]
          style: name
          align: left
          size: 9
        - if: shows_goal
          text: "{{ found[0].goal }}"
          box: ["{{ indent + 1.5 }}", "{{ side / 2 - 1.2 }}", "{{ 51 - indent }}", 7]
          style: small
          align: left
          valign: top
        - {if: found, text: "{{ found[0].number }}", box: [52.5, 0, 4, "{{ side }}"], style: name, size: 9, color: lab}

  scenario-rating:
    - let: {tone: "{{ {'easy': 'safe', 'normal': 'ally', 'hard': 'danger'}.get(difficulty | string | lower, 'lab') }}"}
      if: difficulty or measured or seed | string != ''
      group:
        - {rect: trim, radius: 2, fill: frost, stroke: "{{ tone }}", stroke_width: 0.6}
        - {text: "{{ difficulty | capitalize }}", box: [1, 1, 19, 11], style: name, size: 13, color: "{{ tone }}"}
        - box: [21, 0.5, 35, 12]
          style: small
          align: left
          size: 8
          text: >-
            {% for what, value in measured.items() %}**{{ value }}** {{ what.replace('_', ' ') }}{{ '\n' }}{% endfor %}
            {%- if measured and not is_named %}with the cheapest quests{{ '\n' }}{% endif %}
            {%- if seed | string != '' %}Seed {{ seed }}{% endif %}
