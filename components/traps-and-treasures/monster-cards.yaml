# Each card stacks its three levels. The tables are printed from `rolls` in monsters.yaml.
components:
  monsters:
    size: [64, 120]   # Tall enough for 18 readable rows, and still six to a sheet.
    items: monsters.yaml
    front:
      - {rect: full, fill: slate}
      - {text: "{{ name }}", box: [4, 3, 36, 6.4], style: title, color: glow}
      - box: [40, 4, 20, 4.4]
        justify: end
        row:
          - {icon: "{{ 'wolf-trap' if kind == 'trap' else 'fight' }}", color: parchment}
          - {text: "{{ kind | capitalize }}", style: small, valign: middle, color: parchment}
      - for: level in range(1, constants.levels + 1)
        use: encounter
        let: {foe: "{{ levels[level - 1] }}"}
        at: [3, "{{ 10.2 + loop.index0 * 36 }}"]
    back:
      - use: masonry
      - at: [32, 52]
        group:
          - {path: "M-21 36 V-6 A21 21 0 0 1 21 -6 V36Z", fill: vellum}
          - for: angle in range(-90, 91, 20)
            at: [0, -6]
            rotate: "{{ angle }}"
            group: [{line: [[0, -16], [0, -21]], stroke: slate, stroke_width: 0.5}]
          - {for: "y in range(1, 36, 7)", line: [[-21, "{{ y }}"], [21, "{{ y }}"]], stroke: slate, stroke_width: 0.5}
          - {path: "M-16 36 V-6 A16 16 0 0 1 16 -6 V36Z", fill: wall}
          # Something is waiting in the dark.
          - {path: "M-11 -5 L-2.5 -1 Q-9 3 -11 -5Z M11 -5 L2.5 -1 Q9 3 11 -5Z", fill: gold}
          - {for: "x in [-7.4, 6.2]", ellipse: ["{{ x }}", -3.2, 1.2, 3], fill: ink}
          - {path: "M-11 7 L-8 13 L-6 9 L-3.5 15 L-1.5 10 L0 13 L1.5 10 L3.5 15 L6 9 L8 13 L11 7 Q0 11 -11 7Z", fill: parchment}
          - {icon: crossed-bones, box: [-12, 27, 8, 8], color: pebble}
          - {icon: gold, box: [4, 28, 8, 8], color: gold}
          - {rect: [-24, 36, 48, 3], radius: 0.8, fill: slate}
      - {for: "x in [12, 52]", use: torch, at: ["{{ x }}", 17]}
      - {use: deck-label, at: [7, 97], let: {label: Monsters}}
    assumed:
      - All the monsters and their outcomes. A trap is fought like any monster.

faces:
  # One level of a card, 58 by 34.8. It reads `foe` and `level`.
  encounter:
    - box: [0, 0, 58, 34.8]
      radius: 1.5
      group:
        - {rect: trim, fill: parchment}
        - {rect: [0, 0, 58, 6], fill: "level-{{ level }}"}
        - {rect: [0, 6, 25, 28.8], fill: "haze-{{ level }}"}
        - {use: alcove, at: [0.5, 6.8], let: {icon: "{{ foe.icon }}", haze: "haze-{{ level }}"}}
    - {text: "{{ foe.name }}", box: [1.5, 0, 41, 6], style: title, size: 10, color: white}
    - {rect: [43.5, 0.9, 13.5, 4.2], radius: 2.1, fill: parchment}
    - {text: "Level {{ level }}", box: [43.5, 0.9, 13.5, 4.2], style: centred, size: 8.5, bold: true}
    - {require: foe.rolls | length == 6, message: "{{ foe.name }} needs an outcome for each of the six rolls"}
    - box: [25, 6, 33, 28.8]
      gap: 0
      column:
        - for: outcome in foe.rolls[:6]
          let: {roll: "{{ loop.index }}"}
          use: outcome-row
          span: 4.8

  outcome-row:
    - {if: roll is odd, rect: [0, 0, 33, 4.8], fill: vellum}
    - {die: "{{ roll }}", box: [1, 0.3, 4.2, 4.2], fill: white, stroke: sepia, color: ink}
    - if: outcome == 'nothing'
      text: Nothing happens
      box: [6.6, 0, 26, 4.8]
      style: small
      valign: middle
      italic: true
      color: sepia
    - if: outcome == 'death'
      group:
        - {rect: [6, 0.3, 26.4, 4.2], radius: 1, fill: blood}
        - {text: ":death: You die", box: [6, 0.3, 26.4, 4.2], style: centred, bold: true, color: white}
    - if: "outcome not in ['nothing', 'death']"
      let: {terms: "{{ outcome.split(' and ') }}"}
      group: [{for: term in terms, use: outcome-term, at: ["{{ 6 + loop.index0 * 13.4 }}", 0]}]

  # A term such as `-2 health`. One that stands alone is spelled out, which teaches its symbol.
  outcome-term:
    # All that follows the number must be one stat, so a forgotten `and` is an error.
    - let: {amount: "{{ term.split()[0] | int }}", stat: "{{ term.split()[1:] | join(' ') }}"}
      group:
        - text: "{{ '−' if amount < 0 else '+' }}{{ amount | abs }}"
          box: [0, 0, 6.6, 4.8]
          style: body
          size: 10
          bold: true
          align: right
          valign: middle
          color: "{{ 'blood' if amount < 0 else 'ink' }}"
        - {use: stat-icon, box: [7.4, 0.4, 4, 4]}
        - if: terms | length == 1
          text: "{{ stat if amount | abs == 1 else constants.stats[stat].many }}"
          box: [12.4, 0, 14, 4.8]
          style: small
          valign: middle
