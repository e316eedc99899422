components:
  # The two ends are as tall as a tile, and their signs point at the row.
  base-camp:
    kind: board
    size: 94
    front:
      - {use: desert}
      - {ellipse: [76, 4, 10, 10], fill: gold}
      - {text: Base Camp, box: [5, 3.5, 66, 11], style: title, color: day-title}
      - {icon: cactus, box: [74, 24, 17, 17], color: sage}
      - {path: "M38 19 V14.5 L43 16 L38 17.5", fill: lava, stroke: ink, stroke_width: 0.3}
      - {polygon: [[38, 19], [22, 21], [11, 41], [26, 43]], fill: sand, stroke: ink}
      - {polygon: [[38, 19], [26, 43], [50, 42]], fill: paper, stroke: ink}
      - {polygon: [[38, 25], [33, 42.7], [43, 42.3]], fill: day-title}
      - {path: "M38 19 L54 43 M22 21 L6 42", stroke: ink, stroke_width: 0.25}
      - {icon: campfire, box: [57, 31, 12, 12], color: lava}
      - use: tray
        box: [5, 47, 40, 42]
        let: {icon: treasure, title: The pot, note: "Pay here in Phase II.\nThe first one home takes it."}
      - {use: pawn-stands, at: [48, 47], let: {labels: "{{ components.pawns | map(attribute='name') | list }}"}}
      - use: signpost
        at: [48, 73]
        let: {points: right, leave: Come home}

  treasure-pile:
    kind: board
    size: 94
    front:
      - {use: desert}
      - {text: Treasure Pile, box: [23, 3.5, 66, 11], style: title, color: day-title, align: right}
      # A stepped shrine
      - for: step in range(5)
        rect: ["{{ 4 + step * 3 }}", "{{ 37 - step * 4.4 }}", "{{ 36 - step * 6 }}", 4.4]
        fill: day-near
        stroke: day-title
      - {rect: [18, 13.4, 8, 6], fill: day-near, stroke: day-title}
      - {rect: [20.5, 15.4, 3, 4], fill: day-title}
      - {polygon: [[19.5, 19.4], [24.5, 19.4], [26.5, 41.4], [17.5, 41.4]], fill: day-far, stroke: day-title}
      - {for: stair in range(9), path: "M19.6 {{ 21.6 + stair * 2.2 }} h4.8", stroke: day-rim}
      - {path: "M42 44 Q52 31 64 31 Q77 31 88 44Z", fill: gold, stroke: bronze}
      - {polygon: [[56, 19], [71, 20], [72, 36], [56, 36]], fill: gold}
      - {icon: open-treasure-chest, box: [53, 17, 22, 22], color: day-title}
      - for: "spot in [[45, 42], [51, 39], [55, 43], [63, 42], [71, 42.5], [78, 39], [84, 42.5], [37, 43.5]]"
        use: coin
        at: "{{ spot }}"
        scale: 0.3
      - use: tray
        box: [49, 47, 40, 42]
        let: {icon: open-treasure-chest, title: The pile, note: "Stack all spare\ntreasure here."}
      - {use: pawn-stands, at: [5, 47], let: {labels: ["First here:\nleads next", Second]}}
      - use: signpost
        at: [5, 73]
        let: {points: left, leave: Arrive here}

  supply-tracks:
    kind: board
    size: [190, 62]
    items: players.csv
    front:
      - {rect: full, fill: paper}
      - {rect: [-2, -2, 194, 19], fill: "{{ id }}"}
      - {path: "M96,17 104,14 106,7 116,7 118,13 126,15 134,12 141,3 146,3 154,13 168,15 172,9 184,9 186,14 192,15 192,17Z",
         fill: paper, opacity: 0.25}
      - {icon: camel, box: [156, 5.4, 11.6, 11.6], color: paper}
      - {icon: camel, box: [169, 8.2, 8.8, 8.8], color: paper}
      - {ellipse: [5, 2.5, 12, 12], fill: paper}
      - {icon: "{{ id }}", box: [6.6, 4.1, 8.8, 8.8], color: "{{ id }}"}
      - {text: "{{ name }}’s supplies", box: [20, 3, 76, 11], style: title, size: 20, color: paper}
      - use: supply-levels
        let: {top: "{{ max(constants.supply.start, constants.supply.most, constants.pack_size) }}"}
      - text: >-
          **Phase I:** share one track. **Phase II:** each keep your own, with your treasure beside it.
          Supplies drop by {{ constants.supply.drain }} after every round.
        box: [5, 52, 180, 5]
        style: label
    assumed:
      - The supply tracks, and the limit on the supplies that hearts can give.

  score-sheets:
    kind: board
    size: [190, 128]
    items: [{id: log, rows: 12, count: 2}]
    front:
      - use: banner
        let:
          light: day
          title: Expedition Log
          motto: "The first to {{ constants.match.target }} treasure wins the match."
      - for: player in components.pawns
        let: {left: "{{ 22 + loop.index0 * 82 }}"}
        at: ["{{ left }}", 27]
        use: score-columns
      - {text: No., box: [6, 36, 14, 6], style: label, bold: true}
      - {track: "{{ rows }}", route: column, box: [6, 42, 14, 72], gap: 0, fill: sand, stroke: day-crack, font: display, size: 11, color: ink}
      - text: >-
          Anyone who did not get home scores 0. If both reach {{ constants.match.target }}, the higher total
          wins; if level, whoever was home first that time.

          **Short match:** most treasure after {{ constants.match.short_expeditions }}
          {{ 'expedition' if constants.match.short_expeditions == 1 else 'expeditions' }}, failed ones included.
          A tie is shared.
        box: [6, 116, 178, 8.6]
        style: body
        size: 8

