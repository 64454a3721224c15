// Picks the passages of a page that answer a query, and marks the words in them.
import { wordsOf } from "./search-words.js";

/**
 * @typedef {import("./search-index.js").Term} Term
 * @typedef {{from: number, to: number, term: number, near: number}} Hit
 * @typedef {{id?: string, heading: Node[], snippet: Node[], words: number, score: number}} Passage
 */

/** About two lines of the dialog, and how much of them comes before the first mark. */
const [snippetLength, leadIn] = [170, 40];
/** How many sections of one page are shown. */
const maxPassages = 3;
/** Words this close, in characters, stand side by side: "state -rm", "a. b". */
const maxGap = 3;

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
  const all = [summary, ...sections.map((section) => passageOf(section, terms))].sort((a, b) => b.score - a.score);
  const best = all[0].words ? all.filter((p) => p.words === all[0].words) : [];
  const inTitle = hitsIn(page.title, terms);
  if (wordsAmong(inTitle, terms) >= all[0].words) best.unshift(inTitle.length || !tags.words ? summary : tags);
  return {
    title: marked(page.title, inTitle),
    // Below the title, a passage with no heading would not say where it leads.
    passages: best.filter((p, i) => !i || p.id).slice(0, maxPassages),
  };
}

/**
 * @param {import("./search-index.js").Section} section
 * @param {Term[]} terms
 * @returns {Passage}
 */
function passageOf({ id, heading = "", text: source }, terms) {
  const text = source.replace(/[ \t\r\n]+/g, " ").trim();
  const [inHeading, hits] = [hitsIn(heading, terms), hitsIn(text, terms)];
  let best = { start: 0, words: wordsAmong(inHeading, terms), score: scoreOf(inHeading) };
  hits.forEach(({ from }, i) => {
    let end = i + 1;
    while (end < hits.length && hits[end].to <= from + snippetLength - leadIn) end++;
    const shown = [...inHeading, ...hits.slice(i, end)];
    const score = scoreOf(shown);
    if (score > best.score) best = { start: from, words: wordsAmong(shown, terms), score };
  });
  return {
    id, words: best.words, score: best.score + scoreOf(inHeading) / 10,
    heading: marked(heading, inHeading), snippet: snippetAt(text, best.start, hits),
  };
}

/**
 * @param {string} text
 * @param {Term[]} terms
 */
function hitsIn(text, terms) {
  /** @type {Hit[]} */
  const hits = [];
  for (const { word, from, to } of wordsOf(text)) {
    terms.forEach(({ words }, term) => {
      const near = words.get(word);
      if (near) hits.push({ from, to, term, near });
    });
  }
  return hits.sort((a, b) => a.from - b.from);
}

/** @type {(hits: Hit[], terms: Term[]) => number} */
const wordsAmong = (hits, terms) => new Set(hits.map((hit) => hit.term).filter((n) => !terms[n].optional)).size;

/**
 * Counts first the different words, then those side by side as they were typed,
 * then how exact their forms are.
 * @param {Hit[]} hits
 */
function scoreOf(hits) {
  /** @type {Map<number, number>} */
  const byTerm = new Map();
  hits.forEach(({ from, term, near }, i) => {
    const last = hits[i - 1];
    const follows = last?.term === term - 1 && from >= last.to && from - last.to <= maxGap;
    byTerm.set(term, Math.max(byTerm.get(term) ?? 0, 10 + (follows ? 3 : 0) + 2 * near));
  });
  return [...byTerm.values()].reduce((sum, score) => sum + score, 0);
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
  const inside = hits.filter((hit) => hit.from >= from && hit.from < to).map((hit) => ({ ...hit, from: hit.from - from, to: hit.to - from }));
  return [new Text(from && sentence < 0 ? "…" : ""), ...marked(text.slice(from, to), inside), new Text(to < text.length ? "…" : "")];
}

/**
 * Makes text nodes and marks: nothing of a page is ever parsed as HTML.
 * @param {string} text
 * @param {Hit[]} hits in order; they may overlap
 */
function marked(text, hits) {
  /** @type {Node[]} */
  const nodes = [];
  let at = 0;
  let mark = document.createElement("mark");
  for (const { from, to } of hits) {
    if (to <= at) continue;
    // One mark runs over the dot or dash inside a name.
    if (!at || !/^[._-]?$/.test(text.slice(at, from))) {
      mark = document.createElement("mark");
      nodes.push(new Text(text.slice(at, from)), mark);
      at = from;
    }
    mark.append(text.slice(at, to));
    at = to;
  }
  return [...nodes, new Text(text.slice(at))];
}
