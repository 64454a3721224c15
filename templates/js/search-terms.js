// Reads a query as terms, and says how near a word of the site is to each.
// Search, its marks and the cheatsheet's filter all match by these rules.
import { formsOf } from "./search-forms.js";
import { wordsOf } from "./search-words.js";

/**
 * @typedef {object} Rules
 * @property {Set<string>} forms
 * @property {boolean} completes it matches the words that it is the start of
 * @property {boolean} optional it raises a page, but a page need not have it
 * @property {boolean} literal it is code, such as -out or for_each, and a page that has it so written comes first
 *
 * @typedef {import("./search-words.js").Word & Rules} Term
 */

/** How near to the typed word are its other forms, and the words it is the start of. */
export const near = { form: 0.8, completion: 0.4 };
/** A pasted paragraph must not fetch the whole index. */
export const maxWords = 12;

/**
 * @param {string} typed
 * @param {number} completeFrom the letters from which the last word is completed; the others need four
 * @returns {Term[]}
 */
export function termsOf(typed, completeFrom = 2) {
  // A phone turns the hyphens of a flag into a dash.
  const query = typed.replace(/(?<!\S)[–—−](?=[a-z])/gi, "-");
  const all = wordsOf(query).filter((w) => w.kind !== "hump");
  const plain = all.filter((w) => w.kind === "word");
  const end = plain[maxWords]?.from ?? Infinity;
  return all.filter((w) => w.to <= end && !isPunctuation(w, plain)).map((w) => {
    const beingTyped = w.to === query.length;
    const completes = w.word.length >= (beingTyped ? completeFrom : 4);
    // The first letter of the next word must not empty the list.
    const barelyBegun = w.kind === "word" && beingTyped && !completes && plain.length > 1;
    const flag = w.kind === "signed" && /^--?(.*)/.exec(w.word)?.[1];
    return {
      ...w, completes,
      forms: flag ? new Set(["-" + flag, "--" + flag]) : formsOf(w.word),
      optional: w.kind === "joined" || w.kind === "signed" || barelyBegun,
      literal: w.kind === "signed" || (w.kind === "joined" && w.word.includes("_")),
    };
  });
}

/**
 * Among words, a dash and the end of a sentence are not searched for, nor the pluses of C++ a second time.
 * @param {import("./search-words.js").Word} sign
 * @param {import("./search-words.js").Word[]} words
 */
function isPunctuation({ word, kind, from }, words) {
  return kind === "sign" && words.some((w) =>
    /^-+$/.test(word) || (w.to === from && /^[.?!]+$/.test(word)) || (w.from < from && from < w.to));
}

/**
 * Gives 1 for the very word, less for another form or a completion, and 0 for no match.
 * @param {Term} term
 * @param {string} word
 */
export function nearness(term, word) {
  if (word === term.word) return 1;
  if (term.forms.has(word)) return near.form;
  if (!term.completes) return 0;
  if (term.kind === "signed") return [...term.forms].some((form) => word.startsWith(form)) ? near.completion : 0;
  // The parts of a joined name are words themselves.
  return word.startsWith(term.word) && !(term.kind === "word" && /[_-]/.test(word)) ? near.completion : 0;
}
