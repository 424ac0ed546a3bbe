// Keeps the screen on while the player is in a room.

import { page } from "./state.js";
import { stored } from "./storage.js";

/** @type {{wanted?: boolean, lock?: Promise<WakeLockSentinel | undefined>, film?: Film}} */
const awake = {};

/**
 * Plain http has no Wake Lock, but a screen stays on for a video that plays. It must not loop, and must
 * have an unmuted track of sound, which may be silence.
 */
class Film {
  video = Object.assign(document.createElement("video"), { playsInline: true, id: "awake" });
  canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  audio = new AudioContext();

  constructor() {
    const stream = this.canvas.captureStream();
    stream.addTrack(this.audio.createMediaStreamDestination().stream.getAudioTracks()[0]);
    this.video.srcObject = stream;
    this.video.setAttribute("aria-hidden", "true");
    document.body.append(this.video);
  }

  /** A browser may refuse until the next touch. */
  play() {
    if (!this.video.paused) return;
    this.canvas.getContext("2d")?.fillRect(0, 0, 2, 2); // which makes the stream's one frame
    this.audio.resume().catch(() => {});
    this.video.play().catch(() => {});
  }

  stop() {
    this.video.remove();
    this.video.srcObject = null;
    this.audio.close();
  }
}

function isWanted() {
  const seated = page.room || page.entry.length > 0;
  return Boolean(seated) && page.status !== "replaced" && !stored.sleeps && !document.hidden;
}

/** Call it on each touch and on waking: a browser lets go by itself, and may need a touch to hold on. */
export async function stayAwake() {
  const { lock, film } = awake;
  awake.wanted = isWanted();
  if (!awake.wanted) {
    awake.lock = awake.film = undefined;
    film?.stop();
    (await lock)?.release();
  } else if (navigator.wakeLock) {
    const request = () => navigator.wakeLock.request("screen").catch(() => undefined);
    awake.lock = lock?.then((held) => (held?.released === false ? held : request())) ?? request();
  } else if (window.AudioContext && navigator.maxTouchPoints) {
    awake.film ??= new Film();
    awake.film.play();
  }
}

/** After each drawing. */
export function holdOrLetGo() {
  if (isWanted() !== Boolean(awake.wanted)) stayAwake();
}
