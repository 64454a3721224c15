// Mends a query that finds nothing: the wrong keyboard layout, or a slip of the finger.
import { formsOf } from "./search-forms.js";
import { maxWords } from "./search-terms.js";
import { wordsOf } from "./search-words.js";

/**
 * What is being searched: the site's index, or the recipes of a cheatsheet.
 * @typedef {object} Texts
 * @property {(query: string) => Promise<boolean>} finds whether some text has every word
 * @property {(word: string) => Promise<[word: string, uses: number][]>} around all that a slip in the word may be of
 */

/** In a shorter word one slip gives a different word too often, unless it is two letters swapped. */
const minLength = { anySlip: 5, swap: 4 };

/**
 * Gives the query as typed if that finds something, else in the other layout,
 * else with each word that the texts lack corrected.
 * @param {string} query
 * @param {Texts} texts
 */
export async function mended(query, texts) {
  const whole = await inEitherLayout(query, texts);
  if (whole) return whole;
  const chunks = query.trim().split(/\s+/).slice(0, maxWords);
  const better = await Promise.all(chunks.map(async (chunk) => (await inEitherLayout(chunk, texts)) ?? respelt(chunk, texts)));
  return better.some((chunk, i) => chunk !== chunks[i]) ? better.join(" ") : query;
}

/** @type {(query: string, texts: Texts) => Promise<string | undefined>} */
async function inEitherLayout(query, texts) {
  if (await texts.finds(query)) return query;
  const other = retyped(query);
  // «обьект» retyped is "j,mtrn": scraps, which a large site may well have.
  if (!/[,;[\]`][a-z]/.test(other) && (await texts.finds(other))) return other;
}

/**
 * Corrects each word of a chunk such as "aws_s3_bukcet", and leaves its signs.
 * @type {(chunk: string, texts: Texts) => Promise<string>}
 */
async function respelt(chunk, texts) {
  for (const { word, from, to } of wordsOf(chunk).filter((w) => w.kind === "word").slice(0, maxWords).reverse()) {
    if (word.length < minLength.swap || /\P{L}/u.test(word) || (await texts.finds(word))) continue;
    const fit = fitOf(word);
    const [best] = (await texts.around(word)).filter(([other]) => fit(other))
      .sort((a, b) => fit(b[0]) - fit(a[0]) || b[1] - a[1]);
    if (best) chunk = chunk.slice(0, from) + best[0] + chunk.slice(to);
  }
  return chunk;
}

/**
 * Says how well a word explains a mistyped one, from 0 to 3. The site may have
 * the word only in another form: «прмоисы» is a slip of «промис» too.
 * @param {string} typed
 * @returns {(word: string) => number}
 */
export function fitOf(typed) {
  const forms = [...formsOf(typed)].filter((form) => form.length >= minLength.swap);
  /** @param {string} text */
  const letters = (text) => [...text.replace(/(.)\1/g, "$1")].sort().join("");
  return (word) => {
    if (/\P{L}/u.test(word)) return 0;
    if (!oneSlipApart(typed, word)) {
      return Number(typed.length >= minLength.anySlip && forms.some((form) => oneSlipApart(form, word)));
    }
    // Letters swapped or wrongly doubled are the likeliest slips.
    return letters(typed) === letters(word) ? 3 : typed.length >= minLength.anySlip ? 2 : 0;
  };
}

/**
 * Says whether one slip (a letter added, lost or changed, or two swapped) turns a into b.
 * @param {string} a
 * @param {string} b
 */
export function oneSlipApart(a, b) {
  if (Math.abs(a.length - b.length) > 1) return false;
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  const [x, y] = [a.slice(i), b.slice(i)];
  return x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1) || x === y[1] + y[0] + y.slice(2);
}

// The same keys in QWERTY and in ЙЦУКЕН, then those that Shift changes beyond case.
const latin = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.~{}:\"<>";
const cyrillic = "ёйцукенгшщзхъфывапролджэячсмитьбюёхъжэбю";

/**
 * Gives what the same keys would have typed in the other layout. Signs that stand
 * alone are meant as they are: "=>" is not «=ю».
 * @param {string} text
 */
function retyped(text) {
  const [from, to] = /[а-яё]/i.test(text) ? [cyrillic, latin] : [latin, cyrillic];
  return text.toLowerCase().replace(/\S*\p{L}\S*/gu, (chunk) => chunk.replace(/./gu, (key) => to[from.indexOf(key)] ?? key));
}
