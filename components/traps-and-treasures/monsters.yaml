# One entry a card. `levels` runs from level 1 down, and `rolls` from a roll of 1 to a roll of 6.
# An outcome is `nothing`, `death`, or one or two terms joined by `and`.
# A term is a signed number and `gold`, `health`, `treasure` or `action`.

- name: Beasts
  kind: monster
  levels:
    - name: Cheeky Rat
      icon: rat
      rolls: [-1 gold, -1 health, nothing, +1 gold, +1 gold, +1 gold and +1 treasure]
    - name: Sulky Boar
      icon: boar
      rolls: [-2 health, -1 health, +1 gold, +2 gold, +2 gold and +1 health, +2 gold and +1 treasure]
    - name: Lost Minotaur
      icon: minotaur
      rolls: [-3 health, -2 health, +3 gold and -1 health, +2 gold and +1 treasure, +5 gold, +6 gold and +1 treasure]

- name: Brutes
  kind: monster
  levels:
    - name: Goblin Intern
      icon: goblin
      rolls: [-1 health, -1 gold, +1 gold, +1 gold, +1 gold, +1 treasure]
    - name: Orc Foreman
      icon: orc-head
      rolls: [-2 health, -2 gold, +1 gold and -1 health, +2 gold, +2 gold, +2 gold and +1 treasure]
    - name: Peckish Ogre
      icon: ogre
      rolls: [death, -2 health, +4 gold and -1 health, +4 gold, +6 gold, +7 gold and +1 treasure]

- name: Old Bones
  kind: monster
  levels:
    - name: Spare Hand
      icon: raise-skeleton
      rolls: [-1 health, nothing, nothing, +1 gold, +1 treasure, +2 gold]
    - name: Captain Rattle
      icon: pirate-skull
      rolls: [-2 health, -1 health, +2 gold and -1 health, +1 gold, +1 gold and +1 treasure, +4 gold]
    - name: The Late King
      icon: crowned-skull
      rolls: [-3 health, -3 gold, +3 gold and -1 health, +4 gold, +4 gold and +1 treasure, +8 gold]

- name: Oozes
  kind: monster
  levels:
    - name: Rude Drip
      icon: vile-fluid
      rolls: [-1 health, -1 health, +1 gold, +1 gold, +1 gold and +1 health, +2 gold]
    - name: Gloomy Gloop
      icon: slime
      rolls: [-2 health, -1 health, nothing, +2 gold, +1 treasure and +1 health, +3 gold]
    - name: Dread Pudding
      icon: gooey-daemon
      rolls: [-3 health, -2 health, +2 gold, +3 gold and +1 treasure, +5 gold and +1 health, +7 gold]

- name: Spiders
  kind: monster
  levels:
    - name: Dangler
      icon: hanging-spider
      rolls: [-1 health, -1 health, nothing, +1 gold, +2 gold, +1 gold and +1 action]
    - name: Bath Spider
      icon: long-legged-spider
      rolls: [-2 health, -1 health, +1 gold and -1 health, +2 gold, +1 treasure, +3 gold and +1 action]
    - name: Mother of All
      icon: masked-spider
      rolls: [death, -1 health, +3 gold and -1 health, +4 gold, +6 gold, +6 gold and +1 treasure]

- name: Spooks
  kind: monster
  levels:
    - name: Shy Ghost
      icon: ghost
      rolls: [-1 health, nothing, nothing, +1 action, +1 gold, +1 treasure]
    - name: Moaning Aunt
      icon: spectre
      rolls: [-2 health, -2 gold, +1 gold, +1 gold and +1 action, +2 gold, +2 gold and +1 treasure]
    - name: Early Reaper
      icon: grim-reaper
      rolls: [death, -2 health, +3 gold, +4 gold and +1 action, +6 gold, +7 gold and +1 treasure]

