// The player's cards, and the ways to make a move.

import { button } from "./controls.js";
import { classes, h } from "./dom.js";
import { game, t, words } from "./game.js";
import { card, icon } from "./pictures.js";
import { makeMove } from "./session.js";
import { play } from "./sound.js";
import { board, change, isAutoplay, page, send, showFor } from "./state.js";
import { stored } from "./storage.js";

/** @import {Child, Props} from "./dom.js" */
/** @import {State} from "./frames.js" */

const FINGER = 46; // pixels of its own that each card gets, while there is room
const LIFT = 12;
const REFUSAL = 3000;
const AUTOMATIC = 600;
const NEXT_DRAW = 200; // on top of the card's flight
const WITHOUT_A_CARD = ["take", "pass", "draw"];

const sizes = new ResizeObserver(([{ contentRect }]) => {
  if (contentRect.width) change({ handSize: contentRect });
});

/** Whether the player has spelled the word, and only watches the rest of the game. */
export function isOut() {
  return board.shown?.letters[page.room?.seat ?? -1] === game.word.length;
}

/** The moves that can be made at this moment. */
export function offered() {
  const open = board.settled && !page.paused && !page.room?.stalled && page.status === "online";
  return (open && !isAutoplay() && board.shown?.legal) || [];
}

/** Why the last tap did nothing, for a moment. */
export function refusal() {
  return page.refused?.number === board.shown?.number ? page.refused?.why : undefined;
}

/** @param {string} move */
export function attempt(move) {
  const state = board.shown;
  if (page.guide?.accepts(move) === false) return;
  if (move === "draw" && isDrawing(state)) return; // it goes on at its own pace
  if (offered().includes(move)) {
    page.refused = null;
    return makeMove(move);
  }
  if (!state || state.turn === null) return;
  if (state.turn === state.seat && !board.settled) {
    if (state.hand.includes(move)) page.nextCard = { card: move, number: state.number + 1 };
    return;
  }
  const name = page.room?.words.names[state.turn] ?? "";
  const why = state.legal.length ? state.words.why?.[move] : t("advice-not-your-turn", { name });
  if (!why) return;
  const current = { move, why, number: state.number };
  page.refused = current;
  play("nope");
  showFor(REFUSAL, () => page.refused === current && change({ refused: null }));
}

/**
 * Whether the player has begun to draw until a card fits, and has not got one yet.
 * The state alone says so, and so a run outlasts a cut and a reload.
 * @param {State | null} state
 */
export function isDrawing(state) {
  return Boolean(state?.until && state.step === "drawn" && state.legal.includes("draw"));
}

/**
 * Call it after each drawing. It goes on with a run of cards or of draws, and makes the other forced
 * moves for a player who has asked for that.
 */
export function moveIfForced() {
  const { nextCard } = page;
  if (nextCard && board.settled) {
    page.nextCard = null;
    const fits = board.shown?.number === nextCard.number && offered().includes(nextCard.card);
    if (fits) return makeMove(nextCard.card);
  }
  const [move, other] = offered();
  const automatic = page.guide?.automatic ?? stored.automatic;
  const inRun = isDrawing(board.shown);
  const forced = !other && WITHOUT_A_CARD.includes(move) && (inRun || automatic);
  const state = forced ? board.shown : null;
  if (state === page.forced.state) return;
  clearTimeout(page.forced.timer);
  page.forced.state = state;
  const make = () => board.shown === state && offered().includes(move) && makeMove(move);
  if (state) page.forced.timer = setTimeout(make, inRun ? NEXT_DRAW : AUTOMATIC);
}

/**
 * @param {string} look
 * @param {string} move
 * @param {Props} props
 * @param {Child[]} children
 */
export function moveButton(look, move, props, ...children) {
  const own = {
    "data-move": move,
    "aria-disabled": !offered().includes(move),
    "data-pointed": move === page.guide?.pointed && look !== ".stock",
  };
  const onclick = () => attempt(move);
  return h(`button${look}`, { type: "button", ...own, onclick, ...props }, ...children);
}

/**
 * The fewest rows in which each card has a finger's width, or else the rows that give it most.
 * @param {number} count
 */
function layOut(count) {
  const space = page.handSize;
  const layouts = [1, 2, 3].map((rows) => {
    const inRow = Math.ceil(count / rows);
    const lift = rows === 1 ? LIFT : 0;
    const down = rows === 1 ? 0 : Math.min(1.1 * FINGER, space.height / (rows + 1.3));
    const tallest = (space.height - lift - down * (rows - 1)) / 1.4;
    const width = Math.min(tallest, Math.max(space.width - FINGER * (inRow - 1), space.width / 5));
    const step = Math.min(width * 0.78, (space.width - width) / Math.max(1, inRow - 1));
    return { rows, inRow, lift, down, width, step, own: Math.min(step, down || step) };
  });
  const roomy = layouts.find((one) => one.own > FINGER - 1 && one.width > space.height / 2.6);
  return roomy ?? layouts.reduce((best, one) => (one.own > best.own + 2 ? one : best));
}

/** @param {State} state */
export function hand(state) {
  const [legal, space] = [offered(), page.handSize];
  const { rows, inRow, lift, down, width, step } = layOut(state.hand.length);
  const top = space.height - width * 1.4 - down * (rows - 1);
  const choosing = isDrawing(state) || (legal.length > 0 && state.step !== "order");
  const cards = state.hand.map((name, index) => {
    const row = Math.floor(index / inRow);
    const length = Math.min(inRow, state.hand.length - row * inRow);
    const x = (space.width - width - step * (length - 1)) / 2 + step * (index % inRow);
    const playable = legal.includes(name);
    const y = top + row * down - (playable ? lift : 0);
    const look = {
      playable,
      dim: choosing && !playable,
      shaken: refusal() && page.refused?.move === name,
    };
    const props = {
      key: name,
      class: classes(look),
      style: { transform: `translate(${x}px, ${y}px)` },
      "aria-label": words().cards[name].name,
    };
    return moveButton(".held", name, props, card(name, { role: null, "aria-label": null }));
  });
  /** @type {(element: Element, fresh: boolean) => void} */
  const shown = (element, fresh) => {
    if (!fresh) return;
    sizes.disconnect();
    sizes.observe(element);
  };
  const props = { role: "group", "aria-label": t("phone-hand"), shown };
  return h("div.hand", { ...props, style: { "--w": `${width}px` } }, space.width > 0 && cards);
}

/** @param {State} state */
export function mainMove(state) {
  if (isAutoplay()) return takeBack();
  const legal = offered();
  const move = WITHOUT_A_CARD.find((one) => legal.includes(one)) ?? "draw";
  if (isDrawing(state)) return moveButton(".button.busy", move, {}, t("phone-drawing"));
  const props = { class: classes({ main: legal.length === 1 && legal[0] === move }) };
  return moveButton(".button", move, props, t(`table-${move}`, { count: state.debt ?? 0 }));
}

export function takeBack() {
  return button(".main", () => send({ type: "autoplay", on: false }), t("people-take-back"));
}

export function suitPicker() {
  const orders = offered().filter((move) => move.startsWith("order:"));
  const suits = orders.map((move) => {
    const suit = move.slice(-1);
    const disc = h("span.disc", { style: { color: game.inks[suit] } }, icon(suit));
    return moveButton("", move, { key: move }, disc, words().suits[suit]);
  });
  return (
    suits.length > 0 && h("div.picker", { role: "group", "aria-label": t("advice-order") }, suits)
  );
}
