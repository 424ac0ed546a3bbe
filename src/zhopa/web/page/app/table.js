// A room's own table, with what a session offers around it (web/app/table.py).

import { cover, iconButton, opener } from "../scripts/controls.js";
import { dialogs } from "../scripts/dialogs.js";
import { classes, h } from "../scripts/dom.js";
import { ceremony, placeRows, saveButton } from "../scripts/finale.js";
import { t, words } from "../scripts/game.js";
import { isDrawing, offered } from "../scripts/hand.js";
import { card, icon, nameAt, withSuits } from "../scripts/pictures.js";
import { roundResults, scoreboard } from "../scripts/results.js";
import { saveSetButton } from "../scripts/rule-sets.js";
import { unusualName } from "../scripts/rules.js";
import { clearTable, hearState, startFinale } from "../scripts/session.js";
import { play } from "../scripts/sound.js";
import { board, change, deadlineIn, page, redraw, toast } from "../scripts/state.js";
import { felt, logLine, wide } from "../scripts/table.js";
import { ask, Refused } from "./asking.js";
import { tell } from "./engine.js";
import { installOffer } from "./install.js";
import { action, likeness, menuItem, question, signed } from "./parts.js";
import { closeTo, go, screens, sheet, stack, top, waiting } from "./screens.js";
import { settings, speedChoice, switches } from "./settings.js";

/** @import {Child} from "../scripts/dom.js" */
/** @import {Notice, RoomInfo, State} from "../scripts/frames.js" */
/** @import {Answers, Button, DayScore, Frame, Offers, Played, SaidAloud} from "./answers.js" */

/** There the footer has no room for a second button, and the bar is under the thumb. */
export const sideways = matchMedia("(orientation: landscape) and (max-height: 559px)");

const table = {
  /** @type {Offers | null} */
  offers: null,
  /** @type {Played | null} */
  played: null,
  hintNote: "",
  covered: false,
};

/**
 * Opens the table at once, since Python may have yet to start.
 * @param {keyof Answers} what An answer that seats the player.
 */
export function sit(what, args = {}) {
  if (place() > 0) closeTo(place());
  go("table");
  const screen = top();
  ask(what, args).catch((error) => {
    if (!(error instanceof Refused)) throw error;
    if (screen === top()) closeTo(place());
    question(t("app-problem"), error.message);
  });
}

function place() {
  return stack.findIndex((one) => one.name === "table");
}

function clear() {
  clearTable();
  change({ room: null, record: null });
  Object.assign(table, { offers: null, covered: false });
}

/** @param {string} name */
function act(name) {
  tell({ type: "act", action: name });
}

/** @param {Notice | Frame} frame */
export function hearTable(frame) {
  if (place() < 0) return;
  switch (frame.type) {
    case "Seated":
      return clear();
    case "room":
      return change({ room: frame });
    case "state":
      page.answer = null; // this pipe loses none
      if (!frame.finished) page.record = null;
      return hearState(frame);
    case "record":
      return change({ record: frame.record });
    case "paused":
      return change({ paused: { name: "", until: null }, deadline: null });
    case "resumed":
      return change({ paused: null, deadline: deadlineIn(frame.clock) });
    case "error":
      return page.state && hearState({ ...page.state, events: [] });
    case "Offers":
      table.offers = frame;
      if (!frame.hint) table.hintNote = "";
      return redraw();
    case "Played":
      table.played = frame;
      return change({ dialog: "played" });
    case "Toast":
      if (table.offers?.hint)
        table.hintNote = frame.text ?? ""; // a toast would hide the hint
      else if (frame.text) toast(frame.text);
      else page.toast = null;
      return redraw();
    case "Sound":
      return play(frame.name);
    case "Ask":
      return askPlayer(frame.title, frame.text, frame.answers);
    case "Exit":
      closeTo(frame.to === "back" ? place() : 1);
      return frame.to === "ladder" && go("ladder");
    case "Go":
      if (frame.to === "places") return showPlaces();
      if (frame.to === "rules") return change({ dialog: "rules" });
      return go(frame.to, { game: frame.game, round: frame.round ?? undefined });
  }
}

function showPlaces() {
  if (page.state) startFinale(page.state);
}

/**
 * @param {string} title
 * @param {string} text
 * @param {Button[]} buttons
 */
