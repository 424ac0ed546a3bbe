// The choice among sets of rules, how one differs from the standard, and saving it under a name.

import { askOver, button, choice, field, form } from "./controls.js";
import { h } from "./dom.js";
import { game, t, words } from "./game.js";
import { editRules } from "./our-rules.js";
import { fan, icon, withSuits } from "./pictures.js";
import { isUsual, presetOf, same, setOf, told } from "./rules.js";
import { change, closeOver, openOver, page, redraw, toast } from "./state.js";
import { readStorage, storedRules, storeRules } from "./storage.js";

/** @import {Child} from "./dom.js" */
/** @import {Options, Rules} from "./game.js" */
/** @import {Dialog} from "./state.js" */

/** @param {string} name In any letter case. */
function setNamed(name) {
  return storedRules.sets.find((one) => one.name.toLowerCase() === name.toLowerCase());
}

/** @param {string} name Two buttons must not look alike, in any language. */
function isBuiltIn(name) {
  const taken = Object.values(game.languages).flatMap(({ presets, labels }) => [
    ...presets.map((one) => one.name),
    ...["house-ours", "house-usual"].map((key) => labels[key].join("")),
  ]);
  return taken.some((one) => one.toLowerCase() === name.toLowerCase());
}

/** @param {string} name */
function setsWithout(name) {
  return storedRules.sets.filter((one) => one !== setNamed(name));
}

/**
 * @param {Options} options
 * @param {(changes: Partial<Options>) => void} set
 */
export function rulesChoice({ rules, seats, word }, set) {
  // Whoever has changed the word does not want to read it here either.
  const presets = words().presets.map((one) =>
    same(one.rules, {}) && word !== game.word ? { ...one, name: t("house-usual") } : one,
  );
  const unnamed = [rules, storedRules.unnamed].find((one) => one && !presetOf(one) && !setOf(one));
  const own = [
    ...storedRules.sets,
    ...(unnamed ? [{ name: t("house-ours"), rules: unnamed }] : []),
  ];
  /** @param {Rules} chosen */
  const choose = (chosen) => {
    const nameless = [chosen, rules].find((one) => !presetOf(one) && !setOf(one));
    if (nameless) storeRules(() => ({ unnamed: nameless }));
    if (!same(chosen, rules)) set({ rules: chosen });
  };
  /**
   * @param {string} label
   * @param {{name: string, rules: Rules}[]} sets
   * @param {string} look
   */
  const row = (label, sets, look) => {
    /** @type {[Rules, Child][]} */
    const choices = sets.map((one) => [one.rules, h("span.name", {}, one.name)]);
    const chosen = sets.find((one) => same(one.rules, rules))?.rules ?? rules;
    return choice(label, choices, chosen, choose, look);
  };
  const name = setOf(rules)?.name ?? "";
  const forget = () => storeRules(() => ({ unnamed: rules, sets: setsWithout(name) }));
  const remove = () =>
    askOver(
      t("phone-set-remove-title"),
      t("phone-set-remove-about", { name }),
      t("phone-set-remove"),
      forget,
    );
  return [
    h("h3", {}, t("table-rules")),
    row(t("table-rules"), presets, ".sets"),
    own.length > 0 && row(t("phone-sets"), own, ".sets.named"),
    differences({ rules }),
    h(
      "div.links",
      {},
      button(".flat", () => editRules(rules, seats, choose), icon("settings"), t("phone-edit")),
      name ? button(".flat", remove, icon("trash"), t("phone-set-remove")) : saveSetButton(rules),
    ),
  ];
}

/** @param {{rules?: Rules, word?: string}} table */
export function differences(table) {
  if (isUsual(table)) return null;
  const lines = told("differences", table);
  if (lines === null) return h("p.trouble", { role: "alert" }, t("phone-rules-unknown"));
  if (!lines) return h("p.note", {}, t("phone-loading"));
  // A line that is new is a new element, and so it lights up.
  const items = lines.map(({ cards, text }) =>
    h("li", { key: text }, fan(cards), h("span", {}, withSuits(text))),
  );
  return h("ul.differences", { "aria-label": t("phone-differences") }, items);
}

/** @param {Rules} rules Nothing, if they already have a name. */
export function saveSetButton(rules = {}, label = t("phone-set-keep")) {
  if (presetOf(rules) || setOf(rules)) return null;
  const open = () => {
    page.newSet = { rules, name: "", trouble: "" };
    readStorage();
    openOver("save-set");
  };
  return button(".flat.save-set", open, icon("star"), label);
}

/** @returns {Dialog} */
export function saveSetDialog() {
  const { newSet } = page;
  const name = newSet.name.trim().replace(/\s+/g, " ");
  const save = () => {
    if (!name) newSet.trouble = t("phone-set-nameless");
    else if (isBuiltIn(name)) newSet.trouble = t("phone-set-built-in", { name });
    else if (storedRules.sets.length >= game.most_sets && !setNamed(name)) {
      newSet.trouble = t("phone-sets-full", { count: game.most_sets });
    } else {
      const lasts = storeRules(() => ({
        sets: [...setsWithout(name), { name, rules: newSet.rules }],
      }));
      toast(t(lasts ? "phone-set-kept" : "phone-set-unstored", { name }));
      closeOver();
    }
    redraw();
  };
  const typed = (/** @type {string} */ name) =>
    change({ newSet: { ...newSet, name, trouble: "" } });
  const props = { maxlength: game.longest.set, enterkeyhint: "done", "data-first": true };
  return [
    t("phone-set-keep-these"),
    form(
      save,
      h("p.note", {}, t(setNamed(name) ? "phone-set-taken" : "phone-set-about")),
      field(t("phone-set-name"), newSet.name, typed, props),
      newSet.trouble && h("p.trouble", { role: "alert" }, newSet.trouble),
      h("button.button.main", {}, t(setNamed(name) ? "phone-set-replace" : "phone-set-keep")),
    ),
  ];
}
