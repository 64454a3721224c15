// Tells the steps of a paragraph's life, the newest first. The types are those of internal/manual/life.go.
import { button, element } from "./make.js";

/**
 * @typedef {{url: string, title: string, state: string, opened: string, closes?: number[]}} Thread
 * @typedef {{kind: string, author?: string, day: string, url: string, wording: number, said?: string, lang?: string,
 *   passage?: string, draft?: boolean, reply?: boolean, suggests?: boolean}} Remark
 * @typedef {{kind: string, day: string, written?: string, wording?: number, restores?: number, html?: string,
 *   removes?: boolean, path?: string, author?: string, release?: string, thread?: number, pull?: number,
 *   subject?: string, url?: string, dropped?: boolean, comments?: Remark[]}} Step
 * @typedef {{threads: Record<number, Thread>, paragraphs: Record<string, {steps: Step[], into?: string}>}} LivesFile
 * @typedef {import("./manual-words.js").Words} Words
 */

/** A step shows this many comments, and folds the rest if there are two or more. */
const unfoldedComments = 3;
/** A diff of code keeps this many lines on either side of a change, or at its start if it has none. */
const context = { aroundChange: 3, atStart: 12 };
const year = 365.25 * 24 * 60 * 60 * 1000;

/**
 * @param {string | undefined} address
 * @param {Node | string} words
 */
function link(address, words) {
  return /^https?:\/\//.test(address ?? "") ? Object.assign(element("a", "", words), { href: address }) : words;
}

/** @param {...import("./make.js").Part} parts */
function line(...parts) {
  const given = parts.filter(Boolean);
  return given.length > 0 && element("p", "", ...given.flatMap((part, i) => [i > 0 && " · ", part]));
}

/** @param {Step} step */
const isBareMove = (step) => step.kind === "moved" && !step.comments && !step.dropped;

/**
 * Puts moves that follow one another in one run, and each other step in a run of its own.
 * @param {Step[]} steps
 */
function runsOf(steps) {
  /** @type {[Step, ...Step[]][]} */
  const runs = [];
  for (const step of steps) {
    const run = runs.at(-1);
    if (run && isBareMove(run[0]) && isBareMove(step)) run.unshift(step);
    else runs.push([step]);
  }
  return runs;
}

/**
 * The key of the words for what a comment does.
 * @param {Remark} comment
 * @param {boolean} isReworded
 */
function actOf({ kind, suggests, reply, draft }, isReworded) {
  if (kind === "quote") return isReworded ? "life.quote" : "life.quote-only";
  if (suggests) return "life.suggests";
  if (reply) return "life.reply";
  return draft ? "life.review-draft" : "life.review";
}

export class Teller {
  /**
   * @param {Words} words
   * @param {string | undefined} checked the day up to which open threads are known to be open
   */
  constructor(words, checked) {
    this.words = words;
    this.checked = checked;
  }

