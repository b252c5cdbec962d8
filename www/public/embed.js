// For an iframe: the fragment is a link, and the query can set the element's other attributes.
const board = document.querySelector("vivarium-board");
const query = new URLSearchParams(location.search);
for (const name of ["autoplay", "controls", "speed", "look", "loop", "readonly", "chart", "sliders"]) {
  if (query.has(name)) board.setAttribute(name, query.get(name));
}
document.documentElement.lang = query.get("lang") ?? navigator.language;
document.documentElement.dataset.scheme = query.get("scheme") ?? "light";
const follow = () => board.setAttribute("link", location.hash);
addEventListener("hashchange", follow);
follow();
