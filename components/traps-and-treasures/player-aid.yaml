components:
  player-aid:
    kind: board
    size: [190, 256]
    front:
      - {use: aid-page, let: {heading: Traps and Treasures}}
      - {use: aid-setup, at: [9, 36]}
      - {use: aid-turn, at: [9, 75]}
      - {use: aid-notes, at: [9, 174]}

faces:
  # The frame and banner of both aids. It reads `heading`.
  aid-page:
    - use: masonry
    - {rect: [4, 32, 182, 220], radius: 2.5, fill: parchment}
    - {rect: [31, 7, 128, 19], fill: parchment}
    - {for: "x in [28, 157]", rect: ["{{ x }}", 5, 5, 23], radius: 2.4, fill: vellum, stroke: sepia}
    - {text: "{{ heading }}", box: [35, 7, 120, 19], style: centred-title, size: 28}
    - {for: "x in [15, 175]", use: torch, at: ["{{ x }}", 15.5], scale: 1.2}

  aid-setup:
    - {text: Setting up, box: [0, 0, 100, 7], style: section}
    - box: [0, 8, 115, 30]
      style: body
      paragraph_gap: 0.5
      text: |-
        1. Shuffle the tiles, the monsters and the treasures into three face-down stacks. Keep them well clear of the middle. All the gold makes the **pile**.
        2. Lay the top tile in the middle of the table, **Home** side up.
        3. Take a score sheet each, and stand its pawn at home. Put a :glass-heart: marker on **{{ constants.max_health }}** health, and a :action: marker on the track of actions.
        4. Roll both dice each. The highest total starts, and any who share it roll again. Turns pass to the left.
    - {rect: [118, 1, 54, 35], radius: 2, fill: glow, stroke: brass}
    - {icon: open-treasure-chest, box: [120, 8.5, 20, 20], color: leather}
    - {text: Your aim, box: [142, 5.5, 28, 7], style: section}
    - text: Win gold in the dungeon, then carry it home to bank it. Race to **{{ constants.target }}**.
      box: [142, 13.5, 28, 21]
      style: body

  aid-turn:
    - {text: Your turn, box: [0, 0, 100, 7], style: section}
    - box: [0, 8, 172, 9]
      style: body
      text: >-
        Your old tiles go on a face-up discard stack, and you draw a new hand of
        **{{ constants.hand_size }}**. Then spend up to **{{ constants.actions }}
        {{ 'action' if constants.actions == 1 else 'actions' }}** on the deeds below, in any order,
        repeating as you like. Unspent actions are lost.
    - use: aid-deed
      at: [0, 18.5]
      let:
        deed: move
        rule: |-
          Leave by a door. A room’s picture is only for show.
          - **Into empty space:** lay a tile from your hand there, turned so that one of its doors meets yours, and step in. Its other edges need not match.
          - **Into a laid room:** just step in, if it has a door on that side too.
    - use: aid-deed
      at: [87.5, 18.5]
      let:
        deed: fight
        rule: |-
          Not at home. Turn over a monster card, find your room’s **level** on it (see the Dungeon Guide), and roll one die. Do what that row says, gains before losses. Discard the card.
          Traps work the same way. You may fight in one room again and again.
    - use: aid-deed
      at: [0, 58.5]
      let:
        deed: duel
        rule: |-
          Not at home. Pick a rival in your room. Each of you rolls one die.
          - **You roll higher or tie:** steal the difference from their carried gold, or all of it if they have less.
          - **They roll higher:** your turn ends at once.
    - use: aid-deed
      at: [87.5, 58.5]
      let:
        deed: rest
        rule: |-
          - **In the dungeon:** regain {{ constants.rest_heals }} health.
          - **At home:** go back up to {{ constants.max_health }} health, and **bank** all the gold that you carry. You may do this unhurt. Walking in does not bank anything.
          Health never goes above {{ constants.max_health }}.

  aid-deed:
    - {rect: [0, 0, 84.5, 37.5], radius: 2, fill: white, stroke: pebble}
    - {rect: [0, 0, 84.5, 9], radius: 2, fill: slate}
    - {icon: "{{ deed }}", box: [2.5, 1, 7, 7], color: gold}
    - {text: "{{ deed | capitalize }}", box: [12, 0, 40, 9], style: title, size: 14, color: white}
    - let: {cost: "{{ constants.costs[deed] }}"}
      text: ":action: {{ cost }} {{ 'action' if cost == 1 else 'actions' }}"
      box: [52, 0, 29.5, 9]
      style: body
      bold: true
      color: glow
      align: right
      valign: middle
    - {text: "{{ rule }}", box: [3, 11, 79, 25.5], style: body, bullet: •, paragraph_gap: 0.5}

  aid-notes:
    - use: aid-note
      at: [0, 0]
      let:
        topic: ":death: Losses and death"
        rule: >-
          Lost gold goes from what you carry to the pile. For each gold that you cannot pay, lose
          1 health. With no health left, or on “You die”, put all your carried gold in the pile,
          go home with {{ constants.max_health }} health, and end your turn. You keep banked gold
          and treasures.
    - use: aid-note
      at: [87.5, 0]
      let:
        topic: ":treasure: Treasures"
        rule: >-
          Lay a new treasure face up below your sheet, under the level where you found it. Only
          that level’s line counts, wherever you use it. Using one takes no action, you may
          hold any number, and their effects add up.
    - use: aid-note
      at: [0, 29]
      let:
        values: "{{ components.gold | map(attribute='value') }}"
        topic: ":gold: Making change"
        rule: >-
          Pieces are worth {{ values[:-1] | join(', ') }} or {{ values[-1] }}. Swap them
          with the pile at any time. If the pile is short, everyone trades small pieces for large.
          If it is still short, write the rest on your sheet. Gold in pencil counts in every way.
    - use: aid-note
      at: [87.5, 29]
      let:
        topic: ":card-draw: Empty stacks"
        rule: >-
          When a stack runs out, shuffle its discards to make a new one. If there are still too
          few, take what there is. With no tile in hand, you can still walk through laid rooms.
    - {rect: [0, 56.5, 172, 17.5], radius: 2, fill: glow, stroke: brass}
    - {icon: laurels-trophy, box: [2.5, 58.7, 13, 13], color: leather}
    - {text: The end, box: [18, 56.5, 24, 17.5], style: section}
    - box: [44, 57.5, 125, 15.5]
      style: body
      valign: middle
      text: >-
        Once anyone has banked **{{ constants.target }}** gold or more, that turn finishes and
        each other player has one last turn. **Most banked gold wins**; carried gold is worth
        nothing. Ties go to the most treasures held, then the most health, and are otherwise shared.

  aid-note:
    - {text: "{{ topic }}", box: [0, 0, 84.5, 6], style: section, size: 11}
    - {text: "{{ rule }}", box: [0, 6.6, 83, 21], style: body}

styles:
  section: {style: title, size: 14, color: blood}