function askPlayer(title, text, buttons) {
  /** @type {NonNullable<Parameters<typeof question>[2]>} */
  const answers = buttons.map(({ id, label, style, action: name }) => [
    id === "save" ? "leave" : id, // that name is the record's
    label,
    style === "plain" ? "" : `.${style}`,
    () => name && act(name),
  ]);
  question(title, text, answers.length ? answers : undefined);
}

/** @param {State} state The clock and the bots wait for this. */
export function onSettled(state) {
  if (!page.paused) page.deadline = deadlineIn(state.clock);
  tell({ type: "settled", number: state.number });
}

/** Call it after each drawing. The game stands still while it can't be seen. */
export function followCover() {
  const covered = top().name !== "table" || Boolean(page.dialog) || document.hidden;
  if (!table.offers || covered === table.covered) return;
  table.covered = covered;
  tell({ type: "covered", on: covered });
}

/** @param {Offers} offers */
function guide({ pointed, prompt, automatic, wanted, judgement }) {
  /** @param {string} move */
  const accepts = (move) => {
    if (judgement) return false;
    if (!wanted || move === wanted || !offered().includes(move)) return true;
    tell({ type: "try", move });
    return false;
  };
  return { pointed, prompt, automatic: automatic && !page.dialog, accepts };
}

/**
 * @param {Button} one
 * @param {string} name For programs, if it is the main one.
 */
function choiceButton({ id, label, action: wanted, icon: picture }, name = "ready") {
  const [main, onclick] = [id === "next", wanted ? () => act(wanted) : null];
  return action(
    main ? name : id,
    main ? ".main" : "",
    onclick,
    main && picture && icon(picture),
    label,
  );
}

/** @param {Offers} offers */
function hintButton({ gives_hints, watching }) {
  if (watching) return choiceButton(watching);
  if (!gives_hints) return null;
  const made = iconButton(
    "hint",
    t("table-hint"),
    () => offered().length && tell({ type: "hint" }),
  );
  Object.assign(made.props, { "data-action": "hint", "aria-disabled": !offered().length });
  return made;
}

/**
 * @param {RoomInfo} room
 * @param {Offers} offers
 * @returns {[string, string]}
 */
function caption(room, { sidebar, kind }) {
  const round = t("common-round", { number: board.shown?.round ?? 1 });
  switch (sidebar?.type) {
    case "LessonProgress":
      return [`${t("menu-lesson")} · ${sidebar.count}`, sidebar.parts[sidebar.now - 1] ?? ""];
    case "DayScore":
      return [
        t("report-round", { number: board.shown?.round ?? 1, count: sidebar.rounds }),
        dayScore(sidebar),
      ];
    case "Banner":
      return [sidebar.title, round];
  }
  return [round, kind ?? (unusualName(room.rules) || t(`common-mode-${room.mode}`))];
}

/** @param {DayScore} day */
function dayScore({ scores, par }) {
  const total = (/** @type {number[]} */ all) => signed(all.reduce((sum, one) => sum + one, 0));
  return t("daily-share-score", { score: total(scores), par: total(par) });
}

/**
 * @param {RoomInfo} room
 * @param {Offers} offers
 */
function bar(room, offers) {
  const [title, about] = caption(room, offers);
  const undo = offers.tools.find((one) => one.id === "take-back")?.action;
  return h(
    "header.bar",
    {},
    !offers.has_rounds && iconButton("back", t("common-back"), () => act("leave")),
    h("h1", {}, h("span", {}, title), h("small", {}, about)),
    sideways.matches && !offers.watching && hintButton(offers),
    undo && iconButton("step-back", t("practice-take-back"), () => act(undo)),
    offers.shows_pile && iconButton("search", t("table-played"), () => tell({ type: "played" })),
    offers.has_rounds && !undo && iconButton("scores", t("table-scores"), opener("scores")),
    iconButton("menu", t("phone-menu"), opener("menu")),
  );
}

/**
 * What is said during a round, over the rivals.
 * @param {Offers} offers
 */
