// Narrows a cheatsheet to the recipes that have all the words typed and any of
// the risks ticked.
import { addressed, all, inputs, one } from "./elements.js";

/** A Russian ending after at least four letters, so that «секреты» finds «секрета». */
const ending = /(?<=[а-я]{4})(?:[ая]ми|[ое]в|[аеиоя][мх]|[аеи]ть|[аеийоуыьюя]{1,2})$/;

/** @param {string} text */
const plain = (text) => text.toLowerCase().replaceAll("ё", "е");

/**
 * A word matches at the start of a word, or "rm" would be in every "terraform".
 * @param {string} word
 */
function pattern(word) {
  const stem = word.replace(ending, "").replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return new RegExp(/^\p{L}/u.test(word) ? `(?<!\\p{L})${stem}` : stem, "u");
}

/** @param {HTMLElement} recipe */
const textOf = (recipe) =>
  plain(all(recipe, ".headline, .recipe-body :is(p:not(.label), li, td, pre)")
    .filter((part) => !part.closest("[data-for][hidden]"))
    .map((part) => part.textContent)
    .join("\n"));

/**
 * @param {HTMLElement} sheet
 * @returns {() => void} applies the filter again
 */
export function startFilter(sheet) {
  const panel = one(sheet, ".sheet-filter");
  const query = /** @type {HTMLInputElement} */ (one(panel, "[name=words]"));
  const risks = inputs(panel, "[name=risk]");
  const [status, reset] = [one(panel, "[role=status]"), one(panel, "button")];
  const recipes = all(sheet, ".recipe");
  const total = status.textContent;

  const apply = () => {
    const words = (plain(query.value).match(/\S+/g) ?? []).map(pattern);
    const ticked = risks.filter((risk) => risk.checked);
    const narrowed = words.length + ticked.length > 0;
    for (const recipe of recipes) {
      const text = textOf(recipe);
      const risky = ticked.length === 0 || ticked.some((risk) => recipe.querySelector(`.risk[data-risk="${risk.value}"]`));
      recipe.hidden = !risky || !words.every((word) => word.test(text));
    }
    for (const group of all(sheet, ".sheet-group")) group.hidden = narrowed && !group.querySelector(".recipe:not([hidden])");
    const shown = recipes.filter((recipe) => !recipe.hidden).length;
    status.textContent = narrowed ? (status.dataset.some ?? "").replace("{shown}", `${shown}`).replace("{all}", `${recipes.length}`) : total;
    reset.hidden = !narrowed;
    one(sheet, ".sheet-empty").hidden = !narrowed || shown > 0;
    sheet.classList.toggle("narrowed", narrowed);
  };
  const clear = () => {
    query.value = "";
    for (const risk of risks) risk.checked = false;
    apply();
  };

  panel.addEventListener("input", () => {
    apply();
    // The panel follows the reader, who may now be far below the first match.
    const text = one(sheet, ":scope > .prose");
    if (text.getBoundingClientRect().top < 0) text.scrollIntoView();
  });
  reset.addEventListener("click", () => {
    clear();
    query.focus();
  });
  addEventListener("hashchange", () => {
    if (!addressed()?.closest("[hidden]")) return;
    clear();
    addressed()?.scrollIntoView();
  });
  // The browser may have put back what was ticked before a reload.
  apply();
  return apply;
}
