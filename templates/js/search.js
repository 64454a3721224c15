// Opens the search dialog. All the rest of search is loaded on the first opening.

/** @param {Element} button */
export function start(button) {
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog.search"));
  const input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));

  // An Enter pressed while the rest loads is kept for it, unless the query changes.
  let entered = false;
  input.addEventListener("keydown", (event) => (entered = event.key === "Enter" && !event.isComposing));

  let failures = 0;
  /** @type {Promise<typeof import("./search-dialog.js")> | undefined} */
  let rest;

  async function load() {
    rest ??= import(respelt(new URL("search-dialog.js", import.meta.url), failures));
    try {
      (await rest).opened(dialog, entered);
      retrying.abort();
    } catch {
      [rest, failures] = [undefined, failures + 1];
      dialog.querySelector("[role=status]")?.replaceChildren(dialog.dataset.failed ?? "");
    }
  }

  // Until the rest has loaded, each key tries again, and so does the network's return.
  const retrying = new AbortController();
  const retry = () => dialog.open && !rest && load();
  input.addEventListener("input", retry, { signal: retrying.signal });
  input.addEventListener("keydown", retry, { signal: retrying.signal });
  addEventListener("online", retry, { signal: retrying.signal });

  function open() {
    entered = false;
    // The dialog comes first, so that no key is lost while the rest loads.
    if (!dialog.open) dialog.showModal();
    input.select();
    void load();
  }

  button.addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || !opensSearch(event)) return;
    event.preventDefault();
    open();
  });
}

/**
 * Spells a script's address in its nth way. A browser never asks again for a module
 * that once failed to load, and a "?query" would not reach the modules that it imports.
 * So each bit of n escapes one character of the folder, which is the same to a server.
 * @param {URL} script
 * @param {number} n
 */
function respelt({ href }, n) {
  return href.replace(/\w+\/js(?=\/[^/]*$)/, (folder) => {
    let bit = 0;
    return folder.replace(/\w/g, (c) => ((n >> bit++) & 1 ? "%" + c.charCodeAt(0).toString(16) : c));
  });
}

/**
 * In the Russian layout the same two keys type "л" and ".".
 * @param {KeyboardEvent} event
 */
function opensSearch({ key, code, ctrlKey, metaKey, altKey, target }) {
  if (altKey) return false;
  if (ctrlKey || metaKey) return key === "k" || key === "л";
  const typing = target instanceof HTMLElement &&
    (target.isContentEditable || target.matches("textarea, select, input:not([type=checkbox], [type=radio])"));
  return !typing && (key === "/" || (key === "." && code === "Slash"));
}
