// Asks before a step that cannot be taken back.

import { change } from "./app.js";
import { h } from "./dom.js";
import { t } from "./game.js";
import { button } from "./marks.js";

let asked = { title: "", text: "", yes: "", action: /** @type {() => unknown} */ (() => {}) };

/**
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 * @param {() => unknown} action
 */
export function ask(title, text, yes, action) {
  asked = { title, text, yes, action };
  change({ dialog: "question" });
}

/** @returns {[string, import("./dom.js").Child]} */
export function question() {
  const close = () => change({ dialog: "" });
  const agree = () => {
    close();
    asked.action();
  };
  const buttons = [button("", close, t("common-cancel")), button(".danger", agree, asked.yes)];
  return [asked.title, [h("p.note", {}, asked.text), h("div.buttons", {}, buttons)]];
}
