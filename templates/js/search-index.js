// Reads the index that internal/site/search writes, fetching only the files that a query needs.
import { load } from "./load.js";
import { rank } from "./search-rank.js";
import { fitOf, oneSlipApart } from "./search-slips.js";
import { termsOf } from "./search-terms.js";

/**
 * @typedef {{version: string, shards: string[], lengths: number[], tiers?: number[], parts?: number[],
 *   startFiles: number, titlesPerFile: number}} Manifest
 * @typedef {{id?: string, heading?: string, text: string, years?: string}} Section
 * @typedef {{url: string, lang: string, title: string, description?: string, label?: string, tags?: string[],
 *   sections?: Section[], manual?: string, past?: "former" | "removed", continues?: boolean}} Page
 */

/** A start that spans more shards is completed from the first few. Under four letters it is only passed through. */
const maxCompletionShards = { short: 2, long: 10 };
/** A word that is one slip from many is corrected from the likeliest shards. */
const maxSlipShards = 5;
/** As in internal/site/search/starts.go. */
const startLength = 6;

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
    const manifest = /** @type {Manifest} */ (await load(folder + "index.json", "no-cache"));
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

  /** @param {string} query */
  async answer(query) {
    const terms = termsOf(query);
    const entries = await Promise.all(terms.map(({ word, kind, forms, completes }) => {
      const starts = !completes ? [] : kind === "signed" ? [...forms] : [word];
      const shards = [...forms].map((form) => this.#shardOf(form));
      return this.#entries([...shards, ...starts.flatMap((start) => this.#shardsFrom(start))]);
    }));
    return { terms, ...rank(terms, entries, this.#manifest) };
  }

  /**
   * Gives the words of the shards in which a mistyped word may be. starts.go explains how they are found.
   * @param {string} typed
   * @returns {Promise<[string, number][]>}
   */
  async around(typed) {
    const [a, b, c] = [...typed].map((letter) => letter.codePointAt(0) ?? 0);
    const files = [[a, b], [a, c], [b, c]]
      .map((pair) => (Math.min(...pair) * 37 + Math.max(...pair)) % this.#manifest.startFiles);
    const starts = (await Promise.all(files.map((n) => this.#load(`starts/${n}.json`))))
      .flatMap((file) => unpacked(String(file)));
    const fit = fitOf(typed);
    /** @param {string} start */
    const likelihood = (start) => {
      // A shorter start is a whole word.
      if (start.length < startLength) return fit(start);
      if (typed.startsWith(start)) return 4;
      const lengths = [startLength - 1, startLength, startLength + 1].filter((n) => oneSlipApart(typed.slice(0, n), start));
      return Math.max(0, ...lengths.map((n) => Math.max(1, fit(start + typed.slice(n)))));
    };
    const likely = starts.map((start) => ({ start, odds: likelihood(start) }))
      .filter(({ odds }) => odds).sort((a, b) => b.odds - a.odds);
    const shards = new Set(likely.flatMap(({ start }) =>
      (start.length < startLength ? this.#shardOf(start) : this.#shardsFrom(start))));
    return (await this.#entries([...shards].slice(0, maxSlipShards))).map(([word, postings]) => [word, postings.length]);
  }

  /**
   * Gives the shards of the words that begin so.
   * @param {string} start
   */
  #shardsFrom(start) {
    const first = this.#shardOf(start);
    const most = maxCompletionShards[start.length < 4 ? "short" : "long"];
    const count = Math.min(this.#shardOf(start + "\uffff") - first + 1, most);
    return Array.from({ length: count }, (_, i) => first + i);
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
    const loaded = await Promise.all([...new Set(shards)].filter((n) => n >= 0).map((n) => this.#load(`words/${n}.json`)));
    return loaded.flatMap((shard) => Object.entries(/** @type {Record<string, number[]>} */ (shard)));
  }

  /** @param {string} name */
  #load(name) {
    let file = this.#files.get(name);
    if (!file) {
      file = load(`${this.#folder}${name}?v=${this.#manifest.version}`);
      this.#files.set(name, file);
      file.catch(() => this.#files.delete(name)); // so that the next key tries again
    }
    return file;
  }
}

/** @param {string} file starts, each after the number of letters that it shares with the one before */
function unpacked(file) {
  let last = "";
  return [...file.matchAll(/(\d)(\D*)/g)]
    .map(([, common, rest]) => (last = [...last].slice(0, Number(common)).join("") + rest));
}
