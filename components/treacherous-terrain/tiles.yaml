components:
  tiles:
    kind: tile
    # The largest that puts all four on one sheet, with bleed for the printer's drift.
    size: 94
    bleed: 2
    items: tiles.csv
    # Side 2 is stored as it is seen after a left-right flip, which is how a back is drawn.
    front: [{use: tile, let: {side: 1, light: day, symbols: "{{ side_1 }}"}}]
    back: [{use: tile, let: {side: 2, light: dusk, symbols: "{{ side_2 }}"}}]
    assumed:
      - Every tile face, with its name, its four spaces, and dirt under each bonus.
      - Tiles are dealt at a random rotation, and keep it when they are turned over.

# A tile has no right way up, so each space and each edge faces outwards.
faces:
  tile:
    - {rect: full, fill: "{{ light }}-rim"}
    - let: {listed: "{{ symbols.replace('/', ' ').split() }}"}
      group:
        - {require: listed | length == 4, message: a side needs two rows of two symbols}
        - for: symbol in listed[:4]
          let:
            space: "{{ constants.spaces[symbol] }}"
            quarter_turns: "{{ [0, 1, 3, 2][loop.index0] }}"
          box: [8, 8, 78, 78]
          rotate: "{{ quarter_turns * 90 }}"
          use: space
    - {path: M47 8 V86 M8 47 H86, stroke: "{{ light }}-rim", stroke_width: 1.2}
    - for: angle in [0, 90, 180, 270]
      box: trim
      rotate: "{{ angle }}"
      use: tile-edge
    - {use: compass, at: [47, 47]}

  # Drawn as the top left space, and turned into its place.
  space:
    - {use: "{{ space.ground }}"}
    - {if: "symbol == 'd'", icon: agave, box: [15, 15, 14, 14], rotate: 135, color: "{{ light }}-plant"}
    # Marks where a bridge goes, which also tells lava from dirt in low ink.
    - if: space.ground == 'lava' and side == 2
      rect: [11, 11, 20, 20]
      radius: 1.5
      stroke: paper
      stroke_width: 0.7
      dash: [2, 1.4]
    - {let: {bonus: "{{ space.get('bonus') }}"}, if: bonus, use: bonus, box: [9, 9, 25, 25], rotate: 135}
    - {use: cost, box: [0.8, 0.8, 11.6, 11.6], rotate: 135}

  # The cost is given twice, since pips read the same from every side.
  cost:
    - let:
        is_lava: "{{ space.ground == 'lava' }}"
        points: "{{ constants.move_costs['bridge' if is_lava else space.ground] }}"
      group:
        - {ellipse: [0, 0, 11.6, 11.6], fill: paper, stroke: "{{ light }}-rim", stroke_width: 0.5}
        - if: not is_lava
          group:
            - {text: "{{ points }}", box: [2, 1, 7.6, 7], style: figure, size: 19}
            - {row: [{for: n in range(points), ellipse: [0, 0, 1.7, 1.7], fill: ink}],
               box: [1, 8.2, 9.6, 1.7], gap: 0.6, justify: center}
        # Turned back, or the cross would read as a plus.
        - {if: is_lava and side == 1, icon: cancel, box: [1.3, 1.3, 9, 9], rotate: 45, color: crust}
        - if: is_lava and side == 2
          group:
            - {text: "{{ points }}", box: [2, 1, 7.6, 5.4], style: figure, size: 16, color: crust}
            - {text: bridge, box: [1, 6.1, 9.6, 3.2], style: label, size: 7, bold: true, color: crust}

  bonus:
    - let:
        rule: "{{ constants.bonuses[bonus] }}"
        gain: "{{ '+' ~ rule.amount ~ ' ' if 'amount' in rule else '' }}"
        effect: "{{ 'supplies' if rule.get('amount', 1) != 1 else rule.effect }}"
      group:
        - {ellipse: [0, 0, 25, 25], fill: paper, stroke: "{{ bonus }}", stroke_width: 1.2}
        - {icon: "{{ bonus }}", box: [5.5, 3, 14, 14], color: "{{ bonus }}"}
        - {text: "{{ gain }}{{ effect }}", box: [4, 17, 17, 4], style: label, bold: true, color: "{{ bonus }}"}

  # Drawn as the bottom edge.
  tile-edge:
    - {path: "M7,87 7,85 14,85.8 19,84.9 27,85.7 33,85 40,85.8 54,85.8 60,84.8 66,85.7 75,85 80,85.8 87,85.2 87,87Z",
       fill: "{{ light }}-rim"}
    - {text: "{{ name }}", box: [9, 86.4, 28, 4.6], style: title, size: 10, color: paper}
    - {text: "Side {{ side }} :{{ light }}:", box: [57, 86.4, 28, 4.6], style: title, size: 10, color: paper, align: right}
    - {polygon: [[41, 83], [53, 83], [53, 90], [47, 92.6], [41, 90]], fill: gold,
       stroke: "{{ light }}-rim", stroke_width: 0.6}
    - {text: jump, box: [41, 83.8, 12, 3.2], style: label, size: 7, bold: true}
    - {text: "+{{ constants.move_costs.jump }}", box: [41, 86.8, 12, 4.2], style: figure, size: 13}

  # North is the top of both sides, so players can keep a tile's rotation as they turn it over.
  compass:
    - {ellipse: [-6.5, -6.5, 13, 13], fill: "{{ light }}-rim"}
    - {path: "M0,5.6 1.3,1.3 5.6,0 1.3,-1.3 -1.3,-1.3 -5.6,0 -1.3,1.3Z", fill: gold}
    - {polygon: [[0, -11], [3.6, 0], [0, 2.4], [-3.6, 0]], fill: paper, stroke: "{{ light }}-rim", stroke_width: 0.5}
    - {text: N, box: [-2, -3.6, 4, 4], style: figure, size: 9}
