// A recorded game, move by move, with all hands open.

import { iconButton } from "../scripts/controls.js";
import { classes, h } from "../scripts/dom.js";
import { t } from "../scripts/game.js";
import { card, icon, letters, minus, withSuits } from "../scripts/pictures.js";
import { page, toast } from "../scripts/state.js";
import { action, likeness, question } from "./parts.js";
import { asked, choose, closeTo, go, screens, sheet, stack, top } from "./screens.js";
import { sit } from "./table.js";

/** @import {Child} from "../scripts/dom.js" */
/** @import {OpenPosition, ReplayedRound} from "./answers.js" */

const [BETWEEN_MOVES, ON_RESULTS] = [900, 3000];
const END = Number.MAX_SAFE_INTEGER;

const playback = {
  timer: 0,
  /** @type {Record<string, () => void>} Of the position on show. */
  keys: {},
};

/**
 * Cards in a row, which overlap as much as they must.
 * @param {string[]} names
 * @param {(name: string) => Child} mark
 */
export function openHand(names, mark = () => null) {
  const cards = names.map((name) => h("span", { key: name }, card(name), mark(name)));
  return h("span.open-hand", {}, cards);
}

/** @param {{game: string, round: number, move: number, seat: number}} where */
export function practise(where) {
  // There is one table. What lay over the last one stays, to come back to.
  const table = stack.findIndex((one) => one.name === "table");
  if (table > 0) {
    const above = stack.slice(table + 1);
    closeTo(table);
    for (const { name, args } of above) go(name, args);
  }
  sit("coach.practise", where);
}

/**
 * @param {ReplayedRound} replay
 * @param {OpenPosition} position
 * @param {{game: string, round: number, move: number, seat: number}} where
 */
function playFromHere({ people }, { to_practise }, where) {
  choose({ playing: false });
  if (!to_practise.length) return toast(t("practice-daily-first"));
  if (to_practise.includes(where.seat)) return practise(where);
  question(
    t("practice-out-title", { name: people[where.seat].name }),
    t("practice-out-text"),
    to_practise.map((seat) => [
      `seat-${seat}`,
      people[seat].name,
      "",
      () => practise({ ...where, seat }),
    ]),
  );
}

/**
 * @param {ReplayedRound} replay
 * @param {OpenPosition} position
 * @param {string} note
 */
function centre({ people }, { top: uppermost, stock, demand, last, title }, note) {
  const lines = last.map(([seat, text]) =>
    h("p", {}, seat !== null && h("b", {}, people[seat].name, " "), withSuits(text)),
  );
  const words = note ? h("p.noted", {}, withSuits(note)) : lines.slice(title ? -1 : -3);
  return h(
    "section.panel.replayed",
    {},
    h(
      "div.piles",
      {},
      h(
        "span.left-in-stock",
        { role: "img", "aria-label": t("table-stock", { count: stock }) },
        card(null),
        h("b", {}, stock),
      ),
      uppermost ? card(uppermost, { key: uppermost }) : h("span.card.vacant"),
    ),
    h(
      "div",
      { role: "status" },
      words,
      demand && h("p.level", {}, demand),
      title && h("h2", {}, title),
    ),
  );
}

/**
 * Each is a button, which chooses the seat to play from here.
 * @param {ReplayedRound} replay
 * @param {OpenPosition} position
 * @param {number} chosen
 */
function seats({ people, sides, word, given }, position, chosen) {
  const rows = position.seats.map((one, seat) => {
    const moving = seat === position.turn;
    const look = classes({ moving, gone: word && one.letters === word.length && !one.points });
    const props = { type: "button", "aria-pressed": seat === chosen, class: look };
    const heading = h(
      "span.top",
      {},
      likeness(people[seat], `var(--seat-${sides[seat]})`),
      h("b.name", {}, people[seat].name),
      seat === chosen && icon("person"),
      moving && h("span.unseen", {}, t("advice-other-turn", { name: people[seat].name })),
      h(
        "span.own-score",
        {},
        one.points && h("b.level", {}, one.points),
        word && letters(one.letters, false, word, given),
        h("b", {}, minus(one.score)),
      ),
    );
    const onclick = () => choose({ seat });
    return h(
      "button.panel.open-seat",
      { ...props, key: seat, onclick },
      heading,
      openHand(one.hand),
    );
  });
  const props = { role: "group", "aria-label": t("practice-seat") };
  return h("div.open-seats", { ...props, class: classes({ many: rows.length > 2 }) }, rows);
}

