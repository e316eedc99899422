# The landscapes of the tiles, which the quest boards show again on their monitors.
# Each fills 60 × 52 about the origin. A tile's label hides what lies below y = 9.

faces:
  # Props

  pines:
    - for: spot in spots
      at: ["{{ spot[0] }}", "{{ spot[1] }}"]
      scale: "{{ spot[2] / 14 }}"
      group:
        - {rect: [-0.6, -2.5, 1.2, 2.5], fill: timber}
        - {path: "M0 -14 L2.8 -9.4 H1.7 L4 -5.6 H2.7 L5 -1.8 H-5 L-2.7 -5.6 H-4 L-1.7 -9.4 H-2.8Z", fill: pine}
        - {path: "M0 -14 V-1.8 H-5 L-2.7 -5.6 H-4 L-1.7 -9.4 H-2.8Z", fill: "#2f8150"}

  peaks:
    - {polygon: [[-32, 6], [-15, -13], [0, 6]], fill: "#8683a3"}
    - {polygon: [[2, 6], [16, -11], [32, 6]], fill: "#7b7899"}
    - {polygon: [[-15, -13], [-18.6, -9], [-16, -9.6], [-14.6, -7.6], [-13.4, -9.6], [-11.8, -9]], fill: white}
    - {polygon: [[16, -11], [12.8, -7.1], [15, -7.8], [16.4, -6], [17.6, -7.8], [19.6, -7.2]], fill: white}
    - {polygon: [[-21, 8], [0, -21], [21, 8]], fill: "#6d6a8a"}
    - {polygon: [[0, -21], [21, 8], [5, 8], [1, -2], [3, -8]], fill: "#504d6e"}
    - {polygon: [[0, -21], [-7, -11.3], [-3.6, -12.8], [-1.4, -9.4], [1.4, -12.6], [4, -10], [4.6, -12.6], [7, -11.3]], fill: white}

  tent:
    - {ellipse: [-17, -2, 34, 4], fill: "#00000026"}
    - {polygon: [[-5, -17], [8, -15], [16, -1], [5, 0]], fill: canvas}
    - {polygon: [[-15, 0], [-5, -17], [5, 0]], fill: "#f08a43"}
    - {polygon: [[-8.6, 0], [-5, -11], [-1.4, 0]], fill: "#5a2614"}
    - {line: [[-5, -17], [-5, -23]], stroke: ink, stroke_width: 0.5}
    - {polygon: [[-5, -23], [1, -21.3], [-5, -19.6]], fill: white}

  # A stockade, with a banner of the `camp_color` that bears the `camp_sign`.
  stockade:
    - {use: sprites, let: {sprite: watchtower, shade: "#3d2a1e", spots: [[-14, 3, 17]]}}
    - {use: sprites, let: {sprite: tipi, shade: "{{ camp_color }}", spots: [[16, 2, 13]]}}
    - for: post in range(20)
      at: ["{{ post * 3 - 28.5 }}", "{{ post % 2 * 0.7 }}"]
      group:
        - {path: "M-1.4 9 V1 L0 -1.5 L1.4 1 V9Z", fill: "{{ 'timber' if post is odd else '#855733' }}"}
    - {rect: [-8.5, -20, 17, 1], fill: "#3d2a1e"}
    - {path: "M-7.5 -19 H7.5 V0 L0 4 L-7.5 0Z", fill: "{{ camp_color }}", stroke: white, stroke_width: 0.4}
    - {icon: "{{ camp_sign }}", box: [-5.8, -15.5, 11.6, 11.6], color: white}

  # Rolling ground. It takes the colours `sky`, `far` and `near`.
  hills:
    - {rect: [-30, -26, 60, 52], fill: "{{ sky }}"}
    - {path: "M-30 -8 Q-16 -17 0 -10 T30 -12 V26 H-30Z", fill: "{{ far }}"}
    - {path: "M-30 2 Q-10 -6 8 -1 T30 -2 V26 H-30Z", fill: "{{ near }}"}

  ripples:
    - for: spot in spots
      at: ["{{ spot[0] }}", "{{ spot[1] }}"]
      group:
        - {path: "M-4.5 -0.6 Q-3 1 -1.5 -0.6 Q0 1 1.5 -0.6 Q3 1 4.5 -0.6", stroke: "#d7f0fb", stroke_width: 0.55}

  # Terrain

  grassland:
    - {use: hills, let: {sky: "#e4f3c4", far: "#c3e08a", near: meadow}}
    - {path: "M-30 8 Q-12 2 6 8 T30 6 V26 H-30Z", fill: "#8fc158"}
    - {use: sprites, let: {sprite: beech, shade: "#5f9c47", spots: [[10, -7, 12]]}}
    - {use: sprites, let: {sprite: deer, shade: "#8a5a2b", spots: [[-5, 3, 17]]}}
    - use: sprites
      let: {sprite: high-grass, shade: "#4c8a38", spots: [[-20, 5, 7], [10, 7, 7], [19, 3, 6], [-15, -6, 4], [20, 10, 5]]}
    - for: spot in [[-13, 5], [-23, -2], [4, 5], [15, -2], [24, 3], [-19, 10], [6, -3], [-10, 7]]
      ellipse: ["{{ spot[0] }}", "{{ spot[1] }}", 1.3, 1.3]
      fill: white

  farmland:
    - {rect: [-30, -26, 60, 52], fill: "#fdf0c0"}
    - {ellipse: [-11, -20, 8, 8], fill: "#fbd566"}
    - {path: "M-30 -9 Q0 -14 30 -9 V26 H-30Z", fill: "#f0cd5c"}
    - for: furrow in range(-5, 6)
      let: {top: "{{ furrow * 4.6 }}", foot: "{{ furrow * 15 }}"}
      polygon: [["{{ top - 0.4 }}", -9.5], ["{{ top + 0.4 }}", -9.5], ["{{ foot + 3 }}", 26], ["{{ foot - 3 }}", 26]]
      fill: "#d9a63a"
    - {path: "M-30 -10 Q0 -15 30 -10 V-8 Q0 -11 -30 -8Z", fill: "#9cb04a"}
    - {use: sprites, let: {sprite: windmill, shade: "#9c4326", spots: [[7, -8, 14]]}}
    - {use: sprites, let: {sprite: wheat, shade: "#7d5216", spots: [[-13, 9, 16], [16, 10, 12]]}}

  forest:
    - {use: hills, let: {sky: "#a5d3a0", far: "#69ad72", near: "#4c9459"}}
    - opacity: 0.5
      use: pines
      let: {spots: [[-17, -8, 10], [-10, -11, 11], [-3, -10, 10], [5, -10, 12], [12, -9, 11], [19, -7, 9]]}
    - use: pines
      let: {spots: [[-22, 3, 13], [22, 4, 13], [-8, 1, 16], [8, 2, 17], [-15, 9, 17], [0, 9, 20], [15, 10, 16], [-21, 15, 10], [21, 15, 10]]}

  quarry:
    - {rect: [-30, -26, 60, 52], fill: "#ddd7cc"}
    - {path: "M-22 -4 L-14 -16 L4 -19 L17 -13 L23 1 L15 16 L-6 19 L-19 11Z", fill: "#c9c1b4"}
    - {path: "M-16 -3 L-10 -12 L4 -14 L13 -9 L17 1 L11 11 L-5 14 L-14 8Z", fill: "#b3aa9c"}
    - {use: sprites, let: {sprite: mine-wagon, shade: "#54463c", spots: [[-5, 0, 13]]}}
    - {use: sprites, let: {sprite: stone-pile, shade: "#6f665c", spots: [[8, 0, 11]]}}

  desert:
    - {rect: [-30, -26, 60, 52], fill: "#fde0c0"}
    - {ellipse: [2, -21, 11, 11], fill: "#f58a4b"}
    - {path: "M-30 -4 Q-19 -9 -11 -14 Q0 -6 12 -9 Q20 -13 30 -6 V26 H-30Z", fill: "#f5bc88"}
    - {path: "M-11 -14 Q-7 -8 -14 -2 L8 0 Q2 -5 4 -8.4 Q-4 -9 -11 -14Z", fill: "#e39c63"}
    - {path: "M-30 4 Q-12 -5 6 1 Q18 -5 30 1 V26 H-30Z", fill: "#f0ac73"}
    - {path: "M-30 12 Q-5 3 30 11 V26 H-30Z", fill: "#e39c63"}
    - {use: sprites, let: {sprite: camel, shade: "#7a4021", spots: [[5, 6, 15]]}}
    - {use: sprites, let: {sprite: cactus, shade: "#41733f", spots: [[-15, 7, 14], [20, 5, 7]]}}

  mountain:
    - {rect: [-30, -26, 60, 52], fill: "#cfcde6"}
    - {use: peaks}
    - {path: "M-30 3 L-20 1 L-9 7 L8 5 L20 2 L30 5 V26 H-30Z", fill: "#9794b3"}
    - {polygon: [[-25, 12], [-20, 5], [-14, 12]], fill: "#6d6a8a"}
    - {polygon: [[14, 13], [20, 6], [26, 13]], fill: "#6d6a8a"}

  lake:
    - {rect: [-30, -26, 60, 52], fill: {radial: ["#2b74b8", "#6dbbe6"]}}
    - {use: ripples, let: {spots: [[-7, -18], [8, -15], [-15, -9], [16, -6], [-20, 1], [10, 5], [-8, 6], [-19, 10]]}}
    - {ellipse: [-9, -2.6, 18, 4], stroke: "#d7f0fb", stroke_width: 0.4}
    - {clip: [[-9, -14], [9, -14], [9, -0.5], [-9, -0.5]], group: [{icon: duck, box: [-6.5, -11, 13, 13], color: white}]}
    - {use: sprites, let: {sprite: reed, shade: "#174a45", spots: [[19, 11, 12]]}}

  # Camps

  main-camp:
    - {use: hills, let: {sky: "#ffe7b8", far: "#c3e08a", near: meadow}}
    - {use: pines, let: {spots: [[-19, 0, 13], [-13, -5, 12], [17, -4, 12]]}}
    - {ellipse: [-21, 0, 44, 14], fill: "#e2cf9a"}
    - {use: tent, at: [0, 4], scale: 1}
    - {use: sprites, let: {sprite: campfire, shade: danger, spots: [[19, 8, 8]]}}

  killer-camp:
    - {use: hills, let: {sky: "#f6b9a0", far: "#d98670", near: "#a8604f"}}
    - {use: stockade, let: {camp_color: killer, camp_sign: crossed-axes}}

  stealer-camp:
    - {use: hills, let: {sky: "#dcc8ee", far: "#b098cf", near: "#85729f"}}
    - {use: stockade, let: {camp_color: stealer, camp_sign: robber}}

  ally-camp:
    - {use: hills, let: {sky: "#cdebf7", far: "#a5d6bd", near: "#7dba8c"}}
    - {use: stockade, let: {camp_color: ally, camp_sign: shaking-hands}}

  # Quests

  battlefield:
    - {use: hills, let: {sky: "#fbd9b5", far: "#d3bd7d", near: "#a9a55e"}}
    - {use: sprites, let: {sprite: tipi, shade: killer, spots: [[-23, -6, 10]]}}
    - {use: sprites, let: {sprite: tipi, shade: ally, spots: [[23, -7, 10]]}}
    - {use: sprites, let: {sprite: swordman, shade: killer, spots: [[-12, 8, 18]]}}
    - {use: sprites, let: {sprite: pikeman, shade: ally, spots: [[10, 8, 19], [18, 6, 14]]}}
    - {use: sprites, let: {sprite: crossed-swords, shade: ink, spots: [[0, -10, 10]]}}

  rival-camps:
    - {use: hills, let: {sky: "#fbe6bd", far: "#c3d38a", near: "#9dbb6a"}}
    - {use: stockade, at: [-13, 3], scale: 0.72, clip: [[-23, -24], [9, -24], [9, 12], [-23, 12]], let: {camp_color: killer, camp_sign: crossed-axes}}
    - {use: stockade, at: [13, 3], scale: 0.72, clip: [[-9, -24], [24, -24], [24, 12], [-9, 12]], let: {camp_color: ally, camp_sign: shaking-hands}}
    - {use: sprites, let: {sprite: trade, shade: timber, spots: [[0, 3, 12]]}}

  fountain:
    - {use: hills, let: {sky: "#c8f0e6", far: "#7fcda4", near: "#56b287"}}
    - {ellipse: [-17, -24, 34, 34], fill: {radial: [white, "#ffffff00"]}}
    - {use: sprites, let: {sprite: palm-tree, shade: pine, spots: [[-19, 4, 15], [19, 4, 13]]}}
    - {ellipse: [-15, 0, 30, 8], fill: "#4fb4e3", stroke: stone, stroke_width: 1.4}
    - {use: sprites, let: {sprite: water-fountain, shade: "#17669c", spots: [[0, 5, 23]]}}

  tomb:
    - {use: hills, let: {sky: "#4f5590", far: "#8b7397", near: "#c49b78"}}
    - {ellipse: [7, -20, 6, 6], fill: stone}
    - {polygon: [[-27, 1], [-17, -12], [-7, 1]], fill: "#a88463"}
    - {polygon: [[-19, 7], [0, -19], [19, 7]], fill: "#f0cf8e"}
    - {polygon: [[0, -19], [19, 7], [8, 7]], fill: "#bf9557"}
    - {path: "M-5 -12 H2 M-9.5 -6 H4 M-14 0 H5.8", stroke: "#bf9557", stroke_width: 0.4}
    - {path: "M-6.5 7 L-5.8 -2 H-1.2 L-0.5 7Z", fill: "#3a2a2a"}
    - {use: sprites, let: {sprite: palm-tree, shade: "#2c3557", spots: [[20, 7, 14]]}}

  gang:
    - {use: hills, let: {sky: "#e4f3c4", far: "#c3e08a", near: meadow}}
    - {use: sprites, let: {sprite: hooded-figure, shade: "#6b5a48", spots: [[-17, 5, 14], [17, 5, 14]]}}
    - {ellipse: [-11, -18, 22, 22], fill: amber, stroke: ink, stroke_width: 0.5}
    - {use: sprites, let: {sprite: bandit, shade: ink, spots: [[0, 1.5, 17]]}}
    - {use: sprites, let: {sprite: high-grass, shade: "#4c8a38", spots: [[-20, 12, 6], [20, 12, 6]]}}

  lair:
    - {rect: [-30, -26, 60, 52], fill: {linear: ["#f8b45e", "#e2683c"]}}
    - {path: "M-30 4 L-21 -11 L-16 -7 L-10 -17 L-4 -8 L8 -6 L16 -14 L21 -6 L30 2 V26 H-30Z", fill: "#a5523e"}
    - {use: sprites, let: {sprite: wyvern, shade: "#3a1620", spots: [[0, 5, 26]]}}
    - {path: "M-30 12 Q-16 5 -8 5 Q0 1 8 5 Q16 5 30 12 V26 H-30Z", fill: amber}
    - {use: sprites, let: {sprite: two-coins, shade: amber-pale, spots: [[-18, 8, 6], [18, 8, 6]]}}

  ruins:
    - {use: hills, let: {sky: "#c3dfe0", far: "#7fae8d", near: "#5c9269"}}
    - {use: pines, let: {spots: [[-21, 2, 12], [21, 3, 13]]}}
    - {rect: [-16, 4, 32, 3], fill: "#cfc7b4"}
    - for: pillar in [[-12, 17], [-4, 17], [4, 11], [12, 6]]
      at: ["{{ pillar[0] }}", 4]
      group:
        - {polygon: [[-2, 0], [-2, "{{ -pillar[1] }}"], [0, "{{ 1 - pillar[1] }}"], [2, "{{ -1 - pillar[1] }}"], [2, 0]], fill: stone, stroke: "#6e6a5c"}
        - {line: [[0.4, -1], [0.4, "{{ 2.5 - pillar[1] }}"]], stroke: "#b5ad99"}
    - {polygon: [[-15, -12], [-15, -15], [-3, -20.5], [-1, -17], [-2, -15], [1, -12]], fill: stone, stroke: "#6e6a5c"}
    - {use: sprites, let: {sprite: falling-rocks, shade: "#55574f", spots: [[10, -7, 9]]}}

  atlantis:
    - {rect: [-30, -26, 60, 52], fill: {linear: ["#bfeef0", "#58bccb"]}}
    - {ellipse: [-13, -22, 26, 26], fill: "#ffffff88"}
    - {icon: greek-temple, box: [-12, -19, 24, 24], color: "#17586e", rotate: 9}
    - {use: sprites, let: {sprite: trident, shade: "#a87410", spots: [[-17, 2, 11]]}}
    - {path: "M-30 1 Q-25 -3 -20 1 T-10 1 T0 1 T10 1 T20 1 T30 1 V26 H-30Z", fill: "#2f93c4"}
    - {path: "M-30 6 Q-25 9 -20 6 T-10 6 T0 6 T10 6 T20 6 T30 6 V26 H-30Z", fill: "#2272ad"}
    - {use: ripples, let: {spots: [[-20, 11], [20, 11], [17, 4]]}}

  volcano:
    - {rect: [-30, -26, 60, 52], fill: {linear: ["#f3a77c", "#fde3b3"]}}
    - {path: "M-3 -12 Q-10 -14 -8 -18 Q-8 -23 -2 -21 Q2 -25 6 -21 Q12 -21 10 -17 Q9 -13 3 -12Z", fill: "#857b84"}
    - {path: "M-30 9 Q-12 3 -5 -12 H5 Q12 3 30 9 V26 H-30Z", fill: "#5d4650"}
    - {path: "M-5 -12 H5 Q7 -7 10 -3 Q14 2 12 3 Q9 2 7 -3 Q5 -7 4 -4 Q4 1 6 6 Q3 9 1.5 3 Q1 -8 -1.5 -7 Q-3 -3 -5 -5 Q-4 -8 -6.4 -8.6Z", fill: "#f2622a"}
    - {use: sprites, let: {sprite: greek-temple, shade: stone, spots: [[-7, 8, 8]]}}

  exit:
    - {rect: [-30, -26, 60, 52], fill: "#9dbfcb"}
    - {path: "M-30 -8 H30 M-30 7 L-21 -8 L-12 7 M30 7 L21 -8 L12 7 M-21 -8 L-12 -24 L0 -8 L12 -24 L21 -8", stroke: white, stroke_width: 0.5}
    - {rect: [-30, 6, 60, 20], fill: leaf}
    - {rect: [-12, -19, 24, 26], radius: 2, fill: amber}
    - {path: "M-10.7 -17 V6 M10.7 -17 V6", stroke: ink, stroke_width: 1.2, dash: [1.2, 3]}
    - {rect: [-9.4, -16.6, 18.8, 23.6], fill: safe}
    - {icon: exit-door, box: [-7.5, -12.5, 15, 15], color: white}
