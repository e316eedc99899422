# The actions, worded once: in brief for the reference boards, and in full for the rules aid.

faces:
  # These three take `action`, and fill their box.
  action-cost:
    - {rect: [0, "{{ box.height / 2 - 2.6 }}", "{{ box.width }}", 5.2], radius: 2.6, fill: teal}
    - {text: "{{ action.cost }}", box: trim, style: numeral, color: white}

  action-in-brief:
    - {icon: "{{ action.icon }}", box: [0.8, "{{ box.height / 2 - 2.6 }}", 5.2, 5.2], color: umber}
    - {text: "**{{ action.name }}** {{ action.brief }}", box: [7.4, 0, "{{ box.width - 20.5 }}", "{{ box.height }}"], style: body, size: 8, valign: middle}
    - {use: action-cost, box: ["{{ box.width - 12.6 }}", 0, 12, "{{ box.height }}"]}

  action-in-full:
    - {icon: "{{ action.icon }}", box: [1, "{{ box.height / 2 - 3.5 }}", 7, 7], color: umber}
    - {text: "**{{ action.name }}**", box: [10, 0, 22, "{{ box.height }}"], style: body, valign: middle}
    - {use: action-cost, box: [32, 0, 12, "{{ box.height }}"]}
    - {text: "{{ action.rule }}", box: [47, 0, "{{ box.width - 48 }}", "{{ box.height }}"], style: rule}

  # Fills its box. Takes `wording`: brief or full.
  actions:
    - let:
        costs: "{{ constants.costs }}"
        dirt: "{{ constants.dirt }}"
        needed: "{{ constants.treasures_to_cleanse }}"
        treasures: "{{ 'treasure' if needed == 1 else 'treasures' }}"
        short_jump: "{{ costs.jump_per_ravine + costs.jump_landing }}"
        actions:
          - name: Step
            icon: walk
            cost: "{{ costs.step }}"
            brief: to a neighbour
            rule: Move to a neighbouring tile or bridge that has no rupture. Nobody may stand on a bare ravine, a destroyed tile or an empty cell.
          - name: Risky step
            icon: rupture
            cost: "{{ costs.enter_rupture }}"
            brief: onto a rupture
            rule: Move to a neighbouring tile or bridge that has a rupture.
          - name: Carry
            icon: knapsack
            cost: "{{ costs.carry }}"
            brief: one treasure a step
            rule: >-
              Step with one treasure from your tile, but never onto a rupture. Take its card from the
              tracker or another player. Put the card on the tracker when you leave the treasure behind.
          - name: Jump
            icon: jump-across
            cost: "{{ short_jump }}+"
            brief: a ravine; +{{ costs.jump_per_ravine }} for each extra
            rule: >-
              Cross bare ravines in a straight line, without treasure, and land on a tile or bridge with no rupture.
              One ravine costs {{ short_jump }} AP, and each further one adds {{ costs.jump_per_ravine }}.
          - name: Heavy load
            icon: dirt
            cost: "+{{ dirt.surcharge }}"
            brief: of {{ dirt.heavy }}+ dirt, each move
            rule: While you hold {{ dirt.heavy }} or more dirt, add this to each step, carry or whole jump.
          - name: Dig
            icon: spade
            cost: "{{ costs.dig }}"
            brief: once on a tile each turn
            rule: >-
              Draw a loot card, if any is left. Keep dirt; for a treasure, make a treasure roll.
              Only once on each tile in a turn, never on a bridge, and never while you hold {{ dirt.limit }} dirt.
          - name: Dump
            icon: wheelbarrow
            cost: "{{ costs.dump }}"
            brief: one dirt, beside a drop
            rule: >-
              Put one of your dirt cards under the loot deck. You must be on a bridge, or beside an
              empty cell, a destroyed tile or any ravine.
          - name: Bridge
            icon: rope-bridge
            cost: "{{ costs.bridge }}"
            brief: a ravine beside you
            rule: >-
              Lay a bridge from the stock, corner to corner, on a neighbouring bare ravine. It now
              counts as a tile, entered from any side. You cannot take it up again.
          - name: Reinforce
            icon: hammer-nails
            cost: "{{ costs.reinforce }}"
            brief: "here or beside you:\nrupture → concussion → clear"
            rule: >-
              On your tile or a neighbour, swap a rupture for a concussion, or take a concussion away.
              So clearing a rupture costs {{ 2 * costs.reinforce }} AP in all.
          - name: Remove wall
            icon: broken-wall
            cost: "{{ costs.remove_wall }}"
            brief: here or beside you
            rule: Return to the stock one wall from an edge of your tile, or of a neighbouring tile or ravine.
          - name: Cleanse
            icon: sparkles
            cost: "{{ costs.cleanse }}"
            brief: with {{ needed }} matching {{ treasures }}
            rule: >-
              Your tile must be corrupted, and hold {{ needed }} {{ treasures }} of its own symbol. Those leave
              the game, cards and all. Put that symbol’s cleanse token on the tracker.
        pitch: "{{ box.height / actions | length }}"
      group:
        - for: action in actions
          box: [0, "{{ loop.index0 * pitch }}", "{{ box.width }}", "{{ pitch }}"]
          group:
            - {rect: trim, fill: "{{ 'mist' if loop.index is odd else 'white' }}"}
            - {use: "action-in-{{ wording }}"}
    - {rect: trim, stroke: turquoise}

  # Fills its box. Takes `wording`, and `points`, the size of the text.
  turn-order:
    - let:
        walls: "{{ 'a wall' if constants.walls_per_turn == 1 else constants.walls_per_turn ~ ' walls' }}"
        steps:
          - brief: "**Take {{ constants.ap.gain }} AP.**"
            full: "**Take {{ constants.ap.gain }} AP** (action points), and add them to any that you saved."
          - brief: "**Act,** in any order, as long as you can pay."
            full: "**Act** in any order, and repeat actions if you wish. Slide the AP that you pay to *Used AP*."
          - brief: "**Place {{ walls }}** on a free edge, not by a rupture."
            full: "**Place {{ walls }}** from the stock on a free edge of any tile or ravine, even an outer edge. Neither side may have a rupture."
          - brief: "**Tremor.** Then, on a rupture: −{{ constants.damage.rupture }} health."
            full: >-
              **Tremor:** see the other sheet. Afterwards, if your own pawn is on a rupture, lose
              {{ constants.damage.rupture }} health.
          - brief: "**Return used AP.** Save up to {{ constants.ap.keep }}."
            full: "**Return your used AP** to the stock, and any unused AP above {{ constants.ap.keep }}. Play passes to the left."
        pitch: "{{ box.height / steps | length }}"
      group:
        - for: step in steps
          at: [0, "{{ loop.index0 * pitch }}"]
          group:
            - {ellipse: [0.8, "{{ pitch / 2 - 2.4 }}", 4.8, 4.8], fill: gold}
            - {text: "{{ loop.index }}", box: [0.8, 0, 4.8, "{{ pitch }}"], style: numeral}
            - {text: "{{ step[wording] }}", box: [7.4, 0, "{{ box.width - 8 }}", "{{ pitch }}"], style: body, size: "{{ points }}", valign: middle}
