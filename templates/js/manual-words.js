// The interface's words on a page of a manual. The files that it loads have none, so that languages can share them.
import { all } from "./elements.js";

export class Words {
  #byKey;

  /** @param {HTMLElement} page has the words in its templates, as partials/manual-words.html writes them */
  constructor(page) {
    const templates = /** @type {HTMLTemplateElement[]} */ (all(page, "template"));
    const words = templates.flatMap(({ content }) => all(content, "i[title]"));
    this.#byKey = new Map(words.map((word) => [word.title, word.textContent ?? ""]));
  }

  /**
   * @param {string} key
   * @param {Record<string, string | number | undefined>} values
   */
  say(key, values = {}) {
    return (this.#byKey.get(key) ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  }

  /**
   * The page has a counted string for 1, 2 and 5. This takes the one with the same plural form as the count.
   * @param {string} key
   * @param {number} count
   */
  count(key, count) {
    const plurals = new Intl.PluralRules(document.documentElement.lang);
    const sample = [1, 2].find((n) => plurals.select(n) === plurals.select(count)) ?? 5;
    return this.say(`${key} ${sample}`).replace(String(sample), String(count));
  }

  /** @param {string} iso */
  date(iso) {
    const [year, month = 1, day] = iso.split("-").map(Number);
    return this.say("date.day", { day, month: this.say("date.months-of").split(" ")[month - 1], year });
  }
}
