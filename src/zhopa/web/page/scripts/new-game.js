// A game against bots and a new room. Each starts from the options that were last chosen.

import { choice, field, form, mainButton } from "./controls.js";
import { h } from "./dom.js";
import { game, t } from "./game.js";
import { isWord, optionsForm } from "./options.js";
import { icon } from "./pictures.js";
import { fitted, isUsual, told, unusualName } from "./rules.js";
import { enter } from "./session.js";
import { change, page, redraw } from "./state.js";
import { storeChosen, storedRules } from "./storage.js";

/** @import {Options} from "./game.js" */
/** @import {Dialog} from "./state.js" */

/**
 * The usual option stands in for one that is not on offer.
 * @param {Partial<Options>} wanted
 * @returns {Options}
 */
function onOffer(wanted) {
  const usual = game.options;
  /**
   * @template {keyof Options} Name
   * @param {Name} name
   * @param {unknown[]} offered
   * @returns {Options[Name]}
   */
  const pick = (name, offered) =>
    ({ ...usual, ...(offered.includes(wanted[name]) && wanted) })[name];
  const mode = pick("mode", Object.keys(game.modes));
  const seats = pick("seats", game.modes[mode].seats);
  return {
    mode,
    seats,
    letters: pick("letters", game.lengths),
    turn_seconds: pick("turn_seconds", game.turn_seconds),
    rules: fitted({ rules: wanted.rules ?? usual.rules, seats }).rules,
    word: pick("word", [wanted.word].filter(isWord)),
    first_out: pick("first_out", [true]),
  };
}

/** Stored rules that the host does not know give way to the standard. */
function usualOptions() {
  const options = onOffer(storedRules.chosen);
  const { rules } = options;
  if (!isUsual({ rules }) && told("differences", { rules }) === null) options.rules = {};
  return options;
}

/** @param {Partial<Options>} changes */
function choose(changes) {
  storeChosen(changes);
  redraw();
}

/** @param {Options} options */
function playBots(options) {
  enter({ type: "create", private: true, ...options }, { type: "start" });
}

/** @param {string} look It says how the game will differ from the usual one. */
export function botsButton(look) {
  const options = usualOptions();
  const { mode, seats, word } = options;
  const unusual = [
    unusualName(options.rules),
    word !== game.word && word,
    mode !== game.options.mode && t(`common-mode-${mode}`),
    seats !== game.options.seats && t("phone-players", { count: seats }),
  ].filter(Boolean);
  const about = unusual.length > 0 && h("small.name", {}, unusual.join(" · "));
  const props = { type: "button", "data-action": "bots", onclick: () => playBots(options) };
  const label = h("span", {}, t("phone-bots"), about);
  return h("button.button", { ...props, class: look }, icon("play"), label);
}

/** @returns {Dialog} */
export function botsDialog() {
  const options = onOffer(storedRules.chosen);
  const start = mainButton("start", null, t("new-start"));
  return [t("phone-bots-game"), form(() => playBots(options), optionsForm(options, choose), start)];
}

/** @returns {Dialog} */
export function createDialog() {
  const { newRoom } = page;
  /** @param {Partial<typeof newRoom>} changes */
  const set = (changes) => change({ newRoom: { ...newRoom, ...changes } });
  /** @type {[boolean, string][]} */
  const kinds = [
    [false, t("phone-public")],
    [true, t("phone-private")],
  ];
  const options = usualOptions();
  return [
    t("phone-new-room"),
    form(
      () => enter({ type: "create", ...newRoom, ...options }),
      field(t("phone-room-name"), newRoom.name, (name) => set({ name }), {
        maxlength: game.longest.room,
      }),
      choice(
        t("friends-kind"),
        kinds,
        newRoom.private,
        (closed) => set({ private: closed }),
        ".halves",
      ),
      optionsForm(options, choose),
      mainButton("create", null, t("friends-create")),
    ),
  ];
}
