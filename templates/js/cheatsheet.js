// A cheatsheet's tool switch and placeholders. Both only rewrite the slots that
// the build marked in the code, so the copy button needs to know nothing.
import { all, inputs } from "./elements.js";
import { recall, remember } from "./memory.js";
import { written } from "./quoting.js";
import { startFilter } from "./recipe-filter.js";

/** @param {HTMLElement} sheet */
export function start(sheet) {
  const filter = startFilter(sheet);
  const tools = inputs(sheet, "[name=tool]");
  for (const tool of tools) {
    if (tool.value === recall("tool")) tool.checked = true;
    tool.addEventListener("change", () => {
      remember("tool", tool.value);
      showTool(sheet, tool.value);
      filter();
    });
  }
  const chosen = tools.find((tool) => tool.checked);
  if (chosen) showTool(sheet, chosen.value);

  for (const field of inputs(sheet, ".sheet-values input")) startField(sheet, field);
}

/**
 * Fills a placeholder's slots from its field. A value may be private, so it is
 * kept for this tab only, under a key that the page's translations share.
 * @param {HTMLElement} sheet
 * @param {HTMLInputElement} field
 */
function startField(sheet, field) {
  const key = `value:${sheet.dataset.key ?? location.pathname}:${field.name}`;
  const slots = all(sheet, `var[data-name="${field.name}"]`);
  const fill = () => {
    for (const slot of slots) {
      const text = written(field.value, slot.dataset.place ?? "");
      slot.textContent = text || field.name;
      slot.classList.toggle("filled", text !== "");
    }
    retype(sheet);
  };
  const restore = () => {
    field.value = recall(key, "sessionStorage") ?? field.value;
    fill();
  };
  field.addEventListener("input", () => {
    remember(key, field.value, "sessionStorage");
    fill();
  });
  // Back may bring the page out of the browser's cache, with values changed on another since.
  addEventListener("pageshow", restore);
  restore();
  for (const slot of slots) {
    slot.addEventListener("click", () => getSelection()?.isCollapsed && edit(field, slot));
  }
}

/**
 * Puts the cursor in a slot's field. Where the panel has scrolled away, as on a
 * phone, a twin of the field comes to the reader instead.
 * @param {HTMLInputElement} field
 * @param {HTMLElement} slot
 */
function edit(field, slot) {
  document.querySelector(".sheet-block > .sheet-field")?.remove();
  const atHand = (field.closest("fieldset")?.getBoundingClientRect().bottom ?? 0) > 0;
  const label = field.closest("label")?.cloneNode(true);
  if (atHand || !(label instanceof Element)) {
    field.focus();
    return;
  }
  const [twin] = inputs(label, "input");
  twin.addEventListener("input", () => {
    field.value = twin.value;
    field.dispatchEvent(new Event("input"));
  });
  field.addEventListener("focus", () => label.remove(), { once: true });
  slot.closest(".sheet-block")?.append(label);
  twin.focus();
}

/**
 * @param {HTMLElement} sheet
 * @param {string} tool its command
 */
function showTool(sheet, tool) {
  for (const command of all(sheet, "code [data-command]")) command.textContent = tool;
  for (const variant of all(sheet, "[data-for]")) {
    // A recipe that this tool lacks goes on showing what the others have.
    const lacking = variant.closest(".recipe")?.querySelector(`.lacking[data-tool="${tool}"]`);
    variant.hidden = variant.dataset.for !== tool && !lacking;
  }
  for (const badge of all(sheet, ".lacking")) badge.classList.toggle("chosen", badge.dataset.tool === tool);
  retype(sheet);
}

/**
 * Brings what a transcript's button copies in line with its slots.
 * @param {HTMLElement} sheet
 */
function retype(sheet) {
  for (const block of all(sheet, "[data-typed]")) {
    /** @type {string[]} */
    const pieces = JSON.parse(block.dataset.typed ?? "[]");
    const slots = all(block, "[data-name], [data-command]");
    const typed = pieces.map((piece, i) => piece + (slots[i]?.textContent ?? "")).join("");
    block.querySelector(".code")?.setAttribute("data-copy", typed);
  }
}
