# The boards that hold pieces in play.

faces:
  # The white panel and picture of a strip board. It takes `scene`, `tint` and `label`.
  strip:
    - {rect: full, fill: frame}
    - {rect: [2.5, 2.5, 185, 77], radius: 3, fill: white}
    - {rect: [5, 5, 40, 46], radius: 2, fill: "{{ tint }}"}
    - {use: "{{ scene }}", at: [25, 25], scale: 0.8, clip: [[-23, -23], [23, -23], [23, 16], [-23, 16]]}
    - {text: "{{ label }}", box: [6, 39, 38, 11], style: name, size: 19, color: white}

  # What the spaces of the cool-down loop are for. `uses` lists a sign and a start for each.
  cool-down-space:
    - let:
        signs: "{% for each in uses if each[1] == space.number %}:{{ each[0] }}:{% endfor %}"
      group:
        - {rect: trim, radius: 2, fill: "{{ 'safe' if space.first else 'amber-pale' if signs else 'frost' }}", stroke: steel}
        - {text: "{{ space.number }}", box: [1, 2, "{{ box.width - 2 }}", 12], style: name, size: 26, color: "{{ 'white' if space.first else 'ink' if signs else 'lab' }}"}
        - {text: "{{ signs }}", box: [1, 15, "{{ box.width - 2 }}", 8], style: centred, size: 13}
        - {text: Ready, if: space.first, box: [1, 15, "{{ box.width - 2 }}", 7], style: name, size: 12, color: white}

  board-turn:
    - box: trim
      gap: 1.5
      column:
        - {use: section, span: 6, let: {topic: "The board's turn, which ends a round"}}
        - style: body
          size: 11
          paragraph_gap: 1.6
          let: {updates: "{{ constants.quest_updates }}"}
          text: >-
            1. **Farms and blacksmiths.** Roll for each. At 0 a farm gives its camp a supply, and a
            blacksmith gives tools, from the spares. Then it starts again.

            2. **Injured and captured players.** Roll for each injury. At 0 the player is back in play.
            Move each captive's token down a space. When it leaves its track, they go home injured.

            3. **Ally camps.** Roll for each. At 0 it can be used again.

            4. **Mercenaries.** They move {{ constants.mercenaries.speed }} towards their target.

            5. **Raiders.** Those with loot move {{ constants.raids.speed }} towards home. Then roll for
            each enemy camp on the loop. At 0 it raids at once. After the exit is found, each raids
            with no roll, unless its raiders are out.

            6. **Quests.** Update each open quest {{ constants.times[updates.before_exit] }}, or
            {{ constants.times[updates.after_exit] }} after the exit is found.
        - style: body
          size: 11
          text: >-
            A token that would pass 0 stops there. Do not roll for anything that the gang has halted.

  cool-down-starts:
    - {use: section, box: [0, 0, "{{ box.width }}", 6], let: {topic: Where a token starts}}
    - table:
        - [":barn: Farm", "{{ wait.farm }}"]
        - [":barn: … on {{ fertile.id }}", "{{ fertile.farm_cool_down }}"]
        - [":anvil: Blacksmith", "{{ wait.blacksmith }}"]
        - [":anvil: … on {{ open_ground.id }}", "{{ open_ground.blacksmith_cool_down }}"]
        - [":injured: Injured player", "{{ wait.injury }}"]
        - [":shaking-hands: Ally camp, just found", "{{ wait.ally_revealed }}"]
        - [":shaking-hands: … after a trade or job", "{{ wait.ally_used }}"]
        - [":crossed-axes: Enemy camp with no loot", "{{ wait.no_loot }}"]
        - [":crossed-axes: … with less than full loot", "{{ wait.some_loot }}"]
        - [":crossed-axes: … with full loot ({{ constants.raids.loot }}:secret:)", "{{ wait.full_loot }}"]
        - [":crossed-axes: … after razing a camp", "{{ wait.camp_razed }}"]
      box: [0, 8, "{{ box.width }}", 82]
      style: chart
      header: false
      column_align: [left, right]

