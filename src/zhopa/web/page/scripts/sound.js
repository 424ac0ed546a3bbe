// The window's own sounds. They are fetched only once the player is at a table.

import { ASSETS, game } from "./game.js";
import { stored } from "./storage.js";

const VOLUME = 0.5;

/** @type {{context?: AudioContext, fetching?: boolean}} */
const audio = {};
/** @type {Map<string, AudioBuffer>} */
const buffers = new Map();

/** Call it on each touch or key: a browser keeps sound locked until one, and may lock it again. */
export function unlock() {
  if (stored.mute || !window.AudioContext) return;
  audio.context ??= new AudioContext();
  if (audio.context.state !== "running") audio.context.resume().catch(() => {});
}

/** Call it on waking: iOS may stay silent after the page was hidden, though it says that it plays. */
export function restartSound() {
  audio.context?.suspend().then(unlock, () => {});
}

/** One at a time, so that they never hold up a move. */
export async function fetchSounds() {
  const { context } = audio;
  if (audio.fetching || !context || buffers.size === game.sounds.length) return;
  audio.fetching = true;
  try {
    for (const name of game.sounds.filter((one) => !buffers.has(one))) {
      const response = await fetch(new URL(`sounds/${name}.wav`, ASSETS));
      buffers.set(name, await context.decodeAudioData(await response.arrayBuffer()));
    }
  } catch {} // the game goes on in silence, and the next touch tries again
  audio.fetching = false;
}

/** @param {string} name */
export function play(name) {
  const [buffer, { context }] = [buffers.get(name), audio];
  if (stored.mute || !buffer || context?.state !== "running") return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain: VOLUME })).connect(context.destination);
  source.start();
}

/** By ear, and by touch where there is that. */
export function callToMove() {
  play("turn");
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(80);
}