faces:
  tray:
    - {rect: trim, radius: 3, fill: paper, stroke: day-rim, stroke_width: 0.6}
    - {text: "{{ title }}", box: [2, 2, 36, 7], style: figure, size: 14, color: day-rim}
    - {icon: "{{ icon }}", box: [10, 11, 20, 20], color: day-dirt}
    - {text: "{{ note }}", box: [1, 33, 38, 7.5], style: label}

  pawn-stands:
    - for: words in labels
      at: ["{{ loop.index0 * 21 }}", 0]
      group:
        - {rect: [0, 0, 20, 23], radius: 2, fill: sand, stroke: day-rim, stroke_width: 0.4, dash: [1.2, 1]}
        - {icon: boot-prints, box: [5, 2.6, 10, 10], color: day-crack}
        - {text: "{{ words }}", box: [1, 14, 18, 8], style: label, bold: true}

  signpost:
    - polygon: >-
        {{ [[0, 0], [38, 0], [44, 8], [38, 16], [0, 16]] if points == 'right'
           else [[41, 0], [3, 0], [-3, 8], [3, 16], [41, 16]] }}
      fill: day-rim
    - let: {leaving: "{{ constants.move_costs.leave }}"}
      text: |-
        **Set out:** no jump to pay
        **{{ leave }}:** {{ leaving }} {{ 'point' if leaving == 1 else 'points' }}
        Use either lane.
      box: [2, 1, 37, 14]
      style: label
      size: 8.5
      color: paper

  # A track from 0 to `top`.
  supply-levels:
    - track: "{{ top + 1 }}"
      start: 0
      box: [5, 20, 180, 22]
      gap: 1.2
      radius: 2
      label: ""
      fill: "{{ 'sand' if space.number else 'crust' }}"
      stroke: "{{ id }}"
      stroke_width: 0.5
      each: [{use: supply-space}]
    # Under each level, the treasure that fills the rest of a pack.
    - track: "{{ top + 1 }}"
      start: 0
      box: [5, 43, 180, 7]
      gap: 1.2
      label: ""
      fill: none
      stroke: none
      each:
        - {if: space.number == 0, text: "Phase II:\nalso pack", box: trim, style: label, size: 7.5}
        - if: 0 < space.number <= constants.pack_size
          text: ":treasure: {{ constants.pack_size - space.number }}"
          box: trim
          style: figure
          size: 13

  supply-space:
    - let: {width: "{{ box.width }}"}
      group:
        - {text: "{{ space.number }}", box: [0, 1, "{{ width }}", 9], style: figure, size: 22,
           color: "{{ 'ink' if space.number else 'paper' }}"}
        - {icon: "{{ 'supply' if space.number else 'desert-skull' }}", box: ["{{ width / 2 - 3.5 }}", 10, 7, 7],
           color: "{{ id if space.number else 'paper' }}"}
        - {if: space.number == 0, text: Out, box: [0, 17.4, "{{ width }}", 3.8], style: label, bold: true, color: paper}
        - {if: space.number == constants.supply.start, text: Phase I start, box: [0, 17.4, "{{ width }}", 3.8],
           style: label, size: 7.5, bold: true}

  score-columns:
    - {rect: [0, 0, 80, 9], fill: "{{ player.id }}"}
    - {text: ":{{ player.id }}: {{ player.name }}", box: [3, 1, 32, 7], style: title, size: 14, color: paper}
    - {rect: [36, 1.3, 42.7, 6.4], radius: 1, fill: white}
    - for: heading in ['Home first?', 'Carried', '+ Pot', 'Total so far']
      at: ["{{ loop.index0 * 20 }}", 9]
      group:
        - {text: "{{ heading }}", box: [0, 0, 20, 6], style: label, bold: true}
        - {track: "{{ rows }}", route: column, label: "", box: [0, 6, 20, 72], gap: 0,
           stroke: day-crack, fill: "{{ 'sand' if loop.last else 'white' }}"}
