// Building the page. A user's words only ever become text nodes, never markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function placeOf({ file, line }) {
  return line === null ? file : `${file}:${line}`;
}

/** A picture of a size in millimetres. The frame has its shape before the picture arrives. */
export function frame(picture, [width, height], words) {
  const image = element("img");
  image.loading = "lazy";
  image.alt = words;
  image.src = `pictures/${picture}`;
  const made = element("div", "frame", image);
  made.style.setProperty("--width", width);
  made.style.setProperty("--height", height);
  return made;
}

/** Something that is found by its `words` and opens in the close-up. */
export function exhibit(className, words, ...children) {
  const made = element("figure", `exhibit ${className}`, ...children);
  made.tabIndex = 0;
  made.dataset.words = words.join(" ");
  return made;
}

/**
 * Gives `parent` a child for each record. One whose `look` is as before is left alone.
 * Returns those that were made.
 */
export function reconcile(parent, records, { key, look = JSON.stringify, make }) {
  const before = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const made = [];
  const children = records.map((record, index) => {
    const [itsKey, itsLook] = [String(key(record, index)), look(record)];
    const old = before.get(itsKey);
    if (old?.look === itsLook) return old;
    const child = make(record);
    child.dataset.key = itsKey;
    child.look = itsLook;
    made.push(child);
    return child;
  });

  const kept = new Set(children);
  for (const child of before.values()) {
    if (!kept.has(child)) child.remove();
  }
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
  return made;
}
