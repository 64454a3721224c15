// Runs before the first paint, so that the page never flashes in the wrong
// colours or without its controls.
document.documentElement.classList.add("js");
try {
  const theme = localStorage.getItem("letopis:theme");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Storage is switched off: the system's colours apply.
}
