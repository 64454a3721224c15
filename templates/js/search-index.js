// Finds and ranks pages in the index that internal/site/search writes, fetching only
// the shards that a query needs.
import { formsOf } from "./search-forms.js";
import { oneSlipApart, retyped, wordsOf } from "./search-words.js";

/**
 * @typedef {{version: string, shards: string[], lengths: number[], titlesPerFile: number}} Manifest
 * @typedef {{id?: string, heading?: string, text: string}} Section
 * @typedef {{url: string, lang: string, title: string, description?: string, label?: string, tags?: string[], sections?: Section[]}} Page
 *
 * @typedef {object} Term What one word of a query matched.
 * @property {Map<string, number>} words the site's words, each with how near it is, up to 1
 * @property {Map<number, {count: number, nearest: number, inTitle: boolean}>} pages
 * @property {boolean} optional it raises a page, but a page need not have it
 *
 * @typedef {object} Answer
 * @property {string} query what was searched for, after any correction
 * @property {Term[]} terms
 * @property {number[]} pages best first
 * @property {boolean} complete the pages have every word, not merely the most
 */

// A posting's bits, as in internal/site/search/search.go.
const [countBits, titleBit, pageShift] = [15, 16, 5];
/** How near to the typed word are its other forms, and the words it is the start of. */
const nearness = { form: 0.8, completion: 0.4 };
/** A start that spans more shards is completed from the first few. Under four letters it is only passed through. */
const maxCompletionShards = { short: 3, long: 8 };
/** A pasted paragraph must not fetch the whole index. */
const maxTerms = 12;
/** In a shorter word one slip gives a different word too often. */
const minSlipLength = 5;
/** BM25's usual constants: how soon repeats stop counting, and how much length does. */
const [saturation, lengthBias] = [1.2, 0.75];

export class Index {
  /** @type {Map<string, Promise<unknown>>} */
  #files = new Map();
  #folder;
  #manifest;

  /**
   * @param {string} folder
   * @param {Manifest} manifest
   */
  constructor(folder, manifest) {
    this.#folder = folder;
    this.#manifest = manifest;
  }

  /**
   * Fetches the manifest, and keeps what was loaded unless the site has changed.
   * @param {string} folder
   * @param {Index} [known]
   */
  static async open(folder, known) {
    const manifest = /** @type {Manifest} */ (await fetchJSON(folder + "index.json", "no-cache"));
    return known && known.#manifest.version === manifest.version ? known : new Index(folder, manifest);
  }

