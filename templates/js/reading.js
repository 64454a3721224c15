// The reader's choice of original, translation or both, for every story.
import { recall, remember } from "./memory.js";
import { startSwitch } from "./switch.js";

/** @param {Element} group */
export function start(group) {
  signalContext(group.getAttribute("data-context"));
  const stored = recall("reading");
  startSwitch(group, stored === "original" || stored === "translation" ? stored : "both", (reading) => {
    group.closest(".story")?.setAttribute("data-reading", reading);
    remember("reading", reading === "both" ? null : reading);
  });
}

/**
 * The writer translates the quoted words, not the context that a card keeps around them.
 * So a translation that stands alone says that there is more, and opens the original.
 * @param {string | null} label
 */
function signalContext(label) {
  for (const pair of document.querySelectorAll(".pair")) {
    // A full stop that the excerpt left out is not worth a notice.
    if (![...pair.querySelectorAll(".original .context")].some((e) => /[^\s.,;]/.test(e.textContent ?? ""))) continue;
    // A site's own layout may have no label, and then the original stays in sight.
    pair.classList.toggle("with-original", !label);
    if (!label) continue;
    const button = document.createElement("button");
    Object.assign(button, { type: "button", className: "show-context", textContent: label });
    button.setAttribute("aria-expanded", "false");
    button.addEventListener("click", () => {
      button.setAttribute("aria-expanded", String(pair.classList.toggle("with-original")));
    });
    pair.after(button);
  }
}
