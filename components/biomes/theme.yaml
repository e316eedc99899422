# The look: lush land seen through the cool frame of an observation lab.

fonts:
  title: fonts/Play-Bold.ttf

colors:
  # The lab
  ink: "#14303c"
  lab: "#1d5a6c"
  steel: "#7d9fac"
  frame: "#d3e3e9"
  frost: "#ebf3f6"
  signal: "#7fdde6"
  # Meanings: strong for lines and words, pale for panels
  danger: "#b5302a"
  danger-pale: "#f9dcd5"
  safe: "#1f7345"
  safe-pale: "#d9efd3"
  amber: "#f6bd3b"
  amber-pale: "#fdefc6"
  ally: "#1b6fa8"
  killer: "#a3242c"
  stealer: "#6a3d96"
  canvas: "#c4572e"
  iron: "#4d5a63"
  # The land
  meadow: "#a9cf6d"
  leaf: "#6fae4c"
  pine: "#1f5c3c"
  timber: "#6b4326"
  stone: "#f4eee0"

# Rules count in these signs, which the first reference sheet explains. No space parts a sign
# from its number, so that a line never breaks there.
icons:
  action: power-lightning
  secret: help
  supply: shiny-apple
  tools: claw-hammer
  cool-down: hourglass
  injured: bandage-roll

constants:
  times: {1: once, 2: twice, 3: three times, 4: four times}

styles:
  centred: {align: center, valign: middle, color: ink, min_size: 7}
  small: {style: centred, size: 7, line_height: 1.1}
  name: {style: centred, font: title, line_height: 1}
  title: {font: title, size: 22, min_size: 14, color: white, valign: middle}
  heading: {font: title, size: 11.5, min_size: 9, color: lab}
  body: {size: 9, min_size: 7.5, color: ink, paragraph_gap: 0.8, bullet: •}
  chart: {size: 10, min_size: 7.5, color: ink, header_fill: lab, stripe: frost, stroke: frame}

faces:
  # Stands the icon `sprite` on each [x, y, height] of `spots`.
  sprites:
    - for: spot in spots
      let: {height: "{{ spot[2] }}"}
      icon: "{{ sprite }}"
      box: ["{{ spot[0] - height / 2 }}", "{{ spot[1] - height }}", "{{ height }}", "{{ height }}"]
      color: "{{ shade }}"

  # The dome from above, with its camera in the middle. Each sixth is the same, so a face-down
  # tile does not show how it is turned. It is 50 across its flats, about the origin.
  dome:
    - for: sixth in range(6)
      rotate: "{{ sixth * 60 }}"
      group:
        - {polygon: [[-12.4, -21.5], [0, -21.5], [-6.2, -10.75]], fill: "#bfe0e8"}
        - {polygon: [[0, -21.5], [12.4, -21.5], [6.2, -10.75]], fill: "#a5d2de"}
        - {polygon: [[0, -21.5], [6.2, -10.75], [-6.2, -10.75]], fill: "#d9eef2"}
        - {polygon: [[-6.2, -10.75], [6.2, -10.75], [0, 0]], fill: "#8cc3d2"}
    - for: sixth in range(6)
      rotate: "{{ sixth * 60 }}"
      group:
        - {path: "M0 0 L-12.4 -21.5 H12.4 M0 -21.5 L6.2 -10.75 H-6.2Z", stroke: white, stroke_width: 0.5}
    - {ellipse: [-7.5, -7.5, 15, 15], fill: lab, stroke: white, stroke_width: 0.6}
    - for: sixth in range(6)
      rotate: "{{ sixth * 60 }}"
      group:
        - {line: [[-1.5, -2.6], [5.6, -2.6]], stroke: signal, stroke_width: 0.45}
    - {ellipse: [-1.3, -1.3, 2.6, 2.6], fill: signal}

  # The dome from the side, for covers. It is 80 wide, and stands on the origin.
  dome-view:
    - clip: "M-40 0 A40 40 0 0 1 40 0Z"
      group:
        - {rect: [-40, -40, 80, 40], fill: {linear: ["#8fd0e2", "#eaf7f2"]}}
        - {use: peaks, at: [12, -7], scale: 0.95}
        - {path: "M-40 -12 Q-22 -19 -2 -11 T40 -10 V0 H-40Z", fill: meadow}
        - {path: "M-40 -6 Q-20 -11 4 -5 T40 -5 V0 H-40Z", fill: leaf}
        - {use: pines, let: {spots: [[-30, -6, 13], [-22, -7, 17], [-14, -6, 12], [31, -3, 10]]}}
        - {use: tent, at: [2, -2], scale: 0.45}
        - path: >-
            M-38 -13 H38 M-30 -27 H30 M-40 0 L-32 -13 L-24 0 M40 0 L32 -13 L24 0
            M-32 -13 L-24 -27 L-16 -13 L-8 -27 L0 -13 L8 -27 L16 -13 L24 -27 L32 -13
            M-24 -27 L-15 -37 L-8 -27 L0 -40 L8 -27 L15 -37 L24 -27
          stroke: "#ffffffaa"
          stroke_width: 0.4
    - {path: "M-40 0 A40 40 0 0 1 40 0", stroke: lab, stroke_width: 1}
    - {rect: [-43, -0.5, 86, 3], radius: 1, fill: lab}

  # The white panel and title bar of a large board. It takes `headline` and `strapline`.
  console:
    - {rect: full, fill: frame}
    - {rect: [2.5, 2.5, "{{ piece.width - 5 }}", "{{ piece.height - 5 }}"], radius: 3, fill: white}
    - {rect: [5, 5, "{{ piece.width - 10 }}", 15], radius: 2, fill: lab}
    - {use: dome, at: [14, 12.5], scale: 0.27}
    - {text: "{{ headline }}", box: [24, 6, 90, 13], style: title}
    - {text: "{{ strapline }}", box: ["{{ piece.width - 78 }}", 6, 58, 13], style: name, align: right, size: 10, color: signal}
    - {icon: cctv-camera, box: ["{{ piece.width - 17 }}", 8, 9, 9], color: signal}

  # The number that ties a piece to its quest or its cool-down token. It takes `mark` and `tint`.
  badge:
    - {ellipse: [-3, -3, 6, 6], fill: white, stroke: "{{ tint }}", stroke_width: 0.5}
    - {text: "{{ mark }}", box: [-2.6, -2.4, 5.2, 4.8], style: name, size: 10}

  # A heading over a rule, for a column. It takes `topic`.
  section:
    - {text: "{{ topic }}", box: [0, 0, "{{ box.width }}", "{{ box.height - 0.7 }}"], style: heading, valign: bottom}
    - {rect: [0, "{{ box.height - 0.4 }}", "{{ box.width }}", 0.4], fill: signal}

  # The place for one secret or key. It takes `sign` and `note`.
  slot:
    - {rect: [0, 0, 22, 22], radius: 2, fill: white, stroke: steel, stroke_width: 0.35, dash: [1.4, 0.9]}
    - {icon: "{{ sign }}", box: [6.5, "{{ 3 if note else 6.5 }}", 9, 9], color: steel}
    - {text: "{{ note }}", box: [1, 12.6, 20, 8.6], style: small, size: 7.5}
