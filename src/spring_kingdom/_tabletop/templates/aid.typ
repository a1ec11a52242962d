// A player's aid, which is also where their piles lie.

#import "style.typ": *
#import "rulebook.typ": show-node

// With this much room for words, two aids share a page. Many rules at once need more.
#let usual-room = 71mm

#let well(seat, name, note) = box(
  width: 28mm, height: 28mm, radius: 2mm, fill: wash(rgb(seat.light)),
  stroke: (paint: rgb(seat.dark), thickness: 0.5pt, dash: "dashed"),
  align(center + horizon, text(rgb(seat.dark), caption(name) + linebreak() + emph(note))),
)

#let aid(seat) = block(
  width: 190mm, radius: 3mm, clip: true,
  fill: white, stroke: 0.8pt + rgb(seat.dark),
  {
    let (goal, turn, triangle, battle) = data.summary
    let words(node) = node.children.map(show-node).join()
    let dark = rgb(seat.dark)
    let topic(name) = block(sticky: true, above: 1.1em, text(1.05em, dark, strong(name)))
    set text(9.5pt)
    set par(leading: 0.42em, spacing: 0.6em)

    block(
      width: 100%, height: 15mm, inset: (x: 4mm), below: 0pt,
      fill: wash(rgb(seat.light)), stroke: (bottom: 0.8pt + dark),
      grid(
        columns: (auto, auto, 1fr), rows: 15mm, column-gutter: 2.5mm,
        align: (horizon, horizon, horizon + right),
        svg(seat.token, width: 12mm),
        text(dark)[#text(19pt, strong(seat.name)) #h(1mm) #caption[Seat #seat.number]],
        text(12pt, dark, style: "italic", words(goal)),
      ),
    )

    // A column may end after any of these: a paragraph, with the heading above it.
    let paragraphs = for (number, step) in turn.children.enumerate(start: 1) {
      let (name, ..rest) = step.children
      let above = topic(numbered(number, words(name), colour: dark))
      for part in rest {
        if part.tag == "h4" {
          above = topic(words(part))
        } else {
          (above + if part.tag == "house" { show-node(part) } else { block(words(part)) },)
          above = none
        }
      }
    }

    let fighting = {
      topic(pad(y: 0.3em)[Battle])
      show-node(battle)
      block(above: 3mm, grid(
        columns: 2, gutter: 3mm, align: horizon, picture(data.triangle, 0.22mm), words(triangle),
      ))
    }

    context {
      let height(..parts) = calc.max(..parts.pos().map(part => measure(part, width: 56mm).height))
      let halves(size) = range(1, paragraphs.len())
        .map(end => (paragraphs.slice(0, end), paragraphs.slice(end)))
        .map(both => both.map(half => text(size, half.join())))
        .sorted(key: both => height(..both))
        .first()
      let choices = (10.5pt, 10pt, 9.5pt, 9pt, 8.5pt).map(halves)
      let room = calc.max(usual-room, height(fighting, ..choices.last()))
      block(inset: (x: 5mm, top: 3mm), spacing: 0pt, grid(
        columns: (56mm,) * 3, rows: room, gutter: 6mm,
        ..choices.find(both => height(..both) <= room), fighting,
      ))
    }

    block(width: 100%, inset: (y: 2.5mm), spacing: 0pt, align(center, stack(
      dir: ltr, spacing: 8mm,
      well(seat, "Deck", "face down"),
      well(seat, "Discard pile", "face up"),
      ..data.prisons.map(suit => well(seat, "Prisoners", suit + "s")),
    )))
  },
)
