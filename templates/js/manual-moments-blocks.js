// Lays the rows of a comparison out as a document. A past state knows only the words and the shape of each
// block, so the rest is borrowed from the page as it stands: its margins, its tables and its notes.
import { all } from "./elements.js";
import { element } from "./make.js";
import { compareCells, compareLines, compareWords, Styled } from "./manual-moments-diff.js";

/**
 * @typedef {object} Display how a row is shown
 * @property {import("./manual-moments-pair.js").Passage} shown its later side, or else its only one
 * @property {boolean} current the page still has these very words
 * @property {string} [since] when the words came, unless the page's own year says it
 * @property {Node | string} [note] says where the paragraph came from or went
 * @property {boolean} [afterGap] something is left out above it
 *
 * @typedef {import("./manual-moments-pair.js").Row & Display} Line
 */

export class Layout {
  text = element("div", "manual-text prose past");
  /**
   * The table or the note that is being filled, and the one of the page that it copies.
   * @type {{model?: Element | null, inside: Element}}
   */
  #frame = { inside: this.text };
  #rank = 1;
  #taken = new Set();
  /** @type {string | null | undefined} */
  #lastNote;

  /**
   * @param {Map<string, HTMLElement>} models the page's own blocks, by id
   * @param {(code: HTMLElement) => void} [fold] hides the unchanged lines of a long listing
   */
  constructor(models, fold) {
    this.models = models;
    this.fold = fold;
  }

  /** @param {Line} line */
  add(line) {
    const { shown, change } = line;
    // One note serves a whole run of paragraphs that came or went together.
    const said = typeof line.note === "string" ? line.note : line.note?.textContent;
    const note = said !== this.#lastNote || line.afterGap ? line.note : undefined;
    this.#lastNote = said;
    const model = this.models.get(shown.id);
    if (line.afterGap) {
      this.#frame = { inside: this.text };
      this.text.append(element("hr", "gap"));
    }
    const frame = model?.closest(".table-scroll, .alert, blockquote");
    if (frame !== this.#frame.model) this.#frame = { model: frame, inside: frame ? this.#open(frame) : this.text };
    const block = model instanceof HTMLTableRowElement ? this.#row(line, model) : this.#block(line, model);
    const borrowed = line.current && model ? [...model.classList].filter((name) => /^(age-|title)/.test(name)) : [];
    block.classList.add("block", `of-${shown.kind}`, ...borrowed);
    if (change) block.dataset.change = change;
    const beside = block.querySelector(".beside") ?? block;
    const margin = model?.querySelector(".margin");
    if (margin && !this.#taken.has(shown.id)) {
      block.id = shown.id;
      this.#taken.add(shown.id);
      beside.append(copyMargin(margin, { ...line, note }));
    }
    if (note) {
      const { lang } = document.documentElement;
      beside.insertBefore(Object.assign(element("p", "past-note", note), { lang }), block.querySelector(".margin"));
    }
    this.#frame.inside.append(block);
  }

  /** @param {Element} frame */
  #open(frame) {
    const copy = this.text.appendChild(/** @type {Element} */ (frame.cloneNode()));
    copy.removeAttribute("id");
    if (!frame.matches(".table-scroll")) return copy;
    return copy.appendChild(element("table", "")).appendChild(element("tbody", ""));
  }

  /**
   * @param {Line} line
   * @param {HTMLTableRowElement} model
   */
  #row(line, model) {
    const models = all(model, ":scope > :not(.beside)");
    const row = element("tr", "", element("td", "beside"));
    if (line.current && !line.change) {
      row.append(...models.map((cell) => cell.cloneNode(true)));
    } else {
      const cells = compareCells(...sidesOf(line), models.length);
      if (cells) row.append(...cells.map((words, i) => element(models[i].localName, "", ...words)));
      else row.append(Object.assign(element("td", "", ...compareWords(...sidesOf(line))), { colSpan: models.length }));
    }
    // A row above may be missing, and so no cell can reach down from it.
    for (const cell of row.children) cell.removeAttribute("rowspan");
    return row;
  }

  /**
   * @param {Line} line
   * @param {HTMLElement | undefined} model
   */
  #block(line, model) {
    const { kind, level = 0, marker } = line.shown;
    let words = this.#words(line, model);
    const block = element("div", "");
    if (kind === "heading") {
      // Some headings may be left out, and those that are shown must not skip a rank.
      this.#rank = Math.min(Math.max(level, 2), this.#rank + 1);
      const { id } = words;
      words = element(`h${this.#rank}`, "words", ...words.childNodes);
      if (id) words.id = id;
      if (line.current && model?.matches(".title")) this.#rank = 1;
    } else if (level > 0) {
      block.className = "in-list";
      block.style.setProperty("--level", String(level));
      if (marker) block.dataset.marker = marker;
    }
    block.append(words);
    return block;
  }

  /**
   * Copies the page's own words where they are the same, and otherwise makes them anew.
   * @param {Line} line
   * @param {HTMLElement | undefined} model
   * @returns {HTMLElement}
   */
  #words(line, model) {
    const isSame = line.current && (!line.change || line.change === "moved");
    const own = isSame && model?.querySelector(":scope > .words");
    if (own) return /** @type {HTMLElement} */ (own.cloneNode(true));
    return line.shown.kind === "code" ? this.#listing(line) : element("p", "words", ...compareWords(...sidesOf(line)));
  }

  /** @param {Line} line */
  #listing(line) {
    const code = compareLines(...sidesOf(line));
    if (line.change === "reworded") this.fold?.(code);
    const pre = Object.assign(element("pre", "", code), { tabIndex: 0 });
    return Object.assign(element("div", "words code listing", pre), { translate: false });
  }
}

/**
 * @param {Line} line
 * @returns {[Styled, Styled]}
 */
function sidesOf({ change, before, after, shown }) {
  const [old, now] = !change || change === "moved" ? [shown, shown] : [before, after];
  return [new Styled(old?.html ?? ""), new Styled(now?.html ?? "")];
}

/**
 * @param {Element} margin
 * @param {Line} line
 */
function copyMargin(margin, { since, note }) {
  const copy = /** @type {Element} */ (margin.cloneNode(true));
  copy.removeAttribute("open");
  for (const part of all(copy, note ? ".life, .chips" : ".life")) part.remove();
  // The page's own year is that of its last wording.
  if (since !== undefined) copy.querySelector(".age")?.replaceChildren(since);
  return copy;
}
