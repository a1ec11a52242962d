// Colours, type and pictures, shared by every page.

#let data = json(bytes(sys.inputs.data))
#let low-ink = data.low_ink
#let own(part, usual) = {
  let words = data.at("cover", default: (:)).at(part, default: "")
  if words == "" { usual } else { words }
}
#let (game-title, variant-title) = (own("title", "Spring Kingdom"), own("name", data.title))

#let (ink, cream, gold, sea) = ("ink", "cream", "gold", "sea").map(c => rgb(data.colours.at(c)))
#let soft = rgb("#596153")
#let accent = rgb("#1d4f2c")
#let deep-sea = rgb("#123c4a")
#let hairline = 0.5pt + rgb("#b9ad8c")

// A large area of colour, which low ink goes without.
#let wash(colour) = if low-ink { none } else { colour }
#let parchment = wash(rgb("#f7f0de"))

#let base(body) = {
  set text(font: data.font, size: 10.5pt, fill: ink, lang: "en", region: "gb")
  set par(leading: 0.52em, spacing: 0.8em)
  set list(indent: 0.3em, marker: text(accent)[•])
  body
}

#let caption(body) = text(size: 8pt, tracking: 0.06em, weight: "semibold", upper(body))

#let badge(number, colour: accent, on: cream) = box(
  width: 1.25em, height: 1.25em, radius: 50%, baseline: 0.3em,
  fill: wash(colour), stroke: if low-ink { 0.6pt + colour },
  align(center + horizon, text(0.85em, if low-ink { ink } else { on }, weight: "bold")[#number]),
)

#let numbered(number, name, ..look) = grid(
  columns: 2, gutter: 0.4em, align: horizon, badge(number, ..look), name,
)

#let svg(markup, ..arguments) = image(bytes(markup), format: "svg", ..arguments)

// One of the rulebook's pictures, at `unit` to a hundredth of a space. Its sea overhangs its box.
#let picture(node, unit) = {
  let whole(side) = (side + 2 * node.overhang) * unit
  box(width: node.width * unit, height: node.height * unit, place(
    top + left, dx: -node.overhang * unit, dy: -node.overhang * unit,
    svg(node.svg, width: whole(node.width), height: whole(node.height), alt: node.alt),
  ))
}

// On one line: at this size, or smaller if it is too long.
#let fitted(size, width, body) = context text(
  size * calc.min(1, width / calc.max(1pt, measure(text(size, body)).width)), body,
)

// The title and an island, in a frame of this size.
#let banner(width, height) = block(
  width: width, height: height, radius: 3mm, clip: true,
  fill: wash(sea), stroke: if low-ink { hairline },
  {
    let island = data.island
    let unit = calc.min(0.72 * height / island.height, 0.95 * width / island.width)
    place(center + horizon, dy: 0.13 * height, picture(island, unit))
    place(center + top, block(width: 100%, fill: wash(deep-sea), inset: (y: 0.04 * height), {
      set text(fill: if low-ink { accent } else { cream })
      set par(spacing: 0.04 * height)
      fitted(0.125 * height, 0.92 * width, text(weight: "bold", game-title))
      parbreak()
      fitted(0.04 * height, 0.92 * width, emph[#variant-title, for #data.seats.len() players])
    }))
  },
)
