# The ground, seen from above. Each kind fills a 39 mm square, in the `light` of day or dusk.
faces:
  dirt:
    - {rect: [0, 0, 39, 39], fill: "{{ light }}-crack"}
    - {use: plates, let: {tint: "{{ light }}-dirt"}}
    - for: "pebble in [[21, 5], [31, 30], [33, 32], [5, 26], [21, 34], [34, 15], [4, 34]]"
      ellipse: ["{{ pebble[0] }}", "{{ pebble[1] }}", 1.3, 1]
      fill: "{{ light }}-crack"

  rock:
    - {rect: [0, 0, 39, 39], fill: "{{ light }}-gravel"}
    - {use: boulder, at: [17, 2], scale: 0.75}
    - {use: boulder, at: [1.5, 17], scale: 0.7}
    - {use: boulder, at: [12.5, 13], scale: 1.2}
    - {use: boulder, at: [31.5, 12], scale: 0.32}
    - {use: boulder, at: [6, 31.5], scale: 0.3}
    - {use: boulder, at: [33, 2], scale: 0.2}
    - {use: boulder, at: [34, 34], scale: 0.18}

  lava:
    - {rect: [0, 0, 39, 39], fill: {linear: [lava, flame, lava], angle: 45}}
    - {path: "M0 9 Q10 9 14 15 T25 21 T39 29 V34 Q29 34 24 28 T12 21 T0 14Z", fill: glow}
    - {path: "M17 0 Q17 8 22 11 T28 22 L24 22 Q24 15 19 13 T14.6 0Z", fill: glow, opacity: 0.75}
    - {path: "M14 22 Q17 29 13 33 T11 39 H13.6 Q14 36 16.6 32 T18 24Z", fill: glow, opacity: 0.75}
    # Floes of crust
    - fill: crust
      stroke: lava
      stroke_width: 0.7
      path: >-
        M0.4,0.4 13,0.4 14,6 11,8.6 0.4,6.6Z M20,0.4 29,0.4 28,6.6 24,8.6 20.6,5Z
        M31,0.4 38.6,0.4 38.6,12 33,12.6 30,7.6Z M29,14.6 33.6,14.8 38.6,14 38.6,25 33,23.6 29.6,20Z
        M0.4,17.6 6,18.6 11,24 10,28 4,27 0.4,24Z M0.4,27 3,29.4 9.6,30.6 8.6,38.6 0.4,38.6Z
        M20,29.6 24,32 28,36 27,38.6 17,38.6 18,34Z M25.6,11 28.6,10 30,12 27.6,13.4Z
    - for: "bubble in [[18.6, 20.6, 3], [23, 24, 1.8], [8, 13, 1.8], [31, 28.6, 2.2], [33, 35.4, 1.4]]"
      ellipse: ["{{ bubble[0] }}", "{{ bubble[1] }}", "{{ bubble[2] }}", "{{ bubble[2] }}"]
      fill: flame
      stroke: lava
      stroke_width: 0.35

  # Dried mud. The colour beneath shows through as cracks.
  plates:
    - fill: "{{ tint }}"
      path: >-
        M0,0 16.2,0 13.5,9.6 9.6,11.7 0,6.3Z M0,20.8 0,6.9 9.3,12.2 9.4,18.1 6.4,21.3Z
        M39,24.4 39,39 28.5,39 27.2,33.8 31.6,23.2Z M36.6,9 28.3,17.9 24.9,16.7 23.8,14.4 26,1.1Z
        M13.6,39 0,39 0,35.7 8.5,29.4 13.1,30.8Z M0,35 0,21.4 6.3,21.9 8.1,28.9Z
        M6.8,21.7 9.7,18.5 18.1,21.9 17.2,28.1 13.3,30.3 8.7,28.8Z M25.9,0 39,0 39,8.4 37.1,8.7Z
        M31.1,22.9 26.8,33.4 17.7,28.2 18.7,21.9 24.8,17.3 28.2,18.5Z
        M16.7,0 25.3,0 25.6,0.6 23.3,14 14.1,9.6Z M39,9 39,23.9 31.6,22.6 28.7,18.3 37.2,9.2Z
        M27.9,39 14.1,39 13.6,30.8 17.4,28.6 26.7,34Z
        M18.4,21.4 9.9,18 9.9,12.2 13.7,10.1 23.3,14.6 24.4,16.9Z

  # 20 mm across.
  boulder:
    - {path: "M1,7 7,0.5 15,1 20,8 18.5,16 11,20 3,17Z", fill: "{{ light }}-stone",
       stroke: "{{ light }}-stone-shade", stroke_width: 0.5}
    - {path: "M20,8 18.5,16 11,20 3,17 7,13 14,12.5 16,7Z", fill: "{{ light }}-stone-shade"}
    - {path: "M4.5,7 8.5,3 14,3.4 16,7 14,12.5 7,13Z", fill: "{{ light }}-stone-lit"}
    - {path: "M11,3.4 10,6.5 11.6,8.6", stroke: "{{ light }}-stone", stroke_width: 0.4}

  planks:
    - {for: "y in [3.4, 14.6]", rect: [0, "{{ y }}", 20, 2], fill: ink}
    - {for: n in range(5), rect: ["{{ 0.7 + n * 3.8 }}", "{{ 1.2 + n % 2 * 0.8 }}", 3.4, 16.8],
       radius: 0.4, fill: timber, stroke: ink, stroke_width: 0.25}
