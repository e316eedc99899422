# The opening, drawn from the layout that `check` judges. The arms and the empty cells are placed
# for this V.

components:
  start-card:
    size: [170, 128]
    front:
      - {use: console, box: full, let: {headline: The Starting V, strapline: ""}}
      # The arms leave the camp's middle through the middles of its upper neighbours.
      - {polygon: [[85, 97], [5, 50.8], [5, 22], [165, 22], [165, 50.8]], fill: frost}
      - {line: [[5, 50.8], [85, 97], [165, 50.8]], stroke: lab, stroke_width: 0.7, dash: [2, 1.4]}
      - for: centre in [[40, 71], [62.5, 58], [85, 45], [107.5, 58], [130, 71]]
        at: "{{ centre }}"
        group:
          - {polygon: [[-14, 0], [-7, -12.1], [7, -12.1], [14, 0], [7, 12.1], [-7, 12.1]], fill: white, stroke: steel, dash: [1.4, 0.9]}
          - {icon: compass, box: [-4.5, -7, 9, 9], color: steel}
          - {text: Explore, box: [-8, 3, 16, 4.5], style: name, size: 9, color: lab}
      - map: biomes/wide-v
        box: [47.5, 58, 75, 52]
        stroke: none
        each:
          - {use: "{{ cell.item or cell.component }}", style: glass, at: [15, 13], scale: 0.54}
          - {rect: [5.5, 17.5, 19, 5], radius: 1.5, fill: lab}
          - {text: "{{ cell.label | title }}", box: [5.5, 17.5, 19, 5], style: name, size: 9, color: white}
      - {text: "The arms never end. Explore on them or between them.", box: [25, 24, 120, 6], style: name, size: 11, color: lab}
      - let: {opening: "{{ constants.opening }}"}
        group:
          - text: "**Forest:** {{ opening.forest_secrets }}:secret:, face down\n**Grassland:** {{ opening.grassland_secrets }}:secret:, face down\n**Farmland:** Farm 1, and no secret"
            box: [8, 101, 62, 21]
            style: prose
            size: 10
            valign: bottom
          - text: "**Main Camp:** its tent and every pawn. Put {{ opening.supplies }} spare :supply: on the Main Camp board."
            box: [108, 101, 54, 21]
            style: prose
            size: 10
            valign: bottom
