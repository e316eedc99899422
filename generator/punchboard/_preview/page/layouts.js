// Each layout, with its verdict and picture.

import { byId, element, exhibit, frame, reconcile } from "./dom.js";

export function showLayouts(layouts) {
  const maps = byId("maps");
  reconcile(maps, layouts, {
    key: (each) => each.file,
    look: ({ status, ...shown }) => JSON.stringify(shown),
    make: layout,
  });
  // The last picture stays while a layout is judged again, but its verdict does not.
  layouts.forEach(({ status }, index) => {
    maps.children[index].dataset.status = status;
    maps.children[index].querySelector(".verdict").textContent = status;
  });
}

function layout({ name, file, verdict = "", summary = "", problems = [], picture, size }) {
  const heading = element("div", "heading", element("bdi", "name", name), element("span", "verdict"));
  const caption = element("figcaption", "", heading, element("bdi", "aside", file));
  const made = exhibit("layout", [name, file, verdict, summary, ...problems], caption);
  if (picture) {
    made.append(frame(picture, size, [verdict, summary, ...problems].join(" ")));
    made.style.setProperty("--width", size[0]);
  }
  return made;
}
