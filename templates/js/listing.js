// A diff of code as changes, side by side, or clean text. The page comes with the
// diff coloured, so each view is a copy of it with some of its lines left out.

/**
 * @param {Element} wording where to show it
 * @param {Element} diff the <pre> that the page came with
 * @param {string} view "changes", "sides" or "clean"
 * @param {string} before the heading of the left side
 * @param {string} after the heading of the right side
 */
export function showListing(wording, diff, view, before, after) {
  if (view === "sides") wording.replaceChildren(column(before, without(diff, "ins")), column(after, without(diff, "del")));
  else wording.replaceChildren(view === "clean" ? clean(diff) : diff.cloneNode(true));
  wording.classList.toggle("sides", view === "sides");
}

/**
 * One side of a comparison, under its heading.
 * @param {string} heading
 * @param {...(Node | string)} contents
 */
export function column(heading, ...contents) {
  const { lang } = document.documentElement;
  const label = Object.assign(document.createElement("p"), { className: "label", textContent: heading, lang });
  const side = document.createElement("div");
  side.append(label, ...contents);
  return side;
}

/**
 * @param {Element} diff
 * @param {"del" | "ins"} lines
 */
function without(diff, lines) {
  const copy = /** @type {Element} */ (diff.cloneNode(true));
  for (const line of copy.querySelectorAll(lines)) line.remove();
  return copy;
}

/** @param {Element} diff */
function clean(diff) {
  const copy = without(diff, "del");
  for (const changed of copy.querySelectorAll("ins, mark")) {
    const plain = document.createElement("span");
    plain.append(...changed.childNodes);
    changed.replaceWith(plain);
  }
  return copy;
}
