// The reader's choices, kept in the browser. Where storage is switched off or
// full, they last only as long as the page.

/**
 * @param {string} key
 * @returns {string | null}
 */
export function recall(key) {
  try {
    return localStorage.getItem(`letopis:${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value null forgets it
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`letopis:${key}`);
    else localStorage.setItem(`letopis:${key}`, value);
  } catch {
    // See above.
  }
}
