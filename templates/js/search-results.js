// Makes the options that the search dialog lists: for each page, a link to each of its passages.
import { element } from "./make.js";
import { passagesOf } from "./search-passages.js";

/** Each page shown is one more file to fetch, and five fill the dialog. */
export const batchSize = 5;

/**
 * Fetches a batch of pages, and makes a group of options for each.
 * @param {import("./search-library.js").Answer} answer
 * @param {number} from
 * @param {(n: number) => Promise<import("./search-index.js").Page>} load
 */
export function groupsOf(answer, from, load) {
  return Promise.all(answer.pages.slice(from, from + batchSize).map(async (n) => {
    const page = placed(await load(n));
    const { title, passages } = passagesOf(page, answer.terms);
    const group = element("div", "search-page", ...passages.map(({ id, heading, snippet, years }, i) => {
      const parts = [element("span", "search-snippet", ...snippet)];
      if (id && !years) parts.unshift(element("span", "search-heading", ...heading));
      if (!i) parts.unshift(element("span", "search-title", ...title));
      for (const part of parts) part.lang = page.lang;
      if (years) parts.splice(-1, 0, element("span", "search-former", wordsFor("former").replace("{years}", years)));
      if (!i) parts.splice(1, 0, element("span", "label", page.label));
      const link = element("a", "", ...parts);
      // search-landing.js takes the query from here.
      link.href = `${page.url}?${new URLSearchParams({ found: answer.query })}` + (id ? "#" + encodeURIComponent(id) : "");
      link.id = `search:${n}-${i}`;
      link.tabIndex = -1;
      link.setAttribute("role", "option");
      return link;
    }));
    group.setAttribute("role", "group");
    group.ariaLabel = page.title;
    return group;
  }));
}

/** @param {string} name */
const wordsFor = (name) => document.querySelector("dialog.search")?.getAttribute(`data-${name}`) ?? "";

/**
 * All languages share the index of manuals, so their pages get an address and a label from the dialog.
 * @param {import("./search-index.js").Page} page
 */
function placed(page) {
  const manual = [...document.querySelectorAll("data")]
    .find((data) => data.matches(".search *") && data.value === page.manual);
  if (!manual) return page;
  const label = manual.textContent + (page.past === "removed" ? ` · ${wordsFor("removed")}` : "");
  return { ...page, url: manual.dataset.url + page.url, label };
}
