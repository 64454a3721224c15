// The player of an explainer's ladder. Every step, with its outcome, is already
// on the page as a list; this shows one at a time.
import { announce } from "./copy.js";
import { addressed, all, one } from "./elements.js";

/** Milliseconds on a rung: enough to see the value change and read two lines. */
const pace = 4000;

/** @param {HTMLElement} ladder */
export function start(ladder) {
  const steps = all(ladder, ".ladder-steps > li");
  const rungs = all(ladder, ".rungs button");
  const [play, back, forward] = [one(ladder, ".ladder-play"), one(ladder, ".ladder-back"), one(ladder, ".ladder-forward")];
  const count = one(ladder, ".ladder-count");
  const last = steps.length - 1;
  let current = 0;
  let timer = 0;

  /**
   * @param {number} step
   * @param {boolean} playing
   */
  const show = (step, playing) => {
    current = Math.max(0, Math.min(last, step));
    clearTimeout(timer);
    timer = playing && current < last ? setTimeout(() => go(current + 1, true), pace) : 0;
    steps.forEach((item, i) => item.classList.toggle("current", i === current));
    rungs.forEach((rung, i) => {
      rung.ariaCurrent = i === current ? "step" : null;
      rung.classList.toggle("ahead", i > current);
      all(rung, ".rung-source").forEach((source, n, sources) => {
        const wins = i === current && n === sources.length - 1;
        source.dataset.state = i > current ? "off" : wins ? "wins" : "loses";
      });
    });
    // Not "disabled", which would drop the focus and with it the arrow keys.
    back.ariaDisabled = `${current === 0}`;
    forward.ariaDisabled = `${current === last}`;
    play.dataset.state = timer ? "pause" : current === last ? "again" : "play";
    play.textContent = play.dataset[play.dataset.state] ?? "";
    count.textContent = (count.dataset.text ?? "").replace("{step}", `${current + 1}`).replace("{steps}", `${steps.length}`);
  };
  /** @param {number} step */
  const go = (step, playing = false) => {
    show(step, playing);
    announce([count, ...all(steps[current], ".headline, .outcome-value")].map((part) => part.textContent).join(". "));
  };

  // The first step has been in view all along, so playing moves at once.
  play.addEventListener("click", () => (timer ? show(current, false) : go(current === last ? 0 : current + 1, true)));
  back.addEventListener("click", () => go(current - 1));
  forward.addEventListener("click", () => go(current + 1));
  rungs.forEach((rung, i) => rung.addEventListener("click", () => go(i)));
  // Whoever reaches for a step's code or links is not done with that step.
  one(ladder, ".ladder-steps").addEventListener("focusin", () => show(current, false));

  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || !(event.target instanceof Element)) return;
    /** @type {Record<string, number>} */
    let moves = { ArrowLeft: current - 1, ArrowRight: current + 1 };
    const controls = event.target.closest(".ladder-bar, .ladder .rungs");
    if (ladder.contains(controls)) {
      moves = { ...moves, ArrowDown: current - 1, ArrowUp: current + 1, Home: 0, End: last };
    } else if (controls || usesArrows(event.target) || ladderInView() !== ladder) {
      return;
    }
    if (!(event.key in moves)) return;
    event.preventDefault();
    go(moves[event.key]);
  });

  // A link, or a search result, may lead to a step that is not shown.
  const follow = () => {
    const step = steps.findIndex((item) => item.contains(addressed()));
    show(step < 0 ? current : step, false);
    if (step >= 0) ladder.scrollIntoView();
  };
  addEventListener("hashchange", follow);
  follow();
}

/**
 * Whether the focused element has a use of its own for the left and right arrows.
 * @param {Element} element
 */
function usesArrows(element) {
  const scrolls = element.scrollWidth > element.clientWidth && /auto|scroll/.test(getComputedStyle(element).overflowX);
  return scrolls || element.closest("input:not([type=checkbox]), textarea, select, audio, video, dialog") !== null;
}

/** The ladder that fills the most of the window, if any is in it. */
function ladderInView() {
  /** @param {Element} ladder */
  const shown = (ladder) => {
    const { top, bottom } = ladder.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  };
  return all(document, ".ladder").filter((ladder) => shown(ladder) > 0).sort((a, b) => shown(b) - shown(a))[0];
}
