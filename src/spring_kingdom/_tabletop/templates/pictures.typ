// The simulator's pictures, one to a page: the pieces, each aid, and the cover. A point is a pixel.

#import "style.typ": *
#import "aid.typ": aid

#show: base
#set page(width: auto, height: auto, margin: 0pt, fill: none)

#for (markup, side) in data.pieces {
  page(width: side * 1pt, height: side * 1pt, svg(markup, width: 100%))
}
#for seat in data.seats {
  page(fill: white, scale(350%, reflow: true, aid(seat)))
}
#page(fill: sea, banner(256pt, 256pt))
