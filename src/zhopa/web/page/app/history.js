// Finished games: their list, and one game's report.

import { button, iconButton } from "../scripts/controls.js";
import { classes, h } from "../scripts/dom.js";
import { game, t } from "../scripts/game.js";
import { icon, letters, minus } from "../scripts/pictures.js";
import { rulesName, unusualName } from "../scripts/rules.js";
import { ask, showRefusal } from "./asking.js";
import { askToExport, chooseFile } from "./moving.js";
import { action, box, dropdown, likeness, nothing, question } from "./parts.js";
import { asked, back, choose, go, screens, sheet } from "./screens.js";

/** @import {Rules} from "../scripts/game.js" */
/** @import {GameList, ListedEvening, ListedGame, Report} from "./answers.js" */

const AT_A_TIME = 20;

/**
 * Nothing, unless more than one set has been played.
 * @param {Rules[]} sets
 * @param {Rules | null} chosen
 */
export function rulesFilter(sets, chosen) {
  /** @type {[Rules | null, string][]} */
  const choices = sets.map((rules) => [rules, rulesName(rules)]);
  choices.unshift([null, t("alone-any-rules")]);
  const many = sets.length > 1 || chosen;
  return many && dropdown(t("table-rules"), choices, chosen, (rules) => choose({ rules }));
}

/** @param {ListedGame} one */
function gameRow({ game, title, place, time, facts, marks, rules, people, in_evening, deleting }) {
  const remarks = [unusualName(rules ?? {}), ...marks].filter(Boolean).join(" · ");
  const props = { type: "button", onclick: () => go("report", { game, deleting }) };
  return h(
    "li",
    { key: game, class: classes({ inside: in_evening }) },
    h(
      "button.panel.game",
      props,
      h("b.badge-place", { class: classes({ first: place === 1 }) }, place ?? icon("eye")),
      h(
        "span",
        {},
        h("span.top", {}, h("b", {}, title), h("small", {}, time)),
        h("small", {}, facts.join(" · ")),
        h("small.name", {}, people.map((one) => one.name).join(", ")),
        remarks && h("small.marks", {}, remarks),
      ),
    ),
  );
}

/** @param {ListedEvening} evening */
function eveningRow({ day, word, tally }) {
  const heads = [
    t("people-tally-games"),
    t("people-tally-wins"),
    t("people-tally-spelled", { word }),
  ];
  const rows = tally.map(({ name, games, wins, spelled }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("div", {}, h("span.name", {}, name))),
      [games, wins, spelled].map((count) => h("td", {}, count)),
    ),
  );
  const columns = [[t("archive-evening"), h("small.note", {}, h("br"), day)], ...heads].map(
    (head) => h("th", { scope: "col" }, head),
  );
  const table = h("table.tally", {}, h("thead", {}, h("tr", {}, columns)), h("tbody", {}, rows));
  return h("li.panel.box", {}, table);
}

/**
 * @param {GameList} list
 * @param {{mode: string | null, outcome: string | null, rules: Rules | null, size: number}} wanted
 */
function gameList({ passed, rows, rule_sets, footnote }, { mode, outcome, rules, size }) {
  /** @type {[string | null, string][]} */
  const modes = Object.keys(game.modes).map((one) => [one, t(`common-mode-${one}`)]);
  /** @type {[string | null, string][]} */
  const outcomes = ["won", "lost", "watched"].map((one) => [one, t(`archive-only-${one}`)]);
  modes.unshift([null, t("archive-any-mode")]);
  outcomes.unshift([null, t("archive-any-outcome")]);
  const all = () => choose({ mode: null, outcome: null, rules: null });
  const items = rows.map((row) => (row.type === "ListedGame" ? gameRow(row) : eveningRow(row)));
  return h(
    "div.stacked.whole",
    {},
    h(
      "div.filters",
      {},
      dropdown(t("new-mode"), modes, mode, (mode) => choose({ mode })),
      dropdown(t("alone-outcome"), outcomes, outcome, (outcome) => choose({ outcome })),
      rulesFilter(rule_sets, rules),
    ),
    passed
      ? h("ul.stacked.games", {}, items)
      : nothing(
          "search",
          t("archive-none"),
          t("archive-none-text"),
          button("", all, t("archive-show-all")),
        ),
    passed > size && action("more", "", () => choose({ size: 2 * size }), t("alone-more")),
    footnote && h("p.aside", {}, footnote),
  );
}

