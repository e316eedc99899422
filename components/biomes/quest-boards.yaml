# The rules of each quest, in words. Their numbers come from quests.yaml and the constants.

components:
  quest-boards:
    kind: board
    size: [190, 124]
    assumed:
      - Tug of War's front moves on a track. Trade War is fought at the ally camp.
      - A quest's raiders start again if destroyed.
      - The gang walks straight, is faster in a rage, halts smiths, and is attacked from the next tile. A mercenary sends its key to the main camp.
      - The dragon's key is in its hoard. It steals keys first, and then the heaviest secrets.
      - You carry one priest at a time, at no weight. Injury or capture sends the priest back.
      - Floods spare camps and quest tiles, and lava the exit. They and falling ruins injure you, and destroy all else.
    items: quests.yaml
    front:
      - require: id == 'escape' or keys == 1
        message: a quest board has a place and rules for exactly one key
      - require: start < constants.cool_down_spaces
        for: start in (enemy_cool_down or {}).values()
        message: each cool-down must start on a space of the loop
      - require: not rolls or rolls | length == 6
        message: rolls needs one result for each face of the die
      - {use: quest-frame, box: full}
      - use: "quest-{{ id }}"
        let:
          deed: "**{{ constants.costs.interact }}**:action:"
          wait: "{{ constants.cool_downs }}"
    back: quest-back

