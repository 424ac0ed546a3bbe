// The coach's review of a game or of a round, and the puzzles that reviews make.

import { classes, h } from "../scripts/dom.js";
import { t } from "../scripts/game.js";
import { card, icon, withSuits } from "../scripts/pictures.js";
import { action, box, likeness, nothing, signed } from "./parts.js";
import { openHand, practise } from "./replay.js";
import { asked, go, screens, sheet } from "./screens.js";
import { sit } from "./table.js";

/** @import {Child} from "../scripts/dom.js" */
/** @import {Chapter, ShownFinding, ShownReview, UnfinishedPractice} from "./answers.js" */

/** @param {string[]} kinds */
function legend(kinds) {
  const entries = kinds.map((kind) =>
    h("span", { key: kind }, h("i", { "data-kind": kind }), t(`review-key-${kind}`)),
  );
  return h("figcaption.legend", {}, entries);
}

/**
 * A bar for each round. The deciding ones are bright, and numbered.
 * @param {ShownReview} review
 */
function swings({ chapters, deciding, scale: [low, high] }) {
  if (low === high) return null;
  const share = (/** @type {number} */ points) => `${(100 * points) / (high - low)}%`;
  const bars = chapters.map(({ round, swing, turns }) => {
    const named = deciding.includes(round);
    const look = { gained: swing > 0, dropped: swing < 0, pale: deciding.length && !named };
    const style = { top: share(high - Math.max(swing, 0)), height: share(Math.abs(swing)) };
    return h(
      "span",
      { key: round, class: classes(look) },
      h("b", { style }, named && h("small", {}, t("review-round-mark", { number: round + 1 }))),
      turns.includes("mistake") && h("i", { "data-kind": "mistake" }),
    );
  });
  const near = Math.min(high || -low, -low || high) < (high - low) / 5;
  const marks = [...new Set(near ? [high, low] : [high, 0, low])].map((points) =>
    h("small", { key: points, style: { top: share(high - points) } }, signed(points)),
  );
  const label = chapters.map((one) => signed(one.swing)).join(", ");
  const faulted = chapters.some((one) => one.turns.includes("mistake"));
  return h(
    "figure.swings",
    {},
    h(
      "div",
      { role: "img", "aria-label": `${t("review-key-gained")}: ${label}` },
      h("div.levels", {}, marks),
      h("div.bars", { style: { "--axis": share(high) } }, bars),
    ),
    legend(["gained", "dropped", ...(faulted ? ["mistake"] : [])]),
  );
}

/**
 * A dot for each of the player's moves.
 * @param {Chapter} [chapter]
 */
function dots(chapter) {
  if (!chapter?.turns.length) return null;
  const row = chapter.turns.map((kind, index) => h("i", { key: index, "data-kind": kind }));
  const kinds = [...new Set(chapter.turns)];
  return h("figure.swings", {}, h("p.turns", { "aria-hidden": true }, row), legend(kinds));
}

/**
 * @param {ShownReview} review
 * @param {boolean} whole
 */
function story(review, whole) {
  const [first, ...rest] = review.sentences;
  const accuracy =
    review.accuracy !== null &&
    h(
      "p.lead-figure",
      {},
      h("strong.level", {}, `${review.accuracy}%`),
      h("span", {}, h("b", {}, t("review-accuracy")), h("small", {}, review.sound_moves)),
    );
  const told = h("p.told", {}, h("b", {}, first), " ", rest.join(" "));
  const picture = whole ? swings(review) : dots(review.chapters[0]);
  return h("section.panel.box.whole.story", {}, h("div.stacked", {}, accuracy, told), picture);
}

/**
 * @param {ShownFinding} one
 * @param {{game: string, seat: number}} whose
 */
function finding(one, { game, seat }) {
  const { round, move, note } = one;
  const watch = () => go("replay", { game, seat, round, move, note });
  const retry = () => {
    watch();
    practise({ game, round, move, seat });
  };
  /** @param {{better: boolean}} which */
  const sign = ({ better }) =>
    h("i.verdict", { class: better ? "better" : "worse" }, icon(better ? "check" : "close"));
  /** @type {(name: string) => Child} */
  const mark = (name) => one.moves.filter((each) => each.move === name).map(sign);
  const moves = one.moves.map((each) =>
    h(
      "p",
      {},
      sign(each),
      h("span", {}, h("small", {}, each.label), h("b", {}, withSuits(each.words))),
    ),
  );
  return h(
    "li.panel.box.finding",
    { key: `${round} ${move}`, class: one.kind === "mistake" ? "faulted" : "praised" },
    h("header", {}, h("h3", {}, `≈ ${one.points} ${one.unit}`), h("small", {}, one.place)),
    h(
      "div.position",
      {},
      h("div", {}, h("small", {}, one.pile), one.top ? card(one.top) : h("span.card.vacant")),
      h("div", {}, h("small", {}, t("review-hand")), openHand(one.hand, mark)),
    ),
    h("div.two-moves", {}, moves),
    h("p.because", {}, icon("hint"), h("span", {}, withSuits(one.reason))),
    h(
      "div.two-ways",
      {},
      action("watch", "", watch, t("review-watch")),
      action("practise", "", retry, t("practice-from-here")),
    ),
  );
}

screens.review = {
  draw({ game, seat, round = null }) {
    const review = asked("coach.review", { game, seat, round });
    const whole = round === null;
    const title = whole ? t("review-title") : t("review-title-round", { number: round + 1 });
    if (!review) return sheet(title, undefined);
    const found = review.findings.map((one) => finding(one, { game, seat: review.seat }));
    const rest = found.length
      ? h("section.whole", {}, h("h2.over-list", {}, review.heading), h("ul.findings", {}, found))
      : h("div.whole", {}, box(t("review-clean"), h("p.note", {}, t("review-clean-text"))));
    const whose = h(
      "span",
      { role: "img", "aria-label": review.person.name },
      likeness(review.person),
    );
    return sheet(title, [story(review, whole), rest], { tools: whose });
  },
};

/** @param {UnfinishedPractice} practice */
function unfinished({ about, ...where }) {
  const resume = () => {
    go("replay", where);
    sit("coach.go_on_practising");
  };
  return box(
    t("practice-unfinished-title"),
    h("p.note", {}, about),
    action("practice", "", resume, icon("play"), t("table-resume")),
  );
}

screens.puzzles = {
  draw() {
    const list = asked("coach.puzzles");
    const solved = list?.solved ? h("p", {}, t("puzzles-solved", { count: list.solved })) : null;
    const content =
      list &&
      h(
        "div.stacked.whole",
        {},
        nothing(list.icon, list.title, list.text, solved),
        list.practice && unfinished(list.practice),
      );
    const solve = () => sit("coach.solve");
    const footer = list?.waiting ? action("solve", ".main", solve, t("puzzles-solve")) : null;
    return sheet(t("puzzles-title"), content, { footer });
  },
};
