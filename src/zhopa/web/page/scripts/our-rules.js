// "Our rules": the server's form, in which each choice carries the rules that it leads to.

import { button, iconButton } from "./controls.js";
import { classes, h } from "./dom.js";
import { t } from "./game.js";
import { fan, withSuits } from "./pictures.js";
import { askRules, RETRY, wait } from "./rules.js";
import { closeOver, openOver, page, redraw, toast } from "./state.js";

/** @import {View} from "./dom.js" */
/** @import {Rules} from "./game.js" */
/** @import {Dialog} from "./state.js" */

/**
 * @typedef {{label: string, chosen: boolean, rules: Rules | null, note: string | null}} Choice
 * @typedef {{field: string, value: number, least: number, most: number}} Range
 * @typedef {object} Question
 * @property {string} id
 * @property {string} text
 * @property {Choice[]} choices
 * @property {boolean} changed
 * @property {string | null} idle
 * @property {Range | null} number
 * @typedef {{id: string, title: string, cards: string[], questions: Question[]}} Group
 * @typedef {{id: string, index?: number, value?: number}} Tap A choice, or else a number.
 */

const IN_A_ROW = 4; // choices that the narrowest phone has room for

/**
 * A tap waits until the form has come for the taps before it. So however quick they are, none is
 * lost, and none is made on a form that is out of date.
 */
export class Draft {
  /** @type {Group[]} */
  groups = [];
  /** @type {Tap[]} */
  taps = [];
  /** @type {{id: string, text: string} | null} What else the last tap did, or why it did nothing. */
  note = null;
  busy = false;
  /** @type {string | null} */
  warning = null;
  failing = false;
  closing = false;

  /**
   * @param {Rules} rules
   * @param {number} seats
   * @param {(rules: Rules) => void} done
   */
  constructor(rules, seats, done) {
    this.rules = rules;
    this.seats = seats;
    this.done = done;
  }

  get open() {
    return page.rulesDraft === this && page.dialog === "our-rules";
  }

  /** @param {Tap} tap It replaces one on the same question that is still waiting. */
  add(tap) {
    this.taps = [...this.taps.filter((one, index) => !index || one.id !== tap.id), tap];
    if (!this.busy) this.work();
    redraw();
  }

  /** @param {Rules} [start] */
  async work(start) {
    this.busy = true;
    if (start && !(await this.load(start))) await this.load({});
    while (this.taps.length && this.open) {
      const rules = this.after(this.taps[0]);
      if (rules) await this.load(rules);
      this.taps.shift();
      redraw();
    }
    this.busy = false;
    if (this.closing) this.close();
    redraw();
  }

  /** @param {Tap} tap */
  after({ id, index, value }) {
    const question = this.groups.flatMap((group) => group.questions).find((one) => one.id === id);
    const choice = index === undefined ? undefined : question?.choices[index];
    this.note = choice?.note ? { id, text: choice.note } : null;
    if (choice) return choice.chosen ? null : choice.rules;
    return question?.number && { ...this.rules, [question.number.field]: value };
  }

  /** @param {Rules} rules */
  async load(rules) {
    while (this.open) {
      try {
        const form = await askRules("form", rules, { seats: String(this.seats) });
        Object.assign(this, form, { failing: false });
        return Boolean(form);
      } catch {
        this.failing = true;
        if (this.closing) this.close();
        redraw();
        await wait(RETRY);
      }
    }
  }

  /** It waits for the taps that are on their way, unless the server is not answering. */
  close() {
    this.closing = true;
    if (!this.open || (this.taps.length && !this.failing)) return redraw();
    closeOver();
    if (this.groups.length) this.done(this.rules);
    if (this.taps.length) toast(t("phone-rules-lost"));
  }
}

/**
 * @param {Rules} rules
 * @param {number} seats
 * @param {(rules: Rules) => void} done
 */
