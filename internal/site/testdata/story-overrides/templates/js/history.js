// The history viewer: one wording at a time, compared with any other. The page
// comes as a list of them all, which is what paper and a browser with no
// scripts show.
import { readEdits, showEdits, textAfter } from "./revision.js";
import { startSwitch } from "./switch.js";

/** @typedef {import("./revision.js").Edit} Edit */

/** @param {Element} card */
export function start(card) {
  const items = [...card.querySelectorAll("li")];
  const steps = [...card.querySelectorAll("button")].filter((button) => button.closest(".numbers"));
  const against = card.querySelector("select");
  const views = card.querySelector(".switch");
  const wordings = items.flatMap((item) => item.querySelector(".wording") ?? []);
  if (!against || !views) return;
  const texts = wordings.map((wording) => textAfter(readEdits(wording)));
  /** @type {Record<string, number[]>} */
  const comparisons = JSON.parse(card.getAttribute("data-comparisons") ?? "{}");
  const stage = document.createElement("blockquote");
  stage.className = "wording stage";
  let shown = items.length;
  let view = "changes";

  const draw = () => {
    const other = Number(against.value) || Math.max(1, shown - 1);
    // Time runs forward in a diff, whichever of the two was picked first.
    const [from, to] = view === "clean" ? [shown, shown] : [Math.min(shown, other), Math.max(shown, other)];
    const edits = spell(comparisons[`${from}-${to}`] ?? [Infinity], texts[from - 1], texts[to - 1]);
    /** @param {number} number */
    const name = (number) => items[number - 1].querySelector("strong")?.textContent ?? "";
    showEdits(stage, edits, from === to ? "clean" : view, name(from), name(to));
    stage.lang = wordings[shown - 1].getAttribute("lang") ?? "";
    wordings[shown - 1].after(stage);
    items.forEach((item, i) => item.classList.toggle("shown", i === shown - 1));
    for (const step of steps) {
      const atEnd = (step.value === "previous" && shown === 1) || (step.value === "next" && shown === items.length);
      if (Number(step.value)) step.setAttribute("aria-pressed", String(Number(step.value) === shown));
      // Not `disabled`, which would drop the keyboard's focus on the last step.
      else step.setAttribute("aria-disabled", String(atEnd));
    }
  };
  /** @param {number} number */
  const go = (number) => {
    shown = Math.min(items.length, Math.max(1, number));
    draw();
  };
  const followAddress = () => {
    const target = items.findIndex((item) => item.matches(":target"));
    if (target < 0) return;
    go(target + 1);
    card.scrollIntoView();
  };

  for (const step of steps) {
    step.addEventListener("click", () => go(Number(step.value) || shown + (step.value === "next" ? 1 : -1)));
  }
  against.addEventListener("change", draw);
  startSwitch(views, view, (chosen) => {
    view = chosen;
    draw();
  });
  card.classList.add("live");
  card.querySelector("ol")?.setAttribute("aria-live", "polite");
  addEventListener("hashchange", followAddress);
  followAddress();
}

/**
 * Turns a diff's lengths, in characters, back into words.
 * @param {number[]} lengths kept, deleted, inserted, kept and so on
 * @param {string} before
 * @param {string} after
 * @returns {Edit[]}
 */
function spell(lengths, before, after) {
  const [old, now] = [[...before], [...after]];
  return lengths.flatMap((length, i) => {
    const op = /** @type {const} */ (["keep", "del", "ins"])[i % 3];
    if (op === "keep") old.splice(0, length);
    return length ? { op, text: (op === "del" ? old : now).splice(0, length).join("") } : [];
  });
}
