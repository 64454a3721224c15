// The history viewer: one wording at a time, compared with any other. The page
// comes as a list of them all, which is what paper and a browser with no
// scripts show.
import { column, showListing } from "./listing.js";
import { readEdits, showEdits, textAfter } from "./revision.js";
import { startSwitch } from "./switch.js";
import { diff } from "./worddiff.js";

/**
 * What the viewer shows. Wordings count from 1, and an `against` of 0 is the one before.
 * @typedef {{shown: number, against: number, view: string}} Comparison
 */

/** @param {Element} card */
export function start(card) {
  const items = [...card.querySelectorAll("li")];
  const steps = [...card.querySelectorAll("button")].filter((button) => button.closest(".numbers"));
  const against = card.querySelector("select");
  const views = card.querySelector(".switch");
  if (!against || !views) return;
  const viewButtons = [...views.querySelectorAll("button")];
  const draw = startStage(items, views);
  /** @type {Comparison} */
  let now = { shown: items.length, against: 0, view: "changes" };

  /** @param {Partial<Comparison>} change */
  const show = (change) => {
    now = { ...now, ...change };
    against.value = String(now.against);
    markSteps(steps, now.shown, items.length);
    draw(now);
  };
  // The address is replaced, not added to, so that Back leaves the viewer in one step.
  const keepAddress = () => {
    const address = `#${addressOf(card.id, now)}`;
    history.replaceState(history.state, "", address);
    card.querySelector("a.address")?.setAttribute("href", address);
  };
  const followAddress = () => {
    const asked = readAddress(card.id, items.length);
    if (!asked) return;
    show(asked);
    viewButtons.find((button) => button.value === asked.view)?.click();
    card.scrollIntoView();
  };

  for (const step of steps) {
    step.addEventListener("click", () => {
      const number = Number(step.value) || now.shown + (step.value === "next" ? 1 : -1);
      show({ shown: Math.min(items.length, Math.max(1, number)) });
      keepAddress();
    });
  }
  against.addEventListener("change", () => {
    show({ against: Number(against.value) });
    keepAddress();
  });
  startSwitch(views, now.view, (view) => show({ view }));
  for (const button of viewButtons) button.addEventListener("click", keepAddress);
  card.classList.add("live");
  card.querySelector("ol")?.setAttribute("aria-live", "polite");
  addEventListener("hashchange", followAddress);
  followAddress();
}

/**
 * Makes the function that draws a comparison. It stands in the later wording's item,
 * under the bylines of both.
 * @param {Element[]} items
 * @param {Element} views
 * @returns {(comparison: Comparison) => void}
 */
function startStage(items, views) {
  const wordings = items.flatMap((item) => item.querySelector(".wording") ?? []);
  const names = items.map((item) => item.querySelector("strong")?.textContent ?? "");
  const stage = document.createElement("blockquote");
  const translated = Object.assign(document.createElement("div"), { className: "in-translation stage" });
  const earlier = Object.assign(document.createElement("p"), { className: "byline earlier" });
  const [before, after] = ["data-before", "data-after"].map((name) =>
    Object.assign(document.createElement("span"), { className: "label side", textContent: views.getAttribute(name) }));
  /** @param {number} number */
  const text = (number) => textAfter(readEdits(wordings[number - 1]));

  return ({ shown, against, view }) => {
    // Code is coloured when the page is built, so it can be compared only with the wording before.
    const code = wordings[shown - 1].querySelector("pre");
    const other = view === "clean" ? shown : (!code && against) || Math.max(1, shown - 1);
    // Time runs forward in a diff, whichever of the two was picked first.
    const [from, to] = [Math.min(shown, other), Math.max(shown, other)];
    const shownAs = from === to ? "clean" : view;
    stage.className = `${wordings[to - 1].className} stage`;
    if (code) showListing(stage, code, shownAs, names[from - 1], names[to - 1]);
    else showEdits(stage, diff(text(from), text(to)), shownAs, names[from - 1], names[to - 1]);
    stage.lang = wordings[to - 1].getAttribute("lang") ?? "";
    wordings[to - 1].after(stage);
    items.forEach((item, i) => item.classList.toggle("shown", i === to - 1));

    // A diff of two translations would show changes that the source never had, so they stand side by side.
    const compared = [...new Set([from, to])];
    translated.replaceChildren(...compared.map((number) => translationOf(items[number - 1], names[number - 1], text(number))));
    if (compared.some((number) => items[number - 1].querySelector(ownTranslation))) stage.after(translated);
    else translated.remove();

    earlier.remove();
    after.remove();
    if (from === to) return;
    earlier.replaceChildren(before, ...quietCopy(items[from - 1].querySelector(".byline")));
    items[to - 1].querySelector(".byline")?.prepend(after);
    items[to - 1].prepend(earlier);
  };
}

const ownTranslation = ".in-translation:not(.stage)";

/**
 * Makes a column of a wording's translation, or of its own text if the page gives none.
 * @param {Element} item
 * @param {string} name
 * @param {string} text
 */
function translationOf(item, name, text) {
  const [label, ...words] = item.querySelector(ownTranslation)?.cloneNode(true).childNodes ?? [];
  if (label) return column(`${name} · ${label.textContent}`, ...words);
  const lang = item.querySelector(".wording")?.getAttribute("lang") ?? "";
  return column(name, Object.assign(document.createElement("p"), { lang, textContent: text }));
}

/**
 * Copies the contents of a byline, with its title in ordinary type.
 * @param {Element | null} byline
 */
function quietCopy(byline) {
  return [...(byline?.cloneNode(true).childNodes ?? [])].map((node) => {
    if (node.nodeName !== "STRONG") return node;
    const title = document.createElement("span");
    title.append(...node.childNodes);
    return title;
  });
}

/**
 * @param {HTMLButtonElement[]} steps
 * @param {number} shown
 * @param {number} count
 */
function markSteps(steps, shown, count) {
  for (const step of steps) {
    const atEnd = shown === (step.value === "previous" ? 1 : count);
    if (Number(step.value)) step.setAttribute("aria-pressed", String(Number(step.value) === shown));
    // Not `disabled`, which would drop the keyboard's focus on the last step.
    else step.setAttribute("aria-disabled", String(atEnd));
  }
}

/**
 * Gives "retries-history.3" for a wording against the one before, and
 * "retries-history.1-3.sides" for the third against the first, side by side.
 * @param {string} id
 * @param {Comparison} comparison
 */
function addressOf(id, { shown, against, view }) {
  return `${id}.${against ? `${against}-` : ""}${shown}${view === "changes" ? "" : `.${view}`}`;
}

/**
 * Reads the page's address back, if it is that of a comparison in this card.
 * @param {string} id
 * @param {number} count
 * @returns {Comparison | null}
 */
function readAddress(id, count) {
  const [, card, against = "0", shown = "0", view = "changes"] =
    location.hash.match(/^(.+?)\.(?:(\d+)-)?(\d+)(?:\.(sides|clean))?$/) ?? [];
  // The browser escapes an id in Cyrillic, so the card's own is put through the same.
  const isOurs = card === new URL(`#${id}`, location.href).hash;
  const exists = Number(shown) >= 1 && Math.max(Number(shown), Number(against)) <= count;
  return isOurs && exists ? { shown: Number(shown), against: Number(against), view } : null;
}