/**
 * @param {ReplayedRound} replay
 * @param {number} at
 * @param {boolean} playing
 */
function controls({ round, rounds, positions }, at, playing) {
  const [last, more] = [positions.length - 1, round + 1 < rounds];
  /** @type {(round: number, move: number) => void} */
  const jump = (to, move) => choose({ round: to, move, playing: false });
  const forward = () => {
    if (at < last) choose({ move: at + 1 });
    else choose(more ? { round: round + 1, move: 0 } : { playing: false });
  };
  const backward = () => (at || !round ? jump(round, Math.max(0, at - 1)) : jump(round - 1, END));
  const earlier = () => jump(at || !round ? round : round - 1, 0);
  const later = () => (more ? jump(round + 1, 0) : jump(round, last));
  playback.keys = { ArrowLeft: backward, ArrowRight: forward, PageUp: earlier, PageDown: later };
  if (playing) {
    const screen = top();
    const wait = positions[at].turn === null ? ON_RESULTS : BETWEEN_MOVES;
    playback.timer = setTimeout(() => screen === top() && forward(), wait);
  }
  /** @param {HTMLInputElement} input */
  const shown = (input) => Object.assign(input, { value: at });
  /** @param {{target: HTMLInputElement}} event */
  const oninput = (event) => jump(round, event.target.valueAsNumber);
  const toggle = () => choose({ playing: !playing });
  const buttons = [
    iconButton("first", t("practice-replay-earlier"), earlier),
    iconButton("step-back", t("practice-replay-back"), backward),
    playing
      ? iconButton("pause", t("table-pause"), toggle)
      : iconButton("play", t("practice-replay-play"), toggle),
    iconButton("step-forward", t("practice-replay-forward"), forward),
    iconButton("last", t("practice-replay-later"), later),
  ];
  // Quick taps are meant here, and the middle button keeps its focus when it changes.
  for (const [key, { props }] of buttons.entries())
    Object.assign(props, { key, "data-repeats": true });
  const slider = { type: "range", max: last, "aria-label": t("practice-replay-position") };
  return h("div.transport", {}, h("input", { ...slider, shown, oninput }), buttons);
}

screens.replay = {
  draw(args) {
    const { game, round = 0, move = 0, playing = false } = args;
    args.noted ??= [round, move].join();
    clearTimeout(playback.timer);
    const replay = asked("coach.replay", { game, round });
    if (!replay) return sheet(t("report-replay"), undefined);
    // Until another round comes, this one stays at the end that is nearest to it.
    const wanted = replay.round === round ? move : replay.round < round ? END : 0;
    const at = Math.min(wanted, replay.positions.length - 1);
    const [position, seat] = [replay.positions[at], args.seat ?? replay.own_seat];
    const note = args.noted === [replay.round, at].join() ? args.note : "";
    const where = { game, round: replay.round, move: at, seat };
    const title = t("table-replay-at", {
      round: replay.round + 1,
      move: at + Number(position.turn !== null),
    });
    const footer = [
      controls(replay, at, playing && replay.round === round),
      action(
        "practise",
        ".main",
        () => playFromHere(replay, position, where),
        icon("cards"),
        t("practice-from-here"),
      ),
    ];
    return sheet(title, [centre(replay, position, note), seats(replay, position, seat)], {
      footer,
    });
  },
  closed: () => clearTimeout(playback.timer),
};

addEventListener("keydown", (event) => {
  const own =
    top()?.name === "replay" && !page.dialog && !(event.target instanceof HTMLInputElement);
  if (!(own && event.key in playback.keys) || event.altKey || event.metaKey) return;
  event.preventDefault();
  playback.keys[event.key]();
});
