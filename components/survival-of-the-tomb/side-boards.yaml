# Two of these boards share a sheet. Their slots follow the sizes of the cards and tokens.

constants:
  slack: 1  # How much larger a slot is than its piece.

faces:
  tablet:
    - {rect: full, fill: sand}
    - {outline: 1.8, stroke: turquoise, stroke_width: 0.6}

  # About its top left. Takes `emblem`, `words` and `tint`.
  card-slot:
    - box: [0, 0, "{{ constants.card_size[0] + constants.slack }}", "{{ constants.card_size[1] + constants.slack }}"]
      group:
        - {rect: trim, style: slot, fill: "{{ tint }}"}
        - {icon: "{{ emblem }}", box: ["{{ box.width / 2 - 9 }}", 7, 18, 18], color: carving}
        - {text: "{{ words }}", box: [2, 27, "{{ box.width - 4 }}", 15], style: note, size: 8}

  # A space for each AP that a player can hold, in two rows. Takes `tint`.
  ap-spaces:
    - let:
        most: "{{ constants.ap.gain + constants.ap.keep }}"
        across: "{{ (most + 1) // 2 }}"
        side: "{{ constants.token_size + constants.slack / 2 }}"
      grid: ["{{ across }}", 2]
      box: [0, 0, "{{ across * side }}", "{{ 2 * side }}"]
      where: cell.number <= most
      fill: "{{ tint }}"
      stroke: carving
      each: [{icon: ap, box: [3.7, 3.7, 7, 7], color: "{{ 'turquoise' if tint == 'mist' else 'stone' }}"}]

  # The cards lie fanned, each a little to the right of the last.
  dirt-spaces:
    - let:
        dirt: "{{ constants.dirt }}"
        width: "{{ constants.card_size[0] + constants.slack }}"
        height: "{{ constants.card_size[1] + constants.slack }}"
        shift: "{{ (box.width - width) / max(dirt.limit - 1, 1) }}"
      group:
        - for: held in range(1, dirt.limit + 1)
          at: ["{{ (held - 1) * shift }}", 0]
          group:
            - {rect: [0, 0, "{{ width }}", "{{ height }}"], style: slot}
            - {text: "{{ held }}", box: [1, 1, 10, 8], style: numeral, size: 14, color: umber}
            - {icon: dirt, box: [2, 9, 8, 8], color: carving}
            - if: held >= dirt.heavy
              text: "Moves cost +{{ dirt.surcharge }} AP{{ '\n**No digging**' if held == dirt.limit else '' }}"
              box: [1, 18, 10, 25]
              rotate: -90
              style: note
            - {if: loop.last, icon: dig-hole, box: [12.5, 13, 18, 18], color: stone}

