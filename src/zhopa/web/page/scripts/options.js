// The choice of a game's rules, mode, seats, time, length and word.

import { toast } from "./app.js";
import { h } from "./dom.js";
import { game, t } from "./game.js";
import { fitted, presetOf } from "./house.js";
import { choice, icon, letters } from "./marks.js";
import { rulesChoice } from "./rule-sets.js";
import { wordChoice } from "./spelling.js";

/** @import {Child} from "./dom.js" */
/** @import {Options} from "./frames.js" */

/**
 * With no `set` it only shows.
 * @param {Options} options
 * @param {((changes: Partial<Options>) => void) | null} set It gets only sound changes.
 */
export function optionsForm(options, set) {
  /** @param {Partial<Options>} changes */
  const soundly = (changes) => {
    const { rules, note } = fitted({ ...options, ...changes });
    if (note) toast(note);
    set?.(note ? { ...changes, rules } : changes);
  };
  const change = set && soundly;
  const { seats } = game.modes[options.mode];
  const rounds = presetOf(options.rules)?.rounds[options.mode];
  /** @type {[string, Child][]} */
  const modes = Object.entries(game.modes).map(([mode, about]) => [
    mode,
    [icon(about.icon), t(`common-mode-${mode}`)],
  ]);
  /** @param {string} mode */
  const setMode = (mode) => {
    const allowed = game.modes[mode].seats;
    change?.({ mode, seats: allowed.includes(options.seats) ? options.seats : allowed[0] });
  };
  /** @type {[number, Child][]} */
  const rows = game.lengths.map((start, index) => {
    const title = h("b", {}, t("new-letters", { count: game.word.length - start }));
    const about = rounds && h("small", {}, t("new-rounds", { count: rounds[index] }));
    return [start, [h("span", {}, title, about), letters(start, false, options.word)]];
  });
  /** @type {[number, Child][]} */
  const counts = seats.map((count) => [count, count]);
  return h(
    "div.options",
    {},
    change && rulesChoice(options, change),
    h("h3", {}, t("new-mode")),
    choice(t("new-mode"), modes, options.mode, change && setMode, ".tiles"),
    h("p.note", {}, t(`new-about-${options.mode}`)),
    options.mode === "blitz" && turnTime(options.turn_seconds, change),
    h(
      "div.line.seating",
      {},
      h("h3", {}, t("new-seats")),
      choice(
        t("new-seats"),
        counts,
        options.seats,
        change && ((count) => change({ seats: count })),
      ),
    ),
    h("h3", {}, t("new-length")),
    choice(
      t("new-length"),
      rows,
      options.letters,
      change && ((start) => change({ letters: start })),
      ".list",
    ),
    change && wordChoice(options.word, (word) => change({ word })),
  );
}

/**
 * @param {number} seconds
 * @param {((changes: Partial<Options>) => void) | null} change
 */
function turnTime(seconds, change) {
  const choices = [...new Set([...game.turn_seconds, seconds])].map((count) =>
    h(
      "option",
      { key: count, selected: count === seconds, value: count },
      t("common-seconds", { count }),
    ),
  );
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = (event) => change?.({ turn_seconds: Number(event.target.value) });
  const select = h("select.field", { onchange, disabled: !change }, choices);
  return h("label.line", {}, h("h3", {}, t("new-turn-time")), select);
}
