// What leaves the app or comes into it: "Move my games", a single game, and a text for friends.

import { h } from "../scripts/dom.js";
import { t } from "../scripts/game.js";
import { icon } from "../scripts/pictures.js";
import { change, page, toast } from "../scripts/state.js";
import { ask, Refused } from "./asking.js";
import { action, box, question } from "./parts.js";
import { go, refresh, screens, sheet, waiting } from "./screens.js";
import { reloadSettings } from "./settings.js";

/** @import {OnProgress} from "./asking.js" */
/** @import {Download, Taken} from "./answers.js" */

/** @param {string} text Where the browser lets nothing be copied, it is shown to copy by hand. */
async function copy(text, copied = t("daily-copied")) {
  try {
    await navigator.clipboard.writeText(text);
    toast(copied);
  } catch {
    const shown = h("p.lines.copyable", {}, text);
    change({ dialog: "question", question: [t("alone-copy-by-hand"), shown] });
  }
}

/** @param {string} text */
export function shareText(text) {
  if (!("share" in navigator && navigator.maxTouchPoints)) copy(text);
  else navigator.share({ text }).catch((error) => void (error.name === "AbortError" || copy(text)));
}

/**
 * Covers the screen while Python works. It goes on if the cover is closed.
 * @template T
 * @param {string} title
 * @param {(onProgress: OnProgress) => Promise<T>} work
 * @returns {Promise<T | undefined>} Nothing if it was refused, which the player is told.
 */
async function working(title, work) {
  change({ dialog: "question", question: [title, waiting()] });
  try {
    return await work((done, total) => {
      if (page.question[0] === title) change({ question: [title, waiting(done / (total || 1))] });
    });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    question(t("app-problem"), error.message);
    return undefined;
  }
}

/**
 * A browser downloads and shares only for a tap, and some that are built into other apps do neither.
 * @param {Download} download
 * @param {string} about
 */
function offerFile({ name, media, data, notes }, about = "") {
  const text = atob(data);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const file = new File([bytes], name, { type: media });
  const save = () => {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  const share = () => navigator.share({ files: [file] }).catch(() => {});
  const copyText = () => copy(new TextDecoder().decode(bytes), t("alone-copied"));
  const buttons = [
    action("download", ".main", save, icon("import"), t("alone-download")),
    navigator.canShare?.({ files: [file] }) &&
      action("send", "", share, icon("send"), t("phone-send")),
    media.endsWith("json") && action("copy", "", copyText, icon("copy"), t("alone-copy")),
  ];
  const told = [about, ...notes].filter(Boolean).join("\n");
  const content = [h("p", {}, name), h("p.note.lines", {}, told), h("div.answers", {}, buttons)];
  change({ dialog: "question", question: [t("alone-file-ready"), content] });
}

/** @param {string} game */
export function askToExport(game) {
  const write = (/** @type {string} */ kind) => async () => {
    const file = await working(t("report-export-title"), () =>
      ask("moving.export", { game, kind }),
    );
    if (file) offerFile(file);
  };
  question(t("report-export-title"), t("report-export-text"), [
    ["page", t("report-as-page"), ".main", write("page")],
    ["record", t("report-as-record"), "", write("record")],
  ]);
}

async function pack() {
  const file = await working(t("move-working"), (told) => ask("moving.pack", {}, told));
  if (file) offerFile(file, t("move-written"));
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Refused(t("alone-file-unread", { file: file.name })));
    reader.readAsDataURL(file);
  });
}

/**
 * @param {File} file
 * @param {boolean} [own] Whether all the games in it are the player's, once they have been asked.
 */
export async function takeFile(file, own = undefined) {
  const taken = await working(t("archive-importing"), async (told) => {
    await ask("moving.check_size", { name: file.name, size: file.size });
    return ask("moving.take", { name: file.name, data: await inBase64(file), own }, told);
  });
  if (taken?.question) {
    question(t("move-whose"), taken.question, [
      ["theirs", t("move-theirs"), "", () => takeFile(file, false)],
      ["mine", t("move-mine"), "", () => takeFile(file, true)],
    ]);
  } else if (taken) tellOf(taken);
}

/** @param {Taken} taken */
function tellOf({ lines, whole, game }) {
  refresh();
  reloadSettings();
  const [title, text] = [t(whole ? "archive-import-done" : "move-partly"), lines.join("\n")];
  if (!game) return question(title, text);
  question(title, text, [
    ["report", t("archive-import-report"), ".main", () => go("report", { game })],
    ["ok", t("common-ok"), ""],
  ]);
}

/** Any kind of file, because a phone greys out those whose endings it doesn't know. */
export function chooseFile() {
  const input = document.querySelector("#file") ?? document.createElement("input");
  if (!(input instanceof HTMLInputElement)) return;
  const onchange = () => input.files?.[0] && takeFile(input.files[0]);
  // Safari forgets a field that is not in the document.
  document.body.append(Object.assign(input, { id: "file", type: "file", hidden: true, onchange }));
  input.value = "";
  input.showPicker(); // a click would count as the second of a double tap
}

screens.moving = {
  draw: () =>
    sheet(
      t("move-title"),
      box(
        "",
        h("p", {}, t("move-about")),
        action("write", ".main", pack, icon("export"), t("move-write")),
        action("read", "", chooseFile, icon("import"), t("move-read")),
      ),
    ),
};