faces:
  # The two wars are fought alike. It takes `field`, which is where players join in.
  war-deeds:
    - style: right-rules
      column:
        - {use: section, span: 5.6, let: {topic: Your actions}}
        - style: rules
          text: >-
            **Boost** ({{ deed }} and **{{ boost.supplies }}**:supply:, at the ally camp).
            Add {{ boost.bonus }} to the next battle. One boost at a time.

            **Fight** ({{ deed }}, {{ field }}, once a turn). Roll a battle now, and add
            {{ fighter_bonus }} for each player there. If the killers win it, those players are injured.
        - {use: section, span: 5.6, let: {topic: If you win}}
        - style: rules
          text: >-
            Remove both warriors, and put the key on the ally camp. From now on you may
            **{{ privilege }}** there. The killers start raiding, from :cool-down:**{{ enemy_cool_down.won }}**.

  war-updates:
    - style: middle-rules
      column:
        - {use: section, span: 5.6, let: {topic: Each update}}
        - {style: rules, text: "Roll a battle. {{ stakes }}"}
        - {use: results, span: 10.5}
        - style: rules
          text: >-
            Any battle uses up the boost. Whatever you add, a rolled :die-1: goes to the killers.
        - {use: section, span: 5.6, let: {topic: If you lose}}
        - style: rules
          text: >-
            The ally camp, both warriors and the key are lost. The killers start raiding, from
            :cool-down:**{{ enemy_cool_down.lost }}**.

  quest-tug-of-war:
    - style: left-rules
      column:
        - {use: section, span: 5.6, let: {topic: Set up}}
        - style: rules
          text: >-
            Roll a six-sided die for the terrain here, and add no secrets. This is the
            **battlefield**: stand the warriors Ally {{ number }} and Killer {{ number }} on it.

            Choose a straight line of cells through it. Lay Killer Camp {{ number }} on the line,
            **{{ steps_to_win }}** to the left, and Ally Camp {{ number }}, **{{ steps_to_lose }}** to the right.
            Put the ally camp's token on :cool-down:**{{ wait.ally_revealed }}**.
    - {use: war-updates, let: {stakes: The winner pushes the Front marker one space towards the loser's end.}}
    - {use: war-deeds, let: {field: on the battlefield, privilege: hire mercenaries}}
    - style: tray
      row:
        - use: gauge
          share: 1
          let:
            caption: "Front: steps from the killers' camp"
            far_end: "{{ steps_to_win + steps_to_lose }}"
            steps: "{{ range(far_end + 1) }}"
            begin: "{{ steps_to_win }}"
            ends: [{at: 0, word: You win, tone: safe}, {at: "{{ far_end }}", word: You lose, tone: danger}]
        - {use: shelf, span: 45, let: {caption: Boost and prize, slots: [[upgrade, "Boost: +{{ boost.bonus }}"], [key, Key]]}}

  quest-trade-war:
    - style: left-rules
      column:
        - {use: section, span: 5.6, let: {topic: Set up}}
        - style: rules
          text: >-
            Lay Ally Camp {{ number }} here, and Killer Camp {{ number }} on the nearest empty cell.
            You choose among equals. Stand the warriors Ally {{ number }} and Killer {{ number }} on
            their camps.

            Each camp has **{{ health }}** health. Put the ally camp's token on
            :cool-down:**{{ wait.ally_revealed }}**. Mark a boost on its tile.
    - {use: war-updates, let: {stakes: The losing camp drops by one health. The war ends when a camp has none.}}
    - {use: war-deeds, let: {field: at the ally camp, privilege: trade}}
    - style: tray
      gap: 2
      row:
        - use: gauge
          share: 1
          let:
            caption: Allies' health
            steps: "{{ range(health + 1) }}"
            begin: "{{ health }}"
            ends: [{at: 0, word: You lose, tone: danger}]
        - {use: shelf, span: 22, let: {caption: Prize, slots: [[key, Key]]}}
        - use: gauge
          share: 1
          let:
            caption: Killers' health
            steps: "{{ range(health + 1) }}"
            begin: "{{ health }}"
            ends: [{at: 0, word: You win, tone: safe}]

  quest-fountain:
    - require: "decoys == 6 and 2 <= distance <= 6"
      let:
        decoys: "{{ takes.split() | select('eq', 'terrain') | list | length }}"
      message: the Fountain's plan shows six terrain tiles, at a distance of 2 to 6
    - style: left-rules
      column:
        - {use: section, span: 5.6, let: {topic: Set up}}
        - style: rules
          text: >-
            Lay Stealer Camp {{ number }} here, with Raiders {{ number }} on it.

            Roll for **6** terrain tiles as if exploring, but skip quests. Shuffle them face down
            with the Fountain. Lay one in unexplored land at distance **{{ distance }}** from the camp,
            and the rest in a ring round it, all face down.
    - style: middle-rules
      column:
        - {use: section, span: 5.6, let: {topic: Each update}}
        - style: rules
          text: >-
            The raiders take **{{ speed }}** step{{ 's' if speed != 1 }} towards the hidden tiles, and
            then through them. They explore unknown cells on the way, as you would. Break ties at random.

            - A lake costs them no step. They explore another cell.

            - A mountain takes one step, but ends their move.
        - {use: section, span: 5.6, let: {topic: If you lose}}
        - style: rules
          text: >-
            If they reach the Fountain, it and the key are destroyed. Remove the raiders. Their
            camp starts raiding, from :cool-down:**{{ enemy_cool_down.lost }}**.
    - style: right-rules
      column:
        - {use: section, span: 5.6, let: {topic: Your actions}}
        - style: rules
          text: >-
            **Explore** a hidden tile as you would an empty cell, but flip it instead of rolling.
            Terrain gets its secrets as usual.

            **Move** onto the Fountain first to win.
        - {use: section, span: 5.6, let: {topic: If you win}}
        - style: rules
          text: >-
            Take the key, and choose **{{ chosen_secrets }}**:secret: from the box. If you like, jump
            to any friendly camp.

            Remove the raiders. Their camp starts raiding, from :cool-down:**{{ enemy_cool_down.won }}**.
    - style: tray
      row:
        - {use: fountain-plan, share: 1}
        - {use: shelf, span: 22, let: {caption: Prize, slots: [[key, Key]]}}

  # The way from the stealers' camp to the ring, on cells that are turned to lie in a row.
  fountain-plan:
    - {text: "Hide the tiles in any direction", box: [0, 0, 70, 4], style: caption}
    - let: {pitch: 9.4}
      at: [22, 13.2]
      group:
        - for: step in range(distance - 1)
          at: ["{{ step * pitch }}", 0]
          group:
            - {use: plan-cell, let: {shade: "{{ 'stealer' if loop.first else 'white' }}"}}
            - {icon: robber, if: loop.first, box: [-3, -3, 6, 6], color: white}
            - {text: "{{ step }}", if: not loop.first, box: [-3, -3, 6, 6], style: name, size: 9}
        - for: offset in [[-1, 0], [-0.5, -0.866], [0.5, -0.866], [1, 0], [0.5, 0.866], [-0.5, 0.866], [0, 0]]
          at: ["{{ (distance + offset[0]) * pitch }}", "{{ offset[1] * pitch }}"]
          group:
            - {use: plan-cell, let: {shade: lab}}
            - {text: "{{ distance if loop.last else '?' }}", box: [-3, -3, 6, 6], style: name, size: 10, color: white}
    - text: "Any of the dark tiles may be the Fountain, the middle one too."
      box: ["{{ box.width - 54 }}", 4.4, 48, 20]
      style: rules
      valign: middle

  plan-cell:
    - {polygon: [[0, -5], [4.33, -2.5], [4.33, 2.5], [0, 5], [-4.33, 2.5], [-4.33, -2.5]], fill: "{{ shade }}", stroke: steel}

  quest-tomb:
    - style: left-rules
      column:
        - {use: section, span: 5.6, let: {topic: Set up}}
        - style: rules
          text: >-
            Lay Stealer Camp {{ number }} here, with Raiders {{ number }} on it.

            Lay the Tomb on an empty cell beside an explored tile, as near as you can to distance
            **{{ distance }}** from that camp.

            Draw **{{ secrets }}**:secret: and lay them below, face down.
    - style: middle-rules
      column:
        - {use: section, span: 5.6, let: {topic: Each update}}
        - style: rules
          text: >-
            The raiders move **{{ speed }}** towards the Tomb by the shortest way, round any lakes.

            If they began this update on the Tomb, they wreck it instead.
        - {use: section, span: 5.6, let: {topic: If you lose}}
        - style: rules
          text: >-
            All that is left in a wrecked Tomb leaves the game. You keep what you took.

            Remove the raiders. Their camp starts raiding, from :cool-down:**{{ enemy_cool_down.lost }}**.
    - style: right-rules
      column:
        - {use: section, span: 5.6, let: {topic: Your actions}}
        - {style: rules, text: "**Plunder** (**{{ cost }}**:action:, on the Tomb, as often as you like). Roll, and take what you find. If it has gone, you get nothing."}
        - {use: results, span: 10.5}
        - {use: section, span: 5.6, let: {topic: If you empty it}}
        - style: rules
          text: >-
            Remove the raiders. Their camp starts raiding, from :cool-down:**{{ enemy_cool_down.won }}**.
    - style: tray
      row:
        - {use: shelf, span: "{{ secrets * 23 }}", let: {caption: In the tomb, slots: "{{ [['secret', 'Face down']] * (secrets | int) }}"}}
        - {use: shelf, span: 22, let: {caption: Prize, slots: [[key, Key]]}}

  quest-gang:
    - style: left-rules
      column:
        - {use: section, span: 5.6, let: {topic: Set up}}
        - {style: rules, text: "Lay its tile here, with the Gang on it. Its Mood starts on Roaming."}
        - {use: section, span: 5.6, let: {topic: Each update}}
        - style: rules
          text: >-
            Roll an open direction. It goes straight, as far as its Mood and the tiles allow.
            It never ends on a camp with an active player, but stops short.

            Then, even if it stayed, shift the Mood one space towards Roaming.
    - style: middle-rules
      column:
        - {use: section, span: 5.6, let: {topic: Where the gang stops}}
        - style: rules
          text: >-
            - An active **player** there, or entering, is injured.

            - A **camp** loses **{{ destroys }}** random :secret:. Its caravans close and its cool-downs
            halt. At the main camp, so does healing.

            - A **farm** or **blacksmith** halts.

            - A **caravan** route closes.

            - **Raiders** are destroyed, with their loot.

            - A **mercenary** on another job is destroyed.

            Halts and closures end when it leaves. Tiles that it only crosses are unharmed, but a
            mercenary who hunts it stops it there.
    - style: right-rules
      let: {hire: "{{ constants.mercenaries }}"}
      column:
        - {use: section, span: 5.6, let: {topic: Your actions}}
        - {style: rules, text: "**Attack** ({{ deed }}, from the next tile). On a win, take the key and set the Mood to Subdued {{ subdued_updates }}."}
        - {use: results, span: 10.5}
        - style: rules
          text: >-
            **Send a mercenary.** When they meet, set the Mood to Subdued {{ hire.gang_rounds }}.
            After {{ held_for_key }} update{{ 's' if held_for_key != 1 }}, the key goes to the main camp.

            Nobody can subdue an enraged gang. **Once the exit is found, it rages for good**, and a key
            that it still holds is lost.
    - style: tray
      gap: 3
      row:
        - {use: gang-moods, share: 1}
        - {use: gang-compass, span: 46}
        - {use: shelf, span: 22, let: {caption: Prize, slots: [[key, Key]]}}

  gang-moods:
    - {text: Mood, box: [0, 0, 40, 4], style: caption}
    - box: [0, 4.4, "{{ box.width }}", 22]
      gap: 0.6
      let: {longest: "{{ max(subdued_updates, constants.mercenaries.gang_rounds) | int }}"}
      row:
        - {for: "left in range(longest, 0, -1)", use: gang-mood, let: {mood: "Subdued {{ left }}", sign: knockout, tone: safe, pace: Stays}}
        - {for: "left in range(enraged_updates, 0, -1)", use: gang-mood, let: {mood: "Enraged {{ left }}", sign: enrage, tone: danger, pace: "Moves {{ enraged_speed }}"}}
        - {use: gang-mood, let: {mood: Roaming, sign: boot-prints, tone: amber, pace: "Moves {{ speed }}"}}

  gang-mood:
    - {rect: trim, radius: 1.5, fill: "{{ tone }}-pale", stroke: "{{ tone }}"}
    - {icon: "{{ sign }}", box: [1, 2.5, "{{ box.width - 2 }}", 9], color: ink}
    - {text: "**{{ mood }}**\n{{ pace }}", box: [0.3, 13, "{{ box.width - 0.6 }}", 7.5], style: small, size: 7.5}

  gang-compass:
    - {text: Direction, box: [0, 0, 18, 4], style: caption}
    - {text: "The V opens towards 1.", box: [0, 5, 19, 20], style: rules, size: 7.5, valign: middle}
    - at: [32.5, 13.2]
      group:
        - {icon: bandit, box: [-3, -3, 6, 6], color: ink}
        - for: offset in [[0, -1], [0.866, -0.5], [0.866, 0.5], [0, 1], [-0.866, 0.5], [-0.866, -0.5]]
          at: ["{{ offset[0] * 9 }}", "{{ offset[1] * 9 }}"]
          group:
            - {use: plan-cell, rotate: 30, let: {shade: white}}
            - {text: "{{ loop.index }}", box: [-3, -3, 6, 6], style: name, size: 11}

  quest-dragon:
    - style: left-rules
      column:
        - {use: section, span: 5.6, let: {topic: Set up}}
        - style: rules
          text: >-
            Lay the Dragon's Lair here. Draw **{{ secrets }}**:secret: and lay them in the hoard,
            face up, with the key.
        - {use: section, span: 5.6, let: {topic: It never ends}}
        - {style: rules, text: "However often you beat the dragon, it goes on stealing. It can steal its key back."}
    - style: middle-rules
      column:
        - {use: section, span: 5.6, let: {topic: Each update}}
        - style: rules
          text: >-
            Pick at random a camp that holds secrets. It may be a player's, an ally's or an enemy's.

            Move its best **{{ steals }}**:secret: to the hoard: keys first, and then the heaviest.
        - {use: section, span: 5.6, let: {topic: Your actions}}
        - style: rules
          text: >-
            **Attack** ({{ deed }}, on the Lair). Others there may join you. Roll on the chart.

            - **Injured:** all who attacked.

            - **Draw:** nothing happens.

            - **Win:** choose **{{ prize }}**:secret: from the hoard. The key counts as one.
    - style: right-rules
      column:
        - for: helpers in range(most_fighters)
          let: {bonus: "{{ helpers * fighter_bonus }}"}
          share: 1
          box: trim
          group:
            - text: "{{ helpers + 1 }}{{ ' or more' if loop.last }} attacker{{ 's' if helpers }}"
              box: [0, 0.6, 50, 4]
              style: caption
            # Each face takes the result of a higher one, except that a 1 always loses.
            - use: results
              box: [0, 4.6, "{{ box.width }}", 10.5]
              let: {rolls: "{{ (rolls[:1] + rolls[1 + bonus:] + rolls[-1:] * 5)[:6] }}"}
    - style: tray
      row:
        - {use: bay, share: 1, let: {caption: The hoard, sign: two-coins, note: "The key and the dragon's secrets, face up"}}

  quest-ruins:
    - style: left-rules
      column:
        - {use: section, span: 5.6, let: {topic: Set up}}
        - {style: rules, text: "Lay the Ruins here. They start with **{{ health }}** health."}
        - {use: section, span: 5.6, let: {topic: Each update}}
        - {style: rules, text: "Roll for the health that the ruins lose."}
        - {use: results, span: 10.5}
    - style: right-rules
      column:
        - {use: section, span: 5.6, let: {topic: If you lose}}
        - style: rules
          text: >-
            With no health left, the ruins fall. The key and all else on the tile are destroyed, and
            players there are injured. Stand the Ruffians on it.

            Nothing can enter it now. Stepping onto any tile beside it costs you **{{ toll }}**:supply:.
    - {use: shelf, box: [161, 61, 23, 27], let: {caption: Prize, slots: [[key, Key]]}}
    - style: middle-rules
      column:
        - {use: section, span: 5.6, let: {topic: Your actions}}
        - {style: rules, text: "**Repair** ({{ deed }}, on the Ruins, as often as you like). Spend either:"}
        - {for: repair in repairs, style: rules, text: "- **{{ repair.pay }}**:{{ repair.with }}: for **{{ repair.gain }}** health"}
        - {use: section, span: 5.6, let: {topic: If you win}}
        - style: rules
          text: >-
            At **{{ full_health }}** health the ruins stand for good. Take the key, and choose
            **{{ chosen_secrets }}**:secret: from the box.
    - style: tray
      row:
        - use: gauge
          share: 1
          let:
            caption: The ruins' health
            steps: "{{ range(full_health + 1) }}"
            begin: "{{ health }}"
            ends: [{at: 0, word: You lose, tone: danger}, {at: "{{ full_health }}", word: You win, tone: safe}]

  quest-atlantis:
    - style: left-rules
      column:
        - {use: section, span: 5.6, let: {topic: Set up}}
        - style: rules
          let: {secrets: "{{ rolls | select('eq', 'secret') | list | length }}"}
          text: >-
            Lay Atlantis here. Draw **{{ secrets }}**:secret: and lay them below, face down. The city
            starts at height **{{ countdown }}**.
        - {use: section, span: 5.6, let: {topic: Each update}}
        - {style: rules, text: "The city sinks by one. If it has been shored up, remove the Boost marker instead."}
    - style: middle-rules
      column:
        - {use: section, span: 5.6, let: {topic: Your actions}}
        - style: rules
          text: >-
            **Plunder** (**{{ cost }}**:action:, on Atlantis, as often as you like). Roll, and take what
            lies on that number, if anything.

            **Shore up** ({{ deed }}, on Atlantis). Pay **{{ delay.tools }}**:tools: or
            **{{ delay.supplies }}**:supply:, and put a Boost marker below. One at a time.
    - style: right-rules
      column:
        - {use: section, span: 5.6, let: {topic: When it sinks}}
        - style: rules
          let: {floods: "{{ takes.split() | select('eq', 'terrain/lake') | list | length }}"}
          text: >-
            What is left below is destroyed. Turn the tile over to its lake. Lay a lake on
            **{{ floods }}** random tile{{ 's' if floods != 1 }} beside it, but never on a camp or quest tile.
            Players on these tiles are injured, and all else there is lost.
    - use: gauge
      box: [65, 62, 119, 26.4]
      let:
        caption: Height above the sea
        steps: "{{ range(countdown, -1, -1) }}"
        begin: "{{ countdown }}"
        ends: [{at: 0, word: Sunk, tone: danger}]
    - style: tray
      gap: 2.5
      row:
        - for: result in rolls
          use: shelf
          span: 22
          let: {caption: "Roll {{ loop.index }}", slots: [["{{ result }}", "{{ result | capitalize }}"]]}
        - {use: shelf, span: 22, let: {caption: Shored up, slots: [[upgrade, Boost]]}}

  quest-vesuvius:
    - require: "rewards | length <= priests.count"
      let:
        priests: "{{ components.figures | selectattr('id', 'eq', 'priest') | first }}"
      message: each reward needs a priest among the figures
    - style: left-rules
      column:
        - {use: section, span: 5.6, let: {topic: Set up}}
        - style: rules
          let: {secrets: "{{ rewards | select('eq', 'secret') | list | length }}"}
          text: >-
            Lay the Volcano here. Draw **{{ secrets }}**:secret: and lay them below, face down, with the key.
            Stand a Priest on each Rescue slot. The Timer starts at **{{ countdown }}**.
        - {use: section, span: 5.6, let: {topic: Each update}}
        - {style: rules, text: "Count the Timer down by one. After it erupts, go back to **{{ countdown }}**."}
    - style: middle-rules
      column:
        - {use: section, span: 5.6, let: {topic: Your actions}}
        - {style: rules, text: "**Search** ({{ deed }}, on the Volcano). Roll. Mark a find below, for everyone."}
        - {use: results, span: 10.5}
        - style: rules
          text: >-
            **Lift a priest** (**{{ constants.costs.handle }}**:action:, on the Volcano, with the temple
            found). You carry one at a time. If you are injured or captured, the priest goes back.

            **Set the priest down** (**{{ constants.costs.handle }}**:action:, on any tile beside it).
            Put the next reward on the player camp that you choose.
    - style: right-rules
      column:
        - {use: section, span: 5.6, let: {topic: When it erupts}}
        - style: rules
          text: >-
            **The first time,** you lose each unsaved priest, with the reward. Cover the Volcano
            with Lava.

            **Each later time,** cover one more tile beside it, at random, but never the exit. With none
            left, nothing happens.

            Nothing can enter lava. Players caught by it are injured, and all else there is lost.
        - {style: rules, text: "The mountain erupts even if you save every priest."}
    - style: tray
      gap: 3
      row:
        - use: gauge
          share: 1
          let:
            caption: Updates until it erupts
            steps: "{{ range(countdown, -1, -1) }}"
            begin: "{{ countdown }}"
            ends: [{at: 0, word: Erupts, tone: danger}]
        - {use: shelf, span: 22, let: {caption: Search, slots: [[greek-temple, Temple found]]}}
        - for: reward in rewards
          use: shelf
          span: 22
          let: {caption: "Rescue {{ loop.index }}", slots: [["{{ reward }}", "{{ reward | capitalize }}"]]}

  quest-escape:
    - style: left-rules
      column:
        - {use: section, span: 5.6, let: {topic: Set up}}
        - style: rules
          text: >-
            Lay the Exit here. It is in the dome's wall, so **no cell beside it may be explored**.
            A camp kit works on it.
        - {use: section, span: 5.6, let: {topic: Each update}}
        - {style: rules, text: Nothing happens on this board.}
    - style: middle-rules
      column:
        - {use: section, span: 5.6, let: {topic: The alarm sounds}}
        - style: rules
          text: >-
            From now on:

            - **Enemy camps are berserk.** Clear their cool-downs. Each raids in every board's turn,
            unless its raiders are still out.

            - **The gang is enraged** for good. Its Mood stays there, and a key that it holds is lost.

            - **Every open quest updates {{ constants.times[constants.quest_updates.after_exit] }}** in each board's turn.
    - style: right-rules
      column:
        - {use: section, span: 5.6, let: {topic: Your actions}}
        - style: rules
          text: >-
            **Use a key** (**{{ constants.costs.use }}**:action:, on the Exit). Put it in a lock below.

            While a lock holds a key, raiders treat the Exit as a player camp, and may take it. So try
            to use all your keys in one round.
        - {use: section, span: 5.6, let: {topic: You all win}}
        - {style: rules, text: "When every lock for your number of quests holds a key, and every player stands on the Exit."}
    - style: tray
      let: {counts: "{{ constants.quests_by_players.values() | map('int') | list }}"}
      row:
        # Half of the quests, with this one, rounded up.
        - for: lock in range(1, (max(counts) + 2) // 2 + 1)
          use: shelf
          span: 22
          let:
            least: "{{ lock * 2 - 2 }}"
            caption: "Lock {{ lock }}"
            slots: [[padlock, "{{ 'Always' if lock == 1 else 'With ' ~ least ~ '+ other quests' }}"]]
