// Tabs, search, guides and zoom.

import { byId } from "./dom.js";

const VIEWS = ["pieces", "sheets", "layouts"];

export function startControls() {
  addEventListener("hashchange", showView);
  byId("search").addEventListener("input", applySearch);
  byId("switches").addEventListener("change", applySwitches);
  byId("zoom").addEventListener("input", applyZoom);
  showView();
  applySwitches();
  applyZoom();
}

export function setTab(view, count, isAtFault = false) {
  const badge = document.querySelector(`nav [href="#${view}"] span`);
  badge.textContent = count.toLocaleString("en");
  badge.classList.toggle("at-fault", isAtFault);
}

export function exhibitsInView() {
  return [...byId(`${document.body.dataset.view}-view`).querySelectorAll(".exhibit")];
}

/** Every word must be found, whatever its case and accents. */
export function applySearch() {
  const wanted = plain(byId("search").value).split(/\s+/).filter(Boolean);
  const exhibits = exhibitsInView();
  for (const each of exhibits) {
    each.hidden = !wanted.every((word) => plain(each.dataset.words).includes(word));
  }
  byId("no-match").hidden = wanted.length === 0 || exhibits.some((each) => !each.hidden);
}

function plain(text) {
  return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}

function showView() {
  const view = VIEWS.find((each) => location.hash === `#${each}`) ?? VIEWS[0];
  document.body.dataset.view = view;
  for (const tab of document.querySelectorAll("nav a")) {
    tab.ariaCurrent = tab.hash === `#${view}` ? "page" : null;
  }
  applySearch();
}

function applySwitches() {
  for (const box of byId("switches").elements) {
    document.body.classList.toggle(`no-${box.name}`, !box.checked);
  }
}

function applyZoom() {
  document.body.style.setProperty("--zoom", 2 ** byId("zoom").valueAsNumber);
}
