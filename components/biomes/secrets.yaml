# Whatever can be carried. It is all carried face down, so it all has one size and one back.

colors:
  buff: "#17708c"
  buff-pale: "#c9ecf4"
  kit: "#2c7036"
  kit-pale: "#d6edbf"
  goods: "#a8481a"
  goods-pale: "#fde0c0"
  power: "#6a3d96"
  power-pale: "#e6d8f5"
  trap: "#a3242c"
  trap-pale: "#f8c9c2"
  key: "#7a5200"
  key-pale: "#fbd566"

faces:
  # The face of `secret`, which is an item. It is 20 square.
  secret:
    - {rect: [1, 1, 18, 18], radius: 1.8, fill: "{{ secret.kind }}-pale"}
    - {path: "M1 12.2 H19 V17.2 Q19 19 17.2 19 H2.8 Q1 19 1 17.2Z", fill: white}
    - {rect: [1, 1, 18, 18], radius: 1.8, stroke: "{{ secret.kind }}", stroke_width: 0.35}
    - {icon: "{{ secret.icon }}", box: ["{{ 2.6 if secret.weight else 5.2 }}", 2.1, 9.6, 9.6], color: "{{ secret.kind }}"}
    - if: secret.weight
      group:
        - {ellipse: [14.4, 2.2, 2, 2], stroke: ink, stroke_width: 0.45}
        - {polygon: [[13.7, 3.8], [17.1, 3.8], [18, 7.8], [12.8, 7.8]], fill: ink}
        - {text: "{{ secret.weight }}", box: [13.4, 4, 4, 3.7], style: name, size: 9, color: white}
    - {text: "{{ secret.name }}", box: [2, 12.5, 16, 5.5], style: small, bold: true, line_height: 1}

  own-secret:
    - {use: secret, let: {secret: "{{ fields }}"}}

  # Looked up by id, so that a spare cannot differ from the one in the box.
  copied-secret:
    - use: secret
      let: {secret: "{{ components.secrets | selectattr('id', 'eq', id) | first }}"}

  # It has no top, so turning a secret signals nothing.
  secret-back:
    - {rect: full, fill: lab}
    - {ellipse: [3, 3, 14, 14], stroke: signal, stroke_width: 0.5}
    - for: eighth in range(8)
      at: [10, 10]
      rotate: "{{ eighth * 45 }}"
      group:
        - {line: [[-1.3, -3.1], [6.2, -3.1]], stroke: signal, stroke_width: 0.4}
    - {ellipse: [8.4, 8.4, 3.2, 3.2], fill: white}

components:
  secrets:
    <<: &carried {kind: token, size: 20, back: secret-back}
    assumed: The box holds the rulebook's two columns added together, for 2, 3, and 4 or 5 players.
    items: secrets.csv
    front: own-secret

  extra-secrets:
    <<: *carried
    items:
      - {id: extra-action}
      - {id: extra-sight}
      - {id: ease-of-passage}
      - {id: farm-kit}
      - {id: blacksmith-kit}
      - {id: camp-kit}
      - {id: clairvoyance, count: 2}
      - {id: foresight}
      - {id: teleport}
      - {id: captured}
    front:
      - {use: copied-secret}
      - {text: "{{ constants.extra_secrets_players }}+", box: [13.6, 8.5, 4.4, 3.4], style: small, bold: true, align: right}

  spares:
    <<: *carried
    items:
      - {id: supply, count: 20}
      - {id: repair-tools, count: 10}
    front: copied-secret

  keys:
    <<: *carried
    items:
      - {id: key, name: Key, count: 9, weight: 2, kind: key, icon: key}
    front: own-secret

  # Shallower than a secret is wide, so shaking it mixes them and turns none face up.
  secret-box:
    kind: tuckbox
    holds: 30
    size: [78, 84]
    front:
      - {rect: full, fill: frost}
      - {use: dome-view, at: ["{{ piece.width / 2 }}", 47], scale: 0.82}
      - {text: Secrets, box: [5, 51, "{{ piece.width - 10 }}", 11], style: name, size: 24, color: lab}
      - text: "**Keep this side up.** Slide the secrets in face down.\nTo draw, shake the closed box flat,\nthen open it and tip one out."
        box: [4, 63, "{{ piece.width - 8 }}", 16]
        style: centred
        size: 9
    back:
      - {rect: full, fill: frost}
      - {use: dome, at: ["{{ piece.width / 2 }}", 36]}
      - {text: "Other side up,\nor the secrets show", box: [5, 64, "{{ piece.width - 10 }}", 13], style: name, size: 12, line_height: 1.2, color: lab}
    side: &box-edge
      - {rect: full, fill: lab}
      - {text: Biomes, style: name, size: 14, color: white}
    top: *box-edge
