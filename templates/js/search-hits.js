// Finds a query's words in a text, and the stretch that answers it best.
import { near, nearness } from "./search-terms.js";
import { wordsOf } from "./search-words.js";

/**
 * @typedef {import("./search-terms.js").Term} Term
 * @typedef {{from: number, to: number, term: Term, near: number}} Hit
 */

/** A stretch is as many characters as a snippet shows after its first mark. */
const reach = 130;
/** Words this close, in characters, stand side by side: "state -rm", "a. b". */
const maxGap = 3;

/**
 * Gives the hits in order. Beside a whole word its completions are none, and
 * beside -out the plain word "out" is none.
 * @param {string} text
 * @param {Term[]} terms
 */
export function hitsIn(text, terms) {
  const words = wordsOf(text);
  /** @type {Hit[]} */
  let hits = terms.flatMap((term) => {
    const all = words.map(({ word, from, to }) => ({ from, to, term, near: nearness(term, word) })).filter((hit) => hit.near);
    const whole = all.filter((hit) => hit.near >= near.form);
    return whole.length ? whole : all;
  });
  for (const term of terms.filter(({ literal }) => literal)) {
    const written = hits.filter((hit) => hit.term === term);
    if (written.length) hits = hits.filter((hit) => !within(hit.term, term) || written.some((whole) => within(hit, whole)));
  }
  return hits.sort((a, b) => a.from - b.from);
}

/** @type {(part: {from: number, to: number}, whole: {from: number, to: number}) => boolean} */
const within = (part, whole) => whole.from <= part.from && part.to <= whole.to;

/**
 * Finds the stretch of a section's text that adds the most to its heading. first
 * is its first hit, and is missing if the heading says it all.
 * @param {Hit[]} inHeading
 * @param {Hit[]} hits
 */
export function bestStretch(inHeading, hits) {
  /** @type {{first?: Hit, shown: Hit[], score: number}} */
  let best = { shown: inHeading, score: scoreOf(inHeading) };
  hits.forEach((first, i) => {
    let end = i + 1;
    while (end < hits.length && hits[end].to <= first.from + reach) end++;
    const shown = [...inHeading, ...hits.slice(i, end)];
    const score = scoreOf(shown);
    if (score > best.score) best = { first, shown, score };
  });
  return best;
}

/**
 * Counts first the different words, then those side by side as they were typed
 * and how exact their forms are.
 * @param {Hit[]} hits
 */
export function scoreOf(hits) {
  /** @type {Map<Term, number>} */
  const byTerm = new Map();
  hits.forEach((hit, i) => {
    const last = hits[i - 1];
    const follows = last && comesNext(last, hit) && comesNext(last.term, hit.term);
    byTerm.set(hit.term, Math.max(byTerm.get(hit.term) ?? 0, 10 + (follows ? 3 : 0) + 4 * hit.near));
  });
  return [...byTerm.values()].reduce((sum, score) => sum + score, 0);
}

/** @type {(a: {to: number}, b: {from: number}) => boolean} */
const comesNext = (a, b) => b.from >= a.to && b.from - a.to <= maxGap;

/**
 * Joins the hits that overlap, or that only a space, or the dot or dash inside a name, parts.
 * @param {string} text
 * @param {Hit[]} hits
 */
export function spansOf(text, hits) {
  /** @type {{from: number, to: number}[]} */
  const spans = [];
  for (const { from, to } of hits) {
    const last = spans.at(-1);
    if (last && /^[._\- \u00a0]?$/.test(text.slice(last.to, from))) last.to = Math.max(last.to, to);
    else spans.push({ from, to });
  }
  return spans;
}

/**
 * Makes text nodes and marks: nothing of a page is ever parsed as HTML.
 * @param {string} text
 * @param {{from: number, to: number}[]} spans in order; those that cross an end of the text are cut
 * @param {number} offset where the text starts, as the spans count
 */
export function marked(text, spans, offset = 0) {
  /** @type {(Text | HTMLElement)[]} */
  const nodes = [];
  let at = 0;
  for (const span of spans) {
    const [from, to] = [Math.max(0, span.from - offset), Math.min(text.length, span.to - offset)];
    if (from >= to) continue;
    const mark = document.createElement("mark");
    mark.append(text.slice(from, to));
    nodes.push(new Text(text.slice(at, from)), mark);
    at = to;
  }
  return [...nodes, new Text(text.slice(at))];
}
