// What is seen while the other modules are on their way. A browser is slow to make its first
// pictures and letters, and has nothing else to do meanwhile.

import { h, patch } from "./dom.js";
import { game, loaded, t } from "./game.js";
import { face, logo } from "./pictures.js";

function draw() {
  const root = document.getElementById("page");
  if (!root || "started" in document.documentElement.dataset) return;
  const faces = h("div.unseen", { "aria-hidden": true }, game.faces.map(face));
  const column = h("div.column", {}, h("h1", {}, t("room-connecting")), faces);
  patch(root, [h("main.entrance", { class: "splash" }, logo(""), column)]);
}

loaded.then(draw, () => {}); // shell.js tells of a failure
