/** Apart from api.js, which a page that only shows pictures has no need to load. */

import { address } from "./address.js";

/** The SVG that holds all the game's pictures. */
export async function fetchSprite() {
  const response = await fetch(address("art/sprite.svg"));
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}
