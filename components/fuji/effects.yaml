# The words for each `effect` of a skill or an equipment card, made from the card's numbers.
styles:
  effect: {style: centred, size: 9.5, min_size: 7.5}

constants:
  effects_without_amount: [give-equipment, swap-cards, show-dice, copy-equipment, turn-dice, keep-stamina]

faces:
  give-equipment:
    - {style: effect, text: "Hand your equipment to any teammate, **at any time** and over any distance. An arm injury does not stop this."}
  longer-move:
    - {style: effect, text: "You may mark a card up to **{{ constants.move_range + amount }} steps** away. If it is more than {{ constants.move_range }} away, you get no rerolls in phase 3."}
  shelve-while-rerolling:
    - {style: effect, text: "In phase 3 you may **shelve {{ dice_moved }}** in plain view. A shelved die counts for nobody, and returns next round."}
  extra-rerolls:
    - {style: effect, text: "You get **{{ amount }} extra {{ 'reroll' if amount == 1 else 'rerolls' }}** in phase 3 of every round, even with an eye injury."}
  power-bars:
    - {style: effect, text: "Each reroll you skip earns a **power bar** (hold {{ limit }} at most). In phase 5, each bar spent adds {{ amount }} to any player’s total, for that turn only."}
  reuse-equipment:
    - {style: effect, text: "Use each equipment card **{{ times }}**. Turn it sideways once used. If you get amnesia, discard your sideways cards."}

  swap-cards:
    - {style: effect, text: "**Swap two landscape cards** that hold no meeple, marker or token."}
  reroll:
    - style: effect
      text: >-
        **Reroll any of your dice {{ 'up to ' if amount > 1 }}{{ times }}.**
        {%- if teammate_amount %} Or give one teammate {{ teammate_amount }} {{ 'reroll' if teammate_amount == 1 else 'rerolls' }}.{% endif %}
        {%- if '2' in phases.split() %} Talk goes on, and markers may still move.{% endif %}
  show-dice:
    - {style: effect, text: "**Show your dice** to everyone until this phase ends."}
  step:
    - {style: effect, text: "**Take {{ amount }} {{ 'step' if amount == 1 else 'steps' }} now**, for free. Tokens work as they do in a move."}
  copy-equipment:
    - {style: effect, text: "**Copy an equipment card** that anyone holds, in that card’s phase. Discard only this one."}
  borrow-dice:
    - {style: effect, text: "**Borrow {{ dice_moved }}**, unturned, from a willing teammate for this round."}
  lend-dice:
    - {style: effect, text: "**Lend {{ dice_moved }}**, unturned, for this round. You choose who has to take {{ 'it' if amount == 1 else 'them' }}."}
  all-reroll-dice:
    - {style: effect, text: "Every player has to **reroll {{ dice_moved }}**, no more and no fewer."}
  turn-dice:
    - {style: effect, text: "Turn any of your **{{ old_value }}s into {{ new_value }}s**.\n:die-{{ old_value }}: → :die-{{ new_value }}:", size: 11}
  shelve-dice:
    - {style: effect, text: "**Shelve up to {{ dice_moved }}** of yours in plain view. They do not count this round."}
  keep-stamina:
    - {style: effect, text: "**Lose no stamina** this round. A failed move still fails."}
  set-dice:
    - {style: effect, text: "**Set {{ dice_moved }}** of yours to any face."}
  add-to-total:
    - {style: effect, text: "**Add {{ amount }} to your total** for your own move, but not against your neighbours’ moves."}

  effect:
    - require: amount or effect in constants.effects_without_amount
      message: this effect needs an amount
    - use: "{{ effect }}"
      let:
        dice_moved: "{{ amount }} {{ 'die' if amount == 1 else 'dice' }}"
        times: "{{ 'once' if amount == 1 else 'twice' if amount == 2 else amount ~ ' times' }}"
