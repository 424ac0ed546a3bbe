// The table: the rivals, the stock and the pile, what is going on, and the player's own side.

import { chatButton, chatPanel, reactionAt } from "./chat.js";
import { button, cover, iconButton, opener } from "./controls.js";
import { classes, h } from "./dom.js";
import { game, t, words } from "./game.js";
import {
  hand,
  isDrawing,
  isOut,
  mainMove,
  moveButton,
  offered,
  refusal,
  suitPicker,
} from "./hand.js";
import { qrCode } from "./invitation.js";
import { onlookers, queueing } from "./people.js";
import {
  card,
  icon,
  letters,
  minus,
  nameAt,
  nameOf,
  portrait,
  seatColour,
  withSuits,
} from "./pictures.js";
import { ending, playedFor } from "./results.js";
import { unusualName } from "./rules.js";
import { board, isAutoplay, page, secondsUntil, send } from "./state.js";

/** @import {Child} from "./dom.js" */
/** @import {RoomInfo, State} from "./frames.js" */
/** @import {LogLine} from "./state.js" */

const MOST_BACKS = 6;
const NEAR_LIMIT = 0.8;
const HURRY = 3;

/** Where there is room for the log and the chat beside the table. */
export const wide = matchMedia("(min-width: 1000px) and (min-height: 560px)");

/** Where more than three rivals are better in two rows: for a player, and for a spectator. */
export const twoRows = [
  matchMedia("(max-width: 599px) and (min-height: 720px)"),
  matchMedia("(max-width: 699px)"),
];

/** @param {RoomInfo} room */
export function tableScreen(room) {
  const state = board.shown;
  const watching = room.seat === null;
  const paused = !page.reading && page.paused;
  const over = state && (paused ? pauseCover(room, paused) : ending(room, state));
  return h(
    "main.table",
    {
      class: classes({ watching, acting: offered().length || isDrawing(state) }),
    },
    bar(room, state),
    state && felt(room, state, Boolean(over)),
    over,
    wide.matches && sidebar(room),
  );
}

/**
 * @param {RoomInfo} room
 * @param {State} state
 * @param {boolean} inert
 * @param {Child[]} more
 */
export function felt(room, state, inert, ...more) {
  const own =
    room.seat === null
      ? [h("footer.onlooker", {}, queueing(room))]
      : [hand(state), ownSide(room, state, room.seat)];
  const parts = [rivals(room, state), centre(room, state), news(room, state), ...own];
  return h("div.felt", { inert }, parts, ...more);
}

/**
 * @param {RoomInfo} room
 * @param {State | null} state
 */
function bar(room, state) {
  const queued = room.spectators?.filter((one) => one.queue).length ?? 0;
  const round = state && t("common-round", { number: state.round });
  const house = unusualName(room.rules);
  const about = house
    ? h("small.ours", {}, icon("book"), h("u", {}, house))
    : h("small", {}, t("room-title", { name: room.words.name }));
  const lines = [h("span", {}, round), about];
  const onclick = opener("rules");
  const rules = { type: "button", "data-action": "rules", title: t("table-rules"), onclick };
  return h(
    "header.bar",
    {},
    h("h1", {}, house ? h("button", rules, lines) : lines),
    iconButton("people", t("phone-invite"), opener("invitation")),
    iconButton("scores", t("table-scores"), opener("scores")),
    !wide.matches && chatButton(),
    iconButton(
      "menu",
      t("phone-menu"),
      opener("menu"),
      queued > 0 && h("b.unread.calm", {}, queued),
    ),
  );
}

/**
 * @param {RoomInfo} room
 * @param {State} state
 */
function rivals(room, state) {
  const first = room.seat === null ? 0 : room.seat + 1;
  const seats = state.counts.map((_, index) => (first + index) % state.counts.length);
  const plates = seats.filter((seat) => seat !== room.seat).map((seat) => plate(room, state, seat));
  const ring = plates.length > 3 && twoRows[room.seat === null ? 1 : 0].matches;
  return h("ul.rivals", { "data-count": plates.length, class: classes({ ring }) }, plates);
}

/**
 * @param {RoomInfo} room
 * @param {State} state
 * @param {number} seat
 */
