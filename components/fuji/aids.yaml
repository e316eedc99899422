# The screens, which sum up a round, and the sheet that has the rest of the rules.
components:
  screens:
    kind: screen
    bleed: 2
    items: characters.csv
    front:
      - {rect: full, fill: "{{ sky }}"}
      - {ellipse: [206, 10, 26, 26], fill: vermilion}
      - {use: erupting-mountain, at: [150, 41], scale: 1.85}
      - {for: "place in [[14, 15], [74, 9], [168, 34], [216, 28]]", use: cloud, at: "{{ place }}"}
      - {path: "M-2 52 Q30 40 70 55 T150 61 T262 50 V87 H-2Z", fill: "{{ ground }}"}
      - {path: "M-2 52 Q30 40 70 55 T150 61 T262 50 V87 H-2Z", fill: "#ffffff66"}
      - {path: "M-2 64 Q50 56 110 65 T262 62 V87 H-2Z", fill: "{{ ground }}"}
      - {for: "tree in [[6, 40, 24], [24, 34, 30], [45, 45, 19]]", icon: pine-tree, color: pine,
         box: ["{{ tree[0] }}", "{{ tree[1] }}", "{{ tree[2] }}", "{{ tree[2] }}"]}
      - {icon: pagoda, box: [224, 39, 27, 27], color: ink}
      - {icon: shinto-shrine, box: [203, 50, 18, 18], color: vermilion}
      - {use: adventurer, at: [73, 20], scale: 1.6}
      - {rect: [-2, 70, 264, 17], fill: "{{ color }}-player"}
      - {text: "{{ name }}", box: [70, 71, 120, 11], style: title, size: 22}
      - {for: "x in [28, 223]", icon: "{{ crest }}", box: ["{{ x }}", 72.5, 9, 9], color: paper}
    back:
      - {rect: full, fill: paper}
      - {rect: [-2, -2, 67, 89], fill: sand}
      - {rect: [195, -2, 67, 89], fill: sand}
      - {rect: [-2, -2, 264, 14], fill: "{{ color }}-player"}
      - {text: Rerolls, box: [4, 3, 57, 8], style: title, size: 15}
      - {text: Each round, box: [70, 3, 120, 8], style: title, size: 15}
      - {text: Injuries, box: [199, 3, 57, 8], style: title, size: 15}
      - box: [5, 15, 55, 66]
        gap: 2.4
        column:
          - {use: reroll-table, span: 15}
          - {text: "**+{{ constants.bonus_rerolls }}** if the card you marked shows :reroll:", style: body, size: 9}
          - {text: Talking, style: heading}
          - text: >-
              Hint at your dice, but give **no numbers**, even in disguise. “Pink suits me” is fine.
              “Two pinks”, “no pinks”, “some sixes” and “about average” are not.
            style: body
            size: 10
      - for: entry in constants.phases
        let: {phase: "{{ loop.index }}"}
        box: ["{{ 69 + loop.index0 // 3 * 62.5 }}", "{{ 15 + loop.index0 % 3 * 22.6 }}", 59.5, 21.5]
        group:
          - {use: phase-badge, box: [0, 0, 7.5, 7.5]}
          - {icon: "{{ entry.icon }}", box: [0.25, 9, 7, 7], color: ink}
          - {text: "{{ entry.name }}", box: [9.5, 0, 50, 5], style: body, bold: true, size: 11}
          - {use: "{{ entry.id }}-phase", box: [9.5, 5, 50, 16.5]}
      - for: injury in components['injury-tokens']
        box: [200, "{{ 15 + loop.index0 * 16.8 }}", 56, 15]
        gap: 3
        row:
          - {icon: "{{ injury.icon }}", color: vermilion, span: 10}
          - {text: "**{{ injury.name }}**\n{{ constants.losses[injury.loses].long }}", style: body, valign: middle, size: 9}

  rules:
    kind: board
    size: [190, 258]
    bleed: 2
    assumed: The titles of the score bands.
    front:
      - {rect: full, fill: paper}
      - {rect: [-2, -2, 194, 28], fill: indigo}
      - {use: erupting-mountain, at: [166, 17.6], scale: 0.6}
      - {text: Fuji, box: [7, 3, 34, 21], style: title, align: left, size: 40}
      - text: >-
          You **win** the moment that every meeple stands on a village card. You all **lose** if lava
          takes a card with a meeple on it, or if anyone reaches the end of the stamina track.
        box: [43, 4, 104, 19]
        style: body
        color: paper
        valign: middle
        size: 10.5
      - box: [7, 29, 85, 224]
        gap: 2
        column:
          - {text: Setup, style: heading}
          - style: steps
            text: |
              1. Pick or draw a **character** and a **skill**. Take your meeple, marker, tracker and screen, and as many of your dice as the skill shows; you choose which.
              2. Shuffle the **equipment** and draw what your skill shows. Lay the cards that you keep face up, and put any others under the deck.
              3. Pick a **scenario**. Lay out the volcano and rubble. Shuffle the landscape cards and deal them face up where it shows. Do the same with the villages; the place marked 4 is for four players.
              4. Add the **tokens**, eruptions with the ×2 side down. Meeples begin on the start; with four players, any two of them begin on the second start.
              5. Lay a **level card** on the stamina board: level 1 for a first game. Stack the trackers on the first space. Keep the injury tokens and power bars near.
          - {text: A round, style: heading}
          - style: steps
            let: &reach {reach: "{{ constants.move_range }} {{ 'step' if constants.move_range == 1 else 'steps' }}"}
            text: |
              Your **neighbours** are those who sit beside you.
              1. **Roll** all your dice behind your screen.
              2. **Plan.** Mark a landscape or village card up to {{ reach }} away, or your own. A step crosses a card’s side, never a corner. Meeples do not block; lava, rubble and the volcano do. Neighbours mark different cards, and if none is left for you, you fail this round. Talk (but give no numbers), shift markers and use phase 2 equipment until all agree.
              3. **Reroll** together, in silence. The shortest route to your marker sets your rerolls. Each reroll takes any of your dice, and you may stop early.
              4. **Equip.** Talk again, and use phase 4 equipment. Markers stay put. In either phase, use as many cards as you like, and discard each after use.
              5. **Move.** Lift the screens and take turns in any order. Add up the pips on your dice that match the card you marked; a die counts once. Each neighbour adds up theirs for **your** card. Beat both to go there, by any open route in range. On a tie or worse, or if the way has burnt, you fail and stay. Lose stamina by the level card, even if you marked your own card, and take back your marker.
              6. **Erupt.** Flip every rubble or landscape card that shares a side with lava or the volcano. Tokens on it are lost. New lava waits for the next eruption to spread. Villages never burn.
      - box: [98, 29, 85, 224]
        justify: between
        gap: 1.4
        column:
          - {text: Dice and rerolls, style: heading}
          - span: 9
            justify: center
            gap: 5
            row:
              - for: hue in constants.dice_colors
                span: 24
                row:
                  - {die: 3, pip: "{{ hue }}", fill: "{{ hue }}", color: ink}
                  - {text: "{{ hue }}", style: rules, valign: middle, bold: true}
          - style: rules
            let: {hue: "{{ constants.dice_colors | first }}"}
            text: >-
              For *{{ hue }} or 4*, every {{ hue }} face and every 4 counts. For *even {{ hue }}*, a face must be
              both. If you have 12 and your neighbours 9 and 5, you move with a **margin** of 3.
          - {use: reroll-table, span: 12}
          - {text: "A marked card that shows :reroll: adds {{ constants.bonus_rerolls }}.", style: rules, align: center}
          - {text: Tokens and the village, style: heading}
          - style: rules
            text: |
              :equipment: End a move on this token: remove it and draw a card, to use from the next round on.
              :eruption: Reach or pass this token: finish your move, remove it and erupt at once, unless you have just won. It is wise to take that turn last.
              :house: In the village you still roll, mark and lose stamina. You may move within it, or leave it.
          - {text: Two players, style: heading}
          - style: rules
            text: |
              **Quick.** Spare dice act as a neighbour to you both. Each round, roll {{ constants.neutral_dice.shown }} in the open and {{ constants.neutral_dice.hidden }} unseen behind a spare screen. They are never rerolled, and have no meeple.
              **Deep.** Together, run a third character, with a six-dice skill and all its parts. It is a neighbour to you both, and must reach the village too. Each of you rolls half of its dice in secret, behind a spare screen. Split them so that each half has a blue 1, a blue 2 and a blue 3 among its faces.
          - {text: A harder ending, style: heading}
          - {style: rules, text: "At setup, turn the eruption token nearest the village to its ×2 side. It sets off two eruptions."}
          - {text: Score, style: heading}
          - style: rules
            text: >-
              After a win, take {{ constants.score.per_player }} for each player, add
              {{ constants.score.per_equipment }} for each unused equipment card, and take off
              {{ constants.score.per_injury }} for each injury.
          - for: band in constants.score_bands
            let:
              last: "{{ band.from if loop.last else constants.score_bands[loop.index].from - 1 }}"
              extent: "{{ '–' ~ last if last > band.from else '' }}"
              points: "{{ band.from }}{{ '+' if loop.last else extent }}"
            span: 5
            group:
              - {rect: full, radius: 1, fill: sand}
              - {text: "{{ points }}", box: [2, 0, 16, 5], style: centred, bold: true, size: 9}
              - {text: "{{ band.title }}", box: [22, 0, 34, 5], style: rules, valign: middle}
              - {text: "{{ ':pink:' * loop.index0 }}", box: [56, 0, 27, 5], style: centred, align: right, color: vermilion, size: 10}

