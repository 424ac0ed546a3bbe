// Keeps a way to the server open, through locked screens, changes of network and restarts.

import { httpPipe, socketPipe } from "./pipes.js";

/** @import {Frame, Request} from "./frames.js" */
/** @import {Listener, Pipe} from "./pipes.js" */

const HEAD_START = 800; // milliseconds that a WebSocket has before plain HTTP is tried too
const OPENING = 4000;
const QUIET = 3000; // until we ask for a sign of life; a page cannot see the socket's own pings
const ANSWER = 3000;
const ANSWER_ON_WAKING = 900;
const FIRST_RETRY = 150;
const LAST_RETRY = 700;

export class Link {
  /** @param {{hello(): Request, heard(frame: Frame): void, lost(): void, wants(): boolean}} user */
  constructor(user) {
    this.user = user;
    /** @type {Pipe[]} */
    this.pipes = [];
    this.open = false;
    this.timer = 0;
    this.retry = FIRST_RETRY;
  }

  connect() {
    this.stop();
    let failures = 0;
    const tryHttp = () => {
      start(httpPipe);
      this.after(OPENING, () => this.lose());
    };
    /** @param {(listener: Listener) => Pipe} make */
    const start = (make) => {
      const pipe = make({
        opened: () => this.settleOn(pipe),
        heard: (frame) => this.hear(frame),
        closed: () => {
          failures += 1;
          if (this.open || failures === 2) this.lose();
          else if (this.pipes.length === 1) tryHttp();
        },
      });
      this.pipes.push(pipe);
    };
    try {
      start(socketPipe);
      this.after(HEAD_START, tryHttp);
    } catch {
      failures += 1; // some browsers refuse a socket outright
      tryHttp();
    }
  }

  stop() {
    clearTimeout(this.timer);
    for (const pipe of this.pipes.splice(0)) pipe.close();
    this.open = false;
  }

  /** A connection may have died without a word while the page slept. */
  wake() {
    if (this.open) this.ask(ANSWER_ON_WAKING);
    else this.connect();
  }

  /** @param {Request} request It is dropped if the link is down. */
  send(request) {
    if (this.open) this.pipes[0].send(JSON.stringify(request));
  }

  /** @param {Pipe} pipe */
  settleOn(pipe) {
    for (const other of this.pipes) if (other !== pipe) other.close();
    this.pipes = [pipe];
    this.open = true;
    this.send(this.user.hello());
    this.after(OPENING, () => this.lose());
  }

  /** @param {Frame} frame */
  hear(frame) {
    if (frame.type === "welcome") this.retry = FIRST_RETRY;
    this.after(QUIET, () => this.ask(ANSWER));
    if (frame.type !== "pong") this.user.heard(frame);
  }

  /** @param {number} patience */
  ask(patience) {
    this.send({ type: "ping" });
    this.after(patience, () => this.lose());
  }

  lose() {
    this.stop();
    this.after(this.retry * (0.5 + Math.random() / 2), () => this.user.wants() && this.connect());
    this.retry = Math.min(LAST_RETRY, this.retry * 2);
    this.user.lost();
  }

  /**
   * There is one timer, so each step cancels the wait of the one before.
   * @param {number} milliseconds
   * @param {() => void} step
   */
  after(milliseconds, step) {
    clearTimeout(this.timer);
    this.timer = setTimeout(step, milliseconds);
  }
}
