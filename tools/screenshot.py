"""Take the README's picture: a real game between bots, opened in the page part-way through.

Run it from the project's folder as `python -m tools.screenshot`; it needs Chromium on the PATH.
"""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from spring_kingdom import Game, Rules, View
from spring_kingdom._server.scene import preview
from spring_kingdom.bots import make_bot
from spring_kingdom.bots._quick_setup import quick_setup

PICTURE = Path("docs/images/game.png")
SEEDS = range(12)


def interest(view: View) -> int:
    """How much of the game a position shows."""
    joined = sum(len(area.castles) for area in view.areas() if len(area.castles) > 1)
    threats = sum(bool(group.threatened_by) for group in view.groups())
    return len(view.units()) + 3 * joined + 5 * min(threats, 2) + 4 * view.piles(1).hand_size


def moments(seed: int) -> Iterator[Game]:
    """Each position of one game in which seat 1 is about to deploy."""
    game = Game(Rules(players=3), seed=seed)
    quick_setup(game, seed)
    bot = make_bot("easy", seed=seed)
    while game.outcome is None and (view := game.view(game.to_move)).turn < 60:
        if view.seat == 1 and view.step == "deploy":
            yield game.copy()
        game.play(bot.choose(view))


@contextmanager
def serving() -> Iterator[str]:
    """The address of a server that has no games yet."""
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--no-browser", "--port", "0", "--data-dir", folder]
        command = [sys.executable, "-m", "spring_kingdom", "serve", *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                link = next(line for line in server.stdout or () if "/enter#" in line)
                yield link.strip().partition("/enter#")[0]
            finally:
                server.terminate()


def main() -> None:
    game = max((g for seed in SEEDS for g in moments(seed)), key=lambda g: interest(g.view(1)))
    view = game.view(1)

    def merit(text: str) -> int:
        return sum(1 if note["tone"] != "bad" else -2 for note in preview(view, text)["notes"])

    move = max((m for m in view.legal_moves() if m.kind == "deploy"), key=lambda m: merit(str(m)))
    with serving() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            base_url=url, viewport={"width": 1440, "height": 900}, reduced_motion="reduce"
        )
        opened = page.request.post(
            "/api/records?seats=me,easy,easy", data=game.to_record().encode()
        )
        page.goto(opened.json()["url"])
        page.get_by_role("button", name=str(move.suit).capitalize(), exact=True).first.click()
        page.hover(f'[data-space="{move.space}"]')
        page.wait_for_selector("#tip .note")
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
