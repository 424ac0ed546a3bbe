// Asking others to the room: its QR code, its link, and a sentence to send.

import { button, choice } from "./controls.js";
import { h } from "./dom.js";
import { svgAddress, t } from "./game.js";
import { icon } from "./pictures.js";
import { change, page, redraw, toast } from "./state.js";

/** @import {RoomInfo} from "./frames.js" */

/** @type {Map<string, string>} The picture of each link; empty while it is on its way. */
const codes = new Map();

/** @param {RoomInfo} room */
function linkTo(room) {
  return `${page.addresses[page.addressIndex] ?? location.origin + location.pathname}#${room.code}`;
}

/** @param {string} link */
async function fetchCode(link) {
  codes.set(link, "");
  try {
    const response = await fetch("qr", { method: "POST", body: link });
    if (!response.ok) throw new Error(response.statusText);
    codes.set(link, svgAddress(await response.text()));
    redraw();
  } catch {
    setTimeout(() => codes.delete(link), 2000); // the next drawing tries again
  }
}

/** @param {RoomInfo} room */
export function qrCode(room) {
  const link = linkTo(room);
  if (!codes.has(link)) fetchCode(link);
  const src = codes.get(link);
  return h("div.qr", {}, src && h("img", { src, alt: t("phone-qr") }));
}

/** @param {RoomInfo} room */
async function share(room) {
  const text = t("invite-sentence", { link: linkTo(room) });
  if (navigator.share) return navigator.share({ text }).catch(() => {});
  // Over plain http there is no clipboard, but a selection can still be copied.
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  (document.querySelector("dialog[open]") ?? document.body).append(area);
  area.select();
  area.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  area.remove();
  focused?.focus();
  toast(t(copied ? "phone-copied" : "phone-not-copied"));
}

/** @param {RoomInfo} room */
export function invitation(room) {
  /** @type {[number, string][]} */
  const hosts = page.addresses.map((link, index) => [index, new URL(link).hostname]);
  const choose = (/** @type {number} */ addressIndex) => change({ addressIndex });
  const label = t("share" in navigator ? "phone-share" : "room-copy");
  return h(
    "div.invitation",
    {},
    qrCode(room),
    h(
      "div.about",
      {},
      h("p.note", {}, t("invite-scan")),
      h("p.link", {}, linkTo(room)),
      hosts.length > 1 && choice(t("invite-address"), hosts, page.addressIndex, choose, ".wraps"),
      button("", () => share(room), icon("copy"), label),
    ),
  );
}