screens.history = {
  draw({ mode = null, outcome = null, rules = null, size = AT_A_TIME }) {
    const wanted = { mode, outcome, rules, size };
    const list = asked("history.games", wanted);
    const add = action("import", "", chooseFile, icon("import"), t("archive-import"));
    const none = nothing("history", t("archive-empty"), t("archive-empty-text"), add);
    const tools = [
      iconButton("import", t("archive-import"), chooseFile),
      iconButton("swap", t("move-title"), () => go("moving")),
    ];
    const empty = [none, list?.footnote && h("p.aside.whole", {}, list.footnote)];
    return sheet(t("archive-title"), list && (list.games ? gameList(list, wanted) : empty), {
      tools,
    });
  },
};

/** @param {Report} report */
function places({ facts, marks, rules, word, given, seats }) {
  const rows = seats
    .map((one, seat) => ({ ...one, seat }))
    .sort((one, other) => one.place - other.place)
    .map(({ person, place, letters: earned, seat }) =>
      h(
        "li.place",
        { class: classes({ first: place === 1 }) },
        h("b.number", { role: "img", "aria-label": t("common-place", { place }) }, place),
        likeness(person, `var(--seat-${seat})`),
        h("div.who", {}, h("b.name", {}, person.name)),
        letters(earned, false, word, given),
      ),
    );
  return box(
    "",
    h("p.note", {}, [...facts, unusualName(rules ?? {})].filter(Boolean).join(" · ")),
    marks.length > 0 && h("p.marks", {}, marks.join(" · ")),
    h("ol.rows", {}, rows),
  );
}

/**
 * @param {Report} report
 * @param {string} game
 */
function rounds({ word, seats, rounds: counted }, game) {
  const heads = seats.map(({ person }, seat) =>
    h(
      "th",
      { scope: "col" },
      likeness(person, `var(--seat-${seat})`),
      h("span.name", {}, person.name),
    ),
  );
  const rows = counted.map((counts, round) => {
    const cells = counts.map((one) => {
      if (!one) return h("td");
      const score =
        one.fate === "letter" ? h("span.letter-won", {}, word[one.letters - 1]) : minus(one.score);
      const note = one.won && one.added === "0" ? icon("star") : one.added;
      return h("td", { class: one.fate }, h("b", {}, score), h("small", {}, note));
    });
    const label = `${t("report-replay-round")} ${round + 1}`;
    const props = { type: "button", "aria-label": label, title: label };
    const onclick = () => go("replay", { game, round });
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("button", { ...props, onclick }, round + 1, icon("play"))),
      cells,
    );
  });
  const corner = h("th", { scope: "col" }, h("span.unseen", {}, t("results-round")));
  const table = h(
    "table.scores",
    { class: classes({ many: seats.length > 4 }) },
    h("thead", {}, h("tr", {}, corner, heads)),
    h("tbody", {}, rows),
  );
  return box(t("results-board"), table);
}

/**
 * @param {Report} report
 * @param {string} game
 */
function review({ own_seat, seats }, game) {
  const open = (/** @type {number} */ seat) => () => go("review", { game, seat });
  if (own_seat !== null) return open(own_seat)();
  question(
    t("report-whose"),
    "",
    seats.map(({ person }, seat) => [`seat-${seat}`, person.name, "", open(seat)]),
  );
}

screens.report = {
  draw({ game, deleting }) {
    const report = asked("history.report", { game });
    const remove = () => ask("history.delete", { game }).then(back, showRefusal);
    const askToRemove = () =>
      question(t("archive-delete-title"), deleting, [
        ["keep", t("archive-keep"), ""],
        ["delete", t("common-delete"), ".danger", remove],
      ]);
    const tools = [
      iconButton("export", t("report-export"), () => askToExport(game)),
      deleting && iconButton("trash", t("common-delete"), askToRemove),
    ];
    const footer = report && [
      action(
        "replay",
        "",
        () => go("replay", { game, round: 0 }),
        icon("play"),
        t("report-replay"),
      ),
      action("review", ".main", () => review(report, game), icon("search"), t("report-review")),
    ];
    const content = report && [places(report), rounds(report, game)];
    return sheet(t("results-report"), content, { tools, footer });
  },
};
