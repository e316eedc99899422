// Pointing out the pieces that a save has changed, which may be far down the page.

import { byId, counted } from "./dom.js";

const SHOWN_FOR_MS = 8000;

let timer;

export function pointOut(pieces) {
  if (pieces.length === 0) return;
  for (const piece of pieces) {
    piece.classList.add("fresh");
    setTimeout(() => piece.classList.remove("fresh"), SHOWN_FOR_MS);
    // Out of sight it would not be fetched, and could not be shown at once when asked for.
    if (piece === pieces[0]) piece.querySelectorAll("img").forEach((image) => (image.loading = "eager"));
  }
  const [first] = pieces;
  const what = pieces.length === 1 ? first.querySelector(".name").textContent : counted(pieces.length, "design");
  const button = byId("changed");
  button.textContent = `Changed: ${what}`;
  button.hidden = false;
  button.onclick = () => reveal(first);
  clearTimeout(timer);
  timer = setTimeout(() => (button.hidden = true), SHOWN_FOR_MS);
}

function reveal(piece) {
  if (piece.hidden) {
    byId("search").value = "";
    byId("search").dispatchEvent(new Event("input"));
  }
  piece.scrollIntoView({ block: "center" });
}
