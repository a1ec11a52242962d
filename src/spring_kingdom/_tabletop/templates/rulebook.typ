// The rules pages' elements, set as a book.

#import "style.typ": *

#let elements(node) = node.children.filter(child => type(child) != str)
#let tagged(node, tag) = elements(node).filter(child => child.tag == tag)

#let panel(body, ..arguments) = block(
  width: 100%, radius: 1.5mm, inset: 2.5mm, fill: parchment, stroke: if low-ink { hairline },
  breakable: false, ..arguments, body,
)

// A position, or one before and after: side by side if they stay large enough to read.
#let frames(node) = layout(room => {
  let shown = tagged(node, "svg")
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

#let show-node(node) = {
  if type(node) == str { return node }
  if node.tag == "svg" { return picture(node, 0.065mm) }
  let (tag, kind) = node
  let inside(node) = node.children.map(show-node).join()
  let labelled(item) = align(center, stack(
    spacing: 1.5mm,
    tagged(item, "svg").map(show-node).join(),
    text(9pt, inside(tagged(item, "span").first())),
  ))

  if tag in ("h2", "h3", "h4") {
    heading(level: int(tag.last()), inside(node))
  } else if kind == "lead" {
    block(below: 1.1em, text(14pt, style: "italic", inside(node)))
  } else if kind == "ruling" {
    let (word, ..rest) = node.children
    block(
      width: 100%, inset: (left: 2.5mm, y: 0.8mm), stroke: (left: 1.5pt + rgb("#c99a2e")),
      breakable: false,
      text(rgb("#7a5200"), caption(inside(word))) + text(9.5pt, rest.map(show-node).join()),
    )
  } else if kind == "muted" {
    block(text(9.5pt, soft, inside(node)))
  } else if tag == "figure" {
    let (pictures, words) = elements(node)
    block(width: 100%, spacing: 1em, breakable: false, stroke: hairline, radius: 1.5mm, stack(
      frames(pictures),
      pad(x: 2.5mm, y: 2mm, text(9pt, soft, style: "italic", inside(words))),
    ))
  } else if kind == "triangle" {
    let (emblem, words) = elements(node)
    panel(align(center, grid(
      columns: 2, gutter: 6mm, align: horizon + left,
      picture(emblem, 0.24mm), text(12pt, inside(words)),
    )))
  } else if kind == "seats" {
    let seats = elements(node).slice(0, data.seats.len())
    block(grid(columns: (1fr,) * seats.len(), ..seats.map(labelled)))
  } else if kind == "box" {
    panel(align(center, elements(node).map(item => box(inset: 1.5mm, labelled(item))).join(" ")))
  } else if kind == "steps" {
    for (number, step) in elements(node).enumerate(start: 1) {
      let (name, ..rest) = elements(step)
      heading(level: 3, numbered(number, inside(name)), bookmarked: false)
      rest.map(show-node).join()
    }
  } else if tag == "ul" {
    list(..elements(node).map(inside))
  } else if tag == "table" {
    let rows = elements(tagged(node, "tbody").first())
    set text(9.5pt)
    set par(leading: 0.4em)
    table(
      columns: (7fr, 2fr), inset: (x: 1mm, y: 1.5mm), stroke: (_, _) => (bottom: hairline),
      fill: (_, row) => if rows.at(row).kind == "changed" { wash(rgb("#fff0bf")) },
      ..rows.map(elements).flatten().map(cell => table.cell(breakable: false, {
        strong(cell.children.first())
        for note in elements(cell) { linebreak() + text(8.5pt, soft, inside(note)) }
      })),
    )
  } else if tag in ("dfn", "b", "strong") {
    strong(inside(node))
  } else if tag == "em" {
    emph(inside(node))
  } else if tag == "br" {
    linebreak()
  } else if tag == "a" and node.name.starts-with("https:") {
    link(node.name, inside(node))
  } else if tag == "p" {
    par(inside(node))
  } else {
    inside(node)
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
