// The search dialog: a combobox whose options are links. The focus stays in the
// field, and the arrow keys move only the selection.
import { element } from "./make.js";
import { Library } from "./search-library.js";
import { batchSize, groupsOf } from "./search-results.js";

/** @typedef {{index: Library, answer: import("./search-library.js").Answer, query: string, shown: number}} Found */

/**
 * Milliseconds after a key in which the next one may spare a search. Each of a
 * word's first three letters changes all the results, so they wait longer.
 */
const pause = { usual: 100, inFirstLetters: 300 };
/**
 * Titles follow each key, but the pages' texts are heavy and wait until the
 * typing stops: for twice the gap between the last two keys, within these milliseconds.
 */
const rest = { least: 300, most: 1200 };
/** On a site this small all the texts together are too light to wait for. */
const fewPages = 3 * batchSize;

/** @type {SearchDialog | undefined} */
let current;

/**
 * @param {HTMLDialogElement} dialog
 * @param {boolean} entered Enter was pressed before this script had loaded
 */
export function opened(dialog, entered) {
  current ??= new SearchDialog(dialog);
  current.entered ||= entered;
  current.refresh();
}

class SearchDialog {
  /** @type {Promise<Library | undefined>} */
  index = Promise.resolve(undefined);
  /** @type {Found | undefined} */
  found;
  /** Counts changes of the query, so that a late answer to an old one is dropped. */
  turn = 0;
  timer = 0;
  lastKey = -Infinity;
  /** When the typing counts as stopped, unless another key comes. */
  restsAt = 0;
  /** Enter came before the results, and means the best of them. */
  entered = false;

  /** @param {HTMLDialogElement} dialog */
  constructor(dialog) {
    this.dialog = dialog;
    this.input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
    this.status = /** @type {HTMLElement} */ (dialog.querySelector("[role=status]"));
    this.list = /** @type {HTMLElement} */ (dialog.querySelector("[role=listbox]"));
    this.more = element("div", "search-more", dialog.dataset.more);
    this.more.setAttribute("role", "option");
    this.more.id = "search:more"; // no heading's id has a colon

    this.input.addEventListener("input", () => {
      this.turn++;
      this.entered = false;
      this.list.ariaBusy = "true";
      const now = performance.now();
      this.restsAt = now + Math.min(Math.max(2 * (now - this.lastKey), rest.least), rest.most);
      this.lastKey = now;
      clearTimeout(this.timer);
      const early = /(?:^|\s)\S{1,3}$/.test(this.input.value);
      this.timer = setTimeout(() => this.search(), early ? pause.inFirstLetters : pause.usual);
    });
    this.input.addEventListener("keydown", (event) => this.onKey(event));
    this.list.addEventListener("pointermove", ({ target }) => {
      const option = target instanceof Element && target.closest("[role=option]");
      if (option) this.select(option);
    });
    dialog.addEventListener("close", () => (this.entered &&= dialog.open));
    this.more.addEventListener("click", () => this.showMore());
    dialog.addEventListener("click", (event) => this.onClick(event));
    addEventListener("online", () => dialog.open && !this.found && this.search());
  }

  /** @param {MouseEvent} event */
  onClick(event) {
    const { target, ctrlKey, metaKey, shiftKey } = event;
    const link = target instanceof Element && !ctrlKey && !metaKey && !shiftKey && target.closest("a");
    if (link || target === this.dialog) this.dialog.close();
    if (!link || link.pathname !== location.pathname) return;
    // This very page is not loaded again, which would lose what the reader has done on it.
    event.preventDefault();
    const query = new URLSearchParams(link.search).get("found") ?? "";
    const moved = link.hash !== location.hash && new Promise((done) => addEventListener("hashchange", done, { once: true }));
    location.hash = link.hash;
    Promise.all([import("./search-landing.js"), moved]).then(([{ land }]) => land(query), () => location.assign(link.href));
  }

  /** Checks that the site has not been published anew since the last opening. */
  refresh() {
    this.reopenIndex();
    void this.search();
  }

  reopenIndex() {
    const { index = "", manuals } = this.dialog.dataset;
    const folders = manuals ? [index, manuals] : [index];
    return (this.index = this.index.then((known) => Library.open(folders, known).catch(() => known)));
  }

