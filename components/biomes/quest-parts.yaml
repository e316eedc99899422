# What the quest boards are built from: a frame, three columns of rules, and a tray of pieces.

constants:
  # The colour of each result in a quest's `rolls`. Any other is a loss.
  result_colors: {allies: safe, win: safe, found: safe, secret: safe, key: amber, nothing: steel, draw: steel}

colors:
  steel-pale: "#e4edf1"

styles:
  left-rules: {box: [6, 41.8, 55.5, 47.2], gap: 1}
  middle-rules: {box: [65, 23.5, 57.5, 65], gap: 1}
  right-rules: {box: [126.5, 23.5, 57.5, 65], gap: 1}
  tray: {box: [7, 91.2, 176, 26.4], gap: 4, justify: center}
  rules: {style: body, size: 9.5, line_height: 1.15}
  caption: {font: title, size: 8.5, min_size: 7, color: lab, valign: top}

faces:
  quest-frame:
    - {rect: full, fill: frame}
    - {rect: [2.5, 2.5, 185, 119], radius: 3, fill: white}
    - {rect: [5, 90, 180, 29], radius: 2, fill: frost}
    - {rect: [55, 5, 130, 17.5], radius: 2, fill: lab}
    - {text: "{{ name }}", box: [65, 6, 100, 10], style: title, size: 20}
    - {text: "{{ goal }}", box: [65, 15.6, 100, 5], style: body, size: 10, color: signal, valign: middle}
    - {use: badge, at: [175.5, 13.75], scale: 2, let: {mark: "{{ number }}", tint: signal}}
    # The watchers' monitor
    - {rect: [5, 5, 57, 36], radius: 2, fill: lab}
    - {use: "{{ scene }}", at: [33.5, 29.5], clip: [[-27, -23], [27, -23], [27, 10], [-27, 10]]}
    - {path: "M8.5 12.5 V8.5 H12.5 M54.5 8.5 H58.5 V12.5 M58.5 33.5 V37.5 H54.5 M12.5 37.5 H8.5 V33.5", stroke: white, stroke_width: 0.5}
    - {ellipse: [54.4, 10, 2.6, 2.6], fill: danger, stroke: white}

  # The quest's `rolls`, with the faces of each result side by side.
  results:
    - box: trim
      gap: 0.6
      row:
        - for: result in rolls | unique
          let:
            tone: "{{ constants.result_colors.get(result, 'danger') }}"
            pips: "{% for each in rolls %}{% if each == result %}:die-{{ loop.index }}:{% endif %}{% endfor %}"
          share: "{{ 0.4 + rolls | select('eq', result) | list | length }}"
          box: trim
          group:
            - {rect: trim, radius: 1.2, fill: "{{ tone }}-pale"}
            - {text: "{{ pips }}", box: [0, 0.4, "{{ box.width }}", 6], style: centred, size: 14}
            - {text: "{{ result | capitalize | replace('-', '−') }}", box: [0, 6.4, "{{ box.width }}", 3.6], style: small, size: 8, bold: true}

  # A captioned row of slots. `slots` holds a sign and a note for each.
  shelf:
    - {text: "{{ caption }}", box: [0, 0, "{{ box.width }}", 4], style: caption}
    - box: [0, 4.4, "{{ box.width }}", 22]
      row:
        - {for: each in slots, use: slot, span: 22, let: {sign: "{{ each[0] }}", note: "{{ each[1] }}"}}

  # A captioned place for any number of pieces. It takes `sign` and `note` too.
  bay:
    - {text: "{{ caption }}", box: [0, 0, "{{ box.width }}", 4], style: caption}
    - {rect: [0, 4.4, "{{ box.width }}", 22], radius: 2, fill: white, stroke: steel, stroke_width: 0.35, dash: [1.4, 0.9]}
    - {icon: "{{ sign }}", box: [1, 7.4, "{{ box.width - 2 }}", 9], color: steel}
    - {text: "{{ note }}", box: [1, 17, "{{ box.width - 2 }}", 8.6], style: small, size: 7.5}

  # A captioned track of `steps`, whose marker begins on `begin`. `ends` gives some steps a word
  # and a colour.
  gauge:
    - {text: "{{ caption }}", box: [0, 0, "{{ box.width }}", 4], style: caption}
    - require: "box.width / (steps | length) >= marker_size and begin in steps"
      let:
        marker_size: 13
      message: a quest's track must include its start, and each space must hold a marker
    - track: "{{ steps }}"
      box: [0, 4.4, "{{ box.width }}", 22]
      route: row
      label: ""
      stroke: none
      each:
        - let:
            ending: "{{ ends | selectattr('at', 'eq', space.label | int) | first | default({}) }}"
            tone: "{{ ending.tone if ending else 'amber' if space.label == begin else 'steel' }}"
            word: "{{ ending.word if ending else 'Start' if space.label == begin else '' }}"
          group:
            - rect: [0.2, 0, "{{ box.width - 0.4 }}", 22]
              radius: 1.5
              fill: "{{ tone ~ '-pale' if word else 'white' }}"
              stroke: "{{ tone }}"
            - {text: "{{ space.label }}", box: [0, 3, "{{ box.width }}", 10], style: name, size: 18}
            - {text: "{{ word }}", box: [0.4, 14, "{{ box.width - 0.8 }}", 6.5], style: small, size: 7.5, bold: true}

  quest-back:
    - {rect: full, fill: frost}
    - {rect: [6, 6, 178, 112], radius: 3, stroke: steel, stroke_width: 0.5}
    - {use: dome-view, at: [95, 78], scale: 1.35}
    - {icon: cctv-camera, box: [12, 12, 16, 16], color: steel}
    - {text: Quest, box: [45, 85, 100, 17], style: name, size: 38, color: lab}
    - {text: Biomes observation programme, box: [45, 103, 100, 7], style: name, size: 11, color: lab}
