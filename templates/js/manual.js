// A page of a manual: opens the life of a paragraph, and keeps the address in step with it.
import { all } from "./elements.js";
import { load } from "./load.js";
import { Lives } from "./manual-life.js";
import { Moments } from "./manual-moments.js";
import { Words } from "./manual-words.js";

/** @param {HTMLElement} page */
export async function start(page) {
  const words = new Words(page);
  const lives = new Lives(page, words);
  const [moments] = all(page, ".moments").map((panel) => new Moments(page, panel, words));
  /** The margin that the address names. Going back closes it. @type {HTMLDetailsElement | null} */
  let current = null;

  /** @param {boolean} scroll */
  const followAddress = async (scroll) => {
    await moments?.follow();
    const id = location.hash.slice(1);
    const block = document.getElementById(id);
    const margin = block?.matches(".block") ? block.querySelector("details") : null;
    if (current && current !== margin) current.open = false;
    current = margin;
    if (!block) await followMove(page, id);
    if (!block || !margin) return;
    block.closest(".manual-gone")?.setAttribute("open", "");
    margin.open = true;
    if (scroll) block.scrollIntoView();
    await lives.show(margin);
  };

  // A margin can also be opened by a script or by the browser's search, and only this event tells of all
  // those. It does not bubble, so it is caught on its way down.
  page.addEventListener("toggle", ({ target }) => {
    if (!(target instanceof HTMLDetailsElement) || !target.matches(".margin")) return;
    if (target.open) void lives.reveal(target);
    else lives.hide(target);
  }, true);

  page.addEventListener("click", ({ target }) => {
    const margin = target instanceof Element && target.closest(".margin > summary")?.parentElement;
    if (!(margin instanceof HTMLDetailsElement)) return;
    // The click comes before the margin opens or closes.
    if (!margin.open) {
      current = margin;
      const hash = `#${margin.closest(".block")?.id}`;
      if (location.hash !== hash) history.pushState(history.state, "", hash);
    } else if (margin === current) {
      current = null;
      history.replaceState(history.state, "", location.pathname + location.search);
    }
  });

  addEventListener("popstate", () => void followAddress(false));
  keepPlaceInOtherLanguages();
  await followAddress(true);
}

/**
 * A paragraph keeps its id when it moves to another page, so its old address can lead there.
 * @param {HTMLElement} page
 * @param {string} id
 */
async function followMove(page, id) {
  if (!/^[0-9a-f]{6,}$/.test(id)) return;
  /** @type {Record<string, string[]>} */
  const homes = await load(`${page.dataset.manualFiles}homes.json`).catch(() => ({}));
  const route = Object.keys(homes).find((known) => homes[known]?.includes(id));
  const home = new URL(`${page.dataset.front}${route}#${id}`, location.href);
  if (route && home.pathname !== location.pathname && location.hash === home.hash) location.replace(home);
}

function keepPlaceInOtherLanguages() {
  for (const link of all(document, "a[data-language]")) {
    // A link can be followed without a click, as from its menu, but not without one of these.
    for (const approach of ["pointerdown", "focus", "click"]) {
      link.addEventListener(approach, () => {
        // With no paragraph in the address, the section that place.js has noted stays.
        const section = link.getAttribute("href")?.match(/#section=.*/)?.[0] ?? "";
        Object.assign(link, { search: location.search, hash: location.hash || section });
      });
    }
  }
}
