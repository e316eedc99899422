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
    other: Any other tile or bridge
  result_words:
    nothing: Nothing happens.
    destroy: Take the rupture off. Flip the tile to its destroyed side; on a ravine, return the bridge to the stock instead.
    add_rupture: Put a rupture on it, in place of any concussion.
    add_concussion: Put a concussion on it.
    reroll: Roll again.
    build: >-
      Lay a spare plain tile there, with the treasure on it. Fill the shortest straight gap to a
      standing tile or ravine with ravines; you choose on a tie. If there is no such line, roll again.
    clear_and_place: Take the concussion off, and place the treasure.
    place: Place the treasure.

faces:
  aid-sheet:
    - {rect: full, fill: papyrus}
    - {rect: [-2, -2, 194, 17], fill: teal}
    - {use: frieze, box: [0, 15, 190, 2.4]}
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
  target-empty: [{rect: trim, fill: mist, stroke: turquoise, stroke_width: 1}, {icon: vortex, box: [8, 8, 20, 20], color: haze}]
  target-rupture: [{use: slab}, {group: [{use: rupture-token, box: [0, 0, 14, 14]}], at: [5.4, 5.4], scale: 1.8}]
  target-concussion: [{use: slab}, {group: [{use: concussion-token, box: [0, 0, 14, 14]}], at: [5.4, 5.4], scale: 1.8}]
  target-beside_rupture:
    - {for: "x in [0, 18.5]", group: [{use: target-other, box: [0, 0, 36, 36]}], at: ["{{ x }}", 9], scale: 0.49}
    - {use: rupture-token, box: [20.3, 10.8, 14, 14]}
  target-bridge: [{use: ravine-tile}, {use: bridge, box: [0, 12, 36, 12], rotate: -45}]
  target-start: [{use: start-art}]
  target-corrupted: [{use: corrupted-art, let: {color: red}}]

  # Takes `target`, and fills a square box.
  thumbnail:
    - scale: "{{ box.width / 36 }}"
      group: [{use: "target-{{ target }}", box: [0, 0, 36, 36]}]

  # One line for each result of `rules`, with the targets that lead to it. Takes `rules`.
  outcomes:
    - column:
        - for: result in rules | map(attribute='result') | unique | list
          let: {targets: "{{ rules | selectattr('result', 'eq', result) | map(attribute='target') | list }}"}
          group:
            - {rect: trim, fill: "{{ 'mist' if loop.index is odd else 'white' }}"}
            - {for: target in targets, use: thumbnail, box: ["{{ 1 + loop.index0 * 9 }}", "{{ box.height / 2 - 4 }}", 8, 8]}
            - text: >-
                **{% for target in targets %}{% set words = constants.target_words[target]
                %}{{ words if loop.first else ', or ' ~ words | lower }}{% endfor %}**
              box: [30, 0, 40, "{{ box.height }}"]
              style: body
              size: 8.5
              valign: middle
            - {text: "{{ constants.result_words[result] }}", box: [72, 0, "{{ box.width - 73 }}", "{{ box.height }}"], style: body, size: 8.5, valign: middle}
      box: trim
      gap: 0
    - {rect: trim, stroke: turquoise}

  # Two throws of a d6 give 1 to `sides`, all equally likely. Takes `sides` and `words`.
  d6-table:
    - let: {half: "{{ sides // 2 }}"}
      group:
        - {rect: [0, 0, 69, 18], fill: white, stroke: turquoise}
        - {rect: [0, 0, 69, 6], fill: haze}
        - {text: "**{{ words }}**", box: [1, 0, 20, 6], style: body, size: 8.5, valign: middle}
        - for: first in [0, 1]
          at: [0, "{{ 6 + first * 6 }}"]
          group:
            - {for: n in range(3), die: "{{ first * 3 + n + 1 }}", box: ["{{ 1.2 + n * 5.4 }}", 0.7, 4.6, 4.6], fill: gold}
            - for: second in range(1, 7)
              text: "{{ '**%d**' | format(first * half + second) if second <= half else '–' }}"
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
        You win or lose together. Dig for treasures, bring {{ constants.treasures_to_cleanse }} of a kind to a
        corrupted tile with their symbol, and cleanse it. **Cleanse one tile of each of the
        {{ constants.treasures | length }} symbols, and you win at once.**
      box: [5, 19, 180, 10]
      style: centred
      size: 9.5

    - {use: section, box: [5, 29, 180, 6], let: {words: Setup}}
    - let:
        tiles: "{{ components.normal_tiles }}"
        starts: "{{ tiles | selectattr('type', 'eq', 'start') | sum(attribute='count') }}"
        corrupted: "{{ tiles | selectattr('type', 'eq', 'corrupted') | sum(attribute='count') }}"
        island: "{{ constants.island | sum }}"
        ravines: "{{ constants.start_ravines }}"
        plain: "{{ island - starts - corrupted - ravines }}"
        ruptures: "{{ constants.opening_ruptures }}"
      text: |-
        1. Shuffle **{{ starts }} start, {{ corrupted }} corrupted, {{ ravines }} ravine and {{ plain }} plain tiles** face down. Deal them onto the {{ island }} island cells, then turn them all over. Keep the other tiles as spares.
        2. Shuffle each deck, and put it face down on the tracker. Heap the tokens, treasures, bridges and all {{ components.walls[0].count }} walls nearby, as the stock.
        3. Each player takes a reference board, a character and its pawn, and puts a health token in the card's red ring. Stand the pawns on the start tiles, leaving none of those vacant.
        4. Each player places {{ 'one rupture' if ruptures == 1 else ruptures ~ ' ruptures' }}, **aimed like a tremor** from their own pawn. Draw and roll again for no target, a ravine, a corrupted tile or a tile that has a rupture. If a pawn has no allowed target in any direction, deal the island again.
        5. Agree who goes first.
      box: [5, 36, 124, 48]
      style: body
      size: 8.5
      paragraph_gap: 0.8
    - let:
        key:
          - [other, Plain]
          - [start, Start]
          - [corrupted, Corrupted]
          - [bare_ravine, Bare ravine]
          - [bridge, Bridge]
          - [destroyed, Destroyed]
          - [empty, Empty cell]
          - [concussion, Concussion]
          - [rupture, Rupture]
      grid: [3, 3]
      box: [132, 36, 53, 50]
      stroke: none
      each:
        - {use: thumbnail, box: ["{{ box.width / 2 - 5.75 }}", 0.5, 11.5, 11.5], let: {target: "{{ key[cell.number - 1][0] }}"}}
        - {text: "{{ key[cell.number - 1][1] }}", box: [0, 12.2, "{{ box.width }}", 4], style: note}

    - {use: section, box: [5, 85, 180, 6], let: {words: Your turn}}
    - {use: turn-order, box: [5, 92, 180, 29], let: {wording: full, points: 8.5}}

    - {use: section, box: [5, 123, 180, 6], let: {words: Actions and their cost in AP}}
    - {use: actions, box: [5, 130.5, 180, 110], let: {wording: full}}
    - text: >-
        **Neighbours** share an edge, never just a corner. Pawns may share a tile. **A wall** stops all
        movement across its edge. Nor can you bridge, reinforce or dump across it, and a rupture does
        not count as beside a tile through it.
      box: [5, 243, 180, 14]
      style: body
      size: 8.5

  tremors-and-treasure:
    - {use: aid-sheet, box: full}
    - {use: section, box: [5, 20, 180, 6], let: {words: Tremor}}
    - text: >-
        Draw a concussion card and roll a d6. **Count that many tiles from your pawn, towards the side
        of the board that the card names.** Your neighbour is the first. Count ravines, and ignore walls.
        At an empty cell, a destroyed tile or the board's edge, go back to that first tile and count on.
        With no first tile, nothing happens. Use the **first line that fits** the target. It sets off no other tile.
      box: [5, 27.5, 105, 24]
      style: body
      size: 8.5
    - {use: tremor-example, at: [114, 28]}
    - {use: outcomes, box: [5, 53, 180, 42], let: {rules: "{{ constants.tremor }}"}}
    - text: |-
        - **A new rupture** sends the walls on its tile's edges back to the stock. Any treasures there go to the tracker's discard spaces, and their cards are shuffled into the loot deck.
        - **If your tile is destroyed or your bridge falls,** lose {{ constants.damage.fall }} health and move for free to a neighbouring tile or bridge. It must have no rupture, and no wall in the way.
      box: [5, 97, 180, 19]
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
    - {use: outcomes, box: [5, 133, 180, 48], let: {rules: "{{ constants.treasure_roll }}"}}
    - text: "**With only a d6,** roll twice for each table: first for its line, then across. On a dash, repeat the second roll."
      box: [5, 184, 37, 19]
      style: body
      size: 8.5
    - {use: d6-table, at: [44, 184], let: {sides: "{{ constants.board.rows }}", words: Row}}
    - {use: d6-table, at: [116, 184], let: {sides: "{{ constants.board.columns }}", words: Column}}

    - {use: section, box: [5, 206, 180, 6], let: {words: You all lose at once if…}}
    - let:
        discards: "{{ constants.discards_to_lose }}"
        losses:
          - {name: Death, icon: death-skull, rule: Any character has no health left.}
          - {name: Lost, icon: falling, rule: "A pawn's tile or bridge gives way, and it has nowhere to move."}
          - {name: Collapse, icon: falling-rocks, rule: Every corrupted tile of a symbol not yet cleansed is destroyed.}
          - name: Corruption
            icon: mummy-head
            rule: The discards hold {{ discards.same }} matching treasures, or {{ discards.different }} different ones.
          - {name: Blocked, icon: stone-wall, rule: "You must place a wall, and the stock has none."}
      box: [5, 214, 180, 43]
      gap: 2.5
      row:
        - for: loss in losses
          group:
            - {rect: trim, style: slot, fill: sand}
            - {ellipse: ["{{ box.width / 2 - 8 }}", 2.5, 16, 16], fill: curse, stroke: gold, stroke_width: 0.6}
            - {icon: "{{ loss.icon }}", box: ["{{ box.width / 2 - 5 }}", 5.5, 10, 10], color: papyrus}
            - {text: "{{ loss.name | upper }}", box: [1, 19.5, "{{ box.width - 2 }}", 6], style: title, color: curse}
            - {text: "{{ loss.rule }}", box: [1.5, 25.5, "{{ box.width - 3 }}", 16.5], style: centred, size: 8.5, valign: top}

components:
  rules-aids:
    kind: board
    size: [190, 262]
    items:
      - {id: setup-and-turn, name: Setup and turn}
      - {id: tremors-and-treasure, name: Tremors and treasure}
    front: "{{ id }}"
