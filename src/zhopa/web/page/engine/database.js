// The player's files. Python reads and changes them in memory, and `commit` stores the changes in
// IndexedDB, all or none. The database names the one tab that may write: the last that opened it.

const VERSION = 1;
const PATIENCE = 5000; // Safari may never answer

/** @typedef {{data: Uint8Array, time: number}} Stored `time` is in Unix seconds. */

/** Another tab has opened the game since. */
export class Replaced extends Error {}

export class Database {
  /** @type {Map<string, Stored>} */
  #files = new Map();
  /** @type {Set<string>} */
  #changed = new Set();
  /** @type {Map<string, number>} The time of each file as the database has it, for all we know. */
  #times = new Map();
  /** @type {IDBDatabase | undefined} */
  #connection;
  #id = `${Date.now()}-${Math.floor(Math.random() * 1e6)}`;
  #owned = false;
  /** Whether the database has files that were not loaded, so that the engine must start again. */
  stale = false;

  /** @param {string} title */
  constructor(title) {
    this.title = title;
  }

  get unsaved() {
    return this.#changed.size > 0;
  }

  /** For Python: each file's size and time, as JSON. */
  list() {
    const found = [...this.#files].map(([name, { data, time }]) => [name, [data.length, time]]);
    return JSON.stringify(Object.fromEntries(found));
  }

  /** @param {string} name */
  read(name) {
    return this.#files.get(name)?.data;
  }

  /**
   * @param {string} name
   * @param {{toJs: () => Uint8Array}} data Python's bytes.
   * @param {number} time
   */
  write(name, data, time) {
    this.#files.set(name, { data: data.toJs(), time });
    this.#changed.add(name);
  }

  /** @param {string} name */
  delete(name) {
    this.#files.delete(name);
    this.#changed.add(name);
  }

  /** Whether a game has been finished or a day begun, which the player would miss. */
  get precious() {
    for (const name of this.#files.keys()) if (/^(archive|daily)\//.test(name)) return true;
    return false;
  }

  /** Takes the database over. If it rejects, it may still have read the files. */
  async load() {
    /** @type {(files: IDBObjectStore, tabs: IDBObjectStore) => Promise<[IDBValidKey[], any[]]>} */
    const read = (files, tabs) => {
      if (tabs.transaction.mode === "readwrite") tabs.put(this.#id, "owner");
      return Promise.all([answer(files.getAllKeys()), answer(files.getAll())]);
    };
    let refusal;
    const [names, values] = await this.#transact("readwrite", read).catch((error) => {
      refusal = error;
      return this.#transact("readonly", read);
    });
    names.forEach((name, index) => {
      const file = asStored(values[index]);
      this.#files.set(String(name), file);
      this.#times.set(String(name), file.time);
    });
    if (refusal) throw refusal;
    this.#owned = true;
  }

  /**
   * Resolves once the changes are on the drive. If it rejects, they wait for the next call.
   * @param {boolean} overdue They were answered long ago, so they are kept even past another tab.
   */
  async commit(overdue) {
    const changes = new Map([...this.#changed].map((name) => [name, this.#files.get(name)]));
    const write = () => this.#transact("readwrite", this.#write.bind(this, changes, overdue));
    // iOS drops connections, so the first failure may only mean that it needs a new one.
    const written = await write().catch((error) =>
      error instanceof Replaced ? Promise.reject(error) : write(),
    );
    for (const [name, time] of written) this.#times.set(name, time);
    for (const [name, file] of changes) {
      if (this.#files.get(name) === file) this.#changed.delete(name);
    }
    this.#owned = true;
  }

  /**
   * @param {Map<string, Stored | undefined>} changes
   * @param {boolean} overdue
   * @param {IDBObjectStore} files
   * @param {IDBObjectStore} tabs
   */
  async #write(changes, overdue, files, tabs) {
    const owner = await answer(tabs.get("owner"));
    if (owner && !(this.#owned && owner === this.#id)) {
      if (!overdue) throw new Replaced();
      this.stale = true;
    }
    if (owner !== this.#id) tabs.put(this.#id, "owner");
    // With no owner it is new, or the browser has cleared it under us.
    const wanted = owner ? changes : new Map([...this.#files, ...changes]);
    /** @type {Map<string, number>} */
    const written = new Map();
    for (const [name, file] of wanted) {
      const there = this.stale && (await answer(files.get(name)));
      const time = there && asStored(there).time;
      if (there && time !== this.#times.get(name) && time !== file?.time) {
        if (file) files.put(file, this.#beside(name));
        else files.delete(this.#beside(name));
      } else if (file) {
        files.put(file, name);
        written.set(name, file.time);
      } else files.delete(name);
    }
    return written;
  }

  /**
   * Where ours goes, so as not to cover a file that we haven't seen. A save stays one to play on.
   * @param {string} name
   */
  #beside(name) {
    const stem = /^(saves\/.*)\.json$/.exec(name)?.[1];
    return stem ? `${stem}-${this.#id}.json` : `${name}.unsaved-${this.#id}`;
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(files: IDBObjectStore, tabs: IDBObjectStore) => Promise<T>} work
   */
  async #transact(mode, work) {
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      this.#connection ??= await inTime(this.#open());
      const begun = this.#connection.transaction(["files", "tabs"], mode, { durability: "strict" });
      transaction = begun;
      const ended = new Promise((resolve, reject) => {
        begun.oncomplete = resolve;
        begun.onabort = () => reject(begun.error ?? new Error("aborted"));
      });
      const working = work(begun.objectStore("files"), begun.objectStore("tabs"));
      return (await inTime(Promise.all([working, ended])))[0];
    } catch (error) {
      try {
        transaction?.abort();
      } catch {} // it has ended already
      this.#close();
      throw error;
    }
  }

  async #open() {
    const request = indexedDB.open(this.title, VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("files");
      request.result.createObjectStore("tabs");
    };
    const connection = await answer(request);
    connection.onversionchange = () => connection.close(); // for a newer version of the game
    return connection;
  }

  #close() {
    this.#connection?.close();
    this.#connection = undefined;
  }
}

/**
 * A value of another shape reaches Python as a damaged file, which it then sets aside.
 * @param {any} value
 * @returns {Stored}
 */
function asStored(value) {
  if (value?.data instanceof Uint8Array && Number.isFinite(value.time)) return value;
  return { data: new TextEncoder().encode(`damaged: ${JSON.stringify(value)}`), time: 0 };
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Counts in ticks, so that a worker that was busy or frozen does not blame the database.
 * @template T
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
function inTime(promise) {
  return new Promise((resolve, reject) => {
    let ticks = 0;
    const timer = setInterval(() => ++ticks >= 10 && reject(new Error("no answer")), PATIENCE / 10);
    promise.then(resolve, reject).finally(() => clearInterval(timer));
  });
}
