// Puts the pages that match a query in order.
import { maxWords, near, nearness } from "./search-terms.js";

/**
 * @typedef {import("./search-terms.js").Term} Term
 * @typedef {[key: string, postings: number[]]} Entry A word or a whole title, with its pages.
 * @typedef {{count: number, nearest: number, inTitle: boolean}} Use How one page has one term.
 */

// A posting's bits, as in internal/site/search/search.go.
const [countBits, titleBit, pageShift] = [15, 16, 5];
/** BM25's usual constants: how soon repeats stop counting, and how much length does. */
const [saturation, lengthBias] = [1.2, 0.75];

/**
 * Keeps the pages with the most of the query's words, best first. Each test in the
 * sort decides only between the pages that those before it leave equal.
 * @param {Term[]} terms
 * @param {Entry[][]} entries for each term, the shards that may have it
 * @param {{lengths: number[], tiers?: number[], parts?: number[]}} site
 */
export function rank(terms, entries, { lengths, tiers, parts }) {
  const average = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  const found = lengths.map((_, page) => (
    { page, words: 0, tier: tiers?.[page] ?? 0, literal: 0, exact: 0, whole: 0, inTitle: 0, opensTitle: 0, score: 0 }));
  terms.forEach((term, i) => {
    const uses = usesOf(term, entries[i]);
    const rarity = Math.log(1 + (lengths.length + 0.5) / (uses.size + 0.5));
    // Many a title has «и» or "of": beside other words, such a word says nothing of the page.
    const telling = terms.length === 1 || term.word.length > 3 || term.completes || /\P{L}/u.test(term.word);
    for (const [page, { count, nearest, inTitle }] of uses) {
      const sum = found[page];
      const ample = saturation * (1 - lengthBias + (lengthBias * lengths[page]) / average);
      sum.score += (nearest * rarity * count) / (count + ample);
      if (term.literal) sum.literal += nearest;
      if (!term.optional) sum.words++;
      if (!term.optional && nearest >= near.form) sum.whole++;
      if ((!term.optional || term.literal) && inTitle && telling) sum.inTitle++;
    }
  });
  for (const { page, exact } of titlesOpeningWith(terms, entries)) Object.assign(found[page], { exact, opensTitle: 1 });
  const most = found.reduce((best, sum) => Math.max(best, sum.words), 0);
  const sorted = found.filter((sum) => most && sum.words === most).sort((a, b) =>
    a.tier - b.tier ||
    b.literal - a.literal ||
    b.exact - a.exact ||
    b.whole - a.whole ||
    b.inTitle - a.inTitle ||
    b.opensTitle - a.opensTitle ||
    b.score - a.score ||
    b.page - a.page);
  // A long page is indexed in parts, and only its best in each tier is listed.
  const wholeOf = parts?.flatMap((count, whole) => Array.from({ length: count }, () => whole)) ?? [...lengths.keys()];
  const listed = new Set();
  const pages = sorted.filter(({ page, tier }) => {
    const key = `${wholeOf[page]} ${tier}`;
    return !listed.has(key) && listed.add(key);
  }).map((sum) => sum.page);
  return {
    pages, words: most, count: new Set(pages.map((page) => wholeOf[page])).size,
    complete: pages.length > 0 && most === terms.filter((term) => !term.optional).length,
  };
}

/**
 * On a page that has the whole word, the words that merely start with it count for nothing.
 * @param {Term} term
 * @param {Entry[]} entries
 */
function usesOf(term, entries) {
  /** @type {Map<number, Use>[]} */
  const [whole, completed] = [new Map(), new Map()];
  for (const [word, postings] of entries) {
    const howNear = word.endsWith(" ") ? 0 : nearness(term, word);
    if (!howNear) continue;
    const uses = howNear >= near.form ? whole : completed;
    for (const [page, posting] of byPage(postings)) {
      const use = uses.get(page) ?? { count: 0, nearest: 0, inTitle: false };
      use.count += howNear * (posting & countBits);
      use.nearest = Math.max(use.nearest, howNear);
      use.inTitle ||= (posting & titleBit) > 0;
      uses.set(page, use);
    }
  }
  return new Map([...completed, ...whole]);
}

/**
 * Finds the pages whose title opens with the query. exact is 0 unless the query is
 * the whole title, and then grows with how near the forms are. A title's key is its
 * words with a space after each, in the shard of the first.
 * @param {Term[]} terms
 * @param {Entry[][]} entries
 */
function titlesOpeningWith(terms, entries) {
  const words = terms.filter((term) => term.kind === "word");
  return (entries[terms.indexOf(words[0])] ?? []).flatMap(([key, postings]) => {
    const title = key.split(" ").slice(0, -1).slice(0, maxWords);
    const howNear = words.map((term, i) => nearness(term, title[i] ?? ""));
    if (Math.min(...howNear) < near.form) return [];
    const exact = title.length === words.length ? howNear.reduce((a, b) => a + b) : 0;
    return byPage(postings).map(([page]) => ({ page, exact }));
  });
}

/** @param {number[]} postings each counts its page from the one before */
function byPage(postings) {
  let page = 0;
  return postings.map((posting) => [(page += posting >> pageShift), posting]);
}
