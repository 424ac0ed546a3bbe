// The choice of a game's rules, mode, seats, time, length and word.

import { choice, field, form, toggle } from "./controls.js";
import { h } from "./dom.js";
import { game, t } from "./game.js";
import { icon, letters } from "./pictures.js";
import { rulesChoice } from "./rule-sets.js";
import { fitted, presetOf, same } from "./rules.js";
import { change, closeOver, openOver, page, redraw, toast } from "./state.js";

/** @import {Child} from "./dom.js" */
/** @import {Options} from "./game.js" */
/** @import {Dialog} from "./state.js" */

/**
 * With no `set` it only shows.
 * @param {Options} options
 * @param {((changes: Partial<Options>) => void) | null} set It gets only sound changes.
 */
export function optionsForm(options, set) {
  /** @param {Partial<Options>} changes */
  const soundly = (changes) => {
    const { squeezed } = page;
    const before =
      squeezed && same(squeezed.fitted, options.rules) ? squeezed.wanted : options.rules;
    const wanted = changes.rules ?? before;
    const { rules, note } = fitted({ ...options, ...changes, rules: wanted });
    const unchanged = same(rules, options.rules);
    page.squeezed = note ? { wanted, fitted: rules } : null;
    if (note && (changes.rules || !unchanged)) toast(note);
    set?.(unchanged && !changes.rules ? changes : { ...changes, rules });
  };
  const choose = set && soundly;
  const { seats } = game.modes[options.mode];
  const manySides = options.mode !== "team" && options.seats > 2;
  const early = options.first_out && manySides;
  const rounds = early ? undefined : presetOf(options.rules)?.rounds[options.mode];
  /** @type {[Options["mode"], Child][]} */
  const modes = Object.values(game.modes).map((about) => [
    about.mode,
    [icon(about.icon), t(`common-mode-${about.mode}`)],
  ]);
  /** @param {Options["mode"]} mode */
  const setMode = (mode) => {
    const allowed = game.modes[mode].seats;
    choose?.({ mode, seats: allowed.includes(options.seats) ? options.seats : allowed[0] });
  };
  /** @type {[number, Child][]} */
  const rows = game.lengths.map((start, index) => {
    const title = h("b", {}, t("new-letters", { count: game.word.length - start }));
    const about = rounds && h("small", {}, t("new-rounds", { count: rounds[index] }));
    return [start, [h("span", {}, title, about), letters(start, false, options.word, start)]];
  });
  /** @type {[number, Child][]} */
  const counts = seats.map((count) => [count, count]);
  return h(
    "div.options",
    {},
    choose && rulesChoice(options, choose),
    h("h3", {}, t("new-mode")),
    choice(t("new-mode"), modes, options.mode, choose && setMode, ".tiles"),
    h("p.note", {}, t(`new-about-${options.mode}`)),
    options.mode === "blitz" && turnTime(options.turn_seconds, choose),
    h(
      "div.line.seating",
      {},
      h("h3", {}, t("new-seats")),
      choice(
        t("new-seats"),
        counts,
        options.seats,
        choose && ((count) => choose({ seats: count })),
      ),
    ),
    h("h3", {}, t("new-length")),
    choice(
      t("new-length"),
      rows,
      options.letters,
      choose && ((start) => choose({ letters: start })),
      ".list",
    ),
    manySides && firstOut(options.first_out, choose),
    choose && wordChoice(options.word, (word) => choose({ word })),
  );
}

/**
 * @param {boolean} on
 * @param {((changes: Partial<Options>) => void) | null} choose
 */
function firstOut(on, choose) {
  const text = [t("new-first-out"), h("small", {}, t("phone-first-out-about"))];
  if (!choose) return on && h("p.first-out", {}, text);
  return h(
    "div.menu",
    {},
    toggle(text, "last", on, () => choose({ first_out: !on })),
  );
}

/**
 * @param {number} seconds
 * @param {((changes: Partial<Options>) => void) | null} choose
 */
function turnTime(seconds, choose) {
  const choices = [...new Set([...game.turn_seconds, seconds])].map((count) =>
    h(
      "option",
      { key: count, selected: count === seconds, value: count },
      t("common-seconds", { count }),
    ),
  );
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = (event) => choose?.({ turn_seconds: Number(event.target.value) });
  const select = h("select.field", { onchange, disabled: !choose }, choices);
  return h("label.line", {}, h("h3", {}, t("new-turn-time")), select);
}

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
    page.newWord = { text: own, wrong: false, done };
    openOver("word");
  };
  return [h("h3", {}, t("phone-word")), choice(t("phone-word"), choices, word, choose, ".sets")];
}

/** @returns {Dialog} */
export function wordDialog() {
  const { newWord } = page;
  const submit = () => {
    const word = newWord.text.trim().toUpperCase().normalize();
    newWord.wrong = !isWord(word);
    if (newWord.wrong) return redraw();
    closeOver();
    newWord.done(word);
  };
  const typed = (/** @type {string} */ text) =>
    change({ newWord: { ...newWord, text, wrong: false } });
  const props = { autocapitalize: "characters", enterkeyhint: "done", "data-first": true };
  return [
    t("phone-word-own"),
    form(
      submit,
      h("p.note", {}, t("phone-word-about")),
      field(t("phone-word"), newWord.text, typed, { ...props, "aria-invalid": newWord.wrong }),
      newWord.wrong && h("p.trouble", { role: "alert" }, t("phone-word-wrong")),
      h("button.button.main", {}, t("phone-done")),
    ),
  ];
}
