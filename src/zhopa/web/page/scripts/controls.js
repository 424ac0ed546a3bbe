// Buttons, fields, panels and questions.

import { h } from "./dom.js";
import { t } from "./game.js";
import { icon } from "./pictures.js";
import { change, closeOver, openOver, page, redraw } from "./state.js";

/** @import {Child, Props} from "./dom.js" */

/**
 * @param {string} look Its classes: "", ".main", ".flat" or ".danger".
 * @param {() => unknown} action
 * @param {Child[]} children
 */
export function button(look, action, ...children) {
  return h(`button.button${look}`, { type: "button", onclick: action }, ...children);
}

/**
 * The main button of a screen, which `data-action` names for programs.
 * @param {string} name
 * @param {(() => unknown) | null} action None submits its form.
 * @param {Child[]} children
 */
export function mainButton(name, action, ...children) {
  const props = action ? { type: "button", onclick: action } : { class: "sticks" };
  return h("button.button.main", { ...props, "data-action": name }, ...children);
}

/** @param {string} dialog */
export function opener(dialog) {
  return () => change({ dialog });
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} action
 * @param {Child[]} children
 */
export function iconButton(name, label, action, ...children) {
  const props = { type: "button", "aria-label": label, title: label, onclick: action, key: name };
  return h("button.button.round", { ...props, "data-icon": name }, icon(name), ...children);
}

/**
 * A few choices, of which one is chosen. With no `choose` it only shows.
 * @template T
 * @param {string} label
 * @param {[T, Child][]} choices
 * @param {T} chosen
 * @param {((value: T) => void) | null} choose
 */
export function choice(label, choices, chosen, choose, look = "") {
  return h(
    `div.choice${look}`,
    { role: "group", "aria-label": label, key: label },
    choices.map(([value, content]) => {
      const props = { type: "button", "aria-pressed": value === chosen, disabled: !choose };
      return h("button", { ...props, onclick: () => choose?.(value) }, content);
    }),
  );
}

/**
 * @param {() => void} submit
 * @param {Child[]} children
 */
export function form(submit, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { onsubmit }, ...children);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => void} typed
 * @param {Props} props
 */
export function field(label, value, typed, props = {}) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = (event) => typed(event.target.value);
  const named = { "aria-label": label, placeholder: label, autocomplete: "off" };
  /** @param {HTMLInputElement} input Left alone while it agrees, or typing would be disturbed. */
  const shown = (input) => {
    if (input.value !== value) input.value = value;
  };
  return h("input.field", { type: "text", ...named, oninput, shown, ...props });
}

/**
 * @param {Child} label
 * @param {string} picture
 * @param {boolean} on
 * @param {() => void} flip
 */
export function toggle(label, picture, on, flip) {
  const onclick = () => {
    flip();
    redraw();
  };
  const props = { type: "button", role: "switch", "aria-checked": on, onclick };
  return h("button.button.switch", props, icon(picture), h("span", {}, label));
}

/**
 * A panel over the table.
 * @param {string} key
 * @param {Child} content
 * @param {Child} buttons
 */
export function cover(key, content, buttons) {
  const parts = [h("div.scrolls", { tabindex: 0 }, content), h("div.buttons", {}, buttons)];
  return h("section.cover", { key, "data-cover": key }, h("div.panel", {}, parts));
}

/**
 * Asks before a step that cannot be taken back.
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 * @param {() => unknown} action
 */
export function ask(title, text, yes, action, look = ".danger", no = t("common-cancel")) {
  const agree = () => {
    closeOver();
    action();
  };
  const buttons = [button("", closeOver, no), button(look, agree, yes)];
  const content = [h("p.note", {}, text), h("div.buttons", { key: title }, buttons)];
  change({ dialog: "question", question: [title, content], under: null });
}

/** @type {typeof ask} Either answer leads back to the dialog that is open now. */
export function askOver(...question) {
  openOver("question");
  const { under } = page;
  ask(...question);
  page.under = under;
}
