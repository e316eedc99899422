# A treasure names one `effect`, and its amount when found on each level.
constants:
  # `spent` says whether using the card discards it. In `does`, # stands for the amount,
  # and `does_one` is for an amount of 1 where the wording differs.
  treasure_effects:
    sell:
      spent: yes
      when: When you rest at home, you may sell this for gold from the pile.
      does: "Bank # gold"
    heal:
      spent: yes
      when: Use on your turn, before or after any action.
      does: "Regain # health"
    hurry:
      spent: yes
      when: Use on your turn, even after your last action.
      does: "Gain # actions"
      does_one: Gain 1 action
    dash:
      spent: yes
      when: Use on your turn to run through laid rooms, by their doors.
      does: "Up to # free moves"
      does_one: 1 free move
    tunnel:
      spent: yes
      when: This turn, paid moves may ignore walls, even when laying a tile.
      does: "On up to # moves"
      does_one: On 1 move
    boost:
      spent: yes
      when: Use after you roll in a fight. The roll cannot go above 6.
      does: "Add up to #"
      does_one: Add 1
    shield:
      spent: yes
      when: Use as you lose health. It is no help against “You die”.
      does: "Lose # less health"
    send:
      spent: yes
      when: Use on your turn, not mid-fight, to send carried gold home.
      does: "Bank up to # gold"
    bounty:
      spent: no
      when: Works whenever your roll in a fight ends up as a 6.
      does: "Gain # extra gold"
    mug:
      spent: no
      when: Works whenever you start a duel, and roll higher or tie.
      does: "Steal # extra gold"
    rescue:
      spent: no
      when: Whenever you die, save some carried gold first.
      does: "Bank up to # gold"
    nap:
      spent: no
      when: Works whenever you rest away from home.
      does: "Regain # extra health"

components:
  treasures:
    size: bridge
    items: treasures.csv
    front:
      - {rect: full, fill: leather}
      - let: {rule: "{{ constants.treasure_effects[effect] }}"}
        at: [3, 3]
        group:
          - {box: [0, 0, 51.15, 82.9], radius: 2, use: treasure-picture}
          - {text: "{{ name }}", box: [1.5, 0.6, 48.15, 7.4], style: centred-title, size: 13}
          # One fill for both kinds, or low ink would print a pattern behind the words.
          - {rect: [9.5, 37.4, 32.15, 5], radius: 2.5, fill: ink}
          - text: "{{ ':card-discard: Use, then discard' if rule.spent else ':infinity: Keep for good' }}"
            box: [9.5, 37.4, 32.15, 5]
            style: centred
            size: 8
            bold: true
            color: "{{ 'parchment' if rule.spent else 'haze-2' }}"
          - {text: "{{ rule.when }}", box: [2, 43, 47.15, 11.6], style: centred, size: 8.5}
          - for: level in range(1, constants.levels + 1)
            let: {amount: "{{ fields['level_' ~ level] | int }}"}
            use: treasure-level
            at: [2, "{{ 55 + loop.index0 * 7.4 }}"]
          - {text: "{{ flavour }}", box: [1.5, 77.4, 48.15, 4.4], style: centred, size: 7.5, italic: true, color: sepia}
    back:
      - {rect: full, fill: leather}
      - {box: [3, 3, 51.15, 82.9], radius: 2, use: hoard}
      - {rect: [3, 3, 51.15, 82.9], radius: 2, stroke: gold, stroke_width: 0.6}
      - {use: deck-label, at: [5.6, 9], scale: 0.92, let: {label: Treasures}}
    assumed:
      - All the treasures. Each keeps the level on which it was found, and lies face up.

