// Splits text into words as words.go and signs.go in internal/site/search do,
// where the rules are explained.

/**
 * A folded word and its place in the text. "--dry-run" comes as its two words, then
 * "joined", then "signed"; "NoSuchKey" as a word and then each "hump"; "=>" as a "sign".
 * @typedef {{word: string, from: number, to: number, kind: "word" | "hump" | "joined" | "signed" | "sign"}} Word
 */

const letter = String.raw`[\p{L}\p{N}\p{M}\u00ad]`;
const namesAndSigns = new RegExp(String.raw`(${letter}+(?:[_-]${letter}+)*)|[!#$%&*+\-./:<=>?@[\\\]^_{|}~]+`, "gu");
const opensWithLetter = new RegExp(`^${letter}`, "u");
const suffix = new RegExp(String.raw`^(?:\+\+|#(?!${letter}))`, "u");
const prefix = /(?<!-)--?$|([.$@#:%!\\_<])(?<!\1\1)$/;
const usual = /^[a-zA-Z0-9а-яА-ЯёЁ]+$/;
const maxSignLength = 5;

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
  let [before, nameEnd] = ["", -1];
  for (const { 0: found, 1: isName, index: at } of text.matchAll(namesAndSigns)) {
    const rest = text.slice(at + found.length, at + found.length + 3);
    if (!isName) {
      const read = readSigns(found, at === nameEnd, rest);
      add(read.sign, at, "sign");
      before = read.prefix;
      continue;
    }
    const name = found + (suffix.exec(rest)?.[0] ?? "");
    const parts = [...name.matchAll(/[^_-]+/g)];
    for (const { 0: part, index } of parts) {
      add(part, at + index, "word");
      if (!/[a-z][A-Z]/.test(part) || !usual.test(part)) continue;
      for (const hump of part.matchAll(/.+?(?:(?<=[a-z])(?=[A-Z])|$)/g)) add(hump[0], at + index + hump.index, "hump");
    }
    if (parts.length > 1) add(name, at, "joined");
    if (before) add(before + name, at - before.length, "signed");
    [before, nameEnd] = ["", at + found.length];
  }
  return words;
}

/**
 * Divides a run of signs into a word of its own and the prefix of the next name.
 * @param {string} run
 * @param {boolean} afterName
 * @param {string} rest
 */
function readSigns(run, afterName, rest) {
  const tail = (/^[a-zA-Z0-9]/.test(rest) && prefix.exec(run)?.[0]) || "";
  const taken = afterName && tail === run ? "" : tail;
  const before = run.slice(0, run.length - taken.length);
  const sign = (before.length === 1 ? run : before).replace(/(?<=[^.:?])[.:]$/, "");
  const punctuation = sign.length === 1 && (afterName || opensWithLetter.test(rest));
  return { sign: punctuation || sign.length > maxSignLength ? "" : sign, prefix: taken };
}
