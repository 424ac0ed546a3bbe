// The browser's address and its Back button, which closes what is on top and never takes a player from
// the table. An entry of the history has a state once the page has seen it, and a `guard` is an entry
// that is there only for Back to take.

import { closeDialog } from "./dialogs.js";
import { codeIn, lookAt, withdrawClaim } from "./session.js";
import { page, redraw } from "./state.js";
import { stored } from "./storage.js";

function address() {
  const code = page.invited || page.room?.code || page.claim?.code;
  return code ? `#${code}` : location.pathname;
}

/** @param {object} more */
function stateWith(more = {}) {
  return { ...history.state, ...stored, ...more };
}

/** After each drawing. */
export function followScreen() {
  if (page.goingBack || !history.state) return;
  const closable = page.dialog || page.room || page.claim || (page.invited && page.invitedHere);
  const onTheWay = stored.place || page.entry.length > 0 || page.status !== "online";
  if (closable && !history.state.guard)
    history.pushState(stateWith({ guard: true }), "", address());
  else if (!closable && !onTheWay && history.state.guard) {
    page.goingBack = true; // with nothing to close, the guard would swallow a press of Back
    history.back();
  } else if (new URL(address(), location.href).href !== location.href) {
    history.replaceState(history.state, "", address());
  }
}

function onHistory() {
  const [followed, own] = [!history.state, page.goingBack];
  const code = codeIn(location.href);
  page.goingBack = false;
  history.replaceState(stateWith(), "");
  if (followed) lookAt(code === page.room?.code ? "" : code);
  else if (!own && page.dialog) closeDialog();
  else if (!own && page.invited) lookAt("");
  else if (!own && page.claim && !page.room) withdrawClaim();
  redraw();
}

export function followAddress() {
  page.invited = codeIn(location.href);
  history.replaceState(stateWith(), "");
  addEventListener("popstate", onHistory);
}
