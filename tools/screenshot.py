"""Take the README's pictures, of real games between bots: one part-way through, and a review.

Run it from the project's folder as `python -m tools.screenshot`; it needs Chromium on the PATH.
"""

import base64
import shutil
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from spring_kingdom import Game, Rules, View
from spring_kingdom._play.scene import preview
from spring_kingdom.bots import make_bot, quick_setup

PICTURES = Path("docs/images")
SEEDS = range(12)
MERITS = {"good": 3, "plain": 1, "bad": -2}  # of the notes on the move that is pointed at
REVIEWED_TURNS = 26
PATIENCE_MS = 240_000  # a first start compiles the bots


def interest(view: View) -> int:
    """How much of the game a position shows."""
    joined = sum(len(area.castles) for area in view.areas() if len(area.castles) > 1)
    threats = sum(bool(group.threatened_by) for group in view.groups())
    return len(view.units()) + 3 * joined + 5 * min(threats, 2) + 4 * view.piles(1).hand_size


def moments(seed: int) -> Iterator[Game]:
    """Each position of one game in which seat 1 is about to deploy."""
    game = quick_setup(Rules(players=3), seed=seed)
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


def picture_game(page: Page) -> None:
    game = max((g for seed in SEEDS for g in moments(seed)), key=lambda g: interest(g.view(1)))
    view = game.view(1)

    def merit(text: str) -> int:
        return sum(MERITS[note["tone"]] for note in preview(view, text)["notes"])

    move = max((m for m in view.legal_moves() if m.kind == "deploy"), key=lambda m: merit(str(m)))
    opened = page.request.post("/api/records?seats=me,easy,easy", data=game.to_record().encode())
    page.goto(opened.json()["url"])
    page.get_by_role("button", name=str(move.suit).capitalize(), exact=True).first.click()
    page.hover(f'[data-space="{move.space}"]')
    page.wait_for_selector("#tip .note")
    page.screenshot(path=PICTURES / "game.png")


def finished(seed: int) -> Game:
    game = quick_setup(Rules(), seed=seed)
    bot = make_bot("easy", seed=seed)
    while game.outcome is None:
        game.play(bot.choose(game.view(game.to_move)))
    return game


def picture_review(page: Page) -> None:
    """The loser's costliest turn, in the dark theme."""
    game = min(map(finished, SEEDS), key=lambda g: abs(g.view(None).turn - REVIEWED_TURNS))
    packed = base64.urlsafe_b64encode(zlib.compress(game.to_record().encode())).decode()
    page.emulate_media(color_scheme="dark")
    page.goto(f"/review#z={packed}")
    costliest = page.get_by_role("button", name="See turn")
    costliest.wait_for()
    expect(page.locator("progress")).to_be_hidden(timeout=PATIENCE_MS)
    costliest.click()
    page.get_by_role("button", name="Show the better turn").wait_for()
    page.mouse.move(0, 0)
    page.screenshot(path=PICTURES / "review.png")


def main() -> None:
    with serving() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            base_url=url, viewport={"width": 1440, "height": 900}, reduced_motion="reduce"
        )
        page.set_default_timeout(PATIENCE_MS)
        picture_game(page)
        picture_review(page)


if __name__ == "__main__":
    main()
