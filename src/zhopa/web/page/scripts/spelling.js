// The choice of the word that the letters spell.

import { closeOver, openOver, redraw } from "./app.js";
import { h } from "./dom.js";
import { game, t } from "./game.js";
import { choice, field, form } from "./marks.js";

/** @import {Child} from "./dom.js" */

/** @type {{text: string, wrong: boolean, done: (word: string) => void}} */
let typing = { text: "", wrong: false, done: () => {} };

/** @param {unknown} word */
export function isWord(word) {
  return typeof word === "string" && new RegExp(game.word_pattern, "u").test(word);
}

/**
 * @param {string} word
 * @param {(word: string) => void} done
 */
export function wordChoice(word, done) {
  const offered = game.words;
  const own = offered.includes(word) ? "" : word;
  /** @type {[string, Child][]} */
  const choices = offered.map((one) => [one, one]);
  choices.push([own, own || t("phone-word-other")]);
  /** @param {string} chosen */
  const choose = (chosen) => {
    if (offered.includes(chosen)) return done(chosen);
    typing = { text: own, wrong: false, done };
    openOver("word");
  };
  return [h("h3", {}, t("phone-word")), choice(t("phone-word"), choices, word, choose, ".sets")];
}

/** @returns {[string, Child]} */
export function wordDialog() {
  const submit = () => {
    const word = typing.text.trim().toUpperCase().normalize();
    typing.wrong = !isWord(word);
    if (typing.wrong) return redraw();
    closeOver();
    typing.done(word);
  };
  /** @param {string} text */
  const typed = (text) => {
    Object.assign(typing, { text, wrong: false });
    redraw();
  };
  const props = { autocapitalize: "characters", enterkeyhint: "done", "data-first": true };
  return [
    t("phone-word-own"),
    form(
      submit,
      h("p.note", {}, t("phone-word-about")),
      field(t("phone-word"), typing.text, typed, { ...props, "aria-invalid": typing.wrong }),
      typing.wrong && h("p.trouble", { role: "alert" }, t("phone-word-wrong")),
      h("button.button.main", {}, t("phone-done")),
    ),
  ];
}
