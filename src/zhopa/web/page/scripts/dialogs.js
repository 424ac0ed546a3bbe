// What opens over a screen.

import { chatPanel } from "./chat.js";
import { ask, button, field, form, iconButton, opener, toggle } from "./controls.js";
import { h } from "./dom.js";
import { languageButtons, profileFields } from "./entrance.js";
import { lastPlaces, saveButton } from "./finale.js";
import { t } from "./game.js";
import { isOut } from "./hand.js";
import { invitation } from "./invitation.js";
import { botsDialog, createDialog } from "./new-game.js";
import { wordDialog } from "./options.js";
import { ourRules } from "./our-rules.js";
import { askToLeave, onlookers, peoplePanel } from "./people.js";
import { icon } from "./pictures.js";
import { scoreboard } from "./results.js";
import { saveSetDialog } from "./rule-sets.js";
import { rulesDialog } from "./rulebook.js";
import { codeIn, lookAt, sendProfile, stopReading } from "./session.js";
import { unlock } from "./sound.js";
import { change, closeOver, isAutoplay, page, redraw, send } from "./state.js";
import { store, stored } from "./storage.js";

/** @import {Child} from "./dom.js" */
/** @import {RoomInfo} from "./frames.js" */
/** @import {Dialog} from "./state.js" */

/** @type {Record<string, () => Dialog>} By name. A page may add its own, which come first. */
export const dialogs = {
  question: () => page.question,
  rules: rulesDialog,
  create: createDialog,
  bots: botsDialog,
  code: byCode,
  "our-rules": ourRules,
  "save-set": saveSetDialog,
  word: wordDialog,
};

/** @type {Record<string, (room: RoomInfo) => Dialog>} */
const IN_A_ROOM = {
  menu,
  profile,
  places: lastPlaces,
  people: (room) => [t("people-title"), peoplePanel(room)],
  chat: (room) => [t("chat-title"), chatPanel(room)],
  scores: (room) => [t("results-board"), scoreboard(room)],
  invitation: (room) => [`${t("room-code")} ${room.code}`, invitation(room)],
};

export function closeDialog() {
  if (page.dialog === "profile") sendProfile();
  if (page.dialog === "our-rules") page.rulesDraft.close();
  else closeOver();
}

/** @param {Child} news It has to be inside a modal dialog to be seen and heard. */
export function dialog(news) {
  const made = dialogs[page.dialog]?.() ?? (page.room && IN_A_ROOM[page.dialog]?.(page.room));
  const [title, content] = made ?? [];
  const props = {
    "data-dialog": page.dialog,
    "aria-labelledby": "dialog-title",
    /** @param {Event} event */
    oncancel: (event) => {
      event.preventDefault(); // another dialog may lie under this one
      closeDialog();
    },
    onclose: redraw, // a browser may close it regardless
    /** @param {Event} event */
    onclick: (event) => event.target === event.currentTarget && closeDialog(),
    // The element stays, because closing it is what gives the focus back.
    /** @param {HTMLDialogElement} element */
    shown: (element) => (made ? element.open || element.showModal() : element.close()),
  };
  const heading = h(
    "header",
    {},
    h("h2", { id: "dialog-title" }, title),
    iconButton("close", t("common-close"), closeDialog),
  );
  /** @type {(element: HTMLElement, fresh: boolean) => void} */
  const shown = (element, fresh) => {
    if (!fresh) return;
    if (element.querySelector("[data-first]"))
      queueMicrotask(() => element.querySelector("input")?.focus());
    if (!element.closest("dialog")?.open) return;
    element.focus();
    if (page.under?.dialog === page.dialog) element.scrollTop = page.under.scrolled;
  };
  const body = h("div.scrolls", { key: page.dialog, tabindex: 0, shown }, content);
  return h("dialog", props, made && h("div.panel", {}, heading, body, h("div.over", {}, news)));
}

/**
 * @param {RoomInfo} room
 * @returns {Dialog}
 */
function menu(room) {
  const playing = page.state && !page.state.finished;
  /** @param {"stand" | "pause" | "break" | "autoplay" | "end"} type */
  const request = (type) => () => {
    stopReading();
    send({ type });
    closeDialog();
  };
  const askToEnd = () => {
    const about = t(page.sheet.length ? "phone-end-about" : "phone-end-unplayed");
    ask(
      t("people-end-title"),
      about,
      t("people-end"),
      request("end"),
      ".danger",
      t("phone-end-no"),
    );
  };
  const askToStand = () =>
    ask(t("people-stand-title"), t("people-stand-about"), t("people-stand"), request("stand"));
  const seated = room.seat !== null;
  return [
    t("phone-menu"),
    h(
      "div.menu",
      {},
      playing &&
        (seated || room.yours) &&
        (!page.paused || page.reading) &&
        button("", request("pause"), icon("pause"), t("table-pause")),
      playing &&
        room.yours &&
        !(page.paused?.isBreak || room.alone) &&
        button("", request("break"), icon("clock"), t("people-break")),
      playing &&
        seated &&
        !(isAutoplay() || isOut()) &&
        button("", request("autoplay"), icon("bot"), t("people-autoplay")),
      playing && room.yours && button("", askToEnd, icon("last"), t("people-end")),
      button("", opener("people"), icon("people"), t("people-title"), onlookers(room)[0]),
      button("", opener("rules"), icon("book"), t("table-rules")),
      button("", opener("profile"), icon("person"), t("phone-profile")),
      toggle(t("phone-sound"), "sound", !stored.mute, () => {
        store({ mute: !stored.mute });
        unlock();
      }),
      toggle(t("phone-automatic"), "bolt", Boolean(stored.automatic), () =>
        store({ automatic: !stored.automatic }),
      ),
      toggle(t("phone-awake"), "eye", !stored.sleeps, () => store({ sleeps: !stored.sleeps })),
      languageButtons(""),
      room.last_game &&
        !page.state?.finished &&
        button("", opener("places"), icon("crown"), t("phone-last-places")),
      saveButton(),
      seated && button("", playing ? askToStand : request("stand"), icon("eye"), t("people-stand")),
      button(".leave", () => askToLeave(room), icon("exit"), t("room-leave")),
    ),
  ];
}

/** @returns {Dialog} */
function profile() {
  return [
    t("phone-profile"),
    form(closeDialog, profileFields(), h("button.button.main", {}, t("phone-done"))),
  ];
}

/** @returns {Dialog} */
function byCode() {
  const code = page.typedCode;
  const typed = (/** @type {string} */ typedCode) => change({ typedCode });
  // A whole invitation may have been pasted.
  const go = () => code.trim() && lookAt(codeIn(code) || codeIn(`#${code.trim()}`));
  const props = { autocapitalize: "characters", spellcheck: "false", autofocus: true };
  return [
    t("friends-ask-code"),
    form(
      go,
      h("p.note", {}, t("friends-ask-code-about")),
      field(t("friends-ask-code-example"), code, typed, props),
      h("button.button.main", {}, t("friends-join")),
    ),
  ];
}
