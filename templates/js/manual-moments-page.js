// The page at past moments. It loads every state of the page once, and puts the chosen one in place of the page's text.
// The file is that of internal/manual/moments.go.
import { all, one } from "./elements.js";
import { load } from "./manual-life.js";
import { now } from "./manual-moments-axis.js";
import { Layout } from "./manual-moments-blocks.js";
import { isHere, pair } from "./manual-moments-pair.js";
import { element } from "./manual-steps.js";

/**
 * @typedef {import("./manual-moments-pair.js").Passage} Passage
 * @typedef {import("./manual-moments-pair.js").Row} Row
 * @typedef {import("./manual-moments-blocks.js").Line} Line
 * @typedef {{since: string, parts?: {place: string, path?: string, blocks: string}[]}} State
 * @typedef {{blocks: import("./manual-moments-pair.js").Block[], states: State[], routes: Record<string, string>}} MomentsFile
 */

/** @param {import("./manual-moments.js").Moments} panel */
export async function open(panel) {
  return new PastPage(panel, await load(`${panel.page.dataset.files}moments.json`));
}

export class PastPage {
  /** @type {Map<State, Map<string, Passage>>} */
  #standing = new Map();

  /**
   * @param {import("./manual-moments.js").Moments} panel
   * @param {MomentsFile} file
   */
  constructor(panel, file) {
    this.panel = panel;
    this.file = file;
    this.say = panel.teller.say.bind(panel.teller);
    // Both leave the document while a past state is shown, since its blocks take their ids.
    this.own = all(panel.page, ".manual-text, .manual-gone").map((part) => ({ part, stand: element("div", "") }));
    this.models = new Map(all(panel.page, ".block[id]").map((block) => [block.id, block]));
    this.onPage = new Set(all(one(panel.page, ".manual-text"), ".block[id]").map(({ id }) => id));
  }

  /** Brings the page's own text back. */
  leave() {
    for (const { part, stand } of this.own) stand.replaceWith(part);
    delete this.panel.page.dataset.past;
  }

  /**
   * @param {import("./manual-moments.js").Choice} choice
   * @returns {string} what is shown, in a few words
   */
  show({ view, from, to }) {
    const [first, last] = [this.#indexAt(view === "text" ? to : from), this.#indexAt(to)];
    const rows = pair(this.#passages(first), this.#passages(last));
    const lines = rows.map((row) => this.#line(row, first, last));
    const layout = new Layout(this.models, view === "only" ? (code) => this.panel.teller.foldLines(code) : undefined);
    const shown = view === "only" ? onlyChanges(lines) : lines;
    for (const line of shown) layout.add(line);
    layout.text.lang = this.own[0].part.lang;

    const home = this.file.states[last]?.parts?.find(({ place }) => place === "here")?.path;
    const ifEmpty = !home ? "moments.absent" : view === "text" ? "moments.blank" : "moments.nothing";
    const remark = shown.length > 0 ? element("p", "past-caveat", this.say("moments.caveat")) : element("p", "past-empty", this.say(ifEmpty));
    layout.text.append(Object.assign(remark, { lang: document.documentElement.lang }));
    this.own[0].stand.replaceChildren(layout.text);
    for (const { part, stand } of this.own) part.replaceWith(stand);
    this.panel.page.dataset.past = view;
    // The controls stay in sight on a long page, and a new state is read from its top.
    if (layout.text.getBoundingClientRect().top < 0 && !location.hash && view === "only") this.panel.axis.track.scrollIntoView();

    if (view !== "text") return this.#totals(rows);
    return home ? this.say(home === this.panel.panel.dataset.path ? "moments.then" : "moments.then-at", { path: home }) : "";
  }

  /**
   * The index of the state at a moment, or -1 before the first.
   * @param {string} moment
   */
  #indexAt(moment) {
    const { axis } = this.panel;
    return this.file.states.findLastIndex(({ since }) => axis.place(since) <= axis.place(moment));
  }

  /**
   * @param {number} index
   * @returns {Passage[]}
   */
  #passages(index) {
    return (this.file.states[index]?.parts ?? []).flatMap(({ place, path = "", blocks }) => (blocks.match(/\S+/g) ?? []).flatMap((run) => {
      const [start, end = start] = run.split("-").map(Number);
      return this.file.blocks.slice(start, end + 1).map((block) => ({ ...block, place, path }));
    }));
  }

  /**
   * A paragraph as one state has it, on this page or another.
   * @param {number} index
   * @param {string} id
   */
  #find(index, id) {
    const state = this.file.states[index];
    if (!this.#standing.has(state)) {
      this.#standing.set(state, new Map(this.#passages(index).filter(({ place }) => place !== "lost").map((passage) => [passage.id, passage])));
    }
    return this.#standing.get(state)?.get(id);
  }

