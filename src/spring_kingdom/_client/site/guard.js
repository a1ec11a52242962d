/** Inside every page. A page from the browser's cache may name files that a new release has replaced. */
{
  let isBroken = false;
  const note = (/** @type {Event} */ { target }) => {
    isBroken ||= target instanceof Element && target.matches("script[type], [rel=stylesheet]");
  };
  addEventListener("error", note, true);
  addEventListener("load", () => {
    if (!isBroken) return;
    const isFile = location.protocol === "file:";
    const [arrival] = performance.getEntriesByType("navigation");
    if (!isFile && arrival.toJSON().type !== "reload") return location.reload();
    const alert = document.createElement("p");
    alert.className = alert.role = "alert";
    alert.textContent = isFile
      ? "This page works only from a web server. Upload its folder, or run python3 -m http.server in it."
      : "A part of this page did not arrive. Check your connection, and reload it.";
    document.body.prepend(alert);
  });
}