- name: Weeds
  kind: monster
  levels:
    - name: Iffy Toadstool
      icon: spotted-mushroom
      rolls: [-2 health, -1 health, +1 health, +1 gold, +1 gold and +1 health, +2 gold]
    - name: Snappy Shrub
      icon: carnivorous-plant
      rolls: [-2 health, -1 health, +1 health, +1 gold, +2 gold and +1 health, +2 gold and +1 treasure]
    - name: Grumpy Oak
      icon: evil-tree
      rolls: [-3 health, -2 health, +2 gold and +1 health, +2 gold and +1 treasure, +4 gold and +2 health, +7 gold]

- name: Serpents
  kind: monster
  levels:
    - name: Boot Adder
      icon: sand-snake
      rolls: [-2 health, -1 health, +1 gold, +1 gold, +1 treasure, +2 gold]
    - name: Clingy Python
      icon: snake
      rolls: [-3 health, -1 health, +1 gold, +2 gold, +3 gold, +2 gold and +1 treasure]
    - name: Bickering Hydra
      icon: hydra
      rolls: [-4 health, -2 health, +4 gold and -1 health, +4 gold, +4 gold and +1 treasure, +8 gold]

- name: Dragons
  kind: monster
  levels:
    - name: Ambitious Newt
      icon: gecko
      rolls: [-1 health, -1 health, nothing, +1 gold, +1 gold, +3 gold]
    - name: Teenage Wyvern
      icon: wyvern
      rolls: [-3 health, -2 health, +2 gold and -1 health, +2 gold, +3 gold, +4 gold and +1 treasure]
    - name: Old Scorcher
      icon: spiked-dragon-head
      rolls: [death, -3 health, +5 gold and -2 health, +6 gold and -1 health, +8 gold, +10 gold and +1 treasure]

- name: Stonework
  kind: monster
  levels:
    - name: Garden Gnome
      icon: bad-gnome
      rolls: [-1 health, -1 health, nothing, +1 gold, +1 gold, +1 treasure]
    - name: Glum Gargoyle
      icon: gargoyle
      rolls: [-2 health, -1 health, nothing, +2 gold, +2 gold, +3 gold and +1 treasure]
    - name: Slow Golem
      icon: rock-golem
      rolls: [-3 health, -1 health, +2 gold, +3 gold, +3 gold and +1 treasure, +5 gold and +1 treasure]

- name: Fiends
  kind: monster
  levels:
    - name: Petty Imp
      icon: imp
      rolls: [-2 gold, -1 health, +1 gold, +1 gold, +1 gold, +2 gold]
    - name: Sly Devil
      icon: devil-mask
      rolls: [-3 gold, -1 health, +3 gold and -2 health, +1 treasure and -1 health, +2 gold, +4 gold]
    - name: Tax Demon
      icon: daemon-skull
      rolls: [-6 gold, -3 gold, +4 gold and -2 health, +5 gold and -1 health, +4 gold and +1 treasure, +9 gold]

- name: The Restless
  kind: monster
  levels:
    - name: Sleepy Zombie
      icon: shambling-zombie
      rolls: [-1 health, nothing, nothing, +1 gold, +1 gold, +1 gold and +1 action]
    - name: Frayed Mummy
      icon: mummy-head
      rolls: [-2 health, -1 health, +1 gold, +2 gold, +1 treasure, +3 gold]
    - name: Count Nibble
      icon: vampire-dracula
      rolls: [-3 health, -2 health, +4 gold and -2 health, +4 gold, +4 gold and +1 treasure, +7 gold]

- name: Pond Life
  kind: monster
  levels:
    - name: Alleged Prince
      icon: frog-prince
      rolls: [-1 health, -1 gold, +1 health, +1 gold, +1 gold, +1 gold and +1 treasure]
    - name: Moat Piranha
      icon: piranha
      rolls: [-2 health, -1 health, +2 gold and -1 health, +1 gold, +3 gold, +2 gold and +1 treasure]
    - name: Cellar Squid
      icon: giant-squid
      rolls: [-3 health, -2 gold and -1 health, +3 gold and -1 health, +2 gold and +1 treasure, +5 gold, +6 gold and +1 action]

