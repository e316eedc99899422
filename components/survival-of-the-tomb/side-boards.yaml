# Two of these boards share a sheet. A card or token that outgrows its slot stops the build.

constants:
  slack: 1  # How much larger a slot must be than its piece.

faces:
  tablet:
    - {rect: full, fill: sand}
    - {outline: 1.8, stroke: turquoise, stroke_width: 0.6}

  # Fills its box. Takes `tint`, and `held`, the width and height of the piece that lies there.
  slot:
    - require: "held[0] + constants.slack <= box.width and held[1] + constants.slack <= box.height"
      message: each slot on the side boards must be larger than its piece
    - {rect: trim, style: slot, fill: "{{ tint }}"}

  # About its top left. Takes `emblem`, `words` and `tint`.
  card-slot:
    - {use: slot, box: [0, 0, 33, 45], let: {held: "{{ constants.card_size }}"}}
    - {icon: "{{ emblem }}", box: [7.5, 7, 18, 18], color: carving}
    - {text: "{{ words }}", box: [2, 27, 29, 15], style: note, size: 8}

  # A space for each AP that a player can hold, in two rows within its box. Takes `tint` and `emblem_color`.
  ap-spaces:
    - let:
        most: "{{ constants.ap.gain + constants.ap.keep }}"
        across: "{{ (most + 1) // 2 }}"
        side: "{{ constants.token_size + constants.slack / 2 }}"
      group:
        - require: across * side <= box.width
          message: the AP to gain and keep must fit the reference board
        - grid: ["{{ across }}", 2]
          box: [0, 0, "{{ across * side }}", "{{ 2 * side }}"]
          where: cell.number <= most
          fill: "{{ tint }}"
          stroke: carving
          each: [{icon: ap, box: [3.7, 3.7, 7, 7], color: "{{ emblem_color }}"}]

  # The cards lie fanned, each a little to the right of the last.
  dirt-spaces:
    - let:
        dirt: "{{ constants.dirt }}"
        width: "{{ constants.card_size[0] + constants.slack }}"
        height: "{{ constants.card_size[1] + constants.slack }}"
        shift: "{{ (box.width - width) / max(dirt.limit - 1, 1) }}"
        strip: "{{ min(shift, 13) }}"  # What the next slot leaves in view.
      group:
        - {require: shift >= 8, message: the fanned dirt cards need room to show their corners}
        - for: held in range(1, dirt.limit + 1)
          at: ["{{ (held - 1) * shift }}", 0]
          group:
            - {rect: [0, 0, "{{ width }}", "{{ height }}"], style: slot}
            - {text: "{{ held }}", box: [0, 1, "{{ strip }}", 8], style: numeral, size: 14, color: umber}
            - {icon: dirt, box: ["{{ strip / 2 - 3.7 }}", 9, 7.4, 8], color: carving}
            - {if: held >= dirt.heavy, text: "**+{{ dirt.surcharge }} AP**\neach\nmove", box: [0, 20, "{{ strip }}", 12], style: note, size: 8}
            - {if: loop.last, icon: dig-hole, box: [13.5, 8, 17, 17], color: stone}
            - {if: loop.last, text: "**No more digging**", box: [14, 26, 16, 8], style: note, size: 8}

  crossing:
    - {rect: trim, fill: {linear: [mist, turquoise, abyss]}}
    - {ellipse: [9.5, 4, 14, 14], fill: gold}
    - {path: "M0 45 V24 H9 L7.5 29 L9.5 33 L6 39 L7 45Z M33 45 V24 H24 L26 30 L24 35 L27.5 40 L26.5 45Z", fill: carving}
    - {path: "M0 24 H9 L8.4 26 H0Z M33 24 H24 L24.7 26 H33Z", fill: papyrus}
    - {path: "M8.5 24 Q16.5 28 24.5 24", stroke: umber, stroke_width: 1}
    - {path: "M8 24 V19.5 Q16.5 25 25 19.5 V24", stroke: umber, stroke_width: 0.4}
    - {icon: walk, box: [10.5, 14, 12, 12], color: ink}
    - {for: "x in [-2, 23]", icon: obelisk, box: ["{{ x }}", 12.3, 12, 12], color: umber}
    - {use: falling-stones, at: [16, 35], scale: 0.5, let: {tint: sand}}

