// Waits for news from the server, and hands each section of it to its part of the page.

import { pointOut } from "./changes.js";
import { endCloseUp, refreshCloseUp, startCloseUp } from "./close-up.js";
import { applySearch, setTab, startControls } from "./controls.js";
import { byId } from "./dom.js";
import { allowDownload, startDownloads } from "./download.js";
import { showFaults } from "./faults.js";
import { showLayouts } from "./layouts.js";
import { copiesIn, showPieces } from "./pieces.js";
import { showSheets } from "./sheets.js";

const RETRY_MS = 1000;
const STATUSES = {
  drawing: "Drawing…",
  checking: "Checking layouts…",
  current: "Up to date",
  broken: "Waiting for a fix",
  stopped: "The preview has stopped",
};

const known = {
  version: 0,
  drawing: true,
  layouts: [],
  faults: { errors: [], warnings: [], builds: false },
};

function show(news) {
  const hadPieces = "pieces" in known;
  const oldErrors = new Set(known.faults.errors.map((each) => JSON.stringify(each)));
  Object.assign(known, news);
  const { pieces, sheets, layouts } = news;
  if (pieces) {
    document.title = `${pieces.game} · Punchboard`;
    byId("game").textContent = pieces.game;
    const changed = showPieces(pieces.components);
    if (hadPieces) pointOut(changed);
    setTab("pieces", copiesIn(pieces.components));
  }
  if (sheets) {
    showSheets(sheets);
    setTab("sheets", sheets.count);
  }
  if (layouts) {
    showLayouts(layouts);
    setTab("layouts", layouts.length, layouts.some(({ status }) => ["unplayable", "error"].includes(status)));
  }
  // Until the game has been read, nobody knows that it has none.
  byId("no-layouts").hidden = known.layouts.length > 0 || !known.faults.builds;
  if (pieces || news.faults) showFaults(known.faults, "pieces" in known);
  if (pieces || sheets || layouts || news.faults) {
    applySearch();
    refreshCloseUp();
  }
  const hasNewError = known.faults.errors.some((each) => !oldErrors.has(JSON.stringify(each)));
  const isViewAtFault = !known.faults.builds || document.body.dataset.view === "layouts";
  if (hasNewError && isViewAtFault) endCloseUp();
  setStatus(statusNow());
}

function statusNow() {
  if (known.drawing) return "drawing";
  if (known.faults.errors.length > 0) return "broken";
  return known.layouts.some(({ status }) => status === "checking") ? "checking" : "current";
}

function setStatus(status) {
  document.body.dataset.status = status;
  byId("status").textContent = STATUSES[status];
  allowDownload(status !== "stopped" && known.faults.builds);
}

async function nextNews() {
  try {
    const reply = await fetch(`news/${known.version}`);
    return await reply.json();
  } catch {
    return null;
  }
}

/** A hidden tab does not wait, since a browser has only six connections for all of them. */
async function untilSeen() {
  while (document.hidden) {
    await new Promise((done) => document.addEventListener("visibilitychange", done, { once: true }));
  }
}

startControls();
startCloseUp();
startDownloads();
for (;;) {
  const news = await nextNews();
  if (news === null) {
    if (document.body.dataset.status !== "stopped") endCloseUp();
    setStatus("stopped");
    await new Promise((done) => setTimeout(done, RETRY_MS));
  } else if (document.body.dataset.status === "stopped") {
    location.reload(); // It may be another game now.
    break;
  } else {
    show(news);
  }
  await untilSeen();
}
