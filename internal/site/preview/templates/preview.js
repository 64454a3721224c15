// Reloads the page when the site changes, and keeps the reader's place.

/**
 * @typedef {object} Place
 * @property {string} path The address that was open.
 * @property {number} top How far it was scrolled.
 */

const script = document.querySelector("[data-letopis-version]");
const version = script?.getAttribute("data-letopis-version");
const placeKey = "letopis-place";

// A page that failed to build, is missing or only redirects leaves the place to the one after it.
const isStopgap =
  script?.hasAttribute("data-letopis-missing") || document.documentElement.scrollHeight <= innerHeight;

// A lazy picture may take its room at any time or never, and then one distance from the top means two places.
for (const picture of document.images) picture.loading = "eager";

/**
 * Returns the place that was kept for this page, whose address may have changed with the save.
 * @returns {Place | undefined}
 */
function keptPlace() {
  /** @type {Place | null} */
  const place = JSON.parse(sessionStorage.getItem(placeKey) ?? "null");
  if (!place) return undefined;
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const redirected = document.referrer !== "" && new URL(document.referrer).pathname === place.path;
  return arrival?.type === "reload" || redirected ? place : undefined;
}

/**
 * Holds the page at a place until its pictures have loaded, or the reader scrolls.
 * @param {Place} place
 */
async function restore(place) {
  const { style } = document.documentElement;
  // Otherwise the browser would follow the text that a picture pushes down.
  style.overflowAnchor = "none";
  const hold = () => scrollTo({ top: place.top, behavior: "instant" });
  const growth = new ResizeObserver(hold);
  growth.observe(document.body);
  hold();

  const touched = new Promise((resolve) => {
    for (const type of ["wheel", "keydown", "pointerdown"]) addEventListener(type, resolve, { once: true, passive: true });
  });
  const loaded = Promise.allSettled([...document.images].map((picture) => picture.decode()))
    .then(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await Promise.race([touched, loaded]);
  growth.disconnect();
  style.overflowAnchor = "";
}

/** Whether the stored place is still to be reached, so that another save must not replace it. */
let isPending = true;

async function arrive() {
  const place = keptPlace();
  if (isStopgap && place) return;
  if (place) await restore(place);
  sessionStorage.removeItem(placeKey);
  history.scrollRestoration = "auto";
  isPending = false;
}

function reload() {
  if (!isPending) sessionStorage.setItem(placeKey, JSON.stringify({ path: location.pathname, top: scrollY }));
  history.scrollRestoration = "manual";
  location.reload();
}

/** @type {EventSource | undefined} */
let versions;

// A browser allows a host six connections, so only tabs in sight keep one.
function listen() {
  versions?.close();
  if (document.hidden) return;
  versions = new EventSource("/.letopis/versions");
  versions.onmessage = ({ data }) => {
    if (data === version) return;
    versions?.close();
    reload();
  };
}

document.addEventListener("visibilitychange", listen);
listen();
arrive();

export {};
