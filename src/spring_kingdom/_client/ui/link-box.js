/** A link to hand to someone else. */

import { button, h } from "./dom.js";
import { toast } from "./toast.js";

/**
 * @param {string} label
 * @param {string} url
 */
export function linkBox(label, url) {
  const field = h("input", { readonly: true, value: url, "aria-label": label });
  field.addEventListener("focus", () => field.select());

  async function copy() {
    field.select();
    // On a home network the page is plain HTTP, where only the old way of copying exists.
    const copied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    toast(copied || document.execCommand("copy") ? "Link copied" : "Copy the selected link");
  }

  // It rejects when the person changes their mind.
  const share = () => navigator.share({ url }).catch(() => {});
  return h(
    "div",
    { class: "link-box" },
    field,
    button("Copy", copy, "primary"),
    "share" in navigator && button("Share", share),
  );
}
