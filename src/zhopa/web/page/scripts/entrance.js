// The screens outside a room: an invitation, and the first page with its list of rooms.

import { app, change, redraw } from "./app.js";
import { classes, h } from "./dom.js";
import { game, language, t } from "./game.js";
import { isUsual, unusualName } from "./house.js";
import { keep, kept } from "./kept.js";
import { button, face, field, form, icon, iconButton, logo } from "./marks.js";
import { botsButton } from "./new-game.js";
import { ask } from "./question.js";
import { houseRules } from "./rulebook.js";
import { enter, leave, link, lookAt } from "./session.js";

/** @import {Child} from "./dom.js" */
/** @import {Listing, Preview} from "./frames.js" */

/** @param {Child[]} children */
function entrance(...children) {
  const word = (app.invited && app.preview?.word) || game.word;
  const rules = button(".flat", () => change({ dialog: "rules" }), t("phone-rules"));
  return h(
    "main.entrance",
    { class: classes({ crowded: app.invited && app.preview && !isUsual(app.preview) }) },
    logo(word),
    h("div.column", {}, ...children, h("nav", {}, rules, languageButtons(".flat"))),
  );
}

function trouble() {
  const text = app.trouble || (app.status === "offline" && t("phone-unreachable"));
  return text && h("p.trouble", { role: "alert" }, text);
}

/** @param {string} look */
export function languageButtons(look) {
  const others = Object.entries(game.languages).filter(([code]) => code !== language());
  return others.map(([code, { name }]) => {
    const choose = () => {
      keep({ language: code });
      change({ trouble: "" });
      link.send({ type: "language", language: code });
    };
    return button(look, choose, icon("globe"), h("span", { lang: code }, name));
  });
}

/** The choice of a face and a name. */
export function profileFields() {
  const faces = game.faces.map((key, index) => {
    const onclick = () => {
      keep({ face: key, picked: true });
      redraw();
    };
    const label = t("phone-face", { number: index + 1 });
    const props = {
      type: "button",
      "aria-pressed": key === kept.face,
      "aria-label": label,
      onclick,
    };
    return h("button", props, face(key));
  });
  const props = { maxlength: game.longest.name, autocomplete: "nickname", enterkeyhint: "go" };
  return [
    h("div.faces", { role: "group", "aria-label": t("phone-faces") }, faces),
    field(t("friends-name"), kept.name ?? "", (name) => keep({ name }), props),
  ];
}

/** @param {Preview} room */
function describe(room) {
  const mode = t(`common-mode-${room.mode}`);
  if (room.locked) return t("error-locked");
  if (!room.free) return t(room.stage === "waiting" ? "phone-full" : "phone-started");
  const seats = t("phone-free", { count: Math.max(1, room.seats - room.taken) });
  const owner = room.owner && room.owner !== room.name && t("phone-owner", { name: room.owner });
  return [owner, `${mode} · ${seats}`].filter(Boolean).join("\n");
}

export function invitedScreen() {
  const { preview: room, invited: code } = app;
  const watch = room ? !room.free : false;
  const justWatch = () => enter({ type: "join", code, watch: true });
  const join = () =>
    watch ? enter({ type: "join", code, watch }, { type: "sit" }) : enter({ type: "join", code });
  const giveUp = () => {
    leave();
    join();
  };
  const playing = app.room && app.room.seat !== null && app.state && !app.state.finished;
  const askFirst = () =>
    ask(t("table-leave-title"), t("phone-leave-game"), t("room-for-good"), giveUp);
  const named =
    room && t(room.owner === room.name ? "phone-invited-by" : "phone-invited", { name: room.name });
  const [faces, nameField] = profileFields();
  const back = app.room ? t("friends-return-to", { name: app.room.name }) : t("phone-other-rooms");
  return entrance(
    h("h1", {}, named || t("phone-invited-somewhere")),
    trouble() || h("p.about.lines", {}, room ? describe(room) : t("room-connecting")),
    room && !isUsual(room) && h("section.panel.house", {}, houseRules(room, "h2")),
    faces,
    form(
      playing ? askFirst : join,
      nameField,
      h("button.button.main", {}, t(watch ? "people-queue" : "people-sit")),
    ),
    watch && !playing && button("", justWatch, icon("eye"), t("room-watch")),
    (watch || app.room) && button(".flat", () => lookAt(""), back),
  );
}

export function homeScreen() {
  const rooms = app.rooms?.length ? h("ul.rooms", {}, app.rooms.map(roomRow)) : null;
  const arrange = iconButton("settings", t("phone-bots-options"), () => change({ dialog: "bots" }));
  return entrance(
    h("h1.unseen", {}, game.word),
    trouble(),
    rooms && h("section", {}, h("h2", {}, t("phone-rooms")), rooms),
    h("div.profile", {}, profileFields()),
    h("div.bots", {}, botsButton(rooms ? "" : "main"), arrange),
    button("", () => change({ dialog: "create" }), icon("people"), t("friends-create")),
    button("", () => change({ dialog: "code" }), icon("lock"), t("friends-by-code")),
  );
}

/** @param {Listing} room */
function roomRow({ code, name, mode, seats, taken, stage, rules }) {
  const state = stage === "waiting" && taken === seats ? "full" : stage;
  const about = t("friends-room", { stage: state, mode: t(`common-mode-${mode}`), taken, seats });
  const house = unusualName(rules) && h("small.name.ours", {}, unusualName(rules));
  const content = [
    h("span", {}, h("b.name", {}, name), h("small", {}, about), house),
    icon("forward"),
  ];
  return h(
    "li",
    { key: code },
    button(state === "waiting" ? ".open" : "", () => lookAt(code), content),
  );
}

/** While a remembered seat is being returned to. */
export function returningScreen() {
  return entrance(h("h1", {}, t("room-connecting")), trouble());
}

export function replacedScreen() {
  const here = button(".main", () => link.connect(), t("phone-play-here"));
  return entrance(h("h1", {}, t("phone-other-tab")), here);
}
