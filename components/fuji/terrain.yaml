# The cards that the map is made of.
components:
  volcano:
    size: 60
    bleed: 2
    front:
      - {rect: full, fill: crust}
      - {ellipse: [2, -6, 56, 56], fill: "#7a2114"}
      - {ellipse: [11, 3, 38, 38], fill: "#a82d14"}
      - {path: "M26 24 Q22 15 15 13 Q23 12 27 17 Q26 9 30 4 Q34 9 33 17 Q37 12 45 13 Q38 15 34 24Z", fill: flame}
      - {path: "M28 24 Q27 17 30 11 Q33 17 32 24Z", fill: glow}
      - {for: "at in [[12, 20], [19, 7], [40, 6], [47, 19], [51, 10], [7, 11]]",
         ellipse: ["{{ at[0] }}", "{{ at[1] }}", 1.6, 1.6], fill: glow}
      - {path: "M-2 52 Q16 43 24.5 22 L28 23.4 L32 22.6 L35.5 22 Q44 43 62 52 V62 H-2Z", fill: ink}
      - {path: "M24.5 22 L28 23.4 L32 22.6 L35.5 22 Q37.5 27 40 31 Q42 36 46 41 Q39 38 36 31 Q34 36 35.5 45 Q30 39 30 30 Q27 33 25.5 39 Q24 35 24.8 31 Q21 36 16 39 Q21 31 24.5 22Z", fill: lava}
      - {text: Volcano, box: [4, 47, 52, 10], style: title, size: 20}

  rubble:
    size: 60
    bleed: 2
    count: 2
    front:
      - {rect: full, fill: "#cfcac4"}
      - {path: "M-2 24 L9 15 L17 21 L29 9 L41 20 L49 14 L62 25 V62 H-2Z", fill: "#aaa5a3"}
      - {path: "M-2 38 L12 33 L27 37 L45 32 L62 37 V62 H-2Z", fill: "#868388"}
      - {icon: stone-pile, box: [14, 11, 32, 32], color: ink}
      - {rect: [-2, 44, 64, 18], fill: ink}
      - {text: Rubble, box: [4, 44.6, 52, 8], style: title, size: 16}
      - {text: No way through, box: [4, 52, 52, 4.5], style: centred, color: sand, size: 8}
    back: lava

  landscape:
    size: 60
    bleed: 2
    assumed: The terrain cards' names, their requirements, and which of them give an extra reroll.
    items: landscape.csv
    front: terrain
    back: lava

  village:
    size: 60
    bleed: 2
    items: village.csv
    front:
      - {use: terrain}
      - {outline: 0.2, stroke: gold, stroke_width: 4.6}
      - {outline: 2.5, stroke: ink, stroke_width: 0.3}
      - {ellipse: [47, 29.5, 9, 9], fill: gold, stroke: ink, stroke_width: 0.4}
      - {icon: house, box: [48.6, 30.8, 5.8, 5.8], color: ink}
    back:
      - {rect: full, fill: gold}
      - {use: waves, let: {wave: "#ffffff55", depth: 66}}
      - {outline: 4, stroke: ink, stroke_width: 0.5}
      - {icon: village, box: [15, 11, 30, 30], color: ink}
      - {text: Village, box: [6, 42, 48, 11], style: title, color: ink, size: 20}

# The values that a requirement or a die may name. Looking up any other is an error.
constants:
  numbers_of: {odd: 1·3·5, even: 2·4·6, 1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6}

faces:
  terrain:
    - {rect: full, fill: "{{ sky }}"}
    - {ellipse: [44, 10, 9, 9], fill: vermilion}
    - {path: "M20 34 Q36 28 42 15.5 H47 Q51 25 62 30 V44 H20Z", fill: peak}
    - {path: "M42 15.5 H47 Q48 18.4 50 21 L47 19.6 L45.6 22 L43.6 19.8 L41.4 21.8 L40.8 19.8 L38.6 21 Q40.8 18.2 42 15.5Z", fill: white}
    - {path: "M-2 27 Q12 21 27 28 T62 30 V44 H-2Z", fill: "{{ ground }}"}
    - {path: "M-2 27 Q12 21 27 28 T62 30 V44 H-2Z", fill: "#ffffff66"}
    - {path: "M-2 35 Q18 30 36 34 T62 33 V44 H-2Z", fill: "{{ ground }}"}
    - {icon: "{{ icon }}", box: [9, 12, 26, 26], color: ink}
    - {text: "{{ name }}", box: [13, 3.2, 34, 7], style: title, color: ink, size: 13}
    - if: reroll
      group:
        - {ellipse: [3.5, 3.5, 9, 9], fill: indigo, stroke: paper, stroke_width: 0.4}
        - {icon: reroll, box: [4.9, 4.9, 6.2, 6.2], color: paper}
    - {rect: [-2, 40, 64, 22], fill: indigo}
    - {text: "{{ requirement }}", box: [4, 53, 52, 4], style: centred, color: paper, size: 8}
    # One die for each term of the field that the solver reads.
    - box: [3, 42, 54, 10.5]
      gap: 0
      justify: center
      row:
        - for: "term in requirement.split(' or ')"
          let:
            hue: "{{ term.split() | select('in', constants.dice_colors) | join }}"
            value: "{{ term.split() | reject('in', constants.dice_colors) | join }}"
            numbers: "{{ constants.numbers_of[value] if value else '' }}"
            is_run: "{{ value in ['odd', 'even'] }}"
            width: "{{ 22 if is_run else 13 if hue and value else 10.5 }}"
          span: "{{ width if loop.last else width + 6 }}"
          group:
            - {use: requirement-term, box: [0, 0, "{{ width }}", 10.5]}
            - {if: not loop.last, text: or, box: ["{{ width }}", 2.25, 6, 6], style: centred, color: paper, size: 8}

  requirement-term:
    - {if: not (hue or is_run), die: "{{ numbers }}", stroke: none, radius: 2, color: ink}
    - if: hue or is_run
      group:
        - {rect: full, radius: 2, fill: "{{ hue or 'white' }}"}
        - box: [0.8, 1.5, "{{ width - 1.6 }}", 7.5]
          justify: center
          row:
            - {if: hue, icon: "{{ hue }}", color: ink, span: "{{ 4.6 if value else 7.5 }}"}
            - {text: "{{ numbers }}", style: centred, size: 15, bold: true}

  lava:
    - {rect: full, fill: lava}
    - for: "y in [-6, 9, 24, 39, 54]"
      at: [0, "{{ y }}"]
      group:
        - {path: "M-4 6 Q6 -1 16 4 T38 4 T64 2 V9 Q50 15 39 10 T17 10 T-4 12Z", fill: flame}
        - {path: "M2 6.4 Q9 3.6 16 7 Q27 11.4 37 7.4 Q27 9.4 17 5.6 Q9 2.4 2 6.4Z", fill: glow}
    - {polygon: [[-2, -2], [17, -2], [13, 5], [6, 7], [3, 14], [-2, 15]], fill: crust}
    - {polygon: [[62, 62], [41, 62], [46, 54], [53, 52], [56, 44], [62, 42]], fill: crust}
    - {polygon: [[47, 8], [53, 6], [56, 10], [52, 14], [48, 13]], fill: crust}
    - {polygon: [[6, 46], [11, 44], [15, 48], [12, 53], [7, 52]], fill: crust}
    - {ellipse: [18, 18, 24, 24], fill: crust}
    - {icon: flame, box: [22, 21.5, 16, 16], color: glow}
