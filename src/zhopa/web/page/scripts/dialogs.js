// What opens over a screen.

import { app, change, redraw } from "./app.js";
import { chatPanel } from "./chat.js";
import { h } from "./dom.js";
import { languageButtons, profileFields } from "./entrance.js";
import { saveButton } from "./finale.js";
import { game, t, words } from "./game.js";
import { isAutoplay, moveIfForced } from "./hand.js";
import { invitation } from "./invitation.js";
import { keep, kept } from "./kept.js";
import { button, card, choice, field, form, icon, iconButton, toggle, withSuits } from "./marks.js";
import { optionsForm } from "./options.js";
import { onlookers, peoplePanel } from "./people.js";
import { ask, question } from "./question.js";
import { scoreboard } from "./results.js";
import { enter, leave, lookAt, send, sendProfile } from "./session.js";
import { unlock } from "./sound.js";

/** @import {Child} from "./dom.js" */
/** @import {Options, Room} from "./frames.js" */
/** @typedef {[title: string, content: Child]} Dialog */

/** @type {Partial<Options> & {name: string, private: boolean}} */
const newRoom = { name: "", private: false };
let code = "";

/** @type {Record<string, () => Dialog>} */
const ANYWHERE = { question, rules, create, code: byCode };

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
  change({ dialog: "" });
}

/** @param {Child} toast It has to be inside a modal dialog to be seen and heard. */
export function dialog(toast) {
  const made = ANYWHERE[app.dialog]?.() ?? (app.room && IN_A_ROOM[app.dialog]?.(app.room));
  const [title, content] = made ?? [];
  const props = {
    "data-dialog": app.dialog,
    "aria-labelledby": "dialog-title",
    oncancel: closeDialog,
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
  const shown = (element, fresh) => fresh && element.closest("dialog")?.open && element.focus();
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
        !isAutoplay() &&
        button("", request("autoplay"), icon("bot"), t("people-autoplay")),
      button("", open("people"), icon("people"), t("people-title"), onlookers(room)[0]),
      button("", open("rules"), icon("book"), t("table-rules")),
      button("", open("profile"), icon("person"), t("phone-profile")),
      toggle(t("phone-sound"), "sound", !kept.mute, () => {
        keep({ mute: !kept.mute });
        unlock();
      }),
      toggle(t("phone-automatic"), "bolt", Boolean(kept.automatic), () => {
        keep({ automatic: !kept.automatic });
        moveIfForced();
      }),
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
function create() {
  /** @param {Partial<typeof newRoom>} changes */
  const set = (changes) => {
    Object.assign(newRoom, changes);
    redraw();
  };
  /** @type {[boolean, string][]} */
  const kinds = [
    [false, t("phone-public")],
    [true, t("phone-private")],
  ];
  const options = { ...game.options, ...newRoom };
  return [
    t("phone-new-room"),
    form(
      () => enter({ type: "create", ...options }),
      field(t("phone-room-name"), newRoom.name, (name) => set({ name }), {
        maxlength: game.longest.room,
      }),
      choice(
        t("friends-kind"),
        kinds,
        newRoom.private,
        (closed) => set({ private: closed }),
        ".halves",
      ),
      optionsForm(options, set),
      h("button.button.main.sticks", { "data-action": "create" }, t("friends-create")),
    ),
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

/** @returns {Dialog} */
function rules() {
  const topics = words().rules.map(({ title, figures, points }) => {
    const pictures = figures.map(({ cards, badge, caption }) =>
      h(
        "figure",
        {},
        h(
          "div.cards",
          {},
          cards.map((name) => card(name)),
          badge && h("b.mark", {}, withSuits(badge)),
        ),
        h("figcaption", {}, caption),
      ),
    );
    const list = h(
      "ul",
      {},
      points.map((point) => h("li", {}, point)),
    );
    const more = pictures.length ? h("details", {}, h("summary", {}, t("phone-more")), list) : list;
    return h("section.topic", {}, h("h3", {}, title), h("div.figures", {}, pictures), more);
  });
  return [t("phone-rules"), topics];
}
