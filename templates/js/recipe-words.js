// Finds the recipes of a cheatsheet that a query asks for, by the rules of the site's search.
import { all } from "./elements.js";
import { mended } from "./search-slips.js";
import { nearness, termsOf } from "./search-terms.js";
import { wordsOf } from "./search-words.js";

/**
 * @param {HTMLElement} sheet
 * @param {string} query
 * @returns {Promise<HTMLElement[]>}
 */
export async function recipesWith(sheet, query) {
  // A command is the same recipe under any tool's name.
  const tools = all(sheet, "[name=tool]").map((tool) => `${tool.getAttribute("value")} ${tool.parentElement?.textContent}`);
  const recipes = all(sheet, ".recipe").map((recipe) => ({ recipe, words: wordsIn(recipe, tools) }));

  /** @param {string} variant */
  const matching = (variant) => {
    let kept = recipes;
    // The list narrows from the first letter, since nothing has to be fetched.
    for (const term of termsOf(variant, 1).sort((a, b) => Number(a.optional) - Number(b.optional))) {
      const having = kept.filter(({ words }) => words.some((word) => nearness(term, word)));
      // Where search would put the pages with a flag first, the filter keeps only them.
      if (!term.optional || (term.literal && having.length)) kept = having;
    }
    return kept.map(({ recipe }) => recipe);
  };
  return matching(await mended(query, {
    finds: async (variant) => matching(variant).length > 0,
    around: async () => recipes.flatMap(({ words }) => words.map((word) => /** @type {[string, number]} */ ([word, 1]))),
  }));
}

/**
 * Gives the words of a recipe as it is shown, with its badges and its section's heading.
 * @param {HTMLElement} recipe
 * @param {string[]} tools
 */
function wordsIn(recipe, tools) {
  const texts = all(recipe, ".headline, .recipe-facts > *, .recipe-body :is(p, li, th, td, pre)")
    .filter((part) => !part.closest("[data-for][hidden]"))
    .map((part) => part.textContent);
  const section = recipe.closest(".sheet-group")?.querySelector(".headline")?.textContent;
  const text = [...texts, section, ...(recipe.querySelector("[data-command]") ? tools : [])].join("\n");
  return [...new Set(wordsOf(text).map(({ word }) => word))];
}
