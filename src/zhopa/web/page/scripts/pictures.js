// Cards, icons, letters and faces.

import { classes, h } from "./dom.js";
import { game, picture, t, words } from "./game.js";
import { tableRoom, tableWord } from "./state.js";

/** @import {Props} from "./dom.js" */
/** @import {RoomInfo} from "./frames.js" */

/**
 * It is as wide as `--w`.
 * @param {string | null} name None is a back.
 * @param {Props} props
 */
export function card(name, props = {}) {
  const art = h("img", { src: picture(name ?? "?"), alt: "", draggable: "false" });
  if (!name || name === "?") return h("span.card", props, art);
  const { index, name: label } = words().cards[name];
  const style = { color: game.inks[name.slice(-1)], ...props.style };
  const corner = { class: classes({ long: index.length > 1 }), "aria-hidden": true };
  return h(
    "span.card",
    { role: "img", "aria-label": label, ...props, style },
    art,
    h("b.index", corner, index),
    h("b.index.lower", corner, index),
  );
}

/** @param {string[]} names A picture beside words that say the same. */
export function fan(names) {
  const cards = names.map((name) => card(name));
  return h("span.few", { "aria-hidden": true, style: { "--count": cards.length } }, cards);
}

/** @param {string} word Empty for the cards alone. */
export function logo(word) {
  return h(
    "div.logo",
    word ? { role: "img", "aria-label": word } : { "aria-hidden": true },
    ["JD", "KH", "QS"].map((name) => card(name)),
    h(
      "span.word",
      {},
      [...word].map((letter) => h("b", {}, letter)),
    ),
  );
}

/** @param {string} name It takes the colour of the text. */
export function icon(name) {
  return h("i.icon", { style: { "--shape": `url("${picture(name)}")` }, "aria-hidden": true });
}

/**
 * A sentence, with our own suits in place of the system's, which may be emoji.
 * @param {string} text
 */
export function withSuits(text) {
  return text.split(new RegExp(`([${Object.keys(game.signs).join("")}])`)).map((part) => {
    const suit = game.signs[part];
    const props = { role: "img", "aria-label": words().suits[suit], "data-suit": suit };
    return part.length === 1 && suit ? h("span.sign", props, icon(suit)) : part;
  });
}

/** @param {number} value */
export function minus(value) {
  return String(value).replace("-", "−");
}

/** @param {number} earned With those that were given at the start. A game for points has none. */
export function letters(
  earned,
  falling = false,
  word = tableWord(),
  given = tableRoom()?.letters ?? 0,
) {
  if (tableRoom()?.rounds) return null;
  const label = earned ? t("phone-letters", { letters: word.slice(0, earned) }) : "";
  return h(
    "span.letters",
    { role: "img", "aria-label": label || t("phone-no-letters") },
    [...word].map((letter, index) => {
      const look = {
        earned: index < earned && index >= given,
        given: index < earned && index < given,
        falling: falling && index === earned - 1,
      };
      return h("b", { class: classes(look), "data-letter": letter });
    }),
  );
}

/** @param {string} key */
export function face(key) {
  return h("img.face", { src: picture(key), alt: "" });
}

/**
 * @param {RoomInfo} room
 * @param {number} seat
 */
export function portrait(room, seat, mood = "") {
  const [key, initial] = [room.words.faces[seat], [...room.words.names[seat]][0]];
  const props = { style: seatColour(room, seat), "aria-hidden": true };
  return h(
    "span.portrait",
    props,
    key ? face(key + mood) : initial ? initial.toUpperCase() : icon("person"),
  );
}

/**
 * @param {RoomInfo} room
 * @param {number} seat
 */
export function seatColour(room, seat) {
  return { "--seat": `var(--seat-${room.words.sides[seat]})` };
}

/**
 * @param {RoomInfo} room
 * @param {number} seat
 */
export function nameAt(room, seat) {
  return seat === room.seat ? t("common-you") : room.words.names[seat];
}

/**
 * @param {RoomInfo} room
 * @param {number | undefined} id Of a player or a spectator.
 */
export function nameOf({ players, spectators = [], words }, id) {
  if (id === undefined) return "";
  const seat = players.findIndex((one) => one?.id === id);
  return (
    words.names[seat] ?? words.spectators?.[spectators.findIndex((one) => one.id === id)] ?? ""
  );
}

/** Beside one who has come through the tunnel. */
export function fromAfar() {
  return h("small.afar", {}, icon("globe"), t("people-outside"));
}

/** @param {{name: string, face?: string | null}} one Someone who has no seat, and so no colour. */
export function person({ name, face: key }) {
  const props = { style: { "--seat": "var(--muted)" }, "aria-hidden": true };
  return h("span.portrait", props, key ? face(key) : [...name][0].toUpperCase());
}
