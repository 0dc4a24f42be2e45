// Writes the clock into the players' page and the TV's page. ECMAScript 5, because old TVs run it too.
// Every word about the level comes from the laptop.
(function (live) {
  "use strict";
  var write = live.write;

  function mood(clock, overtime) {
    if (overtime) return "overtime";
    return clock.onBreak ? "break" : clock.running && clock.seconds <= 60 ? "ending" : "";
  }

  // Where another break adjoins, the large clock is not the time until play.
  function follows(clock) {
    var row = clock.words, after = live.levels[clock.row + 1];
    if (!(clock.onBreak && after && after["break"] && row.until)) return row.follows;
    return row.until + " " + live.countdown(clock.seconds + row.until_after);
  }

  function writeFigures(view, until, seconds) {
    var dealt = view.left_after_deal !== null && view.phase === "running";
    write("left", live.number(view.remaining) + " / " + live.number(view.entries));
    write("average", live.number(view.average));
    write("money", view.words.money);
    write("pool", view.words.money ? live.money(dealt ? view.left_after_deal : view.pool) : "");
    document.getElementById("pool").parentNode.className = view.words.money ? "" : "none";
    write("until", until);
    write("break", until ? live.countdown(seconds) : "");
    document.getElementById("until").parentNode.className = until ? "" : "none";
    document.getElementById("figures").className = ["two", "three", ""][Boolean(until) + Boolean(view.words.money)];
  }

  // Returns the clock in short, for the tabs that do not show it.
  live.face = function (clock) {
    var view = live.view, row = clock.words, stopped = view.words.stopped;
    var overtime = stopped || clock.seconds ? "" : row.overtime;
    var heading = stopped ? stopped.heading : row.name, time = live.countdown(clock.seconds);
    document.title = view.name;
    document.getElementById("face").className = stopped ? "over" : mood(clock, overtime);
    document.getElementById("played").style.width = (clock.progress * 100).toFixed(1) + "%";
    write("name", view.name);
    write("announcement", view.announcement);
    write("drawn", view.words.drawn || "");
    write("envelopes", view.words.envelopes || "");
    write("level", heading);
    write("note", view.words.note);
    write("time", time);
    write("overtime", overtime);
    write("blinds", stopped ? stopped.main : row.blinds);
    write("ante", stopped ? stopped.second : row.ante);
    write("next", stopped || overtime ? "" : follows(clock));
    writeFigures(view, stopped || overtime ? "" : row.until, clock.seconds + row.until_after);
    return { heading: overtime || heading, note: view.words.note, time: stopped || overtime ? "" : time };
  };
})(window.live);
