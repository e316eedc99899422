# One table makes the cards and the pawns, so they always match.

constants:
  character_size: &character [48, 68]  # The art below is drawn for these sizes.
  health_token_size: &health 10
  longest_track: 5  # The most health that a card has room for.

faces:
  # Head and shoulders, about the middle of the head. The shoulders end 17 below it.
  portrait:
    - {ellipse: [-5.6, -5.6, 11.2, 10.6], fill: "{{ hair }}"}
    - {if: "hat in ['cap', 'band', 'beret']", rect: [-5.9, -2, 11.8, 9], radius: 2.4, fill: "{{ hair }}"}
    - {if: "hat == 'scarf'", path: "M-6.2 -1 Q-6.4 -7.4 0 -7.4 T6.2 -1 L7.6 9 H-7.6Z", fill: papyrus, stroke: ink, stroke_width: 0.25}
    - {path: "M-11 17 V13 Q-11 8 -3 6.8 H3 Q11 8 11 13 V17Z", fill: "{{ color }}", stroke: ink, stroke_width: 0.25}
    - {path: "M-3.8 6.8 H3.8 L0 13Z", fill: papyrus}
    - {path: "M-2 3 H2 V7 L0 9.4 L-2 7Z", fill: "{{ skin }}"}
    - {path: "M-6.6 7.8 V17 M6.6 7.8 V17", stroke: sand, stroke_width: 1.1}
    - {ellipse: [-4.6, -4.8, 9.2, 10.4], fill: "{{ skin }}", stroke: ink, stroke_width: 0.2}
    - {for: "x in [-2.35, 1.35]", ellipse: ["{{ x }}", -0.2, 1, 1.2], fill: ink}
    - {path: "M-1.4 3 Q0 4 1.4 3", stroke: ink, stroke_width: 0.3}
    - {use: "hat-{{ hat }}"}

  hat-helmet:
    - {path: "M-5.6 -2.4 Q-5.6 -8.4 0 -8.4 T5.6 -2.4 H6.8 V-1.4 H-6.8 V-2.4Z", fill: gold, stroke: ink, stroke_width: 0.25}
    - {ellipse: [-1.6, -6.4, 3.2, 3.2], fill: white, stroke: ink, stroke_width: 0.4}
  hat-band:
    - {path: "M-5 -2.6 Q-4.6 -6.4 0 -6.4 T5 -2.6Z", fill: "{{ hair }}"}
    - {path: "M-5.3 -3.4 Q0 -4.6 5.3 -3.4 L8.4 -4.6 L7.2 -2.4 L8.2 -0.4 L5.3 -1.6 Q0 -2.8 -5.3 -1.6Z", fill: "{{ color }}"}
  hat-pith:
    - {path: "M-5.2 -3.4 Q-5.2 -9 0 -9 T5.2 -3.4 L8.4 -0.8 Q0 -2.8 -8.4 -0.8Z", fill: papyrus, stroke: ink, stroke_width: 0.25}
    - {path: "M-5.1 -4.2 Q0 -5.2 5.1 -4.2", stroke: "{{ color }}", stroke_width: 1.1}
  hat-cap:
    - {path: "M-4.6 -2.4 L-5.4 -7 Q0 -8.6 5.4 -7 L4.6 -2.4 Q0 -3.4 -4.6 -2.4Z", fill: white, stroke: ink, stroke_width: 0.25}
    - {icon: health, box: [-1.6, -6.9, 3.2, 3.2], color: "{{ color }}"}
  hat-scarf:
    - {path: "M-5.6 -0.6 Q-6 -6.8 0 -6.8 T5.6 -0.6 Q0 -4 -5.6 -0.6Z", fill: papyrus}
    - {path: "M-5.9 -2.8 Q0 -5.8 5.9 -2.8", stroke: "{{ color }}", stroke_width: 1.3}
  hat-brim:
    - {path: "M-4.6 -3.6 L-3.8 -8.4 Q0 -7 3.8 -8.4 L4.6 -3.6 L9 -4 Q7 -1.6 0 -1.6 T-9 -4Z", fill: carving, stroke: ink, stroke_width: 0.25}
    - {path: "M-4.4 -4.2 Q0 -3.4 4.4 -4.2", stroke: ink, stroke_width: 1}
  hat-spectacles:
    - {path: "M-5 -1.4 Q-5 -6.2 0 -6.2 T5 -1.4 Q2.6 -2.4 1 -4 Q-1.6 -2.2 -5 -1.4Z", fill: "{{ hair }}"}
    - {for: "x in [-3.55, 0.15]", ellipse: ["{{ x }}", -1.3, 3.4, 3.4], stroke: papyrus, stroke_width: 0.4}
  hat-beret:
    - {path: "M-4.8 -2 Q-8.4 -5 -3 -7.2 Q4 -9 7 -5 Q7.4 -3.4 4.6 -3Z", fill: "{{ color }}", stroke: ink, stroke_width: 0.25}

  # The tool tells the characters apart without their colours. It fills a square box.
  tool-badge:
    - scale: "{{ box.width / 10 }}"
      group:
        - {ellipse: [0, 0, 10, 10], fill: papyrus, stroke: gold, stroke_width: 0.6}
        - {icon: "{{ tool }}", box: [1.6, 1.6, 6.8, 6.8], color: ink}

