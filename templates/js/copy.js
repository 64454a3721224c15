// The copy button of a code block. It takes the block's data-copy where there
// is one, such as a transcript's commands without prompts and output.

/** How long the button says that it has copied, in milliseconds. */
const confirmation = 2000;

export function startCopy() {
  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("button.copy");
    if (button) void copy(button);
  });
}

/**
 * Says something to screen readers.
 * @param {string} text
 */
export function announce(text) {
  const status = document.getElementById("page:announcer");
  if (status) status.textContent = text;
}

/** @param {Element} button */
async function copy(button) {
  const block = button.closest(".code");
  const code = block?.querySelector("pre code");
  const words = document.getElementById("page:announcer")?.dataset ?? {};
  if (!block || !code) return;

  let outcome = words.copied;
  try {
    // A final line break would make a terminal run the command as it is pasted.
    await navigator.clipboard.writeText((block.getAttribute("data-copy") ?? code.textContent ?? "").replace(/\n+$/, ""));
  } catch {
    getSelection()?.selectAllChildren(code);
    outcome = words.copyFailed;
  }
  if (button.classList.contains("done")) return;
  const label = button.textContent;
  button.textContent = outcome ?? label;
  button.classList.add("done");
  announce(outcome ?? "");
  setTimeout(() => {
    button.textContent = label;
    button.classList.remove("done");
    announce("");
  }, confirmation);
}
