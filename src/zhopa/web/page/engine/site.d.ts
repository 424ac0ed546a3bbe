// What scripts/site writes into the worker and the service worker.

/** A large file, which is sent gzipped and in pieces. Paths start at the site's root. */
interface Pack {
  path: string;
  type: string;
  pieces: { path: string; size: number }[];
}

declare const ENGINE: {
  /** The folder of its scripts. */
  pyodide: string;
  lock: object;
  /** Where the standard library lies, once it is unpacked. */
  lib: string;
  wasm: Pack;
  library: Pack;
  game: Pack;
};
/** `files` has each other file's path and integrity. */
declare const SITE: { build: string; index: string; files: Record<string, string> };
