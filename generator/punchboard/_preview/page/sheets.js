// The pages of the PDF.

import { byId, element, exhibit, frame, reconcile } from "./dom.js";

export function showSheets({ advice, pages }) {
  byId("advice").textContent = advice;
  reconcile(byId("pages"), pages, { key: (_, index) => index, make: sheet });
}

function sheet({ label, holds, size, picture }) {
  const caption = element("figcaption", "", element("span", "name", label));
  caption.append(element("bdi", "aside", holds.join(", ")));
  const made = exhibit("sheet", [label, ...holds], frame(picture, size, label), caption);
  made.style.setProperty("--proportions", size[0] / size[1]);
  return made;
}
