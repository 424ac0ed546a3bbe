// The deal of the day: one day, to play or to look back on, over the calendar.

import { iconButton } from "../scripts/controls.js";
import { classes, h } from "../scripts/dom.js";
import { t } from "../scripts/game.js";
import { icon, withSuits } from "../scripts/pictures.js";
import { shareText } from "./moving.js";
import { action, box } from "./parts.js";
import { asked, choose, go, screens, sheet } from "./screens.js";
import { sit } from "./table.js";

/** @import {Calendar, CalendarDay, Day, DayOutcome, DayRound} from "./answers.js" */

/** @param {Day} day */
function offer({ title, par, play, note }) {
  return box(
    title,
    h("p", {}, t("daily-about")),
    h("p.goal", {}, h("b", {}, par), h("small", {}, t("daily-par-about"))),
    h("p.note", {}, t("daily-scoring")),
    play ? h("p.note", {}, note) : h("p.trouble", { role: "alert" }, note),
  );
}

/**
 * @param {DayRound} one
 * @param {number} round
 */
function roundRow({ score, par, how, lines }, round) {
  const ways = lines.map(({ who, move, game, at, note }) => {
    const onclick = () => go("replay", { game, round, move: at, note });
    return h("button", { type: "button", onclick }, who && h("small", {}, who), withSuits(move));
  });
  return h(
    "li",
    {},
    h(
      "p",
      {},
      h("span", {}, t("common-round", { number: round + 1 })),
      h("b", { class: how }, score),
      h("small", {}, t("daily-par-is", { par })),
    ),
    h("div.ways", {}, ways),
  );
}

/**
 * @param {string} title
 * @param {DayOutcome} outcome
 */
function result(title, { game, lead, how, verdict, scores, accuracy, star, about_star, rounds }) {
  const words = [h("b", {}, verdict), h("small", {}, scores), accuracy && h("small", {}, accuracy)];
  return box(
    title,
    h("p.lead-figure", {}, h("strong", { class: how }, lead), h("span", {}, words)),
    h("p.starred", { class: classes({ earned: star }) }, icon("star"), about_star),
    action("review", "", () => go("review", { game }), icon("search"), t("report-review")),
    h(
      "details",
      {},
      h("summary", {}, t("alone-day-rounds")),
      h("ol.day-rounds", {}, rounds.map(roundRow)),
    ),
  );
}

/**
 * @param {CalendarDay} one
 * @param {string} chosen
 */
function cell({ day, number, title, open, today, begun, lead, how, star }, chosen) {
  const pick = () => {
    choose({ day, month: day });
    document.querySelector(".sheet > .scrolls")?.scrollTo(0, 0);
  };
  const props = {
    type: "button",
    key: day,
    class: classes({ today, begun }),
    disabled: !open,
    "aria-pressed": day === chosen,
    "aria-label": [title, lead && t("daily-lead", { lead })].filter(Boolean).join(": "),
    "data-day": day,
    onclick: pick,
  };
  const mark = lead ? h("small", { class: how }, lead) : begun && icon("pause");
  return h("button", props, number, mark, star && h("span.star", {}, icon("star")));
}

/**
 * @param {Calendar} month
 * @param {string} chosen
 */
function calendar({ title, weekdays, blanks, days, earlier, later, streak, about }, chosen) {
  /** @type {(name: string, label: string, month: string | null) => import("../scripts/dom.js").View} */
  const turn = (name, label, month) => {
    const made = iconButton(name, label, () => choose({ month }));
    Object.assign(made.props, { disabled: !month, "data-repeats": true });
    return made;
  };
  const heads = weekdays.map((name) => h("small", { "aria-hidden": true }, name));
  return h(
    "section.panel.box.calendar",
    {},
    h(
      "header",
      {},
      turn("back", t("alone-earlier"), earlier),
      h("h2", {}, title),
      turn("forward", t("alone-later"), later),
    ),
    h(
      "div.days",
      { style: { "--first": blanks + 1 } },
      heads,
      days.map((one) => cell(one, chosen)),
    ),
    h(
      "p.starred",
      { class: classes({ earned: streak }) },
      icon("bolt"),
      t("daily-streak", { count: streak }),
    ),
    h("p.note", {}, about),
  );
}

screens.day = {
  draw(args) {
    const day = asked("days.day", { day: args.day });
    const month = asked("days.calendar", { day: args.month ?? args.day });
    if (!(day && month)) return sheet(t("daily-title"), undefined);
    args.day ??= day.day; // midnight must not turn the page
    const { outcome, play } = day;
    const start = () => sit("days.play", { day: day.day });
    const footer = outcome
      ? [
          action("practise", "", start, t("alone-day-again")),
          action("share", ".main", () => shareText(outcome.for_friends), t("alone-day-share")),
        ]
      : play && action("play", ".main", start, icon("play"), play);
    const content = [outcome ? result(day.title, outcome) : offer(day), calendar(month, day.day)];
    return sheet(t("daily-title"), content, { footer });
  },
};
