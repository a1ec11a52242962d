"""What makes the site an app, and a link to it a card: the manifest and the pictures."""

import json
import re

from spring_kingdom._art import SEA, XMLNS, favicon, tag
from spring_kingdom._pages import CLIENT
from spring_kingdom._site.build.folder import Files

DESCRIPTION = (
    "A board game of swords, shields and bows. Join the island’s castles before your rivals do. "
    "Learn it in five minutes and play a bot, with nothing to install."
)
CARD = "icons/card.png"
_CARD_SIZE = (1200, 630)
_APPLE_ICON, _ICONS = 180, (192, 512)
# A phone may cut an icon down to a circle four fifths as wide.
_CASTLE_SHARE = 0.62
_COVER_SHARE = 1.16  # the cover has a wide margin of sea
APP_FILES = ("manifest.json", CARD, *(f"icons/{side}.png" for side in (_APPLE_ICON, *_ICONS)))


def app_files() -> Files:
    cover = (CLIENT / "home/cover.svg").read_text("utf-8")
    icons = [_on_sea(favicon(), side, side, _CASTLE_SHARE) for side in (_APPLE_ICON, *_ICONS)]
    card = _on_sea(cover, *_CARD_SIZE, _COVER_SHARE)
    return dict(zip(APP_FILES, [_manifest(), card, *icons], strict=True))


def _manifest() -> bytes:
    icons = [
        {"src": f"icons/{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": use}
        for side in _ICONS
        for use in ("any", "maskable")
    ]
    # With no `id`, an app is known by its start, so two sites of one origin are two apps.
    manifest = {
        "name": "Spring Kingdom",
        "description": DESCRIPTION,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": SEA,
        "theme_color": SEA,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()


def _on_sea(picture: str, width: int, height: int, share: float) -> bytes:
    """A PNG with the picture in its middle, taking up a share of each side."""
    from resvg_py import svg_to_bytes

    margin = (1 - share) / 2
    place = f'x="{margin:.1%}" y="{margin:.1%}" width="{share:.0%}" height="{share:.0%}"'
    sea = tag("rect", width=width, height=height, fill=SEA)
    placed = re.sub(r"^<svg", f"<svg {place}", picture)
    whole = tag("svg", sea, placed, xmlns=XMLNS, width=width, height=height)
    return bytes(svg_to_bytes(svg_string=whole, skip_system_fonts=True))