styles:
  rules: {style: body, size: 9.6, min_size: 8, paragraph_gap: 1.1}
  steps: {style: rules, paragraph_gap: 2.6}
  phase: {style: body, size: 8.5}

constants:
  phases:
    - {id: roll, name: Roll, icon: rolling-dices}
    - {id: plan, name: Plan, icon: conversation}
    - {id: reroll, name: Reroll, icon: reroll}
    - {id: equip, name: Equip, icon: equipment}
    - {id: move, name: Move, icon: boot-prints}
    - {id: erupt, name: Erupt, icon: eruption}

faces:
  roll-phase: [{style: phase, text: "Roll all your dice once, where only you can see them."}]
  plan-phase: [{style: phase, let: *reach, text: "Talk, and use phase 2 equipment. Mark a card up to {{ reach }} away, or your own, but not one that a neighbour has marked."}]
  reroll-phase: [{style: phase, text: "All together, in silence. Markers are now fixed. Reroll any dice each time, or stop early."}]
  equip-phase: [{style: phase, text: "Talk, and use any phase 4 equipment, in any order. Dice stay hidden."}]
  move-phase: [{style: phase, text: "Take turns. Beat both neighbours’ totals for your marked card to go there; ties fail. Lose stamina by the level card."}]
  erupt-phase: [{style: phase, text: "Flip rubble and landscape that share a side with lava or the volcano. If a meeple is there, you all lose."}]

  # Steps past the end of `rerolls_by_steps` get none.
  reroll-table:
    - let:
        steps: "{{ range(constants.move_range + 1) | list }}"
        rerolls: "{{ (constants.rerolls_by_steps + [0] * constants.move_range)[:constants.move_range + 1] }}"
      table: "{{ [['Steps'] + steps, [':reroll: Rerolls'] + rerolls] }}"
      style: figures
      bold: true
      size: 10
