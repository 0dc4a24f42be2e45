// Words, numbers, the connection and the clock, for every page. ECMAScript 5, because old TVs run it too.
(function () {
  "use strict";
  var STALE_MS = 13000, GRACE_MS = 2500, RETRY_MS = 2000, MINUTE_MS = 60000, GONE = 410;
  var marks = window.MARKS;
  var live = { view: null, levels: [], player: null, stale: false, events: [] };
  // The event in the address is `wanted`. While it is not open, the page asks for none, and gets the first.
  var named = (/[?&]event=([\w-]+)/.exec(location.search) || [])[1] || null, beside = [];
  live.wanted = named;
  if (named === "lobby") named = null;
  var connected = false;
  var anchor = null, heard = steady(), tried = 0, lost = null, source = null, following = null, drawers = [], tickers = [];

  // Setting the phone's clock does not move this one.
  function steady() {
    return window.performance && performance.now ? performance.now() : new Date().getTime();
  }

  live.steady = steady;

  // The open event with this id, if there are several.
  live.listed = function (id) { return live.events.filter(function (event) { return event.id === id; })[0]; };

  live.address = function (path) { return named ? path + "&event=" + named : path; };

  live.t = function (message, facts) {
    return (window.WORDS[message] || message).replace(/\{(\w+)\}/g, function (whole, name) {
      return facts && name in facts ? facts[name] : whole;
    });
  };

  live.number = function (value) {
    return String(value).replace(/\B(?=(\d{3})+$)/g, marks.group);
  };

  live.money = function (cents) {
    var view = live.view, rest = cents % view.minor_units, figure = live.number((cents - rest) / view.minor_units);
    if (rest) figure += marks.decimal + String(view.minor_units + rest).slice(1);
    return marks.money.replace("#", figure).split("\u00a4").join(view.currency === marks.currency ? marks.sign : view.currency);
  };

  live.countdown = function (seconds) {
    function two(value) { return (value < 10 ? "0" : "") + value; }
    var hours = Math.floor(seconds / 3600);
    return (hours ? hours + ":" : "") + two(Math.floor(seconds / 60) % 60) + ":" + two(seconds % 60);
  };

  function playable(level) { return !level["break"]; }

  // An overrun is carried into the next row, but not into the next day, and the last level runs on.
  live.clock = function () {
    if (!anchor) return null;
    var levels = live.levels, row = anchor.row, left = anchor.left_ms - (anchor.running ? steady() - heard : 0);
    // The laptop names a row with no time left only if the clock stays in it.
    function waits() { return !anchor.left_ms || (levels[row].ends_day && levels.slice(row).some(playable)); }
    while (left <= 0 && row + 1 < levels.length && !waits()) left += levels[++row].minutes * MINUTE_MS;
    if (!waits()) while (left <= 0 && !playable(levels[row])) row--;
    var seconds = Math.ceil(Math.max(left, 0) / 1000);
    return {
      row: row, words: levels[row].words, running: anchor.running, onBreak: !playable(levels[row]), seconds: seconds,
      progress: Math.max(0, 1 - seconds / (levels[row].minutes * 60))
    };
  };

  live.write = function (id, text) {
    var node = document.getElementById(id);
    if (node && node.textContent !== text) node.textContent = text;
  };

  var takers = {
    levels: function (data) { live.levels = data; },
    view: function (data) { live.view = data; },
    player: function (data) { live.player = data; },
    events: function (data) { beside = data; },
    clock: function (data) {
      live.events = beside;
      beside = [];
      tune();
      anchor = data;
      heard = steady();
      lost = null;
      drawers.forEach(function (draw) { draw(live.view); });
      tick();
    }
  };

  function tune() {
    if (named === live.wanted || !live.listed(live.wanted)) return;
    named = live.wanted;
    open();
  }

  live.want = function (id) {
    live.wanted = id;
    history.replaceState(null, "", "?event=" + id);
    tune();
  };

  function poll() {
    var request = new XMLHttpRequest();
    request.open("GET", live.address("/api/now?lang=" + window.LANGUAGE));
    request.onload = function () {
      if (request.status === GONE && named) {
        named = null;
        return open();
      }
      request.responseText.replace(/event: (\w+)\ndata: ([^\n]*)/g, function (whole, name, data) {
        takers[name](JSON.parse(data));
      });
    };
    request.send();
  }

  function open() {
    tried = steady();
    if (source) source.close();
    source = null;
    // A browser has six connections for all its tabs, so one that is out of sight must not hold any.
    if (document.hidden) return;
    if (!window.EventSource) return poll();
    source = new EventSource(live.address("/api/events?lang=" + window.LANGUAGE) + (following === null ? "" : "&player=" + following));
    Object.keys(takers).forEach(function (name) {
      source.addEventListener(name, function (event) { takers[name](JSON.parse(event.data)); });
    });
    source.onerror = function () {
      source.close();
      source = null;
      if (lost === null) lost = steady();
      if (named) poll(); // a stream does not tell whether its event was closed
    };
  }

  function tick() {
    var now = steady(), silent = now - heard > STALE_MS, clock = live.clock();
    if (source ? silent && now - tried > STALE_MS / 2 : now - tried > RETRY_MS) open();
    live.stale = silent || (lost !== null && now - lost > GRACE_MS);
    live.write("stale", live.stale ? live.t("No connection to the laptop. This page may be out of date.") : "");
    if (clock) tickers.forEach(function (each) { each(clock); });
  }

  // `draw(view)` is called on every word from the laptop, and `ticker(clock)` several times a second.
  live.connect = function (draw, ticker) {
    if (draw) drawers.push(draw);
    if (ticker) tickers.push(ticker);
    if (connected) return;
    connected = true;
    var top = document.getElementById("top") || document.body, notice = document.createElement("div");
    notice.id = "stale";
    notice.setAttribute("role", "status");
    top.insertBefore(notice, top.firstChild);
    open();
    setInterval(tick, 200);
    // A phone that has slept has missed time as well as news.
    document.addEventListener("visibilitychange", function () {
      lost = steady();
      open();
    });
  };

  live.follow = function (player) {
    following = player;
    live.player = null;
    open();
  };

  document.documentElement.lang = window.LANGUAGE;
  [].forEach.call(document.querySelectorAll("[data-word]"), function (node) {
    node.textContent = live.t(node.getAttribute("data-word"));
  });
  window.live = live;
})();
