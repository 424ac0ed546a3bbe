// The choice of a game's mode, seats, time and length.

import { h } from "./dom.js";
import { game, t } from "./game.js";
import { choice, icon, letters } from "./marks.js";

/** @import {Child} from "./dom.js" */
/** @import {Options} from "./frames.js" */

/**
 * With no `change` it only shows.
 * @param {Options} options
 * @param {((changes: Partial<Options>) => void) | null} change
 */
export function optionsForm(options, change) {
  const { seats, lengths } = game.modes[options.mode];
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
  const rows = lengths.map(([start, count]) => {
    const title = h("b", {}, t("new-letters", { count: game.word.length - start }));
    return [
      start,
      [h("span", {}, title, h("small", {}, t("new-rounds", { count }))), letters(start)],
    ];
  });
  /** @type {[number, Child][]} */
  const counts = seats.map((count) => [count, count]);
  return h(
    "div.options",
    {},
    h("h3", {}, t("new-mode")),
    choice(t("new-mode"), modes, options.mode, change && setMode, ".tiles"),
    h("p.note", {}, t(`new-about-${options.mode}`)),
    options.mode === "blitz" && turnTime(options.turn_seconds, change),
    h(
      "div.line",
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
