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

/** The key of an instance in an address: [0], or ["a]b"]. */
const instanceKey = /\[(?:\s*"(?:\\.|[^"\\])*"\s*|[^\]"]*)\]/g;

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
  "hcl-address": (value) => value,
  "hcl-keyless-address": (value) => value.replace(instanceKey, ""),
};

/**
 * @param {string} value
 * @param {string} place
 */
export function quote(value, place) {
  return rules[place]?.(value) ?? value;
}

/**
 * What stands in a slot for the text of its field, or "" if that is empty.
 * Spaces and quotes around the text come from pasting. The quotes stay only
 * where the text is code in its own right, and may be meant as a string.
 * @param {string} typed
 * @param {string} place
 */
export function written(typed, place) {
  const value = place in rules ? unquoted(typed.trim()) : typed.trim();
  return value && quote(value, place);
}

/**
 * Takes off one pair of quotes: a shell's, JSON's, Markdown's or a typographer's.
 * @param {string} text
 */
function unquoted(text) {
  if (/^'(?:[^']|'\\'')*'$/.test(text)) return text.slice(1, -1).replaceAll("'\\''", "'");
  // In an address, the quotes of a key are often left unescaped.
  if (/^"(?:\\.|\["[^"]*"\]|[^"\\])*"$/.test(text)) return text.slice(1, -1).replace(/\\([\\"$`])/g, "$1");
  return /^(?:`[^`]*`|«[^»]*»|“[^”]*”|‘[^’]*’)$/.test(text) ? text.slice(1, -1) : text;
}
