// The rules in pictures: those of the table that the player is at, or is invited to.

import { h } from "./dom.js";
import { t } from "./game.js";
import { card, withSuits } from "./pictures.js";
import { differences, saveSetButton } from "./rule-sets.js";
import { isUsual, told, unusualName } from "./rules.js";
import { page } from "./state.js";

/** @import {Rules} from "./game.js" */
/** @import {Dialog} from "./state.js" */

/** @returns {Dialog} */
export function rulesDialog() {
  const table = (page.invited ? page.preview : page.room) ?? {};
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
    !page.invited && saveSetButton(table.rules, t("phone-set-keep-these")),
  ];
}
