// Narrows a cheatsheet to the recipes that have all the words typed and any of
// the risks ticked.
import { addressed, all, inputs, one } from "./elements.js";
import { recipesWith } from "./recipe-words.js";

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

  const apply = async () => {
    const words = query.value.trim();
    const worded = words ? await recipesWith(sheet, query.value) : recipes;
    const ticked = risks.filter((risk) => risk.checked);
    const narrowed = words.length + ticked.length > 0;
    for (const recipe of recipes) {
      const risky = ticked.length === 0 || ticked.some((risk) => recipe.querySelector(`.risk[data-risk="${risk.value}"]`));
      recipe.hidden = !risky || !worded.includes(recipe);
    }
    for (const group of all(sheet, ".sheet-group")) group.hidden = narrowed && !group.querySelector(".recipe:not([hidden])");
    const shown = recipes.filter((recipe) => !recipe.hidden).length;
    const some = (status.dataset.some ?? "").replace("{shown}", `${shown}`).replace("{all}", `${recipes.length}`);
    status.textContent = narrowed ? some : total;
    reset.hidden = !narrowed;
    one(sheet, ".sheet-empty").hidden = !narrowed || shown > 0;
    sheet.classList.toggle("narrowed", narrowed);
  };
  const clear = () => {
    query.value = "";
    for (const risk of risks) risk.checked = false;
    void apply();
  };

  panel.addEventListener("input", async () => {
    await apply();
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
  void apply();
  return apply;
}
