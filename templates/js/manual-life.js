// Loads the lives of a page's paragraphs, and shows each under its paragraph.
import { announce } from "./copy.js";
import { one } from "./elements.js";
import { load } from "./load.js";
import { button, element } from "./make.js";
import { Teller } from "./manual-steps.js";

/** So many pixels of a life are brought into view when a reader opens it. */
const glimpse = 160;

export class Lives {
  /** @type {Promise<import("./manual-steps.js").LivesFile> | undefined} */
  #file;
  /** @type {Map<HTMLDetailsElement, {panel: HTMLElement, holder: HTMLElement, shown: Promise<void>}>} */
  #open = new Map();

  /**
   * @param {HTMLElement} page
   * @param {import("./manual-words.js").Words} words
   */
  constructor(page, words) {
    this.address = `${page.dataset.files}lives.json`;
    this.words = words;
    this.teller = new Teller(words, page.dataset.checked);
  }

  /** @param {HTMLDetailsElement} margin */
  show(margin) {
    let life = this.#open.get(margin);
    if (!life) {
      const panel = element("div", "life");
      const { lang } = document.documentElement;
      Object.assign(panel, { role: "group", ariaLabel: this.words.say("manual.life"), lang });
      for (const part of [margin, panel]) {
        part.onkeydown = ({ key }) => {
          if (key === "Escape" && margin.open) fold(margin);
        };
      }
      life = { panel, holder: place(panel, margin), shown: this.#fill(panel, margin) };
      this.#open.set(margin, life);
    }
    return life.shown;
  }

  /**
   * A life opens under its paragraph, which may be below the window's edge.
   * @param {HTMLDetailsElement} margin
   */
  async reveal(margin) {
    await this.show(margin);
    const panel = this.#open.get(margin)?.panel;
    const hidden = panel ? panel.getBoundingClientRect().top + glimpse - innerHeight : 0;
    if (hidden > 0 && margin.contains(document.activeElement)) scrollBy({ top: hidden });
  }

  /** @param {HTMLDetailsElement} margin */
  hide(margin) {
    this.#open.get(margin)?.holder.remove();
    this.#open.delete(margin);
  }

  /**
   * @param {HTMLElement} panel
   * @param {HTMLDetailsElement} margin
   */
  async #fill(panel, margin) {
    const block = /** @type {HTMLElement} */ (margin.closest(".block"));
    const say = this.words.say.bind(this.words);
    // Until the life comes, and if it does not, the reader has what the page itself says.
    const brief = () => one(margin, ".brief").cloneNode(true);
    const hadFocus = panel.contains(document.activeElement);
    panel.replaceChildren(brief(), element("p", "life-foot", say("life.loading")));
    if (hadFocus) one(margin, "summary").focus();
    try {
      const file = await (this.#file ??= load(this.address));
      const steps = this.teller.tell(file, block);
      const close = button(say("life.close"), () => fold(margin));
      const link = Object.assign(element("a", "", say("life.address")), { href: `#${block.id}` });
      const caveat = steps.querySelector(".remark-on, .step-attempt") ? say("life.automatic") : "";
      panel.replaceChildren(steps, element("p", "life-foot", element("span", "", caveat), link, close));
    } catch {
      this.#file = undefined;
      const retry = button(say("life.retry"), () => void this.#fill(panel, margin));
      panel.replaceChildren(brief(), element("p", "life-foot failed", element("span", "", say("life.failed")), retry));
      announce(say("life.failed"));
    }
  }
}

/**
 * Closes a life as its reader would, and leaves the focus on its paragraph.
 * @param {HTMLDetailsElement} margin
 */
function fold(margin) {
  const summary = one(margin, "summary");
  summary.click();
  summary.focus();
}

/**
 * A row's margin is a narrow cell, so its life takes a row of its own.
 * @param {HTMLElement} panel
 * @param {HTMLDetailsElement} margin
 * @returns {HTMLElement} what to remove when the life is closed
 */
function place(panel, margin) {
  const row = margin.closest("tr.block");
  if (!row) return margin.appendChild(panel);
  const rows = [...(row.closest("table")?.rows ?? [])];
  const colSpan = Math.max(...rows.map(({ cells }) => [...cells].reduce((sum, cell) => sum + cell.colSpan, 0)));
  const holder = element("tr", "life-row", Object.assign(element("td", "", panel), { colSpan }));
  row.after(holder);
  return holder;
}
