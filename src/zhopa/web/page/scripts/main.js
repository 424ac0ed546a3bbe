// The page that a server gives: its rooms, and their tables.

import { closeDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { homeScreen, invitedScreen, replacedScreen, returningScreen } from "./entrance.js";
import { game, t } from "./game.js";
import { ServerLink } from "./link.js";
import { icon } from "./pictures.js";
import { address, drawFace, isEntering, linkUser, lookAgain, lookAt } from "./session.js";
import { startPage } from "./shell.js";
import { page } from "./state.js";
import { stored } from "./storage.js";
import { tableScreen } from "./table.js";
import { waitingScreen } from "./waiting.js";

function screen() {
  if (page.status === "replaced") return replacedScreen();
  const returning = !page.room && stored.place && [stored.place.code, ""].includes(page.invited);
  if (returning) return returningScreen();
  if (page.invited) return invitedScreen();
  if (!page.room) return homeScreen();
  const waits = page.room.stage === "waiting" || (page.arranging && page.room.yours);
  return waits ? waitingScreen(page.room) : tableScreen(page.room);
}

function banner() {
  const { room, status } = page;
  if (!room || page.invited || !(status === "offline" || room.stalled)) return null;
  if (page.closed) return h("div.banner", { role: "alert" }, icon("warning"), t("error-closing"));
  const about = t(room.seat === null ? "room-reconnecting-watcher" : "phone-seat-kept");
  const [heading, text] =
    status === "offline"
      ? [t("room-reconnecting"), about]
      : [t("room-stalled"), t("error-storage")];
  return h("div.banner", { role: "alert" }, icon("warning"), h("p", {}, h("b", {}, heading), text));
}

/** Gives Back something to close, for as long as there is something. */
function guardBack() {
  if (page.dialog && !history.state?.guard) guard();
  const needed = page.dialog || page.room || stored.place || isEntering();
  if (history.state?.guard && !needed && page.status === "online") dropGuard();
}

/** Gives the Back button an entry to take, so that it closes a dialog and not the page. */
function guard() {
  history.replaceState({ ...history.state }, "");
  history.pushState({ ...history.state, guard: true }, "");
}

/** With nothing to close, that entry would swallow a press of Back. */
function dropGuard() {
  if (!page.goingBack) history.back();
  page.goingBack = true;
}

function onGuardDropped() {
  page.goingBack = false;
  history.replaceState({ ...history.state, ...stored, guard: false }, "", address());
  if (page.dialog || page.room) guard(); // one has opened meanwhile
}

function codeInAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1, 100)).slice(0, 20);
  } catch {
    return location.hash.slice(1, 20);
  }
}

function onHistory() {
  if (page.goingBack && history.state) return onGuardDropped();
  page.goingBack = false;
  const code = codeInAddress();
  if (page.room && (history.state || !code)) {
    // The Back button: a typed or tapped link makes an entry with no state.
    history.pushState({ ...stored, guard: true }, "", `#${page.room.code}`);
    return closeDialog();
  }
  if (page.dialog && history.state) {
    history.replaceState(history.state, "", address());
    return closeDialog();
  }
  lookAt(code === page.room?.code ? "" : code);
}

function enterByAddress() {
  if (!game.faces.includes(stored.face ?? "")) drawFace();
  page.invited = codeInAddress();
  addEventListener("popstate", onHistory);
  setInterval(lookAgain, 4000);
}

startPage({
  link: new ServerLink(linkUser),
  begin: enterByAddress,
  screen,
  banner,
  drawn: guardBack,
});