function plate(room, state, seat) {
  const [player, count] = [room.players[seat], state.counts[seat]];
  const out = state.letters[seat] === game.word.length;
  const partner = room.seat !== null && room.words.sides[seat] === room.words.sides[room.seat];
  let tag = partner ? t("table-partner") : "";
  if (out) tag = t("table-out");
  else if (player?.stand_in) tag = t("people-bot-plays");
  else if (player?.bot && !partner) tag = t("phone-bot");
  else if (player?.away) tag = t("room-away");
  const look = {
    turn: state.turn === seat,
    faded: out || player?.away,
    team: room.mode === "team",
  };
  const backs = Array.from({ length: Math.min(count, MOST_BACKS) }, () => card(null));
  const held = { role: "img", "aria-label": t("common-cards", { count }) };
  return h(
    "li.plate",
    { key: seat, "data-seat": seat, class: classes(look), style: seatColour(room, seat) },
    h(
      "div.inside",
      {},
      portrait(room, seat),
      h("b.name", {}, room.words.names[seat]),
      letters(state.letters[seat]),
      h("b.score", {}, !out && minus(state.scores[seat])),
      !room.rounds && meter(room, state.scores[seat]),
      h(
        "span.holds",
        held,
        h("span.fan", {}, backs),
        count > 0 && h("b.count", { class: classes({ last: count === 1 }) }, count),
      ),
    ),
    tag && h("small.tag", { class: classes({ quiet: player?.bot && !out }) }, tag),
    callout(seat),
    reactionAt(seat),
  );
}

/**
 * @param {RoomInfo} room
 * @param {number} score
 */
function meter(room, score) {
  const share = Math.min(1, Math.max(0, score / room.words.limit));
  return h("span.meter", {
    class: classes({ near: share >= NEAR_LIMIT }),
    style: { "--share": share },
  });
}

/** @param {number} seat */
function callout(seat) {
  const said = board.callouts.get(seat);
  return (
    said && h("b.callout", { class: classes({ bad: said.bad }), "aria-hidden": true }, said.text)
  );
}

/**
 * @param {RoomInfo} room
 * @param {State} state
 */
function centre(room, state) {
  const label = t("table-stock", { count: state.stock });
  const back = card(null, { class: classes({ empty: !state.stock }) });
  const move = state.legal.includes("take") ? "take" : "draw";
  // The button below does the same for the keyboard and for a screen reader.
  const forFingers = { tabindex: -1, "aria-hidden": true };
  const stock =
    room.seat === null ? h("div.stock", {}, back) : moveButton(".stock", move, forFingers, back);
  const under = state.under.map((name) => card(name, { key: name, "aria-hidden": true }));
  return h(
    "div.centre",
    {},
    h(
      "div.middle",
      {},
      h("figure", {}, stock, h("figcaption", {}, label)),
      h(
        "figure",
        {},
        h("div.pile", {}, under, state.top && card(state.top, { key: state.top })),
        h("figcaption", {}, t("table-pile")),
      ),
      badge(state),
    ),
    suitPicker(),
  );
}

/** @param {State} state */
function badge({ debt, order, order_turns: count = 0 }) {
  if (debt) {
    const disc = h("b.disc.debt", { key: debt }, `+${debt}`);
    return h("p.badge", {}, disc, h("b", {}, t("table-debt")));
  }
  return (
    order &&
    h(
      "p.badge",
      {},
      h("span.disc", { key: order, style: { color: game.inks[order] } }, icon(order)),
      h("b", {}, t("table-order", { suit: words().suits[order] })),
      count > 0 && h("small", {}, t("table-order-stands", { count })),
    )
  );
}

/**
 * @param {RoomInfo} room
 * @param {LogLine} line
 */
export function logLine(room, [seat, text]) {
  if (seat === null) return h("span.general", {}, text);
  const name = h("b", { style: seatColour(room, seat) }, nameAt(room, seat));
  return h("span", {}, name, " ", withSuits(text));
}

/**
 * @param {RoomInfo} room
 * @param {State} state
 */
