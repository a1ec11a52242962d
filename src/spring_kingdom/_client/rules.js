/** The rules pages' one button. */

import { byId } from "./ui/dom.js";
import { printKit } from "./ui/sharing.js";

const button = byId("print-kit");
button.addEventListener("click", () => printKit(JSON.parse(button.dataset.rules ?? "{}")));
