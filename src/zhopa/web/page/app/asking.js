// Questions to the game's Python (web/app), which answers them in the player's language.

import { toast } from "../scripts/state.js";
import { tell } from "./engine.js";

/** @import {Answer, Answers, Progress, Refusal} from "./answers.js" */

/** A question that Python has turned down. Its message is for the player. */
export class Refused extends Error {}

/**
 * @typedef {(done: number, total: number) => void} OnProgress
 * @type {Map<number, {resolve(value: any): void, reject(error: Refused): void, onProgress?: OnProgress}>}
 */
const awaited = new Map();
const ids = { last: 0 };

/**
 * One that is cancelled is never answered.
 * @template {keyof Answers} What
 * @param {What} what
 * @param {object} args
 * @param {OnProgress} [onProgress]
 * @returns {Promise<Answers[What]> & {cancel(): void}}
 */
export function ask(what, args = {}, onProgress = undefined) {
  const id = ++ids.last;
  const answer = new Promise((resolve, reject) => awaited.set(id, { resolve, reject, onProgress }));
  tell({ type: "ask", id, what, args });
  return Object.assign(answer, {
    cancel: () => awaited.delete(id) && tell({ type: "cancel", id }),
  });
}

/** @param {Answer | Refusal | Progress} frame */
export function hearAnswer(frame) {
  const asker = awaited.get(frame.id);
  if (frame.type === "Progress") return asker?.onProgress?.(frame.done, frame.total);
  awaited.delete(frame.id);
  if (frame.type === "Answer") asker?.resolve(frame.value);
  else asker?.reject(new Refused(frame.text));
}

/** @param {unknown} error For `catch`. */
export function showRefusal(error) {
  if (!(error instanceof Refused)) throw error;
  toast(error.message);
}
