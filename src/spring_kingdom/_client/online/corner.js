/** A corner of the sea for small standing facts: the clock, and who is watching. */

import { banner } from "../play/slots.js";
import { h } from "../ui/dom.js";

export const corner = h("div", { class: "corner" });
banner.append(corner);
