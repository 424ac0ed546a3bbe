// Keeps a way to the server open, through locked screens, changes of network and restarts.

/** @import {Notice, Request} from "./frames.js" */
/** @import {Link} from "./state.js" */

/**
 * @typedef {{send(text: string): void, close(): void}} Pipe It carries frames.
 * @typedef {{opened(): void, heard(frame: any): void, closed(): void}} Listener
 */

const HEAD_START = 800; // milliseconds that a WebSocket has before plain HTTP is tried too
const OPENING = 4000;
const QUIET = 3000; // until we ask for a sign of life; a page cannot see the socket's own pings
const ANSWER = 3000;
const ANSWER_ON_WAKING = 900;
const RULES_ANSWER = 8000;
const FIRST_RETRY = 150;
const USUAL_RETRY = 700;
const LAST_RETRY = 15_000;
const RETRY_SHARE = 0.05; // of the time for which the server has been out of reach
const GONE = 30_000; // until the player is told what to ask the host

export class ServerLink {
  /** @param {typeof import("./session.js").linkUser} user */
  constructor(user) {
    this.user = user;
    /** @type {Pipe[]} */
    this.pipes = [];
    this.open = false;
    this.timer = 0;
    this.retry = FIRST_RETRY;
    /** @type {number | null} */
    this.lostAt = null;
    this.welcomed = false;
    /** Since a socket opened and carried nothing, as behind some proxies. */
    this.httpOnly = false;
  }

  connect() {
    this.stop();
    this.welcomed = false;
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
      if (!this.httpOnly) {
        start(socketPipe);
        return this.after(HEAD_START, tryHttp);
      }
    } catch {} // some browsers refuse a socket outright
    failures += 1;
    tryHttp();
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

  /** @type {Link["askRules"]} */
  async askRules(part, query) {
    const address = `rules/${part}?${new URLSearchParams(query)}`;
    const response = await fetch(address, { signal: AbortSignal.timeout(RULES_ANSWER) });
    if (response.status === 400) return null;
    if (!response.ok) throw new Error(String(response.status));
    return response.json();
  }

  /** @param {Pipe} pipe */
  settleOn(pipe) {
    for (const other of this.pipes) if (other !== pipe) other.close();
    this.pipes = [pipe];
    this.open = true;
    this.send(this.user.hello());
    this.after(OPENING, () => this.lose());
  }

  /** @param {Notice} frame */
  hear(frame) {
    if (frame.type === "welcome") {
      Object.assign(this, { retry: FIRST_RETRY, lostAt: null, welcomed: true });
    }
    this.after(QUIET, () => this.ask(ANSWER));
    if (frame.type !== "pong") this.user.heard(frame);
  }

  /** @param {number} patience */
  ask(patience) {
    this.send({ type: "ping" });
    this.after(patience, () => this.lose());
  }

  lose() {
    if (!this.welcomed) this.httpOnly = this.open && !this.httpOnly;
    this.stop();
    this.lostAt ??= performance.now();
    const away = performance.now() - this.lostAt;
    const wait = Math.min(LAST_RETRY, Math.max(this.retry, away * RETRY_SHARE));
    this.after(wait * (0.5 + Math.random() / 2), () => this.user.wants() && this.connect());
    this.retry = Math.min(USUAL_RETRY, this.retry * 2);
    this.user.lost(away > GONE);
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

/**
 * @param {Listener} listener
 * @returns {Pipe}
 */
function socketPipe(listener) {
  const url = new URL("ws", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  const socket = new WebSocket(url);
  socket.onopen = listener.opened;
  socket.onmessage = (message) => listener.heard(JSON.parse(message.data));
  socket.onclose = listener.closed;
  return {
    send: (text) => socket.send(text),
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

/**
 * Any failure ends the pipe, as it would a socket, so a frame is never lost unnoticed.
 * @param {Listener} listener
 * @returns {Pipe}
 */
function httpPipe(listener) {
  const ending = new AbortController();
  /** @type {Record<string, string>} */
  const headers = {};
  /** @type {Promise<unknown>} */
  let sending = Promise.resolve();

  /**
   * @param {string} verb
   * @param {string} [body]
   */
  async function post(verb, body) {
    const response = await fetch(`http/${verb}`, {
      method: "POST",
      headers,
      body,
      signal: ending.signal,
    });
    if (!response.ok) throw new Error(response.statusText);
    return response.json();
  }

  async function listen() {
    const { connection } = await post("open");
    headers["Zhopa-Connection"] = connection;
    listener.opened();
    for (;;) {
      const frames = await post("receive");
      for (const frame of frames.length ? frames : [{ type: "pong" }]) {
        if (!ending.signal.aborted) listener.heard(frame);
      }
    }
  }

  function fail() {
    if (!ending.signal.aborted) listener.closed();
  }

  listen().catch(fail);
  return {
    send(text) {
      sending = sending.then(() => post("send", text));
      sending.catch(fail);
    },
    close() {
      ending.abort();
      if (headers["Zhopa-Connection"]) {
        fetch("http/close", { method: "POST", headers, keepalive: true }).catch(() => {});
      }
    },
  };
}