components:
  player-boards:
    kind: board
    size: [190, 82]
    items: players.csv
    front:
      - {use: strip, box: full, let: {tint: "{{ color }}", label: "{{ name }}"}}
      - {rect: [6.6, 6.6, 36.8, 31.2], fill: "#ffffff55"}
      - {ellipse: [12, 9.2, 26, 26], fill: white, stroke: "{{ color }}", stroke_width: 1}
      - {icon: "{{ icon }}", box: [16, 13.2, 18, 18], color: "{{ color }}"}
      - {text: "Captive: rounds left", box: [5, 52.6, 40, 4], style: caption}
      - track: "{{ range(constants.captivity.rounds, 0, -1) }}"
        box: [5, 57, 40, 20]
        route: row
        gap: 2
        radius: 2
        fill: danger-pale
        stroke: danger
        label: ":manacles: {{ space.label }}"
        size: 15
        font: title
        color: ink
      # The lightest secret weighs 1, so there is a slot for each point of weight, while they fit.
      - {rect: [48, 5, 96, 36], radius: 2, fill: "{{ pale }}"}
      - use: shelf
        box: [50.5, 7, 91, 27]
        let:
          caption: "Pack: carry up to {{ constants.carry }} weight, face down"
          slots: "{{ [['secret', '']] * min(constants.carry | int, 4) }}"
      - {text: "Injury destroys it all. If the slots are full, stack them.", box: [50.5, 34.6, 91, 5], style: rules, valign: middle}
      - {rect: [48, 43, 96, 34], radius: 2, fill: frost}
      - {text: "Buffs: worn face up, weightless, and never lost", box: [50.5, 45.5, 91, 4], style: caption}
      - for: buff in components.secrets | selectattr('kind', 'eq', 'buff')
        use: slot
        at: ["{{ 50.5 + loop.index0 * 23 }}", 51.5]
        let:
          sign: "{{ buff.icon }}"
          notes:
            extra-action: "**+{{ buff.amount }}**:action:\neach turn"
            extra-carry: "Carry **+{{ buff.amount }}**\nweight"
            extra-sight: "Explore at\ndistance **{{ buff.amount }}**"
            ease-of-passage: "No mountain\nor desert costs"
          note: "{{ notes[buff.id] }}"
      - {rect: [147, 5, 38, 10], radius: 2, fill: "{{ color }}"}
      - {text: "{{ constants.actions }}:action: a turn", box: [148, 5.5, 36, 9], style: name, size: 15, color: white}
      - let: {cost: "{{ constants.costs }}"}
        table:
          - [Move, "{{ cost.move }}:action:"]
          - [Ride a caravan, "{{ cost.caravan }}:action:"]
          - [Explore, "{{ cost.explore }}:action:"]
          - [Discover, "{{ cost.discover }}:action:"]
          - [Pick up or place, "{{ cost.handle }}:action:"]
          - [… at a friendly camp, Free]
          - [Use a secret, "{{ cost.use }}:action:"]
        box: [147, 17, 38, 49]
        style: chart
        header: false
        size: 8.5
        column_align: [left, right]
      - {text: "Terrain and quests show their own costs.", box: [147, 67.5, 38, 9], style: centred, size: 8.5}

  # The main camp's tile is too small for all that is kept there.
  camp-store:
    kind: board
    size: [190, 82]
    front:
      - {use: strip, box: full, let: {scene: main-camp, tint: canvas, label: Main Camp}}
      - text: "What you store here is on the Main Camp tile, face up. **If killers raid it and find nothing, you lose.**"
        box: [5, 53, 40, 24]
        style: rules
        valign: middle
      - {rect: [48, 5, 97, 35], radius: 2, fill: goods-pale}
      - use: shelf
        box: [51, 9, 91, 27]
        let:
          most: "{{ constants.camp_limits.supplies | int }}"
          caption: "Supplies: up to {{ most }}"
          slots: "{{ [['supply', '']] * most }}"
      - {rect: [48, 42, 51, 35], radius: 2, fill: goods-pale}
      - use: shelf
        box: [51, 46, 45, 27]
        let:
          most: "{{ constants.camp_limits.tools | int }}"
          caption: "Repair tools: up to {{ most }}"
          slots: "{{ [['tools', '']] * most }}"
      - {rect: [101, 42, 84, 35], radius: 2, fill: frost}
      - {use: bay, box: [104, 46, 78, 27], let: {caption: Other secrets and keys, sign: secret, note: Any number}}
      - {rect: [147, 5, 38, 35], radius: 2, fill: buff-pale}
      - {use: shelf, box: [155, 9, 23, 27], let: {caption: Shared buff, slots: [[three-friends, "Worn by all,\nnever raided"]]}}

  cool-down-board:
    kind: board
    size: [190, 252]
    assumed: The cool-down loop's shape, and where smiths, captives and enemy camps come in a round.
    front:
      - {require: constants.cool_down_spaces == 20, message: the cool-down board is drawn for a loop of 20 spaces}
      - {use: console, box: full, let: {headline: Cool-downs, strapline: "and the board's turn"}}
      - let:
          wait: "{{ constants.cool_downs }}"
          fertile: "{{ components.terrain | selectattr('farm_cool_down') | first }}"
          open_ground: "{{ components.terrain | selectattr('blacksmith_cool_down') | first }}"
          uses:
            - [barn, "{{ fertile.farm_cool_down }}"]
            - [barn, "{{ wait.farm }}"]
            - [anvil, "{{ open_ground.blacksmith_cool_down }}"]
            - [anvil, "{{ wait.blacksmith }}"]
            - [injured, "{{ wait.injury }}"]
            - [shaking-hands, "{{ wait.ally_revealed }}"]
            - [shaking-hands, "{{ wait.ally_used }}"]
            - [crossed-axes, "{{ wait.no_loot }}"]
            - [crossed-axes, "{{ wait.some_loot }}"]
            - [crossed-axes, "{{ wait.full_loot }}"]
            - [crossed-axes, "{{ wait.camp_razed }}"]
        group:
          - require: "each[1] < constants.cool_down_spaces"
            for: each in uses
            message: each cool-down must start on a space of the loop
          # Seven across puts the three commonest starts in the corners.
          - track: "{{ constants.cool_down_spaces }}"
            start: 0
            route: loop
            across: 7
            box: [5, 23, 180, 128]
            label: ""
            stroke: none
            each: [{use: cool-down-space, box: [0.4, 0.4, "{{ box.width - 0.8 }}", "{{ box.height - 0.8 }}"]}]
          # The loop is closed here: the longest wait is not one step from 0.
          - {rect: [4.6, 47.7, 26.6, 1.8], radius: 0.9, fill: ink}
          - {use: dome-view, at: [95, 107], scale: 1.05, opacity: 0.45}
          - {text: "Roll a die for each token, and count down that many spaces", box: [33, 51, 124, 7], style: centred, size: 10.5, bold: true, color: lab}
          - {text: Tokens that are not cooling down wait here, box: [33, 113, 124, 8], style: name, size: 11, color: lab}
          - {use: board-turn, box: [7, 154, 108, 92]}
          - {use: cool-down-starts, box: [120, 154, 63, 92]}