  /**
   * @param {LivesFile} file
   * @param {HTMLElement} block
   */
  tell(file, block) {
    const life = file.paragraphs[block.id];
    if (!life) throw new Error(`the lives are of another build, and lack ${block.id}`);
    const isReworded = life.steps.some((step) => step.kind === "reworded");
    const steps = runsOf(life.steps).map(([step, ...rest]) => (isBareMove(step)
      ? this.#moves([step, ...rest], file.threads)
      : element("li", `step-${step.kind}`, this.#about(step, file.threads), this.#what(step, block, isReworded))));
    if (life.into) {
      const onward = Object.assign(element("a", "", this.words.say("life.into")), { href: `#${life.into}` });
      steps.push(element("li", "", element("div", "step-about"), element("p", "step-note", onward)));
    }
    return element("ol", "life-steps", ...steps.reverse());
  }

  /** @param {string} iso */
  #time(iso) {
    return Object.assign(element("time", "", this.words.date(iso)), { dateTime: iso });
  }

  /**
   * @param {[Step, ...Step[]]} moves the newest first
   * @param {LivesFile["threads"]} threads
   */
  #moves(moves, threads) {
    /** @param {Step} move */
    const told = (move) => link(threads[move.thread ?? 0]?.url ?? move.url, this.#note(move) || "");
    const [newest] = moves;
    const what = moves.length === 1 ? line(told(newest), newest.release) : element("details", "",
      element("summary", "", this.words.say("life.moves", { number: moves.length })),
      ...moves.map((move) => line(this.#time(move.day), told(move), move.release)));
    return element("li", "step-moved", line(this.#time(newest.day)), what);
  }

  /**
   * @param {Step} step
   * @param {LivesFile["threads"]} threads
   */
  #about(step, threads) {
    const thread = threads[step.thread ?? 0];
    const isWording = step.kind === "born" || step.kind === "reworded";
    /** @param {number | undefined} number */
    const numbered = (number) => link(threads[number ?? 0]?.url ?? step.url, `#${number}`);
    const number = step.thread ?? step.pull;
    const title = thread?.title ?? step.subject ?? "";
    const closed = step.kind === "talk" ? [] : (thread?.closes ?? []).filter((issue) => threads[issue]);
    /** @param {string} text */
    const chip = (text) => element("p", "", element("span", "chip talk", text));
    const { words } = this;
    const what = isWording ? words.say("life.wording", { number: step.wording })
      : step.kind === "removed" && words.say("life.removed");
    const issues = closed.flatMap((issue) => [" ", numbered(issue)]);
    return element("div", "step-about",
      element("p", "", this.#time(step.day)),
      line(what, step.release),
      number ? element("p", "", numbered(number), " ", element("bdi", "", title)) : line(link(step.url, title)),
      issues.length > 0 && element("p", "", words.say("life.closes"), ...issues),
      line(step.author, step.written && words.say("life.written", { date: words.date(step.written) })),
      step.restores && chip(words.say("life.restores", { number: step.restores })),
      step.dropped && line(words.say("revision.dropped")),
      thread?.state === "open" && chip(this.#openFor(thread)),
      thread?.state === "closed" && step.kind === "attempt" && chip(words.say("life.attempt-closed")));
  }

  /** @param {Thread} thread */
  #openFor(thread) {
    const years = Math.floor((Date.parse(this.checked ?? thread.opened) - Date.parse(thread.opened)) / year);
    const span = years.toLocaleString(document.documentElement.lang,
      { style: "unit", unit: "year", unitDisplay: "long" });
    return years > 0 ? this.words.say("life.open-for", { span }) : this.words.say("life.open");
  }

  /**
   * @param {Step} step
   * @param {HTMLElement} block
   * @param {boolean} isReworded whether the paragraph has had other wordings, so that a quotation must say which
   */
  #what(step, block, isReworded) {
    const comments = (step.comments ?? []).map((comment) => this.#comment(comment, isReworded));
    if (comments.length > unfoldedComments + 1) {
      const folded = comments.splice(unfoldedComments);
      const more = this.words.say("life.more", { number: folded.length });
      comments.push(element("details", "", element("summary", "", more), ...folded));
    }
    const note = this.#note(step);
    return element("div", "step-what",
      note && element("p", "step-note", note), step.html && this.#wording(step.html, block), ...comments);
  }

  /** @param {Step} step */
  #note({ kind, path, html, removes, wording }) {
    if (kind === "attempt") return this.words.say(removes ? "life.attempt-removes" : "life.attempt", { number: wording });
    if (kind === "born") {
      return this.words.say("life.born", { path }) + (html ? "" : `. ${this.words.say("life.unchanged")}`);
    }
    if (path) return this.words.say("life.moved", { path });
    return kind === "moved" && this.words.say("life.moved-within");
  }

  /**
   * @param {string} html which the build has made safe
   * @param {HTMLElement} block
   */
  #wording(html, block) {
    if (!block.matches(".of-code")) {
      const lang = block.closest("[lang]")?.getAttribute("lang");
      return Object.assign(element("p", "step-words"), { innerHTML: html, lang });
    }
    const code = Object.assign(element("code", ""), { innerHTML: html });
    foldLines(code, this.words);
    return element("div", "listing", Object.assign(element("pre", "", code), { tabIndex: 0 }));
  }

  /**
   * @param {Remark} comment
   * @param {boolean} isReworded
   * @returns {HTMLElement}
   */
  #comment(comment, isReworded) {
    const act = this.words.say(actOf(comment, isReworded), { number: comment.wording });
    const who = element("b", "", comment.author ?? this.words.say("card.deleted-user"));
    const head = element("p", "step-note", who, ` ${act} · `, link(comment.url, this.words.date(comment.day)));
    const said = comment.said && Object.assign(element("p", "", comment.said), { lang: comment.lang ?? "" });
    const passage = comment.passage && element("p", "", element("q", "", comment.passage));
    return element("div", "remark-on", head, said, passage);
  }
}

/**
 * Puts a button in place of each long run of lines that a listing can do without.
 * @param {HTMLElement} code
 * @param {Words} words
 */
export function foldLines(code, words) {
  const { aroundChange, atStart } = context;
  const lines = [...code.children];
  const changed = lines.map((each) => each.matches("ins, del"));
  /** @type {(i: number) => boolean} */
  const stays = changed.includes(true)
    ? (i) => changed.slice(Math.max(0, i - aroundChange), i + aroundChange + 1).includes(true)
    : (i) => i < atStart;
  for (let start = 0, end = 0; start < lines.length; start = ++end) {
    while (end < lines.length && !stays(end)) end++;
    const run = lines.slice(start, end);
    if (run.length <= aroundChange) continue;
    const unfold = button(words.say("life.same-lines", { number: run.length }), () => {
      unfold.replaceWith(...run);
      code.parentElement?.focus();
    });
    run[0].before(unfold);
    for (const folded of run) folded.remove();
  }
}
