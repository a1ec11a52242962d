"""Plays by keyboard alone, and steers by the names of what it lands on."""

from playwright.sync_api import expect

from tests.browser.player import Player

_NAME = """(({ ariaLabel, labels, textContent }) =>
    (ariaLabel ?? labels?.[0]?.textContent ?? textContent).trim())(document.activeElement)"""
_MOST_STOPS = 60


class Typist(Player):
    def __init__(self, page):
        super().__init__(page)
        self.heard = page.locator("#announcer p")

    def key(self, name):
        if name in {"Enter", "Space"}:
            # Faster than any person, it would be taken for a double press. Another key ends one.
            self.page.keyboard.press("Shift")
        self.page.keyboard.press(name)

    def focused(self):
        return self.page.evaluate(_NAME)

    def reach(self, name, key="Tab"):
        """Press a key until the focus is on something whose name has these words."""
        for _ in range(_MOST_STOPS):
            if name in self.focused() and self.page.evaluate(
                "document.activeElement.tabIndex >= 0"
            ):
                return
            self.key(key)
        raise AssertionError(f"{key} never reaches {name!r}")

    def press(self, target):
        self.reach(target)
        self.key("Enter")

    def wait_for_turn(self):
        self.page.wait_for_selector('#prompt:not([data-mood="wait"])')
        return self.page.get_attribute("body", "data-step")

    def play_anything(self, step):
        """It never hunts with Tab for a lost focus: the screen must have led it to the question."""
        expect(self.page.locator(":is([data-space], #controls button):focus")).to_have_count(1)
        offered = self.offered()
        if step == "draw":
            for suit in "123" * 4:
                if self.button("Draw").is_disabled():
                    self.key(suit)
            self.choose("Draw")
        elif offered:
            verb = "Move the" if step == "relocate" else "Deploy" if self.offered("Deploy") else ""
            self.key("n")
            self.reach(f". {verb}", "n")
            grave = self.focused().endswith("Retreat") or ". Replace" in self.focused()
            with self.moving():
                if grave:
                    self.key("Enter")
                    expect(self.tip).to_contain_text("again to confirm")
                self.key("Enter")
        else:
            with self.moving():
                self.key("Enter")
