// The page at past moments. It loads every state of the page once, and puts the chosen one in place of the page's text.
// The file is that of internal/manual/moments.go.
import { all, one } from "./elements.js";
import { load } from "./load.js";
import { element } from "./make.js";
import { now } from "./manual-moments-axis.js";
import { Layout } from "./manual-moments-blocks.js";
import { isHere, pair } from "./manual-moments-pair.js";
import { foldLines } from "./manual-steps.js";

/**
 * @typedef {import("./manual-moments-pair.js").Passage} Passage
 * @typedef {import("./manual-moments-pair.js").Row} Row
 * @typedef {import("./manual-moments-blocks.js").Line} Line
 * @typedef {{since: string, parts?: {place: string, path?: string, blocks: string}[]}} State
 * @typedef {{blocks: import("./manual-moments-pair.js").Block[], states: State[],
 *   routes: Record<string, string>}} MomentsFile
 */

/** @param {import("./manual-moments.js").Moments} moments */
export async function open(moments) {
  return new PastPage(moments, await load(`${moments.page.dataset.files}moments.json`));
}

export class PastPage {
  /** @type {Map<State, Map<string, Passage>>} */
  #standing = new Map();

  /**
   * @param {import("./manual-moments.js").Moments} moments
   * @param {MomentsFile} file
   */
  constructor(moments, file) {
    this.moments = moments;
    this.file = file;
    this.say = moments.words.say.bind(moments.words);
    // While a past state is shown its blocks take the ids of the page's own, so those give way to stand-ins.
    this.own = all(moments.page, ".manual-text, .manual-gone").map((part) => ({ part, standIn: element("div", "") }));
    this.models = new Map(all(moments.page, ".block[id]").map((block) => [block.id, block]));
    this.onPage = new Set(all(one(moments.page, ".manual-text"), ".block[id]").map(({ id }) => id));
  }

  /** Brings the page's own text back. */
  leave() {
    for (const { part, standIn } of this.own) standIn.replaceWith(part);
    delete this.moments.page.dataset.past;
  }

  /**
   * @param {import("./manual-moments.js").Choice} choice
   * @returns {string} what is shown, in a few words
   */
  show({ view, from, to }) {
    const [first, last] = [this.#indexAt(view === "text" ? to : from), this.#indexAt(to)];
    const rows = pair(this.#passages(first), this.#passages(last));
    const lines = rows.map((row) => this.#line(row, first, last));
    const layout = new Layout(this.models, view === "only" ? (code) => foldLines(code, this.moments.words) : undefined);
    const shown = view === "only" ? onlyChanges(lines) : lines;
    for (const line of shown) layout.add(line);
    layout.text.lang = this.own[0].part.lang;

    const home = this.file.states[last]?.parts?.find(({ place }) => place === "here")?.path;
    const ifEmpty = !home ? "moments.absent" : view === "text" ? "moments.blank" : "moments.nothing";
    const remark = shown.length > 0
      ? element("p", "past-caveat", this.say("moments.caveat"))
      : element("p", "past-empty", this.say(ifEmpty));
    layout.text.append(Object.assign(remark, { lang: document.documentElement.lang }));
    this.own[0].standIn.replaceChildren(layout.text);
    for (const { part, standIn } of this.own) part.replaceWith(standIn);
    this.moments.page.dataset.past = view;
    // The controls stay in sight on a long page, and a new state is read from its top.
    const isScrolledPast = layout.text.getBoundingClientRect().top < 0;
    if (isScrolledPast && !location.hash && view === "only") this.moments.axis.track.scrollIntoView();

    if (view !== "text") return this.#totals(rows);
    if (!home) return "";
    return this.say(home === this.moments.panel.dataset.path ? "moments.then" : "moments.then-at", { path: home });
  }

  /**
   * The index of the state at a moment, or -1 before the first.
   * @param {string} moment
   */
  #indexAt(moment) {
    const { axis } = this.moments;
    return this.file.states.findLastIndex(({ since }) => axis.place(since) <= axis.place(moment));
  }

  /**
   * @param {number} index
   * @returns {Passage[]}
   */
  #passages(index) {
    const parts = this.file.states[index]?.parts ?? [];
    return parts.flatMap(({ place, path = "", blocks }) => (blocks.match(/\S+/g) ?? []).flatMap((run) => {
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
      const standing = this.#passages(index).filter(({ place }) => place !== "lost");
      this.#standing.set(state, new Map(standing.map((passage) => [passage.id, passage])));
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
    // Among days the margins all give years, and the page's own is right. Among releases they all give releases.
    if (current && this.moments.axis.byDays) return line;
    /** @param {number} index */
    const readsSo = (index) => this.#find(index, shown.id)?.wording === shown.wording;
    const since = this.#since(-1, row.after ? last : first, readsSo);
    if (this.moments.axis.byDays) return { ...line, since: since.slice(0, 4) };
    return { ...line, since: since === now ? this.say("moments.unreleased") : since };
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
      const name = path.split("/").slice(-2).join("/");
      const words = this.say(isHere(after) ? "moments.came" : "moments.went", { path: name });
      const route = this.file.routes[path];
      const link = route && { href: this.moments.page.dataset.front + route + location.search };
      return Object.assign(element(link ? "a" : "span", "", words), { title: path }, link);
    }
    const key = after ? "moments.born" : "moments.gone";
    /** @param {number} index */
    const isAsAfter = (index) => Boolean(this.#find(index, id)) === Boolean(after);
    const moment = first < last ? this.#since(first, last, isAsAfter) : now;
    if (moment === now) return this.say(key);
    return this.say(`${key}-${this.moments.axis.byDays ? "on" : "in"}`, { moment: this.moments.nameOf(moment) });
  }

  /**
   * Says what partials/manual-moments-totals.html would.
   * @param {Row[]} rows
   */
  #totals(rows) {
    return Object.entries({ reworded: "reworded", added: "born", removed: "removed", moved: "moved" })
      .map(([name, change]) => ({ name, count: rows.filter((row) => row.change === change).length }))
      .filter(({ count }) => count > 0)
      .map(({ name, count }, i) => this.moments.words.count(`moments.${name}${i > 0 ? "-too" : ""}`, count))
      .join(", ") || this.say("moments.same");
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