faces:
  # Beams of light from the group's origin.
  beams:
    - for: angle in range(0, 360, 24)
      rotate: "{{ angle }}"
      group: [{polygon: [[0, 0], [-6.5, -62], [6.5, -62]], fill: "#ffffff55"}]

  treasure-picture:
    - {rect: trim, fill: parchment}
    - box: [0, 8.4, 51.15, 31.7]
      clip: [[0, 0], [51.15, 0], [51.15, 31.7], [0, 31.7]]
      group:
        - {rect: trim, fill: {radial: [white, white, "{{ 'gold' if rule.spent else 'haze-2' }}"], stops: [0, 0.2, 1]}}
        - {use: beams, at: [25.6, 14]}
        - {for: "x in [3, 48]", use: coin-heap, at: ["{{ x }}", 23], let: {layers: 5}}
        - {rect: [14, 26.5, 23.15, 6], fill: stone}
        - {rect: [12, 25, 27.15, 2.2], radius: 0.6, fill: slate}
        - {icon: "{{ icon }}", box: [14.1, 1.6, 23, 23], color: "{{ tint }}"}
        - {for: "spot in [[6, 6], [44, 9]]", use: glint, at: "{{ spot }}"}

  treasure-level:
    - {rect: [0, 0, 47.15, 6.5], radius: 1.5, fill: white, stroke: "level-{{ level }}"}
    - {rect: [0, 0, 13, 6.5], radius: 1.5, fill: "level-{{ level }}"}
    - {text: "Level {{ level }}", box: [0, 0, 13, 6.5], style: centred, size: 8.5, bold: true, color: white}
    - let: {wording: "{{ rule.does_one if amount == 1 and 'does_one' in rule else rule.does }}"}
      text: "{{ wording | replace('#', amount) }}"
      box: [14.5, 0, 32, 6.5]
      style: body
      bold: true
      valign: middle

  glint:
    - {path: "M0 -3 Q0.4 -0.4 3 0 Q0.4 0.4 0 3 Q-0.4 0.4 -3 0 Q-0.4 -0.4 0 -3Z", fill: white}

  # Coins piled below the group's origin. It reads `layers`.
  coin-heap:
    - for: layer in range(layers) | reverse
      at: ["{{ -2.6 - layer * 2.3 }}", "{{ layer * 1.8 }}"]
      group:
        - for: coin in range(layer + 1)
          ellipse: ["{{ coin * 4.6 }}", 0, 5.2, 2.8]
          fill: gold
          stroke: brass
          stroke_width: 0.25

  hoard:
    - {rect: trim, fill: {radial: [white, glow, flame]}}
    - {use: beams, at: [25.6, 46]}
    - {rect: [0, 68, 51.15, 15], fill: stone}
    - at: [25.6, 55]
      group:
        # An open chest: its lid, the gold inside, and then its front.
        - {path: "M-16 0 L-18 -15 Q-18 -22 -11 -22 H11 Q18 -22 18 -15 L16 0Z", fill: leather, stroke: ink, stroke_width: 0.6}
        - {path: "M-13.5 0 L-15 -15 Q-15 -19 -11 -19 H11 Q15 -19 15 -15 L13.5 0Z", fill: level-3}
        - {use: coin-heap, at: [0, -10], let: {layers: 6}}
        - {rect: [-17, 0, 34, 18], radius: 1.2, fill: leather, stroke: ink, stroke_width: 0.6}
        - {path: "M-17 6 H17 M-17 12 H17", stroke: ink}
        - {for: "x in [-14, 10.5]", rect: ["{{ x }}", 0, 3.5, 18], fill: gold, stroke: ink, stroke_width: 0.4}
        - {rect: [-4, 2, 8, 9], radius: 2, fill: gold, stroke: ink, stroke_width: 0.4}
        - {path: "M-1.2 9 L-0.6 6.4 A1.4 1.4 0 1 1 0.6 6.4 L1.2 9Z", fill: ink}
    - {for: "x in [3, 48]", use: coin-heap, at: ["{{ x }}", 70], let: {layers: 7}}
    - {for: "spot in [[5, 28], [46, 34], [31, 42], [4, 52]]", use: glint, at: "{{ spot }}"}
