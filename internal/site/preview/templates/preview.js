// Reloads the page when the site changes, and keeps the reader's place.

const version = document.querySelector("[data-letopis-version]")?.getAttribute("data-letopis-version");
const placeKey = `letopis-scroll ${location.pathname}`;

// A page that failed to build is blank. The place waits for the one after it.
const isBlank = document.documentElement.scrollHeight <= innerHeight;
const place = sessionStorage.getItem(placeKey);
if (place !== null && !isBlank) {
  sessionStorage.removeItem(placeKey);
  const restore = () => scrollTo({ top: Number(place), behavior: "instant" });
  restore();
  // Pictures that load later make the page longer.
  addEventListener("load", restore);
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
    if (!isBlank) sessionStorage.setItem(placeKey, String(scrollY));
    location.reload();
  };
}

document.addEventListener("visibilitychange", listen);
listen();

export {};
