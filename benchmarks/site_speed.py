"""The search's speed in Chromium, beside the desktop's, on the same positions.

    python -m benchmarks.site_speed [--rounds 20]

Both are timed by the wall clock, and take turns.
"""

import os
import shutil
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.positions import middle_games
from benchmarks.rates import EDITIONS, Section, main
from spring_kingdom import Rules
from tests.browser.static_host import InBrowser, StaticHost, build_for_tests


def search(records: list[str]) -> int:
    from spring_kingdom import Game
    from spring_kingdom.bots import make_bot

    simulations = 10_000
    for game in map(Game.from_record, records):
        make_bot(f"search:{simulations}", seed=1).choose(game.view(game.to_move))
    return simulations * len(records)


def search_section(stack: ExitStack) -> Section:
    host = StaticHost(build_for_tests(Path(stack.enter_context(TemporaryDirectory()))))
    stack.callback(host.stop)
    path = os.environ.get("SPRING_KINGDOM_BROWSER") or shutil.which("chromium-headless-shell")
    page = stack.enter_context(sync_playwright()).chromium.launch(executable_path=path).new_page()
    page.goto(host.url)
    python, jobs = InBrowser(page), {}
    for edition in EDITIONS:
        records = [view.sample(0).to_record() for view in middle_games(Rules(edition=edition))]
        jobs[f"{edition}, browser"] = partial(python.call, search, records)
        jobs[f"{edition}, desktop"] = partial(search, records)
    ratios = [(f"{edition}, browser", f"{edition}, desktop", 0.5) for edition in EDITIONS]
    return Section("simulations a second", jobs, ratios, time.perf_counter)


if __name__ == "__main__":
    with ExitStack() as to_close:
        main(__doc__, {"search": partial(search_section, to_close)})
