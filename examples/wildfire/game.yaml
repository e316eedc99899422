# A whole game in YAML alone:
#   punchboard build examples/wildfire
#   punchboard check examples/wildfire --picture wildfire.pdf
#   punchboard generate examples/wildfire --count 6
format: 1
name: Wildfire
description: Lightning has struck the forest. Rescue what animals you can, and reach a boat in time.
players: {min: 2, max: 3, default: 2}
cover: true
include: [faces.yaml]
colors:
  ink: "#2b2622"
  paper: "#fbf5e6"
  flame: "#d9481f"
  water: "#3f8fc4"
  pines: "#3f7d4e"
  meadow: "#cfdc8a"
  bank: "#b5d6a7"
  crag: "#a9a49c"
  timber: "#c99b62"

# The rules card prints these, and the setup rules below use them through their anchors.
constants:
  speed: &speed 2
  head_start: &head_start 1

components:
  land:
    kind: tile
    size: 42
    shape: hex-pointy
    items: land.csv
    front: land
  animals:
    kind: token
    size: 20
    shape: circle
    items:
      - {id: rabbit, count: 4, icon: rabbit, points: 1}
      - {id: fox, count: 3, icon: fox, points: 2}
      - {id: deer, count: 3, icon: deer, points: 3}
    front: animal
  flames:
    kind: token
    size: 20
    shape: circle
    count: 32
    front: flame
  rangers:
    kind: standee
    size: [20, 28]
    items:
      - {name: Red, icon: hiking, color: firebrick}
      - {name: Blue, icon: hiking, color: navy}
      - {name: Gold, icon: hiking, color: darkgoldenrod}
  rules:
    size: [126, 88]
    front: rules
  scenarios:
    size: [126, 88]
    layouts: [layouts]
    front: scenario

setup:
  grid: hex-pointy
  legend:
    X: {piece: land/strike, label: lightning}
    P: land/pines
    m: land/meadow
    K: land/crag
    w: land/lake
    J: land/jetty
    S: {piece: land/spring, icon: water-drop}
    I: {piece: land/brook, icon: river, label: brook}
    B: {piece: land/bend, icon: splashy-stream, label: bend}
    O: {piece: land/pond, icon: waves}
  markers:
    ranger: {piece: rangers, icon: hiking}
    third: {piece: rangers, icon: meeple, label: ranger, min_players: 3}
    rabbit: {piece: animals/rabbit, icon: rabbit}
    fox: {piece: animals/fox, icon: fox}
    deer: {piece: animals/deer, icon: deer}
  rules:
    - {count: X, min: 1, max: 1}
    - {count: ranger, min: 2, max: 2}
    - {connected: walkable}
    - {adjacent: J, to: {kind: lake}, mend: A boat needs water. Move the jetty to the shore}
    - {match: all}
    - {apart: [[ranger, third], X], min: 2}
    - {apart: [[ranger, third], J], min: 3, warn: true}
    - {reach: [rabbit, fox, deer], from: [ranger, third], within: 12}
    - {fair: [ranger, third], to: J, gap: 1}
    - {fair: [ranger, third], to: [rabbit, fox, deer], within: 4, sum: points, gap: 1}
    - outrun: X
      through: {burns: true}
      from: [ranger, third]
      to: J
      speed: *speed
      delay: *head_start
