// Cuts text into words, runs of spaces and single other characters by Unicode's
// rules (UAX #29), as Segments in internal/text/word does. Intl.Segmenter will not
// do: each browser adds dictionaries and exceptions of its own to those rules.

const accent = String.raw`(?!\u200b)[\p{Grapheme_Extend}\p{Mc}\p{Emoji_Modifier}\p{Cf}]`;
/** Accents, skin tones and the joined parts of an emoji belong to the character before them. */
const marks = String.raw`(?:${accent}|(?<=\u200d)\p{Extended_Pictographic})*`;
/** Each character of these scripts stands alone, since only a dictionary knows their words. */
const unspaced = ["Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar"]
  .map((name) => `\\p{sc=${name}}`).join("");
const letter = String.raw`(?![${unspaced}\u30fc\uff70\p{M}])\p{Alphabetic}`;
const digit = String.raw`\p{Nd}`;
const katakana = String.raw`(?:[\p{sc=Katakana}\u30fc\uff70]${marks})+`;
const underscore = String.raw`[\p{Pc}\u202f]`;

/** A stop, an apostrophe or the like joins two letters or two digits: "example.org", "3,14". */
const afterLetter = `(?:[.'‘’․:·‧]${marks}(?=${letter}))?`;
const afterDigit = `(?:[.'‘’․,;⁄，；]${marks}(?=${digit}))?`;
const part = `(?:(?:${letter}${marks}${afterLetter}|${digit}${marks}${afterDigit})+|${katakana})`;

const segment = new RegExp([
  String.raw`\r\n|[\n\v\f\r\x85\u2028\u2029]`,
  `(?:${part}|(?=${underscore}))(?:${underscore}${marks}${part}?)*`,
  String.raw`[ \u1680\u2000-\u2006\u2008-\u200a\u205f\u3000]+${marks}`,
  String.raw`\p{Regional_Indicator}{2}${marks}`,
  `[^]${marks}`,
].join("|"), "gu");

/**
 * Returns the pieces that together spell a text.
 * @param {string} text
 * @returns {string[]}
 */
export function segments(text) {
  return text.match(segment) ?? [];
}
