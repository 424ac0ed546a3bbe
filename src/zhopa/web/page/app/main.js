// The app: all of playing alone, answered by the game's Python in a worker.

import { ASSETS, game, language } from "../scripts/game.js";
import { startPage } from "../scripts/shell.js";
import { change, page, redraw, toast } from "../scripts/state.js";
import { stored, storedRules } from "../scripts/storage.js";
import { ask, hearAnswer } from "./asking.js";
import { betweenGames, engineBanner, engineScreen, startEngine, tell } from "./engine.js";
import { followGame } from "./home.js";
import { takeFile } from "./moving.js";
import {
  back,
  closeTo,
  followHistory,
  go,
  onHistory,
  refresh,
  screens,
  stack,
  top,
} from "./screens.js";
import { loadSettings } from "./settings.js";
import { followCover, hearTable, onSettled, remark, sideways } from "./table.js";
import "./day.js";
import "./games.js";
import "./history.js";
import "./review.js";
import "./statistics.js";

/** @param {import("../scripts/frames.js").Notice | import("./answers.js").Frame} frame */
function heard(frame) {
  switch (frame.type) {
    case "Answer":
    case "Refusal":
    case "Progress":
      return hearAnswer(frame);
    case "StoreNews":
      return toast(frame.text);
    case "Stale":
      return refresh();
    default:
      followGame(frame);
      return hearTable(frame);
  }
}

/**
 * The usual rule book is a file of its own, to be read while Python is on its way.
 * @param {string} part
 * @param {Record<string, string>} query
 */
async function askRules(part, query) {
  if (part === "book" && query.rules === "{}" && query.word === game.word) {
    return (await (await fetch(new URL("book.json", ASSETS))).json())[language()];
  }
  return ask("home.rules", { part, query });
}

function restarted() {
  loadSettings();
  closeTo(1);
}

/** @param {DragEvent} event */
function onDrop(event) {
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  if (file && top().name !== "table") takeFile(file);
}

/** @param {KeyboardEvent} event A dialog takes Escape by itself. */
function onKey(event) {
  if (event.key !== "Escape" || page.dialog || event.repeat) return;
  event.preventDefault(); // or it would close the question that it has just opened
  back();
}

function begin() {
  Object.assign(page, { status: "online", onSettled });
  storedRules.chosen = { word: stored.word };
  go("home");
  startEngine({ heard, changed: redraw, restarted });
  loadSettings();
  addEventListener("popstate", onHistory);
  addEventListener("keydown", onKey);
  addEventListener("click", () => page.toast && change({ toast: null }), true);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", onDrop);
  document.addEventListener("visibilitychange", followCover);
  sideways.addEventListener("change", redraw);
}

startPage({
  // On waking it may be another day.
  link: { connect() {}, stop() {}, wake: refresh, send: tell, askRules },
  begin,
  screen: () => engineScreen() ?? screens[top().name].draw(top().args),
  banner: () => engineBanner() ?? remark(),
  drawn() {
    followHistory();
    followCover();
    betweenGames(stack.length === 1 && !page.dialog);
  },
});
