// A Book of _rulebook, laid out for paper.

#import "style.typ": *

#let panel(body, ..arguments) = block(
  width: 100%, radius: 1.5mm, inset: 2.5mm, fill: parchment, stroke: if low-ink { hairline },
  breakable: false, ..arguments, body,
)

// A position, or one before and after: side by side if they stay large enough to read.
#let frames(shown) = layout(room => {
  let abreast = shown.map(each => each.width).sum() < 1250
  let widths = shown.map(each => each.width + 20)
  let width = if abreast { widths.sum() } else { calc.max(..widths) }
  let unit = calc.min(0.085mm, room.width / width, 58mm / shown.first().height)
  let arrow = box(width: 0pt, height: 0pt, place(center + horizon, rotate(
    if abreast { 0deg } else { 90deg },
    polygon(
      fill: if low-ink { soft } else { deep-sea },
      ..((0, 1), (1.6, 1), (1.6, 0), (3.4, 1.6), (1.6, 3.2), (1.6, 2.2), (0, 2.2))
        .map(((x, y)) => (x * 1mm, y * 1mm)),
    ),
  )))
  block(width: 100%, fill: wash(sea), clip: true, radius: (top: 1.5mm), align(center, {
    stack(
      dir: if abreast { ltr } else { ttb }, spacing: if abreast { 30 * unit } else { 10 * unit },
      ..shown.map(each => align(horizon, picture(each, unit))),
    )
    if shown.len() > 1 { place(center + horizon, arrow) }
  }))
})

#let labelled(pictures, words) = align(center, stack(
  spacing: 1.5mm, pictures.map(each => picture(each, 0.065mm)).join(), text(9pt, words),
))

#let settings() = {
  let cell(words, note) = table.cell(breakable: false, {
    strong(words)
    if note != none { linebreak() + text(8.5pt, soft, note) }
  })
  set text(9.5pt)
  set par(leading: 0.4em)
  table(
    columns: (7fr, 2fr), inset: (x: 1mm, y: 1.5mm), stroke: (_, _) => (bottom: hairline),
    fill: (_, row) => if data.settings.at(row).usual != "" { wash(rgb("#fff0bf")) },
    ..for (label, help, value, usual) in data.settings {
      (cell(label, help), cell(value, if usual != "" { "usually " + usual }))
    },
  )
}

#let show-node(node) = {
  if type(node) == str { return node }
  let inside(node) = node.children.map(show-node).join()
  let tag = node.tag

  if tag in ("chapters", "chapter", "legend", "credit") {
    inside(node)
  } else if tag in ("h2", "h3", "h4") {
    heading(level: int(tag.last()), inside(node))
  } else if tag == "p" or (tag == "ruling" and not data.rulings) {
    par(inside(node))
  } else if tag == "lead" {
    block(below: 1.1em, text(14pt, style: "italic", inside(node)))
  } else if tag == "note" {
    block(text(9.5pt, soft, inside(node)))
  } else if tag == "ruling" {
    block(
      width: 100%, inset: (left: 2.5mm, y: 0.8mm), stroke: (left: 1.5pt + rgb("#c99a2e")),
      breakable: false,
      text(rgb("#7a5200"), caption("Ruling")) + text(9.5pt, " " + inside(node)),
    )
  } else if tag == "house" {
    block(
      width: 100%, inset: (left: 2.5mm, y: 0.8mm), stroke: (left: 1.5pt + accent), breakable: false,
      text(accent, caption("House rule")) + " " + inside(node),
    )
  } else if tag == "figure" {
    block(width: 100%, spacing: 1em, breakable: false, stroke: hairline, radius: 1.5mm, stack(
      frames(data.figures.at(node.name)),
      pad(x: 2.5mm, y: 2mm, text(9pt, soft, style: "italic", inside(node))),
    ))
  } else if tag == "triangle" {
    panel(align(center, grid(
      columns: 2, gutter: 6mm, align: horizon + left,
      picture(data.triangle, 0.24mm), text(12pt, inside(node)),
    )))
  } else if tag == "seats" {
    let seats = data.seats.map(seat => labelled(seat.units, str(seat.number) + ". " + seat.name))
    block(grid(columns: (1fr,) * seats.len(), ..seats))
  } else if tag == "tiles" {
    let tiles = data.tiles.map(((tile, number)) => box(inset: 1.5mm, labelled((tile,), number)))
    panel(align(center, tiles.join(" ")))
  } else if tag == "settings" {
    settings()
  } else if tag == "steps" {
    for (number, step) in node.children.enumerate(start: 1) {
      let (name, ..rest) = step.children
      heading(level: 3, numbered(number, inside(name)), bookmarked: false)
      rest.map(show-node).join()
    }
  } else if tag == "ul" {
    list(..node.children.map(inside))
  } else if tag == "dfn" {
    strong(inside(node))
  } else if tag == "em" {
    emph(inside(node))
  } else if tag == "br" {
    linebreak()
  } else if tag == "a" {
    link(node.name, inside(node))
  } else {
    panic("the rulebook has no layout for " + tag)
  }
}

// On the screen the game counts the rounds. At a table somebody has to.
#let tally() = block(breakable: false, above: 2.4em, {
  let (limit, quiet) = data.rounds
  let across = if limit > 150 { 20 } else { 10 }
  heading(level: 2)[Counting the rounds]
  [Strike off each round.]
  if quiet > 0 [ Ring those that had an attack.]
  set text(if across > 10 { 5.5pt } else { 8pt }, soft)
  table(
    columns: (1fr,) * across, inset: (x: 0mm, y: 1.5mm), align: center, stroke: hairline,
    ..range(1, limit + 1).map(str),
  )
})

#let rulebook() = {
  show heading: set text(accent)
  show heading.where(level: 2): it => block(
    width: 100%, above: 1.5em, below: 0.8em, inset: (bottom: 1.8mm), sticky: true,
    stroke: (bottom: 1pt + accent), text(17pt, it.body),
  )
  show heading.where(level: 3): set text(12pt)
  show heading.where(level: 3): set block(above: 1.2em, below: 0.7em)
  set text(10pt)
  columns(2, gutter: 7mm, {
    show-node(data.chapters)
    tally()
  })
}
