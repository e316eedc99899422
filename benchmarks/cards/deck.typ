// The cards of game.yaml, nine to an A4 sheet, with cut marks and a footer.
#let (width, height) = (63.5mm, 88.9mm)
#let (left, top) = ((210mm - 3 * width) / 2, (297mm - 3 * height) / 2)
#let marks = {
  set line(stroke: 0.25pt)
  for n in range(4) {
    for y in (top - 5mm, top + 3 * height + 2mm) {
      place(dx: left + n * width, dy: y, line(angle: 90deg, length: 3mm))
    }
    for x in (left - 5mm, left + 3 * width + 2mm) {
      place(dx: x, dy: top + n * height, line(length: 3mm))
    }
  }
}
#set text(font: "FiraGO", size: 7.5pt)
#set par(leading: 0.51em)
#set page(
  paper: "a4",
  margin: (x: left, y: top),
  background: box(width: 100%, height: 100%, align(start + alignment.top, marks)),
  footer: context align(center, text(6pt)[Benchmark · sheet #here().page() · print at 100%]),
)

#let icon(file) = box(baseline: 0.18em, image(file, height: 1.05em))
#let icons = (mana: icon("mana.svg"), blade: icon("blade.svg"))

#let card((name, cost, color, art, rules)) = box(width: width, height: height, fill: rgb(color), {
  place(dx: 4mm, dy: 4mm, box(width: 46mm, height: 8mm,
    align(horizon, text(11pt, white, weight: "bold", name))))
  place(dx: 51.5mm, dy: 4mm, circle(radius: 4mm, inset: 0mm, fill: rgb("#ffd700"),
    align(center + horizon, text(12pt, weight: "bold", cost))))
  place(dx: 4mm, dy: 14mm, image(art, width: 55.5mm, height: 36mm, fit: "cover"))
  place(dx: 4mm, dy: 52mm, rect(width: 55.5mm, height: 33mm, radius: 2mm, inset: 2mm, fill: white,
    eval(rules, mode: "markup", scope: icons)))
})

#for sheet in csv("typst-cards.csv").slice(1).chunks(9) {
  grid(columns: 3, ..sheet.map(card))
  pagebreak(weak: true)
}
