// Keeps a TV's screen saver off the clock. ECMAScript 5, because old TVs run it.
// The Wake Lock API needs HTTPS, but a video that fills the screen counts as watching. It starts only when asked,
// since full screen needs a key anyway, and a TV might lay its own player over the clock.
// black.mp4 is ten seconds of H.264 baseline with a silent AAC track, which Firefox asks for.
(function () {
  "use strict";
  var OFFER_MS = 60000;
  var video = document.getElementById("film"), button = document.getElementById("stay"), page = document.documentElement;
  var wanted = false;

  function call(target, name, oldName) {
    var method = target[name] || target[oldName], answer = method && method.call(target);
    if (answer && answer.then) answer.then(null, function () {}); // the clock runs on if the browser refuses
  }

  function follow() {
    video.className = wanted ? "playing" : "";
    call(video, wanted ? "play" : "pause");
  }

  // The button keeps the focus while it is unseen, so the remote's OK goes on working.
  function toggle() {
    wanted = !wanted;
    button.className = "unseen";
    button.setAttribute("aria-pressed", wanted);
    button.focus();
    if (wanted) call(page, "requestFullscreen", "webkitRequestFullscreen");
    else call(document, "exitFullscreen", "webkitExitFullscreen");
    follow();
  }

  page.addEventListener("click", toggle);
  // A browser pauses the video while the page is out of sight.
  document.addEventListener("visibilitychange", follow);
  button.focus();
  setTimeout(function () { button.className = "unseen"; }, OFFER_MS);
})();
