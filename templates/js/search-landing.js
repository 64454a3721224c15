// Takes the reader from a search result to the words that were found: marks them
// in the section that the address names, uncovers them and scrolls to them.
import { addressed } from "./elements.js";
import { bestStretch, hitsIn, marked, spansOf } from "./search-hits.js";
import { termsOf } from "./search-terms.js";

/**
 * @typedef {import("./search-hits.js").Hit} Hit
 * @typedef {{node: Text, parent: HTMLElement, from: number}} Piece A text node, and its place in the text that was read.
 */

const headings = ":is(h2, h3, h4, h5, h6)[id]";
/** What is on the page but is not its text. */
const furniture = "nav, .toc, .sheet-panel, .kicker, .margin > summary, .brief, " +
  "button, select, svg, script, style, .unseen, [aria-hidden=true]";
/** Words above this share of the window's height are in view, so the page can stay at their heading. */
const fold = 0.75;
/** A shorter word, such as «не» or "of", is marked only where it stands among the query's other words. */
const minMarked = 3;

/** Aborting it takes the marks away. */
let landing = new AbortController();

/** Lands on the query in the address, and takes it out, so that the address is fit to pass on. */
export function landFromAddress() {
  const url = new URL(location.href);
  const query = url.searchParams.get("found") ?? "";
  url.searchParams.delete("found");
  history.replaceState(history.state, "", url);
  land(query);
}

/** @param {string} query */
export function land(query) {
  landing.abort();
  landing = new AbortController();
  const terms = termsOf(query);
  const heading = addressed();
  const page = [...document.querySelectorAll("main")].flatMap(textNodesIn);
  // A former wording is in the life of its paragraph, which for a row of a table is in the next row.
  const life = heading?.matches(".block") &&
    [heading, heading.nextElementSibling].flatMap((block) => block?.querySelector(".life") ?? []);
  // A page can also be found by its tags, which are in no section.
  for (const nodes of life ? [life.slice(0, 1).flatMap(textNodesIn)] : [sectionOf(page, heading), page]) {
    const { text, pieces } = read(nodes);
    const hits = hitsIn(text, terms);
    if (!hits.length) continue;
    const { first = hits[0], shown } = choose(hits, pieces, heading);
    const telling = hits.filter((hit) => shown.includes(hit) || terms.length === 1 || hit.to - hit.from >= minMarked);
    const spans = spansOf(text, telling);
    const marks = pieces.flatMap((piece) => mark(piece, spans));
    /** @param {Hit} hit */
    const markOf = (hit) => (marks.find(({ to }) => to > hit.from) ?? marks[0]).element;
    for (const hit of shown) uncover(markOf(hit));
    const element = markOf(first);
    const { top, bottom } = element.getBoundingClientRect();
    element.scrollIntoView({ block: top >= 0 && bottom <= fold * innerHeight ? "nearest" : "center", inline: "nearest" });
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) landing.abort();
    }, { signal: landing.signal });
    return;
  }
}

/**
 * @param {Element} element
 * @returns {Text[]}
 */
function textNodesIn(element) {
  return [...element.childNodes].flatMap((node) =>
    node instanceof Text ? [node] : node instanceof Element && !node.matches(furniture) ? textNodesIn(node) : []);
}

/**
 * Keeps the text from a heading, or from the top, to the next heading.
 * @param {Text[]} nodes
 * @param {Element | null} heading
 */
function sectionOf(nodes, heading) {
  /** @type {Element | null} */
  let under = null;
  return nodes.filter((node) => (under = node.parentElement?.closest(headings) ?? under) === heading);
}

/**
 * Joins text nodes, with a line break between blocks, so that two cells do not make one word.
 * @param {Text[]} nodes
 */
function read(nodes) {
  let text = "";
  /** @type {Element | undefined} */
  let lastBlock;
  const pieces = nodes.map((node) => {
    const parent = /** @type {HTMLElement} */ (node.parentElement);
    let block = parent;
    while (block.parentElement && getComputedStyle(block).display === "inline") block = block.parentElement;
    if (block !== lastBlock || node.previousSibling instanceof HTMLBRElement) text += "\n";
    lastBlock = block;
    text += node.data;
    return { node, parent, from: text.length - node.length };
  });
  return { text, pieces };
}

/**
 * Picks the stretch that the result's snippet showed, and of equal ones a stretch that is not covered.
 * @param {Hit[]} hits
 * @param {Piece[]} pieces
 * @param {Element | null} heading
 */
function choose(hits, pieces, heading) {
  /** @param {Hit} hit */
  const parentOf = (hit) => pieces.findLast((piece) => piece.from <= hit.from)?.parent;
  const inHeading = hits.filter((hit) => heading?.contains(parentOf(hit) ?? null));
  const inText = hits.slice(inHeading.length);
  const open = bestStretch(inHeading, inText.filter((hit) => parentOf(hit)?.checkVisibility()));
  const any = bestStretch(inHeading, inText);
  return open.score < any.score ? any : open;
}

/**
 * Marks the spans that cross a piece, and gives each mark with its end in the text.
 * @param {Piece} piece
 * @param {{from: number, to: number}[]} spans
 */
function mark({ node, parent, from }, spans) {
  const nodes = marked(node.data, spans, from);
  if (nodes.length === 1) return [];
  // A flex or grid would lay out each part of the text as an item of its own.
  const wrapper = /flex|grid/.test(getComputedStyle(parent).display) && document.createElement("span");
  if (wrapper) wrapper.append(...nodes);
  const added = wrapper ? [wrapper] : nodes;
  node.replaceWith(...added);
  landing.signal.addEventListener("abort", () => {
    added[0].before(node);
    for (const part of added) part.remove();
  });
  let to = from;
  return nodes.flatMap((element) => {
    to += element.textContent.length;
    if (element instanceof Text) return [];
    element.className = "found";
    return [{ element, to }];
  });
}

/**
 * Opens the hints and cuts around a mark. What one of the page's switches hides,
 * such as the other tool's command, is shown until the reader next uses a control.
 * @param {HTMLElement} mark
 */
function uncover(mark) {
  for (let inner = mark, outer; (outer = inner.parentElement); inner = outer) {
    if (outer instanceof HTMLDetailsElement && !inner.matches("summary")) outer.open = true;
    if (getComputedStyle(outer).display !== "none") continue;
    const { style } = outer;
    style.setProperty("display", "revert", "important");
    const cover = () => style.removeProperty("display");
    landing.signal.addEventListener("abort", cover);
    addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("input, select, button:not(.copy)")) cover();
    }, { signal: landing.signal });
  }
}
