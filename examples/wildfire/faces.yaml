styles:
  title: {size: 17, bold: true, color: white, valign: middle}
  body: {size: 9.5, color: ink}

faces:
  land:
    - {rect: full, fill: "{{ color }}"}
    - {outline: 1.6, stroke: "#ffffff70", stroke_width: 0.5}
    - {edges: "{{ edges }}", length: 7, depth: middle}
    - {ellipse: [14, 17.25, 14, 14], fill: water, if: "id == 'spring'"}
    - {ellipse: [7, 14, 28, 20.5], fill: water, if: "id == 'pond'"}
    - icon: "{{ icon }}"
      box: [11.5, 14, 19, 19]
      color: "{{ 'white' if kind in ['forest', 'lake'] else 'ink' }}"
    - {rect: [12, 8, 18, 4.6], radius: 2.3, fill: paper}
    - {text: "{{ name }}", box: [12, 8, 18, 4.6], size: 8, bold: true, align: center, valign: middle}
    - {rect: [13, 35.5, 16, 5.4], radius: 2.7, fill: paper}
    - text: "{{ ':cancel:' if blocked else ':walking-boot: ' ~ move_cost }}{{ ' :fire:' if burns else '' }}"
      box: [13, 35.5, 16, 5.4]
      size: 9
      bold: true
      align: center
      valign: middle

  animal:
    - {rect: full, fill: paper}
    - {outline: 0.9, stroke: timber, stroke_width: 0.6}
    - {icon: "{{ icon }}", box: [5, 2.8, 10, 10], color: ink}
    - {text: "{{ points }}", box: [6, 12.6, 8, 4.6], size: 11, bold: true, align: center, color: flame}

  flame:
    - {rect: full, fill: {radial: [orange, flame]}}
    - {icon: fire, box: [4, 3.6, 12, 12], color: white}

  sheet:
    - {rect: full, fill: paper}
    - {rect: [-3, -3, 132, 17], fill: flame}

  rules:
    - {use: sheet}
    - {text: ":fire: Wildfire", box: [5, 2, 116, 11], style: title}
    - text: |
        **Set up** a scenario, with a flame on the lightning. Each ranger takes a :hiking: start, and a third takes :meeple:.

        **On your turn,** spend up to {{ constants.speed }} steps. A tile costs its :walking-boot: to enter. You cannot enter a flame or :cancel:, but you may pass other rangers. Take any animal on a tile that you enter. Entering a jetty saves you, and ends your turns.

        **After each round,** from round {{ constants.head_start + 1 }} on, put a flame on every :fire: tile that touches one. Rangers and animals there are lost. The first turn passes to the left.

        **The game ends** when no ranger can still reach a jetty. The saved ranger with the most points wins. Of those who tie, the first to a jetty does.
      box: [5, 17, 116, 67]
      style: body
      size: 11

  scenario:
    - {use: sheet}
    - {text: "{{ name }}", box: [5, 2, 80, 11], style: title}
    - {text: "{{ for_players }}\n{{ difficulty | capitalize }}", box: [86, 2.5, 35, 10], style: title, size: 9.5, align: right}
    - {text: "{{ description }}", box: [5, 15.5, 116, 5], style: body, italic: true}
    - {map: "{{ layout }}", box: [4, 22, 66, 57], gap: 0.5}
    - {legend: "{{ layout }}", box: [72, 22, 51, 62], color: ink}
    - if: measured
      text: "Rounds for the slowest escape: {{ measured.rounds }} · seed {{ seed }}"
      box: [5, 80, 66, 4.5]
      style: body
      size: 7.5
