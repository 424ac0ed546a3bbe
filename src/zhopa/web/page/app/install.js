// The offer to put the game on the home screen.

import { button, iconButton } from "../scripts/controls.js";
import { dialogs } from "../scripts/dialogs.js";
import { h } from "../scripts/dom.js";
import { ASSETS, game, t } from "../scripts/game.js";
import { icon } from "../scripts/pictures.js";
import { change, redraw } from "../scripts/state.js";
import { store, stored } from "../scripts/storage.js";
import { action } from "./parts.js";
import { go } from "./screens.js";

/** @type {{event: (Event & {prompt?: () => Promise<unknown>}) | null}} Only Chromium has one. */
const prompt = { event: null };

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // the browser's own offer would come before the first game
  prompt.event = event;
  redraw();
});

function isIos() {
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

export function canInstall() {
  const installed = matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;
  return !installed && (Boolean(prompt.event) || navigator.maxTouchPoints > 0);
}

export function install() {
  store({ offered: true });
  if (prompt.event) prompt.event.prompt?.().catch(() => {});
  change({ dialog: prompt.event ? "" : "install" });
  prompt.event = null;
}

/** For one who has finished a game, until they have answered it. */
export function installOffer() {
  if (stored.offered || !canInstall()) return null;
  const decline = () => {
    store({ offered: true });
    redraw();
  };
  const words = h("span", {}, t("alone-install"), h("small", {}, t("alone-install-why")));
  return h(
    "div.offer",
    {},
    action("install", "", install, icon("import"), words),
    iconButton("close", t("alone-not-now"), decline),
  );
}

/**
 * @param {string} text
 * @param {import("../scripts/dom.js").Child[]} picture Of what to press, which is ringed.
 */
function step(text, ...picture) {
  return h("li", {}, h("p", {}, text), h("div.mock", { "aria-hidden": true }, ...picture));
}

function iosSteps() {
  const emblem = h("img", { src: new URL("icon-180.png", ASSETS).href, alt: "" });
  const ringed = (/** @type {import("../scripts/dom.js").Child} */ child) => h("b", {}, child);
  return [
    h(
      "ol.steps",
      {},
      step(t("alone-ios-share"), icon("back"), icon("forward"), ringed(h("i.share")), icon("book")),
      step(t("alone-ios-add"), ringed([t("alone-ios-add-item"), h("i.add", {}, icon("plus"))])),
      step(t("alone-ios-confirm"), emblem, h("span", {}, game.word), ringed(t("alone-ios-done"))),
    ),
    h("p.note", {}, t("alone-ios-apart")),
    h(
      "div.answers",
      {},
      button("", () => go("moving"), icon("swap"), t("move-title")),
    ),
  ];
}

dialogs.install = () => [
  t("alone-install"),
  isIos() ? iosSteps() : h("p.note", {}, t("alone-install-by-menu")),
];
