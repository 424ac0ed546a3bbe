// Has the service worker keep the site for use with no network, and moves to a newer one.

const RETRY = 15_000;
const HOUR = 3_600_000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let outdated = false;
let started = false;

// From the first, because a tab may be left behind before its engine has ever run.
let controlled = Boolean(serviceWorkers()?.controller);
serviceWorkers()?.addEventListener("controllerchange", () => {
  outdated ||= controlled;
  controlled = true;
});

/** Whether a newer build has taken over, so that this one's files are gone. */
export function isOutdated() {
  return outdated;
}

/** @param {() => void} onUpdate Called when a newer build has arrived whole. */
export function keepOffline(onUpdate) {
  const workers = serviceWorkers();
  if (started || !workers) return;
  started = true;
  const { dataset } = document.documentElement;
  let lastLook = Date.now();

  const register = async () => {
    if ("offline" in dataset) return;
    const made = await workers.register("sw.js").catch(() => workers.getRegistration());
    if (!made) return;
    registration = made;
    made.onupdatefound = () => made.installing?.addEventListener("statechange", onUpdate);
    made.installing?.addEventListener("statechange", onUpdate);
    made.active?.postMessage("fill");
    onUpdate();
  };
  const tryAgain = () => register().catch(() => {}); // the game plays without it
  const lookForUpdate = () => {
    if (document.hidden || Date.now() - lastLook < HOUR) return;
    lastLook = Date.now();
    registration?.update().catch(() => {});
  };

  workers.onmessage = () => Object.assign(dataset, { offline: "" });
  workers.oncontrollerchange = () => {
    workers.controller?.postMessage("fill");
    onUpdate();
  };
  tryAgain();
  setInterval(tryAgain, RETRY);
  addEventListener("online", tryAgain);
  document.addEventListener("visibilitychange", lookForUpdate); // an app may stay open for weeks
}

/** Call it when nothing would be lost or interrupted. */
export function takeUpdate() {
  if (outdated) {
    // A screen that closes takes a step back in the history, which cancels a reload.
    addEventListener("popstate", () => location.reload());
    location.reload();
  } else if (registration?.active) registration.waiting?.postMessage("switch");
  outdated = false;
}

/** Plain http has none, and a browser with storage off may throw. */
function serviceWorkers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {}
}
