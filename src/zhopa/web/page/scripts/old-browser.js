// In the oldest syntax, and no module: it has to run where nothing else does.

/** @param {string} id */
function reveal(id) {
  var sentence = document.getElementById(id);
  if (sentence) sentence.hidden = false;
}

if (window.CSS && CSS.supports("container-type", "size") && CSS.supports("height", "1dvh")) {
  window.addEventListener("load", function () {
    if (!document.documentElement.hasAttribute("data-started")) reveal("unloaded");
  });
} else {
  reveal("too-old");
}
