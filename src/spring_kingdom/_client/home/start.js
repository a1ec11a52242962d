/** Going to a new table. */

/**
 * Ask for a table and go there. On a first start the answer waits for the engine, so the button
 * says that it is busy, and does not ask twice.
 * @param {HTMLElement} button
 * @param {() => Promise<{ url: string }>} request
 */
export async function enterTable(button, request) {
  if (button.ariaDisabled === "true") return;
  const label = button.textContent;
  const restore = () => {
    button.ariaDisabled = null;
    button.textContent = label;
  };
  button.ariaDisabled = "true";
  button.textContent = "Setting the table…";
  try {
    const { url } = await request();
    addEventListener("pageshow", restore, { once: true });
    if (button.isConnected) location.assign(url);
  } catch (error) {
    restore();
    throw error;
  }
}
