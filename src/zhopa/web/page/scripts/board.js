// Acts out what the server tells, one event after another, and then settles on its state.

import { fly, spotOf, throwCard } from "./flights.js";
import { game, t } from "./game.js";
import { callToMove, play } from "./sound.js";
import {
  board,
  drawNow,
  freshBoard,
  holdDrawing,
  isAutoplay,
  page,
  redraw,
  showFor,
} from "./state.js";

/** @import {State, WireEvent} from "./frames.js" */

const FLIGHT = 300; // milliseconds; all of these fit in what the server allows
const DEALING = 900;
const BEAT = 160;
const LOOK_AT_PILE = 700;
const CALLOUT = 1500;
const MOST_LINES = 60;
const STOCK = ".stock .card";
const PILE = ".pile";

export function clearBoard() {
  Object.assign(board, freshBoard());
}

/** @param {State} state */
export function jumpTo(state) {
  const { log } = board;
  clearBoard();
  board.log = state.events.length ? log : state.words.log.filter((line) => line !== null);
  settleOn(state);
}

/** @param {State} state One with nothing to act out is jumped to. */
export function show(state) {
  if (!state.events.length || state.stopped) return jumpTo(state);
  board.settled = false;
  board.queue.push(state);
  if (!board.acting) actOutQueue();
}

/** @param {string} move Starts showing it before the server has answered, so no lag is felt. */
export function anticipate(move) {
  const shown = board.shown;
  holdDrawing();
  board.settled = false;
  if (shown?.hand.includes(move)) board.early = { move, landed: lay(shown.seat, move) };
  else if (move === "draw" && shown?.stock)
    board.early = { move, landed: give(shown.seat ?? 0, 1) };
  redraw();
}

async function actOutQueue() {
  const started = board.run;
  board.acting = true;
  for (let state = board.queue.shift(); state; state = board.queue.shift()) {
    board.shown ??= { ...state, turn: null };
    for (const [index, event] of state.events.entries()) {
      const line = state.words.log[index];
      if (event.kind === "deal") board.log = [];
      if (line) board.log = [...board.log.slice(-MOST_LINES, line[2] ? -1 : undefined), line];
      await actOut(event, state);
      if (board.run !== started) return;
    }
    if (state.turn === null) await pause(LOOK_AT_PILE);
    if (board.run !== started) return;
    settleOn(state);
  }
  board.acting = false;
}

/** @param {State} state */
function settleOn(state) {
  Object.assign(board, { shown: state, settled: !board.queue.length });
  drawNow();
  if (!board.settled) return;
  announce(state);
  page.onSettled?.(state);
}

/** @param {number} milliseconds Less when the board has fallen behind, and none unseen. */
async function pause(milliseconds) {
  if (milliseconds <= 0 || document.hidden) return;
  await new Promise((resolve) =>
    setTimeout(resolve, milliseconds / page.speed / (1 + board.queue.length)),
  );
}

/** @param {Partial<State>} changes */
function alter(changes) {
  board.shown &&= { ...board.shown, ...changes };
  redraw();
}

/**
 * @param {WireEvent} event
 * @param {State} state
 */
async function actOut({ kind, seat, card = "", suit, count = 0 }, state) {
  const started = board.run;
  const takeUp = () => board.run === started && alter({ hand: state.hand });
  if (
    board.early &&
    seat === state.seat &&
    (board.early.move === card || board.early.move === kind)
  ) {
    await board.early.landed;
    if (board.run === started) board.early = null;
    return takeUp();
  }
  switch (kind) {
    case "deal":
      return deal(state);
    case "open":
      return lay(null, card);
    case "play":
      return lay(seat, card);
    case "take":
      alter({ debt: 0 });
      call(seat, t("table-call-take", { count }), "take", true);
      await give(seat, count);
      return takeUp();
    case "draw":
      if (!count) call(seat, t("table-call-no-cards"), "nope");
      await give(seat, count);
      return takeUp();
    case "shuffle":
      play("shuffle");
      for (const turn of [0, 1, 2]) fly(null, spotOf(PILE), spotOf(STOCK), FLIGHT, 90 * turn);
      alter({ under: [], stock: count });
      return pause(FLIGHT + 2 * BEAT);
    case "order":
      play("order");
      alter({ order: suit, order_turns: state.order_turns });
      break;
    case "debt":
      play(game.debt_sounds[count]);
      alter({ debt: count });
      break;
    case "pass":
    case "again":
    case "skip":
    case "timeout":
      call(seat, t(`table-call-${kind}`), kind, kind === "skip" || kind === "timeout");
      break;
    case "win":
      alter({ turn: null });
      call(seat, t("table-call-win"), "round");
  }
  return pause(BEAT);
}

