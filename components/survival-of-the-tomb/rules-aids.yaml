# Two sheets for the whole table. With the reference boards, they are all the rules.

constants:
  # The words for each `target` and `result` in the lists `tremor` and `treasure_roll`.
  target_words:
    bare_ravine: Bare ravine
    rupture: Has a rupture
    concussion: Has a concussion
    beside_rupture: Beside a rupture
    destroyed: Destroyed tile
    empty: Empty cell
    other: Any other tile
  result_words:
    nothing: Nothing happens.
    destroy: Take the rupture off, and flip the tile to its destroyed side. On a bridge, the bridge falls instead and returns to the stock; the ravine stays.
    add_rupture: Put a rupture on it, in place of any concussion.
    add_concussion: Put a concussion on it.
    reroll: Roll again.
    build: >-
      Find the nearest tile or ravine in a straight line over empty cells; you settle ties. Destroyed
      tiles do not count. If there is none, roll again. Otherwise lay a spare plain tile on the rolled
      cell, put the treasure on it, and fill any gap with ravines.
    clear_and_place: Take the concussion off, and place the treasure.
    place: Place the treasure.

faces:
  aid-sheet:
    - {rect: full, fill: papyrus}
    - {rect: [-2, -2, 194, 17], fill: teal}
    - {use: frieze, box: [-2, 15, 194, 2.4]}
    - {for: "x in [25, 165]", use: winged-sun, at: ["{{ x }}", 8]}
    - {text: "{{ name | upper }}", box: [47, 3, 96, 11], style: title, size: 21, color: papyrus}

  # A heading with a rule beneath it, as wide as its box. Takes `words`.
  section:
    - {text: "{{ words | upper }}", box: [0, 0, "{{ box.width }}", 5.6], style: heading, size: 14}
    - {line: [[0, 5.6], ["{{ box.width }}", 5.6]], stroke: gold, stroke_width: 0.5}

  # Small pictures of what a roll can hit, drawn at the size of a tile.
  target-other: [{use: plain-tile, let: {glyph: ankh}}]
  target-bare_ravine: [{use: ravine-tile}]
  target-destroyed: [{use: destroyed-tile}]
  target-empty: [{rect: trim, fill: mist, stroke: turquoise, stroke_width: 1}, {use: falling-stones, at: [18, 18], scale: 1.4, let: {tint: turquoise}}]
  target-rupture: [{use: slab}, {group: [{use: rupture-token, box: [0, 0, 14, 14]}], at: [5.4, 5.4], scale: 1.8}]
  target-concussion: [{use: slab}, {group: [{use: concussion-token, box: [0, 0, 14, 14]}], at: [5.4, 5.4], scale: 1.8}]
  target-beside_rupture:
    - {for: "x in [0, 18.5]", group: [{use: target-other, box: [0, 0, 36, 36]}], at: ["{{ x }}", 9], scale: 0.49}
    - {use: rupture-token, box: [20.3, 10.8, 14, 14]}
  target-bridge: [{use: ravine-tile}, {use: bridge, box: [0, 12, 36, 12], rotate: -45}]
  target-start: [{use: start-art}]
  target-corrupted: [{use: corrupted-tile, let: {color: red}}]

  # Takes `target`, and fills a square box.
  thumbnail:
    - scale: "{{ box.width / 36 }}"
      group: [{use: "target-{{ target }}", box: [0, 0, 36, 36]}]

  # Takes `rules`, a list of targets and their results, and fills its box.
  outcomes:
    - box: trim
      gap: 0
      column:
        - for: rule in rules
          let: {words: "{{ constants.result_words[rule.result] }}"}
          share: "{{ 1.6 if words | length > 200 else 1 }}"  # Room for a third line.
          group:
            - {rect: trim, fill: "{{ 'mist' if loop.index is odd else 'white' }}"}
            - {use: thumbnail, box: [1, "{{ box.height / 2 - 3.6 }}", 7.2, 7.2], let: {target: "{{ rule.target }}"}}
            - {text: "**{{ constants.target_words[rule.target] }}**", box: [10, 0, 29, "{{ box.height }}"], style: rule}
            - {text: "{{ words }}", box: [40, 0, "{{ box.width - 41 }}", "{{ box.height }}"], style: rule}
    - {rect: trim, stroke: turquoise}

  # Two throws of a d6 give 1 to `sides`, all equally likely. Takes `sides` and `words`.
  d6-table:
    - let: {half: "{{ (sides + 1) // 2 }}"}
      group:
        - {require: sides <= 12, message: the d6 tables hold at most 12 rows and 12 columns}
        - {rect: [0, 0, 69, 18], fill: white}
        - {rect: [0, 0, 69, 6], fill: haze}
        - {rect: [0, 0, 69, 18], stroke: turquoise}
        - {text: "**{{ words }}**", box: [1, 0, 20, 6], style: rule}
        - for: first in [0, 1]
          at: [0, "{{ 6 + first * 6 }}"]
          group:
            - {for: n in range(3), die: "{{ first * 3 + n + 1 }}", box: ["{{ 1.2 + n * 5.4 }}", 0.7, 4.6, 4.6], fill: gold}
            - for: second in range(1, 7)
              let: {number: "{{ first * half + second }}"}
              text: "**{{ number if second <= half and number <= sides else '–' }}**"
              box: ["{{ 13 + second * 8 }}", 0, 8, 6]
              style: centred
        - {for: "second in range(1, 7)", die: "{{ second }}", box: ["{{ 14.7 + second * 8 }}", 0.7, 4.6, 4.6]}

  # A pawn looks east along three tiles. The numbers are the rolls that hit each.
  tremor-example:
    - for: target in ['start', 'other', 'bare_ravine', 'other', 'empty', 'other']
      at: ["{{ loop.index0 * 12 }}", 0]
      group:
        - {use: thumbnail, box: [0, 0, 11, 11]}
        - if: loop.index0 in [1, 2, 3]
          group:
            - {die: "{{ loop.index0 }}", box: [0.6, 12, 4.6, 4.6]}
            - {die: "{{ loop.index0 + 3 }}", box: [5.8, 12, 4.6, 4.6]}
    - {ellipse: [1.5, 1.5, 8, 8], fill: white, stroke: ink}
    - {icon: person, box: [2.3, 2.3, 6.4, 6.4], color: ink}
    - {text: You, box: [0, 11.8, 11, 5], style: note}
    - {text: Never reached, box: [48, 11.8, 23, 5], style: note}
    - {text: "An east card, and the rolls that hit each tile", box: [0, 17.4, 71, 4.4], style: note, italic: true}

  setup-and-turn:
    - {use: aid-sheet, box: full}
    - text: >-
        {{ players.min }} to {{ players.max }} players win or lose together. Dig for treasures,
        bring {{ constants.treasures_to_cleanse }} of a kind to a corrupted tile with their symbol.

        **Cleanse one tile of each of the
        {{ constants.treasures | length }} symbols, and you win at once.**
      box: [5, 19, 180, 10]
      style: centred
      size: 9.5

    - {use: section, box: [5, 30.5, 180, 6], let: {words: Setup}}
    - let:
        tiles: "{{ components.normal_tiles }}"
        starts: "{{ tiles | selectattr('type', 'eq', 'start') | sum(attribute='count') }}"
        corrupted: "{{ tiles | selectattr('type', 'eq', 'corrupted') | sum(attribute='count') }}"
        island: "{{ constants.island | sum }}"
        ravines: "{{ constants.start_ravines }}"
        plain: "{{ island - starts - corrupted - ravines }}"
        ruptures: "{{ constants.opening_ruptures }}"
        spare_plain: "{{ (tiles | selectattr('type', 'eq', 'plain') | sum(attribute='count')) - plain }}"
        spare_ravines: "{{ components.ravine_tiles[0].count - ravines }}"
      group:
        - {require: plain >= 0, message: the island needs room for its special tiles and ravines}
        - {require: "min(spare_plain, spare_ravines) >= 0", message: the kit needs enough tiles for the island}
        - text: |-
            1. Shuffle **{{ starts }} start, {{ corrupted }} corrupted, {{ ravines }} ravine and {{ plain }} plain tiles** face down. Deal them onto the {{ island }} island cells, then turn them all over. Keep the other tiles as spares. The carvings on plain tiles mean nothing.
            2. Shuffle each deck, and put it face down on the tracker. Heap the tokens, treasures, bridges and all {{ components.walls[0].count }} walls nearby, as the stock.
            3. Each player takes a reference board and any character. **Characters have no powers:** more health just makes an easier game. Put a health token on the ringed number. Lost health never comes back.
            4. Stand your characters’ pawns on the start tiles, leaving no start tile vacant.
            5. Each player places {{ 'one rupture' if ruptures == 1 else ruptures ~ ' ruptures' }}, **aimed like a tremor** from their own pawn. Draw and roll again for no target, a ravine, a corrupted tile or a tile that has a rupture. If a pawn has no allowed target in any direction, deal the island again.
            6. Agree who goes first.
          box: [5, 38, 124, 56]
          style: body
          paragraph_gap: 0.8
    - let:
        key:
          - {target: other, name: Plain}
          - {target: start, name: Start}
          - {target: corrupted, name: Corrupted}
          - {target: bare_ravine, name: Bare ravine}
          - {target: bridge, name: Bridge}
          - {target: destroyed, name: Destroyed}
          - {target: empty, name: Empty cell}
          - {target: concussion, name: Concussion}
          - {target: rupture, name: Rupture}
      grid: [3, 3]
      box: [132, 39, 53, 54]
      stroke: none
      each:
        - {use: thumbnail, box: ["{{ box.width / 2 - 5.75 }}", 0.5, 11.5, 11.5], let: {target: "{{ key[cell.number - 1].target }}"}}
        - {text: "{{ key[cell.number - 1].name }}", box: [0, 12.2, "{{ box.width }}", 4], style: note}

    - {use: section, box: [5, 95, 180, 6], let: {words: Your turn}}
    - {use: turn-order, box: [5, 102, 180, 29], let: {wording: full, points: 8.5}}

    - {use: section, box: [5, 133, 180, 6], let: {words: Actions and their cost in AP}}
    - {use: actions, box: [5, 140.5, 180, 103], let: {wording: full}}
    - text: |-
        **Neighbours** share an edge, never just a corner. Pawns may share a tile.
        **Walls:** you cannot move, bridge, reinforce or dump across one, and a tile is not “beside a rupture” through one.
        **Destroyed tiles** stay where they are. They take no pawns or tokens, and no walls of their own.
      box: [5, 245.5, 180, 13]
      style: body
      size: 8.5
      paragraph_gap: 0.4

  tremors-and-treasure:
    - {use: aid-sheet, box: full}
    - {use: section, box: [5, 20, 180, 6], let: {words: Tremor}}
    - text: >-
        Turn a concussion card onto the used pile, and roll a d6. **Count that many tiles from your pawn, towards the side
        of the board that the card names.** The tile next to yours is the first. Count ravines, and ignore walls.
        At an empty cell, a destroyed tile or the board’s edge, go back to that first tile and count on.
        **The last tile counted is the target;** use the first line that fits it. With no first tile, there is no
        target and nothing happens. There is no chain reaction.
      box: [5, 27.5, 105, 28]
      style: body
    - {use: tremor-example, at: [114, 30]}
    - {use: outcomes, box: [5, 56, 180, 41], let: {rules: "{{ constants.tremor }}"}}
    - text: |-
        - **A new rupture** sends any wall along that tile’s edges back to the stock. Any treasures there go to the tracker’s discard spaces, and their cards are shuffled into the loot deck.
        - **Anyone whose tile is destroyed or whose bridge falls** loses {{ constants.damage.fall }} health, and must take one step for free: to a neighbouring tile or bridge with no rupture, and no wall in the way.
      box: [5, 99, 180, 16.5]
      style: body
      size: 8.5
      bullet: •
      paragraph_gap: 0.8

    - {use: section, box: [5, 116, 180, 6], let: {words: Treasure roll}}
    - text: >-
        When you dig up a treasure card, roll a **d{{ constants.board.rows }} for the row** and a
        **d{{ constants.board.columns }} for the column,** and use the first line that fits that cell.
        The card goes to a player who stands there, or else to the tracker. If the stock has no such
        treasure, set the card aside.
      box: [5, 123.5, 180, 9]
      style: body
      size: 8.5
    - {use: outcomes, box: [5, 133, 180, 54], let: {rules: "{{ constants.treasure_roll }}"}}
    - text: "**With only a d6,** roll twice on each table: first for its left side, then for its top. On a dash, redo both rolls."
      box: [5, 190, 37, 19]
      style: body
      size: 8.5
    - {use: d6-table, at: [44, 190], let: {sides: "{{ constants.board.rows }}", words: Row}}
    - {use: d6-table, at: [116, 190], let: {sides: "{{ constants.board.columns }}", words: Column}}

    - {use: section, box: [5, 211.5, 180, 6], let: {words: You all lose at once if…}}
    - let:
        discards: "{{ constants.discards_to_lose }}"
        losses:
          - {name: Death, icon: death-skull, rule: Any character has no health left.}
          - {name: Lost, icon: falling, rule: "A pawn’s tile or bridge gives way, and it has nowhere to move."}
          - {name: Collapse, icon: falling-rocks, rule: Every corrupted tile of a symbol not yet cleansed is destroyed.}
          - name: Corruption
            icon: mummy-head
            rule: The discards hold {{ discards.same }} matching treasures, or {{ discards.different }} different ones.
          - {name: Blocked, icon: stone-wall, rule: "You must place a wall, and the stock has none."}
      box: [5, 219.5, 180, 38]
      gap: 2.5
      row:
        - for: loss in losses
          group:
            - {rect: trim, style: slot, fill: sand}
            - {ellipse: ["{{ box.width / 2 - 8 }}", 2.5, 16, 16], fill: curse, stroke: gold, stroke_width: 0.6}
            - {icon: "{{ loss.icon }}", box: ["{{ box.width / 2 - 5 }}", 5.5, 10, 10], color: papyrus}
            - {text: "{{ loss.name | upper }}", box: [1, 19.5, "{{ box.width - 2 }}", 6], style: title, color: curse}
            - {text: "{{ loss.rule }}", box: [1.5, 25.5, "{{ box.width - 3 }}", 12], style: centred, size: 8.5, valign: top}

components:
  rules-aids:
    kind: board
    size: [190, 262]
    items:
      - {id: setup-and-turn, name: Setup and turn}
      - {id: tremors-and-treasure, name: Tremors and treasure}
    front: "{{ id }}"