  /**
   * The moment since which something has held without a break, looking back from one state to another.
   * @param {number} first
   * @param {number} last
   * @param {(index: number) => boolean} holds
   */
  #since(first, last, holds) {
    while (last - 1 > first && holds(last - 1)) last--;
    return this.file.states[last].since;
  }

  /**
   * @param {Row} row
   * @param {number} first
   * @param {number} last
   * @returns {Line}
   */
  #line(row, first, last) {
    const shown = /** @type {Passage} */ (row.after ?? row.before);
    const latest = this.#find(this.file.states.length - 1, shown.id);
    const current = this.onPage.has(shown.id) && isHere(latest) && latest?.html === shown.html;
    const line = { ...row, shown, current, note: this.#note(row, shown.id, first, last) };
    if (current) return line;
    const since = this.#since(-1, row.after ? last : first, (index) => this.#find(index, shown.id)?.wording === shown.wording);
    return { ...line, since: this.panel.axis.byDays ? since.slice(0, 4) : since === now ? "…" : since };
  }

  /**
   * @param {Row} row
   * @param {string} id
   * @param {number} first
   * @param {number} last
   */
  #note({ before, after }, id, first, last) {
    if (before && after) {
      if (before.place === after.place) return undefined;
      const { path } = isHere(after) ? before : after;
      const words = this.say(isHere(after) ? "moments.came" : "moments.went", { path: path.split("/").slice(-2).join("/") });
      const route = this.file.routes[path];
      return Object.assign(element(route ? "a" : "span", "", words), { title: path }, route && { href: this.panel.page.dataset.front + route + location.search });
    }
    const key = after ? "moments.born" : "moments.gone";
    const moment = first < last ? this.#since(first, last, (index) => Boolean(this.#find(index, id)) === Boolean(after)) : now;
    return this.say(moment === now ? key : `${key}-${this.panel.axis.byDays ? "on" : "in"}`, { moment: this.panel.nameOf(moment) });
  }

  /** @param {Row[]} rows */
  #totals(rows) {
    const plurals = new Intl.PluralRules(document.documentElement.lang);
    const counts = Object.entries({ reworded: "reworded", added: "born", removed: "removed", moved: "moved" })
      .map(([name, change]) => ({ name, count: rows.filter((row) => row.change === change).length })).filter(({ count }) => count > 0);
    return counts.map(({ name, count }, i) => {
      const sample = [1, 2].find((n) => plurals.select(n) === plurals.select(count)) ?? 5;
      return this.say(`moments.${name}${i > 0 ? "-too" : ""} ${sample}`).replace(String(sample), String(count));
    }).join(", ") || this.say("moments.same");
  }
}

/**
 * Keeps the changes and the heading above each, and notes where something is left out between two.
 * @param {Line[]} lines
 */
function onlyChanges(lines) {
  /** @type {Line[]} */
  const kept = [];
  /** @type {Line | undefined} */
  let heading;
  lines.forEach((line, i) => {
    if (line.shown.kind === "heading") heading = line.change ? undefined : line;
    if (!line.change) return;
    const follows = heading || line.shown.kind === "heading" || kept.length === 0 || lines[i - 1].change;
    kept.push(...(heading ? [heading] : []), { ...line, afterGap: !follows });
    heading = undefined;
  });
  return kept;
}
