// Compares two wordings word by word. It gives the same edits as the Go package
// internal/text/worddiff, which explains the method; a browser test holds the two
// together.
import { segments } from "./segments.js";

/** @typedef {{op: "keep" | "del" | "ins", text: string}} Edit */
/** @typedef {{old: number, now: number, length: number}} Phrase a run of tokens that both texts have */
/** @typedef {{text: string, words: number}} Stretch */
/** @typedef {{deleted: Stretch, inserted: Stretch, kept: Stretch}} Hunk a change, and the unchanged text after it */

/** A shared phrase of this many words is always kept, since a reader recognises it. */
const anchorWords = 3;
/** This bounds the search to a fraction of a second. What is left is shown as replaced. */
const diffSteps = 5_000_000;
const sentenceBreak = ". ";

/** @param {string} token */
const isWord = (token) => /[\p{L}\p{N}]/u.test(token);

/**
 * Where text is replaced, the deletion comes first. No edit is empty, and no two
 * neighbours have the same op.
 * @param {string} before
 * @param {string} after
 * @returns {Edit[]}
 */
export function diff(before, after) {
  const [old, now] = [segments(before), segments(after)];
  /** @type {Hunk[]} */
  const hunks = [];
  let [i, j] = [0, 0];
  for (const p of [...sharedPhrases(old, now), { old: old.length, now: now.length, length: 0 }]) {
    hunks.push({
      deleted: stretch(old.slice(i, p.old)),
      inserted: stretch(now.slice(j, p.now)),
      kept: stretch(old.slice(p.old, p.old + p.length)),
    });
    absorbIslands(hunks);
    [i, j] = [p.old + p.length, p.now + p.length];
  }
  return spell(hunks);
}

/**
 * Finds the longest shared phrase, and then the same on each side of it.
 * @param {string[]} old
 * @param {string[]} now
 * @returns {Phrase[]} in order
 */
export function sharedPhrases(old, now) {
  const longest = phraseFinder(old, now);
  /** @type {Phrase[]} */
  const shared = [];
  /** @type {(i: number, iEnd: number, j: number, jEnd: number) => void} */
  const match = (i, iEnd, j, jEnd) => {
    const head = { old: i, now: j, length: 0 };
    for (; i < iEnd && j < jEnd && old[i] === now[j]; i++, j++) head.length++;
    let tail = 0;
    for (; i < iEnd && j < jEnd && old[iEnd - 1] === now[jEnd - 1]; iEnd--, jEnd--) tail++;
    shared.push(head);
    const p = longest(i, iEnd, j, jEnd);
    if (p) {
      match(i, p.old, j, p.now);
      shared.push(p);
      match(p.old + p.length, iEnd, p.now + p.length, jEnd);
    }
    shared.push({ old: iEnd, now: jEnd, length: tail });
  };
  match(0, old.length, 0, now.length);
  return shared.filter((p) => p.length > 0);
}

/**
 * Makes a function that finds the longest shared phrase with a word in it. Length is
 * counted in bytes of UTF-8, as in Go.
 * @param {string[]} old
 * @param {string[]} now
 * @returns {(iStart: number, iEnd: number, jStart: number, jEnd: number) => Phrase | null}
 */
function phraseFinder(old, now) {
  const encoder = new TextEncoder();
  const sizes = old.map((token) => encoder.encode(token).length);
  /** @type {Map<string, number[]>} */
  const places = new Map(now.filter(isWord).map((token) => [token, []]));
  now.forEach((token, j) => places.get(token)?.push(j));
  let steps = 0;

  return (iStart, iEnd, jStart, jEnd) => {
    let best = null;
    let bestSize = 0;
    /** @type {Map<number, number>} by diagonal, how far into old a phrase was followed */
    const reached = new Map();
    for (let i = iStart; i < iEnd && steps < diffSteps; i++) {
      steps++;
      for (const j of places.get(old[i]) ?? []) {
        if (j < jStart) continue;
        if (j >= jEnd || steps >= diffSteps) break;
        steps++;
        if ((reached.get(i - j) ?? 0) > i) continue;
        const p = { old: i, now: j, length: 0 };
        for (; p.old > iStart && p.now > jStart && old[p.old - 1] === now[p.now - 1]; p.now--) p.old--;
        let size = 0;
        while (p.old + p.length < iEnd && p.now + p.length < jEnd && old[p.old + p.length] === now[p.now + p.length]) {
          size += sizes[p.old + p.length++];
        }
        steps += p.length;
        reached.set(i - j, p.old + p.length);
        if (size > bestSize) [best, bestSize] = [p, size];
      }
    }
    return best;
  };
}

/**
 * @param {string[]} tokens
 * @returns {Stretch}
 */
function stretch(tokens) {
  return { text: tokens.join(""), words: tokens.filter(isWord).length };
}

/** @type {(a: Stretch, b: Stretch, c: Stretch) => Stretch} */
const joined = (a, b, c) => ({ text: a.text + b.text + c.text, words: a.words + b.words + c.words });

/**
 * Joins the last hunk to those before it for as long as the text between them is too
 * slight to be worth keeping.
 * @param {Hunk[]} hunks
 */
function absorbIslands(hunks) {
  while (hunks.length >= 2) {
    const [left, right] = hunks.slice(-2);
    if (!isIsland(left, right)) return;
    hunks.splice(-2, 2, {
      deleted: joined(left.deleted, left.kept, right.deleted),
      inserted: joined(left.inserted, left.kept, right.inserted),
      kept: right.kept,
    });
  }
}

/**
 * Reports whether the words kept between two changes are so few, beside those changes,
 * that one longer change is easier to read.
 * @param {Hunk} left
 * @param {Hunk} right
 */
function isIsland(left, right) {
  if ([left, right].some((hunk) => !hunk.deleted.text && !hunk.inserted.text)) return false;
  // Between two pure insertions, or two pure deletions, the kept words read on.
  if (!(left.deleted.text || right.deleted.text) || !(left.inserted.text || right.inserted.text)) return false;
  const [a, b] = [left, right].map((hunk) => Math.max(hunk.deleted.words, hunk.inserted.words));
  const { words } = left.kept;
  return words < anchorWords && Math.min(a, b) >= words && a + b > 2 * words;
}

/**
 * Turns hunks into edits. A replacement whose sides have as many sentences is split, so
 * that each new sentence stands next to the one it replaces.
 * @param {Hunk[]} hunks
 */
function spell(hunks) {
  /** @type {Edit[]} */
  const edits = [];
  /** @type {(op: Edit["op"], text: string) => void} */
  const add = (op, text) => {
    const last = edits.at(-1);
    if (last?.op === op) last.text += text;
    else if (text) edits.push({ op, text });
  };
  for (const { deleted, inserted, kept } of hunks) {
    let [old, now] = [deleted.text.split(sentenceBreak), inserted.text.split(sentenceBreak)];
    if (old.length !== now.length) [old, now] = [[deleted.text], [inserted.text]];
    old.forEach((sentence, i) => {
      if (i > 0) add("keep", sentenceBreak);
      add("del", sentence);
      add("ins", now[i]);
    });
    add("keep", kept.text);
  }
  return edits;
}
