# The island and the abyss around it. The build splits this board over several sheets.

constants:
  cell_gap: 2  # Between tiles, for walls to stand over.
  border: 30  # The least room round the cells, for their numbers and the names of the sides.

faces:
  # A row's or a column's number, about its origin, in the outline of its die.
  row-number:
    - {polygon: [[0, -6.2], [5, 0], [0, 6.2], [-5, 0]], fill: clay}
    - {text: "{{ number }}", box: [-4, -4, 8, 8], style: numeral, size: 15, color: white}
  column-number:
    - {polygon: [[0, -5.4], [5.7, -1.3], [3.6, 5], [-3.6, 5], [-5.7, -1.3]], fill: gold, stroke: bronze}
    - {text: "{{ number }}", box: [-4.5, -3.6, 9, 8], style: numeral, size: 15}

  # About the middle of its top. Takes `direction`.
  nameplate:
    - let: {guardian: "{{ constants.guardians[direction] }}"}
      group:
        - {rect: [-42, 0, 84, 13], radius: 6.5, fill: "{{ guardian.color }}", stroke: gold, stroke_width: 0.7}
        - {text: "{{ direction | upper }}", box: [-22, 1, 44, 11.5], style: title, size: 30, color: white}
        - {for: "x in [-36, 25]", icon: "{{ guardian.icon }}", box: ["{{ x }}", 1, 11, 11], color: white}

  # A side is named twice, clear of its middle, where the sheets are joined.
  side-banner:
    - let:
        middle: "{{ box.width / 2 }}"
        carvings: "{{ ((middle - 130) / 12) | int }}"
      at: ["{{ middle }}", 0]
      group:
        - {use: winged-sun, at: [0, 6.5], scale: 1.35}
        - for: side in [-1, 1]
          group:
            - {use: nameplate, at: ["{{ side * 76 }}", 0]}
            - for: n in range(carvings)
              icon: "{{ constants.glyphs[n % constants.glyphs | length] }}"
              box: ["{{ side * (127 + n * 12) - 4 }}", 2.5, 8, 8]
              color: carving

  island-cell:
    - {rect: trim, fill: papyrus}
    - {outline: 2.5, stroke: stone, stroke_width: 0.4, dash: [1.5, 1]}
    - {icon: egyptian-temple, box: [11.5, 9, 13, 13], color: stone}
    - {text: Island, box: [4, 23, 28, 6], style: title, color: umber}

components:
  playing-board:
    kind: board
    size: [514, 362]
    front:
      - {rect: full, fill: sand}
      - let:
          rows: "{{ constants.board.rows }}"
          columns: "{{ constants.board.columns }}"
          tile: "{{ constants.tile_size }}"
          pitch: "{{ tile + constants.cell_gap }}"
          width: "{{ columns * pitch - constants.cell_gap }}"
          height: "{{ rows * pitch - constants.cell_gap }}"
          left: "{{ (piece.width - width) / 2 }}"
          top: "{{ (piece.height - height) / 2 }}"
        group:
          - require: "min(left, top) >= constants.border"
            message: the size of the board must hold its cells and its border
          - {require: constants.island | length == rows, message: the island needs one number for each row}
          - {require: constants.island | max <= columns, message: the island must be no wider than the board}
          # The abyss is pale, to spare ink and to set off the tiles.
          - box: ["{{ left - 1.5 }}", "{{ top - 1.5 }}", "{{ width + 3 }}", "{{ height + 3 }}"]
            clip: piece
            group:
              - {rect: trim, fill: "#f0faf7"}
              - for: tint in ['#e3f4f0', '#d2ede8', '#bfe5df', '#a6dad3']
                at: ["{{ box.width / 2 }}", "{{ box.height / 2 }}"]
                scale: "{{ 1.18 - loop.index0 * 0.16 }}"
                rotate: "{{ loop.index0 * 180 }}"
                group:
                  - path: >-
                      M-250 -20 L-222 -62 L-196 -70 L-170 -104 L-128 -100 L-96 -128 L-52 -118 L-14 -136
                      L30 -120 L78 -130 L112 -104 L158 -106 L186 -72 L226 -56 L250 8 L224 58 L190 72
                      L166 106 L120 102 L88 130 L44 120 L4 136 L-40 118 L-84 128 L-118 102 L-164 104
                      L-190 70 L-230 52Z
                    fill: "{{ tint }}"
              - {rect: trim, stroke: umber, stroke_width: 1.2}
          - grid: ["{{ columns }}", "{{ rows }}"]
            box: ["{{ left }}", "{{ top }}", "{{ width }}", "{{ height }}"]
            cell_size: "{{ tile }}"
            gap: "{{ constants.cell_gap }}"
            stroke: turquoise
            stroke_width: 0.3
            each:
              - let:
                  in_row: "{{ constants.island[cell.row - 1] }}"
                  before: "{{ (columns - in_row) // 2 }}"
                  is_island: "{{ before < cell.column <= before + in_row }}"
                group:
                  - {if: is_island, use: island-cell}
                  - {if: not is_island, use: falling-stones, at: [18, 18], rotate: "{{ cell.number * 137 }}", let: {tint: "#8fd0c7"}}
          - for: number in range(1, rows + 1)
            let: {y: "{{ top + (number - 1) * pitch + tile / 2 }}"}
            group:
              - {use: row-number, at: ["{{ left - 7.6 }}", "{{ y }}"]}
              - {use: row-number, at: ["{{ left + width + 7.6 }}", "{{ y }}"]}
          - for: number in range(1, columns + 1)
            let: {x: "{{ left + (number - 1) * pitch + tile / 2 }}"}
            group:
              - {use: column-number, at: ["{{ x }}", "{{ top - 7.4 }}"]}
              - {use: column-number, at: ["{{ x }}", "{{ top + height + 7.8 }}"]}
      - {outline: 0, stroke: teal, stroke_width: 4}
      - edges: north east south west
        depth: 16
        each:
          - use: side-banner
            box: [0, 3, "{{ box.width }}", 13]
            rotate: "{{ 180 if edge.value == 'south' else 0 }}"
            let: {direction: "{{ edge.value }}"}
      # Each corner says which die picks what.
      - for: corner in [[0, 0], [1, 0], [0, 1], [1, 1]]
        at: ["{{ 3.5 + corner[0] * (piece.width - 31) }}", "{{ 3.5 + corner[1] * (piece.height - 31) }}"]
        group:
          - {rect: [0, 0, 24, 24], style: slot}
          - {polygon: [[4.5, 3.4], [7.4, 6.6], [4.5, 9.8], [1.6, 6.6]], fill: clay}
          - {text: "**Row**\nd{{ constants.board.rows }}", box: [8.8, 2, 14.5, 9], style: body, valign: middle}
          - {polygon: [[4.5, 14.2], [7.5, 16.4], [6.4, 19.8], [2.6, 19.8], [1.5, 16.4]], fill: gold, stroke: bronze}
          - {text: "**Column**\nd{{ constants.board.columns }}", box: [8.8, 12.6, 14.5, 9], style: body, valign: middle}
