// The screens outside a room: an invitation, and the first page with its list of rooms.

import { ask, button, field, form, iconButton, opener } from "./controls.js";
import { classes, h } from "./dom.js";
import { game, language, t } from "./game.js";
import { botsButton } from "./new-game.js";
import { face, icon, logo } from "./pictures.js";
import { houseRules } from "./rulebook.js";
import { isUsual, unusualName } from "./rules.js";
import { enter, leave, lookAt } from "./session.js";
import { change, page, redraw } from "./state.js";
import { store, stored } from "./storage.js";

/** @import {Child} from "./dom.js" */
/** @import {Listing, Preview} from "./frames.js" */

/** @param {Child[]} children */
function entrance(...children) {
  const word = (page.invited && page.preview?.word) || game.word;
  const rules = button(".flat", opener("rules"), t("phone-rules"));
  return h(
    "main.entrance",
    { class: classes({ crowded: page.invited && page.preview && !isUsual(page.preview) }) },
    logo(word),
    h("div.column", {}, ...children, h("nav", {}, rules, languageButtons(".flat"))),
  );
}

function trouble() {
  const text = page.trouble || (page.status === "offline" && t("phone-unreachable"));
  return text && h("p.trouble", { role: "alert" }, text);
}

/** @param {string} look */
export function languageButtons(look) {
  const others = Object.entries(game.languages).filter(([code]) => code !== language());
  return others.map(([code, { name }]) => {
    const choose = () => {
      store({ language: code });
      change({ trouble: "" });
      page.link.send({ type: "language", language: code });
    };
    return button(look, choose, icon("globe"), h("span", { lang: code }, name));
  });
}

/** The choice of a face and a name. */
export function profileFields() {
  const faces = game.faces.map((key, index) => {
    const onclick = () => {
      store({ face: key, picked: true });
      redraw();
    };
    const label = t("phone-face", { number: index + 1 });
    const props = {
      type: "button",
      "aria-pressed": key === stored.face,
      "aria-label": label,
      onclick,
    };
    return h("button", props, face(key));
  });
  const props = { maxlength: game.longest.name, autocomplete: "nickname", enterkeyhint: "go" };
  return [
    h("div.faces", { role: "group", "aria-label": t("phone-faces") }, faces),
    field(t("friends-name"), stored.name ?? "", (name) => store({ name }), props),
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
  const { preview: room, invited: code } = page;
  const watch = room ? !room.free : false;
  const justWatch = () => enter({ type: "join", code, watch: true });
  const join = () =>
    watch ? enter({ type: "join", code, watch }, { type: "sit" }) : enter({ type: "join", code });
  const giveUp = () => {
    leave();
    join();
  };
  const playing = page.room && page.room.seat !== null && page.state && !page.state.finished;
  const askFirst = () =>
    ask(t("table-leave-title"), t("phone-leave-game"), t("room-for-good"), giveUp);
  const named =
    room && t(room.owner === room.name ? "phone-invited-by" : "phone-invited", { name: room.name });
  const [faces, nameField] = profileFields();
  const back = page.room
    ? t("friends-return-to", { name: page.room.name })
    : t("phone-other-rooms");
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
    (watch || page.room) && button(".flat", () => lookAt(""), back),
  );
}

export function homeScreen() {
  const rooms = page.rooms?.length ? h("ul.rooms", {}, page.rooms.map(roomRow)) : null;
  const arrange = iconButton("settings", t("phone-bots-options"), opener("bots"));
  return entrance(
    h("h1.unseen", {}, game.word),
    trouble(),
    rooms && h("section", {}, h("h2", {}, t("phone-rooms")), rooms),
    h("div.profile", {}, profileFields()),
    h("div.bots", {}, botsButton(rooms ? "" : "main"), arrange),
    button("", opener("create"), icon("people"), t("friends-create")),
    button("", opener("code"), icon("lock"), t("friends-by-code")),
  );
}

/** @param {Listing} room */
function roomRow({ code, name, mode, seats, taken, stage = "waiting", rules }) {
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
  const here = button(".main", () => page.link.connect(), t("phone-play-here"));
  return entrance(h("h1", {}, t("phone-other-tab")), here);
}
