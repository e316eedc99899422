// Every piece, front and back, under its guides.

import { byId, counted, element, exhibit, frame, reconcile } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const GUIDES = ["bleed", "safe", "cut", "folds"];

/** Returns the pieces that look different, or are new. */
export function showPieces(components) {
  const view = byId("pieces-view");
  reconcile(view, components, { key: (each) => each.name, look: () => "", make: section });
  return components.flatMap((component, index) => fill(view.children[index], component));
}

export function copiesIn(components) {
  const items = components.flatMap((component) => component.items);
  return items.reduce((sum, item) => sum + item.copies, 0);
}

function section({ name }) {
  const heading = element("h2", "", element("bdi", "", name), " ", element("small"));
  return element("section", "component", heading, element("div", "shelf"));
}

function fill(itsSection, component) {
  const { kind, size, items } = component;
  const facts = [kind, size, counted(items.length, "design"), counted(copiesIn([component]), "piece")];
  itsSection.querySelector("small").textContent = facts.join(" · ");

  const shelf = itsSection.querySelector(".shelf");
  const shapes = JSON.stringify(component.shapes);
  const made = reconcile(shelf, items, {
    key: (item) => item.key,
    look: ({ place, ...shown }) => JSON.stringify(shown) + shapes,
    make: (item) => piece(item, component),
  });
  // A row that has only moved is not drawn again.
  items.forEach(({ place }, index) => {
    shelf.children[index].title = place;
  });
  return made;
}

function piece(item, component) {
  const faces = item.faces.map((each) => face(each, component.shapes[each.shape], item.name));
  const caption = element("figcaption", "", element("bdi", "name", item.name));
  if (item.copies !== 1) caption.append(element("span", "copies", `× ${item.copies}`));
  const words = [component.name, item.name, item.cells, ...item.faces.map((each) => each.words)];
  const made = exhibit("piece", words, element("div", "faces", ...faces), caption);

  const [, , width, height] = component.shapes[item.faces[0].shape].box;
  made.style.setProperty("--proportions", (width * Math.min(faces.length, 2)) / height);
  return made;
}

function face({ side, picture, words }, shape, name) {
  const [, , width, height] = shape.box;
  const made = frame(picture, [width, height], `${name}, ${side}: ${words}`);
  made.dataset.side = side;
  const corners = shape.corners.map(([x, y]) => `${x}% ${y}%`);
  made.style.setProperty("--cut", `polygon(${corners.join(",")})`);
  made.append(guides(shape));
  return made;
}

function guides(shape) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", shape.box.join(" "));
  svg.setAttribute("aria-hidden", "true");
  for (const name of GUIDES.filter((each) => shape[each])) {
    // The pale casing keeps a line in sight on any colour.
    for (const className of [`${name} casing`, name]) {
      const path = document.createElementNS(SVG, "path");
      path.setAttribute("class", className);
      path.setAttribute("d", shape[name]);
      svg.append(path);
    }
  }
  return svg;
}