/**
 * @param {number} seat
 * @param {string} text
 * @param {string} sound
 */
function call(seat, text, sound, bad = false) {
  const callout = { text, bad };
  board.callouts.set(seat, callout);
  play(sound);
  showFor(CALLOUT, () => board.callouts.get(seat) === callout && board.callouts.delete(seat));
}

/** @param {number} seat */
function handOf(seat) {
  return spotOf(seat === page.room?.seat ? ".hand" : `[data-seat="${seat}"] .fan`);
}

/**
 * @param {number} seat
 * @param {number} more
 */
function countsWith(seat, more) {
  return board.shown?.counts.map((count, one) => (one === seat ? count + more : count)) ?? [];
}

/**
 * @param {number | null} seat None is the stock.
 * @param {string} card
 */
async function lay(seat, card) {
  const started = board.run;
  const held = seat !== null && document.querySelector(`.held[data-move="${card}"]`);
  if (held instanceof HTMLElement) throwCard(held, spotOf(PILE), FLIGHT);
  else fly(card, seat === null ? spotOf(STOCK) : handOf(seat), spotOf(PILE), FLIGHT);
  play("play");
  if (seat !== null) {
    const counts = countsWith(seat, -1);
    alter({ counts });
    if (counts[seat] === 1) play("one-card");
  }
  await pause(FLIGHT);
  if (board.run !== started || !board.shown) return;
  const { under, top } = board.shown;
  const hand = board.shown.hand.filter((one) => one !== card);
  alter({ hand, under: top ? [...under, top].slice(-2) : [], top: card, order: undefined });
}

/**
 * @param {number} seat
 * @param {number} count
 */
async function give(seat, count) {
  const [from, to, started] = [spotOf(STOCK), handOf(seat), board.run];
  const step = Math.min(90, FLIGHT / count);
  for (let card = 0; card < count; card++) fly(null, from, to, FLIGHT, card * step);
  play("draw");
  await pause(FLIGHT + Math.max(0, count - 1) * step);
  if (board.run !== started || !board.shown) return;
  alter({ counts: countsWith(seat, count), stock: Math.max(0, board.shown.stock - count) });
}

/** @param {State} state */
async function deal(state) {
  const bare = { ...state, turn: null, top: null, under: [], debt: 0, order: undefined };
  const started = board.run;
  board.shown = { ...bare, hand: [], counts: state.counts.map(() => 0) };
  drawNow();
  play("shuffle");
  const [from, seats] = [spotOf(STOCK), state.counts.length];
  const hands = state.counts.map((_, seat) => handOf(seat));
  const takers = [];
  for (let turn = 0; turn < seats * Math.max(...state.counts); turn++) {
    const seat = (state.dealer + 1 + turn) % seats;
    if (turn < seats * state.counts[seat]) takers.push(seat);
  }
  for (const [index, seat] of takers.entries()) {
    fly(null, from, hands[seat], FLIGHT, (index * DEALING) / takers.length);
  }
  await pause(DEALING + FLIGHT / 2);
  if (board.run === started) alter(bare);
}

/** @param {State} state The board has finished showing it. */
function announce(state) {
  const fates = state.sheet?.at(-1)?.counts.map((count) => count?.fate ?? "stands") ?? [];
  if (state.turn === null && state.events.length && !state.stopped) {
    if (fates.includes("letter")) play("letter");
    else if (fates.some((fate) => fate !== "stands")) play("lucky");
  } else if (state.legal.length && !page.announced?.legal.length && !isAutoplay()) {
    callToMove();
  }
  page.announced = state;
}
