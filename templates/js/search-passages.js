// Picks the passages of a page that answer a query, and cuts a snippet of each.
import { bestStretch, hitsIn, marked, scoreOf, spansOf } from "./search-hits.js";
import { near } from "./search-terms.js";

/**
 * @typedef {import("./search-terms.js").Term} Term
 * @typedef {import("./search-hits.js").Hit} Hit
 * @typedef {{id?: string, years?: string, heading: Node[], snippet: Node[], answered: number, score: number}} Passage
 */

/** About two lines of the dialog, and how much of them comes before the first mark. */
const [snippetLength, leadIn] = [170, 40];
/** How many sections of one page are shown. */
const maxPassages = 3;

/**
 * Returns the marked title, and the passages to show, best first. A page whose
 * title is the answer leads with its opening.
 * @param {import("./search-index.js").Page} page
 * @param {Term[]} terms
 */
export function passagesOf(page, terms) {
  const sections = page.sections ?? [];
  const summary = passageOf({ text: page.description ?? sections[0]?.text ?? "" }, terms);
  const tags = passageOf({ text: page.tags?.join(", ") ?? "" }, terms);
  const all = [...(page.continues ? [] : [summary]), ...sections.map((section) => passageOf(section, terms))]
    .sort((a, b) => b.answered - a.answered || b.score - a.score);
  const best = all[0].answered || page.continues ? all.filter((p) => p.answered === all[0].answered) : [];
  const inTitle = hitsIn(page.title, terms);
  if (!page.continues && answeredBy(inTitle) >= all[0].answered) {
    best.unshift(inTitle.length || !tags.answered ? summary : tags);
  }
  return {
    title: marked(page.title, spansOf(page.title, inTitle)),
    // Below the title, a passage with no heading would not say where it leads. Two wordings of a paragraph lead to one place.
    passages: best.filter((p, i) => !i || (p.id && best.findIndex(({ id }) => id === p.id) === i)).slice(0, maxPassages),
  };
}

/**
 * @param {import("./search-index.js").Section} section
 * @param {Term[]} terms
 * @returns {Passage}
 */
function passageOf({ id, years, heading = "", text: source }, terms) {
  const text = source.replace(/[ \t\r\n]+/g, " ").trim();
  const [inHeading, hits] = [hitsIn(heading, terms), hitsIn(text, terms)];
  const { first, shown, score } = bestStretch(inHeading, hits);
  // Of equal sections, one that names the words early is about them, and one that does so late only mentions them.
  const early = 1 / (leadIn + (first?.from ?? 0));
  return {
    id, years, answered: answeredBy(shown), score: score + scoreOf(inHeading) / 10 + early,
    heading: marked(heading, spansOf(heading, inHeading)), snippet: snippetAt(text, first?.from ?? 0, hits),
  };
}

/**
 * Counts the terms that the hits answer. One that is only completed counts for a little less.
 * @param {Hit[]} hits
 */
function answeredBy(hits) {
  const counted = hits.filter(({ term }) => !term.optional || term.literal);
  const whole = counted.filter((hit) => hit.near >= near.form);
  return new Set(counted.map((hit) => hit.term)).size + new Set(whole.map((hit) => hit.term)).size / 16;
}

/**
 * Cuts the text between words, at the start of the sentence if that is near.
 * @param {string} text
 * @param {number} first where the first mark starts
 * @param {Hit[]} hits
 */
function snippetAt(text, first, hits) {
  let from = Math.max(0, first - leadIn);
  const before = text.slice(from, first);
  const sentence = from ? before.search(/[.!?] [^.!?]*$/) : -1;
  if (sentence >= 0) from += sentence + 2;
  else if (from) from += before.search(/\s|$/) + Number(/\s/.test(before));
  let to = from + snippetLength;
  if (to < text.length && text.lastIndexOf(" ", to) > first) to = text.lastIndexOf(" ", to);
  const words = marked(text.slice(from, to), spansOf(text, hits), from);
  return [new Text(from && sentence < 0 ? "…" : ""), ...words, new Text(to < text.length ? "…" : "")];
}
