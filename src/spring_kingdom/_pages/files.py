"""The files that pages load: `static`, which is the folder `_client`, and `art`, which is drawn."""

from pathlib import Path

from spring_kingdom import _art

CLIENT = Path(__file__).parent.with_name("_client")
ART = {
    "sprite.svg": (_art.sprite, "image/svg+xml"),
    "icon.svg": (_art.favicon, "image/svg+xml"),
    "palette.css": (_art.stylesheet, "text/css"),
}