components:
  characters:
    size: *character
    items: characters.csv
    front:
      - require: 1 <= health <= constants.longest_track
        message: "health must be 1 to {{ constants.longest_track }}"
      - {rect: full, fill: sand}
      - box: [2.5, 2.5, 31, 63]
        radius: 1.5
        group:
          - {rect: trim, fill: stone}
          - {use: masonry, box: [0, 0, 31, 42], let: {course: 4.2, joint: carving}}
          - {polygon: [[2.5, 42], [4.5, 9], [26.5, 9], [28.5, 42]], fill: {linear: [turquoise, mist]}, stroke: umber}
          - {use: winged-sun, at: [15.5, 5], scale: 0.68}
          - {use: portrait, at: [15.5, 22.5], scale: 1.15}
          - {rect: [0, 42, 31, 21], fill: "{{ color }}"}
          - {use: frieze, box: [0, 41, 31, 1.8]}
          - {rect: [5, 51.6, 24.5, 9], radius: 4.5, fill: papyrus}
          - {use: tool-badge, box: [1.7, 50.6, 11, 11]}
      - {text: "{{ name }}", box: [3, 46, 30, 6.5], style: title, size: 14, color: white}
      # Nobody has a power, so the card says what choosing it does.
      - let:
          extra: "{{ health - constants.standard_health }}"
          difficulty: "{{ 'Easier' if extra > 0 else 'Harder' if extra < 0 else 'Standard' }}"
        text: "**{{ health }} health**\n{{ difficulty }}"
        box: [15.6, 54.4, 15, 8.4]
        style: note
        size: 8
      # Carvings fill the room above a short track.
      - for: n in range(constants.longest_track - health | int)
        icon: "{{ constants.glyphs[n] }}"
        box: [36.5, "{{ 4.5 + n * 10.4 }}", 7, 7]
        color: carving
      # The track counts down from full health, which is ringed, to death.
      - for: left in range(health | int + 1)
        let: {side: "{{ constants.health_token_size }}"}
        box: [35, "{{ 55 - left * (side + 0.4) }}", "{{ side }}", "{{ side }}"]
        group:
          - {rect: trim, style: slot, fill: "{{ 'papyrus' if left else 'ink' }}"}
          - {if: left == health, ellipse: [0.5, 0.5, 9, 9], stroke: red, stroke_width: 0.7}
          - {if: left, icon: health, box: [1.3, 1.7, 7.4, 7.4], color: red-tint}
          - {if: left, text: "{{ left }}", box: [1, 1, 8, 8], style: numeral, size: 12}
          - {if: not left, icon: death-skull, box: [2, 2, 6, 6], color: papyrus}

  pawns:
    kind: standee
    size: [16, 27]
    base: 12
    items: characters.csv
    front:
      - {rect: full, fill: "{{ color }}"}
      - box: [1.2, 1.2, 13.6, 16]
        radius: 1.5
        group:
          - {rect: trim, fill: {linear: [haze, mist]}}
          - {use: portrait, at: [6.8, 6.8], scale: 0.66}
      - {use: tool-badge, box: [3, 15.6, 10, 10]}

  health-tokens:
    kind: token
    size: *health
    count: 5
    front:
      - {rect: full, fill: red}
      - {outline: 0.9, stroke: gold}
      - {icon: heart-plus, box: [2, 2.1, 6, 6], color: white}
