# Views from the ground, in the `light` of day or dusk.
faces:
  # A strip of 190 x 24 mm, with 2 mm to spare for bleed. Its left half is clear for a title.
  vista:
    - {rect: [-2, -2, 194, 26], fill: {linear: ["{{ light }}-sky", "{{ light }}-horizon"], stops: [0.3, 1]}}
    - if: light == 'day'
      group:
        - {ellipse: [124, 1.5, 17, 17], fill: paper, opacity: 0.55}
        - {ellipse: [127, 4.5, 11, 11], fill: gold}
        - {path: "M110 7 q1.6 -1.4 3 0.4 q1.4 -1.8 3 -0.4 M118 4.4 q1 -1 2 0.3 q1 -1.3 2 -0.3", stroke: ink}
    - if: light == 'dusk'
      group:
        - {path: "M131 3 A5 5 0 1 0 136.6 9.6 A4.4 4.4 0 0 1 131 3Z", fill: paper}
        - for: "star in [[103, 4], [110, 9], [117, 3], [122, 8], [143, 4], [148, 8], [178, 3], [185, 7]]"
          ellipse: ["{{ star[0] }}", "{{ star[1] }}", 0.7, 0.7]
          fill: paper
    - fill: "{{ light }}-far"
      path: >-
        M-2,20 20,19.5 44,20.5 70,19 98,20 103,17 104,13 112,13 113,16.5 118,19 134,19 137,16
        138,13.5 143,13.5 144,17 150,19 176,17 179,11 187,11 188,15 192,17 192,24 -2,24Z
    - {path: "M160 7 Q157 4.2 161 3.6 Q163 1.4 168 2.8 Q175 2 174 4.4 Q168 5 164 7Z", fill: paper, opacity: 0.55}
    - {path: "M142 23 Q154 18 159 7.5 L162 8.3 L165 7.5 Q170 18 184 23Z", fill: "{{ light }}-near"}
    - {path: "M159 7.5 L162 8.3 L165 7.5 Q166 11 168.6 15 Q165 13.6 164 11 Q163 15 164 19.5 Q160.6 15 161 11 Q159 13 156.4 14 Q158 11 159 7.5Z",
       fill: flame}
    - {path: "M-2 22 Q30 20.4 62 22 T126 21.6 T192 21.4 V24 H-2Z", fill: "{{ light }}-rim"}
    - {icon: cactus, box: [120, 14, 8.5, 8.5], color: "{{ light }}-rim"}
    - {icon: agave, box: [181, 16.4, 5.6, 5.6], color: "{{ light }}-rim"}

  # Heads an aid or a score sheet with its `title` and `motto`.
  banner:
    - {rect: full, fill: paper}
    - {use: vista}
    - {text: "{{ title }}", box: [6, 3, 96, 10], style: title, color: "{{ light }}-title"}
    - {text: "{{ motto }}", box: [6, 12.6, 96, 4.6], style: body, size: 9.5, bold: true, color: "{{ light }}-title"}

  # Behind both ends of the trail, which are 94 mm square.
  desert:
    - {rect: full, fill: day-dirt}
    - {rect: [-2, -2, 98, 40], fill: {linear: [day-sky, day-horizon]}}
    - {path: "M-2,30 4,28 6,19 16,19 18,27 26,31 58,31 63,27 64,21 71,21 72,25 78,25 80,17 89,17 91,27 96,30 96,40 -2,40Z",
       fill: day-far}
    - {path: "M-2 36 Q20 31 44 35 T96 34 V48 H-2Z", fill: day-dirt}
    - stroke: day-crack
      stroke_width: 0.45
      path: >-
        M-2,45 5,46 9,43 M5,46 7,50 M96,44 89,46 85,43 M89,46 88,50 M-2,70 2,68 3,63 M96,72 92,69 91,64
        M40,47 46,49 52,47 M46,49 47,53

  # 14 mm across, about its middle.
  coin:
    - {ellipse: [-7, -7, 14, 14], fill: gold, stroke: bronze, stroke_width: 0.6}
    - {ellipse: [-5.6, -5.6, 11.2, 11.2], stroke: bronze, stroke_width: 0.4, dash: [0, 0.9]}
    - {icon: sun, box: [-4.6, -4.6, 9.2, 9.2], color: bronze}

  # 18 x 34 mm, dressed in the colour and emblem of the player `id`.
  explorer:
    - {rect: [3, 13.6, 12, 9], radius: 2, fill: bronze}
    - {path: "M7.4 23 V28 M10.6 23 V28", stroke: ink, stroke_width: 2.2}
    - {path: "M15.4 12 V29", stroke: ink, stroke_width: 0.5}
    - {path: "M5.6 16 L3.4 21 M12.4 16 L15 19", stroke: "{{ id }}", stroke_width: 2}
    - {rect: [5, 14.2, 8, 10], radius: 1.8, fill: "{{ id }}"}
    - {icon: "{{ id }}", box: [6, 16.2, 6, 6], color: paper}
    - {ellipse: [6, 8.4, 6, 6.4], fill: "{{ skin }}"}
    - {for: "x in [7.5, 9.8]", ellipse: ["{{ x }}", 11.2, 0.7, 0.7], fill: ink}
    - {path: "M8 13 Q9 13.7 10 13", stroke: ink, stroke_width: 0.25}
    - {path: "M3.6 10.4 Q4.4 9.2 5.6 9 Q5.8 5 9 5 Q12.2 5 12.4 9 Q13.6 9.2 14.4 10.4Z", fill: paper, stroke: ink, stroke_width: 0.25}
    - {rect: [5.7, 8, 6.6, 1.1], fill: "{{ id }}"}
