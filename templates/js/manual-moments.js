// The panel for choosing two moments. The address is the state: "?at=v1.0" is the page as it was,
// "?from=v1.0&to=v2.0" has the changes in place, and "&view=only" leaves out the rest.
import { all, one } from "./elements.js";
import { button, element } from "./make.js";
import { Axis, now } from "./manual-moments-axis.js";

/**
 * The view is "text", "changes" or "only". The first of them ignores `from`.
 * @typedef {{view: string, from: string, to: string}} Choice
 */

/** With more releases than this, those that changed the page are listed apart. */
const shortList = 12;

export class Moments {
  /** @type {Choice} */
  #choice = { view: "text", from: "", to: now };
  /**
   * The query that is shown or on its way, and the promise of its being shown.
   * @type {{query?: string, shown?: Promise<void>}}
   */
  #asked = {};
  /** @type {import("./manual-moments-page.js").PastPage | undefined} */
  #past;

  /**
   * @param {HTMLElement} page
   * @param {HTMLElement} panel
   * @param {import("./manual-words.js").Words} words
   */
  constructor(page, panel, words) {
    this.page = page;
    this.panel = panel;
    this.words = words;
    this.axis = new Axis(panel);
    this.selects = /** @type {HTMLSelectElement[]} */ (all(panel, "select"));
    this.buttons = /** @type {HTMLButtonElement[]} */ (all(panel, "button"));
    for (const select of this.selects) select.onchange = () => this.#go({ ...this.#choice, [select.name]: select.value });
    for (const each of this.buttons) each.onclick = () => this.#go(this.#choiceOf(each));
    this.axis.onDrag((side, name, dropped) => {
      const choice = { ...this.#choice, [side]: name };
      if (dropped) this.#go(choice);
      else this.#setControls(choice);
    }, () => this.#setControls(this.#choice));
  }

  /** Shows what the address asks for. */
  follow() {
    const asked = new URLSearchParams(location.search);
    const from = asked.get("from");
    const choice = from
      ? { view: asked.get("view") === "only" ? "only" : "changes", from, to: asked.get("to") || now }
      : { view: "text", from: this.#choice.from, to: asked.get("at") || asked.get("to") || now };
    const query = queryOf(choice);
    if (query !== this.#asked.query) {
      this.#asked = { query };
      this.#asked.shown = this.#show(choice, this.#asked);
    }
    return this.#asked.shown;
  }

  /** @param {Choice | undefined} choice */
  #go(choice) {
    if (!choice) return;
    if (queryOf(choice) !== location.search) history.pushState(null, "", location.pathname + queryOf(choice));
    this.#setControls(choice);
    void this.follow();
  }

  /**
   * @param {Choice} choice
   * @param {{query?: string}} asked
   */
  async #show(choice, asked) {
    const names = choice.view === "text" ? [choice.to] : [choice.from, choice.to];
    const unknown = names.find((name) => Number.isNaN(this.axis.place(name)));
    this.#choice = unknown ? { view: "text", from: "", to: now } : choice;
    this.#setControls(this.#choice);
    if (unknown || !asked.query) {
      this.#past?.leave();
      this.#report(this.words.say(unknown ? "moments.unknown" : "moments.invite", { name: unknown }), Boolean(unknown));
      return;
    }
    if (!this.#past) this.#report(this.words.say("moments.loading"));
    try {
      const past = this.#past ?? await (await import("./manual-moments-page.js")).open(this);
      this.#past ??= past;
    } catch {
      if (asked !== this.#asked) return;
      this.#asked = {};
      const retry = button(this.words.say("life.retry"), () => void this.follow());
      this.#report(element("span", "", this.words.say("moments.failed"), " ", retry), true);
      return;
    }
    if (asked === this.#asked) this.#report(this.#past.show(choice));
  }

  /** @param {Node | string} words */
  #report(words, failed = false) {
    const status = one(this.panel, ".moments-status");
    status.replaceChildren(words);
    status.classList.toggle("failed", failed);
  }

  /** @param {string} moment */
  nameOf(moment) {
    if (moment === now) return this.panel.dataset.now ?? now;
    return this.axis.byDays ? this.words.date(moment) : moment;
  }

  /**
   * The choice that a button would make, or undefined if it leads nowhere.
   * @param {HTMLButtonElement} button
   * @returns {Choice | undefined}
   */
  #choiceOf({ value }, { view, from, to } = this.#choice) {
    const { axis } = this;
    /** @param {string} moment */
    const upTo = (moment) => axis.changes.filter((change) => axis.place(change) <= axis.place(moment));
    if (value !== "earlier" && value !== "later") {
      // A comparison opens on the last change, unless the reader has chosen where it starts.
      const keeps = view !== "text" || axis.place(from) < axis.place(to);
      return { view: value, from: keeps ? from : axis.before(upTo(to).at(-1) ?? to) || axis.offered[0], to };
    }
    // From a span of several changes the buttons lead to its first and its last.
    const within = view === "text" ? [] : upTo(to).slice(upTo(from).length);
    const [earlier, later] = within.length > 1
      ? [within[0], within.at(-1)]
      : [view === "text" ? upTo(to).at(-2) : upTo(from).at(-1), axis.changes[upTo(to).length]];
    const change = value === "earlier" ? earlier : later;
    if (!change || (view !== "text" && !axis.before(change))) return undefined;
    return { view, from: axis.before(change), to: change };
  }

  /** @param {Choice} choice */
  #setControls(choice) {
    const compares = choice.view !== "text";
    for (const label of all(this.panel, ".from, .to, .at")) label.hidden = label.matches(".at") === compares;
    this.axis.mark(compares ? choice.from : undefined, choice.to);
    if (compares) this.#fill(this.selects[0], choice.from);
    this.#fill(this.selects[1], choice.to);
    for (const each of this.buttons) {
      if (each.closest(".switch")) each.ariaPressed = String(each.value === choice.view);
      else each.ariaDisabled = String(!this.#choiceOf(each, choice));
    }
  }

  /**
   * @param {HTMLSelectElement} select
   * @param {string} chosen
   */
  #fill(select, chosen) {
    if (![...select.options].some(({ value }) => value === chosen)) select.replaceChildren(...this.#options(chosen));
    select.value = chosen;
  }

  /**
   * The offered moments and the chosen one, the latest first.
   * @param {string} chosen
   */
  #options(chosen) {
    const { axis } = this;
    const names = [...new Set([...axis.offered, chosen])].filter((name) => name !== now)
      .sort((a, b) => axis.place(b) - axis.place(a));
    /** @param {string} name */
    const option = (name) => new Option(this.nameOf(name), name);
    if (axis.byDays || names.length <= shortList) return [now, ...names].map(option);
    /** @type {(key: string, changed: boolean) => HTMLElement} */
    const group = (key, changed) => {
      const options = names.filter((name) => axis.changes.includes(name) === changed).map(option);
      return Object.assign(element("optgroup", "", ...options), { label: this.words.say(key) });
    };
    return [option(now), group("moments.changed", true), group("moments.others", false)];
  }
}

/** @param {Choice} choice */
function queryOf({ view, from, to }) {
  if (view === "text") return to === now ? "" : `?${new URLSearchParams({ at: to })}`;
  return `?${new URLSearchParams({ from, to, ...(view === "only" && { view }) })}`;
}
