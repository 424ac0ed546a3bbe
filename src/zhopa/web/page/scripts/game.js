// All that the page knows of the game comes from the server: its words, pictures and choices.

import { stored } from "./storage.js";

/** @import {RoomInfo, SeatInfo} from "./frames.js" */

/**
 * @typedef {(string | [name: string, variants?: {[variant: string]: Label}])[]} Label
 * @typedef {Record<string, unknown>} Rules Those that are not standard.
 * @typedef {{mode: RoomInfo["mode"], seats: number, letters: number, turn_seconds: number, rules: Rules, word: string, first_out: boolean}} Options
 * @typedef {NonNullable<SeatInfo["bot"]>} Level
 * @typedef {{name: string, rules: Rules, rounds: Record<string, number[]>}} Preset
 *
 * @typedef {object} Language
 * @property {string} name
 * @property {Record<string, Label>} labels
 * @property {Record<string, {index: string, name: string}>} cards
 * @property {Record<string, string>} suits
 * @property {Preset[]} presets
 * @property {{seats: number, field: string, from: unknown, to: unknown, note: string}[]} fits
 *
 * @typedef {object} Game
 * @property {string} word
 * @property {string[]} words Those that are offered.
 * @property {string} word_pattern
 * @property {number} most_sets
 * @property {Record<string, Language>} languages
 * @property {Record<string, string>} art
 * @property {Record<string, string>} inks
 * @property {Record<string, string>} signs
 * @property {string[]} faces
 * @property {Level[]} levels
 * @property {string[]} reactions
 * @property {string[]} sounds
 * @property {string[]} debt_sounds
 * @property {Record<string, {mode: Options["mode"], icon: string, seats: number[]}>} modes
 * @property {number[]} lengths The letters that a game may start with.
 * @property {Options} options
 * @property {Level} level
 * @property {number[]} turn_seconds
 * @property {{name: number, room: number, chat: number, set: number}} longest
 */

export const ASSETS = new URL(".", import.meta.url);

/** Empty until `loaded`. */
export const game = /** @type {Game} */ ({});

export const loaded = fetch(new URL("game.json", ASSETS)).then(async (response) => {
  Object.assign(game, await response.json());
});

export function language() {
  const wanted = [stored.language ?? "", ...navigator.languages].map((tag) => tag.slice(0, 2));
  return wanted.find((code) => code in game.languages) ?? "en";
}

export function words() {
  return game.languages[language()];
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function t(key, values = {}) {
  return fill(words().labels[key], values);
}

/**
 * @param {Label} label See `Label` in web/game.py.
 * @param {Record<string, string | number>} values
 * @returns {string}
 */
function fill(label, values) {
  const parts = label.map((part) => {
    if (typeof part === "string") return part;
    const [name, variants] = part;
    const value = values[name];
    if (!variants) return value;
    const plural = typeof value === "number" ? pluralOf(value) : "*";
    return fill(variants[value] ?? variants[plural] ?? variants["*"], values);
  });
  return parts.join("");
}

/** @type {Record<string, Intl.PluralRules>} They are slow to make. */
const pluralRules = {};

/** @param {number} count */
function pluralOf(count) {
  pluralRules[language()] ??= new Intl.PluralRules(language());
  return pluralRules[language()].select(count);
}

/** @param {string} code Of an `error` frame. */
export function errorText(code) {
  const name = code.replaceAll("_", "-");
  return `error-${name}` in words().labels ? t(`error-${name}`) : t("error-unknown", { code });
}

/** @type {Map<string, string>} */
const pictures = new Map();

/** @param {string} name */
export function picture(name) {
  const url = pictures.get(name) ?? svgAddress(game.art[name]);
  pictures.set(name, url);
  return url;
}

/** @param {Pick<Game, "art" | "inks">} deck */
export function changeDeck({ art, inks }) {
  Object.assign(game, { art: { ...game.art, ...art }, inks });
  pictures.clear();
}

/** @param {string} svg */
export function svgAddress(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
