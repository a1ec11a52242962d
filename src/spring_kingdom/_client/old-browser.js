// biome-ignore-all lint/complexity/useArrowFunction: an old browser must be able to parse it
/**
 * Tells a browser that is too old for the game. Every page loads this as a plain script, and it
 * keeps to ES5 and to styles of its own, since such a browser can read neither modules nor our CSS.
 */
document.addEventListener("DOMContentLoaded", function () {
  // The newest features that we use: the first came last to Chrome, the second to the others.
  var isNewEnough = "popover" in document.body && CSS.supports("content", '"" / ""');
  var note = document.createElement("p");
  var dismiss = document.createElement("button");
  if (isNewEnough) return;

  note.setAttribute("role", "alert");
  note.style.cssText =
    "position: fixed; top: 0; left: 0; right: 0; z-index: 2000; margin: 0; padding: 16px;" +
    "border-bottom: 2px solid; background: #fff0bf; color: #26302a; font: 16px/1.5 sans-serif";
  note.textContent =
    "This browser is too old for Spring Kingdom. Update it, or use Chrome or Edge 114, " +
    "Firefox 128, Safari 17.4 or newer. An iPhone or iPad needs iOS 17.4. ";
  dismiss.textContent = "Try anyway";
  dismiss.style.cssText = "padding: 8px; border: 1px solid; background: #fff; color: inherit";
  dismiss.onclick = function () {
    document.body.removeChild(note);
  };
  note.appendChild(dismiss);
  document.body.appendChild(note);
});
