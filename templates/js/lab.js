// A lesson in "letopis lab": shows the terminal, and what the lab's checks say.
import { announce } from "./copy.js";
import { setText, showProgress, stepsOf } from "./lesson.js";

/**
 * @typedef {{lang?: string, text: string}} Line
 * @typedef {{done: boolean, checking: boolean, broken: boolean, found: Line[] | null}} StepStatus
 * @typedef {{preparation: Line[] | null, ready: boolean, terminal: boolean,
 *   steps: Record<string, StepStatus | undefined>}} Status
 */

/** How often the lab is asked for its status, in milliseconds. */
const askEvery = 500;

/** The lab has ended once it misses this many answers; a waking laptop may miss one. */
const missesAllowed = 3;

/** @param {HTMLElement} lesson */
export function start(lesson) {
  const api = lesson.querySelector(".lab")?.getAttribute("data-api") ?? "";
  // The lab has only this page, so a link to another is left with no address.
  for (const link of lesson.querySelectorAll('a[href=""]')) link.replaceWith(...link.childNodes);
  for (const button of lesson.querySelectorAll(".step-check")) {
    button.addEventListener("click", () => {
      announce(button.nextElementSibling?.textContent ?? "");
      // A lab that has ended is reported by follow.
      fetch(`${api}check`, { method: "POST" }).catch(() => {});
    });
  }
  showProgress(lesson, []);
  void follow(lesson, api);
}

/**
 * @param {HTMLElement} lesson
 * @param {string} api
 */
async function follow(lesson, api) {
  for (let misses = 0; misses < missesAllowed; ) {
    /** @type {Status | null} */
    const status = await fetch(`${api}status`).then((reply) => reply.json()).catch(() => null);
    misses = status ? 0 : misses + 1;
    if (status) {
      showScreen(lesson, status, api);
      showSteps(lesson, status);
    }
    await new Promise((wake) => setTimeout(wake, askEvery));
  }
  showPhase(lesson, "ended");
  for (const leftover of lesson.querySelectorAll(".lab iframe, .step-check, .step-found")) leftover.remove();
}

/**
 * @param {HTMLElement} lesson
 * @param {string} phase
 */
function showPhase(lesson, phase) {
  for (const note of lesson.querySelectorAll("[data-phase]")) {
    note.toggleAttribute("hidden", note.getAttribute("data-phase") !== phase);
  }
}

/**
 * @param {HTMLElement} lesson
 * @param {Status} status
 * @param {string} api
 */
function showScreen(lesson, status, api) {
  const screen = lesson.querySelector(".lab-screen");
  const log = screen?.querySelector("ol");
  if (!screen || !log) return;
  const said = (status.preparation ?? []).filter((line) => line.lang === document.documentElement.lang);
  for (const { text } of said.slice(log.children.length)) {
    log.append(Object.assign(document.createElement("li"), { textContent: text }));
  }
  if (!status.ready) return;
  showPhase(lesson, status.terminal ? "terminal" : "outside");
  if (status.terminal && !screen.querySelector("iframe")) {
    const title = screen.getAttribute("data-title");
    const frame = Object.assign(document.createElement("iframe"), { src: `${api}terminal/`, title });
    frame.addEventListener("load", () => {
      frame.contentWindow?.addEventListener("keydown", (event) => leaveTerminal(lesson, event), true);
      frame.contentWindow?.addEventListener("keydown", allowPaste, true);
    });
    screen.append(frame);
  }
}

/**
 * Leaves Ctrl+V to the browser, which pastes. The terminal would send it to the
 * shell, where it means "take the next key literally" and spoils the next paste.
 * @param {KeyboardEvent} event
 */
function allowPaste(event) {
  // In a layout with no Latin letters, a shortcut goes by where its key is.
  const isV = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "v" : event.code === "KeyV";
  if (isV && event.ctrlKey && !event.altKey) event.stopPropagation();
}

/**
 * The terminal takes every key, Tab included, so the keyboard needs a way out.
 * @param {HTMLElement} lesson
 * @param {KeyboardEvent} event
 */
function leaveTerminal(lesson, event) {
  if (event.key !== "Tab" || !event.shiftKey) return;
  event.preventDefault();
  event.stopPropagation();
  (lesson.querySelector(".lab-bar .next") ?? lesson.querySelector(".lab-bar"))?.querySelector("a")?.focus();
}

/**
 * @param {HTMLElement} lesson
 * @param {Status} status
 */
function showSteps(lesson, status) {
  for (const step of stepsOf(lesson)) {
    const state = status.steps[step.dataset.step ?? ""];
    const button = step.querySelector(".step-check");
    const found = step.querySelector(".step-found");
    if (!state || !button) continue;
    button.removeAttribute("hidden");
    setText(button, button.getAttribute(state.checking ? "data-checking" : "data-check") ?? "");
    const lines = inLanguage(state.found ?? []);
    if (state.broken) lines.unshift(found?.getAttribute("data-broken") ?? "");
    const text = lines.join("\n");
    if (found && found.textContent !== text) found.replaceChildren(...text.split(/(\s+)/).map(unbroken));
  }
  showProgress(lesson, Object.keys(status.steps).filter((name) => status.steps[name]?.done));
}

/**
 * Keeps a flag from being broken at its hyphen.
 * @param {string} word
 */
function unbroken(word) {
  return word.startsWith("-") ? Object.assign(document.createElement("span"), { textContent: word }) : word;
}

/**
 * The lines for this page's language, or all of them if none is in it.
 * @param {Line[]} lines
 */
function inLanguage(lines) {
  const { lang } = document.documentElement;
  const spoken = lines.some((line) => line.lang === lang);
  return lines.filter((line) => !spoken || !line.lang || line.lang === lang).map((line) => line.text);
}
