// The page that a server gives: its rooms, and their tables.

import { followAddress, followScreen } from "./address.js";
import { h } from "./dom.js";
import {
  claimScreen,
  homeScreen,
  invitedScreen,
  replacedScreen,
  returningScreen,
} from "./entrance.js";
import { t } from "./game.js";
import { ServerLink } from "./link.js";
import { icon } from "./pictures.js";
import { linkUser, pauseForReading } from "./session.js";
import { startPage } from "./shell.js";
import { page, tableRoom } from "./state.js";
import { stored } from "./storage.js";
import { tableScreen } from "./table.js";
import { waitingScreen } from "./waiting.js";

function screen() {
  if (page.status === "replaced") return replacedScreen();
  if (page.claim && !page.room) return claimScreen(page.claim);
  const returning = !page.room && stored.place && [stored.place.code, ""].includes(page.invited);
  if (returning) return returningScreen();
  if (page.invited) return invitedScreen();
  if (!page.room) return homeScreen();
  const room = tableRoom() ?? page.room;
  const waits = room.stage === "waiting" || (page.arranging && room.yours);
  return waits ? waitingScreen(page.room) : tableScreen(room);
}

function banner() {
  const { room, status } = page;
  if (!room || page.invited || !(status === "offline" || room.stalled)) return null;
  if (page.closed) return h("div.banner", { role: "alert" }, icon("warning"), t("error-closing"));
  let about = t(room.seat === null ? "room-reconnecting-watcher" : "phone-seat-kept");
  if (page.gone) about = t("phone-ask-host");
  const [heading, text] =
    status === "offline"
      ? [t("room-reconnecting"), about]
      : [t("room-stalled"), t("error-storage")];
  return h("div.banner", { role: "alert" }, icon("warning"), h("p", {}, h("b", {}, heading), text));
}

function drawn() {
  followScreen();
  pauseForReading();
}

startPage({ link: new ServerLink(linkUser), begin: followAddress, screen, banner, drawn });