components:
  reference-boards:
    kind: board
    size: [190, 131]
    count: 5
    front:
      - {use: tablet, box: full}
      - box: [4.5, 4.5, 49, 69]
        group:
          - {use: slot, box: trim, let: {held: "{{ constants.character_size }}", tint: papyrus}}
          - {use: winged-sun, at: [24.5, 11]}
          - {icon: egyptian-temple, box: [9.5, 18, 30, 30], color: stone}
          - {text: CHARACTER, box: [2, 52, 45, 8], style: title, size: 14, color: teal}

      - {text: CURRENT AP, box: [56.5, 4, 30, 5], style: heading}
      - {text: "Save up to {{ constants.ap.keep }}", box: [86.5, 4, 28, 5], style: note, align: right}
      - {use: ap-spaces, box: [56.5, 9.2, 58, 29], let: {tint: mist, emblem_color: turquoise}}
      - {text: USED AP, box: [56.5, 39.3, 24, 5], style: heading}
      - {text: Return after your turn, box: [80.5, 39.3, 34, 5], style: note, align: right}
      - {use: ap-spaces, box: [56.5, 44.5, 58, 29], let: {tint: papyrus, emblem_color: stone}}

      - {text: TREASURE, box: [4.5, 76.3, 33, 5], style: heading}
      - use: card-slot
        at: [4.5, 81.5]
        let: {emblem: knapsack, words: Cards of treasures that are with you, tint: papyrus}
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
      - {require: constants.treasures | length <= 3, message: the tracker has room for 3 treasures}
      - {text: TREASURES IN PLAY, box: [5, 4, 50, 5], style: heading}
      - {text: Cards that no player holds, box: [55, 4, 55, 5], style: note, align: right}
      - {text: CLEANSED, box: [5, 57, 40, 5], style: heading}
      - {text: "**Fill all {{ constants.treasures | length }} to win**", box: [55, 57, 55, 5], style: note, size: 8.5, align: right}
      - {text: DISCARDED, box: [5, 95, 30, 5], style: heading}
      - {text: Treasures lost to ruptures, box: [55, 95, 55, 5], style: note, align: right}
      - for: color in constants.treasures | list
        let:
          symbol: "{{ constants.treasures[color] }}"
          token: "{{ constants.cleanse_token_size }}"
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
              - {use: slot, box: [5, 3.5, 23, 23], let: {held: "{{ [token, token] }}", tint: "{{ color }}-tint"}}
              - {icon: "{{ symbol }}", box: [9.5, 8, 14, 14], color: umber}
          - row:
              - for: lost in range(1, constants.discards_to_lose.same + 1)
                span: "{{ space }}"
                group:
                  - {rect: trim, style: slot, fill: "{{ 'curse' if loop.last else color ~ '-tint' }}"}
                  - {icon: "{{ 'death-skull' if loop.last else symbol }}", box: [3, 3, 9, 9], color: "{{ 'papyrus' if loop.last else 'umber' }}"}
            box: [0, 100.2, 33, "{{ space }}"]
            gap: 0
            justify: center
      - text: >-
          **You all lose** when {{ constants.discards_to_lose.same }} matching treasures lie here, or
          {{ constants.discards_to_lose.different }} different ones.
          Shuffle a discarded treasure’s card back into the loot deck.
        box: [5, 117, 105, 9.5]
        style: centred
        size: 8.5

      - box: [115, 5, 70, 26]
        radius: 1
        group:
          - {rect: trim, fill: teal}
          - {use: winged-sun, at: [35, 5.6], scale: 0.9}
          - {text: "SURVIVAL\nOF THE TOMB", box: [3, 10.4, 64, 13], style: title, size: 19, line_height: 0.85, color: papyrus}
          - {use: frieze, box: [0, 24, 70, 2]}
      - {use: card-slot, at: [115, 33.5], let: {emblem: spade, words: "**Loot deck**\nDumped dirt goes underneath", tint: papyrus}}
      - {use: crossing, box: [152, 33.5, 33, 45], radius: 1}
      - {use: card-slot, at: [115, 81], let: {emblem: concussion, words: "**Concussion deck**\nDraw one for each tremor", tint: papyrus}}
      - {use: card-slot, at: [152, 81], let: {emblem: cycle, words: "**Used pile**\nShuffle these when the deck runs out", tint: papyrus}}
