// The reader's choices, kept in the browser. Where storage is switched off or
// full, they last only as long as the page.

/** @typedef {"localStorage" | "sessionStorage"} Store the second is one tab's, and ends with it */

/**
 * @param {string} key
 * @param {Store} [store]
 * @returns {string | null}
 */
export function recall(key, store = "localStorage") {
  try {
    return window[store].getItem(`letopis:${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value null forgets it
 * @param {Store} [store]
 */
export function remember(key, value, store = "localStorage") {
  try {
    if (value === null) window[store].removeItem(`letopis:${key}`);
    else window[store].setItem(`letopis:${key}`, value);
  } catch {
    // See above.
  }
}
