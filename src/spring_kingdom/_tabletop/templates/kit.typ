// The print-and-play kit: a cover, the rulebook, the aids, and the sheets to cut up.

#import "style.typ": *
#import "rulebook.typ": rulebook, show-node
#import "aid.typ": aid

#let (width, height) = (data.sheet.width * 1mm, data.sheet.height * 1mm)
#let (paper-width, paper-height, paper-name) = if data.paper == "a4" {
  (210mm, 297mm, "A4")
} else {
  (8.5in, 11in, "Letter")
}
// Many printers cannot reach the last half inch of a sheet.
#let foot = (paper-height - height) / 2 - 2.7mm

#set document(title: game-title + ". " + variant-title, author: own("designer", ()), date: none)
#set page(
  width: paper-width, height: paper-height, header-ascent: 3.5mm,
  margin: (x: (paper-width - width) / 2, top: paper-height - height - foot, bottom: foot),
)
#show: base
#show heading.where(level: 1): none

#let ruler(length, parts, name) = box(width: length, height: 4.5mm, {
  let pen = 0.5pt + ink
  place(bottom, line(length: length, stroke: pen))
  for part in range(parts + 1) {
    let tall = if part in (0, parts) { 3.5mm } else { 1.3mm }
    place(bottom, dx: length * part / parts, line(angle: 90deg, length: tall, stroke: pen))
  }
  place(top + center, text(7.5pt, name))
})
#let scale-check = ruler(..if data.paper == "a4" { (50mm, 5, "50 mm") } else { (2in, 4, "2 in") })

#let part(name, note: variant-title, scaled: false, body) = {
  set page(header: context grid(
    columns: (auto, 1fr, auto, auto), column-gutter: 4mm, align: bottom,
    text(accent, caption(name)),
    text(8.5pt, soft, style: "italic", note),
    if scaled { scale-check } else { text(soft, caption(game-title)) },
    text(9pt, weight: "bold", counter(page).display()),
  ))
  [#heading(name) #label(name)]
  body
}

