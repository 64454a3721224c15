// The reader's choice of original, translation or both, for every story.
import { recall, remember } from "./memory.js";
import { startSwitch } from "./switch.js";

/** @param {Element} group */
export function start(group) {
  const stored = recall("reading");
  startSwitch(group, stored === "original" || stored === "translation" ? stored : "both", (reading) => {
    group.closest(".story")?.setAttribute("data-reading", reading);
    remember("reading", reading === "both" ? null : reading);
  });
}