components:
  reference-boards:
    kind: board
    size: [190, 131]
    count: 5
    front:
      - {use: tablet, box: full}
      - box: [4.5, 4.5, "{{ constants.character_size[0] + constants.slack }}", "{{ constants.character_size[1] + constants.slack }}"]
        group:
          - {rect: trim, style: slot}
          - {use: winged-sun, at: [24.5, 11]}
          - {icon: egyptian-temple, box: [9.5, 18, 30, 30], color: stone}
          - {text: CHARACTER, box: [2, 52, 45, 8], style: title, size: 14, color: teal}

      - {text: CURRENT AP, box: [56.5, 4, 30, 5], style: heading}
      - {text: "Save up to {{ constants.ap.keep }}", box: [86.5, 4, 28, 5], style: note, align: right}
      - {use: ap-spaces, at: [56.5, 9.2], let: {tint: mist}}
      - {text: USED AP, box: [56.5, 39.3, 24, 5], style: heading}
      - {text: Return after your turn, box: [80.5, 39.3, 34, 5], style: note, align: right}
      - {use: ap-spaces, at: [56.5, 44.5], let: {tint: papyrus}}

      - {text: TREASURE, box: [4.5, 76.3, 33, 5], style: heading}
      - use: card-slot
        at: [4.5, 81.5]
        let: {emblem: knapsack, words: The card of the treasure that you are carrying, tint: papyrus}
      - {text: DIRT, box: [41, 76.3, 12, 5], style: heading}
      - text: "{{ constants.dirt.heavy }} or more slow you down. With {{ constants.dirt.limit }}, no digging."
        box: [53, 76.3, 61.5, 5]
        style: note
        align: right
      - {use: dirt-spaces, box: [41, 81.5, 73.5, 45]}

      - {text: YOUR TURN, box: [117.5, 4, 68, 5], style: heading}
      - {rect: [117.5, 9.2, 68, 31], fill: white, stroke: turquoise}
      - {use: turn-order, box: [117.5, 9.7, 68, 30], let: {wording: brief, points: 8}}
      - {text: ACTIONS, box: [117.5, 41.3, 40, 5], style: heading}
      - {text: AP, box: [173, 41.3, 12, 5], style: title, color: teal}
      - {use: actions, box: [117.5, 46.5, 68, 80], let: {wording: brief}}

  tracker-board:
    kind: board
    size: [190, 131]
    front:
      - {use: tablet, box: full}
      - {text: TREASURES IN PLAY, box: [5, 4, 50, 5], style: heading}
      - {text: Cards that nobody is carrying, box: [55, 4, 55, 5], style: note, align: right}
      - {text: CLEANSED, box: [5, 57, 40, 5], style: heading}
      - {text: "**Fill all {{ constants.treasures | length }} to win**", box: [55, 57, 55, 5], style: note, size: 8.5, align: right}
      - {text: DISCARDED, box: [5, 95, 30, 5], style: heading}
      - {text: Treasures lost to ruptures, box: [55, 95, 55, 5], style: note, align: right}
      - for: color in constants.treasures | list
        let:
          symbol: "{{ constants.treasures[color] }}"
          shrine: "{{ constants.cleanse_token_size + constants.slack }}"
          space: "{{ constants.token_size + constants.slack }}"
        at: ["{{ 5 + loop.index0 * 36 }}", 0]
        group:
          - {use: card-slot, at: [0, 9.2], let: {emblem: "", words: "**{{ color | title }} {{ symbol }}**", tint: "{{ color }}-tint"}}
          - {use: medallion, box: [6, 15, 21, 21]}
          - box: [0, 62.2, 33, 30]
            radius: 1
            group:
              - {rect: trim, fill: turquoise}
              - {use: rays, at: [16.5, 15], let: {reach: 24, tint: haze}}
              - {rect: [5, 3.5, "{{ shrine }}", "{{ shrine }}"], style: slot, fill: "{{ color }}-tint", stroke: teal}
              - {icon: "{{ symbol }}", box: [9.5, 8, 14, 14], color: umber}
          - row:
              - for: lost in range(1, constants.discards_to_lose.same + 1)
                span: "{{ space }}"
                group:
                  - {rect: trim, style: slot, fill: "{{ 'curse' if loop.last else color ~ '-tint' }}"}
                  - {icon: "{{ 'death-skull' if loop.last else symbol }}", box: [3, 3, 9, 9], color: "{{ 'papyrus' if loop.last else 'umber' }}"}
            box: [0, 100.2, 33, "{{ space }}"]
            justify: between
      - text: >-
          **You all lose** when {{ constants.discards_to_lose.same }} matching treasures lie here, or
          {{ constants.discards_to_lose.different }} different ones.
          Shuffle a discarded treasure's card back into the loot deck.
        box: [5, 117, 105, 9.5]
        style: centred
        size: 8.5

      - box: [115, 5, 70, 49.2]
        radius: 1
        group:
          - {rect: trim, fill: {linear: [teal, turquoise]}}
          - {use: winged-sun, at: [35, 8], scale: 1.3}
          - {text: "SURVIVAL\nOF THE TOMB", box: [3, 14, 64, 17], style: title, size: 23, line_height: 0.9, color: papyrus}
          - {path: "M0 49.2 V40 H17 L19 44 L23 45 L26 49.2Z M70 49.2 V40 H53 L50 43 L48 47 L44 49.2Z", fill: stone}
          - {icon: ancient-columns, box: [2, 28.6, 12, 12], color: sand}
          - {icon: egyptian-sphinx, box: [56, 28.6, 12, 12], color: sand}
          - {icon: jump-across, box: [29, 32, 12, 12], color: abyss}
      - {text: DECKS, box: [115, 57, 40, 5], style: heading}
      - {use: card-slot, at: [115, 62.2], let: {emblem: spade, words: "**Loot**\nDumped dirt goes underneath", tint: papyrus}}
      - {use: card-slot, at: [152, 62.2], let: {emblem: concussion, words: "**Concussion**\nReshuffle when it runs out", tint: papyrus}}
      - {text: Lay used concussion cards face up beside this board., box: [115, 109, 70, 6], style: note}
      - {use: frieze, box: [115, 120, 70, 4]}
