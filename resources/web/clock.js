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

  // Digits are equally wide, so a tick of the clock needs no new fit.
  live.fit = function (anew) {
    var shape = [window.innerWidth, window.innerHeight, document.body.className, document.body.textContent.replace(/\d/g, "0")].join();
    if (anew || shape !== fitted) [].forEach.call(document.querySelectorAll(".fit"), shrink);
    fitted = shape;
  };

  live.connect(null, function (clock) {
    var view = live.view, own = live.listed(view.event_id), name = document.getElementById("name");
    live.face(clock);
    name.className = own ? "fit among" : "fit";
    name.style.background = own ? own.colour : "";
    document.body.className = live.inLobby() ? "lobby" : [view.phase, view.announcement ? "announcing" : "", view.words.envelopes ? "mystery" : ""].join(" ");
    live.fit();
  });
})(window.live);
