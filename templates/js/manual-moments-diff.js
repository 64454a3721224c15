// Shows the difference of two blocks without losing their inline code or their colours.
import { element } from "./make.js";
import { diff, sharedPhrases } from "./worddiff.js";

/** Text in runs, each of which may be in one element. It is read from its start, a piece at a time. */
export class Styled {
  #run = 0;
  #offset = 0;

  /** @param {string} html which the build has made safe */
  constructor(html) {
    const holder = Object.assign(document.createElement("div"), { innerHTML: html });
    this.text = holder.textContent ?? "";
    this.runs = [...holder.childNodes].map((node) => ({ node, text: node.textContent ?? "" }));
  }

  /** @param {number} length */
  take(length) {
    const taken = document.createDocumentFragment();
    while (length > 0 && this.#run < this.runs.length) {
      const { node, text } = this.runs[this.#run];
      const piece = text.slice(this.#offset, this.#offset + length);
      taken.append(Object.assign(node.cloneNode(), { textContent: piece }));
      length -= piece.length;
      this.#offset += piece.length;
      if (this.#offset === text.length) [this.#run, this.#offset] = [this.#run + 1, 0];
    }
    return taken;
  }
}

/**
 * A word diff of what comes next in two texts.
 * @param {Styled} old
 * @param {Styled} now
 */
export function compareWords(old, now, before = old.text, after = now.text) {
  return diff(before, after).map(({ op, text }) => {
    if (op === "keep") old.take(text.length);
    const words = (op === "del" ? old : now).take(text.length);
    return op === "keep" ? words : element(op, "", words);
  });
}

/**
 * The same for two rows of a table, whose wordings have a bar between cells.
 * @param {Styled} old
 * @param {Styled} now
 * @param {number} count
 * @returns {Node[][] | undefined} the cells, unless a row has another number of them
 */
export function compareCells(old, now, count) {
  const [before, after] = [old, now].map(({ text }) => (text ? text.split(/(?<=^| )\|(?= |$)/) : Array(count).fill("")));
  if (before.length !== count || after.length !== count) return undefined;
  return before.map((cell, i) => {
    const words = compareWords(old, now, cell, after[i]);
    for (const side of [old, now]) side.take(1);
    return words;
  });
}

/**
 * A diff of code with the markup of highlight.Compare in Go: a child for each line, and a mark
 * on the words that changed in it.
 * @param {Styled} old
 * @param {Styled} now
 */
export function compareLines(old, now) {
  const [before, after] = [old, now].map(({ text }) => text.match(/[^\n]*\n|[^\n]+/g) ?? []);
  const [oldKeys, keys] = [before, after].map((lines) => lines.map((line) => line.trim().replace(/\s+/g, " ")));
  const code = element("code", "");
  let [i, j] = [0, 0];
  for (const same of [...sharedPhrases(oldKeys, keys), { old: before.length, now: after.length, length: 0 }]) {
    const edits = withinLines(before.slice(i, same.old).join(""), after.slice(j, same.now).join(""));
    addLines(code, "del", old, edits.filter(({ op }) => op !== "ins" && op !== "new"));
    addLines(code, "ins", now, edits.filter(({ op }) => op !== "del" && op !== "old"));
    [i, j] = [same.old + same.length, same.now + same.length];
    old.take(before.slice(same.old, i).join("").length);
    addLines(code, "span", now, [{ op: "keep", text: after.slice(same.now, j).join("") }]);
  }
  return code;
}

/**
 * The word diff of some replaced lines. Where less than half is kept, nearly everything would be
 * marked, so each side is given whole, with the op "old" or "new".
 * @param {string} before
 * @param {string} after
 * @returns {{op: string, text: string}[]}
 */
function withinLines(before, after) {
  /** @param {string} text */
  const ink = (text) => text.replace(/\s/g, "").length;
  const edits = before && after ? diff(before, after) : [];
  const kept = ink(edits.map(({ op, text }) => (op === "keep" ? text : "")).join(""));
  if (edits.length > 0 && 2 * kept >= Math.min(ink(before), ink(after))) return edits;
  return [{ op: "old", text: before }, { op: "new", text: after }];
}

/**
 * @param {HTMLElement} code
 * @param {string} tag
 * @param {Styled} side
 * @param {{op: string, text: string}[]} edits which spell whole lines; those whose op is the tag are marked
 */
function addLines(code, tag, side, edits) {
  /** @type {HTMLElement | null} */
  let line = null;
  for (const { op, text } of edits) {
    for (const piece of text.match(/\n|\S(?:[^\n]*\S)?|[^\S\n]+/g) ?? []) {
      line ??= code.appendChild(element(tag, ""));
      const words = side.take(piece.length);
      line.append(op === tag && piece.trim() ? element("mark", "", words) : words);
      if (piece === "\n") line = null;
    }
  }
}
