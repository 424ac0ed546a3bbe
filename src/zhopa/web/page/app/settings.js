// The player's settings. Python keeps them, and the page has a copy for the table.

import { choice, field, toggle } from "../scripts/controls.js";
import { h } from "../scripts/dom.js";
import { ASSETS, changeDeck, game, language, t } from "../scripts/game.js";
import { wordChoice } from "../scripts/options.js";
import { face, icon } from "../scripts/pictures.js";
import { same } from "../scripts/rules.js";
import { unlock } from "../scripts/sound.js";
import { page, redraw } from "../scripts/state.js";
import { rulesElsewhere, store, stored, storedRules } from "../scripts/storage.js";
import { ask, showRefusal } from "./asking.js";
import { canInstall, install } from "./install.js";
import { box, menuItem } from "./parts.js";
import { go, screens, sheet } from "./screens.js";

/** @import {Options} from "../scripts/game.js" */
/** @import {Preferences} from "./answers.js" */

/** @type {Record<string, number>} */
const SPEEDS = { slow: 0.65, normal: 1, fast: 1.9, none: 100 };

/** @type {{now: Preferences | null, latest: unknown}} With the last question that changes them. */
export const settings = { now: null, latest: null };

/** @param {Promise<Preferences>} question An earlier answer would take a later tap back. */
function follow(question) {
  settings.latest = question;
  question.then((answer) => settings.latest === question && apply(answer), showRefusal);
}

/** @param {Preferences} now */
function apply(now) {
  settings.now = now;
  Object.assign(storedRules, { sets: now.sets, chosen: now.options });
  page.speed = SPEEDS[now.animation];
  const copy = {
    mute: now.mute,
    language: now.language ?? undefined,
    word: String(now.options.word),
  };
  store(copy);
  colourDeck(now.four_colours);
  redraw();
}

/** @param {boolean} four The usual deck is in `game.json`, and the other in a file of its own. */
async function colourDeck(four) {
  const { classList } = document.documentElement;
  if (four === classList.contains("four-colours")) return;
  classList.toggle("four-colours", four);
  const file = new URL(four ? "four-colours.json" : "game.json", ASSETS);
  const deck = await fetch(file).then(
    (response) => response.json(),
    () => null, // before the app has been kept, and with no network
  );
  if (deck && four === classList.contains("four-colours")) changeDeck(deck);
  redraw();
}

export function loadSettings() {
  follow(ask("home.hello", { language: language() }));
  rulesElsewhere.write = keepSets;
}

/** After something else has changed them. */
export function reloadSettings() {
  follow(ask("home.preferences"));
}

/** @param {Partial<Preferences>} values They show at once. */
export function changeSettings(values) {
  if (settings.now) apply({ ...settings.now, ...values });
  else if (values.language) store({ language: values.language });
  follow(ask("home.change", { values }));
  redraw();
}

/** @param {Partial<Options>} values */
export function changeOptions(values) {
  if (settings.now) apply({ ...settings.now, options: { ...settings.now.options, ...values } });
  follow(ask("home.change", { values }));
}

/** @param {typeof storedRules} changed */
function keepSets({ sets }) {
  const before = settings.now?.sets ?? [];
  for (const { name } of before.filter((old) => !sets.some((one) => one.name === old.name))) {
    ask("home.remove_rules", { name }).catch(showRefusal);
  }
  for (const set of sets) {
    const known = before.some((old) => old.name === set.name && same(old.rules, set.rules));
    if (!known) ask("home.keep_rules", set).catch(showRefusal);
  }
  if (settings.now) settings.now.sets = sets;
  reloadSettings();
  return true;
}

/** @param {Preferences} now */
export function nameAndFace(now) {
  const faces = game.faces.map((key, index) => {
    const onclick = () => changeSettings({ face: key === now.face ? "" : key });
    const label = t("phone-face", { number: index + 1 });
    const props = { type: "button", "aria-pressed": key === now.face, "aria-label": label };
    return h("button", { ...props, onclick }, face(key));
  });
  const props = { maxlength: game.longest.name, autocomplete: "nickname", enterkeyhint: "done" };
  return h(
    "div.profile",
    {},
    field(t("new-name"), now.name, (name) => changeSettings({ name }), props),
    h("div.faces", { role: "group", "aria-label": t("phone-faces") }, faces),
  );
}

/** @param {Preferences} now Those that can be changed in the middle of a game. */
export function switches(now) {
  const sound = () => {
    changeSettings({ mute: !now.mute });
    unlock();
  };
  return [
    toggle(t("settings-sound"), "sound", !now.mute, sound),
    toggle(t("settings-hints"), "hint", now.hints, () => changeSettings({ hints: !now.hints })),
    toggle(t("settings-auto-move"), "bolt", now.auto_move, () =>
      changeSettings({ auto_move: !now.auto_move }),
    ),
    toggle(t("settings-banter"), "chat", now.banter, () => changeSettings({ banter: !now.banter })),
    toggle(t("phone-awake"), "eye", !stored.sleeps, () => store({ sleeps: !stored.sleeps })),
  ];
}

/** @param {Preferences} now */
export function speedChoice(now) {
  /** @type {[string, string][]} */
  const speeds = ["slow", "normal", "fast", "none"].map((one) => [
    one,
    t(`settings-animation-${one}`),
  ]);
  const set = (/** @type {string} */ animation) => changeSettings({ animation });
  const label = t("settings-animation");
  return [h("h3", {}, label), choice(label, speeds, now.animation, set, ".even")];
}

/** @param {Preferences} now */
function content(now) {
  /** @type {[string, import("../scripts/dom.js").Child][]} */
  const languages = Object.entries(game.languages).map(([code, { name }]) => [
    code,
    h("span", { lang: code }, name),
  ]);
  /** @type {[string, string][]} */
  const orders = ["suit", "rank"].map((one) => [one, t(`settings-hand-order-${one}`)]);
  const speak = (/** @type {string} */ code) => changeSettings({ language: code });
  const sort = (/** @type {string} */ hand_order) => changeSettings({ hand_order });
  return [
    box(
      t("settings-language"),
      choice(t("settings-language"), languages, language(), speak, ".even"),
    ),
    box(t("phone-profile"), nameAndFace(now)),
    box(t("phone-at-table"), h("div.menu", {}, switches(now))),
    box(
      "",
      ...speedChoice(now),
      h("h3", {}, t("settings-hand-order")),
      choice(t("settings-hand-order"), orders, now.hand_order, sort, ".even"),
      h(
        "div.menu",
        {},
        toggle(t("settings-four-colours"), "cards", now.four_colours, () =>
          changeSettings({ four_colours: !now.four_colours }),
        ),
      ),
      wordChoice(String(now.options.word), (word) => changeOptions({ word })),
    ),
    h(
      "div.menu",
      {},
      menuItem("swap", t("move-title"), () => go("moving")),
      canInstall() && menuItem("import", t("alone-install"), install),
      h("a.button", { href: "licences.txt", target: "_blank" }, icon("file"), t("alone-licences")),
    ),
    h("p.aside", {}, t("menu-version", { version: now.version })),
  ];
}

screens.settings = {
  draw: () => sheet(t("menu-settings"), settings.now ? content(settings.now) : undefined),
};
