// An explainer's sandbox. The sources stand in the page weakest first, and the
// last one that is ticked wins: there is no other rule.
import { all, inputs, one } from "./elements.js";

/** @param {HTMLElement} sandbox */
export function start(sandbox) {
  for (const box of inputs(sandbox, ".rungs input")) box.disabled = false;
  for (const swap of all(sandbox, ".sandbox-swap")) {
    swap.addEventListener("click", () => {
      swap.before(...all(swap.parentElement ?? sandbox, ".rung-source").reverse());
      resolve(sandbox);
    });
  }
  sandbox.addEventListener("change", () => resolve(sandbox));
  resolve(sandbox);
}

/** @param {HTMLElement} sandbox */
function resolve(sandbox) {
  const sources = all(sandbox, ".rung-source");
  const inForce = sources.filter((source) => source.querySelector(":checked"));
  const [winner, ...losers] = inForce.toReversed();
  for (const source of sources) source.dataset.state = source === winner ? "wins" : losers.includes(source) ? "loses" : "off";

  one(sandbox, ".outcome").hidden = !winner;
  one(sandbox, ".sandbox-unset").hidden = Boolean(winner);
  if (!winner) return;
  const flags = inForce.flatMap((source) => source.dataset.flag ?? []);
  sandbox.querySelector(".outcome-command")?.replaceChildren(...spaced("code", [sandbox.dataset.command ?? "", ...flags]));
  one(sandbox, ".outcome-value b").textContent = one(winner, "b").textContent;
  one(sandbox, ".outcome-source code").textContent = one(winner, "span").textContent;
  one(sandbox, ".outcome-losers").hidden = losers.length === 0;
  one(sandbox, ".outcome-losers span").replaceChildren(...spaced("s", losers.map((loser) => one(loser, "b").textContent)));
}

/**
 * An element for each text, with spaces between.
 * @param {string} tag
 * @param {(string | null)[]} texts
 */
function spaced(tag, texts) {
  return texts.flatMap((textContent) => [Object.assign(document.createElement(tag), { textContent }), " "]);
}
