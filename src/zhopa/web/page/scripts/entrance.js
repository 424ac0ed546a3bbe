// The screens outside a room: an invitation, and the first page with its list of rooms.

import { ask, button, field, form, iconButton, opener } from "./controls.js";
import { classes, h } from "./dom.js";
import { game, language, t } from "./game.js";
import { botsButton } from "./new-game.js";
import { claimButton } from "./people.js";
import { face, icon, logo } from "./pictures.js";
import { houseRules } from "./rulebook.js";
import { isUsual, unusualName } from "./rules.js";
import { enter, lookAt, withdrawClaim } from "./session.js";
import { change, page, redraw, shownWord } from "./state.js";
import { ownFace, store, stored } from "./storage.js";

/** @import {Child} from "./dom.js" */
/** @import {ClaimStatus, Listing, Preview, Request} from "./frames.js" */

/** @param {Child[]} children */
function entrance(...children) {
  const preview = page.invited ? page.preview : null;
  const listing = !page.invited && !page.room && !stored.place && page.rooms?.length;
  const rules = button(".flat", opener("rules"), t("phone-rules"));
  return h(
    "main.entrance",
    {
      class: classes({ crowded: preview && (!isUsual(preview) || preview.away?.length), listing }),
    },
    logo(shownWord()),
    h("div.column", {}, ...children, h("nav", {}, rules, languageButtons(".flat"))),
  );
}

function trouble() {
  const unreachable = page.gone ? t("phone-gone") : t("phone-unreachable");
  const text = page.status === "offline" ? page.refusal || unreachable : page.trouble;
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
  const others = page.room?.words.faces.filter((_, seat) => seat !== page.room?.seat);
  const taken = (page.invited ? page.preview?.faces : others) ?? [];
  const faces = game.faces.map((key, index) => {
    const onclick = () => {
      store({ face: key, picked: true });
      redraw();
    };
    const label = t("phone-face", { number: index + 1 });
    const props = {
      type: "button",
      "aria-pressed": key === ownFace(),
      disabled: key !== ownFace() && taken.includes(key),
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
  const owner =
    room.owner && room.owner !== room.name && t("phone-owner", { name: room.words.owner ?? "" });
  return [owner, `${mode} · ${seats}`, room.first_out && t("new-first-out")]
    .filter(Boolean)
    .join("\n");
}

/** @param {Preview} room Whoever has come back in another browser is one of these. */
function absentees({ code, away = [], words }) {
  const buttons = away.map(({ id, face }, index) => {
    const name = words.away?.[index] ?? "";
    return claimButton({ name, face }, () => enter({ type: "claim", code, id }));
  });
  return buttons.length > 0 && h("section.absent", {}, h("h2", {}, t("phone-were-here")), buttons);
}

/** @param {ClaimStatus} claim */
export function claimScreen(claim) {
  return entrance(
    h("h1", {}, t("phone-claiming")),
    trouble() || h("p.about", { role: "status" }, claim.words.text),
    button("", withdrawClaim, t("common-cancel")),
  );
}

export function invitedScreen() {
  const { preview: room, invited: code } = page;
  const watch = room ? !room.free : false;
  const playing = page.room && page.room.seat !== null && page.state && !page.state.finished;
  const justWatch = () => enter({ type: "join", code, watch: true });
  /** @type {Request} A seat in a game is given up only if the new place is had. */
  const request = { type: "join", code, watch, leave: Boolean(playing) };
  const join = () => (watch ? enter(request, { type: "sit" }) : enter(request));
  const askFirst = () =>
    ask(t("table-leave-title"), t("phone-leave-game"), t("room-for-good"), join);
  const named =
    room &&
    t(room.owner === room.name ? "phone-invited-by" : "phone-invited", { name: room.words.name });
  const [faces, nameField] = profileFields();
  const back = page.room
    ? t("friends-return-to", { name: page.room.words.name })
    : t("phone-other-rooms");
  return entrance(
    h("h1", {}, named || t("phone-invited-somewhere")),
    trouble() || h("p.about.lines", {}, room ? describe(room) : t("room-connecting")),
    room && absentees(room),
    room && !isUsual(room) && h("section.panel.house", {}, houseRules(room, "h2")),
    faces,
    form(
      playing ? askFirst : join,
      nameField,
      h("button.button.main", {}, t(watch ? "people-queue" : "people-sit")),
    ),
    watch && !playing && button("", justWatch, icon("eye"), t("room-watch")),
    (watch || page.room || page.invitedHere) && button(".flat", () => lookAt(""), back),
  );
}

export function homeScreen() {
  const rooms = page.rooms?.length ? h("ul.rooms", {}, page.rooms.map(roomRow)) : null;
  const arrange = iconButton("settings", t("phone-bots-options"), opener("bots"));
  return entrance(
    h("h1.unseen", {}, shownWord()),
    trouble(),
    rooms && h("section.listed", {}, h("h2", {}, t("phone-rooms")), rooms),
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
