"""How long a visitor waits for the static site, at 20 Mbit/s and 40 ms, and its size and memory.

    python -m benchmarks.static_site SITE [--visits 3] [--slowdowns 1 4] [--plain]

SITE is a folder that `spring-kingdom site` wrote. Every visit starts Chromium anew: a first one
with an empty profile, and a later one with the profile that the first left. The visitor presses
Play as soon as it works. Times are read in the page, after the frame that shows the change.
It needs Linux, and takes about four minutes.
"""

import argparse
import os
import shutil
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.slowing import SlowHost, slowed
from spring_kingdom.bots import NUMBERS
from tests.browser.player import Player

MOVES = 20
# Each figure's unit and target.
FIGURES = {
    "slowdown of the page": ("times", None),
    "slowdown of a worker": ("times", None),
    "home page usable": ("s", 1.5),
    "home page": ("kB", 150),
    "rules page usable": ("s", 1.5),
    "rules page": ("kB", 150),
    "first move, first visit": ("s", 10),
    "first move, later visit": ("s", 3),
    "all that is fetched": ("MB", 9),
    "a move shows": ("ms", 100),
    "medium answers": ("ms", 500),
    "peak memory of the tab": ("MB", 400),
}
WATCH = """{
    const now = () => performance.timeOrigin + performance.now();
    const drawn = (note) => requestAnimationFrame(() => setTimeout(() => note(now())));
    const once = (name) => drawn((time) => (window[name] ??= time));
    let position, pressed, handedOver;
    Object.assign(window, { shows: [], answers: [] });
    addEventListener("load", () => once("loaded"));
    const press = (event) => (pressed = performance.timeOrigin + event.timeStamp);
    addEventListener("pointerup", press, true);
    const attributeFilter = ["disabled", "data-position"];
    new MutationObserver(() => {
        const play = document.querySelector("#play:enabled");
        if (play && location.hash === "#play" && !window.clicked) {
            window.clicked = sessionStorage.began = performance.timeOrigin;
            drawn(() => play.click());
        }
        if (document.body?.dataset.position === position) return;
        position = document.body.dataset.position;
        const isMine = document.querySelector("#prompt").dataset.mood !== "wait";
        const [mine, theirs] = [pressed, handedOver];
        if (isMine) once("playable");
        if (mine) drawn((time) => shows.push(time - mine));
        if (theirs) drawn((time) => answers.push(time - theirs));
        [pressed, handedOver] = [null, isMine ? null : mine];
    }).observe(document, { subtree: true, childList: true, attributeFilter });
}"""
SPIN = """() => {
    const began = performance.now();
    for (let i = 0, x = 1; i < 1e8 || !x; i++) x = Math.imul(x, 69069) | 1;
    return performance.now() - began;
}"""

Samples = dict[str, list[float]]


