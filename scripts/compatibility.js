// Fails if the page names a thing that the oldest browsers lack, by MDN's compatibility data.
// A script's name is looked up without its type, so it fails only if all of that name are missing.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const PAGE = process.argv[2] ?? "src/zhopa/web/page";
const OLDEST = { safari_ios: 16, chrome_android: 109 };
// Used only where they exist, or with a prefixed twin.
const OPTIONAL = [
  "wakeLock",
  "released",
  "vibrate",
  "userActivation",
  "hasBeenActive",
  "DecompressionStream",
];
const PREFIXED = ["mask", "user-select"];

function isEverywhere(feature) {
  return Object.entries(OLDEST).every(([browser, version]) =>
    [feature.__compat.support[browser] ?? []]
      .flat()
      .some(
        (one) =>
          !(one.prefix || one.alternative_name || one.flags) &&
          Number.parseFloat(String(one.version_added).replace("≤", "")) <= version,
      ),
  );
}

/** Every feature under these, by its own name. */
function byName(...trees) {
  const found = new Map();
  const walk = (tree) => {
    for (const [name, feature] of Object.entries(tree)) {
      if (name === "__compat") continue;
      const plain = name.replace(/_static$/, "");
      if (feature.__compat) found.set(plain, [...(found.get(plain) ?? []), feature]);
      walk(feature);
    }
  };
  trees.forEach(walk);
  return found;
}

function check(folder, pattern, features, excused) {
  for (const file of readdirSync(`${PAGE}/${folder}`).filter((name) => !name.endsWith(".ts"))) {
    const text = readFileSync(`${PAGE}/${folder}/${file}`, "utf8");
    const code = text.replace(/\/\*[\s\S]*?\*\/|(^|\s)\/\/.*|"[\w.]+"/gm, "");
    for (const name of new Set([...code.matchAll(pattern)].map((match) => match[1]))) {
      if (features.get(name)?.some(isEverywhere) === false && !excused(name)) {
        console.error(`${folder}/${file}: ${name} is too new`);
        process.exitCode = 1;
      }
    }
  }
}

// The fields of the frames and of the page's own objects are no browser's features.
const folders = readdirSync(PAGE).filter((name) => ["scripts", "app", "engine"].includes(name));
const scripts = folders.flatMap((folder) =>
  readdirSync(`${PAGE}/${folder}`).map((file) => readFileSync(`${PAGE}/${folder}/${file}`, "utf8")),
);
const isOwn = (name) =>
  new RegExp(
    `@property .* \\[?${name}\\b|[{,]\\s*${name}\\??:|^  ${name}[?:(]|this\\.${name} =`,
    "m",
  ).test(scripts.join("\n"));
const { css } = data;
const properties = new Map(Object.entries(css.properties).map(([name, one]) => [name, [one]]));
const all = byName(data.api, data.javascript.builtins);
for (const folder of folders) {
  check(folder, /(?:(?<!\.)\.|new )(\w+)/g, all, (n) => OPTIONAL.includes(n) || isOwn(n));
}
check("styles", /^\s+([a-z][a-z-]+):\s/gm, properties, (name) => PREFIXED.includes(name));
check(
  "styles",
  /(?<![.\w-])([a-z-]+)\(/g,
  byName(css.types, css.selectors, css.properties),
  () => false,
);
check("styles", /\w::?([a-z-]+)/g, byName(css.selectors), () => false);
check("styles", /@([a-z-]+)/g, byName(css["at-rules"]), () => false);
