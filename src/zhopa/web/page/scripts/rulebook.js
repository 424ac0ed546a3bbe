// The rules in pictures: those of the table that the player is at, or is invited to.

import { classes, h } from "./dom.js";
import { t } from "./game.js";
import { card, withSuits } from "./pictures.js";
import { differences, saveSetButton } from "./rule-sets.js";
import { isUsual, told, unusualName } from "./rules.js";
import { page, shownWord, tableRoom } from "./state.js";

/** @import {PageFigure} from "./frames.js" */
/** @import {Rules} from "./game.js" */
/** @import {Dialog} from "./state.js" */

/** @param {PageFigure[]} figures */
function strip(figures) {
  const pictures = figures.map(({ cards, badge, caption }) => {
    const faces = cards.map((name) => card(name));
    const picture = h("div.cards", {}, faces, badge && h("b.mark", {}, withSuits(badge)));
    return h("figure", {}, picture, caption && h("figcaption", {}, caption));
  });
  return h("div.figures", { class: classes({ bare: !figures[0].caption }) }, pictures);
}

/** @returns {Dialog} */
export function rulesDialog() {
  const word = shownWord();
  const table = (page.invited ? page.preview : tableRoom()) ?? {};
  const book = word ? told("book", { ...table, word }) : undefined;
  const topics = book?.map(({ title, strips, points }) => {
    const pictures = strips.map(strip);
    const list = h(
      "ul",
      {},
      points.map((point) => h("li", {}, point)),
    );
    const more = pictures.length ? h("details", {}, h("summary", {}, t("phone-more")), list) : list;
    return h("section.topic", {}, h("h3", {}, title), pictures, more);
  });
  const ours = !isUsual(table) && h("section.topic.house", {}, houseRules(table));
  return [t("phone-rules"), [ours, ...(topics ?? [h("p.note", {}, t("phone-loading"))])]];
}

/** @param {{rules?: Rules, word?: string}} table One that is not the usual. */
export function houseRules(table, heading = "h3") {
  const name = unusualName(table.rules);
  return [
    h(heading, {}, name ? t("phone-played-by", { name }) : t("phone-differences")),
    differences(table),
    !page.invited && saveSetButton(table.rules, t("phone-set-keep-these")),
  ];
}
