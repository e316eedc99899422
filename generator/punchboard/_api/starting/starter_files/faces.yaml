# How each piece looks. A face is a list of elements, painted in order.
# A box is [x, y, width, height] from the piece's top left, or `full` for all of it.
# "{{ name }}" is the item's `name`, and so for any column. `punchboard icons boat` finds icons.

styles:                     # keys that elements share; text shrinks by itself to fit its box
  body: {size: 10, color: ink}
  centred: {style: body, align: center, valign: middle}
  bold: {style: centred, bold: true}

faces:
  card:
    - {rect: full, fill: ink}
    # A postage stamp: the dotted outline bites the holes.
    - {rect: [3.75, 4.45, 56, 80], fill: paper, stroke: ink, stroke_width: 2.2, dash: [0, 4]}
    # `use` paints another face, and `or` stands in for a blank cell.
    - {use: seascape, box: [7.25, 8, 49, 48], clip: box, let: {sky: "{{ color or 'day' }}"}}
    # `if` leaves an element out where a cell is blank.
    - {if: sail != '', ellipse: [9, 9.7, 11, 11], fill: coral, stroke: paper, stroke_width: 0.6}
    - {if: sail != '', text: "{{ sail }}", box: [10, 10.7, 9, 9], style: bold, size: 19, color: white}
    - {text: "{{ name }}", box: [7.25, 57.5, 49, 8], style: bold, size: 16}
    - {line: [[26.75, 66.3], [36.75, 66.3]], stroke: coral, stroke_width: 0.6}
    - {text: "{{ text }}", box: [7.25, 67.5, 49, 14.5], style: centred}

  card-back:
    - {rect: full, fill: ink}
    - use: seascape
      box: [8.75, 12, 46, 46]
      clip: circle
      let: {sky: dawn, icon: shooner-sailboat}
    - {ellipse: [8.75, 12, 46, 46], stroke: paper, stroke_width: 1}
    - {ellipse: [6.25, 9.5, 51, 51], stroke: sun, stroke_width: 0.9, dash: [0, 2.5]}
    - if: constants.title | length <= 30      # a longer one is only on the board
      text: "{{ constants.title }}"
      box: [5, 64, 53.5, 17]
      style: bold
      size: 20
      min_size: 5
      color: paper

  tile:
    - {rect: full, fill: "{{ color or 'sea' }}"}
    - {ellipse: [10, 10.5, 24, 24], fill: "{{ 'sun' if land else 'shade' }}"}
    - {icon: "{{ icon }}", box: [12.5, 13, 19, 19], color: "{{ 'ink' if land else 'white' }}"}
    - {use: waves, at: [0, 30.5]}
    - {text: "{{ name }}", box: [9, 38.7, 26, 4.5], style: bold, color: white}
    - {ellipse: [18.5, 4, 7, 7], fill: "{{ 'coral' if blocked else 'paper' }}"}
    - text: "{{ ':cancel:' if blocked else 1 if move_cost == '' else move_cost }}"
      box: [19, 4.5, 6, 6]
      style: bold
      size: 12

  token:
    - {rect: full, fill: "{{ color or 'slate' }}"}
    - {outline: 1.2, stroke: paper, stroke_width: 0.4}
    - {icon: "{{ icon }}", color: white}

  # Its numbers come from `constants` and `components`, so the rules follow your edits.
  reference:
    - {rect: full, fill: paper}
    - {use: banner, box: [-3, -3, 196, 43], clip: box, let: {heading: "{{ constants.title }}"}}
    - box: [8, 45, 174, 46]
      gap: 7
      row:                  # a row or column shares its box out
        - use: rule
          let:
            heading: ":anchor: Set up"
            words: Lay the tiles as a scenario shows. Each player puts a boat on the harbour,
              takes **{{ constants.parcels }}** parcels and draws **{{ constants.hand }}** cards.
              Whoever last posted a letter starts.
        - use: rule
          let:
            heading: ":ship-wheel: On your turn"
            words: Play a card, spend up to its number to sail, and follow its text. Boats may
              share a tile. Then draw back up to **{{ constants.hand }}** cards. When the deck
              runs out, shuffle the discards.
        - use: rule
          let:
            heading: ":envelope: To win"
            words: End a move on an island to deliver a parcel there. No island takes two of
              yours. Deliver all **{{ constants.parcels }}**, and be the first back in the harbour.
    - {rect: [6, 92, 178, 42], radius: 3, fill: white}
    - box: [9, 95, 172, 36]
      row:
        - for: tile in components.tiles     # `for` repeats an element, and `let` names a value
          let: {cost: "{{ 1 if tile.move_cost == '' else tile.move_cost }}"}
          column:
            - grid: [1, 1]
              shape: hex-pointy
              fill: "{{ tile.color or 'sea' }}"
              stroke: none
              each:
                - {outline: 1.2, fill: "{{ 'sun' if tile.land else 'shade' }}"}
                - {icon: "{{ tile.icon }}", color: "{{ 'ink' if tile.land else 'white' }}"}
            - style: centred
              text: |
                {{ tile.count or 1 }} × **{{ tile.name }}**
                {{ 'No entry' if tile.blocked else 'Costs ' ~ cost }}

  scenario:
    - {rect: full, fill: paper}
    - {use: banner, box: [-3, -3, 132, 29], clip: box, let: {heading: "{{ name }}"}}
    - {map: "{{ layout }}", box: [5, 29, 68, 55], gap: 0.6, stroke: none}
    - {text: "{{ description }}", box: [77, 30, 44, 14], style: body, italic: true}
    - {legend: "{{ layout }}", box: [77, 45, 44, 33], size: 10, color: ink}
    - {text: "{{ difficulty | upper }}", box: [77, 79, 44, 5], bold: true, color: coral}

  # The rest are parts for the faces above. `box` is the room that a part is given.
  seascape:
    - {rect: full, fill: {linear: ["{{ sky }}", paper]}}
    - at: ["{{ box.width / 2 }}", "{{ box.height - 11 }}"]
      group:
        - {ellipse: [-17, -29, 34, 34], fill: sun}
        - {icon: "{{ icon }}", box: [-14, -26, 28, 28], color: ink}
    - {use: waves, at: [0, "{{ box.height - 11 }}"]}

  banner:
    - {rect: full, fill: {linear: [dawn, paper]}}
    - at: ["{{ box.width * 0.86 }}", "{{ box.height - 10 }}"]
      scale: "{{ box.height / 49 }}"
      group:
        - {ellipse: [-16, -25, 32, 32], fill: sun}
        - {icon: shooner-sailboat, box: [-13, -22, 26, 26], color: ink}
    - {use: waves, at: [0, "{{ box.height - 10 }}"]}
    - text: "{{ heading }}"
      box: [11, 6, "{{ box.width * 0.7 }}", "{{ box.height - 16 }}"]
      style: bold
      align: left
      size: "{{ box.height * 0.9 }}"
      min_size: 5

  waves:                    # an SVG path: one curve, 21 times over
    - for: water in ['sea', 'deep', 'ink']
      path: M {{ -4 * loop.index }} {{ 3 * loop.index0 }} {{ 'q 5 4 10 0 ' * 21 }} v 30 h -210 z
      fill: "{{ water }}"

  rule:
    - {text: "{{ heading }}", box: [0, 0, 53, 8], size: 14, bold: true, color: coral}
    - {text: "{{ words }}", box: [0, 9, 53, 36], style: body, size: 10.5, line_height: 1.3}
