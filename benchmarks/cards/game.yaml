name: Benchmark
icons: {mana: mana.svg, blade: blade.svg}
components:
  cards:
    size: poker
    items: cards.csv
    front:
      - {rect: full, fill: "{{ color }}"}
      - {text: "{{ name }}", box: [4, 4, 46, 8], size: 11, bold: true, valign: middle, color: white}
      - {ellipse: [51.5, 4, 8, 8], fill: gold}
      - {text: "{{ cost }}", box: [51.5, 4, 8, 8], size: 12, bold: true, align: center, valign: middle}
      - {image: "{{ art }}", box: [4, 14, 55.5, 36], fit: cover}
      - {rect: [4, 52, 55.5, 33], radius: 2, fill: white}
      - {text: "{{ rules }}", box: [6, 54, 51.5, 29], size: 7.5}
