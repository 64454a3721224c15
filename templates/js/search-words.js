// Splits text into words as internal/site/search/words.go does, and retypes a query
// in the other keyboard layout.

/**
 * A folded word and its place in the text. A name such as "aws_s3_bucket" comes
 * as its parts and then "joined"; "NoSuchKey" as a word and then each "hump".
 * @typedef {{word: string, from: number, to: number, kind: "word" | "hump" | "joined"}} Word
 */

const names = /[\p{L}\p{N}\p{M}\u00ad]+(?:[_-][\p{L}\p{N}\p{M}\u00ad]+)*/gu;
const usual = /^[a-zA-Z0-9а-яА-ЯёЁ]+$/;

/**
 * Drops case, accents and stress marks, so that ё is е; й stays a letter.
 * @param {string} text
 */
function fold(text) {
  return text.toLowerCase().normalize("NFD")
    .replace(/и\u0306|[\p{M}\u00ad]/gu, (found) => (found === "и\u0306" ? found : ""))
    .replaceAll("ς", "σ").normalize("NFC");
}

/** @param {string} text */
export function wordsOf(text) {
  /** @type {Word[]} */
  const words = [];
  /** @type {(part: string, from: number, kind: Word["kind"]) => void} */
  const add = (part, from, kind) => {
    const word = fold(part);
    if (word) words.push({ word, from, to: from + part.length, kind });
  };
  for (const name of text.matchAll(names)) {
    const parts = [...name[0].matchAll(/[^_-]+/g)];
    for (const { 0: part, index } of parts) {
      let from = name.index + index;
      add(part, from, "word");
      if (!/[a-z][A-Z]/.test(part) || !usual.test(part)) continue;
      for (const hump of part.replace(/([a-z])([A-Z])/g, "$1 $2").split(" ")) {
        add(hump, from, "hump");
        from += hump.length;
      }
    }
    if (parts.length > 1) add(name[0], name.index, "joined");
  }
  return words;
}

// The same keys in QWERTY and in ЙЦУКЕН, then those that Shift changes beyond case.
const latin = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.~{}:\"<>";
const cyrillic = "ёйцукенгшщзхъфывапролджэячсмитьбюёхъжэбю";

/**
 * Gives what the same keys would have typed in the other layout.
 * @param {string} text
 */
export function retyped(text) {
  const [from, to] = /[а-яё]/i.test(text) ? [cyrillic, latin] : [latin, cyrillic];
  return text.toLowerCase().replace(/./gu, (key) => to[from.indexOf(key)] ?? key);
}

/**
 * Says whether one slip (a letter added, lost or changed, or two swapped) turns a into b.
 * @param {string} a
 * @param {string} b
 */
export function oneSlipApart(a, b) {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  const [x, y] = [a.slice(i), b.slice(i)];
  return x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1) || x === y[1] + y[0] + y.slice(2);
}