function news(room, state) {
  const why = refusal();
  const mine = offered().length > 0 || (isDrawing(state) && !isAutoplay());
  const waits = state.turn === null || (state.legal.length && !mine);
  const prompt = why ?? hurrying(room) ?? (waits ? "" : (page.guide?.prompt ?? state.words.prompt));
  const lines = [...board.log.entries()]
    .slice(-2)
    .map(([key, line]) => h("p", { key }, logLine(room, line)));
  return h(
    "div.news",
    {},
    h("div.latest", { role: "log" }, lines),
    playedFor(state),
    h(
      "div.asking",
      {},
      h(
        "p.prompt",
        { role: "status", class: classes({ mine, refused: why }) },
        withSuits(prompt ?? ""),
      ),
      clock(room, state),
    ),
  );
}

/** @param {RoomInfo} room */
function hurrying(room) {
  if (isAutoplay() && !isOut()) return t("people-autoplaying");
  if (!page.countdown) return;
  const { seat, until } = page.countdown;
  const [who, name] = [seat === room.seat ? "you" : "other", room.words.names[seat]];
  return t("people-countdown", { who, name, count: secondsUntil(until) });
}

/**
 * @param {RoomInfo} room
 * @param {State} state
 */
function clock(room, state) {
  const { turn, clock: whole } = state;
  if (
    turn === null ||
    !whole ||
    !page.deadline ||
    !(board.settled || isDrawing(state)) || // it would blink at each card of a run
    page.status !== "online" ||
    room.players[turn]?.bot ||
    room.players[turn]?.stand_in
  )
    return;
  const left = Math.min(secondsUntil(page.deadline), Math.ceil(whole));
  const props = { role: "timer", style: { "--share": left / room.turn_seconds } };
  return h("b.clock", { ...props, class: classes({ hurry: left <= HURRY }) }, left);
}

/**
 * @param {RoomInfo} room
 * @param {State} state
 * @param {number} seat
 */
function ownSide(room, state, seat) {
  const out = isOut();
  const limit = !room.rounds && h("small", {}, `/${room.words.limit}`);
  const score = h("b.score", {}, minus(state.scores[seat]), limit);
  return h(
    "footer.own",
    { class: classes({ autoplay: isAutoplay() && !out }) },
    portrait(room, seat),
    h(
      "div.standing",
      {},
      letters(state.letters[seat]),
      !out && score,
      h(
        "small.points",
        {},
        out
          ? t("phone-you-are-out")
          : state.hand.length > 0 && t("phone-in-hand", { points: state.words.points ?? "" }),
      ),
    ),
    page.guide?.beside,
    !out && mainMove(state),
    callout(seat),
    reactionAt(seat),
  );
}

/**
 * @param {RoomInfo} room
 * @param {NonNullable<typeof page.paused>} paused
 */
function pauseCover(room, { name, until, isBreak }) {
  const seconds = secondsUntil(until ?? 0);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const who = nameOf(room, room.you) === name ? "you" : "other";
  const about = until ? t("room-paused", { who, name, time }) : t("people-break-about");
  const [title, text, label] = isBreak
    ? [t("people-break"), t("people-on-break", { who, name }), t("people-end-break")]
    : [t("table-pause"), about, t("table-resume")];
  const people = [...room.players, ...(room.spectators ?? [])];
  const ownerAway = people.some((one) => one?.id === room.owner_id && one?.away);
  const may = room.yours || (room.seat !== null && (!isBreak || ownerAway || room.owner === null));
  const resume = button(".main", () => send({ type: "resume" }), icon("play"), label);
  const content = [h("h2", { role: "status" }, title), h("p.lines", {}, text)];
  return cover("pause", content, [may && resume, ...(room.seat === null ? queueing(room) : [])]);
}

/** @param {RoomInfo} room */
function sidebar(room) {
  /** @param {Element} list */
  const shown = (list) => list.scrollTo(0, list.scrollHeight);
  const lines = board.log.map((line) => h("li", {}, logLine(room, line)));
  return h(
    "aside.sidebar",
    {},
    room.seat === null && h("div.corner", {}, qrCode(room), h("b.code", {}, room.code)),
    onlookers(room),
    h("h2", {}, t("log-title")),
    h("ol.log", { shown, tabindex: 0, "aria-label": t("log-title") }, lines),
    h("h2", {}, t("chat-title")),
    chatPanel(room),
  );
}
