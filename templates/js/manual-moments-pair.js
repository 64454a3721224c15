// Pairs the paragraphs of two states of a page. It is the rule of the Go package
// internal/history/moment, which explains it; a browser test holds the two together.

/**
 * @typedef {{id: string, wholes?: string[], kind: string, level?: number, marker?: string,
 *   wording: number, html: string}} Block
 * @typedef {Block & {place: string, path: string}} Passage a block at one moment
 * @typedef {{change: "" | "born" | "removed" | "reworded" | "moved", before?: Passage, after?: Passage}} Row
 *   a move is one between pages, and not a new name for the page's file
 * @typedef {Map<Passage, Passage>} Partners holds each pair both ways round
 */

/** @param {Passage | undefined} passage */
export const isHere = (passage) => passage?.place === "here";

/**
 * The states must share no object.
 * @param {Passage[]} from
 * @param {Passage[]} to
 * @returns {Row[]} in the order of reading
 */
export function pair(from, to) {
  /** @type {Partners} */
  const partners = new Map();
  /** @type {(passes: (passage: Passage) => boolean, keyOf: (passage: Passage) => string | number) => void} */
  const by = (passes, keyOf) => {
    /** @param {Passage} passage */
    const isFree = (passage) => !partners.has(passage) && passes(passage);
    /** @type {Map<string | number, Passage[]>} */
    const waiting = new Map(from.filter(isFree).map((old) => [keyOf(old), []]));
    for (const old of from.filter(isFree)) waiting.get(keyOf(old))?.push(old);
    for (const passage of to.filter(isFree)) {
      const old = waiting.get(keyOf(passage))?.shift();
      if (old) partners.set(old, passage).set(passage, old);
    }
  };
  by(isHere, ({ id, wording }) => `${id} ${wording}`);
  by(isHere, ({ id }) => id);
  by(({ place }) => place !== "lost", ({ id }) => id);
  by(isHere, ({ path, wording }) => `${wording} ${path}`);
  by(isHere, ({ wording }) => wording);
  pairParts(to, from, partners);
  pairParts(from, to, partners);
  return rowsOf(from, to, partners);
}

/**
 * @param {Passage[]} parts
 * @param {Passage[]} wholes
 * @param {Partners} partners
 */
function pairParts(parts, wholes, partners) {
  const free = new Map(wholes.filter((whole) => isHere(whole) && !partners.has(whole)).map((whole) => [whole.id, whole]));
  for (const part of parts.filter(isHere)) {
    const whole = part.wholes?.map((id) => free.get(id)).find(Boolean);
    if (!whole || partners.has(part)) continue;
    partners.set(whole, part).set(part, whole);
    free.delete(whole.id);
  }
}

/**
 * @param {Passage[]} from
 * @param {Passage[]} to
 * @param {Partners} partners
 */
function rowsOf(from, to, partners) {
  const placed = to.map((after, index) => ({ row: rowOf(partners.get(after), after), path: after.path, index }))
    .filter(({ row }) => isHere(row.after));
  const stayed = new Map(placed.map((each) => [each.row.before, each]));
  const lost = new Set(to.filter(({ place }) => place === "lost").map(({ id }) => id));
  // For each old file, the place after which its next missing paragraph is shown. It starts at the top of
  // the file that has the old one's first remaining paragraph.
  const above = new Map(from.filter((old) => stayed.has(old)).reverse()
    .map((old) => [old.path, { path: stayed.get(old)?.path ?? "", index: -1 }]));
  for (const old of from) {
    const place = stayed.get(old);
    if (place) {
      above.set(old.path, place);
    } else if (isHere(old) || (old.place === "coming" && lost.has(old.id))) {
      placed.push({ path: old.path, index: -1, ...above.get(old.path), row: rowOf(old, partners.get(old)) });
    }
  }
  return placed.sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path) || a.index - b.index)
    .map(({ row }) => row);
}

/**
 * @param {Passage | undefined} before
 * @param {Passage | undefined} after
 * @returns {Row}
 */
function rowOf(before, after) {
  if (!before || !after) return { change: before ? "removed" : "born", before, after };
  if (before.wording !== after.wording) return { change: "reworded", before, after };
  return { change: before.place !== after.place && before.path !== after.path ? "moved" : "", before, after };
}
