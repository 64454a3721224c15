// The moments of a manual in their order, and the picture of a page's life on which a reader drags them.
// Places are those of internal/manual/axis.go.
import { all, one } from "./elements.js";
import { element } from "./make.js";

export const now = "now";
const day = 24 * 60 * 60 * 1000;

export class Axis {
  /** @param {HTMLElement} panel */
  constructor(panel) {
    this.start = Number(panel.dataset.start);
    this.end = Number(panel.dataset.end);
    this.releases = panel.dataset.releases?.match(/\S+/g) ?? [];
    this.places = new Map(this.releases.map((name, place) => [name, place]));
    this.track = one(panel, ".track");
    /** The moments that changed the page, oldest first. */
    this.changes = all(this.track, "[data-to]").map((bar) => bar.dataset.to ?? "");
    const usual = this.byDays
      ? [this.before(this.changes[0]), ...this.changes]
      : this.releases.slice(Math.max(this.start, 0));
    /** The moments that are offered. An address may name any other. */
    this.offered = [...usual, now];
    this.band = element("div", "band");
    this.handles = { from: element("div", "handle"), to: element("div", "handle") };
    this.track.prepend(this.band);
    this.track.append(this.handles.from, this.handles.to);
    new ResizeObserver(() => this.#thinOutTicks()).observe(this.track);
  }

  get byDays() {
    return this.releases.length === 0;
  }

  /**
   * Orders moments, and gives NaN for a name that is none.
   * @param {string} name
   */
  place(name) {
    if (name === now) return Infinity;
    if (!this.byDays) return this.places.get(name) ?? NaN;
    const date = new Date(name);
    return date.toJSON()?.slice(0, 10) === name ? Number(date) / day : NaN;
  }

  /**
   * The moment before one, or "" for the first release.
   * @param {string} name
   */
  before(name) {
    const place = Math.min(this.place(name), this.end) - 1;
    return this.byDays ? new Date(place * day).toJSON().slice(0, 10) : (this.releases[place] ?? "");
  }

  /**
   * @param {string | undefined} from is left out where one moment is shown
   * @param {string} to
   */
  mark(from, to) {
    const [left, right] = [this.#share(from ?? to), this.#share(to)];
    this.handles.from.hidden = from === undefined;
    this.handles.from.style.left = `${100 * left}%`;
    this.handles.to.style.left = `${100 * right}%`;
    this.band.style.left = `${100 * Math.min(left, right)}%`;
    this.band.style.width = `${100 * Math.abs(right - left)}%`;
    for (const tick of all(this.track, "span")) {
      tick.classList.toggle("chosen", [from, to].includes(tick.matches(".end") ? now : (tick.textContent ?? "")));
    }
    this.#thinOutTicks();
  }

  /**
   * A press takes the nearer handle, which then goes from one offered moment to another.
   * @param {(side: "from" | "to", name: string, dropped: boolean) => void} move
   * @param {() => void} cancel is called when a touch turns out to be a scroll
   */
  onDrag(move, cancel) {
    const area = /** @type {HTMLElement} */ (this.track.parentElement);
    /** @type {"from" | "to" | null} */
    let held = null;
    /** @param {PointerEvent} event */
    const follow = ({ clientX, type }) => {
      if (!held) return;
      const { left, width } = this.track.getBoundingClientRect();
      /** @param {string} name */
      const distance = (name) => Math.abs(this.#share(name) - (clientX - left) / width);
      const nearest = this.offered.reduce((best, name) => (distance(name) <= distance(best) ? name : best));
      move(held, nearest, type === "pointerup");
    };
    area.onpointerdown = (event) => {
      if (event.button !== 0) return;
      const [from, to] = [this.handles.from, this.handles.to].map((handle) => handle.getBoundingClientRect());
      const isFromNearer = (event.clientX < (from.left + to.right) / 2) === (from.left <= to.left);
      held = !this.handles.from.hidden && isFromNearer ? "from" : "to";
      area.setPointerCapture(event.pointerId);
      follow(event);
    };
    area.onpointermove = follow;
    area.onpointerup = (event) => {
      follow(event);
      held = null;
    };
    area.onpointercancel = () => {
      held = null;
      cancel();
    };
  }

  /** @param {string} name */
  #share(name) {
    return Math.min(Math.max((this.place(name) - this.start) / (this.end - this.start), 0), 1);
  }

  /** Hides the names that would touch another. Those of the chosen moments, and then the end's, are kept first. */
  #thinOutTicks() {
    const gap = 8;
    /** @type {DOMRect[]} */
    const taken = [];
    const ticks = new Set([".chosen", ".end", "span"].flatMap((kind) => all(this.track, kind)));
    for (const { tick, box } of [...ticks].map((each) => ({ tick: each, box: each.getBoundingClientRect() }))) {
      const fits = taken.every(({ left, right }) => box.right + gap <= left || right + gap <= box.left);
      tick.classList.toggle("crowded", !fits);
      if (fits) taken.push(box);
    }
  }
}
