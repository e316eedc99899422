fonts:
  display: fonts/AveriaSerifGWF-Bold.ttf

colors:
  ink: "#38221c"
  paper: "#fff8e8"
  sand: "#f6e4bd"
  gold: "#f6bd2f"
  bronze: "#a86a12"
  timber: "#c8914f"
  sage: "#5f7f45"
  lava: "#e03c14"
  flame: "#fb8b1e"
  glow: "#ffe066"
  crust: "#7a1c14"
  # The players
  gecko: "#0b7272"
  scorpion: "#a3205c"
  # The bonuses
  heart: "#cf2338"
  arrow: "#1c62ad"
  die: "#2c7438"
  # Art names its colours after a `light`, day or dusk, so one drawing serves both phases.
  day-rim: "#a4461f"
  day-dirt: "#f5d391"
  day-crack: "#d3a057"
  day-plant: "#86984f"
  day-gravel: "#b3a291"
  day-stone: "#8d8078"
  day-stone-lit: "#dcd3c6"
  day-stone-shade: "#5d524e"
  day-sky: "#9fd8dc"
  day-horizon: "#fff0c4"
  day-far: "#eab183"
  day-near: "#cf7443"
  day-title: "#5c2410"
  dusk-rim: "#3a2f70"
  dusk-dirt: "#d3b5dc"
  dusk-crack: "#9f7db8"
  dusk-plant: "#7f62a3"
  dusk-gravel: "#6f76a6"
  dusk-stone: "#505888"
  dusk-stone-lit: "#aab1dc"
  dusk-stone-shade: "#30345c"
  dusk-sky: "#463a86"
  dusk-horizon: "#f09a78"
  dusk-far: "#a05f92"
  dusk-near: "#5f3f80"
  dusk-title: "#fff8e8"

# The icons of bonuses and players go by the same names as their colours.
icons:
  heart: hearts
  arrow: cycle
  die: perspective-dice-six-faces-five
  supply: waterskin
  treasure: two-coins
  jump: jump-across
  leader: flying-flag
  day: sun
  dusk: moon

styles:
  body: {size: 9, min_size: 7, color: ink, paragraph_gap: 0.9, bullet: •}
  label: {size: 8, min_size: 7, color: ink, align: center, valign: middle}
  title: {font: display, size: 22, min_size: 7, color: ink, valign: middle}
  heading: {style: title, size: 12.5, color: "{{ light }}-rim"}
  figure: {style: title, size: 16, align: center}
