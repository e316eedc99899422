components:
  cards:
    size: poker
    items: jumble.csv
    front:
      - text: "{{ text }}"
        box: [3, 3, "{{ width }}", 30]
        align: "{{ align }}"
        valign: middle
        bullet: "{{ bullet }}"
      - {text: "{{ text }}", box: [3, 35, "{{ width }}", 20], italic: true, paragraph_gap: 1}
