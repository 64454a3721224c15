// Leads from the site's root to the reader's language: the one they last
// chose, else the browser's, else the site's first.
import { recall } from "./memory.js";

const links = [...document.querySelectorAll("a")];
const wanted = [recall("language"), ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
const home = wanted.flatMap((lang) => links.filter((link) => link.lang === lang))[0] ?? links[0];
if (home) location.replace(home.href);
