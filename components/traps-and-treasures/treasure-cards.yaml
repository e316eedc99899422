# A treasure names one `effect`, and its amount when found on each level.
constants:
  # `spent` says whether using the card discards it. In `does`, # stands for the amount,
  # and `does_one` is for an amount of 1 where the wording differs.
  treasure_effects:
    sell:
      spent: yes
      when: When you rest at home, sell this to the pile.
      does: "Bank # gold"
    heal:
      spent: yes
      when: Use on your turn, but not in the middle of a fight.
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
      when: Use on your turn. Until it ends, some of your moves ignore walls.
      does: "Up to # moves"
      does_one: 1 move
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
      when: Use on your turn, in any room, to send carried gold home.
      does: "Bank up to # gold"
    bounty:
      spent: no
      when: Whenever your roll in a fight ends up as a 6.
      does: "Gain # extra gold"
    mug:
      spent: no
      when: Whenever you start a duel and win or tie.
      does: "Steal # extra gold"
    rescue:
      spent: no
      when: Whenever you die, save some carried gold first.
      does: "Bank up to # gold"
    nap:
      spent: no
      when: Whenever you rest away from home.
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
          - {rect: [12, 37.6, 27.15, 5], radius: 2.5, fill: "{{ 'ink' if rule.spent else 'gold' }}", stroke: ink}
          - text: "{{ 'Use, then discard' if rule.spent else 'Keep for good' }}"
            box: [12, 37.6, 27.15, 5]
            style: centred
            size: 8
            bold: true
            color: "{{ 'parchment' if rule.spent else 'ink' }}"
          - {text: "{{ flavour }}", box: [1.5, 77.6, 48.15, 4.4], style: centred, size: 7, italic: true, color: sepia}
          - {text: "{{ rule.when }}", box: [2, 43.6, 47.15, 10.4], style: centred, size: 8.5}
          - for: level in range(1, constants.levels + 1)
            let: {amount: "{{ fields['level_' ~ level] }}"}
            use: treasure-level
            at: [2, "{{ 55 + loop.index0 * 7.4 }}"]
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
      radius: 0.01
      group:
        - {rect: trim, fill: {radial: [white, "{{ 'gold' if rule.spent else 'haze-2' }}"]}}
        - {use: beams, at: [25.6, 14]}
        - {for: "x in [-2, 38]", icon: coins-pile, box: ["{{ x }}", 17.5, 15, 15], color: brass}
        - {rect: [14, 26.5, 23.15, 6], fill: stone}
        - {rect: [12, 25, 27.15, 2.2], radius: 0.6, fill: slate}
        - {icon: "{{ icon }}", box: [14.1, 1.6, 23, 23], color: ink}
        - {for: "at in [[4, 3], [42, 6]]", icon: sparkles, box: ["{{ at[0] }}", "{{ at[1] }}", 6, 6], color: white}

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

  hoard:
    - {rect: trim, fill: {radial: [glow, flame]}}
    - {use: beams, at: [25.6, 46]}
    - {path: "M0 66 Q12 57 25.6 60 T51.2 64 V83 H0Z", fill: gold}
    - for: n in range(30)
      ellipse: ["{{ n * 17 % 50 - 1 }}", "{{ 64 + n * 7 % 18 }}", 5, 2.6]
      fill: glow
      stroke: brass
    - {icon: open-treasure-chest, box: [7.6, 27, 36, 36], color: ink}
