// Follows a page that has moved. Unlike a meta refresh, it keeps the #fragment.
const moved = document.querySelector("a");
if (moved) location.replace(moved.href + location.search + location.hash);

export {};