#let pages(name, next) = context {
  let first = locate(label(name)).page()
  let last = counter(page).final().first()
  if next != none { last = locate(label(next)).page() - 1 }
  link(label(name), if first == last [page #first] else [pages #first–#last])
}

#let has-backs = data.pictures.keys().any(name => name.starts-with("underside"))

#let land-name = if data.board == () { "Tiles and castles" } else { "The board" }

#let cover() = {
  let topic(name) = block(
    width: 100%, below: 2.5mm, inset: (bottom: 1.5mm), stroke: (bottom: 1pt + accent),
    text(13pt, accent, strong(name)),
  )
  let (tiles, castles, cards) = data.counts
  let players = data.seats.len()
  block(width: 100%, height: 1fr, layout(room => banner(room.width, room.height)))
  align(center, block(above: 4mm, below: 6mm, {
    text(13pt, style: "italic", data.tagline)
    if data.cover.designer != "" { linebreak() + text(13pt)[By #data.cover.designer] }
  }))
  if data.cover.notes != "" { block(below: 6mm, data.cover.notes) }
  grid(columns: (1fr, 1fr), column-gutter: 9mm, {
    topic[In this kit]
    table(
      columns: (1fr, auto), align: (left, right), inset: (x: 0mm, y: 1.6mm),
      stroke: (_, _) => (bottom: hairline),
      [The rulebook], pages("Rulebook", "Player aids"),
      [#players player aids], pages("Player aids", land-name),
      if data.board == () [#tiles tiles and #castles castles]
      else if castles == 0 [The board] else [The board, and castles for the reserve],
      pages(land-name, "Cards"),
      [#(players * cards) cards, #cards for each player], pages("Cards", none),
    )
    let changed = data.settings.filter(setting => setting.usual != "")
    if changed != () {
      // The cover has no picture of a set of tiles.
      let words((label, value)) = if value == "as pictured" { data.caption } else {
        lower(label) + if " " in value [ (#value)] else [ #value]
      }
      text(9.5pt)[*A variant:* #changed.map(words).join(", ").]
    }
    grid(
      columns: 2, gutter: 3mm, align: horizon,
      svg(data.sample, width: 1.2 * calc.min(data.space, 40) * 1mm),
      text(9.5pt, soft, style: "italic")[
        A card lies inside a castle’s walls. Cards are #data.card~mm square, and spaces
        #data.space~mm across.
      ],
    )
  }, {
    topic[Making it]
    set enum(numbering: number => badge(number), spacing: 0.9em)
    enum(
      [*Print* on one side of #paper-name, at 100% or “actual size”. Thin card is best.],
      [*Check the scale:* measure a bar below. Each sheet of pieces has one too.],
      if data.board != () [*The board:* trim each sheet on its dashed frame. Glue them together by
        their rows and columns, with 10~mm of each over the one before.]
      else [*Tiles and castles:* cut on the thin black outline, so that tiles meet exactly.
        #if has-backs [Glue each one marked “back” under its mirror image.]
        They handle better mounted on cardboard.],
      [*Cards:* fold each sheet on the dashed line, print outwards, and glue it shut. When it is
        dry, cut through both layers from mark to mark.],
    )
    v(3mm)
    align(center, stack(spacing: 3mm, ruler(80mm, 8, "80 mm"), ruler(3in, 6, "3 inches")))
  })
  block(above: 6mm, text(8pt, soft, show-node(data.credit)))
}

#let lay(placed) = for (name, x, y, angle) in placed {
  let (svg: markup, side) = data.pictures.at(name)
  // The box keeps its size where the picture's empty corners reach beyond the page.
  let whole = box(width: side * 1mm, height: side * 1mm, svg(markup, width: 100%))
  let pinned = box(width: 0pt, height: 0pt, place(dx: -side * 0.5mm, dy: -side * 0.5mm, whole))
  place(top + left, dx: x * 1mm, dy: y * 1mm, rotate(angle * 1deg, pinned))
}

#let cut-marks(xs, ys) = {
  let mark(from, to, ..pen) = place(top + left, line(
    start: from.map(n => n * 1mm), end: to.map(n => n * 1mm),
    stroke: (thickness: 0.4pt) + pen.named(),
  ))
  let (first, last, fold) = (ys.first(), ys.last(), data.sheet.width / 2)
  for x in xs {
    mark((x, first - 5), (x, first - 1))
    mark((x, last + 1), (x, last + 5))
    // These stay on each strip, after the first cuts have taken the margins away.
    for y in ys {
      mark((x - 0.8, y), (x + 0.8, y), paint: gray)
      mark((x, y - 0.8), (x, y + 0.8), paint: gray)
    }
  }
  for y in ys {
    mark((xs.first() - 5, y), (xs.first() - 1, y))
    mark((xs.last() + 1, y), (fold - 0.5, y))
  }
  mark((fold, 0), (fold, data.sheet.height), dash: "dashed")
}

#let sheets(all, draw) = for sheet in all { block(width: 100%, height: 100%, draw(sheet)) }

#cover()
#{
  set page(margin: (x: 15mm, top: 21mm, bottom: 15mm), header-ascent: 7mm)
  part("Rulebook", rulebook())
}
#part("Player aids", for seat in data.seats { block(breakable: false, spacing: 3.5mm, aid(seat)) })
#let cutting = if data.board == () { "Cut on the black outline." } else { "Trim the board on its dashed frames." }
#part(land-name, note: cutting, scaled: true, {
  sheets(data.board, ((name, placed)) => box(
    width: 100%, height: 100%, clip: true, stroke: (thickness: 0.4pt, dash: "dashed"),
    lay((placed,)) + place(top + left, box(fill: white, inset: 1.5mm, text(8pt, name))),
  ))
  sheets(data.land, lay)
})
#part(
  "Cards", note: "Fold on the dashed line, glue, then cut from mark to mark.", scaled: true,
  sheets(data.cards, sheet => lay(sheet.placed) + cut-marks(sheet.xs, sheet.ys)),
)
