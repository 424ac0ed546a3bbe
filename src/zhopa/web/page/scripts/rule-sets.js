// The choice among sets of rules, how one differs from the standard, and keeping it.

import { closeOver, openOver, redraw, toast } from "./app.js";
import { h } from "./dom.js";
import { game, t, words } from "./game.js";
import { isUsual, presetOf, same, setOf, told } from "./house.js";
import { button, choice, fan, field, form, icon, withSuits } from "./marks.js";
import { editRules } from "./our-rules.js";
import { keepSet, keepUnnamed, recallShelf, removeSet, setNamed, shelf } from "./shelf.js";

/** @import {Child} from "./dom.js" */
/** @import {Options, Rules} from "./frames.js" */

/** @type {{rules: Rules, name: string, trouble: string}} */
let naming = { rules: {}, name: "", trouble: "" };

/**
 * @param {Options} options
 * @param {(changes: Partial<Options>) => void} change
 */
export function rulesChoice({ rules, seats, word }, change) {
  // Whoever has changed the word does not want to read it here either.
  const presets = words().presets.map((one) =>
    same(one.rules, {}) && word !== game.word ? { ...one, name: t("house-usual") } : one,
  );
  const unnamed = [rules, shelf.unnamed].find((one) => one && !presetOf(one) && !setOf(one));
  const own = [...shelf.sets, ...(unnamed ? [{ name: t("house-ours"), rules: unnamed }] : [])];
  /** @param {Rules} chosen */
  const choose = (chosen) => {
    const nameless = [chosen, rules].find((one) => !presetOf(one) && !setOf(one));
    if (nameless) keepUnnamed(nameless);
    if (!same(chosen, rules)) change({ rules: chosen });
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
  const name = setOf(rules)?.name;
  const remove = () => {
    removeSet(name ?? "");
    toast(t("phone-set-removed", { name: name ?? "" }));
  };
  return [
    h("h3", {}, t("table-rules")),
    row(t("table-rules"), presets, ".sets"),
    own.length > 0 && row(t("phone-sets"), own, ".sets.kept"),
    differences({ rules }),
    h(
      "div.links",
      {},
      button(".flat", () => editRules(rules, seats, choose), icon("settings"), t("phone-edit")),
      name ? button(".flat", remove, icon("trash"), t("phone-set-remove")) : keepButton(rules),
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
export function keepButton(rules = {}, label = t("phone-set-keep")) {
  if (presetOf(rules) || setOf(rules)) return null;
  const open = () => {
    naming = { rules, name: "", trouble: "" };
    recallShelf();
    openOver("keep");
  };
  return button(".flat.keep", open, icon("star"), label);
}

/** @returns {[string, Child]} */
export function keepDialog() {
  const name = naming.name.trim().replace(/\s+/g, " ");
  const save = () => {
    if (!name) naming.trouble = t("phone-set-nameless");
    else if (shelf.sets.length >= game.most_sets && !setNamed(name)) {
      naming.trouble = t("phone-sets-full", { count: game.most_sets });
    } else {
      toast(t(keepSet(name, naming.rules) ? "phone-set-kept" : "phone-set-unstored", { name }));
      closeOver();
    }
    redraw();
  };
  /** @param {string} text */
  const typed = (text) => {
    Object.assign(naming, { name: text, trouble: "" });
    redraw();
  };
  const props = { maxlength: game.longest.set, enterkeyhint: "done", "data-first": true };
  return [
    t("phone-set-keep-these"),
    form(
      save,
      h("p.note", {}, t(setNamed(name) ? "phone-set-taken" : "phone-set-about")),
      field(t("phone-set-name"), naming.name, typed, props),
      naming.trouble && h("p.trouble", { role: "alert" }, naming.trouble),
      h("button.button.main", {}, t(setNamed(name) ? "phone-set-replace" : "phone-set-keep")),
    ),
  ];
}