  /** @param {number} n */
  page(n) {
    return /** @type {Promise<Page>} */ (this.#load(`pages/${n}.json`));
  }

  /**
   * Gives a page without its text, which costs far less, unless the text is here already.
   * @param {number} n
   */
  async outline(n) {
    if (this.hasPage(n)) return this.page(n);
    const { titlesPerFile } = this.#manifest;
    return /** @type {Page[]} */ (await this.#load(`titles/${Math.floor(n / titlesPerFile)}.json`))[n % titlesPerFile];
  }

  /** @param {number} n */
  hasPage(n) {
    return this.#files.has(`pages/${n}.json`);
  }

  get pageCount() {
    return this.#manifest.lengths.length;
  }

  /**
   * Tries the query as typed, then in the other layout, then with each word that
   * the site lacks corrected, and last settles for the pages with the most words.
   * @param {string} query
   * @returns {Promise<Answer>}
   */
  async search(query) {
    const asTyped = await this.#answer(query);
    if (asTyped.complete) return asTyped;
    const switched = await this.#answer(retyped(query));
    if (switched.complete) return switched;
    const chunks = query.trim().split(/\s+/).slice(0, maxTerms);
    const corrected = await Promise.all(chunks.map((chunk) => this.#corrected(chunk)));
    return corrected.some((chunk, i) => chunk !== chunks[i]) ? this.#answer(corrected.join(" ")) : asTyped;
  }

  /** @param {string} chunk */
  async #corrected(chunk) {
    for (const variant of [chunk, retyped(chunk)]) {
      if ((await this.#answer(variant)).complete) return variant;
    }
    const [only, ...others] = wordsOf(chunk);
    if (!only || others.length || only.word.length < minSlipLength || /\d/.test(only.word)) return chunk;
    const near = (await this.#entries([this.#shardOf(only.word)])).filter(([word]) => oneSlipApart(only.word, word));
    return near.sort((a, b) => b[1].length - a[1].length)[0]?.[0] ?? chunk;
  }

  /**
   * @param {string} query
   * @returns {Promise<Answer>}
   */
  async #answer(query) {
    const words = wordsOf(query).filter((w) => w.kind !== "hump").slice(0, maxTerms);
    const terms = await Promise.all(words.map(({ word, to, kind }) => {
      const beingTyped = to === query.length;
      // The first letter of the next word must not empty the list.
      const optional = kind === "joined" || (beingTyped && word.length === 1 && words.length > 1);
      return this.#term(word, word.length >= (beingTyped ? 2 : 4), optional);
    }));
    return { query, terms, ...this.#rank(terms) };
  }

  /**
   * @param {string} typed
   * @param {boolean} completes
   * @param {boolean} optional
   */
  async #term(typed, completes, optional) {
    const forms = formsOf(typed);
    const shards = new Set([...forms].map((form) => this.#shardOf(form)));
    if (completes) {
      const first = this.#shardOf(typed);
      const last = Math.min(this.#shardOf(typed + "\uffff"), first + maxCompletionShards[typed.length < 4 ? "short" : "long"] - 1);
      for (let n = first; n <= last; n++) shards.add(n);
    }
    /** @type {Term} */
    const term = { words: new Map(), pages: new Map(), optional };
    for (const [word, postings] of await this.#entries([...shards])) {
      const near = word === typed ? 1 : forms.has(word) ? nearness.form : completes && word.startsWith(typed) ? nearness.completion : 0;
      // The parts of a joined name are in the index themselves.
      if (!near || (!optional && /[_-]/.test(word))) continue;
      term.words.set(word, near);
      let page = 0;
      for (const posting of postings) {
        page += posting >> pageShift;
        const hit = term.pages.get(page) ?? { count: 0, nearest: 0, inTitle: false };
        hit.count += near * (posting & countBits);
        hit.nearest = Math.max(hit.nearest, near);
        hit.inTitle ||= (posting & titleBit) > 0;
        term.pages.set(page, hit);
      }
    }
    return term;
  }

  /**
   * Keeps the pages with the most words. Those with more of them in the title go
   * first, and BM25 orders the rest.
   * @param {Term[]} terms
   */
  #rank(terms) {
    const { lengths } = this.#manifest;
    const average = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
    /** @type {Map<number, {page: number, words: number, inTitle: number, score: number}>} */
    const found = new Map();
    let most = 1;
    for (const term of terms) {
      const rarity = Math.log(1 + (lengths.length + 0.5) / (term.pages.size + 0.5));
      for (const [page, { count, nearest, inTitle }] of term.pages) {
        const sum = found.get(page) ?? { page, words: 0, inTitle: 0, score: 0 };
        const ample = saturation * (1 - lengthBias + (lengthBias * lengths[page]) / average);
        sum.score += (nearest * rarity * count) / (count + ample);
        if (!term.optional) {
          most = Math.max(most, ++sum.words);
          // Every title has «и» or "of": such a word says nothing of the page.
          if (inTitle && (terms.length === 1 || [...term.words.keys()].some((word) => word.length > 3))) sum.inTitle++;
        }
        found.set(page, sum);
      }
    }
    const pages = [...found.values()].filter((sum) => sum.words === most)
      .sort((a, b) => b.inTitle - a.inTitle || b.score - a.score || b.page - a.page).map((sum) => sum.page);
    return { pages, complete: pages.length > 0 && most === terms.filter((term) => !term.optional).length };
  }

  /**
   * Gives the last shard that starts no later than the word, or -1.
   * @param {string} word
   */
  #shardOf(word) {
    const { shards } = this.#manifest;
    let [low, high] = [0, shards.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (shards[middle] <= word) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  /** @param {number[]} shards */
  async #entries(shards) {
    const loaded = await Promise.all(shards.filter((n) => n >= 0).map((n) => this.#load(`words/${n}.json`)));
    return loaded.flatMap((shard) => Object.entries(/** @type {Record<string, number[]>} */ (shard)));
  }

  /** @param {string} name */
  #load(name) {
    let file = this.#files.get(name);
    if (!file) {
      file = fetchJSON(`${this.#folder}${name}?v=${this.#manifest.version}`, "default");
      this.#files.set(name, file);
      file.catch(() => this.#files.delete(name)); // so that the next key tries again
    }
    return file;
  }
}

/**
 * @param {string} url
 * @param {RequestCache} cache
 * @returns {Promise<unknown>}
 */
async function fetchJSON(url, cache) {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.json();
}