  search() {
    clearTimeout(this.timer);
    const query = this.input.value;
    return this.attempt(async (isCurrent) => {
      if (!query.trim()) return this.show([], "hint");
      const index = (await this.index) ?? (await this.reopenIndex());
      if (!index) throw new Error("no index");
      const answer = await index.search(query);
      if (!isCurrent()) return;
      if (this.isTyping() && index.pageCount > fewPages && !answer.pages.slice(0, batchSize).every((n) => index.hasPage(n))) {
        const titles = await groupsOf(answer, 0, (n) => index.outline(n));
        if (!isCurrent()) return;
        this.present(titles, { index, answer, query, shown: 0 });
        await new Promise((resume) => setTimeout(resume, this.restsAt - performance.now()));
        if (!isCurrent()) return;
      }
      const groups = await groupsOf(answer, 0, (n) => index.page(n));
      if (!isCurrent()) return;
      this.present(groups, { index, answer, query, shown: 0 });
      if (this.entered && this.dialog.open) this.options()[0]?.click();
    });
  }

  isTyping() {
    return !this.entered && performance.now() < this.restsAt;
  }

  /**
   * Shows an answer's first pages. When their texts replace their titles, the selection stays.
   * @param {HTMLElement[]} groups
   * @param {Found} found
   */
  present(groups, found) {
    const { answer, query } = found;
    const selected = this.found?.answer === answer && this.input.getAttribute("aria-activedescendant");
    const outcome = !groups.length ? "none" : !answer.complete ? "partial" : answer.query === query ? "found" : "corrected";
    this.show(groups, outcome, { query: groups.length ? answer.query.trim() : query.trim(), n: String(answer.count) });
    this.found = found;
    this.append(groups);
    const option = selected && document.getElementById(selected);
    if (option) this.select(option).scrollIntoView({ block: "nearest" });
  }

  showMore() {
    const { found } = this;
    if (!found || this.list.ariaBusy === "true") return;
    this.input.focus();
    void this.attempt(async (isCurrent) => {
      const groups = await groupsOf(found.answer, found.shown, (n) => found.index.page(n));
      if (isCurrent()) this.append(groups);
    });
  }

  /**
   * Does work that may fail or be overtaken by newer work.
   * @param {(isCurrent: () => boolean) => Promise<void>} work
   */
  async attempt(work) {
    const turn = ++this.turn;
    const isCurrent = () => turn === this.turn;
    this.list.ariaBusy = "true";
    try {
      await work(isCurrent);
    } catch {
      if (isCurrent()) this.show([], "failed");
    }
    if (!isCurrent()) return;
    this.list.ariaBusy = "false";
    this.entered = false;
  }

  /**
   * Empties the list, and says how the search went.
   * @param {HTMLElement[]} groups
   * @param {string} outcome names one of the dialog's strings
   * @param {Record<string, string>} values
   */
  show(groups, outcome, values = {}) {
    this.found = undefined;
    this.status.textContent = (this.dialog.dataset[outcome] ?? "").replace(/\{(\w+)\}/g, (_, name) => values[name]);
    this.list.replaceChildren();
    this.list.hidden = !groups.length;
    this.input.ariaExpanded = String(groups.length > 0);
    this.input.removeAttribute("aria-activedescendant");
  }

  /** @param {HTMLElement[]} groups */
  append(groups) {
    if (!this.found || !groups.length) return;
    this.more.remove();
    this.list.append(...groups);
    this.found.shown += groups.length;
    if (this.found.shown < this.found.answer.pages.length) this.list.append(this.more);
    this.select(groups[0].children[0]).scrollIntoView({ block: "start" });
  }

  /** @param {Element} option */
  select(option) {
    for (const other of this.options()) other.ariaSelected = String(other === option);
    this.input.setAttribute("aria-activedescendant", option.id);
    return option;
  }

  options() {
    return /** @type {HTMLElement[]} */ ([...this.list.querySelectorAll("[role=option]")]);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined || event.isComposing) return;
    event.preventDefault();
    if (!step && this.list.ariaBusy === "true") {
      // The list on show answers an older query, unless only more of it is loading.
      // Its first title, while the texts are awaited, means the best section of that page.
      const untouched = this.isTyping() && this.options()[0]?.ariaSelected === "true";
      this.entered = this.found?.query !== this.input.value || untouched;
      if (this.entered) return void this.search();
    }
    const options = this.options();
    const at = options.findIndex((option) => option.ariaSelected === "true");
    const option = options[(at + step + options.length) % options.length];
    // With nothing listed, Enter tries again: the last try may have failed to load.
    if (!option) return void (step || this.search());
    if (step) this.select(option).scrollIntoView({ block: "nearest" });
    else if ((event.ctrlKey || event.metaKey) && option instanceof HTMLAnchorElement) open(option.href);
    else option.click();
  }
}