export function editRules(rules, seats, done) {
  page.rulesDraft = new Draft(rules, seats, done);
  openOver("our-rules");
  page.rulesDraft.work(rules);
}

/** @returns {Dialog} */
export function ourRules() {
  const draft = page.rulesDraft;
  const groups = draft.groups.map(({ id, title, cards, questions }) =>
    h(
      "section.group",
      { key: id },
      h("header", {}, fan(cards), h("h3", {}, withSuits(title))),
      questions.map(questionRow),
    ),
  );
  const done = button(
    ".main",
    () => draft.close(),
    t(draft.closing ? "phone-loading" : "phone-done"),
  );
  const warning = draft.warning && h("p.trouble", { role: "alert" }, draft.warning);
  const trouble = draft.failing && h("p.trouble", { role: "alert" }, t("phone-no-answer"));
  return [
    t("house-ours"),
    h(
      "div.our-rules",
      { "aria-busy": draft.busy },
      groups.length ? groups : h("p.note", {}, t("phone-loading")),
      h("footer.sticks", {}, trouble || warning, done),
    ),
  ];
}

/** @param {Question} question */
function questionRow({ id, text, choices, changed, idle, number }) {
  const draft = page.rulesDraft;
  const waiting = draft.taps.filter((tap) => tap.id === id).at(-1);
  const buttons = choices.map(({ label, chosen, rules }, index) => {
    const props = {
      type: "button",
      "aria-pressed": waiting ? waiting.index === index : chosen,
      "aria-disabled": !rules,
      onclick: () => draft.add({ id, index }),
    };
    return h("button", props, withSuits(label));
  });
  const many = choices.length > IN_A_ROW ? ".many" : "";
  const ahead = waiting && (waiting.value ?? Number(choices[waiting.index ?? 0].label));
  const note = draft.note?.id === id ? draft.note.text : idle;
  return h(
    "div.question",
    { key: id, "data-question": id, class: classes({ changed, idle }) },
    h("p", { id: `asked-${id}` }, withSuits(text)),
    h(`div.choice${many}`, { role: "group", "aria-labelledby": `asked-${id}` }, buttons),
    number && stepper(id, text, { ...number, value: ahead || number.value }),
    h("p.note", { role: "status" }, note && withSuits(note)),
  );
}

/**
 * @param {string} id
 * @param {string} label
 * @param {Range} range
 */
function stepper(id, label, { value, least, most }) {
  /** @param {number} wanted */
  const set = (wanted) =>
    page.rulesDraft.add({ id, value: Math.min(most, Math.max(least, wanted)) });
  /** @param {{type: string, target: HTMLInputElement}} event Safari may never say "change". */
  const typed = ({ type, target }) => {
    const wanted = Number(target.value);
    const whole = target.value.trim() !== "" && Number.isInteger(wanted);
    if (whole && wanted >= least && wanted <= most) {
      if (wanted !== value) set(wanted);
    } else if (type === "change" || wanted > most) {
      const nearest = whole ? Math.min(most, Math.max(least, wanted)) : value;
      target.value = String(nearest);
      if (nearest !== value) set(nearest);
      toast(t("phone-number-range", { least, most, nearest }));
    }
  };
  /** @param {HTMLInputElement} input What is being typed is left alone. */
  const shown = (input) => {
    if (input.dataset.shown !== String(value)) input.value = input.dataset.shown = String(value);
  };
  /** @param {View} view Each quick tap on it is meant. */
  const step = (view) => ({ ...view, props: { ...view.props, "data-repeats": true } });
  const props = { inputmode: "numeric", enterkeyhint: "done", "aria-label": label };
  return h(
    "div.stepper",
    {},
    step(iconButton("minus", t("phone-less"), () => set(value - 1))),
    h("input.field", { type: "text", ...props, oninput: typed, onchange: typed, shown }),
    step(iconButton("plus", t("phone-greater"), () => set(value + 1))),
  );
}
