// A lesson's progress: the reader ticks the steps, and the browser remembers
// them by name, for every translation of the page.
import { recall, remember } from "./memory.js";

/** @param {HTMLElement} lesson */
export function start(lesson) {
  const key = `lesson:${lesson.dataset.key}`;
  const reset = lesson.querySelector(".lesson-reset");
  const boxes = new Map(stepsOf(lesson).map((step) => [step.dataset.step ?? "", step.querySelector(".step-tick input")]));

  /** @param {string[]} done */
  const show = (done) => {
    for (const [name, box] of boxes) {
      if (box instanceof HTMLInputElement) box.checked = done.includes(name);
    }
    showProgress(lesson, done);
    reset?.toggleAttribute("hidden", !done.some((name) => boxes.has(name)));
  };
  /** @param {string[]} done */
  const save = (done) => {
    remember(key, done.join(" ") || null);
    show(done);
  };
  const load = () => show(recall(key)?.split(" ") ?? []);

  for (const box of boxes.values()) {
    box?.addEventListener("change", () => save([...boxes.keys()].filter((name) => boxes.get(name)?.matches(":checked"))));
  }
  reset?.addEventListener("click", () => {
    save([]);
    // The button has just hidden itself, and would take the focus with it.
    lesson.querySelector(".lesson-map")?.querySelector("a")?.focus();
  });
  addEventListener("storage", load);
  addEventListener("pageshow", load);
  load();
}

/**
 * @param {HTMLElement} lesson
 * @returns {HTMLElement[]}
 */
export function stepsOf(lesson) {
  return [...lesson.querySelectorAll("section")].filter((section) => section.matches(".step"));
}

/**
 * Marks the steps that are done, and the first that is not.
 * @param {HTMLElement} lesson
 * @param {string[]} done
 */
export function showProgress(lesson, done) {
  const names = stepsOf(lesson).map((step) => step.dataset.step ?? "");
  const left = names.filter((name) => !done.includes(name));
  for (const element of lesson.querySelectorAll("section.step, li[data-step]")) {
    const name = element.getAttribute("data-step") ?? "";
    element.classList.toggle("done", done.includes(name));
    element.classList.toggle("next", name === left[0]);
  }
  lesson.classList.toggle("finished", left.length === 0);
  const count = lesson.querySelector(".lesson-count");
  const text = count?.getAttribute(left.length ? "data-some" : "data-all") ?? "";
  setText(count, text.replace("#", String(names.length - left.length)));
}

/**
 * Changes an element's text only if it differs, so that a screen reader does
 * not repeat it and a selection in it survives.
 * @param {Element | null} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}
