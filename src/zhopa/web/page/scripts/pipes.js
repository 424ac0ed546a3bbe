// Two ways to carry frames: a WebSocket, and plain HTTP where one won't open.

/**
 * @typedef {{send(text: string): void, close(): void}} Pipe
 * @typedef {{opened(): void, heard(frame: any): void, closed(): void}} Listener
 */

/**
 * @param {Listener} listener
 * @returns {Pipe}
 */
export function socketPipe(listener) {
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
export function httpPipe(listener) {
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
