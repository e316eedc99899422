# The reference sheet that says what each secret does.

faces:
  sheet-secrets:
    - let: {lasting: [buff, kit]}
      group:
        - box: [6, 23, 87, 200]
          column:
            - {for: "secret in components.secrets | selectattr('kind', 'in', lasting)", use: secret-entry, share: 1}
        - box: [97, 23, 87, 200]
          column:
            - for: "secret in components.secrets | rejectattr('kind', 'in', lasting) | list + components['keys']"
              use: secret-entry
              share: "{{ {'trap': 1.9, 'power': 1.15}.get(secret.kind, 0.95) }}"
    - {rect: [5, 225, 180, 22], radius: 2, fill: frost}
    - box: [8, 226, 174, 20]
      style: rules
      valign: middle
      text: >-
        **In the box** gives the number for 2 players, for {{ range(3, constants.extra_secrets_players) | join(' or ') }},
        and for {{ constants.extra_secrets_players }} or more.

        **Buffs** work while you wear them. Extra Action and Extra Carry add up. Putting one on
        or taking it off costs **{{ cost.use }}**:action:. At the main camp you may instead make one the
        shared buff, which works for everyone.

        **Any other secret** leaves the game once it is used or destroyed. Supplies and tools join the spares.
        If the spares run out, keep count on paper.

  # The picture, counts and rule of `secret`.
  secret-entry:
    - let:
        amount: "{{ secret.amount | default(0) }}"
        extras: "{% for each in components['extra-secrets'] if each.id == secret.id %}{{ each.count or 1 }}{% endfor %}"
        between: "{{ constants.caravans.length - 2 }}"
        rulings:
          extra-action: "You have **{{ amount }}** more :action: each turn, starting with this one."
          extra-carry: "Your pack holds **{{ amount }}** more weight."
          extra-sight: >-
            Explore at a distance of up to **{{ amount }}**, and over cliffs for free. It also
            strengthens Clairvoyance.
          ease-of-passage: Mountains and deserts cost you no extra actions.
          farm-kit: >-
            Build a farm on your tile, if it has no building and is beside a camp. Start its token. It makes :supply:
            for one such camp.
          blacksmith-kit: >-
            Build a blacksmith on your tile, if it has no building and is beside a camp. Start its token. It makes
            :tools: for one such camp.
          camp-kit: >-
            Build a camp on your tile, which must hold no secret, enemy or camp. Explore every cell
            beside it, for free. Losing this camp does not lose the game.
          caravan-kit: >-
            Link two friendly camps with Route markers, over at most **{{ between }}**
            tile{{ 's' if between != 1 }} between them, and no lake or camp. At either end, pay
            **{{ constants.caravans.postage }}**:supply: to send a secret to the other.
          supply: >-
            Gain a whole turn's :action: now. Supplies also pay for cliffs, quests, trades, mercenaries
            and ransoms.
          repair-tools: >-
            Roll an extra die now for the cool-down of anything on your tile. Some quests need tools too.
          clairvoyance: >-
            Look safely at all secrets within distance **{{ amount }}**. With Extra Sight, look within
            **{{ constants.clairvoyance.boosted }}**, or from a tile up to **{{ constants.clairvoyance.remote }}**
            away. You may warn of a trap, but not say which secret it is.
          foresight: >-
            In private, draw **{{ amount }}**:secret: and stack them in any order, to be drawn next. Or
            roll for {{ amount }} exploration{{ 's' if amount != 1 }}, and note the results in any order, to be
            used next.
          teleport: Go to any tile. A lake or the gang's tile injures you.
          captured: >-
            It springs when you discover or win it. You and your pack go to the nearest stealer camp, or
            off the map until one is found. Miss your turns, and put your token on Captive
            **{{ constants.captivity.rounds }}** on your board. A mercenary frees you, or a friend who pays
            **{{ cost.interact }}**:action: and **{{ constants.captivity.ransom }}**:supply: there. You go to the main
            camp, injured if time ran out. The stealers keep all but your worn buffs.
          key: Use it on the exit, to fill a lock. Only quests give keys.
      group:
        - {use: secret}
        - {text: "{{ secret.name }}", box: [22, 0.4, 36, 4.8], style: heading}
        - text: "In the box: {{ secret.count_for_two }} / {{ secret.count }} / {{ secret.count + extras }}"
          if: secret.kind != 'key'
          box: [57, 0.6, 30, 4.6]
          style: small
          size: 8
          align: right
        - {rect: [22, 5.4, 65, 0.3], fill: signal}
        - {text: "{{ rulings[secret.id] }}", box: [22, 6.4, 65, "{{ box.height - 6.4 }}"], style: rules}
