format: 1
name: Biomes
description: You are specimens under a dome. Explore it, win keys from quests, and escape together.
players: {min: 2, max: 5, default: 3}
cover: true
include:
  - theme.yaml
  - scenes.yaml
  - tiles.yaml
  - secrets.yaml
  - figures.yaml
  - quest-parts.yaml
  - quest-boards.yaml
  - boards.yaml
  - reference.yaml
  - secret-rules.yaml
  - start-card.yaml
  - scenarios.yaml
needs:
  - A six-sided die. An eight-sided die is handy, but a reference sheet shows how to do without.
  - A pencil and a scrap of paper.
credits:
  - This is an unofficial prototype kit with its own art and wording.
  - Titles are set in Play, by Jonas Hecksher, under the SIL Open Font License 1.1.
assumed:
  - The starting V is 120 degrees wide. A quest that does not fit takes the nearest legal cells.
  - Each open quest updates once in the board's turn, and twice after the exit is found.
  - An empty stack is rolled again, and an empty box gives nothing. Quests make do with what is left. Used secrets leave the game.
  - You must have seen a secret to pick it up or use it. Captured is no opening pick, and springs as a prize too.
  - Action and carry buffs add up. The shared buff cannot be raided.
  - Each key, quest deed, ransom, hire and trade takes an action. A friendly camp's stores can pay costs there.
  - An enemy camp starts to raid when its quest ends, and raids once a round when berserk. Taking from one costs the usual action.
  - An ally camp that is cooling down still serves its quest. A camp cannot be built on an enemy.
  - A destroyed camp, fountain or tomb is plain ground. A camp's caravans and stores go with it.
  - A captive goes home when freed, and is let go in time even if no stealer camp is known.
  - Stealers with no target start again. Other figures ignore cliffs, and cross gaps if they must.
  - Foresight orders rolls or draws. Landing on a lake or the gang injures you.
  - Turns go clockwise. A prize goes to its winner's pack or tile, and a war's key to the ally camp.

# The rules' numbers. Those of one terrain, secret or quest are fields of its own item.
constants:
  quests_by_players: {2: 3, 3: 5, 4: 7, 5: 9}
  extra_secrets_players: 4
  actions: 3
  carry: 4
  # In actions. `handle` is picking up or placing, and `interact` is any deed without a price.
  costs: {move: 1, caravan: 1, explore: 1, discover: 1, handle: 1, use: 1, interact: 1}
  cliff_supplies: 1
  quest_roll: 8
  extra_secret_from: 6
  opening: {supplies: 2, forest_secrets: 2, grassland_secrets: 1}
  camp_limits: {supplies: 4, tools: 2}
  quest_updates: {before_exit: 1, after_exit: 2}
  cool_down_spaces: 20
  cool_downs:
    farm: 10
    blacksmith: 16
    injury: 10
    ally_revealed: 6
    ally_used: 10
    no_loot: 6
    some_loot: 10
    full_loot: 16
    camp_razed: 19
  captivity: {rounds: 2, ransom: 2}
  raids: {loot: 2, speed: 2}
  caravans: {length: 5, postage: 1}
  # With Extra Sight: how far off it can be cast, or how far it sees from your tile.
  clairvoyance: {remote: 3, boosted: 2}
  trade_supplies: 2
  mercenaries: {speed: 2, rescue_supplies: 1, most_rescued: 3, raider_supplies: 1, gang_supplies: 3, gang_rounds: 3}

setup:
  ruleset: biomes
  grid: hex-flat
  legend:
    C: {piece: main-camp, label: main camp}
    F: terrain/farmland
    W: terrain/forest
    G: terrain/grassland
    Q: {piece: terrain/quarry, icon: stone-block, color: "#b9b2a8"}
    D: terrain/desert
    M: terrain/mountain
    L: terrain/lake
    X: quest-tiles/exit
