// Opens the search dialog. All the rest of search is loaded on the first opening.

/** @param {Element} button */
export function start(button) {
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog.search"));
  const input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));

  // An Enter pressed while the rest loads is kept for it, unless the query changes.
  let entered = false;
  input.addEventListener("keydown", (event) => (entered = event.key === "Enter" && !event.isComposing));

  async function open() {
    entered = false;
    // The dialog comes first, so that no key is lost while the rest loads.
    if (!dialog.open) dialog.showModal();
    input.select();
    try {
      (await import("./search-dialog.js")).opened(dialog, entered);
    } catch {
      dialog.querySelector("[role=status]")?.replaceChildren(dialog.dataset.failed ?? "");
    }
  }

  button.addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || !opensSearch(event)) return;
    event.preventDefault();
    void open();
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
