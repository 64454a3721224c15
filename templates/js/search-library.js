// Searches the site's own index and that of its manuals as one. Pages are numbered through both.
import { Index } from "./search-index.js";
import { mended } from "./search-slips.js";

/**
 * @typedef {import("./search-index.js").Page} Page
 *
 * @typedef {object} Answer
 * @property {string} query what was searched for, after any correction
 * @property {import("./search-terms.js").Term[]} terms
 * @property {number[]} pages best first
 * @property {number} count how many pages they are of: one of a manual may be listed again for its former wordings
 * @property {boolean} complete the pages have every word, not merely the most
 */

export class Library {
  /** @param {Index[]} indexes the pages of each rank below those of the one before */
  constructor(indexes) {
    this.indexes = indexes;
  }

  /**
   * @param {string[]} folders
   * @param {Library} [known]
   */
  static async open(folders, known) {
    return new Library(await Promise.all(folders.map((folder, i) => Index.open(folder, known?.indexes[i]))));
  }

  get pageCount() {
    return this.#firstOf(this.indexes.length);
  }

  /** @param {number} n */
  page(n) {
    return this.#ask(n, (index, own) => index.page(own));
  }

  /** @param {number} n */
  outline(n) {
    return this.#ask(n, (index, own) => index.outline(own));
  }

  /** @param {number} n */
  hasPage(n) {
    return this.#ask(n, (index, own) => index.hasPage(own));
  }

  /**
   * Answers the query, mended if no page has all its words as typed.
   * @param {string} query
   */
  async search(query) {
    return this.#answer(await mended(query, {
      finds: async (variant) => (await this.#answer(variant)).complete,
      around: async (word) => (await Promise.all(this.indexes.map((index) => index.around(word)))).flat(),
    }));
  }

  /**
   * @param {string} query
   * @returns {Promise<Answer>}
   */
  async #answer(query) {
    const all = await Promise.all(this.indexes.map((index) => index.answer(query)));
    const most = Math.max(...all.map(({ words }) => words));
    const best = all.map((answer, i) => ({ ...answer, first: this.#firstOf(i) })).filter(({ words }) => words === most);
    return {
      query, terms: all[0].terms, complete: best.some(({ complete }) => complete),
      pages: best.flatMap(({ pages, first }) => pages.map((n) => first + n)),
      count: best.reduce((sum, { count }) => sum + count, 0),
    };
  }

  /** @param {number} i */
  #firstOf(i) {
    return this.indexes.slice(0, i).reduce((sum, index) => sum + index.pageCount, 0);
  }

  /**
   * @template Reply
   * @param {number} n
   * @param {(index: Index, own: number) => Reply} question for the index that has the page, by its number there
   */
  #ask(n, question) {
    const i = this.indexes.findLastIndex((_, at) => this.#firstOf(at) <= n);
    return question(this.indexes[i], n - this.#firstOf(i));
  }
}
