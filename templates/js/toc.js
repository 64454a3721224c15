// Marks, in a table of contents, the section that is being read.

/** A section is current once its heading is above this share of the window. */
const readingLine = 0.3;

/** @param {HTMLElement} contents */
export function start(contents) {
  const sections = [...contents.querySelectorAll("a")].flatMap((link) => {
    const heading = document.getElementById(decodeURIComponent(link.hash.slice(1)));
    return heading ? [{ link, heading }] : [];
  });

  const follow = () => {
    // The last sections may be too short ever to reach the line.
    const atEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    const line = atEnd ? innerHeight : innerHeight * readingLine;
    const current = sections.findLast(({ heading }) => heading.offsetParent && heading.getBoundingClientRect().top < line);
    if (current?.link.hasAttribute("aria-current")) return;
    for (const { link } of sections) link.removeAttribute("aria-current");
    if (!current) return;
    current.link.setAttribute("aria-current", "location");
    contents.scrollTop = current.link.offsetTop - contents.clientHeight / 2;
  };
  addEventListener("scroll", follow, { passive: true });
  follow();
}
