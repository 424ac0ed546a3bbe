// Starts the page, chooses its screen, and listens to the browser.

import { announce, countDown, keepFocus, onKey, title } from "./alerts.js";
import { app, drawNow, drawWith, redraw } from "./app.js";
import { board } from "./board.js";
import { bubble } from "./chat.js";
import { closeDialog, dialog } from "./dialogs.js";
import { h, patch } from "./dom.js";
import { homeScreen, invitedScreen, replacedScreen, returningScreen } from "./entrance.js";
import { game, language, load, t } from "./game.js";
import { moveIfForced } from "./hand.js";
import { kept } from "./kept.js";
import { icon } from "./marks.js";
import { address, drawFace, isEntering, link, lookAgain, lookAt } from "./session.js";
import { fetchSounds, unlock } from "./sound.js";
import { tableScreen, twoRows, wide } from "./table.js";
import { waitingScreen } from "./waiting.js";

function screen() {
  if (app.status === "replaced") return replacedScreen();
  const returning = !app.room && kept.place && [kept.place.code, ""].includes(app.invited);
  if (returning) return returningScreen();
  if (app.invited) return invitedScreen();
  if (!app.room) return homeScreen();
  const waits = app.room.stage === "waiting" || (app.arranging && app.room.yours);
  return waits ? waitingScreen(app.room) : tableScreen(app.room);
}

function banner() {
  const { room, status } = app;
  if (!room || app.invited || !(status === "offline" || room.stalled)) return null;
  if (app.closed) return h("div.banner", { role: "alert" }, icon("warning"), t("error-closing"));
  const about = t(room.seat === null ? "room-reconnecting-watcher" : "phone-seat-kept");
  const [heading, text] =
    status === "offline"
      ? [t("room-reconnecting"), about]
      : [t("room-stalled"), t("error-storage")];
  return h("div.banner", { role: "alert" }, icon("warning"), h("p", {}, h("b", {}, heading), text));
}

function draw() {
  const toast = h("p.toast", { role: "status" }, app.toast);
  const shown = screen();
  const over = h(
    "aside.over",
    {},
    banner(),
    app.room && !app.invited && bubble(app.room),
    !app.dialog && toast,
  );
  const root = document.getElementById("app");
  if (root) patch(root, [shown, over, dialog(toast)]);
  if (document.title !== title()) document.title = title();
  if (document.documentElement.lang !== language()) document.documentElement.lang = language();
  keepFocus();
  moveIfForced();
  if (app.dialog && !history.state?.guard) guard();
  const needed = app.dialog || app.room || kept.place || isEntering();
  if (history.state?.guard && !needed && app.status === "online") dropGuard();
}

/** Gives the Back button an entry to take, so that it closes a dialog and not the page. */
function guard() {
  history.replaceState({ ...history.state }, "");
  history.pushState({ ...history.state, guard: true }, "");
}

let dropping = false;

/** With nothing to close, that entry would swallow a press of Back. */
function dropGuard() {
  if (!dropping) history.back();
  dropping = true;
}

function onGuardDropped() {
  dropping = false;
  history.replaceState({ ...history.state, ...kept, guard: false }, "", address());
  if (app.dialog || app.room) guard(); // one has opened meanwhile
}

function codeInAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1, 100)).slice(0, 20);
  } catch {
    return location.hash.slice(1, 20);
  }
}

function onHistory() {
  if (dropping && history.state) return onGuardDropped();
  dropping = false;
  const code = codeInAddress();
  if (app.room && (history.state || !code)) {
    // The Back button: a typed or tapped link makes an entry with no state.
    history.pushState({ ...kept, guard: true }, "", `#${app.room.code}`);
    return closeDialog();
  }
  if (app.dialog && history.state) {
    history.replaceState(history.state, "", address());
    return closeDialog();
  }
  lookAt(code === app.room?.code ? "" : code);
}

function wake() {
  if (document.hidden) return;
  link.wake();
  stayLit();
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lit;

async function stayLit() {
  if (!app.room || (await lit)?.released === false) return;
  lit = navigator.wakeLock?.request("screen").catch(() => undefined);
}

function onTouch() {
  unlock();
  stayLit();
}

/** Safari lets its keyboard cover the page, and says so only here. */
function fitKeyboard() {
  if (visualViewport?.scale !== 1) return;
  document.documentElement.style.setProperty("--seen", `${visualViewport.height}px`);
  document.documentElement.style.setProperty("--seen-top", `${visualViewport.offsetTop}px`);
}

async function start() {
  if (!document.getElementById("too-old")?.hidden) return;
  document.documentElement.dataset.started = "";
  await load();
  if (!game.faces.includes(kept.face ?? "")) drawFace();
  app.invited = codeInAddress();
  board.onSettled = announce;
  drawWith(draw);
  link.connect();
  drawNow();

  addEventListener("popstate", onHistory);
  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("pagehide", () => link.stop());
  addEventListener("focus", () => app.status === "replaced" && wake());
  document.addEventListener("visibilitychange", wake);
  addEventListener("pointerdown", () => Object.assign(app, { keyboard: false }));
  addEventListener("pointerup", onTouch);
  addEventListener("keyup", onTouch);
  addEventListener("keydown", onKey);
  visualViewport?.addEventListener("resize", fitKeyboard);
  visualViewport?.addEventListener("scroll", fitKeyboard);
  for (const query of [wide, ...twoRows]) query.addEventListener("change", redraw);
  setInterval(countDown, 200);
  setInterval(lookAgain, 4000);
  setInterval(() => app.room && app.status === "online" && fetchSounds(), 2000);
}

start().catch((error) => {
  document.getElementById("unloaded")?.removeAttribute("hidden");
  throw error;
});
