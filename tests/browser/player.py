"""Plays at the game screen as a person does: by its buttons, cards and spaces."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from spring_kingdom import Game
from tests.browser.static_host import store_table
from tests.play.positions import record


def ask(page, expression):
    """Something of the page's own `api`, whichever transport is behind it."""
    return page.evaluate(f"""async () => {{
        const theme = document.querySelector("script[src$='theme.js']").src;
        const {{ api }} = await import(new URL("net/api.js", theme));
        return {expression};
    }}""")


def game_at(page):
    """The game at the table that the page shows."""
    page.wait_for_selector("body[data-step]")
    table_id = re.search("[0-9a-f]{20}", page.url)[0]
    return Game.from_record(ask(page, f"(await api.record('{table_id}')).text()"))


class Player:
    def __init__(self, page):
        self.page = page
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")
        self.prompt = page.locator("#prompt")
        self.tip = page.locator("#tip")
        self.controls = page.locator("#controls")
        self.log = page.locator(".log li")

    def start(self, **table):
        return self._visit("tables", table)

    def open(self, position, *moves, seats="me,easy"):
        return self.open_record(record(position, *moves), seats)

    def open_record(self, text, seats):
        return self._visit(f"records?seats={seats}", text.encode())

    def _visit(self, route, body):
        if getattr(self.page.context, "is_site", False):
            self.page.goto(store_table(self.page, f"POST {route}", body))
        else:
            response = self.page.request.post(f"/api/{route}", data=body)
            assert response.ok, response.text()
            self.page.goto(response.json()["url"])
        self.page.wait_for_selector("body[data-step]")
        return self

    def space(self, name):
        return self.page.locator(f'[data-space="{name}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def offered(self, verb=""):
        """The spaces that can be pressed, or those whose action begins with a verb."""
        spaces = self.page.locator(f'[data-offer^="{verb}"]' if verb else "[data-offer]")
        return sorted(spaces.evaluate_all("(all) => all.map((each) => each.dataset.space)"))

    def press(self, target):
        target = self.button(target) if isinstance(target, str) else target
        target.tap() if self.touch else target.click()

    @contextmanager
    def moving(self):
        """Waits until the server has taken a move and the page is ready for the next."""
        before = self.page.get_attribute("body", "data-position")
        yield
        self.page.wait_for_selector(
            f'body:not([data-position="{before}"]) #controls:not([aria-busy="true"])',
            state="attached",
        )

    def choose(self, target):
        """Make a move with a button or a card."""
        with self.moving():
            self.press(target)

    def choose_space(self, name, *, confirm=False):
        with self.moving():
            self.press(self.space(name))
            if confirm or self.touch:
                expect(self.tip).to_contain_text("again to confirm")
                self.press(self.space(name))

    def wait_for_turn(self):
        """Draws back the curtain, and returns the step; `over` at the end of the game."""
        self.page.wait_for_selector('#prompt[data-mood]:not([data-mood="wait"])')
        if (curtain := self.page.locator(".reveal")).count():
            self.press(curtain)
        return self.page.get_attribute("body", "data-step")

    def play_anything(self, step):
        """Make the first move that the screen offers."""
        cards = self.controls.locator(".playing-card:enabled")
        if step == "tile":
            self.choose("Lay tile")
        elif step == "draw":
            while self.button("Draw").is_disabled():
                self.press(cards.first)
            self.choose("Draw")
        elif step in {"garrison", "take"}:
            self.choose(cards.first)
        elif spaces := self.offered("Move the" if step == "relocate" else _VERBS.get(step, "")):
            self.choose_space(spaces[0])
        elif spaces := self.offered():
            self.choose_space(spaces[0], confirm=True)
        else:
            self.choose(self.controls.locator(".button").last)


_VERBS = {"deploy": "Deploy", "place": "Deploy"}
