// Keeps the reader's place across the language switch. A heading's id is made of its
// words, so it differs between languages. The link describes the section instead, as
// "#section=ID&card=ID&nth=3&of=12", and the other page looks for its own.

/** A section is being read once its heading is above this share of the window. */
const readingLine = 0.3;

/**
 * The switch is at the top of the page, so the reader passes other sections on the way
 * to it. Only a stop of this many milliseconds there, or at the top, is a new place.
 */
const stop = { onTheWay: 1500, atTheTop: 8000 };

const headings = () => [...document.querySelectorAll("main h2[id]")];

/** @param {HTMLAnchorElement[]} links to this page in other languages */
export function keepPlace(links) {
  /** @type {Element | undefined} */
  let place;
  let last = 0;
  let timer = 0;
  const note = () => {
    const line = innerHeight * readingLine;
    const now = scrollY ? headings().findLast((h) => h.checkVisibility() && h.getBoundingClientRect().top < line) : undefined;
    if (now === place) return;
    place = now;
    for (const link of links) link.hash = place ? describe(place) : "";
  };
  const follow = () => {
    clearTimeout(timer);
    if (scrollY > last) note();
    else timer = setTimeout(note, scrollY < innerHeight * readingLine ? stop.atTheTop : stop.onTheWay);
    last = scrollY;
  };
  addEventListener("scroll", follow, { passive: true });
  follow();
}

/** @param {Element} heading */
function describe(heading) {
  const all = headings();
  const card = heading.closest(".chapter")?.querySelector(".exhibit[id]");
  const [nth, of] = [String(all.indexOf(heading) + 1), String(all.length)];
  return String(new URLSearchParams({ section: heading.id, ...(card && { card: card.id }), nth, of }));
}

/** Goes to the section that the address describes, if it describes one. */
export function findPlace() {
  if (!location.hash.startsWith("#section=")) return;
  const asked = new URLSearchParams(location.hash.slice(1));
  const all = headings();
  // A card has one id in every language. Counting is right only if no section was added.
  const heading = all.find((h) => h.id === asked.get("section"))
    ?? document.getElementById(asked.get("card") ?? "")?.closest(".chapter")?.querySelector("h2[id]")
    ?? (all.length === Number(asked.get("of")) ? all[Number(asked.get("nth")) - 1] : undefined);
  if (heading) location.replace(`#${heading.id}`);
  else history.replaceState(history.state, "", location.pathname + location.search);
}