function said({ speech, hint, judgement }) {
  if (judgement) {
    const told = [h("b", {}, withSuits(judgement.title)), withSuits(judgement.reason)];
    const props = { role: "status", class: judgement.right ? "right" : "wrong" };
    return h("div.paper.judged", props, h("p", {}, ...told), choiceButton(judgement.onward));
  }
  if (hint) {
    const told = h("p", {}, h("b.advice", {}, withSuits(hint.move)), withSuits(hint.reason));
    return h("div.paper.hinted", { role: "status" }, told, h("small", {}, table.hintNote));
  }
  return speech && !speech.title && board.shown?.turn !== null && paper(speech);
}

/** @param {SaidAloud} speech */
function paper({ faces, text }) {
  const told = h("p", {}, likeness(faces[0], "var(--seat-1)"), withSuits(text));
  return h("div.paper", { role: "status", key: text }, told);
}

/** @param {SaidAloud} speech */
function address({ title, heading, faces, text, choices }) {
  const portraits = faces.map((one) => likeness(one, "var(--gold)"));
  const told = h(
    "div.address",
    { role: "status" },
    heading && h("p.marks", {}, heading),
    h("div.faces-met", { class: classes({ many: faces.length > 1 }) }, portraits),
    h("h2", {}, title),
    h("p", {}, text),
  );
  return cover(
    "address",
    told,
    choices.map((one) => choiceButton(one, one.action === "begin" ? "ready" : "next")),
  );
}

/**
 * @param {RoomInfo} room
 * @param {State} state
 * @param {Offers} offers
 */
function results(room, state, { round_heading, round_choices, game_choices, speech, comparison }) {
  const heading = h(
    "header",
    { role: "status" },
    h("small", {}, round_heading ?? t("common-round", { number: state.round })),
    h("h2", {}, state.words.title),
  );
  let buttons = round_choices.map((one) => choiceButton(one));
  if (state.finished && room.rounds) buttons = game_choices.map((one) => choiceButton(one));
  else if (state.finished) {
    const onward = action("ready", ".main", showPlaces, t("results-to-places"));
    buttons = [...buttons.slice(0, -1), onward];
  }
  const compared =
    comparison &&
    h(
      "p.compared",
      {},
      h("b", { class: comparison.how }, comparison.title),
      h("small", {}, comparison.figures),
    );
  const content = [heading, speech && paper(speech), roundResults(room, state), compared];
  return cover("results", content, buttons);
}

/**
 * @param {RoomInfo} room
 * @param {State} state
 * @param {Offers} offers
 */
function places(room, state, { notes, game_choices }) {
  const content = [
    ...placeRows(room, state),
    h(
      "p.notes",
      { role: "status" },
      notes.map((note) => h("b", {}, note)),
    ),
    saveSetButton(room.rules, t("phone-set-keep-these")),
    installOffer(),
  ];
  const buttons = game_choices.map((one) => choiceButton(one, "rematch"));
  return cover("places", content, [buttons.pop(), ...buttons, saveButton()]);
}

/** @param {Offers} offers */
function pause({ pause_words }) {
  const told = [h("h2", { role: "status" }, t("table-pause")), h("p.lines", {}, pause_words)];
  const resume = () => tell({ type: "resume" });
  return cover("pause", told, action("resume", ".main", resume, icon("play"), t("table-resume")));
}

/**
 * @param {RoomInfo} room
 * @param {State | null} state
 * @param {Offers} offers
 */
function covering(room, state, offers) {
  if (page.paused) return pause(offers);
  if (offers.speech?.title) return address(offers.speech);
  if (!(state && board.settled && state.turn === null && offers.round_choices.length)) return null;
  if (!(state.finished && page.finale)) return results(room, state, offers);
  return (page.finale === "ceremony" && ceremony(room, state)) || places(room, state, offers);
}

/** @param {Offers["sidebar"]} about */
function aboutGame(about) {
  switch (about?.type) {
    case "Banner":
      return h("div.paper.task", {}, h("p", {}, h("b", {}, about.title), about.text));
    case "LessonProgress": {
      const parts = about.parts.map((part, index) => {
        const look = { done: index + 1 < about.now, now: index + 1 === about.now };
        return h("li", { class: classes(look) }, icon(look.done ? "check" : "cards"), part);
      });
      return h("ol.lesson", {}, parts);
    }
    case "DayScore": {
      /** @type {(label: string, values: number[]) => Child} */
      const row = (label, values) => {
        const cells = Array.from({ length: about.rounds }, (_, round) =>
          h("td", {}, round < values.length && signed(values[round])),
        );
        return h("tr", {}, h("th", { scope: "row" }, label), cells);
      };
      const rows = [row(t("common-you"), about.scores), row(t("daily-par"), about.par)];
      const told = h(
        "caption",
        {},
        h("b", {}, dayScore(about)),
        h("small", {}, t("daily-formula")),
      );
      return h("table.day-score", {}, told, h("tbody", {}, rows.flat()));
    }
  }
  return null;
}

