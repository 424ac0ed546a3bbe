// What every page does, whoever its host is: it draws its screen, and listens to the browser.

import { countDown, keepFocus, onKey, title } from "./alerts.js";
import { holdOrLetGo, stayAwake } from "./awake.js";
import { bubble } from "./chat.js";
import { dialog } from "./dialogs.js";
import { h, patch } from "./dom.js";
import { language, loaded } from "./game.js";
import { moveIfForced } from "./hand.js";
import { claimQuestion } from "./people.js";
import { fetchSounds, restartSound, unlock } from "./sound.js";
import { drawing, drawNow, page, redraw } from "./state.js";
import { twoRows, wide } from "./table.js";
import { guardTaps } from "./taps.js";

/** @import {Child, View} from "./dom.js" */
/** @import {Link} from "./state.js" */

/**
 * @typedef {object} Parts What differs from one page to another.
 * @property {Link} link
 * @property {() => unknown} begin Once `game` has come, and before anything is drawn.
 * @property {() => View} screen
 * @property {() => Child} banner A trouble that lasts, over any screen.
 * @property {() => void} drawn After each drawing.
 */

/** @param {Parts} parts */
function draw({ screen, banner, drawn }) {
  const shown = screen();
  const news = [
    page.room && !page.invited && (claimQuestion(page.room) ?? bubble(page.room)),
    h("p.toast", { role: "status" }, page.toast?.text),
  ];
  const over = h("aside.over", {}, banner(), !page.dialog && news);
  const root = document.getElementById("page");
  if (root) patch(root, [shown, over, dialog(news)]);
  if (document.title !== title()) document.title = title();
  if (document.documentElement.lang !== language()) document.documentElement.lang = language();
  keepFocus();
  moveIfForced();
  holdOrLetGo();
  drawn();
}

function wake() {
  stayAwake();
  if (document.hidden) return;
  page.link.wake();
  restartSound();
}

/** Safari lets its keyboard cover the page, and says so only here. */
function fitKeyboard() {
  if (visualViewport?.scale !== 1) return;
  document.documentElement.style.setProperty("--seen", `${visualViewport.height}px`);
  document.documentElement.style.setProperty("--seen-top", `${visualViewport.offsetTop}px`);
}

/** @param {Parts} parts */
async function start(parts) {
  if (!document.getElementById("too-old")?.hidden) return;
  document.documentElement.dataset.started = "";
  page.link = parts.link;
  await loaded;
  await parts.begin();
  drawing.draw = () => draw(parts);
  page.link.connect();
  drawNow();

  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("pagehide", () => page.link.stop());
  addEventListener("focus", () => page.status === "replaced" && wake());
  document.addEventListener("visibilitychange", wake);
  addEventListener("pointerdown", () => Object.assign(page, { keyboard: false }));
  for (const touch of ["click", "keyup"]) {
    addEventListener(touch, unlock);
    addEventListener(touch, stayAwake);
  }
  guardTaps();
  addEventListener("keydown", onKey);
  visualViewport?.addEventListener("resize", fitKeyboard);
  visualViewport?.addEventListener("scroll", fitKeyboard);
  for (const query of [wide, ...twoRows]) query.addEventListener("change", redraw);
  setInterval(countDown, 200);
  setInterval(() => page.room && page.status === "online" && fetchSounds(), 2000);
}

/** @param {Parts} parts */
export function startPage(parts) {
  start(parts).catch((error) => {
    document.getElementById("unloaded")?.removeAttribute("hidden");
    throw error;
  });
}
