// One piece, sheet or layout, as large as the window allows. It follows saves too.

import { exhibitsInView } from "./controls.js";
import { byId } from "./dom.js";

const STEPS = { previous: -1, next: 1, ArrowLeft: -1, ArrowRight: 1 };

const dialog = byId("close-up");
let shown = null; // Its shelf, key and place there, since a redrawn exhibit is a new element.

export function startCloseUp() {
  const main = document.querySelector("main");
  main.addEventListener("click", ({ target }) => {
    if (target.closest(".frame")) open(target.closest(".exhibit"));
  });
  main.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches(".exhibit")) {
      event.preventDefault();
      open(event.target);
    }
  });
  dialog.addEventListener("keydown", ({ key }) => step(STEPS[key]));
  dialog.addEventListener("click", ({ target }) => {
    if (target.name in STEPS) step(STEPS[target.name]);
    else if (!target.closest(".exhibit")) dialog.close();
  });
}

export function refreshCloseUp() {
  if (!dialog.open) return;
  const exhibit = current();
  if (exhibit) open(exhibit);
  else dialog.close();
}

/** It covers the header, which says when the view is out of date. */
export function endCloseUp() {
  dialog.close();
}

function current() {
  if (!shown.shelf.isConnected) return undefined;
  const exhibits = [...shown.shelf.children];
  return exhibits.find((each) => each.dataset.key === shown.key) ?? exhibits[shown.index];
}

function open(exhibit) {
  const shelf = exhibit.parentElement;
  shown = { shelf, key: exhibit.dataset.key, index: [...shelf.children].indexOf(exhibit) };
  const copy = exhibit.cloneNode(true);
  copy.hidden = false;
  copy.removeAttribute("tabindex");
  dialog.querySelector(".subject").replaceChildren(copy);
  if (!dialog.open) dialog.showModal();
}

function step(by) {
  if (!by) return;
  const found = exhibitsInView().filter((each) => !each.hidden);
  const neighbour = found[found.indexOf(current()) + by];
  if (neighbour) open(neighbour);
}
