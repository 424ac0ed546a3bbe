// The first screen, and "Play with friends".

import { field, form, iconButton, opener } from "../scripts/controls.js";
import { dialogs } from "../scripts/dialogs.js";
import { h } from "../scripts/dom.js";
import { game, language, t } from "../scripts/game.js";
import { icon, logo } from "../scripts/pictures.js";
import { rulesDialog } from "../scripts/rulebook.js";
import { shownWord } from "../scripts/state.js";
import { store, stored } from "../scripts/storage.js";
import { ask, Refused } from "./asking.js";
import { engine } from "./engine.js";
import { installOffer } from "./install.js";
import { action, box } from "./parts.js";
import { asked, choose, go, screens, sheet, top, waiting } from "./screens.js";
import { changeSettings } from "./settings.js";
import { sit } from "./table.js";

/** @import {FirstScreen} from "./answers.js" */

/** @returns {Partial<FirstScreen>} Until Python has started, it is as it was last time. */
function menu() {
  const now = asked("home.menu");
  if (now) remember(now);
  return now ?? stored.menu ?? { learn: true };
}

/** @param {FirstScreen} now */
function remember(now) {
  if (JSON.stringify(now) !== JSON.stringify(stored.menu)) store({ menu: now });
}

/** @type {{finished?: boolean}} */
const lastGame = {};

/**
 * A phone is mostly put away at the table, and its next first screen must know of the save.
 * @param {import("../scripts/frames.js").Notice | import("./answers.js").Frame} frame
 */
export function followGame(frame) {
  if (frame.type === "Seated") lastGame.finished = undefined;
  if (frame.type !== "state" || Boolean(frame.finished) === lastGame.finished) return;
  lastGame.finished = Boolean(frame.finished);
  ask("home.menu").then(remember);
}

/**
 * @param {string} name
 * @param {string} picture
 * @param {string} label
 * @param {string | undefined} about
 * @param {() => void} open
 */
function lead(name, picture, label, about, open, main = false) {
  const words = h("span", {}, h("span", {}, icon(picture), label), about && h("small", {}, about));
  return action(name, main ? ".lead.main" : ".lead", open, words);
}

/**
 * @param {string} name
 * @param {string} picture
 * @param {string} label
 * @param {string | undefined} state
 * @param {() => void} open
 */
function pastime(name, picture, label, state, open) {
  const words = h("span", {}, h("b", {}, label), h("small", {}, state));
  return action(name, ".pastime", open, icon(picture), words);
}

/** It asks afresh, because the menu on show may be yesterday's. */
async function today() {
  go("day");
  const screen = top();
  const now = await ask("home.menu");
  screen.args.day = now.today; // its result is shown even after midnight
  if (now.day_open && screen === top()) sit("days.play");
}

/** @param {Partial<FirstScreen>} now */
function leads({ saves, learn, quick }) {
  const resume = () => sit("games.resume");
  const lesson = () => sit("games.lesson");
  const first = saves
    ? h(
        "div.pair",
        {},
        lead("continue", "play", t("menu-continue"), "", resume, true),
        iconButton("folder", t("menu-saves"), () => go("saves")),
      )
    : learn && lead("learn", "book", t("menu-learn"), t("menu-learn-about"), lesson, true);
  return [first, lead("quick", "clock", t("menu-quick"), quick, () => sit("games.quick"), !first)];
}

/** @param {Partial<FirstScreen>} now */
function pastimes(now) {
  return h(
    "div.pastimes",
    {},
    h(
      "div.pair",
      {},
      pastime("daily", "star", t("menu-daily"), now.day, today),
      iconButton("history", t("alone-calendar"), () => go("day")),
    ),
    pastime("ladder", "crown", t("menu-ladder"), now.ladder, () => go("ladder")),
    now.puzzles && pastime("puzzles", "hint", t("menu-puzzles"), now.puzzles, () => go("puzzles")),
  );
}

function links() {
  return h(
    "nav.places",
    {},
    action("rules", "", opener("rules"), icon("book"), t("menu-rules")),
    action("history", "", () => go("history"), icon("scores"), t("menu-history")),
    action("statistics", "", () => go("statistics"), icon("chart"), t("menu-statistics")),
    action("settings", "", () => go("settings"), icon("settings"), t("menu-settings")),
  );
}

function otherLanguage() {
  const code = Object.keys(game.languages).find((one) => one !== language()) ?? language();
  const props = {
    type: "button",
    lang: code,
    "aria-label": game.languages[code].name,
    onclick: () => changeSettings({ language: code }),
  };
  return h("button.button.round.language", props, code.toUpperCase());
}

dialogs.rules = () => {
  const [title, book] = rulesDialog();
  const learn = action("lesson", "", () => sit("games.lesson"), icon("play"), t("menu-learn"));
  return [title, [top().name === "home" && h("div.stacked.learn", {}, learn), h("div", {}, book)]];
};

screens.home = {
  draw() {
    const now = menu();
    const downloading = !engine.ready && engine.progress < 1 && !stored.menu;
    return h(
      "main.entrance.home",
      { "data-screen": "home" },
      h("h1.unseen", {}, shownWord()),
      logo(shownWord()),
      h(
        "div.column",
        {},
        leads(now),
        pastimes(now),
        h(
          "div.buttons",
          {},
          action("new", "", () => go("new"), t("menu-new")),
          action("friends", "", () => go("friends"), t("menu-friends")),
        ),
        downloading && waiting(),
        now.played && installOffer(),
        links(),
      ),
      !now.played && otherLanguage(),
    );
  },
};

/** @param {string} text */
async function follow(text) {
  const screen = top();
  try {
    location.assign(await ask("home.invitation", { text }));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (screen === top()) choose({ trouble: error.message });
  }
}

screens.friends = {
  draw({ text = "", trouble = "" }) {
    const typed = (/** @type {string} */ text) => choose({ text, trouble: "" });
    const props = { inputmode: "url", autocapitalize: "none", spellcheck: "false" };
    const invited = form(
      () => follow(text),
      h("p.note", {}, t("alone-friends-paste")),
      field(t("alone-friends-invitation"), text, typed, { ...props, enterkeyhint: "go" }),
      trouble && h("p.trouble", { role: "alert" }, trouble),
      h("button.button.main", { "data-action": "join" }, t("friends-join")),
    );
    return sheet(t("menu-friends"), [
      box(t("alone-friends-invited"), invited),
      box(t("alone-friends-own"), h("p.note.lines", {}, t("alone-friends-how"))),
    ]);
  },
};
