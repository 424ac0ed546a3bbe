// What opens over a screen.

import { app, change, closeOver, redraw } from "./app.js";
import { chatPanel } from "./chat.js";
import { h } from "./dom.js";
import { languageButtons, profileFields } from "./entrance.js";
import { saveButton } from "./finale.js";
import { t } from "./game.js";
import { isAutoplay, isOut } from "./hand.js";
import { invitation } from "./invitation.js";
import { keep, kept } from "./kept.js";
import { button, field, form, icon, iconButton, toggle } from "./marks.js";
import { botsDialog, createDialog } from "./new-game.js";
import { closeOurRules, ourRules } from "./our-rules.js";
import { onlookers, peoplePanel } from "./people.js";
import { ask, question } from "./question.js";
import { scoreboard } from "./results.js";
import { keepDialog } from "./rule-sets.js";
import { rulesDialog } from "./rulebook.js";
import { leave, lookAt, send, sendProfile } from "./session.js";
import { unlock } from "./sound.js";
import { wordDialog } from "./spelling.js";

/** @import {Child} from "./dom.js" */
/** @import {Room} from "./frames.js" */
/** @typedef {[title: string, content: Child]} Dialog */

let code = "";

/** @type {Record<string, () => Dialog>} */
const ANYWHERE = {
  question,
  rules: rulesDialog,
  create: createDialog,
  bots: botsDialog,
  code: byCode,
  "our-rules": ourRules,
  keep: keepDialog,
  word: wordDialog,
};

/** @type {Record<string, (room: Room) => Dialog>} */
const IN_A_ROOM = {
  menu,
  profile,
  people: (room) => [t("people-title"), peoplePanel(room)],
  chat: (room) => [t("chat-title"), chatPanel(room)],
  scores: (room) => [t("results-board"), scoreboard(room)],
  invitation: (room) => [`${t("room-code")} ${room.code}`, invitation(room)],
};

export function closeDialog() {
  if (app.dialog === "profile") sendProfile();
  if (app.dialog === "our-rules") closeOurRules();
  else closeOver();
}

/** @param {Child} toast It has to be inside a modal dialog to be seen and heard. */
export function dialog(toast) {
  const made = ANYWHERE[app.dialog]?.() ?? (app.room && IN_A_ROOM[app.dialog]?.(app.room));
  const [title, content] = made ?? [];
  const props = {
    "data-dialog": app.dialog,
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
    if (app.under?.dialog === app.dialog) element.scrollTop = app.under.scrolled;
  };
  const body = h("div.scrolls", { key: app.dialog, tabindex: 0, shown }, content);
  return h("dialog", props, made && h("div.panel", {}, heading, body, toast));
}

/**
 * @param {Room} room
 * @returns {Dialog}
 */
function menu(room) {
  /** @param {string} name */
  const open = (name) => () => change({ dialog: name });
  const playing = app.state && !app.state.finished;
  /** @param {string} type */
  const request = (type) => () => {
    send({ type });
    closeDialog();
  };
  const askToStand = () =>
    ask(t("people-stand-title"), t("people-stand-about"), t("people-stand"), request("stand"));
  const askToLeave = () =>
    ask(t("table-leave-title"), t("phone-leave-game"), t("room-for-good"), leave);
  const seated = room.seat !== null;
  return [
    t("phone-menu"),
    h(
      "div.menu",
      {},
      playing &&
        (seated || room.yours) &&
        !app.paused &&
        button("", request("pause"), icon("pause"), t("table-pause")),
      playing &&
        room.yours &&
        app.paused?.until !== null &&
        button("", request("break"), icon("clock"), t("people-break")),
      playing &&
        seated &&
        !(isAutoplay() || isOut()) &&
        button("", request("autoplay"), icon("bot"), t("people-autoplay")),
      button("", open("people"), icon("people"), t("people-title"), onlookers(room)[0]),
      button("", open("rules"), icon("book"), t("table-rules")),
      button("", open("profile"), icon("person"), t("phone-profile")),
      toggle(t("phone-sound"), "sound", !kept.mute, () => {
        keep({ mute: !kept.mute });
        unlock();
      }),
      toggle(t("phone-automatic"), "bolt", Boolean(kept.automatic), () =>
        keep({ automatic: !kept.automatic }),
      ),
      languageButtons(""),
      saveButton(),
      seated && button("", playing ? askToStand : request("stand"), icon("eye"), t("people-stand")),
      button(".leave", playing && seated ? askToLeave : leave, icon("exit"), t("room-leave")),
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
  /** @param {string} text */
  const typed = (text) => {
    code = text;
  };
  // A whole invitation may have been pasted.
  const go = () => code.trim() && lookAt(code.match(/#(\w+)/)?.[1] ?? code.trim().slice(0, 20));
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
