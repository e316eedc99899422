// The button that builds and saves the PDF.

import { byId, element } from "./dom.js";

const button = byId("download");
const LABEL = button.textContent;

let canBuild = false;
let isBusy = false;

export function startDownloads() {
  button.addEventListener("click", download);
}

export function allowDownload(isAllowed) {
  canBuild = isAllowed;
  update();
}

function update() {
  button.disabled = isBusy || !canBuild;
  button.textContent = isBusy ? "Building…" : LABEL;
}

async function download() {
  isBusy = true;
  update();
  try {
    const reply = await fetch("game.pdf");
    if (!reply.ok) throw new Error(await reply.text());
    const link = element("a");
    link.download = decodeURIComponent(reply.headers.get("Content-Disposition").split("''")[1]);
    link.href = URL.createObjectURL(await reply.blob());
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (error) {
    alert(`The PDF could not be built.\n\n${error.message}`);
  } finally {
    isBusy = false;
    update();
  }
}
