# The stamina board, and the level cards that lie on it.
components:
  levels:
    size: mini
    bleed: 2
    assumed: The level cards' names and tables. The rulebook shows only three values, which level 2 has.
    # The tables and the track are tuned together by simulated play; see docs/fuji.md.
    # Each band runs from its `margin` up to the next one's.
    items:
      - {id: level-1, level: 1, name: Tremor, failure: 2, bands: [{margin: 1, cost: 1}, {margin: 3, cost: 0}]}
      - {id: level-2, level: 2, name: Ashfall, failure: 4, bands: [{margin: 1, cost: 3}, {margin: 3, cost: 2}, {margin: 5, cost: 1}, {margin: 7, cost: 0}]}
      - {id: level-3, level: 3, name: Firestorm, failure: 5, bands: [{margin: 1, cost: 4}, {margin: 3, cost: 3}, {margin: 5, cost: 2}, {margin: 7, cost: 1}, {margin: 9, cost: 0}]}
      - {id: level-4, level: 4, name: Cataclysm, failure: 6, bands: [{margin: 1, cost: 5}, {margin: 4, cost: 3}, {margin: 7, cost: 2}, {margin: 10, cost: 1}, {margin: 13, cost: 0}]}
    front:
      - {rect: full, fill: paper}
      - {rect: [-2, -2, 48.45, 18], fill: crust}
      - {text: "Level {{ level }}", box: [3, 3, 38.45, 7.8], style: title, size: 17}
      - {text: "{{ ':eruption:' * level }} {{ name }}", box: [3, 10.8, 38.45, 4.2], style: label, color: glow, size: 8}
      - box: [3.5, 17, 37.45, 43]
        gap: 0.7
        column:
          - span: 4
            row:
              - {text: Margin, style: centred, size: 7.5, bold: true, share: 1}
              - {text: Stamina, style: centred, size: 7.5, bold: true, share: 1}
          - {use: level-row, let: {margins: Failed, cost: "{{ failure }}", tint: dawn}}
          - for: band in bands
            let:
              last: "{{ band.margin if loop.last else bands[loop.index].margin - 1 }}"
              extent: "{{ '–' ~ last if last > band.margin else '' }}"
              margins: "{{ band.margin }}{{ '+' if loop.last else extent }}"
              cost: "{{ band.cost }}"
              tint: "{{ 'sand' if band.cost else 'mist' }}"
            use: level-row
    back: [{use: card-back, let: {tint: crust, caption: Level}}]

  stamina-board:
    kind: board
    size: [188, 128]
    bleed: 2
    assumed: The stamina track's length, and its injury spaces.
    items:
      - {name: Stamina, spaces: 15, per_row: 5, injury_spaces: [4, 7, 10, 12]}
    front:
      - {rect: full, fill: paper}
      - {for: number in injury_spaces, require: 0 < number < spaces - 1, message: an injury space lies between the track’s ends}
      - {rect: [-2, -2, 58, 132], fill: indigo}
      - {use: emblem, at: [28, 22], scale: 0.75}
      - {text: "{{ name }}", box: [4, 35, 48, 14], style: title, size: 28}
      - {rect: [5.3, 54, 45.45, 64.5], fill: "#ffffff22", stroke: gold, stroke_width: 0.5}
      - {text: Level card, box: [8, 81, 40, 10], style: title, color: gold, size: 15}
      - track: "{{ spaces }}"
        start: 0
        route: snake
        across: "{{ per_row }}"
        box: [60.5, 5, 123, 90]
        shape: circle
        gap: 3.6
        stroke: straw
        stroke_width: 1.4
        fill: "{{ 'moss' if space.first else 'ink' if space.last else 'vermilion' if space.number in injury_spaces else 'white' }}"
        label: ""
        each: stamina-space
      - {rect: [56, 100, 134, 30], fill: sand}
      - text: |
          :hiking: After your turn, move on a space for each point of stamina lost. The level card sets the loss by your margin over the higher neighbour, or for a failed move.
          :injury: For each of these that you reach or pass, **choose an injury** that you do not have, and lay its token on your skill card. It never heals.
          :death-skull: Reach the last space: you collapse, and **everyone loses**.
        box: [61, 102, 123, 22.5]
        style: body
        size: 9
        line_height: 1.25
        paragraph_gap: 0.6
        valign: middle

faces:
  level-row:
    - {rect: full, radius: 1.2, fill: "{{ tint }}"}
    - row:
        - {text: "{{ margins }}", style: centred, size: 12, share: 1}
        - {text: "{{ '−' ~ cost if cost else 0 }}", style: centred, size: 13, bold: true, share: 1}
  stamina-space:
    - let: {sign: "{{ 'hiking' if space.first else 'death-skull' if space.last else 'injury' if space.number in injury_spaces else '' }}"}
      box: [2.4, 2.4, "{{ box.width - 4.8 }}", "{{ box.height - 4.8 }}"]
      gap: 0
      justify: center
      column:
        - {icon: "{{ sign }}", color: white}
        - if: not (space.first or space.last)
          text: "{{ space.number }}"
          style: label
          size: "{{ 10 if sign else 17 }}"
          color: "{{ 'white' if sign else 'ink' }}"
