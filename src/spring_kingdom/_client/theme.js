/**
 * Light or dark: the system's choice, unless the player has used a `<theme-switch>`.
 * Every page loads this as a plain script in its head, so that it runs before anything is painted.
 * A module would run too late, which is also why it imports nothing.
 */
{
  const KEY = "spring-kingdom.theme";
  const MOON = "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5Z";
  const SUN =
    "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2" +
    "M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5";
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  /** @type {string | null} */
  let chosen = null;

  const usual = () => (system.matches ? "dark" : "light");
  const other = () => (root.dataset.theme === "dark" ? "light" : "dark");

  const apply = () => {
    root.dataset.theme = chosen === "dark" || chosen === "light" ? chosen : usual();
    for (const button of document.querySelectorAll("theme-switch button")) label(button);
  };

  /** @param {Element} button */
  const label = (button) => {
    const words = `Switch to the ${other()} theme`;
    button.setAttribute("title", words);
    button.querySelector("span")?.replaceChildren(words);
    button.querySelector("path")?.setAttribute("d", other() === "dark" ? MOON : SUN);
  };

  const recall = () => {
    try {
      chosen = localStorage.getItem(KEY);
    } catch {
      // Where storage is off, the choice lasts as long as the page.
    }
    apply();
  };

  const toggle = () => {
    // Going back to the system's theme means following the system again.
    chosen = other() === usual() ? null : other();
    apply();
    try {
      if (chosen) localStorage.setItem(KEY, chosen);
      else localStorage.removeItem(KEY);
    } catch {
      // As above.
    }
  };

  /** A button with a sun or a moon; or, with the attribute `worded`, a line for a menu. */
  class ThemeSwitch extends HTMLElement {
    connectedCallback() {
      const content = this.hasAttribute("worded")
        ? "<span></span>"
        : '<svg class="icon glyph" viewBox="0 0 24 24" aria-hidden="true"><path/></svg>' +
          '<span class="visually-hidden"></span>';
      this.innerHTML = `<button type="button" class="button quiet">${content}</button>`;
      this.onclick = toggle;
      label(this.children[0]);
    }
  }

  customElements.define("theme-switch", ThemeSwitch);
  system.addEventListener("change", apply);
  // Another tab may have switched, or Back may bring this page out of the browser's memory.
  addEventListener("storage", recall);
  addEventListener("pageshow", recall);
  recall();
}
