// The rating, and the player's other figures.

import { choice } from "../scripts/controls.js";
import { classes, h } from "../scripts/dom.js";
import { svgAddress, t } from "../scripts/game.js";
import { icon } from "../scripts/pictures.js";
import { ask, showRefusal } from "./asking.js";
import { rulesFilter } from "./history.js";
import { action, box, nothing, question } from "./parts.js";
import { asked, choose, go, refresh, screens, sheet } from "./screens.js";

/** @import {Amount, Curve, Figures, Share} from "./answers.js" */

/** @param {Amount[]} figures */
function amounts(figures) {
  const rows = figures.map(({ label, value }) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, value)),
  );
  return h("dl.amounts", {}, rows);
}

/** @param {Share[]} groups */
function shares(groups) {
  return groups.map(({ label, share, text }) =>
    h(
      "p.share",
      {},
      h("span", {}, label),
      h("small", {}, text),
      h("span.filled", { style: { "--share": share } }),
    ),
  );
}

/**
 * @param {Curve} curve
 * @param {boolean[]} won
 */
function plot({ label, caption, values, lowest, highest, unit }, won) {
  const points = values.flatMap((value, index) => {
    const x = (100 * (index + 0.5)) / values.length;
    return value === null ? [] : [{ x, y: (100 * (highest - value)) / (highest - lowest), index }];
  });
  const line = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100' preserveAspectRatio='none'><polyline points='${points.map(({ x, y }) => [x, y]).join(" ")}' fill='none' stroke='#fff8' stroke-width='2' vector-effect='non-scaling-stroke'/></svg>`;
  const dots = points.map(({ x, y, index }) =>
    h("i", { class: classes({ won: won[index] }), style: { left: `${x}%`, top: `${y}%` } }),
  );
  const scale = [highest, Math.round((highest + lowest) / 2), lowest];
  const told = `${label}: ${values
    .filter((one) => one !== null)
    .map(Math.round)
    .join(", ")}`;
  return h(
    "figure.plot",
    {},
    h(
      "div.scale",
      { "aria-hidden": true },
      scale.map((mark) => h("small", {}, `${mark}${unit}`)),
    ),
    h("div.area", {}, h("img", { src: svgAddress(line), alt: told }), dots),
    h("figcaption.note", {}, caption),
  );
}

/**
 * @param {Figures} figures
 * @param {string} trend
 */
function panels(figures, trend) {
  const { curves, people, wins } = figures;
  /** @type {[string, string][]} */
  const trends = curves.map((one) => [one.trend, one.label]);
  const yardsticks = figures.yardsticks.map(([level, rating]) =>
    h("li", {}, h("small", {}, level), h("b", {}, rating)),
  );
  return [
    box(
      t("stats-trend-rating"),
      h(
        "p.lead-figure",
        {},
        h("strong.level", {}, figures.rating),
        h("small", {}, figures.last_change),
      ),
      h("ul.yardsticks", {}, yardsticks),
    ),
    box(
      figures.span,
      choice(figures.span, trends, trend, (trend) => choose({ trend }), ".even"),
      plot(curves.find((one) => one.trend === trend) ?? curves[0], figures.won),
      h("p.note.key", {}, h("i.won"), t("archive-won"), h("i"), t("archive-lost")),
    ),
    box(
      "",
      h("p.lead-figure", {}, h("strong.above", {}, wins), h("small", {}, t("stats-of-wins"))),
      amounts(figures.totals),
    ),
    box(t("alone-rounds"), amounts(figures.tiles)),
    box(t("stats-by-mode"), shares(figures.by_mode)),
    box(t("stats-by-level"), shares(figures.by_level)),
    people.length > 0 &&
      box(
        t("stats-people-title"),
        people.map(({ name, figures }) =>
          h("details", {}, h("summary", {}, name), amounts(figures)),
        ),
      ),
  ];
}

function askToStartAfresh() {
  const start = () => ask("history.start_afresh").catch(showRefusal).then(refresh);
  question(t("stats-afresh-title"), t("stats-afresh-about"), [
    ["keep", t("common-cancel"), ""],
    ["afresh", t("stats-afresh"), ".danger", start],
  ]);
}

screens.statistics = {
  draw({ rules = null, trend = "rating" }) {
    const overview = asked("history.statistics", { rules });
    if (!overview) return sheet(t("stats-title"), undefined);
    const { figures, warning, rule_sets } = overview;
    const filter = rulesFilter(rule_sets, rules);
    const start = action("new", ".main", () => go("new"), t("menu-new"));
    const afresh = action(
      "reset",
      ".flat.whole",
      askToStartAfresh,
      icon("again"),
      t("stats-afresh"),
    );
    return sheet(t("stats-title"), [
      warning && h("p.trouble.whole", { role: "alert" }, warning),
      filter && h("div.filters.whole", {}, filter),
      ...(figures
        ? [...panels(figures, trend), afresh]
        : [nothing("chart", t("stats-empty"), t("stats-empty-text"), start)]),
    ]);
  },
};
