// The clock for a smart TV. ECMAScript 5, because old TVs run it.
(function (live) {
  "use strict";
  var fitted = "";

  function shrink(node) {
    node.style.fontSize = "";
    var size = parseFloat(getComputedStyle(node).fontSize);
    while (size > 10 && (node.scrollWidth > node.clientWidth || (node.id === "announcement" && tooTall(node)))) {
      size *= 0.94;
      node.style.fontSize = size + "px";
    }
  }

  function tooTall(node) { return node.scrollHeight > node.clientHeight + 1; }

  live.connect(null, function (clock) {
    live.face(clock);
    document.body.className = [live.view.phase, live.view.announcement ? "announcing" : "", live.view.words.envelopes ? "mystery" : ""].join(" ");
    // Digits are equally wide, so a tick of the clock needs no new fit.
    var shape = [window.innerWidth, window.innerHeight, document.body.textContent.replace(/\d/g, "0")].join();
    if (shape !== fitted) [].forEach.call(document.querySelectorAll(".fit"), shrink);
    fitted = shape;
  });
})(window.live);
