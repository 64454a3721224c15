// What every page does. An element with data-module="x" has x.js loaded and
// its start(element) called, so a page pays only for the parts it has.
import { startCopy } from "./copy.js";
import { remember } from "./memory.js";
import { findPlace, keepPlace } from "./place.js";

/** The way back is offered this many screens down, after this many pixels of scrolling up. */
const wayBack = { screens: 2, pixels: 80 };

startCopy();
startLanguageSwitch();
startThemeSwitch();
startWayBack();
await Promise.all([...document.querySelectorAll("[data-module]")].map(startModule));
findPlace();
// A search result leads to its words, which are in place only once the page's parts have started.
if (new URLSearchParams(location.search).has("found")) (await import("./search-landing.js")).landFromAddress();
document.documentElement.classList.add("ready");

/** @param {Element} element */
async function startModule(element) {
  /** @type {{start: (element: Element) => void | Promise<void>}} */
  const module = await import(`./${element.getAttribute("data-module")}.js`);
  await module.start(element);
}

function startLanguageSwitch() {
  for (const link of document.querySelectorAll("a[data-language]")) {
    link.addEventListener("click", () => remember("language", link.getAttribute("data-language")));
  }
  // A link with a title says that this page has no translation, and leads elsewhere.
  keepPlace([...document.querySelectorAll("a")].filter((link) => link.matches("[data-language]:not([title])")));
}

// The search, the language and a cheatsheet's filter are at the top, which on a
// phone can be thirty screens away.
function startWayBack() {
  const link = document.querySelector(".to-top");
  let lowest = scrollY;
  let last = scrollY;
  addEventListener("scroll", () => {
    if (scrollY > last) lowest = scrollY;
    last = scrollY;
    link?.toggleAttribute("hidden", scrollY < wayBack.screens * innerHeight || lowest - scrollY < wayBack.pixels);
  }, { passive: true });
}

// The button picks the other theme. Picking the system's own forgets the
// choice, so the page follows the system again.
function startThemeSwitch() {
  const button = document.querySelector(".theme");
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
  const showPictures = themedPictures();
  const show = () => {
    button?.setAttribute("aria-pressed", String(isDark()));
    showPictures(root.dataset.theme);
  };
  button?.addEventListener("click", () => {
    const dark = !isDark();
    if (dark === system.matches) delete root.dataset.theme;
    else root.dataset.theme = dark ? "dark" : "light";
    remember("theme", root.dataset.theme ?? null);
    show();
  });
  system.addEventListener("change", show);
  show();
}

/**
 * A <picture> asks the system for the theme, and knows nothing of the switch. So
 * its question is replaced by one that has the reader's choice for an answer.
 * @returns {(chosen: string | undefined) => void}
 */
function themedPictures() {
  const question = /\(\s*prefers-color-scheme\s*:\s*(dark|light)\s*\)/g;
  // Both keep the feature's name, by which pictures.css knows such a picture.
  const [yes, no] = ["(prefers-color-scheme)", "(not (prefers-color-scheme))"];
  const sources = [...document.querySelectorAll("source")].map((source) => ({ source, asked: source.media }));
  return (chosen) => {
    for (const { source, asked } of sources) {
      const media = chosen ? asked.replace(question, (_, theme) => (theme === chosen ? yes : no)) : asked;
      if (source.media !== media) source.media = media;
    }
  };
}
