// Shows the 404 page in the language of the address that was not found. The event
// comes once the page is parsed and before site.js runs, which then starts the new page.
document.addEventListener("readystatechange", () => {
  const address = location.pathname + "/";
  const other = [...document.querySelectorAll("template")]
    .find(({ dataset }) => dataset.under && address.startsWith(dataset.under));
  if (!other) return;
  const page = new DOMParser().parseFromString(other.dataset.page ?? "", "text/html");
  document.documentElement.lang = page.documentElement.lang;
  document.title = page.title;
  document.body.replaceWith(page.body);
}, { once: true });