/**
 * @param {RoomInfo} room
 * @param {Offers} offers
 */
function sidebar(room, offers) {
  /** @param {Element} list */
  const shown = (list) => list.scrollTo(0, list.scrollHeight);
  const lines = board.log.map((line) => h("li", {}, logLine(room, line)));
  return h(
    "aside.sidebar",
    {},
    aboutGame(offers.sidebar),
    h("h2", {}, t("log-title")),
    h("ol.log", { shown, tabindex: 0, "aria-label": t("log-title") }, lines),
    offers.tools.map((one) => choiceButton(one)),
  );
}

/** A bot's remark, where a room shows its chat. */
export function remark() {
  const { offers } = table;
  if (!(offers?.remark && page.room && top().name === "table") || page.paused) return null;
  if (page.toast || offers.hint || offers.speech) return null; // one voice at a time
  const name = h("b", {}, nameAt(page.room, offers.remark.seat));
  return h("p.bubble.remark", { role: "status" }, name, h("bdi", {}, offers.remark.words));
}

function loading() {
  const read = action("rules", "", opener("rules"), icon("book"), t("phone-rules"));
  return sheet(t("alone-dealing"), h("div.nothing", {}, waiting(), read));
}

screens.table = {
  draw() {
    const [{ offers }, { room }, state] = [table, page, board.shown];
    if (!(offers && room)) return loading();
    const beside = !sideways.matches || offers.watching ? hintButton(offers) : null;
    page.guide = { ...guide(offers), beside };
    const over = covering(room, state, offers);
    const look = {
      acting: offered().length || isDrawing(state),
      taught: offers.sidebar?.type === "LessonProgress",
      practised: offers.sidebar?.type === "Banner" && offers.has_rounds,
      unaided: settings.now && !settings.now.hints,
    };
    return h(
      "main.table.alone",
      { class: classes(look), "data-screen": "table" },
      bar(room, offers),
      state && felt(room, state, Boolean(over), said(offers)),
      over,
      wide.matches && sidebar(room, offers),
    );
  },
  back: () => (table.offers ? act("leave") : closeTo(place())),
  closed() {
    tell({ type: "close" });
    clear();
  },
};

dialogs.menu = () => {
  const [{ offers }, { now }] = [table, settings];
  /** @param {() => void} then */
  const closing = (then) => () => {
    change({ dialog: "" });
    then();
  };
  const tools = offers?.tools.flatMap(({ label, action: name, icon: picture }) =>
    name && name !== "leave"
      ? [
          menuItem(
            picture ?? "skip",
            label,
            closing(() => act(name)),
          ),
        ]
      : [],
  );
  const leave = action(
    "leave",
    ".leave",
    closing(() => act("leave")),
    icon("exit"),
    t("alone-leave"),
  );
  return [
    t("phone-menu"),
    h(
      "div.stacked",
      {},
      offers?.sidebar?.type === "Banner" && aboutGame(offers.sidebar),
      h(
        "div.menu",
        {},
        leave,
        tools,
        menuItem("book", t("table-rules"), () => act("rules")),
        now && switches(now),
      ),
      now && speedChoice(now),
    ),
  ];
};

dialogs.scores = () => {
  const day = table.offers?.sidebar?.type === "DayScore" && aboutGame(table.offers.sidebar);
  return [t("results-board"), [day, ...(page.room ? scoreboard(page.room) : [])]];
};

dialogs.played = () => {
  const { about = "", deck = [], played = [] } = table.played ?? {};
  const cards = deck.map((name) =>
    played.includes(name)
      ? card(name)
      : h(
          "span.unplayed",
          { "aria-hidden": true },
          words().cards[name].index,
          icon(name.slice(-1)),
        ),
  );
  return [t("table-played"), [h("p.note", {}, about), h("div.deck", {}, cards)]];
};
