// The rules in pictures: those of the table that the player is at, or is invited to.

import { app } from "./app.js";
import { h } from "./dom.js";
import { t } from "./game.js";
import { isUsual, told, unusualName } from "./house.js";
import { card, withSuits } from "./marks.js";
import { differences, keepButton } from "./rule-sets.js";

/** @import {Child} from "./dom.js" */
/** @import {Rules} from "./frames.js" */

/** @returns {[string, Child]} */
export function rulesDialog() {
  const table = (app.invited ? app.preview : app.room) ?? {};
  const book = told("book", table);
  const topics = book?.map(({ title, figures, points }) => {
    const pictures = figures.map(({ cards, badge, caption }) =>
      h(
        "figure",
        {},
        h(
          "div.cards",
          {},
          cards.map((name) => card(name)),
          badge && h("b.mark", {}, withSuits(badge)),
        ),
        h("figcaption", {}, caption),
      ),
    );
    const list = h(
      "ul",
      {},
      points.map((point) => h("li", {}, point)),
    );
    const more = pictures.length ? h("details", {}, h("summary", {}, t("phone-more")), list) : list;
    return h("section.topic", {}, h("h3", {}, title), h("div.figures", {}, pictures), more);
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
    !app.invited && keepButton(table.rules, t("phone-set-keep-these")),
  ];
}
