"""SVG as text. Styling goes in attributes, which the page's CSP and print renderers both accept."""

from html import escape

XMLNS = "http://www.w3.org/2000/svg"


def tag(name: str, /, *children: str, **attributes: str | float) -> str:
    """One element. Children are markup; `stroke_width=2` is written `stroke-width="2"`."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"' for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def use(symbol: str, x: float = 0, y: float = 0, scale: float = 1, **attributes: str) -> str:
    """A picture from the sprite, centred on a point."""
    transform = f"translate({x:.0f} {y:.0f}) scale({scale:g})"
    return tag("use", href=f"#{symbol}", transform=transform, **attributes)
