// Writes a reader's value so that it means itself at its place in a code block.
// The places are found when the site is built, by internal/guide/cheatsheet.

/** What no shell treats specially, wherever it stands in a word. */
const plainWord = /^[\p{L}\p{N}_@+:./-]+$/u;

/** @param {string} value */
const inSingleQuotes = (value) => value.replaceAll("'", "'\\''");

/**
 * HCL doubles the sign of ${ and %{ to take them as text.
 * @param {string} value
 */
const inTemplate = (value) => value.replace(/([$%])\{/g, "$1$1{");

/** @type {Record<string, (value: string) => string>} */
const rules = {
  word: (value) => (plainWord.test(value) ? value : `'${inSingleQuotes(value)}'`),
  single: inSingleQuotes,
  // At a prompt, ! recalls history even here, and a backslash before it would stay.
  double: (value) => value.replace(/[\\"$`]/g, "\\$&").replaceAll("!", `"'!'"`),
  dollar: (value) => value.replace(/[\\']/g, "\\$&").replaceAll("!", "\\041"),
  heredoc: (value) => value.replace(/[\\$`]/g, "\\$&"),
  // A sign at the end could join a brace or a ${ that follows it in the block.
  "hcl-string": (value) =>
    inTemplate(value.replace(/[\\"]/g, "\\$&").replace(/[$%](?=[$%]+\{|[$%]*$)/g, (sign) => (sign === "$" ? "\\u0024" : "\\u0025"))),
  // A heredoc has no backslash escapes, so such signs go in as a string of their own.
  "hcl-heredoc": (value) => value.replace(/[$%]+(?=\{)|[$%]+$/g, (signs, at) =>
    signs.length === 1 && at + 1 < value.length ? signs + signs : `\${"${signs}"}`),
};

/**
 * @param {string} value
 * @param {string} place
 */
export function quote(value, place) {
  return rules[place]?.(value) ?? value;
}
