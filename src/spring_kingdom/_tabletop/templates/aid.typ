// A player's aid, which is also where their piles lie.

#import "style.typ": *
#import "rulebook.typ": show-node

#let (aid-width, aid-height) = (190mm, 122mm)

#let well(seat, name, note) = box(
  width: 28mm, height: 28mm, radius: 2mm, fill: wash(rgb(seat.light)),
  stroke: (paint: rgb(seat.dark), thickness: 0.5pt, dash: "dashed"),
  align(center + horizon, text(rgb(seat.dark), caption(name) + linebreak() + emph(note))),
)

#let aid(seat) = block(
  width: aid-width, height: aid-height, radius: 3mm, clip: true,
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

    let steps = for (number, step) in turn.children.enumerate(start: 1) {
      let (name, ..rest) = step.children
      topic(numbered(number, words(name), colour: dark))
      for part in rest {
        if part.tag == "h4" {
          topic(words(part))
        } else {
          block(breakable: false, words(part))
        }
      }
    }

    block(height: 74mm, inset: (x: 5mm, top: 3mm), above: 0pt, grid(
      columns: (118mm, 1fr), rows: 100%, gutter: 6mm,
      context {
        // The largest type that leaves room for a paragraph to move whole to the second column.
        let fits(size) = measure(text(size, steps), width: 56.5mm).height < 122mm
        set text((10.5pt, 10pt, 9.5pt, 9pt, 8.5pt).find(fits))
        columns(2, gutter: 5mm, steps)
      },
      {
        topic(pad(y: 0.3em)[Battle])
        show-node(battle)
        block(above: 3mm, grid(
          columns: 2, gutter: 3mm, align: horizon, picture(data.triangle, 0.22mm), words(triangle),
        ))
      },
    ))

    place(bottom + center, dy: -3.5mm, stack(
      dir: ltr, spacing: 8mm,
      well(seat, "Deck", "face down"),
      well(seat, "Discard pile", "face up"),
      ..data.prisons.map(suit => well(seat, "Prisoners", suit + "s")),
    ))
  },
)
