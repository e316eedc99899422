# The quests' numbers. `keys` is what a quest gives, and `takes` is the tiles that it draws from
# the stocks. `rolls` holds the result of each face of the die, from 1 to 6.

- id: tug-of-war
  number: 1
  name: Tug of War
  goal: Push the front to the killers' camp.
  icon: crossed-swords
  scene: battlefield
  keys: 1
  takes: quest-tiles/killer-camp quest-tiles/ally-camp terrain
  steps_to_win: 4
  steps_to_lose: 3
  <<: &war
    rolls: [killers, killers, killers, killers, allies, allies]
    boost: {supplies: 1, bonus: 1}
    fighter_bonus: 1
    enemy_cool_down: {won: 19, lost: 6}

- id: trade-war
  number: 2
  name: Trade War
  goal: Wear the killers down before your allies fall.
  icon: trade
  scene: rival-camps
  keys: 1
  takes: quest-tiles/killer-camp quest-tiles/ally-camp
  health: 4
  <<: *war

- id: fountain
  number: 3
  name: Fountain of Prosperity
  goal: Step on the hidden fountain before the raiders.
  icon: water-fountain
  scene: fountain
  keys: 1
  takes: quest-tiles/stealer-camp quest-tiles/fountain terrain terrain terrain terrain terrain terrain
  distance: 5
  speed: 2
  chosen_secrets: 1
  enemy_cool_down: {won: 16, lost: 6}

- id: tomb
  number: 4
  name: Ancient Tomb
  goal: Empty the tomb before the raiders wreck it.
  icon: egyptian-pyramids
  scene: tomb
  keys: 1
  takes: quest-tiles/stealer-camp quest-tiles/tomb
  distance: 5
  speed: 2
  secrets: 3
  cost: 2
  rolls: [nothing, nothing, secret, secret, secret, key]
  enemy_cool_down: {won: 16, lost: 6}

- id: gang
  number: 5
  name: Roaming Gang
  goal: Take the gang's key before the exit is found.
  icon: bandit
  scene: gang
  keys: 1
  takes: quest-tiles/gang
  speed: 2
  enraged_speed: 3
  subdued_updates: 2
  enraged_updates: 2
  held_for_key: 2
  destroys: 1
  rolls: [injured, injured, draw, draw, win, win]

- id: dragon
  number: 6
  name: Dragon's Lair
  goal: Attack together, and take the key from the hoard.
  icon: wyvern
  scene: lair
  keys: 1
  takes: quest-tiles/lair
  secrets: 2
  steals: 2
  prize: 2
  fighter_bonus: 1
  most_fighters: 4
  rolls: [injured, injured, injured, injured, draw, win]

- id: ruins
  number: 7
  name: Disintegrating Ruins
  goal: Repair the ruins in full before they fall.
  icon: ancient-ruins
  scene: ruins
  keys: 1
  takes: quest-tiles/ruins
  health: 6
  full_health: 12
  rolls: [-2, -2, -1, -1, -1, -1]
  repairs: [{pay: 1, with: tools, gain: 2}, {pay: 2, with: supply, gain: 1}]
  chosen_secrets: 1
  toll: 1

- id: atlantis
  number: 8
  name: Sinking of Atlantis
  goal: Find the key before the sea takes the city.
  icon: trident
  scene: atlantis
  keys: 1
  takes: quest-tiles/atlantis terrain/lake terrain/lake
  countdown: 4
  cost: 2
  rolls: [secret, secret, secret, secret, secret, key]
  delay: {tools: 1, supplies: 2}

- id: vesuvius
  number: 9
  name: Temple on Mt Vesuvius
  goal: Carry every priest out before the eruption.
  icon: smoking-volcano
  scene: volcano
  keys: 1
  takes: quest-tiles/volcano
  countdown: 4
  # One priest for each.
  rewards: [secret, secret, key]
  rolls: [nothing, nothing, nothing, nothing, found, found]

- id: escape
  number: 10
  name: Escape
  goal: Fill the locks, and get out together.
  icon: exit-door
  scene: exit
  takes: quest-tiles/exit
