// A private link keeps its key in the fragment, which reaches no server's or proxy's log.

async function enter() {
  const key = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  try {
    const response = await fetch("/api/enter", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ key }),
    });
    const answer = await response.json();
    if (response.ok) location.replace(answer.next);
    else refuse(answer.message);
  } catch {
    refuse("The server does not answer. Open the link again once it is running.");
  }
}

/** @param {string} reason */
function refuse(reason) {
  document.getElementById("message")?.replaceChildren(reason);
  document.getElementById("home")?.removeAttribute("hidden");
}

addEventListener("hashchange", enter);
enter();
