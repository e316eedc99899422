# The player aids' pictures, drawn with the tiles' own art and numbers.
faces:
  # One line of the table of costs: a `ground` or an `icon`, its `words` and its `price`.
  cost-line:
    - {if: loop.index is odd, rect: [0, 0, 86, 6.4], radius: 1, fill: sand}
    - if: "'ground' in line"
      at: [1, 0.5]
      scale: 0.138
      group:
        - {use: "{{ line.ground }}"}
        - {if: "'bridged' in line", use: planks, at: [3.5, 3.5], scale: 1.6}
        - {rect: [0, 0, 39, 39], stroke: day-rim, stroke_width: 1.6}
    - {if: "'icon' in line", icon: "{{ line.icon }}", box: [1.2, 0.7, 5, 5], color: day-rim}
    - {text: "{{ line.words }}", box: [8.5, 0, 60, 6.4], style: body, valign: middle}
    - {text: "{{ line.price }}", box: [68, 0, 17, 6.4], style: figure, size: 11}

  # A `bonus` on its ground, above the `words` that explain it.
  bonus-panel:
    - {rect: [0, 0, 57, 46], fill: sand}
    - {box: [0, 0, 57, 30], clip: [[0, 0], [57, 0], [57, 30], [0, 30]], group: [{use: dirt, scale: 1.47}]}
    - {use: bonus, at: [16, 2.5]}
    - {text: "{{ words }}", box: [2, 31, 53, 14], style: label, size: 9}
    - {rect: [0, 0, 57, 46], stroke: "{{ bonus }}", stroke_width: 0.5}

  # The table after setup.
  table-plan:
    - {rect: [0, 0.5, 13, 13], radius: 1, fill: day-sky}
    - {icon: camping-tent, box: [1.5, 2, 10, 10], color: day-title}
    - for: tile in components.tiles
      at: ["{{ 14.6 * loop.index }}", 0.5]
      group:
        - {rect: [0, 0, 13, 13], fill: day-rim}
        - for: symbol in tile.side_1.replace('/', ' ').split()
          let: {space: "{{ constants.spaces[symbol] }}"}
          at: ["{{ 0.5 + loop.index0 % 2 * 6.15 }}", "{{ 0.5 + loop.index0 // 2 * 6.15 }}"]
          group:
            - {use: "{{ space.ground }}", scale: 0.15}
            - {if: "'bonus' in space", icon: "{{ space.bonus }}", box: [0.8, 0.8, 4.2, 4.2], color: "{{ space.bonus }}"}
    - at: ["{{ 14.6 * (components.tiles | length + 1) }}", 0.5]
      group:
        - {rect: [0, 0, 13, 13], radius: 1, fill: gold}
        - {icon: open-treasure-chest, box: [1.5, 1.5, 10, 10], color: day-title}

  example-move:
    - use: example
      let:
        steps:
          - {ground: dirt, x: 0, label: ":boot-prints:"}
          - {ground: rock, x: 15.6, label: "{{ costs.rock }}"}
          - {ground: dirt, x: 38, label: "{{ costs.dirt }}"}
        gap: 31.2
        words: "Onto rock, then a jump onto dirt:\n**{{ costs.rock + costs.jump + costs.dirt }} points**"

  example-bridge:
    - use: example
      let:
        steps:
          - {ground: dirt, x: 0, label: ":boot-prints:"}
          - {ground: lava, x: 22.4, label: "{{ costs.bridge }}"}
          - {ground: rock, x: 38, label: "{{ costs.rock }}"}
        gap: 15.6
        words: "A jump onto a bridge, then rock:\n**{{ costs.jump + costs.bridge + costs.rock }} points**"

  # Three `steps` along one lane, with a jump across the `gap`.
  example:
    - for: step in steps
      at: ["{{ step.x }}", 2]
      group:
        - {use: "{{ step.ground }}", scale: 0.4}
        - {if: step.ground == 'lava', use: planks, at: [1.3, 1.3], scale: 0.65}
        - {rect: [0, 0, 15.6, 15.6], stroke: "{{ light }}-rim", stroke_width: 0.6}
        - {ellipse: [3.8, 3.8, 8, 8], fill: paper, stroke: ink}
        - {text: "{{ step.label }}", box: [4.3, 4.8, 7, 6], style: figure, size: 13}
    - at: ["{{ gap }}", 2]
      group:
        - {polygon: [[-1.6, 4.3], [6, 4.3], [9, 7.8], [6, 11.3], [-1.6, 11.3]], fill: gold, stroke: ink}
        - {text: "+{{ costs.jump }}", box: [-1.2, 5, 8.6, 5.6], style: figure, size: 12}
    - {text: "{{ words }}", box: [56, 2, 30, 15.6], style: body, valign: middle}
