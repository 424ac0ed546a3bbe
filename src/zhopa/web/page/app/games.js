// The ways to a table: a new game, a saved one, and the ladder.

import { choice, iconButton } from "../scripts/controls.js";
import { classes, h } from "../scripts/dom.js";
import { game, t } from "../scripts/game.js";
import { optionsForm } from "../scripts/options.js";
import { icon, letters, minus } from "../scripts/pictures.js";
import { unusualName } from "../scripts/rules.js";
import { ask, showRefusal } from "./asking.js";
import { action, box, likeness, nothing, question } from "./parts.js";
import { asked, choose, closeTo, go, refresh, screens, sheet, stack } from "./screens.js";
import { changeOptions, changeSettings, nameAndFace, settings } from "./settings.js";
import { sit } from "./table.js";

/** @import {Level, Options} from "../scripts/game.js" */
/** @import {Bot, Preferences, Rung, SavedGame} from "./answers.js" */

/**
 * @param {Preferences} now
 * @param {Bot} bot
 * @param {number} index
 */
function botRow(now, { person, about, partner }, index) {
  /** @type {[Level, string][]} */
  const levels = game.levels.map((level) => [level, t(`common-level-${level}`)]);
  const set = (/** @type {Level} */ level) =>
    changeSettings({ levels: now.levels.map((old, seat) => (seat === index ? level : old)) });
  const name = [person.name, partner && t("new-partner")].filter(Boolean).join(" · ");
  return h(
    "li.bot",
    { key: index },
    likeness(person, `var(--seat-${index + 1})`),
    h("span", {}, h("b", {}, name), h("small", {}, about)),
    choice(`${t("phone-level")}: ${person.name}`, levels, now.levels[index], set, ".even"),
  );
}

/**
 * The screen that led to it gives way to the table.
 * @param {"games.chosen" | "games.resume"} what
 */
function sitInstead(what, args = {}) {
  closeTo(stack.length - 1);
  sit(what, args);
}

screens.new = {
  draw() {
    const { now } = settings;
    const content = now && [
      box("", optionsForm(/** @type {Options} */ (now.options), changeOptions)),
      h(
        "div.stacked",
        {},
        box(
          t("alone-bots"),
          h(
            "ul.stacked",
            {},
            now.bots.map((bot, index) => botRow(now, bot, index)),
          ),
        ),
        box(t("phone-profile"), nameAndFace(now)),
      ),
    ];
    const start = () => sitInstead("games.chosen");
    const footer = action("start", ".main", start, icon("play"), t("new-start"));
    return sheet(t("menu-new"), content ?? undefined, { footer });
  },
};

/** @param {SavedGame} save */
function savedGame({ name, title, time, rules, word, given, seats, deleting }) {
  const remove = () => ask("games.delete_save", { name }).catch(showRefusal).then(refresh);
  const askToRemove = () =>
    question(t("saves-delete"), deleting, [
      ["keep", t("common-cancel"), ""],
      ["delete", t("common-delete"), ".danger", remove],
    ]);
  const rows = seats.map(({ person, score, letters: earned }, seat) =>
    h(
      "li",
      {},
      likeness(person, `var(--seat-${seat})`),
      h("span.name", {}, person.name),
      letters(earned, false, word, given),
      h("b", {}, earned < word.length && minus(score)),
    ),
  );
  const resume = () => sitInstead("games.resume", { name });
  return box(
    title,
    h("p.note", {}, [time, unusualName(rules ?? {})].filter(Boolean).join(" · ")),
    h("ul.standings", {}, rows),
    h(
      "div.pair",
      {},
      action("resume", "", resume, icon("play"), t("menu-continue")),
      iconButton("trash", t("common-delete"), askToRemove),
    ),
  );
}

screens.saves = {
  draw() {
    const saves = asked("games.saves");
    const start = action("new", ".main", () => go("new"), t("menu-new"));
    const none = nothing("cards", t("saves-none"), t("saves-none-about"), start);
    return sheet(t("saves-title"), saves && (saves.length ? saves.map(savedGame) : none));
  },
};

/**
 * @param {Rung} rung
 * @param {boolean} chosen
 */
function step({ number, person, beaten, play }, chosen) {
  const state = t(beaten ? "alone-rung-beaten" : play ? "alone-rung-open" : "alone-rung-locked");
  const props = {
    type: "button",
    class: classes({ beaten, locked: !play }),
    "aria-pressed": chosen,
    "aria-label": `${t("ladder-rung", { number })}: ${person.name}, ${state}`,
    "data-rung": number,
    onclick: () => choose({ rung: number }),
  };
  const colour = `var(--${beaten ? "mint" : play ? "gold" : "faint"})`;
  const mark = h("small", {}, number, icon(beaten ? "check" : play ? "play" : "lock"));
  return h("li", {}, h("button", props, likeness(person, colour), mark));
}

screens.ladder = {
  draw(args) {
    const ladder = asked("games.ladder");
    if (!ladder) return sheet(t("ladder-title"), undefined);
    if (args.next !== ladder.next) Object.assign(args, { next: ladder.next, rung: ladder.next });
    const { number, person, strength, character, play } = ladder.rungs[args.rung - 1];
    const rival = h(
      "section.panel.rival",
      { role: "status" },
      likeness(person, "var(--gold)"),
      h("div", {}, h("h2", {}, person.name), h("small", {}, strength), h("p", {}, character)),
    );
    const steps = ladder.rungs.map((rung) => step(rung, rung.number === number));
    const footer = play
      ? action("play", ".main", () => sit("games.duel", { rung: number }), icon("play"), play)
      : action("play", "", null, icon("lock"), t("alone-rung-first", { number: ladder.next }));
    const standing = h("p.aside", {}, h("b", {}, ladder.standing.join(" · ")));
    const content = [
      h("div.stacked", {}, standing, rival),
      h("ol.rungs", {}, steps),
      h("p.aside", {}, ladder.about),
    ];
    return sheet(t("ladder-title"), content, { footer });
  },
};
