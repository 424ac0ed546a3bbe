// Fetches the engine's large files. Each comes in small pieces that are cached as they arrive, so a
// download that breaks off goes on, from a host that knows neither ranges nor compression.

const AT_ONCE = 3;
const SILENCE = 20_000;

/** Another try would not help: the host has a newer site, or a damaged one. */
export class Gone extends Error {}

/**
 * Several sites may share an origin, so the name has the path.
 * @param {URL} root
 * @param {string} part
 */
export function cacheName(root, part) {
  return `zhopa ${root.pathname} ${part}`;
}

export class Download {
  /** @type {Map<string, Blob>} For a browser whose storage is off or full. */
  #held = new Map();
  /** @type {Map<string, number>} The bytes that have come of each piece. */
  #come = new Map();

  /**
   * @param {URL} root
   * @param {(share: number) => void} onProgress
   */
  constructor(root, onProgress = () => {}) {
    this.root = root;
    this.onProgress = onProgress;
    this.packs = [ENGINE.wasm, ENGINE.library, ENGINE.game];
    this.size = sum(this.packs.flatMap((pack) => pack.pieces.map((piece) => piece.size)));
    this.cache = Promise.resolve()
      .then(() => caches.open(cacheName(root, "engine")))
      .catch(() => undefined);
  }

  /** The packs, whole. After a failure, call it again. */
  async all() {
    const found = await Promise.all(this.packs.map((pack) => this.#cached(pack.path)));
    const missing = this.packs.filter((_, index) => !found[index]);
    const queue = [];
    for (const pack of this.packs) {
      for (const piece of pack.pieces) {
        if (missing.includes(pack) && !(await this.#piece(piece.path))) queue.push(piece);
        else this.#come.set(piece.path, piece.size);
      }
    }
    await this.#fetchAll(queue);
    return Promise.all(this.packs.map((pack, index) => found[index] ?? this.#join(pack)));
  }

  async isCached() {
    return (await Promise.all(this.packs.map((pack) => this.#cached(pack.path)))).every(Boolean);
  }

  /** Drops the packs of other builds. */
  async sweep() {
    const cache = await this.cache;
    const paths = this.packs.flatMap((pack) => [pack, ...pack.pieces].map((one) => one.path));
    for (const request of (await cache?.keys()) ?? []) {
      if (!paths.some((path) => request.url.endsWith(path))) await cache?.delete(request);
    }
  }

  /** @param {Pack["pieces"]} queue */
  async #fetchAll(queue) {
    const lanes = Array.from({ length: AT_ONCE }, async () => {
      for (let piece = queue.shift(); piece; piece = queue.shift()) await this.#fetch(piece);
    });
    for (const lane of await Promise.allSettled(lanes)) {
      if (lane.status === "rejected") throw lane.reason;
    }
  }

  /** @param {Pack["pieces"][number]} piece */
  async #fetch({ path, size }) {
    const stop = new AbortController();
    let timer = setTimeout(() => stop.abort(), SILENCE);
    try {
      const response = await fetch(this.#url(path), { signal: stop.signal, cache: "no-store" });
      if ([403, 404, 410].includes(response.status)) throw new Gone(path);
      if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
      const reader = response.body.getReader();
      /** @type {Uint8Array<ArrayBuffer>[]} */
      const chunks = [];
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        clearTimeout(timer);
        timer = setTimeout(() => stop.abort(), SILENCE);
        chunks.push(read.value);
        this.#come.set(path, Math.min(size, sum(chunks.map((chunk) => chunk.length))));
        this.onProgress(sum([...this.#come.values()]) / this.size);
      }
      const blob = new Blob(chunks);
      if (blob.size !== size) throw new Error(`${path}: ${blob.size} of ${size} bytes`);
      this.#held.set(path, blob);
      await this.#put(path, new Response(blob));
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {Pack} pack It is unpacked once, so that later starts need not. */
  async #join(pack) {
    const pieces = await Promise.all(pack.pieces.map((piece) => this.#piece(piece.path)));
    const packed = new Blob(/** @type {Blob[]} */ (pieces)).stream();
    const whole = await new Response(packed.pipeThrough(new DecompressionStream("gzip")))
      .arrayBuffer()
      .catch(() => null); // gzip's own checksum has found damage
    const response = () => new Response(whole, { headers: { "Content-Type": pack.type } });
    if (!whole || (await this.#put(pack.path, response()))) {
      for (const { path } of pack.pieces) await (await this.cache)?.delete(this.#url(path));
    }
    if (!whole) throw new Gone(pack.path);
    return response();
  }

  /** @param {string} path */
  async #piece(path) {
    const blob = this.#held.get(path) ?? (await (await this.#cached(path))?.blob());
    if (blob) this.#held.set(path, blob);
    return blob;
  }

  /** @param {string} path */
  async #cached(path) {
    return (await this.cache)?.match(this.#url(path)).catch(() => undefined);
  }

  /**
   * @param {string} path
   * @param {Response} response
   */
  async #put(path, response) {
    return (await this.cache)?.put(this.#url(path), response).then(
      () => true,
      () => false,
    );
  }

  /** @param {string} path */
  #url(path) {
    return new URL(path, this.root);
  }
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, one) => total + one, 0);
}
