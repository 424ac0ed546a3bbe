// What several of the app's screens are made of.

import { button } from "../scripts/controls.js";
import { h } from "../scripts/dom.js";
import { t } from "../scripts/game.js";
import { face, icon } from "../scripts/pictures.js";
import { change } from "../scripts/state.js";

/** @import {Child} from "../scripts/dom.js" */
/** @import {Person} from "./answers.js" */

/**
 * @param {Person} person
 * @param {string} colour
 */
export function likeness(person, colour = "var(--muted)") {
  const props = { style: { "--seat": colour }, "aria-hidden": true };
  const initial = [...person.name][0]?.toUpperCase();
  return h("span.portrait", props, person.face ? face(person.face) : initial);
}

/**
 * A button that `data-action` names.
 * @param {string} name
 * @param {string} look
 * @param {(() => unknown) | null} onclick
 * @param {Child[]} children
 */
export function action(name, look, onclick, ...children) {
  const props = { type: "button", "data-action": name, key: name, onclick, disabled: !onclick };
  return h(`button.button${look}`, props, ...children);
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function box(title, ...children) {
  return h("section.panel.box", { key: title }, title && h("h2", {}, title), ...children);
}

/**
 * In place of a list that has nothing in it.
 * @param {string} picture
 * @param {string} title
 * @param {string} text
 * @param {Child[]} children
 */
export function nothing(picture, title, text, ...children) {
  return h("div.nothing", {}, icon(picture), h("h2", {}, title), h("p", {}, text), ...children);
}

/**
 * @param {string} title
 * @param {string} text
 * @param {[id: string, label: string, look: string, action?: () => unknown][]} answers Each closes it.
 */
export function question(title, text, answers = [["ok", t("common-ok"), ".main"]]) {
  const buttons = answers.map(([id, label, look, then]) => {
    const answer = () => {
      change({ dialog: "" });
      then?.();
    };
    return action(id, look, answer, label);
  });
  const content = [text && h("p.note.lines", {}, text), h("div.answers", { key: title }, buttons)];
  change({ dialog: "question", question: [title, content] });
}

/**
 * A list to choose from, which the system shows in its own way.
 * @template T
 * @param {string} label
 * @param {[T, string][]} choices
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function dropdown(label, choices, chosen, choose) {
  const options = choices.map(([value, text], index) => {
    const selected = JSON.stringify(value) === JSON.stringify(chosen);
    return h("option", { key: index, value: index, selected }, text);
  });
  /** @param {HTMLSelectElement} select The attribute moves nothing once the player has chosen. */
  const shown = (select) => {
    select.selectedIndex = options.findIndex((one) => one.props.selected);
  };
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = (event) => choose(choices[event.target.selectedIndex][0]);
  return h("select.field", { "aria-label": label, key: label, onchange, shown }, options);
}

/**
 * @param {string} picture
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function menuItem(picture, label, onclick) {
  return button("", onclick, icon(picture), label);
}

/** @param {number} value */
export function signed(value) {
  return value > 0 ? `+${value}` : String(value).replace("-", "−");
}
