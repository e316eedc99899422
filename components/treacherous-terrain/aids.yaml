components:
  player-aids:
    kind: board
    size: [190, 128]
    items:
      - {id: basics, light: day, title: Treacherous Terrain, motto: "Setup, rounds and moving"}
      - {id: way-out, light: day, title: "Phase I: The Way Out", motto: Work together. Get both pawns to the treasure.}
      - {id: way-home, light: dusk, title: "Phase II: The Way Home", motto: Now you are rivals. Bring back all you can.}
    front:
      - {use: banner}
      - use: "{{ id }}-aid"
        let:
          costs: "{{ constants.move_costs }}"
          supply: "{{ constants.supply }}"
          prices: "{{ constants.prices }}"

styles:
  left-half: {box: [6, 26.5, 86, 97], justify: between}
  right-half: {box: [98, 26.5, 86, 97], justify: between}

faces:
  basics-aid:
    - style: left-half
      column:
        - {text: Set up, style: heading}
        - style: body
          text: |-
            1. Mix the {{ components.tiles | length }} tiles without looking. Put them in a row, **side 1** up, turned at random and a finger’s width apart. Their spaces form two **lanes**.
            2. Put the base camp on the left, with your pawns. Put the treasure pile on the right, with all the treasure.
            3. Share one supply track, with a marker on **{{ supply.start }}**.
            4. Roll off for the leader marker. Then play Phase I.
        # Four tiles and the two ends fill the width, so a longer row shrinks.
        - {use: table-plan, span: 16, scale: "{{ min(1, 6 / (components.tiles | length + 2)) }}"}
        - {text: A round, style: heading}
        - style: body
          text: |-
            1. The leader rolls **{{ constants.movement_dice }} dice**.
            2. Take turns, leader first, until no die is left. On your turn, **take one die** and spend up to that many points on moving your pawn.
            3. Supplies **drop by {{ supply.drain }}**. Pass the leader marker.
        - style: body
          text: >-
            Once you have arrived, or are out, you still take a die on your turn and waste it.
            Arriving with a round’s last die comes before the drop in supplies.
    - style: right-half
      column:
        - {text: Moving, style: heading}
        - style: body
          text: |-
            - Step forwards, back or sideways, never diagonally. A jump between tiles keeps to its lane.
            - You may stop early or stay still. Spare points are lost.
            - Visit no space twice in a move, counting where you began. Pawns may pass each other and share a space.
            - Leave the tiles only at the far end. Steps cost points:
        - span: 44.8
          let:
            lines:
              - {ground: dirt, words: "**Dirt**, with or without a bonus", price: "{{ costs.dirt }}"}
              - {ground: rock, words: "**Rock**", price: "{{ costs.rock }}"}
              - {ground: lava, words: "**Lava**", price: no entry}
              - {ground: lava, bridged: true, words: "**Lava with a bridge**, in Phase II", price: "{{ costs.bridge }}"}
              - {icon: jump, words: "**Jump** to another tile, added to the space", price: "+{{ costs.jump }}"}
              - {icon: boot-prints, words: "**Set out** onto the first tile, with no jump", price: "+0"}
              - {icon: checkered-flag, words: "**Arrive**, from the far edge of the last tile", price: "{{ costs.leave }}"}
          group: [{for: line in lines, use: cost-line, at: [0, "{{ loop.index0 * 6.4 }}"]}]
        - {use: example-move, span: 17.6}

  way-out-aid:
    - {text: Bonus spaces, box: [6, 26.5, 178, 5], style: heading}
    - text: >-
        To earn a bonus, **end your move on it with the die’s points spent exactly**. A longer way round
        may make the sum work. Passing over it, staying on it or having points to spare earns nothing.
        Bonuses never run out: step off on one turn, and come back on another. Plan on collecting
        hearts, as your first supplies will not go far.
      box: [6, 32, 178, 12]
      style: body
    - for: bonus in constants.bonuses.keys()
      let:
        rule: "{{ constants.bonuses[bonus] }}"
        gain: "{{ rule.amount if rule.effect == 'supply' else 0 }}"
        wordings:
          supply: "the team gains {{ gain }} {{ 'supply' if gain == 1 else 'supplies' }} at once, but never goes past {{ supply.most }}."
          rotate: you may give any one tile a quarter turn, either way. Pawns on it ride along.
          reroll: you may reroll one die that nobody has taken this round.
        words: "**{{ bonus | capitalize }}:** {{ wordings[rule.effect] }}"
      use: bonus-panel
      at: ["{{ 6 + loop.index0 * 60.5 }}", 47]
    - box: [6, 98, 86, 26]
      column:
        - {text: Holding a bonus, style: heading}
        - style: body
          text: >-
            Rotate or reroll straight away, or take that bonus’s token and use it on your next turn, before
            you move. You need not take your die first. It lapses when the round ends, so one
            earned on your last turn is now or never.
    - box: [98, 98, 86, 26]
      column:
        - {text: How Phase I ends, style: heading}
        - style: body
          text: |-
            - **Both pawns reach the treasure:** go straight to Phase II. The stands there show who came first.
            - **Supplies drop to 0 before that:** the expedition fails. You each score 0 in the log. Set up again.

  way-home-aid:
    - style: left-half
      column:
        - {text: Get ready, style: heading}
        - style: body
          text: |-
            1. Whoever reached the treasure first takes the leader marker, and packs first.
            2. Fill the **{{ constants.pack_size }} slots** of your pack with supplies and treasure, split as you like. Mark the supplies on your own track, and take the treasure from the pile. Phase I’s supplies are gone, and packing none puts you out at once.
            3. Turn each tile over to **side 2** where it lies. Keep its **N** pointing the same way.
        - {text: Race home, style: heading}
        - style: body
          text: |-
            Play rounds as before, from the treasure to base camp. After each, anyone still on the way loses {{ supply.drain }} {{ 'supply' if supply.drain == 1 else 'supplies' }}.
            - **Home:** keep the treasure that you carry, and spend no more. The first one home also takes the pot.
            - **At 0 supplies:** you are out, and score 0. Remove your pawn, and return your treasure to the pile.
        - {text: Score, style: heading}
        - style: body
          text: >-
            When both are home or out, write your treasure in the log. Return every token to the pile, and set up
            again. **The first to a total of {{ constants.match.target }} wins the match.** The log settles ties.
    - style: right-half
      column:
        - {text: Spend treasure, style: heading}
        - {text: "On your turn, buy any of these before or after your move.", style: body}
        - table:
            - [Buy, Price, What it does]
            - ["**Bridge**", "**{{ prices.bridge }}** :treasure:", "Lay that treasure on any lava space, planks up. As often as you like."]
            - ["**Rotate**", "**{{ prices.rotate }}** :treasure:", "Give any tile a quarter turn, with all that is on it. Once a turn."]
            - ["**Reroll**", "**{{ prices.reroll }}** :treasure:", "Reroll one untaken die, even before you take yours. Once a turn."]
            - ["**Supply**", "**{{ prices.supply }}** :treasure:", "Move your marker up one space. As often as you like."]
          size: 8.5
          padding: 0.9
          min_size: 7
          color: ink
          fill: white
          stripe: sand
          stroke: none
          header_fill: dusk-rim
          widths: [1.6, 1.4, 6.4]
        - text: Pay for all but bridges into **the pot** at base camp. Once the pot has been taken, pay into the pile.
          style: body
        - {text: Bridges, style: heading}
        - style: body
          text: >-
            A bridge lasts the expedition, and serves you both. Step or jump onto it, but **never end a move there**.
        - {use: example-bridge, span: 17.6}
