# The rules, on four sheets. The third is in secret-rules.yaml.

styles:
  left-page: {box: [8, 23, 84, 222], gap: 1.5}
  right-page: {box: [98, 23, 84, 222], gap: 1.5}
  prose: {style: body, size: 11, paragraph_gap: 1.4}

components:
  reference-sheets:
    kind: board
    size: [190, 252]
    items:
      - {id: game, name: The Game}
      - {id: turn, name: Your Turn}
      - {id: secrets, name: Secrets}
      - {id: neighbours, name: Friends and Foes}
    front:
      - use: console
        box: full
        let:
          headline: "{{ name }}"
          sheets: "{{ components['reference-sheets'] | map(attribute='id') | list }}"
          strapline: "Biomes · reference {{ sheets.index(id) + 1 }} of {{ sheets | length }}"
      - use: "sheet-{{ id }}"
        let: {cost: "{{ constants.costs }}", wait: "{{ constants.cool_downs }}"}

faces:
  sheet-game:
    - style: left-page
      column:
        - {span: 36, box: trim, group: [{use: dome-view, at: [42, 33.5], scale: 0.8}]}
        - style: prose
          text: >-
            Someone has shut you under a dome to study you. The door is hidden and locked, and they can
            hear your radios. You win or lose together.
        - {use: section, span: 8, let: {topic: Set up}}
        - style: prose
          let:
            fertile: "{{ components.terrain | selectattr('farm_cool_down') | first }}"
            atlantis: "{{ components['quest-boards'] | selectattr('id', 'eq', 'atlantis') | first }}"
            floods: "{{ atlantis.takes.split() | select('eq', 'terrain/lake') | list | length }}"
          text: >-
            1. **Fill the box** with secrets, face down, as reference 3 counts them for your group.
            Those marked {{ constants.extra_secrets_players }}+ are for that many players or more. Keep the
            keys and the other supplies and tools beside it, as spares.

            2. **Lay the V** and its pieces, as the start card shows, with the Main Camp and cool-down
            boards nearby. Put Farm 1's token on :cool-down:**{{ fertile.farm_cool_down }}**.

            3. **Stack the terrain** by kind, face up. Shuffle the quarries, and stack them face down.

            4. **Choose quests,** as many as the table says. Shuffle them, and stack them face down on
            top of Escape. Keep their pieces to hand. If Atlantis is one, set
            {{ floods }} lake{{ 's' if floods != 1 }} aside for it.

            5. **Take a player board,** with its pawn and token. Each player picks any secret but
            Captured from the box, shows it to all, and packs it face down.

            6. **Roll a die each.** The highest goes first. Roll again to settle a tie.
        - span: 24
          style: chart
          column_align: [left, center, center, center, center]
          let:
            quests: "{{ constants.quests_by_players }}"
            keys_needed: "{% for count in quests.values() %}{{ (count + 2) // 2 }} {% endfor %}"
          table:
            - "{{ ['Players'] + quests.keys() | list }}"
            - "{{ ['Quests besides Escape'] + quests.values() | list }}"
            - "{{ ['Keys needed'] + keys_needed.split() }}"
        - {use: section, span: 8, let: {topic: Signs}}
        - span: 15
          style: chart
          header: false
          stripe: none
          table:
            - [":action: action", ":secret: secret", ":cool-down: cool-down space"]
            - [":supply: supply", ":tools: repair tools", ":key: key"]
    - style: right-page
      column:
        - {use: section, span: 8, let: {topic: A round}}
        - style: prose
          text: >-
            Each player takes a turn of **{{ constants.actions }}**:action:, going clockwise.
            Then the board takes its turn, as the cool-down board shows.
        - {use: section, span: 8, let: {topic: Winning}}
        - style: prose
          text: >-
            Each quest but Escape holds a key. You need half as many keys as there are quests, counting
            Escape and rounding up. Find the exit, use the keys on it, and gather every player there.
        - {use: section, span: 8, let: {topic: Losing}}
        - style: prose
          text: >-
            You all lose at once if:

            - too few keys are left to open the exit,

            - the main camp is destroyed, or

            - no player is **active**, as all are injured or captive.
        - {use: section, span: 8, let: {topic: They are listening}}
        - style: prose
          text: >-
            Never name a face-down secret. You may hint that it is useful, dull or dangerous. Secrets at
            a friendly camp lie face up, so unpack there to show what you carry.

            If you let a name slip, you must use that secret now. If you cannot, it is destroyed.

            Plan aloud, and take moves back freely. Once anyone learns something new, your turn so far
            stands.
        - {use: section, span: 8, let: {topic: Quests}}
        - style: prose
          text: >-
            When you turn up a quest, follow its Set up. “Here” is the cell that you explored. Put a key
            in its key slot, and its markers on their starts. If its tiles do not fit the V, use the
            nearest empty cells that do. Cells between them stay unexplored.

            If secrets or terrain run short, it makes do with fewer. With no terrain for a battlefield,
            use your own tile. If its raiders are destroyed, they start again from their camp.

            A quest is **open** until it is won or lost. The Tomb is open until it is empty or wrecked, and
            Atlantis until it sinks. The gang, the dragon and the volcano stay open for good.

            Count distance in steps from cell to cell. Settle a random choice with a die. A prize that
            you cannot carry stays on your tile.

  sheet-turn:
    - require: "(terrain_rolls + [constants.quest_roll]) | map('int') | sort == range(1, 9) | list"
      let:
        terrain_rolls: "{{ components.terrain | unique(attribute='id') | map(attribute='roll') | list }}"
      message: each face of the eight-sided die must give one terrain or a quest
    - style: left-page
      column:
        - {use: section, span: 8, let: {topic: Actions}}
        - {style: prose, text: "Spend up to **{{ constants.actions }}**:action:, in any order. You may repeat an action."}
        - span: 84
          style: chart
          column_align: [left, center]
          widths: [6, 1]
          table:
            - [Action, Cost]
            - ["**Move** to a tile beside you.", "{{ cost.move }}:action:"]
            - ["**Ride a caravan** from one end of its route to the other.", "{{ cost.caravan }}:action:"]
            - ["**Explore** an empty cell beside you, inside the V. You stay where you are.", "{{ cost.explore }}:action:"]
            - ["**Discover** a secret on your tile. Only you look at it.", "{{ cost.discover }}:action:"]
            - ["**Pick up** a secret that you have seen, or **place** one, face down. Both are free at a friendly camp.", "{{ cost.handle }}:action:"]
            - ["**Use** a secret that you have seen, from your pack or your tile. Show it to all.", "{{ cost.use }}:action:"]
            - ["**Work on a quest,** as its board says.", Varies]
        - {use: section, span: 8, let: {topic: Carrying}}
        - style: prose
          text: >-
            Your pack holds up to **{{ constants.carry }}** weight. Each secret shows its weight at the
            top right. Worn buffs weigh nothing. Pay costs from your pack, or from a friendly camp
            that you are on.
        - {use: section, span: 8, let: {topic: Camps}}
        - style: prose
          text: >-
            The main camp and those that you build are **player camps**. They and ally camps are
            **friendly**. Secrets lie face up on any camp. Each holds up to **{{ constants.camp_limits.supplies }}**:supply: and
            **{{ constants.camp_limits.tools }}**:tools:, and any more are lost.
        - {use: section, span: 8, let: {topic: Injury}}
        - style: prose
          text: >-
            Stop, and go to the main camp. All in your pack is lost, even keys. Worn buffs stay.
            Put your token on :cool-down:**{{ wait.injury }}**, and miss your turns until it reaches 0.
        - {use: section, span: 8, let: {topic: "No eight-sided die?"}}
        - style: prose
          text: >-
            Roll a die until it shows :die-1: to :die-4:. Then roll once more, and on :die-4: to :die-6:
            add 4 to your number. All eight results are equally likely.
    - style: right-page
      column:
        - {use: section, span: 8, let: {topic: Exploring}}
        - style: prose
          size: 10
          text: >-
            1. Choose the cell, but none beside the exit.

            2. Roll the eight-sided die, and lay that tile. If its stack is empty, roll again. Turn a
            quarry as you like while it is face down, and then flip it.

            3. Unless it is a lake or a quest, put a secret from the box on it, unseen. Roll a die, and
            on a **{{ range(constants.extra_secret_from, 7) | join(' or ') }}** add another. An empty box gives nothing.
        - for: kind in components.terrain | unique(attribute='id')
          use: roll-result
          share: 1
          let:
            scene: "{{ kind.id }}"
            roll: "{{ kind.roll }}"
            label: "{{ kind.name }}"
            has_cliffs: "{{ kind.cliffs }}"
            # The sentence for each field. Those of the terrain's blank fields are left out.
            notes:
              blocked: Nothing can enter it.
              move_cost: "Moving onto it costs **{{ kind.move_cost }}**:action:."
              discover_cost: "Discovering on it costs **{{ kind.discover_cost }}**:action:."
              explore_cost: "Exploring from it costs **{{ kind.explore_cost }}**:action:."
              handle_cost: "Picking up or placing costs **{{ kind.handle_cost }}**:action:."
              extra_secret_from: "It gets its extra secret on a roll of **{{ range(kind.extra_secret_from | int, 7) | join(' or ') }}**."
              farm_cool_down: "A farm here starts at :cool-down:**{{ kind.farm_cool_down }}**, not {{ wait.farm }}."
              blacksmith_cool_down: "A blacksmith here starts at :cool-down:**{{ kind.blacksmith_cool_down }}**, not {{ wait.blacksmith }}."
              cliffs: "Pay **{{ constants.cliff_supplies }}**:supply: to move or explore over a striped cliff, from either side."
            note: "{% for field, sentence in notes.items() if kind[field] %}{{ sentence }} {% endfor %}"
        - use: roll-result
          share: 1
          let: {scene: lair, has_cliffs: false, roll: "{{ constants.quest_roll }}", label: Quest, note: "Turn up the top quest board, and follow its Set up."}

  roll-result:
    - {rect: trim, radius: 2, fill: frost}
    - {text: "{{ roll }}", box: [0.5, 0, 9, "{{ box.height }}"], style: name, size: 20, color: lab}
    - style: glass
      at: [20, "{{ box.height / 2 }}"]
      scale: 0.38
      group:
        - {use: "{{ scene }}"}
        - {use: cliff, if: has_cliffs, at: [-14.43, -25]}
    - box: [33, 0.5, "{{ box.width - 34 }}", "{{ box.height - 1 }}"]
      justify: center
      gap: 0.3
      column:
        - {text: "{{ label }}", style: heading}
        - {text: "{{ note }}", style: rules}

  sheet-neighbours:
    - style: left-page
      let: {raids: "{{ constants.raids }}"}
      column:
        - {use: vista, span: 30, let: {scenes: [killer-camp, stealer-camp]}}
        - {use: section, span: 8, let: {topic: Raids}}
        - style: prose
          text: >-
            An enemy camp starts to raid when its quest ends. Whenever its token reaches 0, it strikes
            one camp at once, however far away. Break a tie at random.

            - **Stealers** choose the nearest friendly camp that holds secrets. If none does, they
            go back to :cool-down:**{{ wait.no_loot }}**.

            - **Killers** choose the nearest player camp. If it holds no secrets, they **destroy it**, and
            go to :cool-down:**{{ wait.camp_razed }}** with no journey home.

            - The exit counts as a player camp while its locks hold a key.

            They take up to **{{ raids.loot }}** random :secret:. Stand the Raiders of their camp's number on that
            loot, beside the raided camp, on their shortest way home. They move **{{ raids.speed }}** in each
            board's turn. Their token is off the loop meanwhile.
        - {use: section, span: 8, let: {topic: When raiders get home}}
        - style: prose
          text: >-
            Remove them. Killers destroy their loot, and stealers keep it on their camp.

            Stealers build a farm kit or blacksmith kit at once, beside their camp. They prefer farmland
            for a farm and grassland for a blacksmith. Next, they keep as far from player camps as they can.

            The camp goes to :cool-down:**{{ wait.full_loot }}** for {{ raids.loot }}:secret:, or
            **{{ wait.some_loot }}** for fewer. If its raiders are destroyed, it goes to **{{ wait.no_loot }}**.
        - {use: section, span: 8, let: {topic: Berserk}}
        - style: prose
          text: >-
            Once the exit is found, enemy camps have no cool-downs. Each raids in every board's turn,
            even if its quest is open, unless its raiders are still out.
        - {use: section, span: 8, let: {topic: On an enemy camp}}
        - style: prose
          text: >-
            You may pick up its secrets for **{{ cost.handle }}**:action: each. You cannot use them where they
            lie, place any, or build a camp there.
    - style: right-page
      let: {hire: "{{ constants.mercenaries }}"}
      column:
        - {use: vista, span: 30, let: {scenes: [ally-camp, main-camp]}}
        - {use: section, span: 8, let: {topic: Ally camps}}
        - style: prose
          text: >-
            Store and take secrets there as at your own camps. While one cools down, you can use it only
            for its quest. To trade or hire, stand on it and spend **{{ cost.interact }}**:action:.
        - {use: section, span: 8, let: {topic: "Trade, after you win Trade War"}}
        - style: prose
          text: >-
            Pay **{{ constants.trade_supplies }}**:supply:. Search the box in private, and pack any one secret, or
            none. The camp goes to :cool-down:**{{ wait.ally_used }}**.
        - {use: section, span: 8, let: {topic: "Mercenaries, after you win Tug of War"}}
        - style: prose
          text: >-
            Pay for one job, and stand the Mercenary on the ally camp. It moves **{{ hire.speed }}** towards its
            target in each board's turn.

            - **Rescue:** **{{ hire.rescue_supplies }}**:supply: for each captive or secret, up to
            {{ hire.most_rescued }}, from one enemy camp. They go to the main camp.

            - **Ambush:** **{{ hire.raider_supplies }}**:supply:. It destroys one party of raiders. Their loot
            returns to the camp that lost it.

            - **Hold the gang:** **{{ hire.gang_supplies }}**:supply:. The gang is subdued for {{ hire.gang_rounds }}
            round{{ 's' if hire.gang_rounds != 1 }}. The job lasts as long. See its quest board.

            The camp is shut meanwhile. When the job ends, remove the Mercenary, and put the camp
            on :cool-down:**{{ wait.ally_used }}**.
        - {use: section, span: 8, let: {topic: How other figures move}}
        - style: prose
          let: {rough: "{{ components.terrain | selectattr('move_cost') | unique(attribute='id') }}"}
          text: >-
            Raiders, mercenaries and the gang spend {{ cost.move }} movement to enter a
            tile{% for kind in rough %}, or {{ kind.move_cost }} for a {{ kind.id }}{% endfor %}.
            They ignore cliffs, and never enter lakes, lava or fallen ruins.
            Only a mercenary can ride a caravan, for {{ cost.caravan }}.

            If no tiles lead where raiders or a mercenary must go, they cross empty cells without
            exploring them.
        - {use: section, span: 8, let: {topic: What is destroyed}}
        - style: prose
          text: >-
            A destroyed camp, Fountain or Tomb is plain ground. A camp's secrets, tent and caravans go with it.
            Its farms and blacksmiths stay, but need a camp beside them to make anything.

  # Two landscapes side by side.
  vista:
    - for: scene in scenes
      use: "{{ scene }}"
      at: ["{{ 20.6 + loop.index0 * 42.8 }}", 20]
      scale: 0.85
      clip: [[-24.2, -23], [24.2, -23], [24.2, 11], [-24.2, 11]]