- name: Rogues
  kind: monster
  levels:
    - name: Clumsy Thief
      icon: robber
      rolls: [-2 gold, -1 gold, nothing, +1 gold, +2 gold, +1 gold and +1 treasure]
    - name: Bargain Witch
      icon: witch-face
      rolls: [-2 health, -2 gold, +1 gold and +1 health, +2 gold, +1 treasure, +2 gold and +1 treasure]
    - name: Rusty Knight
      icon: black-knight-helm
      rolls: [-3 health, -2 health, +3 gold and -1 health, +3 gold and +1 treasure, +5 gold, +6 gold and +1 treasure]

- name: Fowl Play
  kind: monster
  levels:
    - name: Cross Hen
      icon: chicken
      rolls: [-1 health, -1 health, +1 health, +1 gold, +1 gold, +1 gold and +1 action]
    - name: Tuneless Harpy
      icon: harpy
      rolls: [-2 health, -2 gold, +1 gold, +2 gold, +1 gold and +1 treasure, +3 gold and +1 action]
    - name: The Goose
      icon: goose
      rolls: [-4 health, -2 health, +2 gold and +1 action, +4 gold, +4 gold and +1 treasure, +9 gold]

- name: Crawlies
  kind: monster
  levels:
    - name: Guard Snail
      icon: snail
      rolls: [-1 health, nothing, +1 action, +1 gold, +1 gold, +1 treasure]
    - name: Pinchy Scorpion
      icon: scorpion
      rolls: [-3 health, -1 health, +1 gold, +2 gold, +1 gold and +1 treasure, +4 gold]
    - name: Bottomless Worm
      icon: leeching-worm
      rolls: [-3 health, -3 gold, +3 gold and -1 health, +2 gold and +1 treasure, +5 gold, +6 gold and +1 treasure]

- name: Underfoot
  kind: trap
  levels:
    - name: Banana Skin
      icon: banana-peel
      rolls: [-1 health, -1 health, -1 gold, +1 action, +1 gold and +1 action, +2 gold]
    - name: Trapdoor
      icon: floor-hatch
      rolls: [-2 health, -1 health, -1 gold, +2 gold and +1 action, +2 gold, +3 gold and +1 treasure]
    - name: Pointy Pit
      icon: spiky-pit
      rolls: [death, -2 health, +2 gold and -1 health, +4 gold and +1 action, +5 gold, +6 gold and +1 treasure]

- name: Overhead
  kind: trap
  levels:
    - name: Loose Ceiling
      icon: falling-rocks
      rolls: [-2 health, -1 health, nothing, +1 gold, +1 gold, +1 treasure]
    - name: Falling Anvil
      icon: anvil-impact
      rolls: [-3 health, -1 health, +1 action, +2 gold, +2 gold, +2 gold and +1 treasure]
    - name: Rolling Boulder
      icon: boulder-dash
      rolls: [-4 health, -2 health, +2 action, +3 gold and +1 action, +4 gold and +1 treasure, +6 gold and +2 action]

- name: Free Gifts
  kind: trap
  levels:
    - name: Obvious Box
      icon: box-trap
      rolls: [-1 health, -1 gold, nothing, +1 gold, +1 treasure, +2 gold]
    - name: Baited Snapper
      icon: wolf-trap
      rolls: [-2 health, -2 health, +2 gold and -1 health, +1 treasure, +2 gold, +3 gold and +1 treasure]
    - name: Toothy Chest
      icon: mimic-chest
      rolls: [-3 health, -4 gold, +1 treasure and -1 health, +3 gold and +1 treasure, +6 gold, +7 gold and +1 treasure]

- name: Contraptions
  kind: trap
  levels:
    - name: Tempting Lever
      icon: lever
      rolls: [-2 health, -1 health, nothing, +1 gold, +2 gold, +1 treasure]
    - name: Close Shave
      icon: circular-sawblade
      rolls: [-3 health, -1 health, +2 gold and -1 health, +2 gold, +1 treasure and +1 action, +3 gold and +1 action]
    - name: Shrinking Room
      icon: spiked-wall
      rolls: [-4 health, -1 health, +3 gold and -1 health, +4 gold, +4 gold and +1 treasure, +7 gold]
