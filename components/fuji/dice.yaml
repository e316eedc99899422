# Each player has two dice of each of three kinds.
components:
  dice:
    kind: die
    size: 17  # To fold round an ordinary 16 mm die.
    bleed: 1
    assumed: Which colour each face of the dice has.
    items:
      - {id: blue-a, count: 2, owner: blue, faces: &a [blue 1, yellow 2, pink 3, pink 4, yellow 5, blue 6]}
      - {id: blue-b, count: 2, owner: blue, faces: &b [pink 1, blue 2, yellow 3, yellow 4, blue 5, pink 6]}
      - {id: blue-c, count: 2, owner: blue, faces: &c [yellow 1, pink 2, blue 3, blue 4, pink 5, yellow 6]}
      - {id: purple-a, count: 2, owner: purple, faces: *a}
      - {id: purple-b, count: 2, owner: purple, faces: *b}
      - {id: purple-c, count: 2, owner: purple, faces: *c}
      - {id: green-a, count: 2, owner: green, faces: *a}
      - {id: green-b, count: 2, owner: green, faces: *b}
      - {id: green-c, count: 2, owner: green, faces: *c}
      - {id: black-a, count: 2, owner: black, faces: *a}
      - {id: black-b, count: 2, owner: black, faces: *b}
      - {id: black-c, count: 2, owner: black, faces: *c}
    front:
      - let: {player: "{{ components.characters | selectattr('id', 'eq', owner) | first }}"}
        group:
          - {rect: full, fill: "{{ player.color }}-player"}
          - {use: die-face, scale: "{{ box.width / 17 }}"}

styles:
  rim: {radius: 2, stroke: white, stroke_width: 0.5}

faces:
  # 17 mm square. The rim tells whose die it is, and the pips' shape tells the face's colour.
  die-face:
    - {rect: [0, 0, 17, 17], radius: 2, fill: "{{ player.color }}-player"}
    - {if: "player.rim != 'plain'", use: "{{ player.rim }}-rim"}
    - let: {hue: "{{ face.split()[0] }}", value: "{{ face.split()[1] }}"}
      die: "{{ constants.numbers_of[value] }}"
      pip: "{{ hue }}"
      fill: "{{ hue }}"
      box: [1.9, 1.9, 13.2, 13.2]
      radius: 1.4
      stroke: none
      color: ink
  dotted-rim: [{rect: [1, 1, 15, 15], style: rim, stroke_width: 0.8, dash: [0.8, 1.4]}]
  dashed-rim: [{rect: [1, 1, 15, 15], style: rim, dash: [3.5, 1.2]}]
  lined-rim: [{rect: [1, 1, 15, 15], style: rim}]
