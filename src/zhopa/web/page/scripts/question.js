// Asks before a step that cannot be taken back.

import { change } from "./app.js";
import { h } from "./dom.js";
import { t } from "./game.js";
import { button } from "./marks.js";

/** @type {[string, import("./dom.js").Child]} */
let asked = ["", null];

/**
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 * @param {() => unknown} action
 */
export function ask(title, text, yes, action, look = ".danger", no = t("common-cancel")) {
  const close = () => change({ dialog: "" });
  const agree = () => {
    close();
    action();
  };
  const buttons = [button("", close, no), button(look, agree, yes)];
  asked = [title, [h("p.note", {}, text), h("div.buttons", { key: title }, buttons)]];
  change({ dialog: "question" });
}

export function question() {
  return asked;
}
