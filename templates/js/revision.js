// A word diff as changes, side by side, or clean text.
import { column, showListing } from "./listing.js";
import { startSwitch } from "./switch.js";

/** @typedef {import("./worddiff.js").Edit} Edit */

/** @param {Element} card */
export function start(card) {
  const wording = card.querySelector(".wording");
  const views = card.querySelector(".switch");
  if (!wording || !views) return;
  const edits = readEdits(wording);
  const code = wording.querySelector("pre");
  const [before, after] = [views.getAttribute("data-before") ?? "", views.getAttribute("data-after") ?? ""];
  startSwitch(views, "changes", (view) => {
    card.setAttribute("data-view", view);
    if (code) showListing(wording, code, view, before, after);
    else showEdits(wording, edits, view, before, after);
  });
}

/**
 * Reads a diff back from the markup that the page came with.
 * @param {Element} wording
 * @returns {Edit[]}
 */
export function readEdits(wording) {
  return [...wording.childNodes].map((node) => ({
    op: node.nodeName === "DEL" ? "del" : node.nodeName === "INS" ? "ins" : "keep",
    text: node.textContent ?? "",
  }));
}

/**
 * Spells the text that a diff leads to.
 * @param {Edit[]} edits
 */
export function textAfter(edits) {
  return edits.map(({ op, text }) => (op === "del" ? "" : text)).join("");
}

/**
 * @param {Element} wording
 * @param {Edit[]} edits
 * @param {string} view "changes", "sides" or "clean"
 * @param {string} before the heading of the left side
 * @param {string} after the heading of the right side
 */
export function showEdits(wording, edits, view, before, after) {
  if (view === "clean") wording.replaceChildren(textAfter(edits));
  else if (view === "sides") wording.replaceChildren(side(edits, "ins", before), side(edits, "del", after));
  else wording.replaceChildren(...edits.map(markUp));
  wording.classList.toggle("sides", view === "sides");
}

/**
 * @param {Edit[]} edits
 * @param {Edit["op"]} leftOut
 * @param {string} heading
 */
function side(edits, leftOut, heading) {
  return column(heading, ...edits.filter(({ op }) => op !== leftOut).map(markUp));
}

/** @param {Edit} edit */
function markUp({ op, text }) {
  return op === "keep" ? text : Object.assign(document.createElement(op), { textContent: text });
}
