// The window's own sounds. They are fetched only once the player is at a table.

import { ASSETS, game } from "./game.js";
import { kept } from "./kept.js";

const VOLUME = 0.5;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, AudioBuffer>} */
const buffers = new Map();
let fetching = false;

/** Call it on each touch or key: a browser keeps sound locked until one, and may lock it again. */
export function unlock() {
  if (kept.mute || !window.AudioContext) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

/** One at a time, so that they never hold up a move. */
export async function fetchSounds() {
  if (fetching || !context || buffers.size === game.sounds.length) return;
  fetching = true;
  try {
    for (const name of game.sounds.filter((one) => !buffers.has(one))) {
      const response = await fetch(new URL(`sounds/${name}.wav`, ASSETS));
      buffers.set(name, await context.decodeAudioData(await response.arrayBuffer()));
    }
  } catch {} // the game goes on in silence, and the next touch tries again
  fetching = false;
}

/** @param {string} name */
export function play(name) {
  const buffer = buffers.get(name);
  if (kept.mute || !buffer || context?.state !== "running") return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain: VOLUME })).connect(context.destination);
  source.start();
}

/** By ear, and by touch where there is that. */
export function callToMove() {
  play("turn");
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(80);
}