class Visitor:
    def __init__(self, playwright: Playwright, host: SlowHost, slowdown: float) -> None:
        self.playwright, self.host, self.slowdown = playwright, host, slowdown
        self.samples: Samples = defaultdict(list)

    @contextmanager
    def browser(self, profile: str) -> Iterator[Page]:
        path = os.environ.get("SPRING_KINGDOM_BROWSER") or shutil.which("chromium-headless-shell")
        with self.playwright.chromium.launch_persistent_context(
            profile, executable_path=path, viewport={"width": 390, "height": 844}
        ) as context:
            context.set_default_timeout(60_000)
            context.add_init_script(WATCH)
            self.host.sent.clear()
            yield context.pages[0]

    def slowly(self):
        return slowed(os.getpgid(_renderers()[0].pid), self.slowdown)

    def read(self, name: str, address: str) -> None:
        with TemporaryDirectory() as profile, self.browser(profile) as page, self.slowly():
            page.goto(self.host.url + address)
            waited = _when(page, "window.loaded - performance.timeOrigin")
            own = [size for path, size in self.host.sent if "engine/" not in path]
        self.samples[f"{name} usable"].append(waited / 1e3)
        self.samples[name].append(sum(own) / 1e3)

    def first_move(self, page: Page, visit: str) -> None:
        with self.slowly():
            page.goto(self.host.url + "index.html#play", wait_until="commit")
            page.wait_for_url("**/table.html*", wait_until="commit")
            waited = _when(page, "window.playable - sessionStorage.began")
        self.samples[f"first move, {visit} visit"].append(waited / 1e3)

    def visit_twice(self, profile: str) -> None:
        with self.browser(profile) as page:
            self.first_move(page, "first")
            _when(page, "navigator.serviceWorker.controller !== null")
            self.samples["all that is fetched"].append(sum(n for _, n in self.host.sent) / 1e6)
        with self.browser(profile) as page:
            self.first_move(page, "later")

    def play(self, profile: str) -> None:
        """Against `medium`, and then the review, which searches the longest."""
        with self.browser(profile) as page:
            page.goto(self.host.url + "index.html")
            page.get_by_role("button", name="New game…").click()
            page.get_by_label("Seat 2", exact=True).select_option(f"level:{NUMBERS['medium']}")
            page.get_by_role("button", name="Start the game").click()
            page.wait_for_selector("body[data-step]")
            player = Player(page)
            with self.slowly():
                for _ in range(MOVES):
                    if (step := player.wait_for_turn()) == "over":
                        break
                    player.play_anything(step)
                player.wait_for_turn()
            self.samples["a move shows"] += page.evaluate("shows")
            self.samples["medium answers"] += page.evaluate("answers")
            self.check_slowdown(page)
            if self.slowdown == 1:
                while (step := player.wait_for_turn()) != "over":
                    player.play_anything(step)
                page.get_by_role("link", name="Review").first.click()
                time.sleep(10)
                self.samples["peak memory of the tab"].append(max(map(_peak, _renderers())) / 1e6)

    def check_slowdown(self, page: Page) -> None:
        for name, place in {"the page": page, "a worker": page.workers[0]}.items():
            usual = min(place.evaluate(SPIN) for _ in range(3))
            with self.slowly():
                time.sleep(0.2)
                self.samples[f"slowdown of {name}"].append(place.evaluate(SPIN) / usual)


def _when(page: Page, expression: str) -> float:
    # Not Playwright's wait_for_function, which the site's content policy refuses.
    for _ in range(400):
        if value := page.evaluate(f"({expression}) || 0"):
            return value
        page.wait_for_timeout(250)
    raise TimeoutError(expression)


def _renderers() -> list[psutil.Process]:
    ours = [each for each in psutil.Process().children(recursive=True) if each.status() != "zombie"]
    return [each for each in ours if "--type=renderer" in " ".join(each.cmdline())]


def _peak(process: psutil.Process) -> int:
    """The most bytes that were ever resident, Chromium's own code included."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return 1024 * int(status.partition("VmHWM:")[2].split()[0])


def report(samples: Samples, judged: bool) -> None:
    for name, (unit, target) in FIGURES.items():
        if values := samples.get(name):
            line = f"  {name:26}{statistics.median(values):7.4g} {unit:6}"
            line += f"({min(values):.4g} to {max(values):.4g}, of {len(values)})"
            if judged and target:
                line += f"  {sum(value <= target for value in values)} within {target}"
            print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("site", type=Path)
    parser.add_argument("--visits", type=int, default=3)
    parser.add_argument("--slowdowns", type=float, nargs="+", default=[1, 4])
    parser.add_argument("--plain", action="store_true", help="a host that compresses nothing")
    arguments = parser.parse_args()
    if not (arguments.site / "service-worker.js").is_file():
        parser.error(f"{arguments.site} is not a site")
    host = SlowHost(arguments.site, compressing=not arguments.plain)
    with sync_playwright() as playwright:
        for slowdown in arguments.slowdowns:
            print(f"Processor slowed {slowdown:g} times: median (least to most)", flush=True)
            visitor = Visitor(playwright, host, slowdown)
            for visit in range(arguments.visits):
                visitor.read("home page", "index.html")
                visitor.read("rules page", "rules-coast.html")
                with TemporaryDirectory() as profile:
                    visitor.visit_twice(profile)
                    if visit == 0:
                        visitor.play(profile)
            report(visitor.samples, judged=slowdown == 1)


if __name__ == "__main__":
    main()
