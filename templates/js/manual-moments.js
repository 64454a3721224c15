// The panel for choosing two moments. The address is the state: "?at=v1.0" is the page as it was,
// "?from=v1.0&to=v2.0" has the changes in place, and "&view=only" leaves out the rest.
import { all, one } from "./elements.js";
import { Axis, now } from "./manual-moments-axis.js";
import { element } from "./manual-steps.js";

/** @typedef {{view: string, from: string, to: string}} Choice the view is "text", "changes" or "only"; "text" ignores from */

/** With more releases than this, those that changed the page are listed apart. */
const shortList = 12;

export class Moments {
  /** @type {Choice} */
  #choice = { view: "text", from: "", to: now };
  /** The query that is shown or on its way, and the promise of its being shown. @type {{query?: string, shown?: Promise<void>}} */
  #asked = {};
  /** @type {import("./manual-moments-page.js").PastPage | undefined} */
  #past;

  /**
   * @param {HTMLElement} page
   * @param {HTMLElement} panel
   * @param {import("./manual-steps.js").Teller} teller
   */
  constructor(page, panel, teller) {
    this.page = page;
    this.panel = panel;
    this.teller = teller;
    this.axis = new Axis(panel);
    const words = /** @type {HTMLTemplateElement} */ (one(panel, ".moments-words")).content;
    for (const word of all(words, "i")) teller.words.set(word.title, word.textContent ?? "");
    this.selects = /** @type {HTMLSelectElement[]} */ (all(panel, "select"));
    this.buttons = /** @type {HTMLButtonElement[]} */ (all(panel, "button"));
    for (const select of this.selects) select.onchange = () => this.#go({ ...this.#choice, [select.name]: select.value });
    for (const button of this.buttons) button.onclick = () => this.#go(this.#behind(button));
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
    const unknown = (choice.view === "text" ? [choice.to] : [choice.from, choice.to]).find((name) => Number.isNaN(this.axis.place(name)));
    this.#choice = unknown ? { view: "text", from: "", to: now } : choice;
    this.#setControls(this.#choice);
    if (unknown || !asked.query) {
      this.#past?.leave();
      this.#report(unknown ? this.teller.say("moments.unknown", { name: unknown }) : this.teller.say("moments.invite"), Boolean(unknown));
      return;
    }
    if (!this.#past) this.#report(this.teller.say("moments.loading"));
    try {
      const past = this.#past ?? await (await import("./manual-moments-page.js")).open(this);
      this.#past ??= past;
    } catch {
      if (asked !== this.#asked) return;
      this.#asked = {};
      const retry = Object.assign(element("button", "", this.teller.say("life.retry")), { type: "button", onclick: () => this.follow() });
      this.#report(element("span", "", this.teller.say("moments.failed"), " ", retry), true);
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
    return this.axis.byDays ? this.teller.date(moment) : moment;
  }

  /**
   * Where a button leads, if anywhere.
   * @param {HTMLButtonElement} button
   * @returns {Choice | undefined}
   */
  #behind({ value }, { view, from, to } = this.#choice) {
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
    for (const button of this.buttons) {
      if (button.closest(".switch")) button.ariaPressed = String(button.value === choice.view);
      else button.ariaDisabled = String(!this.#behind(button, choice));
    }
  }

  /**
   * @param {HTMLSelectElement} select
   * @param {string} chosen
   */
  #fill(select, chosen) {
    const { axis } = this;
    if (![...select.options].some(({ value }) => value === chosen)) {
      const names = [...new Set([...axis.offered, chosen])].filter((name) => name !== now).sort((a, b) => axis.place(b) - axis.place(a));
      /** @param {string} name */
      const option = (name) => new Option(this.nameOf(name), name);
      /** @type {(key: string, changed: boolean) => HTMLElement} */
      const group = (key, changed) => Object.assign(
        element("optgroup", "", ...names.filter((name) => axis.changes.includes(name) === changed).map(option)), { label: this.teller.say(key) });
      const isShort = axis.byDays || names.length <= shortList;
      select.replaceChildren(option(now), ...(isShort ? names.map(option) : [group("moments.changed", true), group("moments.others", false)]));
    }
    select.value = chosen;
  }
}

/** @param {Choice} choice */
function queryOf({ view, from, to }) {
  if (view === "text") return to === now ? "" : `?${new URLSearchParams({ at: to })}`;
  return `?${new URLSearchParams({ from, to, ...(view === "only" && { view }) })}`;
}
