// Errors, over the last good view, and warnings.

import { byId, counted, element, placeOf } from "./dom.js";

export function showFaults({ errors, warnings }, hasView) {
  const below = hasView ? " What is below is the last good view." : "";
  fill(byId("errors"), errors, `${counted(errors.length, "error")}.${below}`);
  fill(byId("warnings"), warnings, counted(warnings.length, "warning"));

  const warned = new Set(warnings.map(placeOf));
  for (const piece of document.querySelectorAll("main .piece")) {
    piece.classList.toggle("warned", warned.has(piece.title));
  }
}

function fill(box, faults, heading) {
  box.hidden = faults.length === 0;
  box.firstElementChild.textContent = heading;
  box.querySelector("ul").replaceChildren(...faults.map(line));
}

function line(fault) {
  return element("li", "", element("code", "", placeOf(fault)), " ", element("bdi", "", fault.message));
}
